### A Megoldás lap.

page-solve-question = { $players ->
        [1] Meg lehet innen oldani?
       *[other] Mi a vége, ha senki sem hibázik?
    }
page-solve-from-start = A kezdőállásból.
page-solve-from-game = A Játék lapon folyó partiból, { $count } lépés után.
page-solve-start = Derítsük ki
page-solve-again = Keresés újra
page-solve-take-back = Egy lépés vissza
page-solve-searched = Eddig { $millions } millió állást néztem meg.
page-solve-weighing = Most azt nézem, melyik lépés mit ér…
page-solve-horizon = { $count } lépésen belül senki sem tud nyerést kikényszeríteni.

page-solve-wins = Hibátlan játékkal a nyertes: { $player }
page-solve-wins-in = Hibátlan játékkal a nyertes: { $player }, { $count } saját lépésben
page-solve-draw = Hibátlan játékkal döntetlen
page-solve-holds-draw = { $player }: akkor is tartható a döntetlen, ha a többiek összefognak
page-solve-outnumbered = { $player }: vereség, ha a többiek összefognak
page-solve-solvable = Megoldható
page-solve-unsolvable = Nincs megoldása
page-solve-unknown = Nem tudni
page-solve-why = Miért

page-solve-solution = Megoldás
page-solve-best-play = A legjobb lépések
page-solve-previous = ‹ Vissza
page-solve-next = Tovább ›

page-solve-each-move = Melyik lépés mit ér
page-solve-each-move-of = Melyik lépés mit ér ({ $player })
page-solve-play = Ezt lépem
page-solve-legend-win = nyer
page-solve-legend-slower = nyer, de lassabban
page-solve-legend-draw = döntetlen
page-solve-legend-loss = veszít
page-solve-legend-solvable = utána is megoldható
page-solve-legend-unsolvable = utána nincs megoldás
page-solve-legend-unknown = nem tudni
page-solve-legend-mixed = különböző értékű lépések: válaszd ki a mezőt, és mindet látod
page-solve-legend-number = A szám azt mutatja, hány lépésig tart még a parti, mindenki lépéseit számolva.
page-solve-by-person = Vagyis az, aki most ezzel a színnel van. A legjobb játékban színcsere is lesz.
