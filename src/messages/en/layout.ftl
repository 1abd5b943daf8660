### Mistakes in a layout.

## A layout without cells.

empty-layout-no-cells = this layout has no cells
empty-layout-arcs-help = Cells lie where curves cross or touch. Move the curves until some do.
empty-layout-free-help = Add one, like `cell a1 at (0mm, 0mm)`.
empty-layout-picture-help = Write an `o` for each cell.

## Sizes out of range. `$measure` is `radius`, `pitch` or `marble`.

layout-size-zero = a layout cannot have size 0
layout-size-zero-help = Use 1 or more.
layout-size-cells = this layout has { $count } cells, and the limit is { $limit }
layout-size-cells-so-far = this layout has at least { $count } cells, and the limit is { $limit }
layout-size-cells-help = Make it smaller.
layout-size-short = a { $measure } of { $length } is too small
layout-size-short-help = Make it more than 0.01 mm.

## A layout's own picture. `$row` is the first entry.

layout-picture-row = row { $board_row } of the board (picture row { $picture_row } from the top)
layout-picture-huge = this picture is more than { $limit } places wide or high
layout-picture-huge-help = That is the limit; make it smaller.
layout-picture-ragged = { $row } has { $places } { $places ->
        [one] place
       *[other] places
    }, but the other rows have { $usual }
layout-picture-ragged-help = Give every row the same length; write `-` where there is no cell.
layout-picture-no-interlock = { $row } has { $places } { $places ->
        [one] place
       *[other] places
    }, but the row above it has { $above }
layout-picture-no-interlock-help = Neighbouring rows of hexagons differ by an odd number. Add a cell, or a gap (`-`) at one end.
layout-picture-symbol = { $symbol } means nothing in a layout's picture
layout-picture-symbol-help = Write the letter `o` for a cell, and `-` or `.` for a gap.

## Rings.

bad-rings-few-spokes = a ring needs at least 3 cells
bad-rings-few-spokes-help = The first number counts the rings and the second the cells on each, as in `rings 4 x 12`.

## Floors.

bad-floors-not-square = only a square layout can have floors
bad-floors-not-square-help = Use `layout square`, or take `floors` away.
bad-floors-zero = a board needs at least one floor
bad-floors-zero-help = Use 1 or more.

## Circles and arcs.

bad-curve-too-many = this makes more than { $limit } curves
bad-curve-too-many-help = That is the limit; use fewer.
bad-curve-step = the step must be more than 0
bad-curve-step-help = Use a length like `20mm`.
bad-curve-no-petals = a rosette needs at least one circle
bad-curve-no-petals-help = Use 1 or more.
bad-curve-no-sweep = this arc ends where it begins
bad-curve-no-sweep-help = Make the angles differ, or leave them out for a full circle.

## Curves that lie on each other.

curve-overlap-runs-along = this curve runs along another one
curve-overlap-help = Two curves that lie on each other have no single crossing. Move one, or change its radius.

## Cells and lines that are listed one by one.

free-layout-same-name = there is already a cell { $cell }
free-layout-same-name-help = Give this one another name.
free-layout-floors = a free layout has no floors
free-layout-floors-help = Name the cell without a dot, like `a1`.
free-layout-same-place = { $cell } lies in the same place as { $other }
free-layout-same-place-help = Move one of the two.
free-layout-passes-twice = this line passes { $cell } twice
free-layout-passes-twice-help = Name each cell once. To join a line's ends, add `, closed`.
free-layout-no-cell = there is no cell { $cell }
free-layout-no-cell-help = Add it, like `cell { $cell } at ({ $x }mm, 0mm)`.
