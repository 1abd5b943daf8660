### A szöveg rendezése, és a visszautasított módosítások.

formatting-too-long = rendezve ez a fájl hosszabb lenne 1 MiB-nál, pedig egy tábla legfeljebb ekkora lehet
formatting-too-long-cure = Rövidítsd le, vagy hagyd rendezetlenül.
formatting-changes-meaning = ezt a fájlt nem lehet úgy rendezni, hogy ugyanazt jelentse
formatting-changes-meaning-cure = Javítsd ki, amit a `totike check` jelez, és próbáld újra.

edit-refusal-unready = Előbb vond vissza vagy javítsd ki a szöveg hibáit, nehogy elvesszen belőle valami.
edit-refusal-mistake = Ebből hiba lenne, ezért minden maradt a régiben: { $cause }.
edit-refusal-unplayable = Így nem lehetne játszani, ezért minden maradt a régiben: { $cause }. Próbálj előbb a lépéseken vagy a célokon változtatni.
edit-refusal-gone = A szöveg közben megváltozott, ez már nincs benne.
edit-refusal-needed = Legalább egynek kijelölve kell maradnia. Előbb jelölj ki egy másikat.
edit-refusal-bad-name = A név betűvel kezdődjön, és csak betűk meg számjegyek legyenek benne.
edit-refusal-bad-symbol = Betűt vagy jelet írj, szóköz, vessző és kapcsos zárójel nélkül.
edit-refusal-name-taken = Már van { $name } nevű szín. Válassz másikat.
edit-refusal-in-use = Ez a sor még használja { ARTICLE($name) } { $name } nevet: { $line }. Előbb azt módosítsd vagy töröld.
edit-refusal-crooked = A vonal vízszintesen, függőlegesen vagy átlósan futhat. Ezek egyikén húzd végig.
edit-refusal-crossing = Átlós vonal csak pontban keresztezhet vízszinteset vagy függőlegeset. Előbb tegyél oda egy pontot.
edit-refusal-last-point = A táblán legalább egy pontnak maradnia kell.
edit-refusal-variant-taken = Már van { $name } nevű változat. Válassz másik nevet.
edit-refusal-spoils-variant = Ettől { ARTICLE($name) } { $name } változat egymagában hibás lenne, ezért minden maradt a régiben: { $cause }.
edit-refusal-too-many-variants = Egy táblának legfeljebb { $limit } változata lehet.
edit-refusal-several-variants = Egy állítás csak egyetlen változatról szólhat. Csak egyet válassz ki.

## Aminek az új formán nem jutott hely.

studio-revision-lost = Ezzel a módosítással elveszett: { $losses }.
studio-revision-left-behind = { $count ->
    [one] Ez a változat nem tudta követni a módosítást, ezért a régi maradt: { $names }.
   *[other] Ezek a változatok nem tudták követni a módosítást, ezért a régiek maradtak: { $names }.
}
goal-news-replaced = Az eddigi céllal ezen a táblán senki sem nyerhetne, ezért most ez a cél: { $goal }.
goal-news-unfit = A te céloddal ezen a táblán senki sem nyerhet. Változtass a célon, vagy növeld meg a táblát.
loss-drawing = a megrajzolt forma
loss-gaps = a lyukak
loss-floors = a felső szintek
loss-lines = külön vonalak
loss-grooves = hornyok
loss-marbles = kezdő golyók
loss-regions = területek mezői
loss-labels = feliratok
