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
regular-tiling-name = { ARTICLE($name) } { $name } nem szerepel a csempézések között, mert saját elrendezése van
regular-tiling-help = Így írd, a kívánt mérettel: `{ $layout }`.
layout-size-short = { $length } túl kevés { $measure ->
        [pitch] a mezők távolságának
        [marble] a golyó átmérőjének
       *[radius] a kör sugarának
    }
layout-size-short-help = Legyen nagyobb, mint 0,01 mm.

## A layout's own picture. `$row` is the first entry.

layout-picture-row = a tábla { $board_row }. sorában (a képen felülről { ARTICLE($picture_row) } { $picture_row }. sorban)
layout-picture-shape-row = az alakzat { $row }. sorában
layout-picture-huge = ez a kép több mint { $limit } hely széles vagy magas
layout-picture-huge-help = Ennyi a felső határ; rajzolj kisebbet.
layout-picture-ragged = { $row } { $places } hely van, a többi sorban viszont { $usual }
layout-picture-ragged-help = Legyen minden sor egyforma hosszú; ahol nincs mező, oda írj `-` jelet.
layout-picture-no-interlock = { $row } { $places } hely van, a fölötte lévőben viszont { $above }
layout-picture-no-interlock-help = Két szomszédos hatszögsor hossza mindig páratlan számmal tér el. Tegyél a sor egyik végére még egy mezőt vagy egy hézagot (`-`).
layout-picture-symbol = ez a jel semmit sem jelent az elrendezés képén: { $symbol }
layout-picture-symbol-help = A mezőt `o` betűvel jelöld, a hézagot `-` vagy `.` jellel.
layout-picture-shape-symbol = ez a jel semmit sem jelent az alakzatban: { $symbol }
layout-picture-shape-symbol-help = A golyót `o` betűvel jelöld, a közömbös mezőt `-` vagy `.` jellel.

## Rings.

bad-rings-few-spokes = egy gyűrűhöz legalább 3 mező kell
bad-rings-few-spokes-help = Az első szám a gyűrűk száma, a második pedig az, hogy hány mező van egy gyűrűn, például: `rings 4 x 12`.

## Floors.

bad-floors-not-square = csak négyzetrácsos táblának lehetnek szintjei
bad-floors-not-square-help = Válaszd a `layout square` elrendezést, vagy töröld a `floors` sort.
bad-floors-zero = a táblának legalább egy szintje kell, hogy legyen
bad-floors-zero-help = Írj legalább 1-et.

## Curves.

bad-curve-too-many = ezzel több mint { $limit } görbe lenne
bad-curve-too-many-help = Ennyi a felső határ; használj kevesebbet.
bad-curve-step = a lépésköznek nullánál nagyobbnak kell lennie
bad-curve-step-help = Adj meg egy hosszúságot, például: `20mm`.
bad-curve-no-petals = a rozettához legalább egy kör kell
bad-curve-no-petals-help = Írj legalább 1-et.
bad-curve-no-sweep = ez a körív ott ér véget, ahol kezdődik
bad-curve-no-sweep-help = Adj meg két különböző szöget, vagy hagyd el őket, ha teljes kört szeretnél.
bad-curve-no-length = egy szakasz nem érhet véget ott, ahol kezdődik
bad-curve-segment-help = Adj meg két különböző pontot.
bad-curve-spoke-help = Adj meg két különböző sugarat, például: `radius 0mm to 60mm`.
bad-curve-radius-help = Legyen nagyobb a sugár.
bad-curve-no-spokes = legalább egy küllő kell
bad-curve-negative-radius = a sugár nem lehet nullánál kisebb
bad-curve-negative-radius-help = Ha a küllők a középpontból indulnak, írd azt, hogy `0mm`.
bad-curve-few-corners = egy sokszögnek vagy csillagnak legalább 3 csúcsa van
bad-curve-few-corners-help = Írj legalább 3-at; egyetlen szakaszt a `segment` szóval rajzolhatsz.
bad-curve-skips-all = { $corners } csúcs esetén a `skip { $skip }` minden csúcsot önmagával kötne össze
bad-curve-skips-half = { $corners } csúcs esetén a `skip { $skip }` minden szakaszt kétszer rajzolna meg, oda és vissza
bad-curve-skip-help = { $most ->
        [1] Írd azt, hogy `skip 1`; önmagát metsző csillaghoz legalább 5 csúcs kell.
       *[other] Válassz egy számot 1 és { $most } között.
    }
bad-curve-skips-half-help = Válassz másik számot. Ha a középponton átmenő szakaszokat szeretnél, rajzolj { $corners } küllőt (`spokes`) `0mm` sugártól kezdve.

## Curves that lie on each other.

curve-overlap-runs-along = ez a görbe együtt fut egy másikkal
curve-overlap-help = Két egymáson fekvő görbének nincs egyértelmű metszéspontja. Told el az egyiket, vagy változtass a sugarán.
curve-overlap-straight-help = Két egymáson fekvő szakasznak nincs egyértelmű metszéspontja. Told el, fordítsd el vagy rövidítsd le az egyiket, vagy rajzold meg a kettőt egyetlen `segment` sorral.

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

## A picture of points. `$end` is a compass direction.

bad-points-tab = a pontok képén nem lehet tabulátor, mert nem tudni, milyen széles
bad-points-tab-help = Írj helyette szóközöket: itt minden karakter helye számít.
bad-points-symbol = ez a jel semmit sem jelent a pontok képén: { $symbol }
bad-points-symbol-help = A mezőt `o` betűvel jelöld, a mezőket `-`, `|`, `/` vagy `\` jellel kösd össze, a többi helyet hagyd üresen. A kereszteződés jele `+` vagy `X`.
bad-points-odd-column = ez a mező két oszlop közé esik
bad-points-odd-column-help = A mezők páros számú karakterre vannak egymástól, például így: `o-o---o`, és a behúzás is számít. Told arrébb egy karakterrel.
bad-points-odd-row = ez a mező páratlan számú sorral van a fölötte lévő mezők alatt
bad-points-odd-row-help = A tábla egy sora a képen két sor. Szúrj be e fölé egy sort az összekötő vonalaknak; üres is lehet.
bad-points-loose-join = ez { ARTICLE($symbol) } { $symbol } jel olyan vonalhoz tartozik, amelynek nincs mező { $end ->
        [north] a felső
        [northeast] a jobb felső
        [east] a jobb oldali
        [southeast] a jobb alsó
        [south] az alsó
        [southwest] a bal alsó
        [west] a bal oldali
       *[northwest] a bal felső
    } végén
bad-points-loose-join-help = Húzd tovább megszakítás nélkül egy `o` betűig, vagy töröld. Ahol a `-` és a `|` keresztezi egymást, oda írj `+` jelet.
bad-points-loose-slant-help = Húzd tovább egy `o` betűig, soronként egy karakterrel arrébb, vagy töröld. Ahol a `/` és a `\` keresztezi egymást, oda írj `X` betűt.
bad-points-loose-crossing-help = Ez a jel két vonal kereszteződése: { $symbol }. Mind a négy ágának egy `o` betűhöz kell vezetnie. Sarokba vagy elágazásba írj `o` betűt, ahol pedig nincs kereszteződés, oda sima vonalat.

## Sides that cannot meet.

bad-wrap-not-square = csak négyzetrácsos tábla szélei érhetnek össze
bad-wrap-not-square-help = Válaszd a `layout square` elrendezést, vagy töröld a `wrap` sort.
bad-wrap-floors = emeletes tábla szélei nem érhetnek össze
bad-wrap-floors-help = Töröld a `wrap` vagy a `floors` sort.
bad-wrap-narrow = a `wrap east-west` legalább { $least } oszlopot kíván, ennek a táblának viszont csak { $columns } van
bad-wrap-low = a `wrap north-south` legalább { $least } sort kíván, ennek a táblának viszont csak { $rows } van
bad-wrap-small-help = Legyen a tábla nagyobb ebben az irányban, vagy töröld ezt a `wrap` sort.

## Lines that are added to a layout.

bad-added-line-floors = emeletes táblához nem lehet vonalat hozzáadni
bad-added-line-floors-help = Töröld a `line` vagy a `floors` sort.
bad-added-line-too-many = ehhez a táblához több mint { $limit } vonalat adtál hozzá
bad-added-line-too-many-help = Ennyi a felső határ; használj kevesebbet.

## Labels.

bad-label-long = ez a felirat { $characters } karakter hosszú, de legfeljebb { $limit } lehet
bad-label-long-help = A feliratnak el kell férnie egy mezőben. Rövidítsd le, a többit pedig írd az `about` sorba.
bad-label-too-many = ezen a táblán több mint { $limit } felirat van
bad-label-too-many-help = Ennyi a felső határ. Egy `label` sok mezőre is vonatkozhat, például: `label a1 + c3 "?"`.
