### Mit bizonyított a megoldó, és hogyan.

## Miért ért véget a keresés válasz nélkül.

spent-nodes = elfogyott a keresési keret
spent-slice = elfogyott a keresési keret
spent-time = lejárt az idő
spent-memory = elfogyott a memória
spent-interrupted = a keresést leállították
spent-too-many-moves = az egyik állásban túl sok a lépés
spent-depth = a játszmák hosszabbak annál, amit a keresés követni tud

## Amit a válasz híján tudni lehet.

unsettled-horizon = { $plies } lépésen belül senki sem tudja kikényszeríteni a győzelmet
unsettled-no-way = nem találtunk rá módot, de kizárni sem sikerült
unsettled-no-solution = nem találtunk megoldást, de kizárni sem sikerült
unsettled-cut-short = { $known }; { $spent }
unsettled-cannot-lose = a legjobb játékkal { $player } nem veszíthet; { $known }
unsettled-cannot-win = a legjobb játékkal { $player } nem tudja kikényszeríteni a győzelmet; { $known }
unsettled-length = nem tudjuk, hány lépés kell hozzá: { $spent }
unsettled-for-player = { $player } szemszögéből nézve { $known }

## Az állás értéke.

solved-unknown = nem tudjuk: { $reason }
solved-solvable = megoldható
solved-unsolvable = nem oldható meg
solved-wins = { $player } nyer
solved-wins-at-once = { $player } a következő lépéssel nyer
solved-wins-in = { $player } { $moves } saját lépésen belül nyer
solved-wins-after = { $player } nyer, összesen { $plies } további lépés után
solved-outnumbered = { $player } veszít, ha a többiek összefognak ellene
solved-holds-draw = { $player } akkor is tartja a döntetlent, ha a többiek összefognak, de a győzelmet nem tudja kikényszeríteni
solved-draw = a legjobb játékkal döntetlen
solved-no-win-within = { $plies } lépésen belül senki sem tudja kikényszeríteni a győzelmet
solved-no-solution-within = { $plies } lépésen belül nem oldható meg
solved-by-first-colour = a játékosokat arról a színről nevezzük, amellyel kezdtek
solved-noted = { $verdict } ({ $note })

solver-advice-begin = { $verdict }; kezdd így: { $best }
solver-advice-play = { $verdict }; a jó lépés: { $best }
solver-advice-hold-out = { $verdict }; { $player } ezzel húzza a legtovább: { $best }
solver-advice-as-well = { $verdict }; { $player } akár ezt is lépheti: { $best }

## Mi igaz az állítás helyett, és melyik játszma mutatja meg.

claim-truth-solvable = a feladvány megoldható
claim-truth-unsolvable = a feladványnak nincs megoldása
claim-truth-can-win = { $player } nyerhet
claim-truth-cannot-win = { $player } soha nem nyerhet
claim-truth-wins = a legjobb játékkal { $player } nyer
claim-truth-draw = a legjobb játékkal döntetlen lesz
claim-truth-outnumbered = { $player } veszít, ha a többiek összefognak ellene
claim-truth-held = { $player } csak döntetlent ér el, ha a többiek összefognak ellene
claim-truth-only-together = egyedül senki sem tudja kikényszeríteni a győzelmet, de { $player } veszít, ha a többiek összefognak ellene
claim-truth-never-drawn = minden játszmának van győztese

win-speed-exactly = a legjobb védekezés ellen { $player } csak { $moves } saját lépéssel tud nyerni
win-speed-at-least = { $player } nem tudja kikényszeríteni a győzelmet kevesebb mint { $moves } saját lépésből
win-speed-never = { $player } egyáltalán nem tudja kikényszeríteni a győzelmet
win-speed-shortest-solution = a legrövidebb megoldás { $moves } lépésből áll
win-speed-no-short-solution = nincs { $moves } lépésnél rövidebb megoldás

sample-game-way = Így: { $moves }
sample-game-example = Például: { $moves }
sample-game-opening = Így kezdődik: { $moves }

## Miért nem lehet nyerni.

no-way-already-failed = a feladvány már elromlott
no-way-all-tried = mind { ARTICLE($positions) } { $positions } elérhető állást kipróbáltuk
no-way-no-arrangement = ezeket a golyókat sehogy sem lehet úgy elhelyezni, hogy az ilyen győzelem legyen
no-way-backward = { ARTICLE($wins) } { $wins } ilyen nyerő állásból visszafelé haladva összesen { $positions } álláshoz jutunk, és egyik sem kezdőállás

class-proof-too-few = Minden ugrás levesz egy golyót, és csak { $marbles } golyó van, ezért nem maradhat { $left }.
class-proof-no-finish = A golyókat sehogy sem lehet úgy elhelyezni, hogy a cél minden feltétele teljesüljön.
class-proof-marking = Jelöld meg ezeket a mezőket: { $cells }. Minden ugrás vagy két megjelölt mezőt érint, vagy egyet sem, így a rajtuk álló golyók száma mindig { $parity } marad.
class-proof-by-markings = Állásosztály. { $markings } Ennek egyik végállás sem felel meg.
class-proof-colouring = Színezd { $rise ->
        [left] a balra emelkedő átlókat
        [right] a jobbra emelkedő átlókat
       *[unnamed] az átlókat
    } felváltva pirosra, zöldre és kékre ({ $examples }). Kezdéskor { $counts } golyó áll ezeken a színeken, így { $jumps } ugrás után a számuk rendre { $parities } lesz.
class-proof-red = { $cell } piros
class-proof-green = { $cell } zöld
class-proof-blue = { $cell } kék
class-proof-by-colourings = Állásosztály. { $colourings } Egy ugrás ugyanis két színről elvesz egy-egy golyót, a harmadikra pedig tesz egyet, így mindhárom szám párosból páratlanra vált, vagy fordítva. Egyetlen megengedett, { $left } golyós végállásban sem ilyenek a számok.
peg-parity-even = páros
peg-parity-odd = páratlan

pagoda-proof-weights = Pagodafüggvény. Add a mezőknek ezeket a súlyokat (balról az a oszloppal kezdve):
pagoda-proof-argument = A két kiürülő mező minden ugrásnál legalább annyit nyom, mint az, amelyikre a golyó érkezik, így a golyók összsúlya sosem nő. Kezdéskor { $start }, de ha golyó állna itt: { $cells }, akkor { $bound ->
        [least] legalább { $finish }
       *[exact] { $finish }
    } lenne.
pagoda-proof-other-cases = Hasonló súlyok zárják ki a másik { $count ->
        [one] befejezést
       *[other] { $count } befejezést
    } is.

exhaustive-proof-all-followed = Teljes keresés. Minden ugrássorozatot végigkövettünk { $ends ->
        [both] a kezdőállásból előre és a végállásból visszafelé
       *[start] a kezdőállásból
    }, { $positions } álláson át, { $pruning ->
        [weights] kihagyva azokat, amelyek a súlyok szerint reménytelenek, és egyik sem
       *[none] és egyik sem
    } ér célba.
