### Rules that make no sense together, or for their player.

## Sides, and the words that depend on them.

no-side-cause = { ARTICLE($word) } { $word } semmit sem jelent { ARTICLE($player) } { $player } játékosnál, mert nem tudni, merre néz
no-side-help = Ha legalább hárman játszanak, add meg mindegyiküknél, merre néz, például így: `player { $player } { "{" } facing north { "}" }`.
bad-direction-no-line = { ARTICLE($layout) } `{ $layout }` elrendezésen az erre néző játékosnak nincs { $word } iránya
bad-direction-no-line-help = Ezt írhatod: { $choices }. Vagy fordítsd másfelé a játékost a `facing` utasítással.
bad-direction-nobodys = { ARTICLE($word) } { $word } irány játékosonként más, a nyilak és a hornyok viszont közösek
bad-direction-nobodys-help = Adj meg égtájat, például azt, hogy `north` vagy `east`.
bad-region-nobodys = { ARTICLE($name) } { $name } játékosonként más, ez az utasítás viszont mindenkire egyformán vonatkozik
bad-region-nobodys-help = Ilyen terület csak szabályban állhat. Itt nevezd meg a mezőket, például így: `row 1`.
bad-region-not-theirs = { ARTICLE($player) } { $player } játékosnak nincs { $name } nevű területe
bad-region-not-theirs-help = Írj egy `region { $name } = …` sort a `player { $player }` blokkba, vagy a blokkokon kívülre, hogy mindenkire érvényes legyen.

## Kinds, and the words for marbles.

bad-kind-like-colour = { ARTICLE($name) } { $name } már egy szín neve, ezért fajtát nem hívhatsz így
bad-kind-like-colour-help = Adj a fajtának másik nevet, például ezt: `king`.
bad-kind-many = egy táblán legfeljebb { $limit } fajta lehet
bad-kind-many-help = Törölj közülük néhányat.
bad-kind-unknown = nincs { $name } nevű golyófajta
bad-kind-unknown-help = Ide ezt írhatod: { $choices }. Új nevet a `kind` után adhatsz meg.
bad-kind-none-help = Add meg, hogyan lép, például így: `kind { $name } { "{" } move step any { "}" }`, vagy töröld ezt a szót.
given-twice-symbol = { ARTICLE($name) } { $name } jelét már másodszor adod meg
start-marbles-same-kind-symbol-help = Adj a fajtának saját jelet, például így: `kind { $name } as { $letter }`.
bad-marbles-reversed = a fajta a szín előtt áll
bad-marbles-reversed-help = A színt írd előre.
bad-marbles-neutral-kind = { ARTICLE($colour) } { $colour } semleges szín, fajtája pedig csak a játékosok golyóinak lehet
bad-marbles-neutral-kind-help = Töröld a második szót, vagy nevezz meg egy játékost.
bad-marbles-empty-kind = az üres mezőnek nincs fajtája
bad-marbles-empty-kind-help = Hagyd meg azt a szót, amelyiket szeretnéd, a másikat töröld.
bad-marbles-two-colours = itt két szín áll, pedig csak egynek van helye
bad-marbles-two-colours-help = Csak az egyiket hagyd meg. Az opciót színenként megismételheted, például így: `over own, over enemy`.
bad-marbles-ownerless = { ARTICLE($kind) } { $kind } egy fajta, és nem derül ki belőle, kié a golyó
bad-marbles-ownerless-help = Írd elé a játékos nevét, például így: `{ $player } { $kind }`.
bad-marbles-not-neutral = a `move { $kind }` lépésben a `with` után semleges színnek kell állnia: ilyen golyó kerül a táblára a játékosé helyett
bad-marbles-neutrals-help = Ezt írhatod: { $choices }. Vagy töröld a `with` opciót.
bad-marbles-no-neutrals-help = Írj hozzá egy ilyen sort: `neutral wall`, a lépés pedig legyen `move { $kind } with wall`. Vagy töröld a `with` opciót.

## The options of a move.

option-misfit-distance-range = a `move fly` távolsága csak egyetlen szám lehet
option-misfit-distance-range-help = Minden távolsághoz írj külön `move fly` sort.
option-misfit-step-distance-help = Írj számot (`distance 2`, `distance 1 to 3`), vagy ezek egyikét: `distance any`, `distance furthest`, `distance line`.
option-misfit-after-when = { ARTICLE($option) } `{ $option }` a `when` után áll, pedig annak kell az utolsó opciónak lennie
option-misfit-after-when-help = Tedd át a `when` elé.
option-misfit-with-same = a `with` és a `same marble` is azt szabja meg, melyik golyó lép
option-misfit-with-same-help = Töröld valamelyiket.
option-misfit-with-in-kind = a `kind` blokk lépéseit az adott fajta golyói teszik meg, ezért a `with` nem nevezhet meg másikat
option-misfit-with-in-kind-help = Töröld a `with` opciót, vagy vidd ki ezt a sort a blokkból.
option-misfit-from-or-to = A lépés kiindulóhelyét a `from`, a célját a `to` után add meg.
option-misfit-to-marbles = a `to` után terület áll, { ARTICLE($word) } { $word } pedig nem az
option-misfit-one-marble = { ARTICLE($option, case: "upper") } `{ $option }` az egyetlen mozgó golyóra vonatkozik, { ARTICLE($kind) } `{ $kind }` viszont többet is elmozdíthat.
option-misfit-never-takes = { ARTICLE($kind, case: "upper") } `{ $kind }` sosem üt ki golyót, és hatás sem követi.
option-misfit-up-to-cells = Ha legfeljebb ennyi mezőt haladhat a golyó, ezt írd: `distance 1 to { $most }`.
say-once-conditions = Írd a feltételeket az első `when` után, és kösd össze őket az `and` szóval.
clash-foreign = { ARTICLE($option) } `{ $option }` nem illik a `move { $kind }` lépéshez
clash-remove-help = Töröld { ARTICLE($option) } `{ $option }` opciót.
clash-either-help = Töröld vagy { ARTICLE($option) } `{ $option }`, vagy { ARTICLE($other) } `{ $other }` opciót.
clash-in-kind = a `move { $kind }` nem lehet egyetlen fajta lépése, mert nem tesz különbséget a fajták között
clash-in-kind-help = Egy fajta lépése ez lehet: { $kinds }; a `spread` a közelébe tesz le egy golyót. Ami minden golyóra vonatkozik, azt vidd ki a `kind` blokkból.
clash-when-stuck = lépésnek nem lehet feltétele a `stuck`, hiszen akkor a játékos mégis tudna lépni
clash-when-stuck-help = Ha ez csak végső esetre szánt lépés, töröld a feltételt, a többi lépéshez pedig írd oda, hogy `compulsory`.
clash-distance = az egyik távolság 0-val kezdődik, vagy a két határa fordítva áll
clash-distance-help = Legyen legalább 1, és a kisebbik számot írd előre.
clash-furthest = a `distance furthest` megáll az első golyó előtt, ezért nem fér meg { ARTICLE($option) } `{ $option }` opcióval
clash-unchained = { ARTICLE($option) } `{ $option }` ugrássorozatra vonatkozik, ez a lépés viszont egyetlen ugrás
clash-unchained-help = Írd hozzá vesszővel, hogy `chain`, vagy töröld { ARTICLE($option) } `{ $option }` opciót.
clash-no-take = { ARTICLE($option) } `{ $option }` a kiütött golyókra vonatkozik, a `no take` mellett viszont az ugrás nem üt ki semmit
clash-turn-by = egy { $cells } mezős gyűrűt nem lehet { $steps } mezővel elforgatni
clash-turn-by-help = A szám legalább 1, legfeljebb { $most } legyen.

## Turns in parts, offers and the swap.

clash-many-parts = egy lépés legfeljebb { $limit } részből állhat
clash-many-parts-help = Törölj közülük néhányat.
clash-same-first = a `same marble` előtt kell egy másik rész, amelyben az a golyó megérkezik
clash-same-first-help = Töröld, vagy tedd a `then` utáni részbe, például így: `move step, then step, same marble`.
clash-same-after = { ARTICLE($kind) } `{ $kind }` több golyót is elmozdíthat, ezért nem tudni, melyikre vonatkozik a `same marble`
clash-same-after-help = Töröld a `same marble` opciót, vagy legyen az előző rész ezek egyike: { $kinds }.
clash-late-compulsory = a `compulsory` az egész lépésre vonatkozik, mégis egy későbbi részben áll
clash-late-compulsory-help = Tedd át az első részbe, a `then` elé.
clash-memory = { ARTICLE($option) } `{ $option }` az egymást követő lépéseket köti össze, ezért többrészes lépésben nem használható
clash-memory-help = Töröld { ARTICLE($option) } `{ $option }` opciót, vagy írd ezt a részt külön `move` sorba.
clash-offer = ahol van `offer`, ott nem lehet `{ $rule }`, mert a felkínált golyóra egyetlen közönséges ugrással kell válaszolni
clash-offer-help = Töröld vagy ezt, vagy az `offer` opciót.
clash-swap-players = a `swap` csak kétszemélyes játékban használható, mert a két játékos színt cserél
clash-swap-players-help = Töröld a `swap` sort, vagy legyen pontosan két játékos.

## Effects.

effect-misfit-flip = nincs `{ $topic }`: az ilyen golyókat csak kiütni lehet
effect-misfit-flip-help = Írd azt, hogy `take`. Átfordítani a `flip flanked` és a `flip neighbours` utasítással lehet.
effect-misfit-count = egy malomért csak egy golyót lehet levenni
effect-misfit-count-help = Írd azt, hogy `take 1`. Saját golyót a `take back` utasítással lehet visszavenni.
effect-misfit-foreign = { ARTICLE($option) } `{ $option }` nem illik a `{ $topic }` utasításhoz
effect-misfit-foreign-help = Töröld. A `{ $topic }` opciói: { $options }.
effect-misfit-no-arrival = a `{ $topic }` abból az egy golyóból indul ki, amelyik épp megérkezett, ilyen pedig itt egyik lépésnél sincs
effect-misfit-no-arrival-help = Adj meg egy ilyen lépést: { $kinds }. Vagy töröld ezt a szabályt.
effect-misfit-no-enemy = a `{ $topic }` az ellenfél golyóira hat, feladványban pedig nincs ellenfél
effect-misfit-no-enemy-help = Töröld ezt a szabályt. Semleges golyót ugrással vagy az `onto` opcióval lehet kiütni.
effect-misfit-no-victim = az `only` az ellenfél golyói közül válogat, így viszont egy sem marad
effect-misfit-no-victim-help = Az `only` után másik játékost vagy egy fajtát nevezz meg, vagy töröld az opciót.

## Conditions and scores.

bad-number-few-regions = { $number } terület túl kevés
bad-condition-not-stuck = a `stuck` előtt nem állhat `not`, mert azt csak akkor vizsgáljuk, ha a játékos nem tud lépni
bad-condition-not-stuck-help = Töröld ezt a feltételt, vagy írd azt, hogy `lose when stuck`.
bad-condition-one-region = a `connect` után legalább két terület kell
bad-condition-one-region-help = Vesszővel válaszd el őket, például így: `connect row 1, row 5`. Egyetlen területhez a `reach` való.
bad-condition-few-regions = { $count } területet kellene összekötni, de csak { $regions } van felsorolva
bad-condition-few-regions-help = A szám legfeljebb { $regions } legyen, vagy sorolj fel több területet, vesszővel elválasztva.
bad-condition-shape-layout = a `shape` csak `square` és `hex` elrendezésen használható
bad-condition-shape-layout-help = Használd helyette a `line` vagy a `fill` feltételt, vagy válassz másik elrendezést.
bad-condition-empty-shape = ebben az alakzatban nincs golyó
bad-condition-empty-shape-help = Minden golyó helyére írj `o` betűt, a közömbös mezőkre pedig `-` jelet.
bad-condition-score-in = a `{ $score }` mindig az egész táblát számolja
bad-condition-score-in-help = Töröld az `in` szót a területtel együtt. Területe csak a `score most` és a `score furthest` pontozásnak lehet.

## The same, in a board file.

contradiction-connect = a `connect` legalább egy területet kérjen, de ne többet, mint ahány fel van sorolva
contradiction-shape = alakzat csak `square` vagy `hex` elrendezésen lehet
contradiction-victims = a hatások áldozatai (`victims`) csak más játékosok golyói lehetnek

## Rules that say more than they seem to

ambiguity-hyphen = kötőjel nélkül ez két külön dolog: az egyenes `{ $way }` irány és mind a négy átló
ambiguity-hyphen-help = Így írd: `{ $way }-diagonal`. Ha tényleg mindkettőre gondolsz: `diagonal { $way }`.
ambiguity-anybodys = ez így minden játékos `{ $kind }` golyóját jelenti, tehát a többieké is számít
ambiguity-anybodys-help = Így írd: `own { $kind }`. Ha tényleg mindenkiére gondolsz: `any { $kind }`.
