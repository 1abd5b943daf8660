### Mistakes in a layout.

## A layout without cells.

empty-layout-no-cells = ebben az elrendezésben egyetlen mező sincs
empty-layout-arcs-help = Mező ott lesz, ahol két görbe metszi vagy érinti egymást. Tedd a görbéket úgy, hogy találkozzanak.
empty-layout-free-help = Adj hozzá egyet, például így: `cell a1 at (0mm, 0mm)`.
empty-layout-picture-help = Minden mező helyére írj egy `o` betűt.

## Sizes out of range. `$measure` is `radius`, `pitch` or `marble`.

layout-size-zero = az elrendezés mérete nem lehet 0
layout-size-zero-help = Legyen legalább 1.
layout-size-cells = ebben az elrendezésben { $count } mező van, de legfeljebb { $limit } lehet
layout-size-cells-so-far = ebben az elrendezésben legalább { $count } mező van, de legfeljebb { $limit } lehet
layout-size-cells-help = Tervezz kisebbet.
layout-size-short = { $length } túl kevés { $measure ->
        [pitch] a mezők távolságának
        [marble] a golyó átmérőjének
       *[radius] a kör sugarának
    }
layout-size-short-help = Legyen nagyobb, mint 0,01 mm.

## A layout's own picture. `$row` is the first entry.

layout-picture-row = a tábla { $board_row }. sorában (a képen felülről { ARTICLE($picture_row) } { $picture_row }. sorban)
layout-picture-huge = ez a kép több mint { $limit } hely széles vagy magas
layout-picture-huge-help = Ennyi a felső határ; rajzolj kisebbet.
layout-picture-ragged = { $row } { $places } hely van, a többi sorban viszont { $usual }
layout-picture-ragged-help = Legyen minden sor egyforma hosszú; ahol nincs mező, oda írj `-` jelet.
layout-picture-no-interlock = { $row } { $places } hely van, a fölötte lévőben viszont { $above }
layout-picture-no-interlock-help = Két szomszédos hatszögsor hossza mindig páratlan számmal tér el. Tegyél a sor egyik végére még egy mezőt vagy egy hézagot (`-`).
layout-picture-symbol = ez a jel semmit sem jelent az elrendezés képén: { $symbol }
layout-picture-symbol-help = A mezőt `o` betűvel jelöld, a hézagot `-` vagy `.` jellel.

## Rings.

bad-rings-few-spokes = egy gyűrűhöz legalább 3 mező kell
bad-rings-few-spokes-help = Az első szám a gyűrűk száma, a második pedig az, hogy hány mező van egy gyűrűn, például: `rings 4 x 12`.

## Floors.

bad-floors-not-square = csak négyzetrácsos táblának lehetnek szintjei
bad-floors-not-square-help = Válaszd a `layout square` elrendezést, vagy töröld a `floors` sort.
bad-floors-zero = a táblának legalább egy szintje kell, hogy legyen
bad-floors-zero-help = Írj legalább 1-et.

## Circles and arcs.

bad-curve-too-many = ezzel több mint { $limit } görbe lenne
bad-curve-too-many-help = Ennyi a felső határ; használj kevesebbet.
bad-curve-step = a lépésköznek nullánál nagyobbnak kell lennie
bad-curve-step-help = Adj meg egy hosszúságot, például: `20mm`.
bad-curve-no-petals = a rozettához legalább egy kör kell
bad-curve-no-petals-help = Írj legalább 1-et.
bad-curve-no-sweep = ez a körív ott ér véget, ahol kezdődik
bad-curve-no-sweep-help = Adj meg két különböző szöget, vagy hagyd el őket, ha teljes kört szeretnél.

## Curves that lie on each other.

curve-overlap-runs-along = ez a görbe együtt fut egy másikkal
curve-overlap-help = Két egymáson fekvő görbének nincs egyértelmű metszéspontja. Told el az egyiket, vagy változtass a sugarán.

## Cells and lines that are listed one by one.

free-layout-same-name = már van { $cell } nevű mező
free-layout-same-name-help = Adj ennek más nevet.
free-layout-floors = a `free` elrendezésnek nincsenek szintjei
free-layout-floors-help = A mező nevében ne legyen pont, például: `a1`.
free-layout-same-place = { ARTICLE($cell) } { $cell } mező ugyanott van, ahol { ARTICLE($other) } { $other }
free-layout-same-place-help = Tedd arrébb valamelyiket.
free-layout-passes-twice = ez a vonal kétszer halad át { ARTICLE($cell) } { $cell } mezőn
free-layout-passes-twice-help = Minden mezőt csak egyszer írj le. Ha a vonal körbeér, írd a végére: `, closed`.
free-layout-no-cell = nincs { $cell } nevű mező
free-layout-no-cell-help = Add hozzá, például így: `cell { $cell } at ({ $x }mm, 0mm)`.
