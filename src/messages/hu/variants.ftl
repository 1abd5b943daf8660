variant-fault-too-many = a táblának { $count } változata van, de legfeljebb { $limit } lehet
variant-fault-too-many-help = Minden lehetőség egyetlen változatot kapjon: a `--variant a,b` összerakja őket, így a párosításoknak nem kell külön változat.
variant-fault-same-name = már van ilyen nevű változat: { $name }
variant-fault-same-name-help = Adj ennek más nevet, vagy írd a kettő utasításait egybe.
variant-fault-unknown = nincs ilyen nevű változat: { $name }
variant-fault-known = A tábla változatai: { $names }.
variant-fault-none-known = A táblának nincsenek változatai. Ehhez egy olyan blokk kellene, amely a `variant` szóval és ezzel a névvel kezdődik: { $name }.
variant-fault-repeated = kétszer választottad ezt a változatot: { $name }
variant-fault-repeated-help = Elég egyszer megnevezned. A változatok abban a sorrendben érvényesülnek, ahogy felsorolod őket.

pitfall-lost-default = ezzel elvész a tábla alapértelmezett szabálya: `{ $rule }`
pitfall-lost-default-help = Ha meg akarod tartani, írd bele magába a táblába: `{ $rule }`. Ha nem kell, töröld az `also` szót.
pitfall-lost-players-help = Sorold fel ebben a sorban az összes játékost, a `light` és a `dark` nevűt is. Ha ők nem kellenek, töröld az `also` szót.
pitfall-one-language = { ARTICLE($changed) } { $changed } megváltozik, de { ARTICLE($kept) } { $kept } szövege a régi marad
pitfall-one-language-help = Írj a változatba { $kept } sort is, hogy az ív mindkét nyelven ugyanazt mondja.
pitfall-stranger = ez semmit sem vesz el, mert sem a táblában, sem a változataiban nincs { $name }
pitfall-stranger-help = Javítsd ki a nevet, vagy töröld a sort.
pitfall-only-in-block = ez semmit sem vesz el, mert ilyen szabály csak { ARTICLE($player) } { $player } blokkban áll
pitfall-only-in-block-help = A `without` nem nyúl bele a blokkokba. Írd le újra a változatban { ARTICLE($player) } { $player } blokkot azokkal a szabályokkal, amelyek megmaradnak.

same-file-name-cause = a fájlok neve ugyanaz lesz, mint ennél a választásnál: { $choice }
same-file-name-help = Az egyik felülírná a másikat. Adj ennek a változatnak más nevet.

in-variant-one = { ARTICLE($name) } { $name } változatban: { $cause }
in-variant-several = { ARTICLE($names) } { $names } változatban együtt: { $cause }

board-file-choice-cause = a táblafájlban nincsenek választható változatok
board-file-choice-help = Csak az van benne, amit a készítésekor választottál. A változatot a `.board` forrásfájlhoz add meg.
