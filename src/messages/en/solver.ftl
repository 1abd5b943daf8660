### What the solver has proven, and how.

## Why a search ended without an answer.

spent-nodes = the budget ran out
spent-slice = the budget ran out
spent-time = the time ran out
spent-memory = the memory ran out
spent-interrupted = the search was stopped
spent-too-many-moves = a position has too many moves
spent-depth = games go on for longer than the search can follow

## What is known short of an answer.

unsettled-horizon = no forced win within { $plies } { $plies ->
        [one] ply
       *[other] plies
    }
unsettled-no-way = no way was found, and none ruled out
unsettled-no-solution = no solution was found, and none ruled out
unsettled-cut-short = { $known }; { $spent }
unsettled-cannot-lose = with best play { $player } cannot lose; { $known }
unsettled-cannot-win = with best play { $player } cannot force a win; { $known }
unsettled-length = how long it takes is not known: { $spent }
unsettled-for-player = for or against { $player }, { $known }

## The verdict on a position.

solved-unknown = unknown: { $reason }
solved-solvable = solvable
solved-unsolvable = unsolvable
solved-wins = { $player } wins
solved-wins-at-once = { $player } wins with the next move
solved-wins-in = { $player } wins in { $moves } more of their moves
solved-wins-after = { $player } wins after { $plies } more { $plies ->
        [one] move
       *[other] moves
    } in all
solved-outnumbered = the others together can beat { $player }
solved-holds-draw = { $player } can hold a draw against the others together, but not force a win
solved-draw = a draw with best play
solved-no-win-within = no forced win within { $plies } { $plies ->
        [one] ply
       *[other] plies
    }
solved-no-solution-within = no solution within { $plies } { $plies ->
        [one] move
       *[other] moves
    }
solved-by-first-colour = the players are named by the colours that they began with
solved-noted = { $verdict } ({ $note })

solver-advice-begin = { $verdict }; begin with { $best }
solver-advice-play = { $verdict }; play { $best }
solver-advice-hold-out = { $verdict }; { $player } holds out longest with { $best }
solver-advice-as-well = { $verdict }; { $player } may as well play { $best }

## What is true instead of a claim, and the game that shows it.

claim-truth-solvable = the puzzle can be solved
claim-truth-unsolvable = the puzzle has no solution
claim-truth-can-win = { $player } can win
claim-truth-cannot-win = { $player } can never win
claim-truth-wins = with best play { $player } wins
claim-truth-draw = with best play it is a draw
claim-truth-outnumbered = the others together can beat { $player }
claim-truth-held = the others together can hold { $player } to a draw
claim-truth-only-together = nobody can force a win alone, but the others together can beat { $player }
claim-truth-never-drawn = every game has a winner

win-speed-exactly = against the best defence { $player } needs { $moves } { $moves ->
        [one] move
       *[other] moves
    } of their own to win
win-speed-at-least = { $player } cannot force a win with fewer than { $moves } { $moves ->
        [one] move
       *[other] moves
    } of their own
win-speed-never = { $player } cannot force a win at all
win-speed-shortest-solution = the shortest solution has { $moves } { $moves ->
        [one] move
       *[other] moves
    }
win-speed-no-short-solution = no solution has fewer than { $moves } { $moves ->
        [one] move
       *[other] moves
    }

sample-game-way = Like this: { $moves }
sample-game-example = For example: { $moves }
sample-game-opening = It begins: { $moves }

## Why there is no way to win.

no-way-already-failed = the puzzle has already failed
no-way-all-tried = all { $positions } positions that can be reached were tried
no-way-no-arrangement = no arrangement of these marbles is such a win
no-way-backward = going backward from the { $wins } positions in which it has happened reaches { $positions } positions in all, and none is a start

class-proof-too-few = Every jump takes a marble, and there { $marbles ->
        [one] is only 1 marble
       *[other] are only { $marbles } marbles
    }, so { $left } cannot be left.
class-proof-no-finish = No arrangement of marbles meets all the conditions of the goal.
class-proof-marking = Mark { $cells }. Every jump touches two marked cells or none, so the number of marbles on them stays { $parity }.
class-proof-by-markings = Position class. { $markings } No finish keeps to that.
class-proof-colouring = Colour the diagonals { $rise ->
        [left] that rise to the left red
        [right] that rise to the right red
       *[unnamed] red
    }, green and blue in turn ({ $examples }). The start has { $counts } marbles on these colours, so after { $jumps } { $jumps ->
        [one] jump
       *[other] jumps
    } the counts must be { $parities }.
class-proof-red = { $cell } red
class-proof-green = { $cell } green
class-proof-blue = { $cell } blue
class-proof-by-colourings = Position class. { $colourings } That is because a jump takes a marble from two colours and adds one to the third, which turns all three counts from odd to even or back. No allowed finish with { $left } { $left ->
        [one] marble
       *[other] marbles
    } has such counts.
peg-parity-even = even
peg-parity-odd = odd

pagoda-proof-weights = Pagoda function. Give each cell this weight (column a first):
pagoda-proof-argument = In every jump, the two cells that are emptied weigh at least as much as the one that is filled, so the marbles' total weight never rises. It starts at { $start }, but with { $cells } filled it would be { $bound ->
        [least] { $finish } or more
       *[exact] { $finish }
    }.
pagoda-proof-other-cases = Weights like these rule out { $count ->
        [one] the other way
       *[other] each of the other { $count } ways
    } to finish.

exhaustive-proof-all-followed = Exhaustive search. Every way of jumping was followed { $ends ->
        [both] forward from the start and backward from the finish
       *[start] from the start
    }, through { $positions } { $positions ->
        [one] position
       *[other] positions
    }, { $pruning ->
        [weights] leaving out those that weights show to be hopeless, and none
       *[none] and none
    } reaches the goal.
