### What an editor says of the word under the pointer.

hover-example =
    { $purpose }

    For example: `{ $example }`
hover-direction = A direction. This layout has { $directions } and `any` for all.
hover-nameless-directions = A direction. This layout has `any` for all.
hover-region = A region of { $count } { $count ->
        [one] cell
       *[other] cells
    }: { $cells }.
hover-player = Player { $seat } of { $seats }, with { $marbles } { $marbles ->
        [one] marble
       *[other] marbles
    } on the board at the start.
hover-neutral = A neutral colour, with { $marbles } { $marbles ->
        [one] marble
       *[other] marbles
    } on the board at the start.
hover-variant = A variant of the board, which `--variant { $name }` chooses.
hover-flat-cell = A flat cell: a marble stays where it is set.
hover-rolling-cell = On an empty board, a marble set here rolls to { $ends }.

## What a statement is for.

statement-purpose-board = The title on the sheet.
statement-purpose-about = A paragraph on the sheet, under the board.
statement-purpose-by = Who invented the game.
statement-purpose-layout = The cells and their lines: `square`, `hex`, `triangles`, `rings`, `arcs`, `points`, `tiling` or `free`.
statement-purpose-floors = Stacks cells: one rests on each 2 x 2 block of the floor below.
statement-purpose-remove = Takes cells out. The others keep their names.
statement-purpose-region = Gives some cells a name, which other statements can use and the sheet shows.
statement-purpose-arrows = Which way marbles roll, one arrow a cell. Later arrows paint over earlier ones.
statement-purpose-groove = One path for marbles to roll along, from its first cell to its last.
statement-purpose-grooves = A groove along every line in a direction; with `along`, down a slope.
statement-purpose-player = Rules for one player only.
statement-purpose-setup = Before play, the players take turns to set down so many marbles each.
statement-purpose-move = A kind of move that a player may make on their turn.
statement-purpose-take = After making a 2 x 2 block, the mover returns so many free marbles to the hand.
statement-purpose-win = A way to win. `and` joins conditions.
statement-purpose-lose = A way to lose. `and` joins conditions.
statement-purpose-score = Decides the game when nobody can move, or a position comes a third time.
statement-purpose-draw = Ends the game as a draw after so many moves in all.
statement-purpose-claim = A fact about the game, which `totike check` tries to prove.
statement-purpose-print = The paper, and the sizes on it.
statement-purpose-wrap = Joins two opposite sides of a square layout, so that lines go on round the back.
statement-purpose-first = Who begins. The order of the turns stays the same.
statement-purpose-label = Prints a text in some cells.
statement-purpose-variant = The board with some statements changed. Each statement in here replaces those on the same topic.
statement-purpose-also = In a variant: adds a statement, and replaces none.
statement-purpose-without = In a variant: takes away the statements on a topic.
statement-purpose-cell = A cell of a free layout, and where it lies.
statement-purpose-line = One more line, through these cells in order.

## The terms of the language.

glossary-circle = `circle NAME at (X, Y) radius R`: one circle
glossary-circles = `circles NAME at (X, Y) radius R1 to R2 step S`: concentric circles, from the smaller radius up
glossary-rosette = `rosette NAME N at D radius R`: N circles, evenly spaced with their centres D from (0, 0), the first to the north
glossary-segment = `segment NAME from (X, Y) to (X, Y)`: a straight curve between two points, with a cell at each end
glossary-spokes = `spokes NAME N radius R1 to R2`: N straight curves that fan out from (0, 0), clockwise from the north
glossary-polygon = `polygon NAME N radius R`: the N sides of a regular polygon with a corner in the north
glossary-star = `star NAME N radius R skip K`: joins each of N corners to the Kth after it; 5 with `skip 2` is a pentagram
glossary-turned-curves = `, turn A`: turns the figure clockwise about (0, 0)
glossary-points = `layout points { "{" } picture { "}" }`: each `o` is a cell, and `-`, `|`, `/` and `\` join them into lines. `+` and `X` cross without a cell.
glossary-tiling = `layout tiling NAME W x H`, `layout tiling NAME R`: a pattern of polygons, W by H patches large or R steps round its middle
glossary-hungarian = `board hu "…"`, `about hu "…"`: the text that is shown in Hungarian
glossary-chequered = `chequered`: shades every other cell
glossary-print-points = `points`: draws the lines, with the cells where they cross
glossary-no-names = `no names`: leaves the cells' names off the sheet
glossary-sweep = a circle, then `, from A to B`: only the arc that runs anticlockwise from angle A to angle B
glossary-rows = `row 3`, `rows 1 to 4`: whole rows
glossary-columns = `column c`, `columns a to c`: whole columns
glossary-floor = `floor 2`: a whole floor
glossary-edge = `edge`: the ends of orthogonal lines, so also the cells beside a gap
glossary-all = `all`: every cell
glossary-players = `players A, B`: One to six players, in the order of their turns. With one, the board is a puzzle.
glossary-neutral = `neutral A, B`: Colours that belong to no player. May be repeated.
glossary-colour = `colour NAME "CSS"`: How it is drawn. Names that are CSS colours, `light`, `dark` and common Hungarian colour words need none; others get one from a palette. With a region's name it sets the tint, and `"none"` leaves the region unmarked.
glossary-supply = `supply N`: Each hand holds N marbles, in addition to the start and setup marbles.
glossary-start = `start COLOUR in REGION`: Fills the region, replacing what was there; `empty` clears it.
glossary-start-picture = `start { "{" } picture { "}" }`: Sets marbles by symbol. A puzzle may also write `o` for its player's; mixing the two gets the warning `picture-hole`.
glossary-mirror = `mirror LAYER left-right`, `top-bottom`: reflected through the centre
glossary-mirror-diagonal = `mirror LAYER diagonal`: reflected in the rising diagonal through `a1`; square layouts only
glossary-rotate = `rotate LAYER N ways`: N − 1 images, in equal steps clockwise about the centre
glossary-copy = `copy LAYER RANGE to RANGE`: moved, after an optional clockwise `, turn 90`, `180` or `270`; square layouts only. Grooves are cut off at the edge of the first range.
glossary-over = `over enemy`, `own`, `any` or a colour: What can be jumped; repeat it to add more. Without it: the other players' marbles, or in a puzzle all marbles.
glossary-chain = `chain`: The marble keeps jumping, in any of DIRS, for as long as it can, all as one move. Jumped marbles vanish at once, and the starting cell counts as empty.
glossary-compulsory = `compulsory`: Whenever such a jump exists, only moves from `compulsory` statements are legal.
glossary-longest = `longest`: Of this statement's chains, only those with the most captures are legal.
glossary-fresh = `fresh`: The marble that jumped on this player's previous move cannot start this jump.
glossary-offer = `offer`: If the opponent was just skipped and the player has this jump, they may pass it up and put an extra marble of their colour where the opponent can jump it. The opponent has to take it next. The hand is not used. Needs two players and no `chain`.
glossary-majority = `majority`: The mover must have more marbles in the run than each other player. Neutral marbles are ignored.
glossary-outnumber = `outnumber`: From the back, the run must be the mover's marbles and then a smaller number of others, possibly none.
glossary-up-to = `up to N`: The mover may have no more than N marbles in the run.
glossary-length = `length N`, `length N to M`: The size that the run must have.
glossary-free-behind = `free behind`: No marble may stand directly behind the run.
glossary-edge-stops = `edge stops`: A run that touches the end of its line cannot go that way. This is the default.
glossary-edge-drops = `edge drops`: The front marble falls off the end, and the mover has taken it.
glossary-edge-wraps = `edge wraps`: The front marble comes round into the cell vacated at the back of the run. Not for `insert`.
glossary-keep = `keep own`, `keep COLOUR`: Such marbles may not be dropped. Repeat it for more colours.
glossary-again = `again`: Dropping a marble that is not the mover's earns another turn.
glossary-no-undo = `no undo`: If an opponent's move just before was a push, shift or insert that dropped nothing, none of its marbles may be moved back along that line.
glossary-distance = `distance any`, `distance own`: The run may travel further: without limit, or as many cells as it had marbles of the mover at the outset. Not for `insert`.
glossary-steps = `distance N`: The marble must land just N steps away, by the shortest walk on an empty board.
glossary-onto = `onto COLOUR`, `onto empty`: What the marble may land on, by default an empty cell; repeat it to add more. A marble there is taken.
glossary-gather = `gather`: With `distance`: the run picks up the marbles that it meets, and can carry on.
glossary-line = `line N`: N or more own marbles are consecutive on a line. `exactly` rules out more; `along DIRS` narrows the lines from `any`.
glossary-fill = `fill REGION`: every cell of the region has an own marble
glossary-reach = `reach REGION`: at least one cell of the region has an own marble
glossary-surround = `surround COLOUR`: some marble of that colour is off the `edge`, and every orthogonal neighbour is an own marble
glossary-taken = `taken N`, `taken N COLOUR`: the player has captured N or more. The default is `enemy`, in a puzzle `any`.
glossary-fewer = `fewer than N`, `fewer than N COLOUR`: board and hand together hold less than N of the colour, by default `own`. An unlimited hand counts as endless if its player can roll, place or insert, and otherwise as empty.
glossary-beyond = `south of COLOUR`, likewise `north`, `east`, `west`: an own marble lies strictly beyond all marbles of that colour on paper. If that colour has none on the board, any own marble will do.
glossary-left = `left N`, `left N in REGION`: the board holds just N marbles in all, none outside the region
glossary-stuck = `stuck`: the player's turn has come and no move is legal
glossary-claim-wins = `claim NAME wins`: that player can force a win, even if all the others cooperate
glossary-claim-draw = `claim draw`: best play ends in a draw: each player can keep all the others from winning. Of a puzzle, the same as `unsolvable`.
glossary-claim-can-win = `claim NAME can win`: some sequence of legal moves, good or bad, lets that player win
glossary-claim-cannot-win = `claim NAME cannot win`: no sequence of legal moves lets that player win
glossary-claim-solvable = `claim solvable`, `claim unsolvable`: a puzzle has, or lacks, a solution
glossary-paper = `a5`, `a4`, `a3`, `letter`, `legal`, `W x H`: the paper
glossary-orientation = `portrait`, `landscape`: how it lies
glossary-pitch = `pitch LENGTH`: centre to centre between neighbouring cells; on rings, arcs and free layouts, between the closest two
glossary-marble = `marble LENGTH`: the diameter of the pieces
glossary-copies = `copies N`: how many times the board is printed
glossary-overlay = `overlay`: a sheet to lie under the transparent board of 8 x 10 holes
