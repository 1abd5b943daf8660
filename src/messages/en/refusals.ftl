### Why a move cannot be played.

refused-move = move { $number }, { $text }, is illegal: { $reason }

## Reading a move

misread-game-over = the game is already over
misread-pass = nobody may pass; a player who has no move is skipped
misread-no-form = that is not how a move is written; here one looks like { $examples }
misread-no-cell = there is no cell { $cell }
misread-no-direction = this board has no direction { $word }
misread-write = write { $moves }
misread-in-part = after { $after }, { $reason }
misread-unfinished = the turn is not finished; write all its parts, as in { $turn }
misread-turn-over = the turn ends with { $turn }, and has no further part

## Digits for columns. The first three are the `$cause` of a longer sentence.

no-digits-nothing-rolls = no marble is rolled here
no-digits-too-wide = this one has { $columns } columns
no-digits-not-a-groove = here column { $column } is not
digit-refusal-unfit = digits stand for moves only on a board of up to 9 columns, each of them one groove, and { $cause }; name the move, like { $example }
digit-refusal-several = each digit is a move of its own
digit-refusal-range = the columns are numbered from 1 to { $columns }
digit-refusal-full = column { $number } is full
digit-refusal-closed = you cannot put a marble into column { $number } now
digit-refusal-ambiguous = column { $number } has several moves; name one of { $moves }

## Limits

move-limit-passed = this position has more than { $limit } ways to move
move-limit-cure = That is the limit. Use fewer marbles, or shorter chains and take-backs.
count-limit-depth = counting goes at most { $most } plies deep
count-limit-sequences = there are too many sequences to count
count-limit-cure = Ask for a smaller depth.

## Any movement

illegal-take-offer = you must take the marble offered on { $cell }: { $moves }
illegal-compulsory = you must jump when you can: { $moves }
illegal-compulsory-other = a compulsory move is possible, so you must make one: { $moves }
illegal-must-take = you must capture when you can: { $moves }
illegal-must-take-most = you must capture as many as you can, which is { $count }: { $moves }
illegal-no-such-kind = you have no such kind of move; you can { $kinds }, as in { $moves }
illegal-filled = { $cell } is already filled
illegal-no-marble = there is no marble on { $cell }
illegal-not-yours = the marble on { $cell } is { $colour }, not yours
illegal-not-that-way = the { $colour } marble on { $cell } does not move that way
illegal-not-with = this move is made with a { $marbles } marble, and the one on { $cell } is { $colour }
illegal-not-same = you must go on with the marble on { $cell }
illegal-needs-marble = { $cell } is empty; you must land on a marble
illegal-not-onto = you may not land on the { $colour } marble on { $cell }
illegal-unsupported = { $cell } needs all four cells under it filled
illegal-empty-hand = your hand is empty
illegal-outside-setup = { $cell } is outside the region where you set up
illegal-still-in-setup = the marbles are still being set up; name an empty cell, like { $moves }
illegal-takes-nothing = this move must capture something, and would not; you can play { $moves }
illegal-flips-nothing = this move must turn a marble over, and would not; you can play { $moves }
illegal-strikes-nothing = this move must turn over or capture something, and would not; you can play { $moves }
illegal-enclosed = the marble's group would have no empty cell beside it
illegal-dead-end = you could not finish your turn after that
illegal-no-swap = this game has no swap rule
illegal-no-swap-now = you may swap colours only in answer to the first move
illegal-not-now = that move is not allowed now
illegal-verb = { $kind }
illegal-direction = { $name }

## Requirements

required-from = this move may not begin on { $cell }, only on { $cells }
required-to = this move may not end on { $cell }
required-beside = this move needs a { $marbles } marble beside { $cell }
required-beside-along = this move needs a { $marbles } marble just { $directions } of { $cell }
required-when = you may { $verb } like that only when { $statement }
required-when-not = you may not { $verb } like that when { $statement }

## Conditions, as clauses. `$marbles` is "light", "king" or "dark king".

marble-of-kind = { $colour } { $kind }
holds-line = { $length } { $marbles } marbles stand in a row
holds-exact-line = exactly { $length } { $marbles } marbles stand in a row
holds-fill = { $marbles } marbles fill { $cells }
holds-reach = a { $marbles } marble stands in the region of { $cells }
holds-surround = { $marbles } marbles surround a { $prey } one
holds-taken = at least { $count } { $prey } { $count ->
        [one] marble has
       *[other] marbles have
    } been taken by { $player }
holds-fewer = { $count ->
        [one] no { $marbles } marble is left
       *[other] fewer than { $count } { $marbles } marbles are left
    }
holds-beyond = a { $marbles } marble has got past every { $others } one
holds-left = { $count ->
        [one] just one marble is left, where it should be
       *[other] just { $count } marbles are left, where they should be
    }
holds-stuck = there is no move for { $player }
holds-connect = one group of { $marbles } marbles joins { $count } of the marked regions
holds-one-group = the { $marbles } marbles are one group
holds-ring = { $marbles } marbles make a ring
holds-shape = { $marbles } marbles make the shape
holds-hand-empty = there is no { $player } marble left in hand
holds-first-move = it is the first move of the game

## Each movement's own

roll-refusal-outside = { $cell } is outside the region where you may set a marble
roll-refusal-ambiguous = a marble on { $cell } could roll to { $places }; name where it comes to rest

place-refusal-outside = { $cell } is outside the region where you may place

lift-refusal-not-higher = a lift must go to a higher floor
lift-refusal-covered = another marble rests on { $cell }
lift-refusal-rests-on-it = { $cell } would rest on the marble that you lift
lift-refusal-empty-hand = you may lift only while your hand is not empty

take-back-refusal-choose = this makes a square, and you take back your own free marbles, as in { $moves }
take-back-refusal-no-square = this makes no square that lets you take marbles back
take-back-refusal-choose-after-line = with this move you take back your own free marbles, as in { $moves }
take-back-refusal-no-line = this finishes nothing that lets you take marbles back
take-back-refusal-never = you take no marbles back in this game

take-refusal-choose = this makes a line, so name the marble that you take, as in { $moves }
take-refusal-no-line = this move gives you no marble to choose and take
take-refusal-spared = the marble on { $cell } stands in a line, and is safe while others do not; you can play { $moves }
take-refusal-not-that = you cannot take a marble on { $cell }; you can play { $moves }

step-refusal-not-next = { $to } is not next to { $from } on a line
step-refusal-direction = you may step only { $directions }
step-refusal-no-line = no line leads from { $from } to { $to }
step-refusal-blocked = the { $colour } marble on { $cell } is in the way
step-refusal-exactly = that is { $found ->
        [one] 1 cell
       *[other] { $found } cells
    }; the marble goes exactly { $steps }
step-refusal-too-short = that is { $found ->
        [one] 1 cell
       *[other] { $found } cells
    }; the marble goes at least { $least }
step-refusal-too-far = that is { $found } cells; the marble goes at most { $most }
step-refusal-goes-on = the marble goes as far as it can, to { $cell }
step-refusal-line-count = that is { $found ->
        [one] 1 cell
       *[other] { $found } cells
    }; the marble goes as many as its line has marbles, which is { $marbles }

spread-refusal-out-of-reach = no marble of yours can spread to { $cell }
spread-refusal-direction = the new marble must be { $directions } of { $from }
spread-refusal-not-from = the marble on { $from } cannot reach { $cell }

jump-refusal-no-chains = a move is one jump; there are no chains here
jump-refusal-direction = you may jump only { $directions }
jump-refusal-not-two-away = { $to } is not two cells from { $from } on a line
jump-refusal-nothing-to-jump = there is no marble on { $cell } to jump over
jump-refusal-not-over = you may not jump over the { $colour } marble on { $cell }
jump-refusal-no-line = no line leads from { $from } to { $to } with room for a jump
jump-refusal-nothing-between = there is no marble between { $from } and { $to } to jump over
jump-refusal-several = there are several marbles between { $from } and { $to }; a jump passes only one
jump-refusal-jumped = the marble on { $cell } has been jumped, and blocks the way until the move ends
jump-refusal-visited = the marble has already been on { $cell } in this move
jump-refusal-straight = the marble may only go straight on from { $cell }
jump-refusal-reverse = the marble may not jump straight back from { $cell }
jump-refusal-tired = the marble on { $cell } made your last jump; use another
jump-refusal-go-on = the marble must go on jumping from { $cell }
jump-refusal-longest = you must take as many as you can: { $moves }
jump-refusal-useless-offer = your opponent could not jump a marble on { $cell }
jump-refusal-no-offer-now = you may offer a marble only when your opponent has just had no move

run-refusal-direction = you may { $kind } only { $directions }
run-refusal-no-line = no line leaves { $cell } that way
run-refusal-which-way = say which way to go from { $cell }: { $moves }
run-refusal-no-entry = no marble can enter at { $cell } now
run-refusal-which-entry = say which way the marble goes in: { $moves }
run-refusal-marble-behind = there is a marble behind { $cell }; { $kind } begins at the back of its run
run-refusal-not-first-cell = { $cell } is not the first cell of its line in that direction
run-refusal-outside-entry = { $cell } is outside the region where you may insert
run-refusal-full-ring = this ring is full, so it cannot move
run-refusal-no-own-marble = the run must hold a marble of yours all the way
run-refusal-undo = you may not move back the marbles that your opponent has just moved
run-refusal-majority = you have { $own } of these { $all } marbles; { $kind } needs the majority
run-refusal-majority-of-several = you have { $own } of these { $all } marbles, against { $rival } of another player; { $kind } needs the majority
run-refusal-outnumber = you have { $own } of these { $all } marbles; yours must outnumber the ones they push
run-refusal-own-in-front = all your marbles in the run must stand behind the others
run-refusal-up-to = the run holds { $own } of your marbles; { $kind } moves at most { $most }
run-refusal-length = the run has { $all ->
        [one] 1 marble
       *[other] { $all } marbles
    }; { $kind } needs { $length }
run-refusal-length-between = the run has { $all ->
        [one] 1 marble
       *[other] { $all } marbles
    }; { $kind } needs { $least } to { $most }
run-refusal-edge-stops = the run would go past the end of its line
run-refusal-keep-own = you may not drop a marble of your own
run-refusal-keep = you may not drop the { $colour } marble
run-refusal-too-far = the run may not travel that far
run-refusal-touches = the run stops when it touches another marble
run-refusal-wrapped = the run stops once a marble has wrapped round
# The subject of the sentences above.
run-refusal-subject = { $kind ->
        [insert] an insert
       *[other] a { $kind }
    }

sidestep-refusal-no-row = { $first } and { $last } are not the ends of a row that may sidestep
sidestep-refusal-too-long = these are { $length } marbles; a sidestep moves at most { $most }
sidestep-refusal-direction = you may sidestep only { $directions }
sidestep-refusal-along-its-line = a sidestep must leave the line that the marbles stand on
sidestep-refusal-off-board = the marble on { $cell } would leave the board

turn-refusal-no-ring = { $cell } has no full ring of neighbours
turn-refusal-filled = { $cell } is filled; a ring turns around an empty cell
turn-refusal-no-own-marble = the ring must hold a marble of yours
turn-refusal-majority = you have { $own ->
        [one] 1 marble
       *[other] { $own } marbles
    } in this ring against { $rival }; a turn needs the majority
turn-refusal-steps = this ring turns by 1 to { $most } steps
turn-refusal-no-centre = nothing turns around { $cell }, only around { $centres }
turn-refusal-by = this ring may not turn by that many steps; you can play { $moves }

fly-refusal-stays = the marble must fly to another cell
fly-refusal-no-walk = no walk in the directions of a flight leads from { $from } to { $to }
fly-refusal-distance = { $to } is { $found ->
        [one] 1 step
       *[other] { $found } steps
    } from { $from }; a flight goes exactly { $steps }
