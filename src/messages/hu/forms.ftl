### A tervező űrlapjai.

form-common-where = Hol
form-common-anywhere = bárhol
form-common-no-limit = akármennyi
form-common-along = Milyen vonalon
form-common-ways = Merre
form-common-up-to = …vagy legfeljebb
form-common-no-more = több nem

form-choice-own = saját
form-choice-enemy = ellenfélé
form-choice-any = bárkié
form-choice-empty = üres mező
form-choice-all = az egész tábla
form-choice-edge = a tábla széle
form-choice-own-kind = saját { $kind }
form-choice-enemy-kind = ellenséges { $kind }
form-choice-any-kind = bármelyik { $kind }
form-choice-colour-kind = { $colour } { $kind }
form-choice-home-row = a legközelebbi sorod
form-choice-far-row = a legtávolabbi sorod
form-choice-relative = { $direction ->
   *[forward] előre
    [forward-diagonal] ferdén előre
    [sideways] oldalra
    [backward-diagonal] ferdén hátra
    [backward] hátra
}

new-region-home = otthon
new-region-castle = vár
new-region-camp = tábor
new-region-hill = domb

new-kind-king = király
new-kind-tower = bástya
new-kind-runner = futó
new-kind-horse = huszár
new-kind-guard = őr
new-kind-scout = cserkész
new-kind-fox = róka
new-kind-wizard = varázsló

swatch-red = piros
swatch-blue = kék
swatch-green = zöld
swatch-yellow = sárga
swatch-purple = lila
swatch-orange = narancs
swatch-white = fehér
swatch-black = fekete

layout-form-square = Négyzetrács
layout-form-hex = Hatszög
layout-form-hex-triangle = Háromszög
layout-form-hex-rhombus = Rombusz
layout-form-triangles = Osztott háromszög
layout-form-triangles-hexagon = Osztott hatszög
layout-form-rings = Gyűrűk
layout-form-rosette = Rozetta
layout-form-cylinder = Henger
layout-form-cylinder-hint = Két széle összeér: ami az egyiken kimegy, a másikon visszajön.
layout-form-torus = Tórusz
layout-form-torus-hint = A bal széle a jobbal, a teteje az aljával ér össze.
layout-form-star = Csillag
layout-form-web = Pókháló
layout-form-wheel = Kerék
layout-form-points = Pontok, vonalak
layout-form-points-hint = Rajzolj a táblára saját pontokat és vonalakat.
layout-form-morris = Malom
layout-form-hand-made = Egyedi forma
layout-form-hand-made-hint = A szövegben van megrajzolva. Ha másik formát választasz, az lép a helyére.
layout-form-width = Szélesség
layout-form-height = Magasság
layout-form-side = Oldalhossz
layout-form-ring-count = Gyűrűk
layout-form-spokes = Küllők
layout-form-petals = Szirmok
layout-form-tips = Csúcsok
layout-form-skip = Minden hányadik csúcsot kösse össze

tiling-form-name = { $pattern ->
    [octagons] Nyolcszögek
    [kagome] Kagome
    [dodecagons] Tizenkét­szögek
    [wheels] Kerekek
    [medallions] Medálok
    [snub-hexagons] Csavart hatszögek
    [snub-squares] Csavart négyzetek
    [stripes] Sávok
    [tetrakis] Negyedelt négyzetek
    [rhombille] Kockák
    [triakis] Harmadolt háromszögek
    [kites] Sárkányok
    [kisrhombille] Szeletelt hatszögek
    [florets] Virágok
    [cairo] Kairó
    [houses] Házikók
   *[other] { $pattern }
}
tiling-form-outline = Körvonal
tiling-form-round = kerek
tiling-form-patches = sorokban
tiling-form-radius = Lépés a közepétől

move-form-directions = Merre
move-form-from = Honnan
move-form-over = Kinek a golyóját ugorhatod át
move-form-chain = Ugrálj tovább, amíg csak lehet
move-form-compulsory = Ha lehet, kötelező
move-form-longest = Csak a leghosszabb sorozat választható
move-form-fresh = Egymás után nem ugorhatsz ugyanazzal
move-form-offer = Az elakadt ellenfélnek golyót kínálhatsz
move-form-majority = Csak ha ott neked van a legtöbb golyód
move-form-outnumber = A golyóid csak náluk kevesebbet tolhatnak
move-form-up-to = Legfeljebb hány saját golyóval
move-form-length = Hány golyós lehet a sor
move-form-any-length = akárhány
move-form-free-behind = A sor mögött nem állhat golyó
move-form-edge = A tábla szélén
move-form-edge-stops = a sor megáll
move-form-edge-drops = egy golyó leesik
move-form-edge-wraps = egy golyó hátra kerül
move-form-keep = Kinek a golyója nem eshet le
move-form-no-undo = Nem szabad rögtön visszatolni
move-form-distance = Milyen messzire
move-form-distance-one = egy mezővel
move-form-distance-own = ahány saját golyód van benne
move-form-distance-any = akármeddig
move-form-steps = Hány mezőnyire
move-form-onto = Mire szállhatsz le
move-form-gather = Az útba eső golyókat is viszi
move-form-again = Ha másét lelököd, újra te jössz
move-form-to = Hová
move-form-past = Kinek a golyóján haladhatsz át
move-form-capturing = Csak ha kiüt vagy átfordít valamit
move-form-may-stop = Bármelyik ugrás után megállhatsz
move-form-straight = Végig ugyanarra kell ugrani
move-form-no-reverse = Nem szabad rögtön visszaugrani
move-form-no-take = Az átugrott golyó a táblán marad
move-form-flying = Messziről is ugorhatsz, és messzire is érkezhetsz
move-form-take-last = Az átugrott golyók csak a végén kerülnek le
move-form-distance-counted = megadott számú mezőt
move-form-distance-furthest = amíg el nem akad
move-form-distance-line = ahány golyó áll a vonalon
move-form-around = Melyik mezők körül
move-form-any-empty-cell = bármelyik üres körül
move-form-by = Hány mezővel
move-form-with = Melyik golyókkal
move-form-with-plain = a sima golyóiddal
move-form-sets-down = Mit teszel le
move-form-sets-own = saját golyót
move-form-same-marble = Azzal a golyóval, amelyik most érkezett
move-form-beside = Golyó mellett
move-form-beside-hint = A golyónak, amellyel lépsz, vagy amelyet leteszel, van ilyen szomszédja.
move-form-neighbour = Kinek a golyója

effect-form-flanked = Közrefogás
effect-form-flanked-hint = Kiütöd vagy átfordítod a golyókat, amelyeket a lépéseddel közrefogsz.
effect-form-neighbours = Érintés
effect-form-neighbours-hint = Kiütöd vagy átfordítod az ellenfél golyóit amellett, amelyikkel léptél.
effect-form-enclosed = Csoport bekerítése
effect-form-enclosed-hint = Kiütöd azt a csoportot, amely mellett nem maradt üres mező.
effect-form-take-one = Malom
effect-form-take-one-hint = Ha kiraksz egy sort, kiütöd az ellenfél egyik golyóját.
effect-form-must-take = Ütéskényszer
effect-form-must-take-hint = Ha tudsz ütni, mást nem léphetsz.
effect-form-promote = Előléptetés
effect-form-promote-hint = Az odaérő golyóból király lesz, vagy más fajta.
effect-form-take-back = Visszavétel
effect-form-take-back-hint = Ha kiraksz egy négyes négyzetet, golyót veszel vissza a kezedbe.
effect-form-take-back-line = Visszavétel sor után
effect-form-take-back-line-hint = Ha kiraksz egy sort, golyót veszel vissza a kezedbe.
effect-form-take-back-count = Hány golyót veszel vissza
effect-form-fate = Mi lesz velük
effect-form-take = kiütöd őket
effect-form-flip = a tieid lesznek
effect-form-row = Pontosan hány golyót
effect-form-any-row = akárhányat
effect-form-against = Üresen is közrefog
effect-form-nowhere = semelyik mező
effect-form-only = Melyik golyókat
effect-form-all-enemies = az ellenfél bármelyikét
effect-form-line = Hány golyós a sor
effect-form-spare-lines = Sorból csak akkor, ha nincs más
effect-form-most = A lehető legtöbbet
effect-form-kind = Mi lesz belőle

goal-form-line = Sor kirakása
goal-form-line-hint = A golyóid egymás mellett állnak egy vonalon.
goal-form-reach = Célba érés
goal-form-reach-hint = Az egyik golyód odaér.
goal-form-fill = Terület kitöltése
goal-form-fill-hint = Minden mezőjén a te golyód áll.
goal-form-taken = Golyók kiütése
goal-form-taken-hint = Elég golyót kiütsz.
goal-form-fewer = Kevés golyó marad
goal-form-fewer-hint = Egy színből kevés marad a táblán és a kézben együtt.
goal-form-surround = Bekerítés
goal-form-surround-hint = Minden oldalról körbezársz egy golyót.
goal-form-beyond = Átjutás
goal-form-beyond-hint = Egy golyód túljut egy szín összes golyóján.
goal-form-left = A tábla kiürítése
goal-form-left-hint = Pontosan ennyi golyó marad a táblán.
goal-form-stuck = Nincs több lépés
goal-form-stuck-hint = Te jössz, de nem tudsz lépni.
goal-form-most = Legtöbb golyó
goal-form-most-hint = Ha megáll a játék, az nyer, akinek több golyója van.
goal-form-furthest = Legmesszebb jutó
goal-form-furthest-hint = Ha megáll a játék, a legelöl álló golyó nyer.
goal-form-count = Hány golyó
goal-form-below = Kevesebb, mint
goal-form-exactly = A hosszabb sor nem számít
goal-form-cells = Hol
goal-form-whose = Kinek a golyói
goal-form-usual-prey = amit üthetsz
goal-form-usual-own = a tieid
goal-form-side = Merre
goal-form-north = felfelé
goal-form-east = jobbra
goal-form-south = lefelé
goal-form-west = balra
goal-form-connect = Összekötés
goal-form-connect-hint = A golyóid láncával összekötöd ezeket a helyeket.
goal-form-one-group = Egy csoport
goal-form-one-group-hint = Minden golyód összefügg.
goal-form-ring = Gyűrű
goal-form-ring-hint = A golyóid körbezárnak legalább egy mezőt.
goal-form-shape = Alakzat
goal-form-shape-hint = Kirakod ezt az alakzatot bárhol, akár elforgatva vagy tükrözve.
goal-form-hand-empty = Üres kéz
goal-form-hand-empty-hint = Elfogytak a golyók a kezedből.
goal-form-first-move = Első lépés
goal-form-first-move-hint = Még senki sem lépett.
goal-form-most-taken = Legtöbb kiütés
goal-form-most-taken-hint = Ha megáll a játék, az nyer, aki több golyót ütött ki.
goal-form-largest-group = Legnagyobb csoport
goal-form-largest-group-hint = Ha megáll a játék, a legnagyobb csoport nyer.
goal-form-territory = Legnagyobb birtok
goal-form-territory-hint = Ha megáll a játék, a golyóid és a csak általuk elkerített üres mezők számítanak.
goal-form-not = Fordítva: ez nem teljesül
goal-form-with = Melyik golyók számítanak
goal-form-place = { $number }. hely
goal-form-no-place = nincs több
goal-form-places = Hány hely elég
goal-form-all-places = mind
goal-form-picture = Kattints az alakzat mezőire

setting-form-floors = Szintek
setting-form-floors-hint = Piramison csak a Lerakás és az Emelés lépés működik.
setting-form-one-floor = 1
setting-form-player = Játékos
setting-form-player-hint = Legfeljebb hatan játszhatnak. Egy játékossal feladvány lesz.
setting-form-neutral = Semleges golyók
setting-form-neutral-hint = Akadálynak vagy zsákmánynak való szín.
setting-form-name = Név
setting-form-paint = Szín
setting-form-supply = Golyók a kézben
setting-form-supply-hint = Enélkül sosem fogy el a golyó a kézből.
setting-form-setup = Felállítás
setting-form-setup-hint = Játék előtt felváltva raktok le golyókat.
setting-form-marbles = Hány golyó
setting-form-last-starts = Az kezd, aki az utolsót rakja le
setting-form-draw-after = Hány lépés után döntetlen
setting-form-never = soha
setting-form-region = Terület
setting-form-region-hint = Adj nevet néhány mezőnek. Az íven is látszanak, és a lépések meg a célok is használhatják őket.
setting-form-cells = Mezők
setting-form-title = Cím
setting-form-about = Miről szól a játék
setting-form-author = Kitalálta
setting-form-hungarian-title = Cím magyarul
setting-form-hungarian-about = Miről szól a játék, magyarul
setting-form-east-west = A bal és a jobb széle összeér
setting-form-north-south = A teteje és az alja összeér
setting-form-line = Külön vonal
setting-form-line-hint = A mezői ebben a sorrendben szomszédosak.
setting-form-closed = Az utolsó mező visszavezet az elsőhöz
setting-form-first = Ki kezd
setting-form-first-listed = aki a listán első
setting-form-tint = Színe az íven
setting-form-any-tint = Válasszon az ív
setting-form-label = Felirat
setting-form-label-hint = Írj egy szót, számot vagy jelet néhány mezőbe.
setting-form-label-text = Mi álljon ott
setting-form-variant = Változat
setting-form-variant-hint = Ugyanez a játék, kicsit másképp. Játék előtt lehet kiválasztani.
setting-form-variant-about = Miben más
setting-form-hungarian-variant-about = Ugyanez külön magyarul
setting-form-kind = Golyófajta
setting-form-kind-hint = Király, vagy bármilyen golyó, amely másképp lép.
setting-form-symbol = A betűjele, ha nem a kezdőbetűje
setting-form-facing = Merre van neki előre
setting-form-usual-facing = ahogy szokás
setting-form-swap = A második játékos színt cserélhet
setting-form-swap-hint = Csak az első lépés után. Így nem éri meg túl erőset kezdeni.

new-variant-name = új_ötlet

print-form-name = Nyomtatás
print-form-paper = Papír
print-form-orientation = Tájolás
print-form-best = ahogy jobban kifér
print-form-portrait = álló
print-form-landscape = fekvő
print-form-pitch = Mezők távolsága, mm
print-form-marble = Golyó mérete, mm
print-form-usual = szokásos
print-form-copies = Példány
print-form-one = 1
print-form-overlay = A 8 × 10 lyukú átlátszó tábla alá való
print-form-chequered = Sakktáblaszerű árnyalás
print-form-points = A mezők vonalak metszéspontjai legyenek
print-form-no-names = A mezők neve ne látsszon
