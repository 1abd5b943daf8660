### Amit egy próbajáték mutat. A `$played` értéke `game`, feladványnál `try`; a `$phase` értéke
### `setup`, ha a partik felrakással kezdődtek, különben `play`. Az arányok (`$share`) mindig
### százalékjelre végződnek, ezért kaphatnak toldalékot.

share-words-range = { $low }–{ $high }%

strength-random = találomra tett lépések
strength-level = { $level }. szint
strength-tree = { $level }. szint (fakeresés, lépésenként { $simulations } szimuláció)
strength-alpha-beta = { $level }. szint (alfa-béta keresés, lépésenként nagyjából { $positions } állás)
strength-solver = { $level }. szint (a megoldó, lépésenként { $positions } állás)

## A számok.

playtest-outcome-won-by = { $name } nyert
playtest-outcome-drawn = döntetlen
playtest-outcome-solved = sikerült
playtest-outcome-failed = nem sikerült
playtest-outcome-unfinished = félbemaradt

playtest-label-players = játékosok
playtest-label-setup = felrakás
playtest-label-length = hossz
playtest-label-choice = választék
playtest-label-unused = kihasználatlan
playtest-label-variety = változatosság
playtest-label-skill = tudás

playtest-figure-games = { $count } { $played ->
    [try] próbálkozás
   *[game] parti
}
playtest-figure-seated = { $name }: { $strength }
playtest-figure-setup = { $plies } lépés; ez sem a hosszba, sem a választékba nem számít bele
playtest-figure-fixed-length = { $plies } lépés
playtest-figure-length = átlagosan { $mean } lépés; a medián { $median }, a legrövidebb { $shortest }, a leghosszabb { $longest }
playtest-figure-cut-length = { $length }; { $unfinished } félbemaradt, és még tovább tartott volna
playtest-figure-choice = átlagosan { $moves } lehetséges lépés
playtest-figure-unused = { $cells } mező, { $games } alatt
playtest-figure-variety = { $games } közül { $lines } különböző
playtest-figure-sampled-variety = az összehasonlított { $games } közül { $lines } különböző
playtest-figure-skill = az eggyel gyengébb szint ellen: { $won } győzelem, { $lost } vereség, { $drawn } döntetlen, { $unfinished } félbemaradt

## Az értékelés.

playtest-verdict-none-played = Egyetlen { $played ->
    [try] próbálkozás
   *[game] parti
} sem ért véget, így nincs miből ítélni.
playtest-verdict-too-few = { $games } túl kevés ahhoz, hogy ítélni lehessen: { $counts }.
playtest-verdict-stopped = A próbajáték idő előtt leállt: { $games } közül { $count } készült el.

playtest-verdict-solved = A próbálkozások { $share }-ában sikerült megoldani a feladványt ({ $range }).
playtest-verdict-never-solved = { ARTICLE($tries, case: "upper") } { $tries } próbálkozás közül egy sem oldotta meg a feladványt, de attól még lehet megoldása.
playtest-verdict-tries-cut-off = { $tries } próbálkozásból { $solved } megoldotta a feladványt, { $failed } nem sikerült, { $unfinished } pedig { $moves } lépés után félbemaradt, bár még sikerülhetett volna.

playtest-verdict-unequal = A játékosok nem voltak egyforma erősek, ezért ebből nem derül ki, igazságos-e a tábla: { $counts }.
playtest-verdict-one-sided = Ezen a szinten egyoldalú a játék: { $wins }.
playtest-verdict-fair = Ezen a szinten igazságos a játék: { $wins }.
playtest-verdict-edge = Az egyik fél előnyben van: { $wins }.
playtest-verdict-handicap = Az egyik fél hátrányban van: { $wins }.
playtest-verdict-balance-open = Több parti kell ahhoz, hogy kiderüljön, igazságos-e a játék: { $wins }.
playtest-verdict-no-winner = Egy partit sem nyert meg senki, így nem derül ki, igazságos-e a játék.
playtest-verdict-few-winners = Túl kevés partinak volt győztese ahhoz, hogy kiderüljön, igazságos-e a játék: { $counts }.
playtest-verdict-many-unfinished = Túl sok parti maradt félbe ahhoz, hogy kiderüljön, igazságos-e a játék: { $counts }.
playtest-verdict-try-swap = Mivel { $name } lép először, a színcsere kiegyenlítheti az esélyeket: írd be a `swap` sort, és a másik játékos átveheti az első lépést.
playtest-verdict-by-person = A partik { $share }-ában volt színcsere. A számok az embereket követik: egy név azt jelenti, aki azzal a színnel kezdett.

playtest-verdict-drags = A játék elhúzódhat: a partik { $share }-a { $plies } lépés után is tartott még.
playtest-verdict-cut-off = { ARTICLE($plies, case: "upper") } { $plies } lépéses korlát miatt a partik { $share }-a félbemaradt.
playtest-verdict-mostly-drawn = A legtöbb parti döntetlen: a mostaniak { $share }-a ({ $range }).
playtest-verdict-often-drawn = Gyakori a döntetlen: a mostani partik { $share }-a ({ $range }).
playtest-verdict-mostly-won = A legtöbb partinak van győztese: a mostaniak { $share }-ának ({ $range }).
playtest-verdict-short = { $phase ->
    [setup] A partik nagyon rövidek: a felrakás után jellemzően összesen { $moves } lépésből állnak.
   *[play] A partik nagyon rövidek: jellemzően összesen { $moves } lépésből állnak.
}
playtest-verdict-length = { $phase ->
    [setup] Egy parti a felrakás után jellemzően összesen { $moves } lépésből állt.
   *[play] Egy parti jellemzően összesen { $moves } lépésből állt.
}
playtest-verdict-skill-matters = Számít a tudás: { $record }.
playtest-verdict-skill-unclear = Nem látszott tisztán, hogy számít-e a tudás: { $record }.
playtest-verdict-opening-matters = { $phase ->
    [setup] Nem mindegy, hová kerül a felrakás első golyója
   *[play] Nem mindegy, mi az első lépés
}: { $best } után { $name } a partik { $best_share }-át nyerte meg, { $worst } után viszont csak { $worst_share }-át.
playtest-verdict-unused = { $games } alatt egyszer sem állt golyó { $count ->
    [one] ezen a mezőn
   *[other] ezeken a mezőkön
}: { $cells }.
playtest-verdict-few-lines = { $games } csak { $lines } különböző módon zajlott, így a számok keveset mondanak a többi lehetőségről.

playtest-evidence-wins = { $name } nyerte { ARTICLE($games) } { $games } parti { $share }-át ({ $range })
playtest-evidence-decided-wins = { $name } nyerte { ARTICLE($games) } { $games } eldőlt parti { $share }-át ({ $range })
playtest-evidence-against-level = { ARTICLE($level) } { $level }. szint { ARTICLE($weaker) } { $weaker }. szint ellen { $games } partiból { $won } győzelemmel és { $lost } vereséggel végzett
playtest-evidence-against-chance = { ARTICLE($level) } { $level }. szint a találomra lépő ellenféllel szemben { $games } partiból { $won } győzelemmel és { $lost } vereséggel végzett
playtest-evidence-among-many = { $figure }; egyenlő esélyeknél mindenkire { $even } jutna

playtest-count-won-by = { $count } partit { $name } nyert
playtest-count-drawn = { $count } döntetlen lett
playtest-count-solved = { $count } sikerült
playtest-count-failed = { $count } nem sikerült
playtest-count-unfinished = { $count } félbemaradt

## A hőtérképek.

heat-caption-use = Hány golyó érkezett az egyes mezőkre, 100 { $played ->
    [try] próbálkozásonként
   *[game] partinként
}
heat-caption-few-uses = Hány golyó érkezett az egyes mezőkre { $games } alatt
heat-caption-deciders = Hol volt az utolsó lépés, a { $played ->
    [try] megoldások
   *[game] megnyert partik
} százalékában
heat-caption-few-deciders = Hol volt az utolsó lépés, és a { $played ->
    [try] megoldások
   *[game] megnyert partik
} közül hányban
heat-caption-openings = { $played ->
    [try] Az itt kezdett próbálkozások hány százaléka sikerült
   *[game] Az itt kezdett partik hány százalékát nyerte { $name }
}; ahol kevés volt, ott darabszám áll

## A jelentés.

report-words-title = Próbajáték: { $title }
report-words-introduction = Próbajáték: { $games }, a véletlen kezdőértéke { $seed }. A tartományok 95%-os megbízhatósági intervallumok.
report-words-results = Eredmények
report-words-on-the-board = A táblán
report-words-length = Hossz
report-words-openings = Nyitások
report-words-move = lépés
report-words-played = hányszor
report-words-fraction = { $of } közül { $count }
report-words-on-floor = { $caption } ({ $floor }. szint)
report-words-plies = { $plies } lépés
report-words-plies-with-cut-off = { $plies } lépés; itt { $unfinished } félbemaradt
report-words-bar = { $plies } lépés: { $games }
report-words-wide-bar = { $first }–{ $last } lépés: { $games }
