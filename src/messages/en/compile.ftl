### Mistakes in the statements of a source.

## Numbers that make no sense where they stand.

bad-number-few-marbles = { $number } is too few marbles
bad-number-few-for-line = { $number } is too few marbles for a line
bad-number-few-moves = { $number } is too few moves
bad-number-few-steps = { $number } is too short a distance
bad-number-few-ways = { $number } is too few ways
bad-number-few-copies = { $number } is too few copies
bad-number-few-help = Use { $least } or more.
bad-number-backwards = these numbers run backwards
bad-number-backwards-help = The smaller one comes first.

## What is said a second time.

given-twice-keyword = `{ $keyword }` is given a second time
given-twice-title = `board { $language }` is given a second time
given-twice-region = the region { $name } is given a second time
given-twice-name = the name { $name } is given a second time
given-twice-paint = the colour of { $name } is given a second time
given-twice-paper = the paper is given a second time
given-twice-orientation = the way the paper lies is given a second time

## How to say it only once.

say-once-players = Name them all on one line, with commas between, and take the other line away.
say-once-authors = Name everybody in one text, and take the other line away.
say-once-regions = Join the two regions with `+`, after the first one.
say-once-other = Keep the one that you mean, and take the other away.

## A claim that does not suit the board.

bad-claim-no-puzzle = only a puzzle, for one player, is solvable or unsolvable
bad-claim-no-puzzle-help = For a game write `claim { $name } wins`, `claim { $name } can win` or `claim draw`.

## A layout that is missing, or too narrow for its floors.

layout-lack-missing = this board has no layout
layout-lack-missing-help = Add a line like `layout square 7 x 6`.
layout-lack-room = this layout has room for only { $floors } { $floors ->
        [one] floor
       *[other] floors
    }
layout-lack-room-help = Each floor is one cell narrower than the one below. Write `floors { $floors }`, or widen the layout.

## A word that does not fit its `move` statement.

option-misfit-among-directions = { $word } is an option, but it stands among the directions
option-misfit-among-directions-help = Put a comma before each option.
option-misfit-with-help = To set down a marble of that colour, write `with { $colour }`.
option-misfit-directions = `move { $kind }` takes no directions
option-misfit-directions-help = Take this away.
option-misfit-roll-directions-help = Marbles roll where `arrows` and `grooves` say. Take this away.
option-misfit-unmeasured = `move fly` needs directions only to count a distance
option-misfit-unmeasured-help = Add a distance, as in `move fly any, distance 2`, or take the directions away.
option-misfit-distance-in-words = the distance of `move fly` is a number of steps
option-misfit-distance-in-words-help = Write a number, as in `distance 2`. Without `distance`, a marble may fly any distance.
option-misfit-distance-in-steps = the distance of `move { $kind }` cannot be a number
option-misfit-distance-in-steps-help = Write `distance any` or `distance own`.
option-misfit-foreign = `{ $option }` does not fit `move { $kind }`
option-misfit-owners = It is an option of { $kinds }.
option-misfit-remove-word = Take it away.
option-misfit-remove-option = Take it away, with its comma.
option-misfit-inward = Take it away; or, if you meant the direction, spell out `inward`.
option-misfit-replace = Write `{ $option }` instead.
option-misfit-idle = `{ $option }` does nothing without `{ $partner }`
option-misfit-add-partner = Add `{ $partner }` after a comma, or take `{ $option }` away.
option-misfit-replace-rival = Write `{ $partner }` in place of the `{ $rival }` option, or take `{ $option }` away.
option-misfit-endless = no marble ever gets to an edge, since every line of this move is a closed loop
option-misfit-endless-help = Take the option away, or let the move follow lines that end: give it other directions, or cut the loops with `remove`.

## A rule that the layout cannot have.

rule-misfit-rolls-on-floors = marbles cannot roll on a board with floors, and no other move is given
rule-misfit-rolls-on-floors-help = Add the line `move place`.
effect-misfit-no-squares = only a square layout has squares of four marbles
effect-misfit-no-squares-help = Use `layout square`, or write `after line 3` in place of `after square`.

## A `colour` for a name that nothing has.

nothing-to-paint-name = no player, neutral colour or region is called { $name }
nothing-to-paint-help = Here you can write { $choices }. New names go after `players`, `neutral` or `region`.
