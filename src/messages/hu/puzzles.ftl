### Feladványok és feladatlapok.

puzzle-task-win = Te lépsz ({ $player }). Nyerj { $moves } lépésben!
puzzle-task-solve = Oldd meg { $moves } lépésben!
puzzle-task-grade = nehézség: { $grade }

## Ami az ábrán nem látszik.

situation-stock = { $player }: { $stock }
situation-stock-to-set = még { $count } felrakandó golyó
situation-stock-in-hand = { $count } golyó kézben
situation-stock-taken = { $count } kiütött { $marble }
situation-stock-nothing-taken = nincs kiütött golyó
situation-out = { $player }: kiesett
situation-jumped = az imént ez a golyó ugrott: { $cell }
situation-pushed =
    { $count ->
        [one] ezt a golyót most tolták el, nem tolható vissza: { $cells }
       *[other] ezeket a golyókat most tolták el, nem tolhatók vissza: { $cells }
    }
situation-may-offer = az ellenfél kimaradt, ezért fel lehet ajánlani egy golyót
situation-offered = ezt a felajánlott golyót ki kell ütni: { $cell }
situation-may-swap = most színt lehet cserélni
situation-swapped = a játékosok színt cseréltek
situation-move-limit = mindenki lépését számolva { $moves } lépés van hátra a döntetlenig

sheet-standing-to-move = soron van: { $player }
sheet-standing-over = A partinak vége.
sheet-standing-after = { $count } lépés után: { $moves }

## A feladatlap.

worksheet-puzzles = { $seed }. feladatlap
worksheet-solutions = { $seed }. feladatlap: megoldások
worksheet-name = Név:
worksheet-date = Dátum:
worksheet-heading = A feladat
worksheet-win = Nyerj a megadott számú saját lépésben, bármit lép is az ellenfeled! Csak egy kezdőlépés nyer ilyen gyorsan: keresd meg, és írd le a folytatást is.
worksheet-win-against-all = Nyerj a megadott számú saját lépésben, még ha a többiek mind összefognak is ellened! Csak egy kezdőlépés nyer ilyen gyorsan: keresd meg, és írd le a folytatást is. A játékosok sorrendje: { $order }.
worksheet-solve = Érd el a célt mindegyik állásból, és írd le a lépéseidet!
worksheet-writing = Egy lépést így írj le: { $example }
worksheet-win-answers = A számozott lépések a nyertes lépései, zárójelben a legtovább kitartó válaszok állnak. Csak az első lépésről biztos, hogy nincs helyette másik.
worksheet-solve-answers = Minden feladványhoz egy megoldás. Lehet más megoldás is.

## Miért van kevesebb.

puzzle-count-short =
    { $found ->
        [0] Egy feladvány sem került elő: { $cause }
       *[other] { $count } feladványból { $found } van meg: { $cause }
    }
puzzle-count-unpolished = Minden feladvány megvan ({ $count }), de a jobbak keresése idő előtt leállt.
puzzle-shortage-stopped = a keresés idő előtt leállt.
puzzle-shortage-no-wins = { $games } partiban egyszer sem akadt { $lengths } lépéses kikényszeríthető nyerés. Próbáld más lépésszámmal.
puzzle-shortage-too-deep = ezen a táblán olyan sok a lépés, hogy { $games } partiban a legtöbb { $lengths } lépéses nyerést túl sokáig tartott volna bizonyítani. Próbáld kevesebb lépéssel.
puzzle-shortage-few-wins = { $games } partiban a többi { $lengths } lépéses nyerésnek több kezdőlépése is volt, vagy túlságosan hasonlított valamelyik feladványra. Próbáld más lépésszámmal vagy más sorszámmal.
puzzle-shortage-unsolvable = ez a tábla a kezdőállásból nem oldható meg, így egyetlen onnan elérhető állásból sem.
puzzle-shortage-never-size = a keresés nem talált { $size } golyóból álló megoldható állást. Próbáld más golyószámmal.
puzzle-shortage-few-positions = { $tries } próbálkozás sem adott több { $size } golyóból álló megoldható állást; a tükörképek egynek számítanak. Próbáld más golyószámmal.
puzzle-shortage-too-large = ennek a táblának csak { $cells } mezője van, ezért kérj kevesebb golyót.

## A parancs.

lengths-fault-unreadable = a lépések számát add meg 1 és { $most } között, például 3, vagy egy tartományt, például 2-4
puzzles-says-progress = { $found } / { $count } feladvány
puzzles-says-only-for-games = Az `--in` kimarad, mert ez a tábla egyszemélyes. A golyók számát a `--size` adja meg.
puzzles-says-only-for-one-player = A `{ $flag }` kimarad, mert csak egyszemélyes táblákhoz való. A lépések számát az `--in` adja meg.
puzzles-says-try-composed = A `--composed` olyan állásokat is keres, amelyek a kezdőállásból nem érhetők el.
puzzles-says-other-format = feladatlap nem menthető ezen a néven: { $path }; a neve végződjön .pdf-re vagy .svg-re, vagy adj meg egy mappát
puzzles-says-entry = { $task } ({ $grade })
puzzles-says-after = lépések:
puzzles-says-solution = megoldás:
puzzles-says-wrote = Elkészült: { $path } ({ $count } feladvány megoldással, { $pages } oldalon).
