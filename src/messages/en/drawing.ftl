### Mistakes in what a source draws: colours, regions, pictures, arrows, grooves and their images.

## Colours.

bad-member-reserved = a colour or a kind cannot be called { $name }
bad-member-reserved-help = The rules use `own`, `enemy`, `any` and `empty` themselves. Choose another name.
bad-member-many-players = a board has at most { $limit } players
bad-member-many-colours = a board has at most { $limit } colours
bad-member-many-help = Use fewer.
bad-member-symbol = { $symbol } cannot stand for a marble
bad-member-symbol-help = In a picture `.` leaves a cell as it is and `-` is a gap. Choose another symbol.
unknown-member-neutral = { $name } is neutral, not a player
unknown-member-colour = there is no colour called { $name }
unknown-member-colour-or-kind = there is no colour or kind called { $name }
unknown-member-player = there is no player called { $name }
unknown-member-help = Here you can write { $choices }. New names go after `players`, `neutral` or `kind`.
unknown-member-player-help = Here you can write { $choices }. The players are named after `players`.
bad-paint-unknown = { $word } is not a colour
bad-paint-unknown-help = Use a web colour's name, like "orangered", or its code, like "#ff4500".

## Cells that are not there. `$axis` is `column`, `row` or `floor`.

off-axis-missing = there is no { $axis } { $value }
off-axis-only-help = This board has only { $axis } { $only }.
off-axis-range-help = This board's { $axis ->
        [column] columns
        [row] rows
       *[floor] floors
    } go from { $first } to { $last }.
missing-cell-named = there is no cell { $cell }
missing-cell-gap-help = There is a gap in that place. Name another cell.
missing-cell-floors-help = This board has only { $floors } { $floors ->
        [one] floor
       *[other] floors
    }.
missing-cell-extent-help = This board's columns go from a to { $column }, and its rows from 1 to { $row }.
missing-cell-row-help = The cells with that number are { $cells }.
missing-cell-empty-row-help = No cell there has that number; the sheet shows their names.

## Regions.

bad-region-name-like-cell = { $name } would be taken for a cell
bad-region-name-like-keyword = { $name } would be taken for a word that regions are written with
bad-region-name-reserved-help = Choose another name, like `castle`.
bad-region-name-unknown = there is no region called { $name }
bad-region-name-unknown-help = Name a region first, like `region { $name } = { $cell }`.
bad-region-all-removed = no cell is left after this
bad-region-all-removed-help = Remove fewer cells.
bad-region-loop = the region { $name } is made from itself
bad-region-loop-help = Follow the names in it, and write out cells in place of one of them.
bad-region-empty = this region has no cells
bad-region-empty-help = `+` joins and `except` subtracts, from left to right. Check that something is left.
bad-region-symbol-help = Write `o` for a cell inside the region, and `.` for one outside.

## Directions.

bad-direction-unknown = { $word } is not a direction
bad-direction-not-on-layout = a layout of this kind ({ $layout }) has no direction { $word }
bad-direction-choices-help = Here you can write { $choices }.
bad-direction-conjunction-help = Only spaces stand between directions. Take it away.
bad-direction-tilt-help = To make marbles roll that way, tilt the board: `grooves { $tilt } along any`.

## Pictures. `$row` is a `layout-picture-row`.

bad-picture-no-rows = a layout of this kind ({ $layout }) has no rows, so it has no pictures
bad-picture-no-rows-help = Name the cells instead: `start` and `region` take a list like `a1 + b2`, and `groove` makes marbles roll from one cell to another.
bad-picture-height = this picture has { $rows } { $rows ->
        [one] row
       *[other] rows
    }, but the board has { $board_rows }
bad-picture-height-help = Write one row of symbols for each row of the board, top row first.
bad-picture-width = { $row } has { $symbols } { $symbols ->
        [one] symbol
       *[other] symbols
    }, but the board has { $cells } { $cells ->
        [one] cell
       *[other] cells
    } there
bad-picture-width-help = Write one symbol for each cell: `.` leaves a cell as it is, and `-` may mark a gap.
bad-picture-symbol = { $symbol } means nothing in this picture

## A picture's `o` that looks like a hole.

drawn-hole-as-marble = { $hole } is read as a marble of { $colour } here, just as { $peg } is
drawn-hole-as-region = { $hole } is read as inside the region here, just as { $peg } is
drawn-hole-help = If it stands for an empty cell, write `.` in its place. If not, write { $peg } throughout.

## A picture's `#` that looks like a gap. Each meaning is a `symbol-for` entry.

hash-gap-hides = `#` begins a comment, so it hides part of { $rows } { $rows ->
        [one] row
       *[other] rows
    } in this picture
hash-gap-spoils = this picture has the wrong shape: `#` begins a comment, so it hides part of { $rows } { $rows ->
        [one] row
       *[other] rows
    } in this picture
hash-gap-help = Write { $symbol } for { $meaning }, in place of each `#`.
hash-gap-either-help = In place of each `#`, write { $symbol } for { $meaning }, or else { $other } for { $other_meaning }.
hash-gap-note-help = If this is a note, put some words in it.
symbol-for-gap = a gap
symbol-for-nothing = a cell with nothing on it
symbol-for-inside = a cell inside the region
symbol-for-marble = a marble of { $colour }

## Start marbles. `$choices` lists the two entries after it.

start-marbles-symbol-help = Write { $choices }.
start-marbles-symbol-of-colour = { $symbol } for { $name }
start-marbles-symbol-of-none = `.` for no marble
start-marbles-same-symbol = { $first } and { $second } have the same symbol, { $symbol }
start-marbles-same-symbol-help = Give one its own where it is named, like `{ $name } as { $letter }`.
start-marbles-conflict = the image of { $from } puts a marble of { $image } on { $to }, which already has a marble of { $held }
start-marbles-unsupported = these start marbles have nothing to rest on: { $cells }
start-marbles-unsupported-help = A marble upstairs needs all four cells under it filled. Rows, columns and ranges span all floors; add `except floor 2` to stay below.

## Arrows.

bad-arrow-symbol-help = Write an arrow like `^`, `v`, `<`, `>` or `↗`, a short direction like `ne`, or `.` for none.
bad-arrow-symbol-help-without-north = Write an arrow like `<`, `>` or `↗`, a short direction like `ne`, or `.` for none.
bad-arrow-off-line = the image of the arrow on { $cell } points where no line runs
bad-arrow-off-line-help = Rotate in a number of ways that suits the layout.
bad-arrow-conflict = the image of { $from } puts an arrow pointing { $image } on { $to }, which already has an arrow pointing { $held }

## Grooves.

bad-leg-standstill = this leg ends where it begins, on { $cell }
bad-leg-standstill-help = Name another cell.
bad-leg-no-line = no line runs from { $from } to { $to }
bad-leg-no-line-help = Each leg of a groove follows one unbroken line. Add the cells where it turns.
bad-leg-no-line-help-like = Each leg of a groove follows one unbroken line. Add the cells where it turns, like `{ $from } to { $stop } to { $to }`.
bad-leg-two-lines = two equally short lines run from { $from } to { $to }
bad-leg-two-lines-help = Add a cell between them to choose one.
bad-leg-two-lines-help-like = Add a cell between them to choose one, like `{ $from } to { $stop } to { $to }`.
bad-tilt-unknown = { $word } is not a slope
bad-tilt-unknown-help = A board tilts `inward`, `outward`, or to a compass direction like `south`.
bad-slope-level = every step of these lines is level
bad-slope-level-help = Tilt the board another way, or along other lines.
bad-slope-no-curve = there is no curve called { $name }
bad-slope-no-curve-help = The curves are { $curves }; `any` names them all.
bad-grooves-too-long = the grooves have more than { $limit } steps in all
bad-grooves-too-long-help = That is the limit; draw fewer or shorter ones.
bad-grooves-image-off-line = the image of a groove would run from { $from } to { $to }, where there is no line
bad-grooves-image-off-line-help = Take this line away, and draw the other grooves one by one.

## Slopes on which a marble would never stop.

endless-roll-round = a marble would roll round { $cells } for ever
endless-roll-arrows-help = Turn or erase one of these arrows.
endless-roll-ring-help = Leave one of these cells out, as with `in all except { $cell }`, so that the groove has an end.
endless-roll-groove = this groove makes a loop through { $cells }
endless-roll-groove-help = This groove comes back to { $cell }. End it sooner, or draw two grooves.

## Mirrors, rotations and copies.

bad-isometry-not-square = this works only on squares and points
bad-isometry-not-square-help = On this layout use `mirror` with `left-right` or `top-bottom`, or `rotate`.
bad-isometry-many-ways = no layout looks the same in { $ways } ways
bad-isometry-many-ways-help = The limit is { $limit }.
bad-isometry-angle = a copy cannot turn by { $degrees } degrees
bad-isometry-angle-help = Use 90, 180 or 270.
bad-isometry-size = the copy is { $width } x { $height }, but this range is { $room_width } x { $room_height }
bad-isometry-size-help = Make the second range the size of the first, as it lies after any turn.
stray-image-arrow = the image of the arrow on { $cell } falls where there is no cell
stray-image-groove = the image of the groove on { $cell } falls where there is no cell
stray-image-marble = the image of the marble on { $cell } falls where there is no cell
stray-image-help = The board does not have that symmetry there. Draw that part after this line instead.
stray-image-conflict-help = Draw { $cell } after this line, or leave it out of what is drawn before.
idle-image-next-player = `next player` works only on `start`
idle-image-next-player-help = Arrows and grooves belong to nobody. Take `next player` away.
idle-image-arrows = there are no arrows here yet
idle-image-arrows-help = It works on the arrows that the lines above it have drawn, so move it below those. Grooves are kept apart: for them, write `grooves`.
idle-image-grooves = there are no grooves here yet
idle-image-grooves-help = It works on the grooves that the lines above it have drawn, so move it below those. Arrows are kept apart: for them, write `arrows`.
idle-image-marbles = there are no start marbles here yet
idle-image-marbles-help = It works on the start marbles that the lines above it have drawn, so move it below those.
