### A stúdió Feladatok lapja, és a feladvány a Játék lapon.

page-puzzles-help =
    { $players ->
        [1] A gép olyan állásokat keres ezen a táblán, amelyek még megoldhatók. Nyomtasd ki őket feladatlapként, vagy próbáld ki itt.
       *[other] A gép partikat játszik, és olyan állásokat keres, ahol egyetlen lépés nyer a leggyorsabban. Nyomtasd ki őket feladatlapként, vagy próbáld ki a gép ellen.
    }
page-puzzles-count = Feladványok
page-puzzles-lengths = Lépésszám
page-puzzles-size = Golyók
page-puzzles-usual-size = Automatikus
page-puzzles-usual-paper = A szokásos (A4)
page-puzzles-start = Feladványok keresése
page-puzzles-more = Másik feladatlap
page-puzzles-worksheet = { $seed }. feladatlap
page-puzzles-running = Keresés… Eddig { $count } feladvány van meg.
page-puzzles-done =
    { $count ->
        [0] Nincs feladvány.
        [1] Egy bizonyított feladvány.
       *[other] { $count } bizonyított feladvány, a könnyűtől a nehézig.
    }
page-puzzles-grade = Nehézség: { $grade }
page-puzzles-try = Kipróbálom
page-puzzles-solutions = A megoldások az utolsó oldalakon vannak.
page-puzzles-too-late = Innen már nem lehet időben nyerni. Lépj vissza, vagy próbáld újra.
page-puzzles-standing =
    { $verdict ->
        [solved] Sikerült!
        [failed] Így nem sikerült időben nyerni.
       *[open] Még { $left } lépésed van.
    }
