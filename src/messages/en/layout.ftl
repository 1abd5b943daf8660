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
regular-tiling-name = { $name } is not among the tilings, since it has a layout of its own
regular-tiling-help = Write it like this, with the size that you want: `{ $layout }`.
layout-size-short = a { $measure } of { $length } is too small
layout-size-short-help = Make it more than 0.01 mm.

## A layout's own picture. `$row` is the first entry.

layout-picture-row = row { $board_row } of the board (picture row { $picture_row } from the top)
layout-picture-shape-row = row { $row } of the shape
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
layout-picture-shape-symbol = { $symbol } means nothing in a shape
layout-picture-shape-symbol-help = Write the letter `o` for a marble, and `-` or `.` for a cell that does not matter.

## Rings.

bad-rings-few-spokes = a ring needs at least 3 cells
bad-rings-few-spokes-help = The first number counts the rings and the second the cells on each, as in `rings 4 x 12`.

## Floors.

bad-floors-not-square = only a square layout can have floors
bad-floors-not-square-help = Use `layout square`, or take `floors` away.
bad-floors-zero = a board needs at least one floor
bad-floors-zero-help = Use 1 or more.

## Curves.

bad-curve-too-many = this makes more than { $limit } curves
bad-curve-too-many-help = That is the limit; use fewer.
bad-curve-step = the step must be more than 0
bad-curve-step-help = Use a length like `20mm`.
bad-curve-no-petals = a rosette needs at least one circle
bad-curve-no-petals-help = Use 1 or more.
bad-curve-no-sweep = this arc ends where it begins
bad-curve-no-sweep-help = Make the angles differ, or leave them out for a full circle.
bad-curve-no-length = a straight curve cannot end where it begins
bad-curve-segment-help = Give two different points.
bad-curve-spoke-help = Give two different radii, as in `radius 0mm to 60mm`.
bad-curve-radius-help = Make the radius larger.
bad-curve-no-spokes = there must be at least one spoke
bad-curve-negative-radius = a radius cannot be less than 0
bad-curve-negative-radius-help = Use `0mm` for spokes that begin at the centre.
bad-curve-few-corners = a polygon or a star needs at least 3 corners
bad-curve-few-corners-help = Use 3 or more, or `segment` for a single straight curve.
bad-curve-skips-all = with { $corners } corners, `skip { $skip }` leads each one back to itself
bad-curve-skips-half = with { $corners } corners, `skip { $skip }` draws every curve twice, there and back
bad-curve-skip-help = { $most ->
        [1] Use `skip 1`; a star with crossings needs at least 5 corners.
       *[other] Use a number from 1 to { $most }.
    }
bad-curve-skips-half-help = Use another number. For curves straight through the centre, use { $corners } `spokes` from radius `0mm`.

## Curves that lie on each other.

curve-overlap-runs-along = this curve runs along another one
curve-overlap-help = Two curves that lie on each other have no single crossing. Move one, or change its radius.
curve-overlap-straight-help = Two curves that lie on each other have no single crossing. Move, turn or shorten one, or draw the two as one `segment`.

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

## A picture of points. `$end` is a compass direction.

bad-points-tab = a tab has no certain width in a picture of points
bad-points-tab-help = Use spaces instead: here the place of every character counts.
bad-points-symbol = { $symbol } means nothing in a picture of points
bad-points-symbol-help = Write `o` for a cell, join cells with `-`, `|`, `/` or `\`, and leave the rest blank. Joins cross at `+` and `X`.
bad-points-odd-column = this cell lies between two columns
bad-points-odd-column-help = Cells lie an even number of characters apart, as in `o-o---o`, and indentation counts. Move it by one character.
bad-points-odd-row = this cell lies an odd number of lines below the cells above it
bad-points-odd-row-help = Two lines make one row. Add a line above this one, for the joins or empty.
bad-points-loose-join = the join that this { $symbol } belongs to has no cell at its { $end ->
        [north] upper
        [northeast] upper right
        [east] right
        [southeast] lower right
        [south] lower
        [southwest] lower left
        [west] left
       *[northwest] upper left
    } end
bad-points-loose-join-help = Draw it on without a break as far as an `o`, or rub it out. Where `-` crosses `|`, write `+`.
bad-points-loose-slant-help = Draw it on as far as an `o`, one character aside on each line, or rub it out. Where `/` crosses `\`, write `X`.
bad-points-loose-crossing-help = Two joins cross at { $symbol }, so all four arms must lead to an `o`. Write an `o` for a corner or a fork, and a plain stroke where nothing crosses.

## Sides that cannot meet.

bad-wrap-not-square = only the sides of a square layout can meet
bad-wrap-not-square-help = Use `layout square`, or take `wrap` away.
bad-wrap-floors = the sides of a board with floors cannot meet
bad-wrap-floors-help = Take `wrap` or `floors` away.
bad-wrap-narrow = `wrap east-west` needs at least { $least } columns, and this board has { $columns }
bad-wrap-low = `wrap north-south` needs at least { $least } rows, and this board has { $rows }
bad-wrap-small-help = Make the board larger that way, or take this `wrap` away.

## Lines that are added to a layout.

bad-added-line-floors = a board with floors can have no added lines
bad-added-line-floors-help = Take `line` or `floors` away.
bad-added-line-too-many = this board adds more than { $limit } lines
bad-added-line-too-many-help = That is the limit; use fewer.

## Labels.

bad-label-long = this label has { $characters } characters, and the limit is { $limit }
bad-label-long-help = A label must fit in a cell. Shorten it, and say the rest with `about`.
bad-label-too-many = this board has more than { $limit } labels
bad-label-too-many-help = That is the limit. One `label` can name many cells, as in `label a1 + c3 "?"`.
