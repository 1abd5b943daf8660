### Why a move cannot be played.

refused-move = move { $number }, { $text }, is illegal: { $reason }

## Reading a move

misread-game-over = the game is already over
misread-no-form = that is not how a move is written; here one looks like { $examples }
misread-no-cell = there is no cell { $cell }
misread-no-direction = this board has no direction { $word }
misread-write = write { $moves }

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
illegal-no-such-kind = you have no such kind of move; you can { $kinds }, as in { $moves }
illegal-filled = { $cell } is already filled
illegal-no-marble = there is no marble on { $cell }
illegal-not-yours = the marble on { $cell } is { $colour }, not yours
illegal-unsupported = { $cell } needs all four cells under it filled
illegal-empty-hand = your hand is empty
illegal-outside-setup = { $cell } is outside the region where you set up
illegal-still-in-setup = the marbles are still being set up; name an empty cell, like { $moves }
illegal-verb = { $kind }
illegal-direction = { $name }

## Each movement's own

roll-refusal-outside = { $cell } is outside the region where you may set a marble
roll-refusal-ambiguous = a marble on { $cell } could roll to { $places }; name where it comes to rest
roll-refusal-no-rest = the marble cannot come to rest there

place-refusal-outside = { $cell } is outside the region where you may place

lift-refusal-not-higher = a lift must go to a higher floor
lift-refusal-covered = another marble rests on { $cell }
lift-refusal-rests-on-it = { $cell } would rest on the marble that you lift
lift-refusal-empty-hand = you may lift only while your hand is not empty

take-back-refusal-choose = this makes a square, and you take back your own free marbles, as in { $moves }
take-back-refusal-no-square = this makes no square that lets you take marbles back

step-refusal-not-next = { $to } is not next to { $from } on a line
step-refusal-direction = you may step only { $directions }
step-refusal-not-now = that step is not allowed now

jump-refusal-no-chains = a move is one jump; there are no chains here
jump-refusal-direction = you may jump only { $directions }
jump-refusal-not-two-away = { $to } is not two cells from { $from } on a line
jump-refusal-nothing-to-jump = there is no marble on { $cell } to jump over
jump-refusal-not-over = you may not jump over the { $colour } marble on { $cell }
jump-refusal-tired = the marble on { $cell } made your last jump; use another
jump-refusal-go-on = the marble must go on jumping from { $cell }
jump-refusal-longest = you must take as many as you can: { $moves }
jump-refusal-not-now = that jump is not allowed now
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
run-refusal-not-now = that move is not allowed now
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
sidestep-refusal-not-now = that sidestep is not allowed now

turn-refusal-no-ring = { $cell } has no full ring of neighbours
turn-refusal-filled = { $cell } is filled; a ring turns around an empty cell
turn-refusal-no-own-marble = the ring must hold a marble of yours
turn-refusal-majority = you have { $own ->
        [one] 1 marble
       *[other] { $own } marbles
    } in this ring against { $rival }; a turn needs the majority
turn-refusal-steps = this ring turns by 1 to { $most } steps
turn-refusal-not-now = that turn is not allowed now

fly-refusal-stays = the marble must fly to another cell
fly-refusal-no-walk = no walk in the directions of a flight leads from { $from } to { $to }
fly-refusal-distance = { $to } is { $found ->
        [one] 1 step
       *[other] { $found } steps
    } from { $from }; a flight goes exactly { $steps }
fly-refusal-needs-marble = { $cell } is empty; you must land on a marble
fly-refusal-not-onto = you may not land on the { $colour } marble on { $cell }
fly-refusal-not-now = that flight is not allowed now
