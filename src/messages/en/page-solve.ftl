### The Solve tab.

page-solve-question = { $players ->
        [1] Can it be solved from here?
       *[other] How does it end if nobody makes a mistake?
    }
page-solve-from-start = From the start of the game.
page-solve-from-game = { $count ->
        [one] From the game in Play, after one move.
       *[other] From the game in Play, after { $count } moves.
    }
page-solve-start = Find out
page-solve-again = Search again
page-solve-take-back = Take a move back
page-solve-searched = { $millions } million positions searched.
page-solve-weighing = Finding the worth of each move…
page-solve-horizon = { $count ->
        [one] Nobody can win with the next move.
       *[other] Nobody can force a win within { $count } moves.
    }

page-solve-wins = { $player } can force a win
page-solve-wins-in = { $count ->
        [one] { $player } can win in one move
       *[other] { $player } can force a win in { $count } of their moves
    }
page-solve-draw = A draw with best play
page-solve-holds-draw = { $player } can hold a draw against the others together
page-solve-outnumbered = The others together can beat { $player }
page-solve-solvable = It can be solved
page-solve-unsolvable = It has no solution
page-solve-unknown = Not known
page-solve-why = Why

page-solve-solution = Solution
page-solve-best-play = Best play
page-solve-previous = ‹ Back
page-solve-next = Next ›

page-solve-each-move = Each move
page-solve-each-move-of = Each move of { $player }
page-solve-play = Play this move
page-solve-legend-win = wins
page-solve-legend-slower = wins, but not as soon
page-solve-legend-draw = draws
page-solve-legend-loss = loses
page-solve-legend-solvable = can still be solved
page-solve-legend-unsolvable = leaves no solution
page-solve-legend-unknown = not known
page-solve-legend-mixed = moves of different worth: choose the cell to see each
page-solve-legend-number = A number says how many more moves the game then lasts, counting everyone’s.
page-solve-by-person = That is whoever has this colour now. Best play swaps the colours.
