### Faults of a board, and of a board file.

## A move that contradicts itself or its board.

unfit-move-floors = `move { $kind }` does not work on a board with floors
unfit-move-floors-help = Use `move place` or `move lift`, or take the floors away.
unfit-move-tiling = `move { $kind }` works only on square and hex layouts
unfit-move-tiling-help = Choose another kind of move, or another layout.
unfit-move-offer-in-chain = `offer` cannot go with `chain`
unfit-move-offer-in-chain-help = Take one of the two away.
unfit-move-offer-players = `offer` needs exactly two players
unfit-move-offer-players-help = Take `offer` away, or make this a game for two.
unfit-move-insert-wraps = an insert cannot wrap, because it leaves no cell free
unfit-move-insert-wraps-help = Use `edge stops` or `edge drops`.
unfit-move-insert-travels = an insert always shoves just one cell
unfit-move-insert-travels-help = Take `distance` away.
unfit-move-gather-in-place = `gather` needs a run that travels more than one cell
unfit-move-gather-in-place-help = Add `distance any` or `distance own`, or take `gather` away.

## Something in a board file that contradicts something else.

contradiction-frame = `frame` must be given for points and for squares whose sides meet, and for no other layout, and must keep to the limits
contradiction-small-frame = sides that meet need at least { $least } cells between them
contradiction-outside-frame = cell { $cell } lies outside the `frame`
contradiction-cell-shape = cell { $cell } has a shape or corners that its layout does not allow
contradiction-cell-corners = the corners of cell { $cell } do not go anticlockwise round its centre
contradiction-cell-joins = cell { $cell } lies on two lines that run the same way
contradiction-lone-point = line { $line } joins no two points
contradiction-added-line = line { $line } is added, and so can have no compass heading, no bend and no floors
contradiction-label-text = label { $label } must have 1 to { $limit } characters
contradiction-empty-label = label { $label } has no cells
contradiction-label-overlap = label { $label } shares a cell with an earlier one
contradiction-first = { $name } is to begin, but is not a player
contradiction-translations = two translations have the same language
contradiction-sidestep-along = a sidestep cannot use added lines
contradiction-far-cell = cell { $cell } lies too far from the centre
contradiction-cell-rank = cell { $cell } has a rank out of range
contradiction-cell-support = cell { $cell } does not rest on the four cells under it
contradiction-cell-lines = cell { $cell } does not lie on exactly one line in each direction
contradiction-empty-line = line { $line } has no cells
contradiction-line-repeats = line { $line } holds a cell twice
contradiction-line-heading = line { $line } has a heading that its layout lacks
contradiction-line-strays = line { $line } does not run the way its heading says
contradiction-far-bend = line { $line } bends round a point too far away
contradiction-groove = groove { $groove } is not a path along the lines
contradiction-of-player = for { $player }, { $fault }
contradiction-empty-goal = a goal has no conditions
contradiction-zero-line = a line has length 0
contradiction-backwards = a least number is greater than its most
contradiction-take-back = taking back after a square needs a square layout
contradiction-unsupported = the start marble on { $cell } has nothing to rest on
contradiction-no-puzzle = only a puzzle can be claimed solvable or unsolvable
contradiction-length = `{ $field }` must be from { $least } to { $most }
contradiction-zero = `{ $field }` is 0

## Paper, or a transparent board, that will not do.

paper-fault-size = paper of { $width } x { $height } cannot be printed on
paper-fault-size-help = Make each side from { $least } to 10 m.
paper-fault-unknown = there is no paper called { $name }
paper-fault-unknown-help = Choose a5, a4, a3, letter, legal, or a size like 300mmx300mm.
paper-fault-off-holes = these cells miss the holes of the transparent board: { $cells }
paper-fault-off-holes-help = The holes stand in squares, 20 mm apart. Use a square layout with that pitch, or print on plain paper with `print a4`.
paper-fault-few-holes = this board needs { $wide } x { $high } holes, but the transparent board has 8 x 10
paper-fault-few-holes-help = Make the board smaller, or print on plain paper with `print a4`.

## Why a board file is refused.

board-file-fault-damaged = this board file cannot be used: { $cause }
board-file-fault-damaged-help = Make it again from its `.board` source with `totike build`.
board-file-fault-saved-game = this is a saved game, not a board
board-file-fault-saved-game-help = Go on with it by `totike play`.
board-file-fault-newer = this board file has version { $version }, and this totike reads up to { $newest }
board-file-fault-newer-help = Install a newer totike, or build the file again from its `.board` source.
board-file-fault-bytes = this board file has more than { $limit } bytes
board-file-fault-cells = this board file has more than { $limit } cells
board-file-fault-colours = this board file has more than { $limit } colours
board-file-fault-kinds = this board file has more than { $limit } kinds
board-file-fault-parts = this board file has a turn of more than { $limit } parts
board-file-fault-players = this board file has more than { $limit } players
board-file-fault-groove-steps = this board file has more than { $limit } groove steps
board-file-fault-line-steps = this board file has more than { $limit } cells on lines
board-file-fault-labels = this board file has labels for more than { $limit } cells
board-file-fault-unknown-help = If a newer totike wrote it, install that one. Otherwise make it again from its `.board` source with `totike build`.
board-file-fault-limit-help = That is the limit; make the board smaller.

## What is wrong in a damaged board file. `$detail` is the JSON reader's English.

damage-foreign = it is not a totike board file
damage-cut-short = { $detail }
damage-not-json = { $detail }
damage-wrong-data = { $detail }
damage-unknown-field = it has the field { $name }, which this totike does not know (line { $line })
damage-unknown-choice = it uses { $name }, which this totike does not know there (line { $line })
damage-missing-field = the field { $name } is missing (line { $line })
damage-repeated-field = the field { $name } is given twice (line { $line })
damage-too-new = it says that it has version 1, but `{ $name }` needs version 2
damage-bad-variant = { $name } is not a variant's name
damage-empty = it needs at least one cell and one player
damage-long-line = a line has more cells than the board
damage-two-marbles = the start has two marbles on { $cell }
damage-bad-colour = the name, symbol or paint of { $name } is not valid
damage-bad-cell-name = { $name } is not a cell's name
damage-cell-order = cell { $cell } is listed twice or out of order
damage-same-name = two colours have the same name
damage-colour-order = the players' colours must come first among the colours, in turn order
damage-unknown-cell = it names the cell { $name }, which it lacks
damage-unknown-colour = it names the colour { $name }, which it lacks
damage-direction = a rule has no direction, or one that its layout lacks
damage-stray-from = a { $kind } has `from`, which only an insert may have
damage-claim-on-neutral = a claim is about { $name }, who is not a player
damage-bad-kind = the name or symbol of the kind { $name } is not valid
damage-taken-name = the kind { $name } has the name of a colour, or of another kind
damage-unknown-kind = it names the kind { $name }, which it lacks
damage-neutral-kind = a marble of { $name } has a kind, but { $name } is not a player
damage-not-neutral = a move sets down { $name } as a neutral colour, but that is a player
damage-numbered-kind = the `kind` of a rule is a number, where a word belongs
damage-misplaced = `{ $field }` stands in a rule that cannot have it there
damage-two-movers = a move has more than one of `of_kind`, `with` and `same_marble`
damage-score-fields = the fields of a score do not fit its `kind`
damage-shape-size = a shape must have 1 to { $limit } cells
