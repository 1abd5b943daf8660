### Lines that cannot be read.

## What is wrong with a line.

syntax-fault-misfit = { $found } does not fit after { $previous }
syntax-fault-missing = something is missing after { $previous }
syntax-fault-no-unit = { $number } needs a unit
syntax-fault-last-comma = nothing follows this comma
syntax-fault-invisible = there is an invisible character here ({ $code })
syntax-fault-unclosed-brace = this `{ "{" }` is never closed
syntax-fault-stray-brace = this `{ "}" }` closes nothing
syntax-fault-unclosed-text = this text has no closing quote
syntax-fault-hash-as-symbol = `#` begins a comment, so it cannot be a symbol
syntax-fault-hash-in-colour = outside quotes, `#` begins a comment
syntax-fault-outside-layout = { $word } stands outside a layout
syntax-fault-outside-variant = { $word } stands outside a variant
syntax-fault-outside-player = { $word } stands outside a player's block
syntax-fault-nested-variant = a variant cannot stand inside another
syntax-fault-no-such-statement = no statement begins with { $word }
syntax-fault-inside-braces = { $word } cannot stand between these braces
syntax-fault-no-such-line = no line between these braces can begin with { $word }

## What to do about it.

syntax-cure-write = Here you can write { $choices }.
syntax-cure-end-or-write = Here you can end the line, or write { $choices }.
syntax-cure-end-before = The statement ends before it. Put `#` in front to make the rest a note.
syntax-cure-add = Add { $choices }.
syntax-cure-add-rest = Add the rest of the statement.
syntax-cure-inward = Here `in` begins a region, which this move does not take. Take it away; or, for the direction on rings, spell out `inward`.
syntax-cure-drop-comma = Take the comma away.
syntax-cure-drop-comma-or-go-on = Take the comma away, or go on with { $choices }.
syntax-cure-retype = Delete it, or type the line again.
syntax-cure-close-brace = Add a `{ "}" }` on a line of its own, after the last line that belongs inside.
syntax-cure-hidden-brace = `#` begins a comment, which hides the `{ "}" }` after it. In a picture, write `-` for a gap.
syntax-cure-drop-brace = Take it away, or add the `{ "{" }` that it belongs to.
syntax-cure-close-text = Add a `"` at its end, on the same line.
syntax-cure-escaped-quote = `\"` is a quote inside the text.
syntax-cure-other-symbol = Write another symbol, like `X` or `*`.
syntax-cure-quote-colour = A colour's code stands between double quotes.
syntax-cure-move-into-layout = Move it between the braces of `layout arcs { "{ }" }` or `layout free { "{ }" }`.
syntax-cure-move-into-variant = Move the line between the braces of a `variant`. The board's own statements never replace one another, so they need no such word.
syntax-cure-move-variant-out = Move it below the other's `{ "}" }`. To play both at once, choose them together, as in `--variant quick,long`.
syntax-cure-whole-block = A variant replaces a player's block as a whole. Write all the rules that the player should have, or put `also` before `player` to add some.
syntax-cure-whole-kind = A variant replaces a kind's block as a whole. Write all the moves that the kind should have, or put `also` before `kind` to add some.
syntax-cure-move-into-player = Say whose side it is, as in `player dark { "{" } facing east { "}" }`.
syntax-cure-whole-topic = End the line after { $topic }, which takes away every such statement, and then write again those that should stay.
syntax-cure-list-every-cell = A line has only the cells that you name, so list every one of them, with spaces between: `line a1 b2 c3`.
syntax-cure-image-goes-with-layer = An image goes with what it is an image of. Draw the `arrows`, the `grooves` or the `start` anew in the variant, which replaces their images too.
syntax-cure-variant-name = A variant has a name, which is one word and begins with a letter.
syntax-cure-move-below-brace = Move it below the `{ "}" }`.
syntax-cure-begin-statement = A line begins with a word like `layout`, `arrows`, `players`, `move` or `win`; a note to yourself begins with `#`.
syntax-cure-begin-line = A line in here begins with { $choices }.
syntax-cure-example = For example: `{ $example }`.
syntax-cure-rewrite = Write { $lines }.
syntax-cure-rewritten = That gives { $lines }.
syntax-cure-then-line = { $earlier } and then { $last }
taken-options-several = `move { $kind }` takes the options { $options }.

## What could stand at some place, as an item of a list.

expected-part-number = a whole number
expected-part-size = a size like `7 x 6`
expected-part-length = a number with its unit
expected-part-angle = an angle like `90deg`
expected-part-point = a point like `(0mm, 20mm)`
expected-part-text = some text in double quotes
expected-part-cell = a cell like `d4`
expected-part-range = a range like `a1:d4`
expected-part-column = a column letter
expected-part-region = a region like `d4`, `a1:d4` or `rows 1 to 4`
expected-part-name = a name
expected-part-direction = a direction like `north`
expected-part-symbol = a symbol like `B` or `*`
expected-part-tiling = the name of a tiling, like `cairo`
expected-part-comma = a comma

## Values that cannot be used.

value-fault-huge-number = the number { $number } is too large
value-fault-huge-number-help = The limit is 4,294,967,295.
value-fault-huge-length = the length { $length } is too large
value-fault-huge-length-help = The limit is 10 metres.
value-fault-huge-angle = the angle { $angle } is too large
value-fault-huge-angle-help = The limit is a hundred turns.
value-fault-no-such-cell = there is no cell { $cell }
value-fault-no-such-cell-help = A cell is a column letter and a row number, counted from 1, like `d4`.
value-fault-no-such-language = { $code } is not a language that boards are printed in
value-fault-no-such-language-help = Write `hu` for Hungarian. A text with no language before it is used for all the others.
value-fault-second-region = `in` is said twice
value-fault-second-region-help = Join the two regions with `+`, after one `in`.
value-fault-second-turn = `turn` is said twice
value-fault-second-turn-help = Add the two angles together, in one `turn`.
unreadable-part-cause = this cannot be read
unreadable-part-help = Try writing it another way.

## The file as a whole.

long-source-cause = this file is longer than 1 MiB, the limit for a board
long-source-help = Check that it is the right file; ranges, `mirror` and `rotate` can shorten a long one.
encoding-fault-damaged = part of this file is not valid { $encoding }, and was read as `�`
encoding-fault-damaged-help = Type the character that belongs there again in your editor, and save the file as UTF-8. Until then totike does not rewrite it.
encoding-fault-guessed = this file is not saved as UTF-8, so it was read as Windows-1250 (Central European)
encoding-fault-guessed-help = Check that the accents look right, then save it again and choose the encoding UTF-8.

## Why a usual slip is put right as it is.

slip-advice-comment = A note to yourself begins with `#`.
slip-advice-own-line = Each statement has a line of its own.
slip-advice-spaces-between-directions = Only spaces stand between directions.
slip-advice-one-direction = An arrow has one direction, written as one word.
slip-advice-own-move-line = Each kind of move has a `move` line of its own.
slip-advice-directions-first = Directions come straight after the kind of move, with no comma.
slip-advice-other-move-word = The language has another word for this move.
slip-advice-entry-cells = The cells where a marble may be put follow `in` for { $inside }, and `from` for { $from }.
slip-advice-other-option-words = The language has other words for this option.
slip-advice-repeat-option = `{ $option }` is repeated for each colour.
slip-advice-compass-side = A side is named by the compass.
slip-advice-steps-after-distance = How many cells a marble goes follows `distance`.
slip-advice-part-after-then = The next part of a turn is a comma, `then` and its movement.
slip-advice-other-effect-words = The language has other words for this way of capturing.
slip-advice-enemies-anyway = The victims are enemy marbles anyway.
slip-advice-side-rows = A player's nearest row is `home row`, and the furthest is `far row`.
slip-advice-commas-in-connect = Commas stand between the regions that `connect` joins.
slip-advice-kind-block = A marble with moves of its own is a `kind`.
slip-advice-swap-alone = The pie rule is the one word `swap`.
slip-advice-or-more-anyway = `line` and `taken` count that many or more anyway.
slip-advice-second-goal = For a choice, write a second `{ $head } when`: any one of them is enough.
slip-advice-along = The directions of a line follow `along`.
slip-advice-all-conditions = `and` joins conditions that must all hold. If one is enough, write a second `{ $head } when`.
slip-advice-in-a-row = So many marbles in a row are a `line`.
slip-advice-number-straight-after = The number comes straight after its word.
slip-advice-other-goal-words = The language has other words for this.
slip-advice-goal-start = A goal begins with `win when` or `lose when`, inside `player NAME { "{ }" }` if it is for one player.
slip-advice-moves-together = The number counts the moves of all players together, so { $each } for each player make { $total }.
slip-advice-counted-in-moves = The length of a game is counted in `moves`, everybody's together.
slip-advice-cannot = `cannot` is one word.
slip-advice-wrap-each-way = Each pair of sides has a `wrap` line of its own.
slip-advice-wrap-sides = The sides that meet are `east-west` or `north-south`.
slip-advice-who-begins = `first` and a name say who begins.
slip-advice-one-word-name = A name is one word, which may have hyphens.
slip-advice-topic-in-full = After `without` comes the first word of the statement.
slip-advice-also-or-without = In a variant, `also` adds a statement and `without` takes some away.
slip-advice-spaces-between-cells = A line lists each of its cells, with only spaces between them.
slip-advice-segment = A straight curve is a `segment`, `from` one point `to` another.
slip-advice-layout-tiling = A tiling is `layout tiling`, its name, and then a size or a radius.
slip-advice-language-first = `hu` stands before a Hungarian text.
slip-advice-label-order = `label` is followed by the cells, and then by the text.
slip-advice-column-letters = Columns have letters, and rows have numbers.
slip-advice-first-to-last = Write `to` between the first and the last.
slip-advice-name-in-full = Name each of them in full. { $joint }
slip-advice-one-to-next = Write `to` between one and the next.
slip-advice-to-between-cells = Write `to` between its cells.
slip-advice-except = `except` leaves cells out.
slip-advice-range-colon = A range has a colon between its corners.
slip-advice-cell-name = A cell is its column letter and then its row number, with no space.
slip-advice-region-after-in = A region follows `in`.
slip-advice-equals-after-name = `=` follows the name.
slip-advice-size-times = A size has `x` between its two numbers.
slip-advice-width-and-height = A square layout has a width and a height.
slip-advice-layout-square = A board of squares is `layout square`, and then its size.
slip-advice-layout-hex = Hexagons are `hex`, with one size for a hexagon and `rhombus` for two.
slip-advice-hyphen-between-sides = The two sides are joined by a hyphen.
slip-advice-ways = `rotate` counts the `ways` in which the result looks the same, not degrees.
slip-advice-commas-between-names = Commas stand between the names.
slip-advice-symbol-after-as = A symbol follows `as`.
slip-advice-unquoted-name = A name has no quotes.
slip-advice-other-statement-word = The language has another word for this statement.
slip-advice-move-first = Each kind of move follows the word `move`.
slip-advice-number-after = The number comes after its word.
slip-advice-units = The units are `mm`, `cm` and `in`.
slip-advice-digits = Numbers are written in digits.
slip-advice-each-anyway = The number is for each player anyway.
slip-advice-take-away = Take `{ $word }` away.
slip-advice-comma-before = Put a comma before `{ $word }`.
slip-advice-no-comma = No comma belongs there.
slip-advice-union = `+` joins two regions.
slip-advice-repeat-except = Repeat `except` for each thing that is left out.
slip-advice-reach-all = Repeat `reach` for each place that must be reached.
slip-advice-reach-any = `+` joins places of which any one is enough. If all are needed, repeat `and reach`.
slip-advice-add-word = Add { $word }.
slip-advice-add-unit = Write { $units } after it.
slip-advice-inner-quote = A quote inside a text is `\"`.
slip-advice-quote-text = A text stands between double quotes.

## Options that stand where they mean nothing.

second-with-cause = `with` is said twice
second-with-help = Keep one. To test two sorts of marble, write the condition twice.
stray-along-cause = in a move, `along` only goes on from `beside`
stray-along-help = The directions of the move itself come straight after its movement, as in `move step diagonal`.
