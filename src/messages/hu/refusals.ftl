### Miért nem lehet megtenni egy lépést.

refused-move = { ARTICLE($number) } { $number }. lépés ({ $text }) szabálytalan: { $reason }

## A lépés beolvasása

misread-game-over = a játszma már véget ért
misread-pass = passzolni nem lehet; aki nem tud lépni, az magától kimarad
misread-no-form = így nem lehet lépést leírni; itt például ilyen egy lépés: { $examples }
misread-no-cell = nincs { $cell } mező
misread-no-direction = ezen a táblán nincs { $word } irány
misread-write = így írd: { $moves }
misread-in-part = { $after } után { $reason }
misread-unfinished = a lépés még nem teljes; írd le minden részét, például így: { $turn }
misread-turn-over = ezzel a lépés véget ér, nincs több része: { $turn }

## Oszlopok számjeggyel. Az első három egy hosszabb mondat `$cause` része.

no-digits-nothing-rolls = itt nem gurul golyó
no-digits-too-wide = ennek { $columns } oszlopa van
no-digits-not-a-groove = itt { ARTICLE($column) } { $column } oszlop nem ilyen
digit-refusal-unfit = számjeggyel csak olyan táblán lehet lépni, amelynek legfeljebb 9 oszlopa van, és mindegyik egyetlen horony, de { $cause }; írd ki a lépést, például így: { $example }
digit-refusal-several = minden számjegy külön lépés
digit-refusal-range = az oszlopok száma 1 és { $columns } között lehet
digit-refusal-full = { ARTICLE($number) } { $number }. oszlop megtelt
digit-refusal-closed = { ARTICLE($number) } { $number }. oszlopba most nem tehetsz golyót
digit-refusal-ambiguous = { ARTICLE($number) } { $number }. oszlopban több lépés is van; válassz egyet: { $moves }

## Korlátok

move-limit-passed = ebben az állásban több mint { $limit } lépés lehetséges
move-limit-cure = Ez a felső határ. Használj kevesebb golyót, rövidebb ugrássorozatokat, vagy engedj kevesebb golyót visszavenni.
count-limit-depth = legfeljebb { $most } lépés mélységig lehet számolni
count-limit-sequences = túl sok a lépéssor ahhoz, hogy meg lehessen számolni
count-limit-cure = Kérj kisebb mélységet.

## Bármelyik lépésfajta

illegal-take-offer = le kell ütnöd { ARTICLE($cell) } { $cell } mezőn felkínált golyót: { $moves }
illegal-compulsory = ha tudsz ugrani, ugranod kell: { $moves }
illegal-compulsory-other = van kötelező lépésed, ezek közül kell választanod: { $moves }
illegal-must-take = ha tudsz ütni, ütnöd kell: { $moves }
illegal-must-take-most = a lehető legtöbb, vagyis { $count } golyót kell kiütnöd: { $moves }
illegal-no-such-kind = ilyen fajta lépésed nincs; { $kinds } lehet, például így: { $moves }
illegal-filled = { ARTICLE($cell) } { $cell } mező már foglalt
illegal-no-marble = { ARTICLE($cell) } { $cell } mezőn nincs golyó
illegal-not-yours = { ARTICLE($cell) } { $cell } mezőn álló golyó nem a tiéd, hanem { $colour }
illegal-not-that-way = { ARTICLE($cell) } { $cell } mezőn álló { $colour } golyó nem így lép
illegal-not-with = ezt a lépést { $marbles } golyóval kell megtenni, { ARTICLE($cell) } { $cell } mezőn álló pedig { $colour }
illegal-not-same = { ARTICLE($cell) } { $cell } mezőn álló golyóval kell folytatnod
illegal-needs-marble = { ARTICLE($cell) } { $cell } mező üres; csak golyóra érkezhetsz
illegal-not-onto = { ARTICLE($cell) } { $cell } mezőn álló { $colour } golyóra nem érkezhetsz
illegal-unsupported = { ARTICLE($cell) } { $cell } mező alatt mind a négy mezőn golyónak kell állnia
illegal-empty-hand = nincs több golyó a kezedben
illegal-outside-setup = { ARTICLE($cell) } { $cell } mező kívül esik azon a területen, ahová felállíthatod a golyóidat
illegal-still-in-setup = még tart a golyók felállítása; mondj egy üres mezőt, például: { $moves }
illegal-takes-nothing = ezzel a lépéssel ütni kell, de így nem ütnél; ezt lépheted például: { $moves }
illegal-flips-nothing = ezzel a lépéssel át kell fordítanod egy golyót, de így nem tennéd; ezt lépheted például: { $moves }
illegal-strikes-nothing = ezzel a lépéssel át kell fordítanod vagy ki kell ütnöd valamit, de így nem tennéd; ezt lépheted például: { $moves }
illegal-enclosed = a golyó csoportja mellett nem maradna üres mező
illegal-dead-end = ezután nem tudnád befejezni a lépésedet
illegal-no-swap = ebben a játékban nincs színcsere
illegal-no-swap-now = színt cserélni csak az első lépésre válaszul lehet
illegal-not-now = ezt a lépést most nem teheted meg
illegal-verb = { $kind ->
        [roll] gurítani
        [place] golyót letenni
        [lift] golyót felemelni
        [step] lépni
        [jump] ugrani
        [push] tolni
        [shift] sort eltolni
        [insert] golyót betolni
        [sidestep] oldalra lépni
        [turn] forgatni
        [fly] repülni
        [spread] terjeszkedni
       *[other] { $kind }
    }
illegal-direction = { $name ->
        [north] északra
        [northeast] északkeletre
        [east] keletre
        [southeast] délkeletre
        [south] délre
        [southwest] délnyugatra
        [west] nyugatra
        [northwest] északnyugatra
        [outward] kifelé
        [inward] befelé
        [clockwise] az óra járása szerint
       *[anticlockwise] az óra járásával szemben
    }

## Feltételek

required-from = ez a lépés nem indulhat { ARTICLE($cell) } { $cell } mezőről, csak innen: { $cells }
required-to = ez a lépés nem végződhet { ARTICLE($cell) } { $cell } mezőn
required-beside = ehhez a lépéshez { $marbles } golyónak kell állnia { ARTICLE($cell) } { $cell } mező mellett
required-beside-along = ehhez a lépéshez { $marbles } golyónak kell állnia közvetlenül { ARTICLE($cell) } { $cell } mezőtől { $directions }
required-when = így csak akkor lehet { $verb }, ha { $statement }
required-when-not = így nem lehet { $verb }, ha { $statement }

## A feltételek tagmondatként. A `$marbles` például „világos”, „király” vagy „sötét király”.

marble-of-kind = { $colour } { $kind }
holds-line = { $length } { $marbles } golyó áll egy sorban
holds-exact-line = pontosan { $length } { $marbles } golyó áll egy sorban
holds-fill = { $marbles } golyó áll ezek mindegyikén: { $cells }
holds-reach = { $marbles } golyó áll ezek valamelyikén: { $cells }
holds-surround = { $marbles } golyók vesznek körül egy { $prey } golyót
holds-taken = { $player } már legalább { $count } { $prey } golyót kiütött
holds-fewer = { $count ->
        [one] egy { $marbles } golyó sem maradt
       *[other] kevesebb mint { $count } { $marbles } golyó maradt
    }
holds-beyond = egy { $marbles } golyó túljutott minden { $others } golyón
holds-left = pontosan { $count } golyó maradt, és ott, ahol kell
holds-stuck = { $player } nem tud lépni
holds-connect = { ARTICLE($marbles) } { $marbles } golyók egy csoportja összeköt { $count } megjelölt területet
holds-one-group = { ARTICLE($marbles) } { $marbles } golyók egyetlen csoportot alkotnak
holds-ring = { ARTICLE($marbles) } { $marbles } golyók gyűrűt alkotnak
holds-shape = { ARTICLE($marbles) } { $marbles } golyók kirakják az alakzatot
holds-hand-empty = már nincs kézben { $player } golyó
holds-first-move = ez a játszma első lépése

## Az egyes lépésfajtáké

roll-refusal-outside = { ARTICLE($cell) } { $cell } mező kívül esik azon a területen, ahonnan golyót indíthatsz
roll-refusal-ambiguous = { ARTICLE($cell) } { $cell } mezőről a golyó több helyre is gurulhat ({ $places }); azt a mezőt mondd, ahol megáll

place-refusal-outside = { ARTICLE($cell) } { $cell } mező kívül esik azon a területen, ahová golyót tehetsz

lift-refusal-not-higher = golyót csak magasabb szintre emelhetsz
lift-refusal-covered = { ARTICLE($cell) } { $cell } mező golyóján egy másik golyó nyugszik
lift-refusal-rests-on-it = { ARTICLE($cell) } { $cell } mezőt éppen az a golyó tartja, amelyet felemelnél
lift-refusal-empty-hand = csak addig emelhetsz, amíg van golyó a kezedben

take-back-refusal-choose = ezzel négyzetet raksz ki, ezért a szabad golyóidból veszel vissza, például így: { $moves }
take-back-refusal-no-square = ezzel nem raksz ki olyan négyzetet, amelyért golyót vehetnél vissza
take-back-refusal-choose-after-line = ezzel a lépéssel a szabad golyóidból veszel vissza, például így: { $moves }
take-back-refusal-no-line = ezzel nem raksz ki semmit, amiért golyót vehetnél vissza
take-back-refusal-never = ebben a játékban nem veszel vissza golyót

take-refusal-choose = ezzel sort raksz ki, ezért mondd meg, melyik golyót ütöd ki, például így: { $moves }
take-refusal-no-line = ezért a lépésért nem választhatsz kiütendő golyót
take-refusal-spared = { ARTICLE($cell) } { $cell } mezőn álló golyó sorban áll, és védett, amíg van más; ezt lépheted például: { $moves }
take-refusal-not-that = { ARTICLE($cell) } { $cell } mezőről nem üthetsz ki golyót; ezt lépheted például: { $moves }

step-refusal-not-next = { $from } és { $to } nem szomszédos egyik vonalon sem
step-refusal-direction = csak { $directions } léphetsz
step-refusal-no-line = { $from } és { $to } nincs egy vonalon
step-refusal-blocked = { ARTICLE($cell) } { $cell } mezőn álló { $colour } golyó útban van
step-refusal-exactly = ez { $found } mező; a golyó pontosan { $steps } mezőt lép
step-refusal-too-short = ez { $found } mező; a golyó legalább { $least } mezőt lép
step-refusal-too-far = ez { $found } mező; a golyó legfeljebb { $most } mezőt lép
step-refusal-goes-on = a golyó addig megy, amíg tud: { ARTICLE($cell) } { $cell } mezőig
step-refusal-line-count = ez { $found } mező; a golyó annyit lép, ahány golyó a vonalán áll, vagyis { $marbles } mezőt

spread-refusal-out-of-reach = egyik golyódtól sem terjeszkedhetsz { ARTICLE($cell) } { $cell } mezőre
spread-refusal-direction = az új golyót { ARTICLE($from) } { $from } mezőtől csak { $directions } teheted
spread-refusal-not-from = { ARTICLE($from) } { $from } mezőn álló golyó nem éri el { ARTICLE($cell) } { $cell } mezőt

jump-refusal-no-chains = egy lépés egy ugrás; itt nincs ugrássorozat
jump-refusal-direction = csak { $directions } ugorhatsz
jump-refusal-not-two-away = { $from } és { $to } nem két mezőre van egymástól egyik vonalon sem
jump-refusal-nothing-to-jump = { ARTICLE($cell) } { $cell } mezőn nincs golyó, amelyet átugorhatnál
jump-refusal-not-over = { ARTICLE($cell) } { $cell } mezőn álló { $colour } golyót nem ugorhatod át
jump-refusal-no-line = { $from } és { $to } között nincs olyan vonal, amelyen ugrani lehetne
jump-refusal-nothing-between = { $from } és { $to } között nincs golyó, amelyet átugorhatnál
jump-refusal-several = { $from } és { $to } között több golyó áll; egyszerre csak egyet ugorhatsz át
jump-refusal-jumped = { ARTICLE($cell) } { $cell } mezőn álló golyót már átugrottad, és a lépés végéig elállja az utat
jump-refusal-visited = a golyó ebben a lépésben már járt { ARTICLE($cell) } { $cell } mezőn
jump-refusal-straight = { ARTICLE($cell) } { $cell } mezőről csak egyenesen ugorhatsz tovább
jump-refusal-reverse = { ARTICLE($cell) } { $cell } mezőről nem ugorhatsz egyenesen visszafelé
jump-refusal-tired = { ARTICLE($cell) } { $cell } mezőn álló golyóval ugrottál legutóbb; válassz másikat
jump-refusal-go-on = a golyónak tovább kell ugrania { ARTICLE($cell) } { $cell } mezőről
jump-refusal-longest = a lehető legtöbb golyót kell kiütnöd: { $moves }
jump-refusal-useless-offer = { ARTICLE($cell) } { $cell } mezőre tett golyót az ellenfeled nem tudná átugrani
jump-refusal-no-offer-now = csak akkor kínálhatsz fel golyót, ha az ellenfeled az imént nem tudott lépni

run-refusal-direction = csak { $directions } { $kind ->
        [insert] tolhatsz be golyót
        [shift] tolhatsz el sort
       *[push] tolhatsz
    }
run-refusal-no-line = { ARTICLE($cell) } { $cell } mezőről arra nem vezet vonal
run-refusal-which-way = mondd meg, merre tolsz { ARTICLE($cell) } { $cell } mezőről: { $moves }
run-refusal-no-entry = { ARTICLE($cell) } { $cell } mezőnél most nem lehet golyót betolni
run-refusal-which-entry = mondd meg, merre tolod be a golyót: { $moves }
run-refusal-marble-behind = { ARTICLE($cell) } { $cell } mező mögött golyó áll; { $kind } a sor leghátsó golyójánál kezdődik
run-refusal-not-first-cell = ebben az irányban nem { ARTICLE($cell) } { $cell } a vonal első mezője
run-refusal-outside-entry = { ARTICLE($cell) } { $cell } mező kívül esik azon a területen, ahol golyót tolhatsz be
run-refusal-full-ring = ez a gyűrű tele van, ezért nem mozdulhat
run-refusal-no-own-marble = a sorban végig kell lennie saját golyódnak
run-refusal-undo = nem tolhatod vissza azokat a golyókat, amelyeket az ellenfeled az imént tolt el
run-refusal-majority = ebből { ARTICLE($all) } { $all } golyóból { $own } a tiéd; { $kind } többséget kíván
run-refusal-majority-of-several = ebből { ARTICLE($all) } { $all } golyóból { $own } a tiéd, egy másik játékosé pedig { $rival }; { $kind } többséget kíván
run-refusal-outnumber = ebből { ARTICLE($all) } { $all } golyóból { $own } a tiéd; több golyóval kell tolnod, mint ahányat eltolsz
run-refusal-own-in-front = a sorban minden golyódnak a többi mögött kell állnia
run-refusal-up-to = a sorban { $own } golyód van; { $kind } legfeljebb { $most } golyódat viheti
run-refusal-length = a sorban { $all } golyó van; { $kind } { $length } golyót kíván
run-refusal-length-between = a sorban { $all } golyó van; { $kind } { $least }–{ $most } golyót kíván
run-refusal-edge-stops = a sor túlmenne a vonala végén
run-refusal-keep-own = saját golyót nem tolhatsz le
run-refusal-keep = { ARTICLE($colour) } { $colour } golyót nem tolhatod le
run-refusal-too-far = a sor nem mehet ilyen messzire
run-refusal-touches = a sor megáll, amint másik golyóhoz ér
run-refusal-wrapped = a sor megáll, amint egy golyó átkerült a végére
# A fenti mondatok alanya.
run-refusal-subject = { $kind ->
        [insert] a betolás
        [shift] a sortolás
       *[push] a tolás
    }

sidestep-refusal-no-row = { $first } és { $last } nem egy olyan sor két vége, amely oldalra léphet
sidestep-refusal-too-long = ez { $length } golyó; oldalra legfeljebb { $most } golyó léphet együtt
sidestep-refusal-direction = oldalra csak { $directions } léphetsz
sidestep-refusal-along-its-line = oldalra lépéskor a golyóknak el kell hagyniuk a vonalukat
sidestep-refusal-off-board = { ARTICLE($cell) } { $cell } mezőn álló golyó lelépne a tábláról

turn-refusal-no-ring = { ARTICLE($cell) } { $cell } mezőt nem veszi körül teljes kör
turn-refusal-filled = { ARTICLE($cell) } { $cell } mező foglalt; forgatni üres mező körül lehet
turn-refusal-no-own-marble = a körben kell lennie saját golyódnak
turn-refusal-majority = ebben a körben { $own } golyód van, az ellenfélnek { $rival }; a forgatáshoz többség kell
turn-refusal-steps = ez a kör 1–{ $most } hellyel fordulhat el
turn-refusal-no-centre = { $cell } körül nem lehet forgatni, csak { $centres } körül
turn-refusal-by = ez a kör nem fordulhat ennyivel; ezt lépheted: { $moves }

fly-refusal-stays = a golyónak másik mezőre kell repülnie
fly-refusal-no-walk = { $from } és { $to } között nincs út a repülés irányaiban
fly-refusal-distance = { $from } és { $to } { $found } lépésre van egymástól; repülni pontosan { $steps } lépésnyire lehet
