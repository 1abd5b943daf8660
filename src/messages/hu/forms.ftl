### A tervező űrlapjai.

form-common-where = Hol
form-common-anywhere = bárhol
form-common-no-limit = akármennyi

form-choice-own = saját
form-choice-enemy = ellenfélé
form-choice-any = bárkié
form-choice-empty = üres mező
form-choice-all = az egész tábla
form-choice-edge = a tábla széle

new-region-home = otthon
new-region-castle = vár
new-region-camp = tábor
new-region-hill = domb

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
move-form-compulsory = Ha lehet ugrani, kötelező
move-form-longest = Csak a leghosszabb sorozat választható
move-form-fresh = Egymás után nem ugorhatsz ugyanazzal
move-form-offer = Az elakadt ellenfélnek golyót kínálhatsz
move-form-majority = Csak ha ott neked van a legtöbb golyód
move-form-outnumber = A golyóid csak náluk kevesebbet tolhatnak
move-form-up-to = Legfeljebb hány saját golyóval
move-form-length = Hány golyós lehet a sor
move-form-length-to = …vagy legfeljebb
move-form-any-length = akárhány
move-form-no-more = több nem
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
move-form-take-back = Visszavétel
move-form-take-back-hint = Ha kiraksz egy négyes négyzetet, golyót veszel vissza a kezedbe.
move-form-take-back-count = Hány golyót veszel vissza

goal-form-line = Sor kirakása
goal-form-line-hint = A golyóid egymás mellett állnak egy vonalon.
goal-form-reach = Célba érés
goal-form-reach-hint = Az egyik golyód odaér.
goal-form-fill = Terület kitöltése
goal-form-fill-hint = Minden mezőjén a te golyód áll.
goal-form-taken = Golyók kiütése
goal-form-taken-hint = Elég golyót átugrasz vagy lelöksz.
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
goal-form-along = Milyen vonalon
goal-form-cells = Hol
goal-form-whose = Kinek a golyói
goal-form-usual-prey = amit üthetsz
goal-form-usual-own = a tieid
goal-form-side = Merre
goal-form-north = felfelé
goal-form-east = jobbra
goal-form-south = lefelé
goal-form-west = balra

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
