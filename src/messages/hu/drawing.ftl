### Mistakes in what a source draws: colours, regions, pictures, arrows, grooves and their images.

## Colours.

bad-member-reserved = egy színnek vagy fajtának nem lehet { $name } a neve
bad-member-reserved-help = Az `own`, az `enemy`, az `any` és az `empty` szó a szabályoknak kell. Válassz más nevet.
bad-member-many-players = egy táblán legfeljebb { $limit } játékos lehet
bad-member-many-colours = egy táblán legfeljebb { $limit } szín lehet
bad-member-many-help = Használj kevesebbet.
bad-member-symbol = ez a jel nem jelölhet golyót: { $symbol }
bad-member-symbol-help = A képeken a `.` változatlanul hagyja a mezőt, a `-` pedig hézagot jelent. Válassz más jelet.
unknown-member-neutral = { ARTICLE($name) } { $name } semleges szín, nem játékos
unknown-member-colour = nincs { $name } nevű szín
unknown-member-colour-or-kind = nincs { $name } nevű szín vagy fajta
unknown-member-player = nincs { $name } nevű játékos
unknown-member-help = Ide ezt írhatod: { $choices }. Új nevet a `players`, a `neutral` vagy a `kind` után adhatsz meg.
unknown-member-player-help = Ide ezt írhatod: { $choices }. A játékosok nevét a `players` után adhatod meg.
bad-paint-unknown = nincs ilyen szín: { $word }
bad-paint-unknown-help = Írd be egy webes szín angol nevét (például `"orangered"`) vagy a kódját (például `"#ff4500"`).

## Cells that are not there. `$axis` is `column`, `row` or `floor`.

off-axis-missing = { $axis ->
        [column] nincs { $value } oszlop
        [row] nincs { $value }. sor
       *[floor] nincs { $value }. szint
    }
off-axis-only-help = Ezen a táblán csak { ARTICLE($only) } { $axis ->
        [column] { $only } oszlop
        [row] { $only }. sor
       *[floor] { $only }. szint
    } létezik.
off-axis-range-help = { $axis ->
        [column] Ezen a táblán az első oszlop { ARTICLE($first) } { $first }, az utolsó { ARTICLE($last) } { $last }.
        [row] Ezen a táblán { ARTICLE($first) } { $first }. sor az első, és { ARTICLE($last) } { $last }. az utolsó.
       *[floor] Ezen a táblán { ARTICLE($first) } { $first }. szint a legalsó, és { ARTICLE($last) } { $last }. a legfelső.
    }
missing-cell-named = nincs { $cell } nevű mező
missing-cell-gap-help = Azon a helyen hézag van. Válassz másik mezőt.
missing-cell-floors-help = Ennek a táblának csak { $floors } szintje van.
missing-cell-extent-help = Ezen a táblán { ARTICLE($column) } { $column } az utolsó oszlop, és { ARTICLE($row) } { $row }. az utolsó sor.
missing-cell-row-help = Ezzel a számmal ezek a mezők vannak: { $cells }.
missing-cell-empty-row-help = Ott egyik mezőnek sem ez a száma; a nevüket az íven találod.

## Regions.

bad-region-name-like-cell = { ARTICLE($name) } { $name } név összetéveszthető egy mezővel
bad-region-name-like-keyword = { ARTICLE($name) } { $name } szó a területek leírásához kell
bad-region-name-reserved-help = Válassz más nevet, például ezt: `castle`.
bad-region-name-unknown = nincs { $name } nevű terület
bad-region-name-unknown-help = Előbb add meg a területet, például így: `region { $name } = { $cell }`.
bad-region-all-removed = ezután egyetlen mező sem marad
bad-region-all-removed-help = Vegyél el kevesebb mezőt.
bad-region-loop = { ARTICLE($name) } { $name } terület önmagára épül
bad-region-loop-help = Kövesd végig a benne szereplő neveket, és az egyik helyett sorold fel a mezőket.
bad-region-empty = ennek a területnek nincs mezője
bad-region-empty-help = A `+` hozzáad, az `except` elvesz, balról jobbra haladva. Nézd meg, marad-e valami.
bad-region-symbol-help = A terület mezőit `o` betűvel jelöld, a többit `.` jellel.

## Directions.

bad-direction-unknown = { ARTICLE($word) } { $word } nem irány
bad-direction-not-on-layout = az ilyen elrendezésen (`{ $layout }`) nincs { $word } irány
bad-direction-choices-help = Ide ezt írhatod: { $choices }.
bad-direction-conjunction-help = Az irányok között csak szóköz áll. Ezt a szót töröld.
bad-direction-tilt-help = Ha azt szeretnéd, hogy arra guruljanak a golyók, döntsd meg a táblát: `grooves { $tilt } along any`.

## Pictures. `$row` is a `layout-picture-row`.

bad-picture-no-rows = az ilyen elrendezésnek (`{ $layout }`) nincsenek sorai, ezért képet sem lehet hozzá rajzolni
bad-picture-no-rows-help = Nevezd meg inkább a mezőket: a `start` és a `region` után felsorolhatod őket (például `a1 + b2`), a `groove` pedig egyik mezőről a másikra gurítja a golyókat.
bad-picture-height = ennek a képnek { $rows } sora van, a táblának viszont { $board_rows }
bad-picture-height-help = A tábla minden sorához írj egy sornyi jelet, a legfelsővel kezdve.
bad-picture-width = { $row } { $symbols } jel van, pedig ott { $cells } mezője van a táblának
bad-picture-width-help = Minden mezőhöz egy jelet írj: a `.` változatlanul hagyja a mezőt, a hézagot pedig `-` jelölheti.
bad-picture-symbol = ez a jel semmit sem jelent ezen a képen: { $symbol }

## A picture's `o` that looks like a hole.

drawn-hole-as-marble = itt az { $hole } is { $colour } színű golyót jelent, akárcsak { ARTICLE($peg) } { $peg }
drawn-hole-as-region = itt az { $hole } is a terület mezőjét jelenti, akárcsak { ARTICLE($peg) } { $peg }
drawn-hole-help = Ha üres mezőt jelöl, írj a helyére `.` jelet. Ha nem, használd mindenhol ezt: { $peg }.

## A picture's `#` that looks like a gap. Each meaning is a `symbol-for` entry.

hash-gap-hides = a `#` megjegyzést kezd, ezért ezen a képen { $rows } sor egy részét eltakarja
hash-gap-spoils = ennek a képnek nem jó az alakja: a `#` megjegyzést kezd, ezért { $rows } sor egy részét eltakarja
hash-gap-help = Minden `#` helyére ezt írd: { $symbol } ({ $meaning }).
hash-gap-either-help = Minden `#` helyére ezt írd: { $symbol } ({ $meaning }), vagy pedig ezt: { $other } ({ $other_meaning }).
hash-gap-note-help = Ha tényleg megjegyzésnek szántad, írj bele néhány szót.
symbol-for-gap = hézag
symbol-for-nothing = üres mező
symbol-for-inside = a terület mezője
symbol-for-marble = { $colour } színű golyó

## Start marbles. `$choices` lists the two entries after it.

start-marbles-symbol-help = Ezek közül válassz: { $choices }.
start-marbles-symbol-of-colour = { $symbol } (`{ $name }` színű golyó)
start-marbles-symbol-of-none = `.` (nincs golyó)
start-marbles-same-symbol = { ARTICLE($first) } { $first } és { ARTICLE($second) } { $second } jele ugyanaz: { $symbol }
start-marbles-same-symbol-help = Adj az egyiknek saját jelet ott, ahol megnevezed, például így: `{ $name } as { $letter }`.
start-marbles-conflict = { ARTICLE($from) } { $from } mező képe { $image } színű golyót tenne { ARTICLE($to) } { $to } mezőre, de ott már { $held } színű golyó áll
start-marbles-unsupported = ezeket a kezdőgolyókat nem tartja semmi: { $cells }
start-marbles-unsupported-help = A felsőbb szinteken csak akkor állhat golyó, ha alatta mind a négy mező foglalt. A sorok, az oszlopok és a tartományok minden szintre kiterjednek; ha lent maradnál, írd hozzá: `except floor 2`.

## Arrows.

bad-arrow-symbol-help = Írj nyilat (például `^`, `v`, `<`, `>` vagy `↗`), egy irány rövidítését (például `ne`), vagy `.` jelet, ha nem kell nyíl.
bad-arrow-symbol-help-without-north = Írj nyilat (például `<`, `>` vagy `↗`), egy irány rövidítését (például `ne`), vagy `.` jelet, ha nem kell nyíl.
bad-arrow-off-line = { ARTICLE($cell) } { $cell } mező nyilának képe olyan irányba mutat, amerre nem fut vonal
bad-arrow-off-line-help = Annyi irányba forgass, amennyi illik az elrendezéshez.
bad-arrow-conflict = { ARTICLE($from) } { $from } mező képe `{ $image }` irányú nyilat tenne { ARTICLE($to) } { $to } mezőre, de ott már `{ $held }` irányú nyíl van

## Grooves.

bad-leg-standstill = ez a szakasz ott ér véget, ahol kezdődik: { ARTICLE($cell) } { $cell } mezőn
bad-leg-standstill-help = Válassz másik mezőt.
bad-leg-no-line = { ARTICLE($from) } { $from } mezőtől nem vezet vonal { ARTICLE($to) } { $to } mezőig
bad-leg-no-line-help = A horony minden szakasza egyetlen, megszakítás nélküli vonalon fut. Írd közéjük azokat a mezőket, ahol kanyarodik.
bad-leg-no-line-help-like = A horony minden szakasza egyetlen, megszakítás nélküli vonalon fut. Írd közéjük azokat a mezőket, ahol kanyarodik, például így: `{ $from } to { $stop } to { $to }`.
bad-leg-two-lines = { ARTICLE($from) } { $from } mezőtől két egyformán rövid vonal is vezet { ARTICLE($to) } { $to } mezőig
bad-leg-two-lines-help = Írj közéjük egy mezőt, hogy kiderüljön, melyikre gondolsz.
bad-leg-two-lines-help-like = Írj közéjük egy mezőt, hogy kiderüljön, melyikre gondolsz, például így: `{ $from } to { $stop } to { $to }`.
bad-tilt-unknown = a tábla nem lejthet { $word } irányba
bad-tilt-unknown-help = A tábla befelé (`inward`), kifelé (`outward`) vagy egy égtáj felé (például `south`) lejthet.
bad-slope-level = ezek a vonalak sehol sem lejtenek
bad-slope-level-help = Döntsd a táblát másfelé, vagy válassz más vonalakat.
bad-slope-no-curve = nincs { $name } nevű görbe
bad-slope-no-curve-help = Ezek a görbék vannak: { $curves }. Az `any` mindet jelenti.
bad-grooves-too-long = a hornyok együtt több mint { $limit } lépés hosszúak
bad-grooves-too-long-help = Ennyi a felső határ; rajzolj kevesebbet vagy rövidebbeket.
bad-grooves-image-off-line = az egyik horony képe { ARTICLE($from) } { $from } mezőről { ARTICLE($to) } { $to } mezőre vezetne, de ott nem fut vonal
bad-grooves-image-off-line-help = Töröld ezt a sort, és a többi hornyot rajzold meg egyenként.

## Slopes on which a marble would never stop.

endless-roll-round = a golyó örökké körbe-körbe gurulna ezeken a mezőkön: { $cells }
endless-roll-arrows-help = Fordítsd el vagy töröld valamelyik nyilat.
endless-roll-ring-help = Hagyd ki az egyik mezőt, hogy a horonynak legyen vége, például így: `in all except { $cell }`.
endless-roll-groove = ez a horony körbeér ezeken a mezőkön: { $cells }
endless-roll-groove-help = A horony visszatér { ARTICLE($cell) } { $cell } mezőre. Fejezd be hamarabb, vagy rajzolj két hornyot.

## Mirrors, rotations and copies.

bad-isometry-not-square = ez csak `square` és `points` elrendezésen működik
bad-isometry-not-square-help = Ezen az elrendezésen a `mirror` (`left-right` vagy `top-bottom` irányban) és a `rotate` használható.
bad-isometry-many-ways = nincs olyan elrendezés, amely { $ways } irányból is ugyanúgy fest
bad-isometry-many-ways-help = A felső határ { $limit }.
bad-isometry-angle = a másolatot nem lehet { $degrees } fokkal elforgatni
bad-isometry-angle-help = A szög 90, 180 vagy 270 fok lehet.
bad-isometry-size = a másolat mérete { $width } x { $height }, ezé a tartományé viszont { $room_width } x { $room_height }
bad-isometry-size-help = A második tartomány akkora legyen, amekkora az első az esetleges elforgatás után.
stray-image-arrow = { ARTICLE($cell) } { $cell } mező nyilának képe olyan helyre esik, ahol nincs mező
stray-image-groove = { ARTICLE($cell) } { $cell } mezőn futó horony képe olyan helyre esik, ahol nincs mező
stray-image-marble = { ARTICLE($cell) } { $cell } mezőn álló golyó képe olyan helyre esik, ahol nincs mező
stray-image-help = A tábla ott nem ilyen szimmetrikus. Azt a részt inkább ez után a sor után rajzold meg.
stray-image-conflict-help = { ARTICLE($cell, case: "upper") } { $cell } mezőre ez után a sor után rajzolj, vagy hagyd ki abból, amit előtte rajzolsz.
idle-image-next-player = a `next player` csak a `start` mellett működik
idle-image-next-player-help = A nyilak és a hornyok senkihez sem tartoznak. Töröld a `next player` opciót.
idle-image-arrows = itt még nincs egyetlen nyíl sem
idle-image-arrows-help = Csak a fölötte lévő sorokban megrajzolt nyilakra hat, ezért tedd azok alá. A hornyok külön számítanak: hozzájuk a `grooves` szót írd.
idle-image-grooves = itt még nincs egyetlen horony sem
idle-image-grooves-help = Csak a fölötte lévő sorokban megrajzolt hornyokra hat, ezért tedd azok alá. A nyilak külön számítanak: hozzájuk az `arrows` szót írd.
idle-image-marbles = itt még nincs egyetlen kezdőgolyó sem
idle-image-marbles-help = Csak a fölötte lévő sorokban felrakott kezdőgolyókra hat, ezért tedd azok alá.
