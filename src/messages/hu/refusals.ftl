### Miért nem lehet megtenni egy lépést.

refused-move = { ARTICLE($number) } { $number }. lépés ({ $text }) szabálytalan: { $reason }

## A lépés beolvasása

misread-game-over = a játszma már véget ért
misread-no-form = így nem lehet lépést leírni; itt például ilyen egy lépés: { $examples }
misread-no-cell = nincs { $cell } mező
misread-no-direction = ezen a táblán nincs { $word } irány
misread-write = így írd: { $moves }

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
illegal-no-such-kind = ilyen fajta lépésed nincs; { $kinds } lehet, például így: { $moves }
illegal-filled = { ARTICLE($cell) } { $cell } mező már foglalt
illegal-no-marble = { ARTICLE($cell) } { $cell } mezőn nincs golyó
illegal-not-yours = { ARTICLE($cell) } { $cell } mezőn álló golyó nem a tiéd, hanem { $colour }
illegal-unsupported = { ARTICLE($cell) } { $cell } mező alatt mind a négy mezőn golyónak kell állnia
illegal-empty-hand = nincs több golyó a kezedben
illegal-outside-setup = { ARTICLE($cell) } { $cell } mező kívül esik azon a területen, ahová felállíthatod a golyóidat
illegal-still-in-setup = még tart a golyók felállítása; mondj egy üres mezőt, például: { $moves }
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

## Az egyes lépésfajtáké

roll-refusal-outside = { ARTICLE($cell) } { $cell } mező kívül esik azon a területen, ahonnan golyót indíthatsz
roll-refusal-ambiguous = { ARTICLE($cell) } { $cell } mezőről a golyó több helyre is gurulhat ({ $places }); azt a mezőt mondd, ahol megáll
roll-refusal-no-rest = ott nem tud megállni a golyó

place-refusal-outside = { ARTICLE($cell) } { $cell } mező kívül esik azon a területen, ahová golyót tehetsz

lift-refusal-not-higher = golyót csak magasabb szintre emelhetsz
lift-refusal-covered = { ARTICLE($cell) } { $cell } mező golyóján egy másik golyó nyugszik
lift-refusal-rests-on-it = { ARTICLE($cell) } { $cell } mezőt éppen az a golyó tartja, amelyet felemelnél
lift-refusal-empty-hand = csak addig emelhetsz, amíg van golyó a kezedben

take-back-refusal-choose = ezzel négyzetet raksz ki, ezért a szabad golyóidból veszel vissza, például így: { $moves }
take-back-refusal-no-square = ezzel nem raksz ki olyan négyzetet, amelyért golyót vehetnél vissza

step-refusal-not-next = { $from } és { $to } nem szomszédos egyik vonalon sem
step-refusal-direction = csak { $directions } léphetsz
step-refusal-not-now = ezt a lépést most nem teheted meg

jump-refusal-no-chains = egy lépés egy ugrás; itt nincs ugrássorozat
jump-refusal-direction = csak { $directions } ugorhatsz
jump-refusal-not-two-away = { $from } és { $to } nem két mezőre van egymástól egyik vonalon sem
jump-refusal-nothing-to-jump = { ARTICLE($cell) } { $cell } mezőn nincs golyó, amelyet átugorhatnál
jump-refusal-not-over = { ARTICLE($cell) } { $cell } mezőn álló { $colour } golyót nem ugorhatod át
jump-refusal-tired = { ARTICLE($cell) } { $cell } mezőn álló golyóval ugrottál legutóbb; válassz másikat
jump-refusal-go-on = a golyónak tovább kell ugrania { ARTICLE($cell) } { $cell } mezőről
jump-refusal-longest = a lehető legtöbb golyót kell kiütnöd: { $moves }
jump-refusal-not-now = így most nem ugorhatsz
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
run-refusal-not-now = ezt a lépést most nem teheted meg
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
sidestep-refusal-not-now = így most nem léphetsz oldalra

turn-refusal-no-ring = { ARTICLE($cell) } { $cell } mezőt nem veszi körül teljes kör
turn-refusal-filled = { ARTICLE($cell) } { $cell } mező foglalt; forgatni üres mező körül lehet
turn-refusal-no-own-marble = a körben kell lennie saját golyódnak
turn-refusal-majority = ebben a körben { $own } golyód van, az ellenfélnek { $rival }; a forgatáshoz többség kell
turn-refusal-steps = ez a kör 1–{ $most } hellyel fordulhat el
turn-refusal-not-now = így most nem forgathatsz

fly-refusal-stays = a golyónak másik mezőre kell repülnie
fly-refusal-no-walk = { $from } és { $to } között nincs út a repülés irányaiban
fly-refusal-distance = { $from } és { $to } { $found } lépésre van egymástól; repülni pontosan { $steps } lépésnyire lehet
fly-refusal-needs-marble = { ARTICLE($cell) } { $cell } mező üres; csak golyóra szállhatsz le
fly-refusal-not-onto = { ARTICLE($cell) } { $cell } mezőn álló { $colour } golyóra nem szállhatsz le
fly-refusal-not-now = így most nem repülhetsz
