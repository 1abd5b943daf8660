### Miért ért véget a játék. A játékos neve lehet többes számú is, ezért nem alanya a mondatnak.

because-line = { $player }: { $length } golyó áll egy vonalban
because-fill = { $player }: { $count ->
        [one] övé a megjelölt mező
       *[other] övé mind { ARTICLE($count) } { $count } megjelölt mező
    }
because-reach = { $player }: sikerült eljutni { ARTICLE($cells) } { $cells } mezőre
because-surround = { $player }: sikerült bekeríteni { ARTICLE($cells) } { $cells } mezőn álló golyót
because-taken = { $player }: megvan { ARTICLE($count) } { $count } kiütött { $colours } golyó
because-fewer = { $colours }: { $count ->
        [one] egy golyó sem maradt
       *[other] kevesebb mint { $count } golyó maradt
    }
because-beyond = { $player }: sikerült túljutni minden ellenfélen ({ $colours })
because-left = { $count } golyó maradt a táblán
because-stuck = { $player }: nincs több lépés
because-connect = { $player }: egy csoport összeköt { $count } megjelölt területet
because-one-group = { $player }: minden golyó egy csoportba került
because-ring = { $player }: bezárult a gyűrű
because-shape = { $player }: megvan az alakzat
because-not = nem igaz, hogy { $statement }
because-forbidden = ebben a játékban ez vereséget jelent
because-full = megtelt a tábla
because-nobody-can-move = senki sem tud lépni
because-no-move-left = nincs több lépés, és a cél nem teljesült
because-repetition = harmadszor jött létre ugyanaz az állás: { $first ->
        [0] a játék elején
       *[other] { ARTICLE($first) } { $first }. lépés után
    }, { ARTICLE($second) } { $second }. lépés után és most
because-move-limit = letelt a megengedett { $moves } lépés
because-best-score = { $player }: ez a legtöbb pont, { $score }
because-level-scores = a legjobb pontszámok egyenlők
