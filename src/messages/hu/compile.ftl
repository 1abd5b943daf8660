### Mistakes in the statements of a source.

## Numbers that make no sense where they stand.

bad-number-few-marbles = { $number } golyó túl kevés
bad-number-few-for-line = { $number } golyó kevés egy malomhoz
bad-number-few-moves = { $number } lépés túl kevés
bad-number-few-steps = { $number } mező túl kicsi távolság
bad-number-few-ways = { $number } irány kevés a forgatáshoz
bad-number-few-copies = { $number } példány túl kevés
bad-number-few-help = Legyen legalább { $least }.
bad-number-backwards = ezek a számok fordított sorrendben állnak
bad-number-backwards-help = A kisebbiket írd előre.

## What is said a second time.

given-twice-keyword = { ARTICLE($keyword) } `{ $keyword }` már másodszor szerepel
given-twice-title = a `board { $language }` már másodszor szerepel
given-twice-region = { ARTICLE($name) } { $name } területet már másodszor adod meg
given-twice-name = { ARTICLE($name) } { $name } név már másodszor szerepel
given-twice-paint = { ARTICLE($name) } { $name } színét már másodszor adod meg
given-twice-paper = a papírméretet már másodszor adod meg
given-twice-orientation = a papír állását már másodszor adod meg

## How to say it only once.

say-once-players = Sorold fel mindet egy sorban, vesszővel elválasztva, a másik sort pedig töröld.
say-once-authors = Írj minden szerzőt egyetlen szövegbe, a másik sort pedig töröld.
say-once-regions = Írd a második területet az első után, és kösd össze őket `+` jellel.
say-once-other = Hagyd meg azt, amelyiket szeretnéd, a másikat töröld.

## A claim that does not suit the board.

bad-claim-no-puzzle = csak egyszemélyes feladvány lehet megoldható vagy megoldhatatlan
bad-claim-no-puzzle-help = Többszemélyes játékról ilyet állíthatsz: `claim { $name } wins`, `claim { $name } can win` vagy `claim draw`.

## A layout that is missing, or too narrow for its floors.

layout-lack-missing = ennek a táblának nincs elrendezése
layout-lack-missing-help = Írj hozzá egy ilyen sort: `layout square 7 x 6`.
layout-lack-room = ezen az elrendezésen csak { $floors } szint fér el
layout-lack-room-help = Minden szint egy mezővel keskenyebb az alatta lévőnél. Írd azt, hogy `floors { $floors }`, vagy válassz szélesebb táblát.

## A word that does not fit its `move` statement.

option-misfit-among-directions = { ARTICLE($word) } { $word } egy opció, mégis az irányok között áll
option-misfit-among-directions-help = Minden opció elé tegyél vesszőt.
option-misfit-with-help = Ha ilyen színű golyót akarsz letenni, így írd: `with { $colour }`.
option-misfit-directions = a `move { $kind }` után nem állhat irány
option-misfit-directions-help = Ezt töröld.
option-misfit-roll-directions-help = Hogy merre gurul a golyó, azt az `arrows` és a `grooves` szabja meg. Ezt töröld.
option-misfit-unmeasured = a `move fly` lépéshez csak a távolság méréséhez kell irány
option-misfit-unmeasured-help = Adj meg távolságot, például így: `move fly any, distance 2`, vagy töröld az irányokat.
option-misfit-distance-in-words = a `move fly` távolságát a lépések számával kell megadni
option-misfit-distance-in-words-help = Írj számot, például így: `distance 2`. A `distance` nélkül a golyó bármilyen messzire repülhet.
option-misfit-distance-in-steps = a `move { $kind }` távolsága nem lehet szám
option-misfit-distance-in-steps-help = Ezt írd: `distance any` vagy `distance own`.
option-misfit-foreign = { ARTICLE($option) } `{ $option }` nem illik a `move { $kind }` lépéshez
option-misfit-owners = Ez { ARTICLE($kinds) } { $kinds } lépés opciója.
option-misfit-remove-word = Töröld.
option-misfit-remove-option = Töröld a vesszőjével együtt.
option-misfit-inward = Töröld; ha pedig a befelé irányra gondoltál, írd ki egészen: `inward`.
option-misfit-replace = Írd helyette ezt: `{ $option }`.
option-misfit-idle = { ARTICLE($option) } `{ $option }` opciónak `{ $partner }` nélkül nincs hatása
option-misfit-add-partner = Írd utána vesszővel, hogy `{ $partner }`, vagy töröld { ARTICLE($option) } `{ $option }` opciót.
option-misfit-replace-rival = { ARTICLE($rival, case: "upper") } `{ $rival }` opció helyére írd azt, hogy `{ $partner }`, vagy töröld { ARTICLE($option) } `{ $option }` opciót.
option-misfit-endless = egy golyó sem ér ki a szélre, mert ennek a lépésnek minden vonala körbeér
option-misfit-endless-help = Töröld az opciót, vagy haladjon a lépés olyan vonalon, amelynek van vége: adj meg más irányokat, vagy vágd el a vonalakat a `remove` utasítással.

## A rule that the layout cannot have.

rule-misfit-rolls-on-floors = emeletes táblán nem gurulhatnak a golyók, más lépést pedig nem adtál meg
rule-misfit-rolls-on-floors-help = Írd hozzá ezt a sort: `move place`.
effect-misfit-no-squares = négy golyóból csak négyzetrácsos táblán lehet négyzetet kirakni
effect-misfit-no-squares-help = Válaszd a `layout square` elrendezést, vagy az `after square` helyett írd azt, hogy `after line 3`.

## A `colour` for a name that nothing has.

nothing-to-paint-name = nincs { $name } nevű játékos, semleges szín vagy terület
nothing-to-paint-help = Ide ezt írhatod: { $choices }. Új nevet a `players`, a `neutral` vagy a `region` után adhatsz meg.
