### Bizonyítások: írásuk és ellenőrzésük.

## Mit állít egy bizonyítás. Mindegyik egy tagmondat.

proof-claims-wins = { $plies ->
        [0] { $player } nyert
       *[other] { $player } { $plies } lépésen belül ki tudja kényszeríteni a győzelmet
    }
proof-claims-loses = { $plies ->
        [0] nem { $player } nyert, hanem valaki más
       *[other] { $player } { $plies } lépésen belül veszít, ha a többiek összefognak ellene
    }
proof-claims-draw = egyik játékos sem tudja kikényszeríteni a győzelmet
proof-claims-draws = sem { $player }, sem az ellene összefogó többiek nem tudják kikényszeríteni a győzelmet
proof-claims-undecided = { $plies } lépésen belül senki sem tudja kikényszeríteni a győzelmet
proof-claims-solvable = { $plies ->
        [0] a feladvány meg van oldva
       *[other] a feladvány { $plies } lépésen belül megoldható
    }
proof-claims-unsolvable = a feladványnak nincs megoldása
proof-claims-unsolvable-within = a feladvány { $plies } lépésen belül nem oldható meg

## solve --proof

search-progress-proving = készül a bizonyítás: { $positions } állás
proof-says-written =
    Elkészült: { $path }. Azt bizonyítja, hogy { $claim }.
    Így ellenőrizheted: { $command }
proof-says-not-written = Nem készült bizonyítás: { $reason }.

no-proof-no-verdict = nincs eredmény, amelyet bizonyítani lehetne
no-proof-spent = { $spent }
no-proof-memory = nem férne el a memória rá jutó felében; adj többet a --memory kapcsolóval
no-proof-positions = több mint { $most } állásból állna, egy stratégia pedig legfeljebb ekkora lehet
no-proof-no-strategy = az eredményt adó keresés nem tud hozzá stratégiát mutatni

## verify

verify-says-progress = { $megabytes } MB ellenőrizve
verify-says-unreadable = { $path } nem olvasható: { $reason }
verify-says-proven = Bizonyítva: { $claim }.
verify-says-board = Tábla: „{ $title }”, ahogy a fájlban áll; { $cells } mező; { $players } játszik rajta.
verify-says-same-board = Ugyanaz a játék, mint ez: { $board }.
verify-says-at-start = Állás: a kezdőállás.
verify-says-after = Állás e lépések után: { $moves }
verify-says-checked = { $method ->
        [solution] Ellenőrizve: egy megoldás, lépésről lépésre.
        [invariants] Ellenőrizve: minden ugrás megfelel a megadott állásosztályoknak és pagodafüggvényeknek, és egyetlen befejezés sem marad lehetséges.
        [positions] Ellenőrizve: minden elérhető állás minden lépése (összesen { $positions } állás).
        [strategies] Ellenőrizve: mindkét fél stratégiája, minden ellenjáték ellen ({ $positions } állás).
       *[strategy] Ellenőrizve: egy stratégia, minden védekezés ellen ({ $positions } állás).
    }
verify-says-may-be-quicker = Arról, hogy van-e gyorsabb út, a bizonyítás nem szól.
verify-says-by-first-colour = A játékosokat arról a színről nevezzük, amellyel kezdtek.
verify-says-other-board = a táblája („{ $title }”) nem ugyanaz a játék, mint ez: { $board }
verify-says-unchecked = { $path } ellenőrzése megakadt ({ $line }. sor): { $reason }
verify-says-refused = { $path } nem fogadható el: { $reason }
verify-says-refused-line = { $path } nem fogadható el ({ $line }. sor): { $reason }
verify-says-refused-at-start = { $path } nem fogadható el ({ $line }. sor, a kezdőállásban): { $reason }
verify-says-refused-after = { $path } nem fogadható el ({ $line }. sor, e lépések után: "{ $moves }"): { $reason }

## Miért nem bizonyít semmit egy fájl. Mindegyik kettőspont után áll.

proof-flaw-empty = a fájl üres
proof-flaw-foreign = nem úgy kezdődik, mint egy bizonyítás, amely UTF-8 kódolású szöveg, és a legelső sora `totike-proof 1`; ilyet a `totike solve BOARD --proof FILE` ír
proof-flaw-newer = a formátum { $version }. verziójában készült, ez a totike pedig legfeljebb { ARTICLE($newest) } { $newest }. verziót olvassa; használj újabbat
proof-flaw-cut = a fájl itt félbeszakad
proof-flaw-unended = a fájl itt félbeszakad, vagy hiányzik a sortörés az `end` után
proof-flaw-line-ends = a sorai csak CR-rel végződnek; mentsd LF vagy CRLF sorvégekkel
proof-flaw-long-line = a sor túl hosszú
proof-flaw-not-text = a sor nem UTF-8 kódolású szöveg
proof-flaw-expected = itt { $wanted } kellene, de ez áll: { $found }
proof-flaw-board = a táblája nem olvasható: { $cause }
proof-flaw-claim = { $text } nem erről a tábláról szóló állítás; ilyen például a `NÉV wins within 9`, a `NÉV draws` vagy az `unsolvable`
proof-flaw-altered = az ellenőrző összeg nem egyezik, tehát a fájl megváltozott, amióta elkészült
proof-flaw-trailing = az `end` után még szöveg áll
proof-flaw-illegal = { $text } nem léphető meg: { $reason }
proof-flaw-unlisted = { $cause }
proof-flaw-misplaced = itt nem következhet { ARTICLE($ply) } { $ply }. lépés; talán kimaradt egy sor
proof-flaw-second-move = a stratégia itt egy második lépést is megad
proof-flaw-needless = ez az állás már el van intézve
proof-flaw-no-move = a stratégia nem mondja meg, mit lépjen { $player }
proof-flaw-unanswered = ez az állás kimaradt a bizonyításból
proof-flaw-cycle = a stratégia visszajutott egy korábbi álláshoz, így lehet, hogy sosem nyer
proof-flaw-won-by-other = { $player } nyert
proof-flaw-nobody-wins = a játszma győztes nélkül ért véget
proof-flaw-too-long = a győzelemhez több kell az állításban szereplő { $plies } lépésnél
proof-flaw-move-limit = a `draw after { $plies } moves` még a győzelem előtt véget vetne a játszmának
proof-flaw-unsolved = a lépések itt elfogynak, a feladvány pedig nincs megoldva
proof-flaw-memory = az ellenőrzéséhez a megengedettnél több memória kell; adj többet a --memory kapcsolóval
proof-flaw-positions = egy stratégia legfeljebb { $most } állásból állhat
proof-flaw-no-pegs = az állásosztályok és a pagodafüggvények csak olyan, még tartó, egyszínű feladványra érvényesek, amelyben a felrakás már véget ért, és minden lépés egyetlen egyszerű ugrás
proof-flaw-bad-cell = { $word } helyén egy még nem említett mezőnek kell állnia: állásosztályban `a1`, pagodafüggvényben `a1=3` alakban
proof-flaw-invariants = legfeljebb { $most } állásosztály és pagodafüggvény adható meg
proof-flaw-parity-changes = ez az ugrás megváltoztatja, hogy páros számú golyó áll-e a megjelölt mezőkön: { $from }, { $over }, { $to }
proof-flaw-weight-rises = ez az ugrás növeli az összsúlyt: { $from }, { $over }, { $to }
proof-flaw-open-finish = semmi sem zárja ki azt a befejezést, amelyben itt áll golyó: { $cells }
proof-flaw-open-goal = a tábla egyik célját semmi sem zárja ki
