### Faults of a board, and of a board file.

## A move that contradicts itself or its board.

unfit-move-floors = a `move { $kind }` emeletes táblán nem használható
unfit-move-floors-help = Használd a `move place` vagy a `move lift` lépést, vagy töröld a `floors` sort.
unfit-move-tiling = a `move { $kind }` csak `square` és `hex` elrendezésen használható
unfit-move-tiling-help = Válassz másfajta lépést vagy másik elrendezést.
unfit-move-offer-in-chain = az `offer` és a `chain` nem fér meg egymással
unfit-move-offer-in-chain-help = Töröld valamelyiket.
unfit-move-offer-players = az `offer` csak kétszemélyes játékban használható
unfit-move-offer-players-help = Töröld az `offer` beállítást, vagy legyen pontosan két játékos.
unfit-move-insert-wraps = betoláskor a kieső golyó nem jöhet vissza a túloldalon, mert nem marad neki üres mező
unfit-move-insert-wraps-help = Írd helyette azt, hogy `edge stops` vagy `edge drops`.
unfit-move-insert-travels = a betolt golyó mindig csak egy mezővel tolja arrébb a többit
unfit-move-insert-travels-help = Töröld a `distance` beállítást.
unfit-move-gather-in-place = a `gather` csak akkor használható, ha a golyósor több mezőt is haladhat
unfit-move-gather-in-place-help = Írd hozzá, hogy `distance any` vagy `distance own`, vagy töröld a `gather` beállítást.

## Something in a board file that contradicts something else.

contradiction-frame = `frame` csak a pontokból álló és az összeérő szélű táblákhoz kell, azokhoz viszont mindig, és nem lépheti túl a mérethatárokat
contradiction-small-frame = két összeérő szél között legalább { $least } mezőnek kell lennie
contradiction-outside-frame = { ARTICLE($cell) } { $cell } mező kívül esik a kereten (`frame`)
contradiction-cell-shape = { ARTICLE($cell) } { $cell } mező alakja vagy csúcsai nem illenek az elrendezéshez
contradiction-cell-corners = { ARTICLE($cell) } { $cell } mező csúcsai nem az óramutató járásával ellentétesen járják körbe a középpontját
contradiction-cell-joins = { ARTICLE($cell) } { $cell } mezőn két azonos irányú vonal halad át
contradiction-lone-point = { ARTICLE($line) } { $line }. vonal nem köt össze két pontot
contradiction-added-line = { ARTICLE($line) } { $line }. vonal hozzáadott vonal, ezért nem futhat égtáj felé, nem hajolhat, és nem lehet emeletes táblán
contradiction-label-text = { ARTICLE($label) } { $label }. felirat üres, vagy több mint { $limit } karakter hosszú
contradiction-empty-label = { ARTICLE($label) } { $label }. feliratnak nincs mezője
contradiction-label-overlap = { ARTICLE($label) } { $label }. felirat egyik mezőjén már van egy másik felirat
contradiction-first = { ARTICLE($name) } { $name } kezdene, pedig az nem játékos
contradiction-translations = két fordításnak ugyanaz a nyelve
contradiction-sidestep-along = oldalazni nem lehet hozzáadott vonal mentén
contradiction-far-cell = { ARTICLE($cell) } { $cell } mező túl messze van a középponttól
contradiction-cell-rank = { ARTICLE($cell) } { $cell } mező `rank` értéke kívül esik a megengedett tartományon
contradiction-cell-support = { ARTICLE($cell) } { $cell } mező nem az alatta lévő négy mezőre támaszkodik
contradiction-cell-lines = { ARTICLE($cell) } { $cell } mezőn nem pontosan egy vonal halad át minden irányban
contradiction-empty-line = { ARTICLE($line) } { $line }. vonalon nincs mező
contradiction-line-repeats = { ARTICLE($line) } { $line }. vonalon kétszer szerepel ugyanaz a mező
contradiction-line-heading = { ARTICLE($line) } { $line }. vonal olyan irányba fut, amilyen ezen az elrendezésen nincs
contradiction-line-strays = { ARTICLE($line) } { $line }. vonal nem a megadott irányba fut
contradiction-far-bend = { ARTICLE($line) } { $line }. vonal túl távoli pont körül hajlik
contradiction-groove = { ARTICLE($groove) } { $groove }. horony nem a vonalak mentén halad
contradiction-of-player = { ARTICLE($player) } { $player } játékosnál { $fault }
contradiction-empty-goal = az egyik célnak nincs feltétele
contradiction-zero-line = az egyik malom hossza 0
contradiction-backwards = egy alsó határ nagyobb a felsőnél
contradiction-take-back = négyzetért golyót visszavenni csak `square` elrendezésen lehet
contradiction-unsupported = a kezdőállásban { ARTICLE($cell) } { $cell } mezőn álló golyót nem tartja semmi
contradiction-no-puzzle = csak feladványról lehet azt állítani, hogy megoldható vagy megoldhatatlan
contradiction-length = { ARTICLE($field) } `{ $field }` értékének { $least } és { $most } közé kell esnie
contradiction-zero = { ARTICLE($field) } `{ $field }` értéke 0

## Paper, or a transparent board, that will not do.

paper-fault-size = { $width } x { $height } méretű papírra nem lehet nyomtatni
paper-fault-size-help = Mindkét oldala legyen legalább { $least }, és legfeljebb 10 m.
paper-fault-unknown = nincs { $name } nevű papírméret
paper-fault-unknown-help = Válassz ezek közül: a5, a4, a3, letter, legal; vagy adj meg egy méretet, például így: 300mmx300mm.
paper-fault-off-holes = ezek a mezők nem esnek az átlátszó tábla lyukai alá: { $cells }
paper-fault-off-holes-help = A lyukak négyzetrácsban állnak, 20 mm-re egymástól. Használj ilyen osztású `square` elrendezést, vagy nyomtass sima papírra: `print a4`.
paper-fault-few-holes = ehhez a táblához { $wide } x { $high } lyuk kellene, de az átlátszó táblán csak 8 x 10 van
paper-fault-few-holes-help = Tervezz kisebb táblát, vagy nyomtass sima papírra: `print a4`.

## Why a board file is refused.

board-file-fault-damaged = ez a táblafájl nem használható: { $cause }
board-file-fault-damaged-help = Készítsd el újra a `.board` forrásából a `totike build` paranccsal.
board-file-fault-saved-game = ez egy elmentett játszma, nem tábla
board-file-fault-saved-game-help = A `totike play` paranccsal folytathatod.
board-file-fault-newer = ez a táblafájl { ARTICLE($version) } { $version }. változatú formátumban készült, ez a totike viszont csak { ARTICLE($newest) } { $newest }. változatig ismeri a formátumot
board-file-fault-newer-help = Frissítsd a totike programot, vagy készítsd el újra a fájlt a `.board` forrásából.
board-file-fault-bytes = ez a táblafájl több mint { $limit } bájt
board-file-fault-cells = ebben a táblafájlban több mint { $limit } mező van
board-file-fault-colours = ebben a táblafájlban több mint { $limit } szín van
board-file-fault-kinds = ebben a táblafájlban több mint { $limit } fajta van
board-file-fault-parts = ebben a táblafájlban az egyik lépés több mint { $limit } részből áll
board-file-fault-players = ebben a táblafájlban több mint { $limit } játékos van
board-file-fault-groove-steps = ebben a táblafájlban a hornyok együtt több mint { $limit } mező hosszúak
board-file-fault-line-steps = ebben a táblafájlban a vonalak együtt több mint { $limit } mező hosszúak
board-file-fault-labels = ebben a táblafájlban több mint { $limit } mezőnek van felirata
board-file-fault-unknown-help = Ha újabb totike írta, frissítsd a programot. Ha nem, készítsd el újra a `.board` forrásából a `totike build` paranccsal.
board-file-fault-limit-help = Ennyi a felső határ; tervezz kisebb táblát.

## What is wrong in a damaged board file. `$detail` is the JSON reader's English.

damage-foreign = nem a totike formátumában készült
damage-cut-short = a szövege félbeszakad
damage-not-json = { ARTICLE($line) } { $line }. sor { $column }. karakterénél hibás a JSON
damage-wrong-data = { ARTICLE($line) } { $line }. sorban az egyik érték nem odaillő: más a fajtája, a hossza vagy a nagysága
damage-unknown-field = { ARTICLE($line) } { $line }. sorban olyan adat szerepel, amelyet ez a totike nem ismer: { $name }
damage-unknown-choice = { ARTICLE($line) } { $line }. sorban olyan érték áll, amelyet ez a totike ott nem ismer: { $name }
damage-missing-field = { ARTICLE($line) } { $line }. sornál hiányzik ez az adat: { $name }
damage-repeated-field = { ARTICLE($line) } { $line }. sorban másodszor szerepel ez az adat: { $name }
damage-too-new = a formátum 1. változatát jelöli meg, de { ARTICLE($name) } `{ $name }` csak a 2. változatban szerepelhet
damage-bad-variant = { ARTICLE($name) } { $name } nem lehet egy változat neve
damage-empty = legalább egy mező és egy játékos kell bele
damage-long-line = az egyik vonalon több mező van, mint az egész táblán
damage-two-marbles = a kezdőállásban két golyó áll { ARTICLE($cell) } { $cell } mezőn
damage-bad-colour = { ARTICLE($name) } { $name } neve, jele vagy színe érvénytelen
damage-bad-cell-name = { ARTICLE($name) } { $name } nem mezőnév
damage-cell-order = { ARTICLE($cell) } { $cell } mező kétszer szerepel, vagy nincs a helyén a sorrendben
damage-same-name = két színnek ugyanaz a neve
damage-colour-order = a színek listáját a játékosok színeivel kell kezdeni, a lépések sorrendjében
damage-unknown-cell = { ARTICLE($name) } { $name } mezőre hivatkozik, de ilyen nincs benne
damage-unknown-colour = { ARTICLE($name) } { $name } színre hivatkozik, de ilyen nincs benne
damage-direction = az egyik szabályban nincs irány, vagy olyan van, amilyen ezen az elrendezésen nincs
damage-stray-from = egy `{ $kind }` lépésnél `from` áll, pedig az csak `insert` lépésnél állhat
damage-claim-on-neutral = az egyik állítás { ARTICLE($name) } { $name } színről szól, pedig az nem játékos
damage-bad-kind = { ARTICLE($name) } { $name } fajta neve vagy jele érvénytelen
damage-taken-name = { ARTICLE($name) } { $name } fajtának ugyanaz a neve, mint egy színnek vagy egy másik fajtának
damage-unknown-kind = { ARTICLE($name) } { $name } fajtára hivatkozik, de ilyen nincs benne
damage-neutral-kind = { ARTICLE($name) } { $name } színű golyónak fajtája van, pedig az csak játékos golyójának lehet
damage-not-neutral = az egyik lépés semleges színként rakja le { ARTICLE($name) } { $name } színt, pedig az egy játékosé
damage-numbered-kind = egy szabály `kind` mezőjében szám áll szó helyett
damage-misplaced = { ARTICLE($field) } `{ $field }` olyan szabályban szerepel, amelyben azon a helyen nem állhat
damage-two-movers = az egyik lépésnél több is szerepel ezek közül: `of_kind`, `with`, `same_marble`
damage-score-fields = az egyik pontozás adatai nem illenek a `kind` értékéhez
damage-shape-size = egy alakzat legalább 1 és legfeljebb { $limit } mezőből állhat
