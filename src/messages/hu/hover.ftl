### Mit mond a szerkesztő az egér alatti szóról.

hover-example =
    { $purpose }

    Például: `{ $example }`
hover-direction = Irány. Ezen az elrendezésen ezek vannak: { $directions }; az `any` mindet jelenti.
hover-nameless-directions = Irány. Ezen az elrendezésen az irányoknak nincs nevük; az `any` mindet jelenti.
hover-region = { $count } mezőből álló terület: { $cells }.
hover-player = { $seats } játékos közül { ARTICLE($seat) } { $seat }.; kezdéskor { $marbles } golyója van a táblán.
hover-neutral = Semleges szín; kezdéskor { $marbles } ilyen golyó van a táblán.
hover-flat-cell = Sík mező: a golyó ott marad, ahová teszed.
hover-rolling-cell = Üres táblán az ide tett golyó idáig gurul: { $ends }.

## Mire való egy utasítás.

statement-purpose-board = A cím az íven.
statement-purpose-about = Egy bekezdés az íven, a tábla alatt.
statement-purpose-by = Ki találta ki a játékot.
statement-purpose-layout = A mezők és a vonalaik: `square`, `hex`, `triangles`, `rings`, `arcs` vagy `free`.
statement-purpose-floors = Emeleteket épít: az alsó szint minden 2 x 2-es négyzetére egy mező kerül.
statement-purpose-remove = Mezőket vesz ki. A többi megtartja a nevét.
statement-purpose-region = Nevet ad néhány mezőnek. A nevet más utasítások is használhatják, és az ív is mutatja.
statement-purpose-arrows = Merre gurulnak a golyók: mezőnként egy nyíl. A későbbi nyíl felülírja a korábbit.
statement-purpose-groove = Egy út, amelyen a golyók az első mezőtől az utolsóig gurulnak.
statement-purpose-grooves = Horony egy irány minden vonalán; az `along` szóval lejtő mentén.
statement-purpose-player = Csak egy játékosra érvényes szabályok.
statement-purpose-setup = A játék előtt a játékosok felváltva ennyi golyót raknak fel fejenként.
statement-purpose-move = Egy lépésfajta, amelyet a soron következő játékos választhat.
statement-purpose-take = Aki 2 x 2-es négyzetet rak ki, ennyi szabad golyót visszavesz a kezébe.
statement-purpose-win = Így lehet nyerni. Több feltételt az `and` köt össze.
statement-purpose-lose = Így lehet veszíteni. Több feltételt az `and` köt össze.
statement-purpose-score = Eldönti a játékot, ha senki sem tud lépni, vagy egy állás harmadszor jön elő.
statement-purpose-draw = Összesen ennyi lépés után döntetlen a játék.
statement-purpose-claim = Állítás a játékról, amelyet a `totike check` megpróbál bebizonyítani.
statement-purpose-print = A papír, és rajta a méretek.
statement-purpose-cell = Egy mező a szabad elrendezésben, és a helye.
statement-purpose-line = A szabad elrendezés egy vonalra eső mezői, sorban.

## A nyelv szavai.

glossary-circle = `circle NAME at (X, Y) radius R`: egy kör
glossary-circles = `circles NAME at (X, Y) radius R1 to R2 step S`: közös középpontú körök, a kisebbik sugártól kifelé
glossary-rosette = `rosette NAME N at D radius R`: N kör egyenletesen elosztva; középpontjuk D távolságra van a (0, 0) ponttól, az elsőé északra
glossary-sweep = bármelyik görbe után `, from A to B`: csak az az ív, amely az A szögtől a B szögig tart, az óramutató járásával ellentétesen
glossary-rows = `row 3`, `rows 1 to 4`: teljes sorok
glossary-columns = `column c`, `columns a to c`: teljes oszlopok
glossary-floor = `floor 2`: egy teljes szint
glossary-edge = `edge`: a fő irányú vonalak végei, tehát a hézagok melletti mezők is
glossary-all = `all`: minden mező
glossary-players = `players A, B`: Egytől hat játékosig, abban a sorrendben, ahogy lépnek. Ha csak egy van, a tábla feladvány.
glossary-neutral = `neutral A, B`: Színek, amelyek egyik játékoséi sem. Többször is szerepelhet.
glossary-colour = `colour NAME "CSS"`: Milyen színnel rajzoljuk. A CSS-színnevekhez, a `light` és a `dark` névhez és a gyakori magyar színnevekhez nem kell; a többi név a palettáról kap színt.
glossary-supply = `supply N`: Mindenkinek N golyó van a kezében, a kezdőállás és az előkészület golyóin felül.
glossary-start = `start COLOUR in REGION`: Kitölti a területet, és felülírja, ami ott volt; az `empty` kiüríti.
glossary-start-picture = `start { "{" } picture { "}" }`: Jelekkel rakja fel a golyókat. Feladványban a játékos golyója `o` is lehet; a kettő keverése `picture-hole` figyelmeztetést ad.
glossary-mirror = `mirror LAYER left-right`, `top-bottom`: tükörkép a középponton át
glossary-mirror-diagonal = `mirror LAYER diagonal`: tükörkép az `a1` mezőn átmenő, emelkedő átlóra; csak négyzetes elrendezésen
glossary-rotate = `rotate LAYER N ways`: N − 1 elforgatott kép a középpont körül, egyenlő lépésekben, az óramutató járása szerint
glossary-copy = `copy LAYER RANGE to RANGE`: másolat máshová; előtte a `, turn 90`, `180` vagy `270` elforgatja az óramutató járása szerint. Csak négyzetes elrendezésen. A hornyok az első tartomány szélén véget érnek.
glossary-over = `over enemy`, `own`, `any` vagy egy szín: Mit lehet átugrani; többször is megadható. Nélküle a többi játékos golyóit, feladványban bármelyiket.
glossary-chain = `chain`: A golyó addig ugrik tovább a megadott irányok bármelyikében, amíg csak tud, és ez mind egy lépés. Az átugrott golyók rögtön lekerülnek, a kiinduló mező üresnek számít.
glossary-compulsory = `compulsory`: Ha van ilyen ugrás, csak a `compulsory` jelű lépések szabályosak.
glossary-longest = `longest`: Az így megtehető ugrássorok közül csak a legtöbbet ütők szabályosak.
glossary-fresh = `fresh`: Amelyik golyóval a játékos az előző lépésében ugrott, azzal most nem kezdhet ilyen ugrást.
glossary-offer = `offer`: Ha az ellenfél éppen kimaradt, a játékos az ugrás helyett feltehet egy újabb saját golyót oda, ahol az ellenfél átugorhatja. Az ellenfélnek ezután le kell ütnie. A golyó nem a kézből jön. Két játékos kell hozzá, és nem lehet mellette `chain`.
glossary-majority = `majority`: A lépő játékosnak több golyója legyen a sorban, mint bármelyik másiknak. A semleges golyók nem számítanak.
glossary-outnumber = `outnumber`: Hátulról nézve a sorban előbb a lépő golyói álljanak, utánuk pedig kevesebb más golyó, akár egy sem.
glossary-up-to = `up to N`: A lépőnek legfeljebb N golyója lehet a sorban.
glossary-length = `length N`, `length N to M`: Hány golyóból kell állnia a sornak.
glossary-free-behind = `free behind`: Közvetlenül a sor mögött nem állhat golyó.
glossary-edge-stops = `edge stops`: Ha a sor eléri a vonala végét, arra nem mehet tovább. Ez az alapértelmezés.
glossary-edge-drops = `edge drops`: Az első golyó leesik a vonal végén, és a lépő kiütötte.
glossary-edge-wraps = `edge wraps`: Az első golyó átkerül a sor mögött megüresedett mezőre. Az `insert` lépéshez nem jó.
glossary-keep = `keep own`, `keep COLOUR`: Az ilyen golyókat nem szabad letolni. Több színhez többször is megadható.
glossary-again = `again`: Aki nem a saját golyóját tolja le, újra léphet.
glossary-no-undo = `no undo`: Ha közvetlenül előtte egy ellenfél eltolt egy sort, és nem esett le golyó, akkor annak egyik golyóját sem szabad ugyanazon a vonalon visszatolni.
glossary-distance = `distance any`, `distance own`: A sor messzebbre is mehet: bármeddig, vagy annyi mezővel, ahány golyója a lépőnek induláskor benne volt. Az `insert` lépéshez nem jó.
glossary-steps = `distance N`: A golyónak pontosan N lépésnyire kell leszállnia; az üres táblán mért legrövidebb út számít.
glossary-onto = `onto SZÍN`, `onto empty`: Hová szállhat le a golyó; alapból üres mezőre. Többször is megadható. Az ott álló golyót kiüti.
glossary-gather = `gather`: A `distance` mellett: a sor felszedi az útjába eső golyókat, és mehet tovább.
glossary-line = `line N`: legalább N saját golyó áll egymás után egy vonalon. Az `exactly` kizárja a többet; az `along DIRS` leszűkíti, mely vonalak számítanak.
glossary-fill = `fill REGION`: a terület minden mezőjén saját golyó áll
glossary-reach = `reach REGION`: a terület legalább egy mezőjén saját golyó áll
glossary-surround = `surround COLOUR`: van olyan golyó ebből a színből, amely nem a tábla szélén áll, és minden oldalszomszédja saját golyó
glossary-taken = `taken N`, `taken N COLOUR`: a játékos legalább N golyót kiütött. Ha nincs szín megadva: `enemy`, feladványban `any`.
glossary-fewer = `fewer than N`, `fewer than N COLOUR`: a táblán és a kézben együtt N-nél kevesebb van ebből a színből; ha nincs megadva, a sajátból. A korlátlan készlet végtelennek számít, ha a gazdája tud gurítani, lerakni vagy betolni, különben üresnek.
glossary-beyond = `south of COLOUR`, ugyanígy `north`, `east`, `west`: egy saját golyó a lapon túljutott a szín összes golyóján. Ha abból a színből egy sincs a táblán, bármelyik saját golyó megteszi.
glossary-left = `left N`, `left N in REGION`: összesen éppen N golyó van a táblán, és egy sincs a területen kívül
glossary-stuck = `stuck`: a játékos következik, de nincs szabályos lépése
glossary-claim-wins = `claim NAME wins`: ez a játékos akkor is tud nyerni, ha a többiek mind összefognak ellene
glossary-claim-draw = `claim draw`: a legjobb játék döntetlen: mindenki meg tudja akadályozni, hogy más nyerjen. Feladványnál ugyanaz, mint az `unsolvable`.
glossary-claim-can-win = `claim NAME can win`: van olyan szabályos lépéssor, akár jó, akár rossz, amellyel ez a játékos nyer
glossary-claim-cannot-win = `claim NAME cannot win`: nincs olyan lépéssor, amellyel ez a játékos nyer
glossary-claim-solvable = `claim solvable`, `claim unsolvable`: a feladványnak van, illetve nincs megoldása
glossary-paper = `a5`, `a4`, `a3`, `letter`, `legal`, `W x H`: a papír
glossary-orientation = `portrait`, `landscape`: álló vagy fekvő lap
glossary-pitch = `pitch LENGTH`: a szomszédos mezők középpontjának távolsága; gyűrűkön, íveken és szabad elrendezésen a két legközelebbié
glossary-marble = `marble LENGTH`: a golyók átmérője
glossary-copies = `copies N`: hány példányban készül a tábla
glossary-overlay = `overlay`: ív a 8 x 10 lyukú átlátszó tábla alá
