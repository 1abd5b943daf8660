### The search for new boards.

invent-fault-symmetry = the layout does not have that symmetry; try another, or none
invent-fault-nothing-to-invent = there is nothing to invent here: it takes a game with `move roll`, or a puzzle with `move jump`
invent-fault-kept-cells = the cells to keep: { $fault }
invent-fault-size = a figure on this board has from 2 to { $most } marbles; choose another --size

## Written into the boards that it finds.

invention-heading-title = { $title }, variation { $rank }
invention-heading-author = after { $author }
invention-heading-made-by = Made by: { $command }

## What was measured of a game.

trial-finding-games = Level { $level }, { $games } games, seed { $seed }: { $drawn } drawn, { $plies } { $plies ->
    [one] ply
   *[other] plies
} on average.
trial-finding-games-with-unfinished = Level { $level }, { $games } games, seed { $seed }: { $drawn } drawn, { $unfinished } unfinished, at least { $plies } plies on average.
trial-finding-none-decided = No game was decided.
trial-finding-wins = Of the { $decided } decided { $decided ->
    [one] game
   *[other] games
}: { $wins }.
trial-finding-player = { $name } { $wins }
trial-finding-players = { $others }, { $last }
trial-finding-no-skill-game-decided = No game against the level below was decided.
trial-finding-skill = Against the level below it won { $won } of { $decided } decided { $decided ->
    [one] game
   *[other] games
}.

trial-summary-games = { $games } games at level { $level }, { $draws } of them drawn. On average a game had { $moves } { $moves ->
    [one] move
   *[other] moves
}.
trial-summary-games-with-unfinished = { $games } games at level { $level }, { $draws } of them drawn and { $unfinished } too long to finish.
trial-summary-skill = Against a weaker player, the better one won { $won } of { $decided } decided { $decided ->
    [one] game
   *[other] games
}.

## What was measured of a puzzle.

peg-grade-easy = easy
peg-grade-medium = medium
peg-grade-hard = hard
peg-grade-fiendish = fiendish

peg-finding-graded = { $size } marbles, proven solvable. Grade: { $grade }.
peg-finding-estimated = { $size } marbles, proven solvable. Estimated grade: { $grade }.
peg-finding-sample = Random jumps solved it in { $solved } of { $tries } tries.
peg-finding-sample-with-cut-off = Random jumps solved it in { $solved } of { $tries } tries ({ $unfinished } cut off).
peg-finding-always = Random jumps always solve it.
peg-finding-often = Random jumps solve it { $times } times in 100.
peg-finding-seldom = Random jumps solve it 1 time in { $tries }.
