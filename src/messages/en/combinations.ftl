### Rules that make no sense together, or for their player.

## Sides, and the words that depend on them.

no-side-cause = { $word } means nothing for { $player }, who faces no side
no-side-help = With three or more players, say which way each one faces, as in `player { $player } { "{" } facing north { "}" }`.
bad-direction-no-line = no line of a `{ $layout }` layout runs { $word } for a player who faces this way
bad-direction-no-line-help = Write { $choices }, or turn the player with `facing`.
bad-direction-nobodys = { $word } depends on the player, but arrows and grooves are the same for all
bad-direction-nobodys-help = Name a compass direction, such as `north` or `east`.
bad-region-nobodys = { $name } depends on the player, but this statement is the same for all
bad-region-nobodys-help = Only rules can use such a region. Name the cells here, as in `row 1`.
bad-region-not-theirs = the region { $name } means nothing for { $player }
bad-region-not-theirs-help = Add a line `region { $name } = …` to the block `player { $player }`, or outside the blocks for everyone.

## Kinds, and the words for marbles.

bad-kind-like-colour = { $name } is the name of a colour, so a kind cannot have it
bad-kind-like-colour-help = Give the kind another name, such as `king`.
bad-kind-many = a board can have at most { $limit } kinds
bad-kind-many-help = Take some of them away.
bad-kind-unknown = no kind of marble is called { $name }
bad-kind-unknown-help = Here you can write { $choices }. New names go after `kind`.
bad-kind-none-help = Say how it moves, as in `kind { $name } { "{" } move step any { "}" }`, or take the word away.
given-twice-symbol = the symbol of { $name } is given a second time
start-marbles-same-kind-symbol-help = Give the kind a symbol of its own, as in `kind { $name } as { $letter }`.
bad-marbles-reversed = the kind stands before the colour
bad-marbles-reversed-help = Write the colour first.
bad-marbles-neutral-kind = { $colour } is neutral, and only a player's marbles have kinds
bad-marbles-neutral-kind-help = Take the second word away, or name a player.
bad-marbles-empty-kind = an empty cell has no kind
bad-marbles-empty-kind-help = Keep the word that you mean, and take the other away.
bad-marbles-two-colours = two colours stand here, where there is room for one
bad-marbles-two-colours-help = Keep one of them. An option can be repeated for each, as in `over own, over enemy`.
bad-marbles-ownerless = { $kind } is a kind, and does not say whose marble this is
bad-marbles-ownerless-help = Put the player's name before it, as in `{ $player } { $kind }`.
bad-marbles-not-neutral = the `with` of `move { $kind }` must name a neutral colour, which is set down in place of the player's own
bad-marbles-neutrals-help = Write { $choices }, or take `with` away.
bad-marbles-no-neutrals-help = Add a line like `neutral wall` and write `move { $kind } with wall`, or take `with` away.

## The options of a move.

option-misfit-distance-range = the distance of `move fly` is a single number
option-misfit-distance-range-help = Write a `move fly` statement for each distance.
option-misfit-step-distance-help = Write a number, as in `distance 2` or `distance 1 to 3`, or `distance any`, `distance furthest` or `distance line`.
option-misfit-after-when = `{ $option }` stands after `when`, which must be the last option
option-misfit-after-when-help = Move it in front of `when`.
option-misfit-with-same = `with` and `same marble` both say which marble moves
option-misfit-with-same-help = Take one of the two away.
option-misfit-with-in-kind = a move in a `kind` block is made by marbles of that kind, so `with` cannot name others
option-misfit-with-in-kind-help = Take `with` away, or move the statement out of the block.
option-misfit-from-or-to = Write `from` for where the move begins, or `to` for where it ends.
option-misfit-to-marbles = `to` is followed by a region, and { $word } is none
option-misfit-one-marble = `{ $option }` is about the one marble that moves, and `{ $kind }` can move several.
option-misfit-never-takes = `{ $kind }` never takes a marble, and no effect follows it.
option-misfit-up-to-cells = For a move of so many cells at most, write `distance 1 to { $most }`.
say-once-conditions = Join the conditions with `and`, after the first `when`.
clash-foreign = `{ $option }` does not fit `move { $kind }`
clash-remove-help = Take `{ $option }` away.
clash-either-help = Take away either `{ $option }` or `{ $other }`.
clash-in-kind = `move { $kind }` cannot be the move of one kind, since it makes no difference between kinds
clash-in-kind-help = A kind can { $kinds }; with `spread` it sets a marble down near itself. A move for all marbles belongs outside the `kind` block.
clash-when-stuck = a move cannot wait for `stuck`: with that move the player would not be stuck
clash-when-stuck-help = For a move of last resort, take this away and make the other moves `compulsory`.
clash-distance = a distance begins at 0, or runs backwards
clash-distance-help = Begin at 1 or more, with the smaller number first.
clash-furthest = `distance furthest` stops before the first marble, so it cannot go with `{ $option }`
clash-unchained = `{ $option }` is about chains of jumps, and this move is a single jump
clash-unchained-help = Add `chain` after a comma, or take `{ $option }` away.
clash-no-take = `{ $option }` is about the marbles that a jump takes, and with `no take` there are none
clash-turn-by = a ring of { $cells } cells cannot be turned by { $steps }
clash-turn-by-help = Use a number from 1 to { $most }.

## Turns in parts, offers and the swap.

clash-many-parts = a turn can have at most { $limit } parts
clash-many-parts-help = Take some of them away.
clash-same-first = `same marble` needs a part before it, in which that marble arrives
clash-same-first-help = Take it away, or put it after `then`, as in `move step, then step, same marble`.
clash-same-after = `{ $kind }` can move several marbles, so `same marble` cannot tell which is meant
clash-same-after-help = Take `same marble` away, or let the part before it be { $kinds }.
clash-late-compulsory = `compulsory` holds for the whole turn, but stands in a later part
clash-late-compulsory-help = Move it into the first part, in front of `then`.
clash-memory = `{ $option }` ties one turn to the next, and cannot be used in a turn of several parts
clash-memory-help = Take `{ $option }` away, or make this part a `move` of its own.
clash-offer = a board with `offer` cannot have `{ $rule }`, since an offered marble must be answered by one ordinary jump
clash-offer-help = Take this away, or take `offer` away.
clash-swap-players = `swap` needs exactly two players, who exchange colours
clash-swap-players-help = Take `swap` away, or make this a game for two.

## Effects.

effect-misfit-flip = there is no `{ $topic }`: such marbles can only be taken
effect-misfit-flip-help = Write `take`. To turn marbles over, there are `flip flanked` and `flip neighbours`.
effect-misfit-count = a line earns just one marble
effect-misfit-count-help = Write `take 1`. To pick up marbles of your own, there is `take back`.
effect-misfit-foreign = `{ $option }` does not fit `{ $topic }`
effect-misfit-foreign-help = Take it away. `{ $topic }` takes the options { $options }.
effect-misfit-no-arrival = `{ $topic }` starts from the one marble that has just arrived, and no move here has such a marble
effect-misfit-no-arrival-help = Add a move that is { $kinds }, or take this rule away.
effect-misfit-no-enemy = `{ $topic }` acts on enemy marbles, and a puzzle has none
effect-misfit-no-enemy-help = Take this rule away. Neutral marbles can be taken by a jump, or with `onto`.
effect-misfit-no-victim = `only` chooses among the enemy's marbles, and this leaves none of them
effect-misfit-no-victim-help = Name another player or a kind after `only`, or take it away.

## Conditions and scores.

bad-number-few-regions = { $number } is too few regions
bad-condition-not-stuck = `not` cannot go with `stuck`, which is tested only when a player has no move
bad-condition-not-stuck-help = Take this condition away, or write `lose when stuck`.
bad-condition-one-region = `connect` needs at least two regions
bad-condition-one-region-help = Put commas between them, as in `connect row 1, row 5`. For a single region there is `reach`.
bad-condition-few-regions = { $count } regions are to be connected, but only { $regions } are listed
bad-condition-few-regions-help = Use { $regions } or less, or list more regions, with commas between.
bad-condition-shape-layout = `shape` works only on square and hex layouts
bad-condition-shape-layout-help = Use `line` or `fill` instead, or choose another layout.
bad-condition-empty-shape = this shape has no marble
bad-condition-empty-shape-help = Draw `o` for each marble, and `-` for a cell that does not matter.
bad-condition-score-in = `{ $score }` always counts the whole board
bad-condition-score-in-help = Take `in` and the region away. Only `score most` and `score furthest` can have one.

## The same, in a board file.

contradiction-connect = a `connect` must ask for at least one of its regions, and for no more than it has
contradiction-shape = a shape needs a square or hex layout
contradiction-victims = the `victims` of an effect must be marbles of other players

## Rules that say more than they seem to

ambiguity-hyphen = without a hyphen, this is two things: straight { $way }, and all four diagonals
ambiguity-hyphen-help = Write `{ $way }-diagonal`. If you do mean both, write `diagonal { $way }`.
ambiguity-anybodys = `{ $kind }` alone means every player's, so the others' marbles count too
ambiguity-anybodys-help = Write `own { $kind }`. If you do mean everybody's, write `any { $kind }`.
