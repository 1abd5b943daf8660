### The studio's Design tab. The forms' own words are in forms.ftl.

page-design-sections = Parts of the game
page-design-board = Board
page-design-grooves = Grooves
page-design-players = Players
page-design-regions = Regions
page-design-moves = Moves
page-design-goals = Goals
page-design-start = Start
page-design-sheet = Title, print
page-design-shape = Shape
page-design-add = Add
page-design-add-move = Add a move
page-design-add-goal = Add a goal
page-design-no-board = Choose a shape for the board, or mend its `layout` in the text.
page-design-no-roll = Marbles roll only in a game with the move Roll. Add it under Moves.
page-design-look-at = Mend it under:
page-design-rules = The rules in words
page-design-no-rules = The rules will appear here once the game can be played.

page-design-default = This holds until you add one of your own.
page-design-neutral = nobody's
page-design-remove = Remove: { $name }
page-design-earlier = Take turns earlier
page-design-rare = More options
page-design-and = and
page-design-join = Add a condition that must hold too
page-design-wins = Win
page-design-loses = Lose
page-design-owner = Whom it is for
page-design-everyone = for everyone
page-design-only = only for { $player }
page-design-less = { $label }: less
page-design-more = { $label }: more
page-design-every-way = Every way, or only the straight ones
page-design-other-paint = Another colour
page-design-pick = Pick
page-design-cells = { $count ->
    [one] 1 cell
   *[other] { $count } cells
}
page-design-direction = { $name ->
   *[north] up
    [northeast] up and right
    [east] right
    [southeast] down and right
    [south] down
    [southwest] down and left
    [west] left
    [northwest] up and left
    [outward] outward
    [inward] inward
    [clockwise] clockwise
    [anticlockwise] anticlockwise
}

page-design-rolling = Which way marbles roll
page-design-groove = Drag a groove
page-design-erase = Erase
page-design-erase-all = Erase all grooves
page-design-arrows = Or paint arrows
page-design-start-marbles = Marbles on the board at the start
page-design-gap-help = Click a cell to cut it out, or a dotted ring to put one back.
page-design-groove-help = Drag across the board the way that marbles should roll.
page-design-flatten-help = Click or drag over cells to make them flat again.
page-design-arrow-help = Click or drag over cells to give them this arrow.
page-design-marble-help = Click or drag over cells to put marbles there.
page-design-clear-help = Click or drag over marbles to take them away.
page-design-pick-afresh-help = Click or drag over the cells that you want instead of these.
page-design-pick-help = Click or drag over cells to add them, or over marked ones to take them out.

page-design-symmetry = Symmetry
page-design-left-right = Mirror left and right
page-design-top-bottom = Mirror top and bottom
page-design-rotation = Rotate what you paint
page-design-no-rotation = No rotation
page-design-ways = Rotate { $ways } ways

page-design-shelf = { $shelf ->
    [tilings] Tilings
   *[shapes] Shapes
}
page-design-on-board = Draw on the board
page-design-gaps = Cut holes
page-design-points = Points and joins
page-design-points-help = Click to add a point or take it away. Drag to join points, or along a join to take it out.
page-design-line = Extra line
page-design-line-help = Click the cells of the new line, one after another.
page-design-line-end-help = Click more cells. Click the last again to finish, or the first to close a ring.
page-design-finish-line = Finish the line
page-design-no-tint = Leave it unmarked

page-design-target-board = You are changing the board itself. Its variants follow, except where they differ from it.
page-design-target-variant = You are changing only the variant { $name }.
page-design-to-board = Change the board itself instead
page-design-no-changes = It changes nothing yet. While it is chosen, whatever you change goes into it.
page-design-change-variant = Change its rules

page-design-more-offers = { $section ->
    [moves] Capturing, flipping, promotion and more
   *[other] More goals and scores
}
page-design-if = if
page-design-only-if = only if
page-design-if-title = Allow this only when something holds
page-design-then = then
page-design-then-title = Add another part to the same turn
page-design-sooner = Make this happen sooner
page-design-plain = for plain marbles
page-design-of-kind = for each { $kind }
page-design-kind-rule = Give it a move, or a promotion
page-design-kind-rule-title = A marble of this kind has only the moves that you give it
page-design-copy-title = Let this name mean other cells for { $player }
page-design-other-marbles = others…
page-design-relative = Seen from the player's side
page-design-spot = row { $row }, place { $column }
