### The designer's forms.

form-common-where = Where
form-common-anywhere = anywhere
form-common-no-limit = any
form-common-along = Along which lines
form-common-ways = Which ways
form-common-up-to = …or up to
form-common-no-more = no more

form-choice-own = your own
form-choice-enemy = the opponent's
form-choice-any = anyone's
form-choice-empty = empty cell
form-choice-all = the whole board
form-choice-edge = the edge
form-choice-own-kind = your own { $kind }
form-choice-enemy-kind = the opponent's { $kind }
form-choice-any-kind = anyone's { $kind }
form-choice-colour-kind = { $colour } { $kind }
form-choice-home-row = your nearest row
form-choice-far-row = your furthest row
form-choice-relative = { $direction ->
   *[forward] forward
    [forward-diagonal] forward, slanting
    [sideways] sideways
    [backward-diagonal] back, slanting
    [backward] back
}

new-region-home = home
new-region-castle = castle
new-region-camp = camp
new-region-hill = hill

new-kind-king = king
new-kind-tower = tower
new-kind-runner = runner
new-kind-horse = horse
new-kind-guard = guard
new-kind-scout = scout
new-kind-fox = fox
new-kind-wizard = wizard

swatch-red = red
swatch-blue = blue
swatch-green = green
swatch-yellow = yellow
swatch-purple = purple
swatch-orange = orange
swatch-white = white
swatch-black = black

layout-form-square = Squares
layout-form-hex = Hexagon
layout-form-hex-triangle = Triangle
layout-form-hex-rhombus = Rhombus
layout-form-triangles = Triangle of triangles
layout-form-triangles-hexagon = Hexagon of triangles
layout-form-rings = Rings
layout-form-rosette = Rosette
layout-form-cylinder = Cylinder
layout-form-cylinder-hint = Two sides meet: what goes off at one comes back at the other.
layout-form-torus = Torus
layout-form-torus-hint = Left meets right, and top meets bottom.
layout-form-star = Star
layout-form-web = Web
layout-form-wheel = Wheel
layout-form-points = Points and lines
layout-form-points-hint = Draw your own points and joins on the board.
layout-form-morris = Morris
layout-form-hand-made = A shape of its own
layout-form-hand-made-hint = It is drawn in the text. Choosing another shape replaces it.
layout-form-width = Width
layout-form-height = Height
layout-form-side = Length of a side
layout-form-ring-count = Rings
layout-form-spokes = Spokes
layout-form-petals = Petals
layout-form-tips = Tips
layout-form-skip = Join tips that are this many apart

tiling-form-name = { $pattern ->
    [octagons] Octagons
    [kagome] Kagome
    [dodecagons] Dodecagons
    [wheels] Wheels
    [medallions] Medallions
    [snub-hexagons] Snub hexagons
    [snub-squares] Snub squares
    [stripes] Stripes
    [tetrakis] Tetrakis
    [rhombille] Rhombille
    [triakis] Triakis
    [kites] Kites
    [kisrhombille] Kisrhombille
    [florets] Florets
    [cairo] Cairo
    [houses] Houses
   *[other] { $pattern }
}
tiling-form-outline = Outline
tiling-form-round = round
tiling-form-patches = in rows
tiling-form-radius = Steps from the middle

move-form-directions = Which ways
move-form-from = From where
move-form-over = Over whose marbles
move-form-chain = Keep jumping while you can
move-form-compulsory = You must do this if you can
move-form-longest = Only the longest chain is allowed
move-form-fresh = Not twice running with the same marble
move-form-offer = You may offer a marble to a stuck opponent
move-form-majority = Only if you have the most marbles there
move-form-outnumber = Your marbles push only fewer others
move-form-up-to = Most of your marbles at once
move-form-length = Marbles in the row
move-form-any-length = any
move-form-free-behind = The cell behind must be empty
move-form-edge = At the edge
move-form-edge-stops = the row stops
move-form-edge-drops = a marble falls off
move-form-edge-wraps = a marble comes round
move-form-keep = Whose marbles may not fall
move-form-no-undo = No pushing straight back
move-form-distance = How far
move-form-distance-one = one cell
move-form-distance-own = a cell for each of yours
move-form-distance-any = any distance
move-form-steps = Cells away
move-form-onto = What you may land on
move-form-gather = Pick up the marbles on the way
move-form-again = Go again after pushing another's off
move-form-to = To where
move-form-past = Whose marbles you may pass
move-form-capturing = Only if it takes or flips something
move-form-may-stop = You may stop after any jump
move-form-straight = Keep going the same way
move-form-no-reverse = No jumping straight back
move-form-no-take = Jumped marbles stay on the board
move-form-flying = Jump from afar, and land far behind
move-form-take-last = Jumped marbles go only at the end
move-form-distance-counted = a number of cells
move-form-distance-furthest = until it is stopped
move-form-distance-line = a cell for each marble on the line
move-form-around = Round which cells
move-form-any-empty-cell = any empty one
move-form-by = By how many cells
move-form-with = Which marbles it moves
move-form-with-plain = your plain ones
move-form-sets-down = What you put down
move-form-sets-own = your own marble
move-form-same-marble = With the marble that has just arrived
move-form-beside = Beside a marble
move-form-beside-hint = The marble that you move or put down has such a neighbour.
move-form-neighbour = Whose marble

effect-form-flanked = Trap between two
effect-form-flanked-hint = Take or flip the marbles that your move traps between two of yours.
effect-form-neighbours = Touch
effect-form-neighbours-hint = Take or flip the opponent's marbles beside the one that you have moved.
effect-form-enclosed = Enclose
effect-form-enclosed-hint = Take a group that has no empty cell left beside it.
effect-form-take-one = Mill
effect-form-take-one-hint = Make a line, and take one of the opponent's marbles.
effect-form-must-take = You must take
effect-form-must-take-hint = If you can take a marble, no other move is allowed.
effect-form-promote = Promotion
effect-form-promote-hint = A marble that gets there becomes a king, or another kind.
effect-form-take-back = Take back
effect-form-take-back-hint = Make a square of four, and take marbles back into your hand.
effect-form-take-back-line = Take back after a line
effect-form-take-back-line-hint = Make a line, and take marbles back into your hand.
effect-form-take-back-count = Marbles to take back
effect-form-fate = What happens to them
effect-form-take = you take them
effect-form-flip = they become yours
effect-form-row = Just so many at once
effect-form-any-row = any
effect-form-against = Empty cells that trap too
effect-form-nowhere = none
effect-form-only = Which marbles
effect-form-all-enemies = all the opponent's
effect-form-line = Marbles in the line
effect-form-spare-lines = Not from a line, unless there is no other
effect-form-most = As many as you can
effect-form-kind = What it becomes

goal-form-line = Make a line
goal-form-line-hint = Get your marbles side by side on a line.
goal-form-reach = Reach a place
goal-form-reach-hint = Get one of your marbles there.
goal-form-fill = Fill a place
goal-form-fill-hint = Have a marble on each of its cells.
goal-form-taken = Take marbles
goal-form-taken-hint = Take enough marbles off the board.
goal-form-fewer = Few marbles left
goal-form-fewer-hint = A colour runs low, on the board and in the hand together.
goal-form-surround = Surround
goal-form-surround-hint = Close a marble in on every side.
goal-form-beyond = Get past
goal-form-beyond-hint = Get one marble past all those of a colour.
goal-form-left = Clear the board
goal-form-left-hint = Leave just so many marbles on the board.
goal-form-stuck = No move left
goal-form-stuck-hint = It is your turn, and you cannot move.
goal-form-most = Most marbles
goal-form-most-hint = When play comes to a stop, the most marbles win.
goal-form-furthest = Furthest ahead
goal-form-furthest-hint = When play comes to a stop, the leading marble wins.
goal-form-count = How many
goal-form-below = Fewer than
goal-form-exactly = A longer line does not count
goal-form-cells = Where
goal-form-whose = Whose marbles
goal-form-usual-prey = those you can take
goal-form-usual-own = yours
goal-form-side = Which way
goal-form-north = up
goal-form-east = to the right
goal-form-south = down
goal-form-west = to the left
goal-form-connect = Connect
goal-form-connect-hint = Join these places with a chain of your marbles.
goal-form-one-group = One group
goal-form-one-group-hint = All your marbles hang together.
goal-form-ring = Ring
goal-form-ring-hint = Your marbles make a loop round a cell or more.
goal-form-shape = Make a shape
goal-form-shape-hint = Make this shape anywhere, turned or mirrored as you like.
goal-form-hand-empty = Empty hand
goal-form-hand-empty-hint = You have no marbles left to put down.
goal-form-first-move = First move
goal-form-first-move-hint = Nobody has moved yet.
goal-form-most-taken = Most taken
goal-form-most-taken-hint = When play comes to a stop, whoever has taken the most wins.
goal-form-largest-group = Largest group
goal-form-largest-group-hint = When play comes to a stop, the largest group wins.
goal-form-territory = Most ground
goal-form-territory-hint = When play comes to a stop, count your marbles and the empty cells that only they fence in.
goal-form-not = The opposite: this is not so
goal-form-with = Which marbles count
goal-form-place = Place { $number }
goal-form-no-place = no more
goal-form-places = Places that are enough
goal-form-all-places = all
goal-form-picture = Click the cells of the shape

setting-form-floors = Floors
setting-form-floors-hint = A pyramid works only with the moves Place and Lift.
setting-form-one-floor = 1
setting-form-player = Player
setting-form-player-hint = Up to six can play. With only one, it is a puzzle.
setting-form-neutral = Nobody's marbles
setting-form-neutral-hint = A colour for obstacles or prizes.
setting-form-name = Name
setting-form-paint = Colour
setting-form-supply = Marbles in hand
setting-form-supply-hint = Without this, a hand never runs out.
setting-form-setup = Set up first
setting-form-setup-hint = Before play, take turns to put marbles down.
setting-form-marbles = How many
setting-form-last-starts = Whoever puts down the last one starts
setting-form-draw-after = Moves until it is a draw
setting-form-never = no limit
setting-form-region = Region
setting-form-region-hint = Give some cells a name. The sheet marks them, and moves and goals can use them.
setting-form-cells = Cells
setting-form-title = Title
setting-form-about = About the game
setting-form-author = Invented by
setting-form-hungarian-title = Title in Hungarian
setting-form-hungarian-about = About the game, in Hungarian
setting-form-east-west = The left and right sides meet
setting-form-north-south = The top and the bottom meet
setting-form-line = Extra line
setting-form-line-hint = Its cells are neighbours, in this order.
setting-form-closed = The last cell leads back to the first
setting-form-first = Who begins
setting-form-first-listed = the first in the list
setting-form-tint = Colour on the sheet
setting-form-any-tint = Let the sheet choose
setting-form-label = Label
setting-form-label-hint = Print a word, a number or a sign in some cells.
setting-form-label-text = What it says
setting-form-variant = Variant
setting-form-variant-hint = The same game with something changed, to choose before you play.
setting-form-variant-about = What is different in it
setting-form-hungarian-variant-about = The same in Hungarian
setting-form-kind = Kind of marble
setting-form-kind-hint = A king, or any marble that moves in a way of its own.
setting-form-symbol = Its letter, if not its first
setting-form-facing = Forward is
setting-form-usual-facing = as usual
setting-form-swap = The second player may swap colours
setting-form-swap-hint = After the first move only. Then a first move that is too good does not pay.

new-variant-name = new_idea

print-form-name = Printing
print-form-paper = Paper
print-form-orientation = Which way up
print-form-best = fewest pages
print-form-portrait = upright
print-form-landscape = sideways
print-form-pitch = From cell to cell, in mm
print-form-marble = Size of a marble, in mm
print-form-usual = usual
print-form-copies = Copies
print-form-one = 1
print-form-overlay = Fit under the transparent board of 8 × 10 holes
print-form-chequered = Shade the cells like a chessboard
print-form-points = Draw cells as the crossings of lines
print-form-no-names = Leave out the cells' names
