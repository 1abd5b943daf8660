variant-fault-too-many = a táblának { $count } változata van, de legfeljebb { $limit } lehet
variant-fault-too-many-help = Minden lehetőség egyetlen változatot kapjon: a `--variant a,b` összerakja őket, így a párosításoknak nem kell külön változat.
variant-fault-same-name = már van ilyen nevű változat: { $name }
variant-fault-same-name-help = Adj ennek más nevet, vagy írd a kettő utasításait egybe.
variant-fault-unknown = nincs ilyen nevű változat: { $name }
variant-fault-known = A tábla változatai: { $names }.
variant-fault-none-known = A táblának nincsenek változatai. Ehhez egy olyan blokk kellene, amely a `variant` szóval és ezzel a névvel kezdődik: { $name }.
variant-fault-repeated = kétszer választottad ezt a változatot: { $name }
variant-fault-repeated-help = Elég egyszer megnevezned. A változatok abban a sorrendben érvényesülnek, ahogy felsorolod őket.

in-variant-one = { ARTICLE($name) } { $name } változatban: { $cause }
in-variant-several = { ARTICLE($names) } { $names } változatban együtt: { $cause }

board-file-choice-cause = a táblafájlban nincsenek választható változatok
board-file-choice-help = Csak az van benne, amit a készítésekor választottál. A változatot a `.board` forrásfájlhoz add meg.
