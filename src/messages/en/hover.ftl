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
hover-own-region = For { $player }, a region of { $count } { $count ->
        [one] cell
       *[other] cells
    }: { $cells }.
hover-kind = A kind of marble, written { $symbol } after its colour in a picture. The start has { $marbles } of them.
hover-player = Player { $seat } of { $seats }, with { $marbles } { $marbles ->
        [one] marble
       *[other] marbles
    } on the board at the start.
hover-neutral = A neutral colour, with { $marbles } { $marbles ->
        [one] marble
       *[other] marbles
    } on the board at the start.
hover-own = The colour of the player who is moving, or being tested.
hover-enemy = The colours of all the other players, but no neutral one.
hover-any-colour = Every colour, neutral ones too.
hover-empty = A cell without a marble.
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
statement-purpose-region = Gives some cells a name, which other statements can use and the sheet shows. In a `player` block, the name has this meaning for that player only.
statement-purpose-arrows = Which way marbles roll, one arrow a cell. Later arrows paint over earlier ones.
statement-purpose-groove = One path for marbles to roll along, from its first cell to its last.
statement-purpose-grooves = A groove along every line in a direction; with `along`, down a slope.
statement-purpose-player = Rules for one player only.
statement-purpose-setup = Before play, the players take turns to set down so many marbles each.
statement-purpose-move = A kind of move that a player may make on their turn.
statement-purpose-facing = Which way is forward for this player. Of two, the first faces north and the second south unless told otherwise.
statement-purpose-kind = A kind of marble, such as a king, and the moves that it has in place of a plain marble's.
statement-purpose-promote = A plain marble that ends its own step, flight or jump in the region becomes this kind.
statement-purpose-flip = Once a marble has arrived, turns enemy marbles into plain ones of the mover's colour.
statement-purpose-swap = The second player may answer the first move by exchanging colours, which makes too good an opening a bad idea.
statement-purpose-take = Once a marble has arrived, captures other marbles, or returns some to the hand.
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
glossary-start = `start COLOUR in REGION`: Fills the region, replacing what was there; a kind may follow the colour, and `empty` clears it.
glossary-start-picture = `start { "{" } picture { "}" }`: Sets marbles by symbol. A puzzle may also write `o` for its player's; mixing the two gets the warning `picture-hole`.
glossary-mirror = `mirror LAYER left-right`, `top-bottom`: reflected through the centre
glossary-mirror-diagonal = `mirror LAYER diagonal`: reflected in the rising diagonal through `a1`; square layouts only
glossary-rotate = `rotate LAYER N ways`: N − 1 images, in equal steps clockwise about the centre
glossary-copy = `copy LAYER RANGE to RANGE`: moved, after an optional clockwise `, turn 90`, `180` or `270`; square layouts only. Grooves are cut off at the edge of the first range.
glossary-over = `over enemy`, `own`, `any`, a colour or a kind: What can be jumped; repeat it to add more. Without it: the other players' marbles, or in a puzzle all marbles.
glossary-chain = `chain`: The marble keeps jumping, in any of DIRS, for as long as it can, all as one move. Jumped marbles vanish at once, and the starting cell counts as empty.
glossary-compulsory = `compulsory`: Whenever such a move exists, only moves from `compulsory` statements are legal.
glossary-longest = `longest`: Of this statement's chains, only those that jump the most marbles are legal.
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
glossary-onto = `onto MARBLES`, `onto empty`: What the marble may land on, by default an empty cell; repeat it to add more. A marble there is taken.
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

## The terms of the rules that are known by their context.

term-forward = `forward`: straight ahead, the way that the player faces
term-backward = `backward`: straight back, toward the player's own side
term-forward-diagonal = `forward-diagonal`: the directions that gain ground, but not straight ahead
term-backward-diagonal = `backward-diagonal`: the directions that lose ground, but not straight back
term-sideways = `sideways`: to the player's left and right
term-home-row = `home row`: the cells that lie nearest to the player
term-far-row = `far row`: the cells that lie furthest from the player
term-cells = `distance N`, `distance N to M`, `distance any`: How far it goes along one line. Marbles block the way, unless `over` names them.
term-furthest = `distance furthest`: It slides until a marble or the end of the line stops it.
term-distance-line = `distance line`: It goes one cell for each marble on that line, its own and the enemy's alike.
term-passing = `over MARBLES`: These do not block the way, and are not taken. Repeat it to add more.
term-may-stop = `may stop`: A chain need not go on to its end.
term-straight = `straight`: A chain cannot turn.
term-no-reverse = `no reverse`: A chain may turn, but not straight back.
term-no-take = `no take`: A jump captures nothing. Its chain may stop anywhere, and never lands on one cell twice.
term-flying = `flying`: The marble may come from afar, and land on any empty cell behind the one that it jumps.
term-take-last = `take last`: What a chain jumps is removed only at its end. Until then it is in the way, and cannot be jumped again.
term-around = `around REGION`: The cells to turn round. They may be filled, and the mover needs no marble in the ring.
term-by = `by N`: The ring moves just N places, clockwise or anticlockwise.
term-with-moved = `with MARBLES`: The player moves one of these, and not one of their own plain marbles.
term-with-neutral = `with COLOUR`: What is set down is a marble of this neutral colour, of which there are always more.
term-with-tested = `with MARBLES`: The condition is about these marbles, and not the player's own.
term-from = `from REGION`: The move must begin there.
term-to = `to REGION`: The move must end there; a chain may land elsewhere on its way.
term-beside = `beside MARBLES`: One of these must be next to the cell where the move begins, or where a placed or rolled marble stops.
term-when = `when CONDITION`: The move is legal only if this holds before it. `and` joins conditions.
term-capturing = `capturing`: The move must take or flip at least one marble.
term-then = `, then`: Another part of the same turn, which has at most four. A turn that cannot be finished is not legal.
term-same-marble = `same marble`: This part begins where the one before ended.
term-must-take = `must take`, `must take most`: A player who can capture has to; with `most`, as many marbles as possible.
term-flanked = `take flanked`, `flip flanked`: Hits each row of enemy marbles that lies between the arrived marble and another of the mover's. A number says just how long the row must be.
term-against = `against REGION`: An empty cell there closes a row as the mover's marble does.
term-neighbours = `take neighbours`, `flip neighbours`: Hits the enemy marbles next to the arrived one.
term-enclosed = `take enclosed`: Captures each enemy group with no empty cell beside it, as in Go. A move may not leave its own group so.
term-take-one = `take 1 after line N`: Whoever makes N in a row chooses an enemy marble to capture.
term-spare-lines = `spare lines`: Marbles that stand in such a row themselves are safe, while there are others to take.
term-only = `only MARBLES`: Other enemy marbles are safe from this effect.
term-take-back = `take back N to M after square`, `after line N`: Whoever completes a 2 x 2 block, or N in a row, returns so many free marbles to the hand.
term-along = `along DIRS`: Only these directions count.
term-connect = `connect A, B`, `connect N of A, B, C`: one group of own marbles touches all of the regions, or N of them
term-one-group = `one group`: all own marbles hang together, and there is at least one
term-ring = `ring`: own marbles cut some cell off from the `edge`, whatever stands on it
term-shape = `shape { "{" } picture { "}" }`: own marbles make this figure of `o` cells somewhere, turned or mirrored as they like
term-hand-empty = `hand empty`: the player has used up their `supply`
term-first-move = `first move`: nobody has finished a move yet, setup apart
term-and = `and`: both conditions must hold
term-not = `not CONDITION`: the condition does not hold. It does not go with `stuck`.
term-score-taken = `score taken`: a point for each enemy marble captured
term-largest-group = `score largest group`: a point for each marble in the player's largest group
term-territory = `score territory`: a point for each own marble, and for each cell of an empty area that borders on no other player
term-wins-in = `claim NAME wins in N`: whatever the others do, that player wins by their Nth move
