### What the studio's server says for the Test and Invent tabs.

## How one version of a board differs from another. `$told` is `named` if `$cells` lists them all.

board-change-replaced = { $after } instead of { $before }
board-change-added = with { $rule }
board-change-removed = without { $rule }
board-change-of-player = { $name }: { $change }
board-change-shape = other lines between the cells
board-change-region = the region { $name } redrawn
board-change-cells-added = { $told ->
    [named] with { $cells }
   *[counted] { $count } cells added
}
board-change-cells-removed = { $told ->
    [named] without { $cells }
   *[counted] { $count } cells cut out
}
board-change-grooves = { $told ->
    [named] other grooves from { $cells }
   *[counted] other grooves from { $count } cells
}
board-change-start = { $told ->
    [named] another start on { $cells }
   *[counted] another start on { $count } cells
}
board-change-more = { $count } more { $count ->
    [one] change
   *[other] changes
}

## Claims.

studio-claim-wins = { $name } can force a win
studio-claim-wins-in = { $count ->
    [one] { $name } can force a win with their first move
   *[other] { $name } can force a win within { $count } moves of their own
}
studio-claim-draw = if nobody makes a mistake, it is a draw
studio-claim-can-win = { $name } can win, with some help
studio-claim-cannot-win = { $name } can never win
studio-claim-solvable = the puzzle can be solved
studio-claim-unsolvable = the puzzle has no solution
studio-claim-unknown = { $claim } is no claim about this board; write one like `draw` or `solvable`
