### Új táblák keresése.

invent-fault-symmetry = ennek az elrendezésnek nincs ilyen szimmetriája; válassz másikat, vagy hagyd el
invent-fault-nothing-to-invent = ezen a táblán nincs mit kitalálni: olyan játék kell hozzá, amelyben van `move roll`, vagy olyan feladvány, amelyben van `move jump`
invent-fault-kept-cells = a megtartandó mezők: { $fault }
invent-fault-size = ezen a táblán egy alakzat legalább 2, legfeljebb { $most } golyóból állhat; adj meg más --size értéket

## A megtalált táblák szövegébe kerül.

invention-heading-title = { $title }, { $rank }. változat
invention-heading-author = { $author } nyomán
invention-heading-made-by = Így készült: { $command }

## Amit egy játékról megmértünk.

trial-finding-games = { $level }. szint, { $games } parti, kezdőérték: { $seed }. { $drawn } döntetlen, átlagosan { $plies } lépés.
trial-finding-games-with-unfinished = { $level }. szint, { $games } parti, kezdőérték: { $seed }. { $drawn } döntetlen, { $unfinished } félbemaradt, átlagosan legalább { $plies } lépés.
trial-finding-none-decided = Egy parti sem dőlt el.
trial-finding-wins = { ARTICLE($decided, case: "upper") } { $decided } eldőlt parti győztesei: { $wins }.
trial-finding-player = { $name } { $wins }
trial-finding-players = { $others }, { $last }
trial-finding-no-skill-game-decided = A gyengébb szint ellen egy parti sem dőlt el.
trial-finding-skill = A gyengébb szint ellen { $decided } eldőlt partiból { $won } győzelem.

trial-summary-games = { $games } parti ({ $level }. szint), ebből { $draws } döntetlen. Egy parti átlagosan { $moves } lépésig tartott.
trial-summary-games-with-unfinished = { $games } parti ({ $level }. szint), ebből { $draws } döntetlen, { $unfinished } pedig félbemaradt.
trial-summary-skill = Gyengébb ellenféllel szemben az ügyesebb { $decided } eldőlt partiból { $won } alkalommal nyert.

## Amit egy feladványról megmértünk.

peg-grade-easy = könnyű
peg-grade-medium = közepes
peg-grade-hard = nehéz
peg-grade-fiendish = ördögi

peg-finding-graded = { $size } golyó, biztosan megoldható. Nehézség: { $grade }.
peg-finding-estimated = { $size } golyó, biztosan megoldható. Becsült nehézség: { $grade }.
peg-finding-sample = Találomra ugrálva { $tries } próbálkozásból { $solved } sikerült.
peg-finding-sample-with-cut-off = Találomra ugrálva { $tries } próbálkozásból { $solved } sikerült ({ $unfinished } félbemaradt).
peg-finding-always = Találomra ugrálva is mindig sikerül.
peg-finding-often = Találomra ugrálva 100 próbálkozásból { $times } sikerül.
peg-finding-seldom = Találomra ugrálva { $tries } próbálkozásból 1 sikerül.
