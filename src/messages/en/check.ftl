### Mistakes that only show on the compiled board.

## Cells that take no part in the game.

idle-cells-apart = the board is in { $pieces } separate pieces; no line joins the rest to { $cells }
idle-cells-apart-help = Join the pieces with a cell or a line, or remove the stray cells.
idle-cells-unreachable = no marble can ever rest on { $cells }
idle-cells-unreachable-help = Let marbles be set there or roll there, or take those cells out with `remove`.
idle-cells-on-no-line = no winning line passes through { $cells }
idle-cells-on-no-line-help = A marble there is never part of a win. Add cells beside them, shorten the line, or `remove` them.

## A first round with more moves than can be listed.

too-many-choices-first-move = { $player } has more than { $limit } ways to make the first move
too-many-choices-first-round = { $player } can have more than { $limit } ways to move in the first round
too-many-choices-help = That is the limit, so no command can play on from there. Use fewer marbles, or shorter chains and take-backs.
too-many-choices-parts-help = That is the limit, so no command can play on from there. The choices of a turn's parts multiply: use fewer parts, or a smaller board.

## What became of a claim.

claim-verdict-proven = proven
claim-verdict-refuted = refuted
claim-verdict-conjecture = conjecture

## A claim that is false, or still open.

unproven-claim-false = the claim { $claim } is false: { $truth }
unproven-claim-false-help = Change the claim, or the board.
unproven-claim-open = the claim { $claim } is only a conjecture: { $shown }
unproven-claim-debatable-help = Some games are drawn and some are won, so it may depend on who helps whom, and a larger budget will not settle it. Take the claim away, or claim only who `can win`.
unproven-claim-budget-help = Allow more than { $nodes } positions with `--budget`, or try `totike solve`.

## A game that is over too soon.

forced-win-found = { $player } has a forced win within { $moves } { $moves ->
        [one] move
       *[other] moves
    }
forced-win-help = Anybody who finds that win will always win; a harder goal may make a better game.

## Upper floors that cannot be built.

too-high-marbles = building up to this takes { $needed } { $needed ->
        [one] marble
       *[other] marbles
    }, but only { $there } can be used
too-high-marbles-help = Give the hands at least { $lacking } { $lacking ->
        [one] marble
       *[other] marbles
    } more in all, with `supply`.
too-high-support = this must rest on { $cell }, where no marble can ever be
too-high-support-help = Let a marble be placed on { $cell }.
too-high-cells = no marble can ever be raised to { $cells }
too-high-cells-help = Or take those cells out with `remove`.

## Players who cannot win. `$cause` is a clause.

no-way-to-win-nobody = nobody can win: { $cause }
no-way-to-win-player = { $player } can never win: { $cause }
no-way-to-win-no-goal = no rule gives { $player } a way to win
no-way-to-win-no-goal-help = Add a goal, like `win when line 4`.

## A goal for which `draw after` leaves no time.

drawn-too-soon-goal = this goal takes { $needed } { $needed ->
        [one] marble
       *[other] marbles
    }, but { $player } has at most { $most } on the board before the game is drawn
drawn-too-soon-help = `draw after` counts the moves of all the players together. Allow more, or ask for less.

## Why a condition can never hold. `$sort` is `colour` or `kind`, or `none` for a puzzle's rivals.

goal-obstacle-long-line = a line of { $length } does not fit; the longest has { $longest } { $longest ->
        [one] cell
       *[other] cells
    }
goal-obstacle-long-line-help = Make the board bigger, or ask for a shorter line, like `win when line { $length }`.
goal-obstacle-short-lines-help = This tiling's lines never have more than { $limit } cells, at any size. Write `win when line { $length }`, or choose another goal, or a tiling with long lines, like `octagons`.
goal-obstacle-no-lines = the board has no line for this goal to lie along
goal-obstacle-no-lines-help = Join some cells by lines, in directions that the goal allows, or choose another goal.
goal-obstacle-few-for-line = the line takes { $needed } { $needed ->
        [one] marble
       *[other] marbles
    }, but { $player } has only { $has }
goal-obstacle-few-to-fill = filling this region takes { $needed } { $needed ->
        [one] marble
       *[other] marbles
    }, but { $player } has only { $has }
goal-obstacle-few-to-surround = surrounding takes { $needed } { $needed ->
        [one] marble
       *[other] marbles
    }, but { $player } has only { $has }
goal-obstacle-few-for-shape = the shape takes { $needed } { $needed ->
        [one] marble
       *[other] marbles
    }, but { $player } has only { $has }
goal-obstacle-few-to-connect = joining these regions takes at least { $needed } { $needed ->
        [one] marble
       *[other] marbles
    }, but { $player } has only { $has }
goal-obstacle-few-others = this takes { $needed } marbles that count as { $marbles }, but there are never more than { $has }
goal-obstacle-others-out-of-reach = the marbles that count as { $marbles } can never get to where they are needed
goal-obstacle-no-such-marbles = no marble of { $sort ->
        [none] any other player
        [kind] the kind { $marbles }
       *[other] { $marbles }
    } is ever on the board
goal-obstacle-no-such-marbles-help = Put one there with `start`, or name other marbles.
goal-obstacle-never-joined = no group of { $player } can ever join these regions
goal-obstacle-regions-apart = no chain of neighbouring cells joins these regions
goal-obstacle-regions-apart-help = Check the regions, and the directions after `along`.
goal-obstacle-no-ring = the marbles of { $player } can never shut a cell off from the edge
goal-obstacle-no-ring-help = A ring goes round a cell that is not on the `edge`. Make the board bigger, or let the marbles go to more cells.
goal-obstacle-shape-misfit = this shape fits nowhere on the board, however it is turned
goal-obstacle-shape-misfit-help = Make the board bigger, or the shape smaller.
goal-obstacle-shape-out-of-reach = this shape does not fit where the marbles of { $player } can go
goal-obstacle-hand-unlimited = the hand of { $player } is unlimited, so it is never empty
goal-obstacle-hand-unused = no move of { $player } uses the hand, so it is never empty
goal-obstacle-hand-unused-help = Add a move that does, like `move place`.
goal-obstacle-contradiction = this goal asks for a condition and for its opposite
goal-obstacle-contradiction-help = All that `and` joins must hold at once. For a choice, write two statements.
goal-obstacle-after-first-move = goals are tested after a move, when it is no longer the `first move`
goal-obstacle-after-first-move-help = Leave that condition out. It suits a move, as in `move place, when first move`.
goal-obstacle-few-help = Give more marbles with `supply`, `start` or `setup`, or ask for less.
goal-obstacle-line-out-of-reach = no line of { $length } lies where the marbles of { $player } can go
goal-obstacle-cells-out-of-reach = no marble of { $player } can ever get to { $cells }
goal-obstacle-region-out-of-reach = no marble of { $player } can ever get into this region
goal-obstacle-never-beyond = no marble of { $player } can ever get { $side } of { $sort ->
        [none] any other player
        [kind] the marbles of the kind { $colours }
       *[other] { $colours }
    }
goal-obstacle-moves-help = Check the directions and regions of the moves, or change the goal.
goal-obstacle-never-surrounded = no marble of { $sort ->
        [none] any other player
        [kind] the kind { $colours }
       *[other] { $colours }
    } can ever be surrounded by { $player }
goal-obstacle-never-surrounded-help = It must be able to stand away from the edge, on a cell whose neighbours can all be reached.
goal-obstacle-never-takes = no move of { $player } takes a marble of { $sort ->
        [none] any other player
        [kind] the kind { $colours }
       *[other] { $colours }
    }
goal-obstacle-never-taken = no move takes marbles of { $sort ->
        [kind] the kind { $colours }
       *[other] { $colours }
    }, so at least { $safe } will always stay
goal-obstacle-taking-help = Marbles are taken by `move jump`, by `move step` or `move fly` with `onto`, by a push, shift or insert with `edge drops`, or by a rule like `take flanked`.
goal-obstacle-taking-round-help = Marbles are taken by `move jump`, by `move step` or `move fly` with `onto`, or by a rule like `take flanked`. `edge drops` takes them only where a line ends, and not where `wrap` has closed it.
goal-obstacle-flipping-help = A flip is no capture. Marbles are taken by a rule like `take flanked`, by `move jump`, or by `move step` or `move fly` with `onto`.
goal-obstacle-few-to-take = { $player } must take { $count }, but there are only { $there } to take
goal-obstacle-few-to-take-help = Ask for fewer, or give more marbles.
goal-obstacle-fewer-than-none = there are never fewer than 0 marbles
goal-obstacle-fewer-than-none-help = For no marbles at all, write `fewer than 1`.
goal-obstacle-endless-hand = { $player } never runs short, because its hand is unlimited
goal-obstacle-endless-hand-help = Add a `supply`.
goal-obstacle-never-left = exactly { $count } { $count ->
        [one] marble
       *[other] marbles
    } can never be left: { $cause }
goal-obstacle-never-left-help = Change the number, the start or the moves.

## Why a number of marbles can never be left.

never-left-because-room = the region has only { $cells } { $cells ->
        [one] cell
       *[other] cells
    }
never-left-because-marbles = there are only { $marbles }
never-left-because-none-leave = the start has { $marbles }, and no move takes any away
never-left-because-last-stays = the marble that makes the last capture stays

## A player without moves, and rules that never apply.

moveless-player = { $player } has no kind of move
moveless-help = Give them one, like `player { $name } {"{"} move step {"}"}`, or move a `move` out of the braces so that it holds for all.
idle-rule-lift = there is no floor to lift a marble to
idle-rule-lift-help = Add `floors 2`.
idle-rule-turn = no cell has a full ring of neighbours to turn
idle-rule-turn-help = Make the board bigger.
idle-rule-sidestep = a sidestep needs one direction for the row and another to move in
idle-rule-sidestep-help = Add a direction across this one, or leave the directions out.
idle-rule-jump = this jump has nothing to jump over
idle-rule-jump-help = Write `over any`.
idle-rule-fly = there is no marble that this flight could land on
idle-rule-fly-help = Add `, onto empty`, or name other marbles after `onto`.
idle-rule-far-flight = no flight can have the distance { $steps }: in its directions, the greatest on this board is { $longest }
idle-rule-far-flight-help = Write a smaller distance, or make the board bigger.
idle-rule-take-back = marbles are taken back only after `move place` or `move lift`
idle-rule-take-back-help = Add `move place`.
idle-rule-insert = this move has nowhere to insert a marble
idle-rule-insert-on-loops-help = A marble is inserted at the end of a line, but in these directions every line is a closed loop. Insert along lines that end, or use `move place`.
idle-rule-insert-elsewhere-help = A marble is inserted where a line begins, and none begins there in these directions. Change the directions, or the cells after `from`.
idle-rule-centres = no cell after `around` has a full ring of neighbours to turn
idle-rule-centres-help = Choose centres away from the edge.
idle-rule-step = there is no marble that this step could land on
idle-rule-far-step = no marble can go { $least } cells along a line: in these directions, the most on this board is { $longest }

## Moves whose requirements are never met. `$cause` is a clause.

idle-part-later = part { $number } of this turn can never be made: { $cause }
idle-move-never = this move can never be made: { $cause }
idle-move-no-plain-marbles = it is for plain marbles, and { $player } never has one
idle-move-no-plain-marbles-help = Write the move inside the `kind` block of the marbles that should make it.
idle-move-empty-hand = { $player } has no marble in hand
idle-move-empty-hand-help = Give a larger `supply`.
idle-move-never-begins = none of its marbles can ever be in the region after `from`
idle-move-never-ends = it cannot bring a marble into the region after `to`
idle-move-regions-help = Check the region, the start, and the directions of the moves.
idle-move-contradiction = `when` asks for a condition and for its opposite
idle-move-contradiction-help = All that `and` joins must hold at once. For a choice, write two `move` statements.
idle-move-captures-nothing = it must be `capturing`, but it has no way to take or flip a marble
idle-move-captures-nothing-help = Add a rule like `take flanked` or `flip flanked`, let the move take marbles itself, or leave `capturing` out.

## Effects that find no victim, and rules that wait for a capture. `$cause` is a clause.

idle-capture-never = this rule never applies: { $cause }
idle-capture-long-flank = flanking needs a line of { $cells } cells, but in these directions the longest has { $longest }
idle-capture-long-flank-help = Make the board bigger, or change the number or the directions.
idle-capture-must-take = no move can capture a marble, so none is ever forced
idle-capture-must-take-help = Add a way to capture, like `move jump`. A flip is no capture; to demand one, write `capturing` after the move.
idle-capture-score = this score is always 0: { $cause }

## Kinds that never appear, and marbles that have no move.

idle-kind-absent = no marble of the kind { $kind } is ever on the board
idle-kind-absent-help = Begin with one, as in `start { $player } { $name } in a1`, or add `promote to { $name } in far row`.
idle-kind-no-promoting-move = no marble is ever promoted, since no plain one can step, fly or jump
idle-kind-no-promoting-move-help = A marble is promoted only at the end of its own `step`, `fly` or `jump`. Write such a `move` outside the `kind` blocks.
idle-kind-forestalled = an earlier `promote` covers all of this region
idle-kind-forestalled-help = The first statement that fits counts, and the common ones come first. Make their regions differ.
idle-kind-out-of-reach = no plain marble can ever end a step, flight or jump in this region
idle-kind-out-of-reach-help = Check the region and the directions of the moves.
idle-kind-immobile = marbles of the kind { $kind } have no move
idle-kind-immobile-help = A `move` outside the `kind` blocks is for plain marbles only. Give this kind its own, like `move step`, inside its braces.
idle-kind-immobile-plain = the plain marbles of { $player } have no move
idle-kind-immobile-plain-help = A `move` inside a `kind` block is for that kind only. Add one outside the blocks, like `move step`.

## A setup with more marbles than room. `$players` lists `$group` players.

crowded-setup-no-room = { $players } must set down { $marbles } { $marbles ->
        [one] marble
       *[other] marbles
    }, but there is room for only { $room }
crowded-setup-help = Set down fewer, or give them more empty cells.

## What would go wrong on paper.

print-snag-wide-marbles = the marbles are { $marble } wide, but { $first } and { $second } are only { $apart } apart
print-snag-wide-marbles-help = Spread the cells out with a larger `pitch`, or choose a smaller `marble`, as in `print pitch 20mm, marble 16mm`.
print-snag-glyphs = the sheet's font cannot print { $characters }
print-snag-no-shape-help = It will show as �. No font has a shape for it; take it out.
print-snag-add-font-help = It will show as �. Add `--font FILE` with a font that has these characters.
print-snag-other-font-help = It will show as �. No font given with `--font` has these characters either; add one that does.

## A start that is over already, or would not stay put.

bad-start-won = { $player } has won before the first move
bad-start-lost = { $player } has lost before the first move
bad-start-goal-help = Change the start position or this goal.
bad-start-wins-stuck = { $player } is stuck from the start, and so has already won
bad-start-wins-stuck-help = Change the start position so that there is a move.
bad-start-loses-stuck = { $player } has no first move, and so loses at once
bad-start-no-move = nobody has a first move
bad-start-requirements-help = The start must allow a move that meets its requirements: `from`, `to`, `beside`, `when` and `capturing`. Change the `start`, or add a move like `move place, when first move`.
bad-start-parts-help = A turn is legal only if all its parts can be made. Change the `start`, or add a `move` with fewer parts.
bad-start-no-move-help = A move needs marbles (see `start`, `setup` and `supply`) and an empty cell to go to.
bad-start-idle-grooves = this board has grooves, but no move rolls a marble
bad-start-idle-grooves-help = Write `move roll`, or take the arrows and grooves away.
bad-start-would-roll = a start marble would roll away from { $cells }
bad-start-would-roll-help = In the game start marbles stay put, but on a real slope they would not. Put them at the bottom of the groove, or erase the arrow under them with `arrows none`.

## A game that is decided while the marbles are set down.

setup-decides-always-wins = { $player } meets this winning goal as setup ends, however the marbles are set down
setup-decides-always-loses = { $player } meets this losing goal as setup ends, however the marbles are set down
setup-decides-always-help = Change the setup or this goal.
setup-decides-can-win = { $player } can meet this goal during setup
setup-decides-example = For example: { $moves }.
setup-decides-can-win-help = Goals are not tested during setup, so this one counts if it still holds after the first move. Put it out of the setup's reach: set down fewer marbles, or limit `setup` to a region with `in`.
setup-decides-no-move = the game can be over as soon as setup ends, for want of a move
setup-decides-no-move-help = A move needs an empty cell to go to. Set down fewer marbles, or allow other moves.
