### Formatting, and edits that are refused.

formatting-too-long = formatted, this file would be longer than 1 MiB, the limit for a board
formatting-too-long-cure = Shorten it, or leave it unformatted.
formatting-changes-meaning = this file cannot be formatted without changing what it means
formatting-changes-meaning-cure = Mend what `totike check` reports, and try again.

edit-refusal-unready = Undo, or mend the mistakes in the text first, so that nothing in it is written over.
edit-refusal-mistake = That would make a mistake, so nothing was changed: { $cause }.
edit-refusal-unplayable = The game could not be played after that, so nothing was changed: { $cause }. Try changing its moves or goals first.
edit-refusal-gone = The text has changed meanwhile, so that is no longer there.
edit-refusal-needed = At least one must stay chosen. Choose another first.
edit-refusal-bad-name = A name begins with a letter, and has only letters and digits.
edit-refusal-bad-symbol = Use a letter or a sign, without a space, a comma or a brace.
edit-refusal-name-taken = There is already a colour or a kind called { $name }. Choose another.
edit-refusal-in-use = { $name } is still needed by { $line }. Change or remove that first.
edit-refusal-crooked = A join runs across, up or diagonally. Drag along one of those ways.
edit-refusal-crossing = A diagonal can cross a straight join only at a point. Put a point there first.
edit-refusal-last-point = A board needs at least one point.
edit-refusal-variant-taken = There is already a variant called { $name }. Choose another name.
edit-refusal-spoils-variant = Chosen alone, the variant { $name } would then have a mistake, so nothing was changed: { $cause }.
edit-refusal-too-many-variants = A board can have at most { $limit } variants.
edit-refusal-several-variants = A claim is about one variant alone. Choose only one.

## What a new shape had no room for.

studio-revision-lost = That change took away { $losses }.
studio-revision-left-behind = { $count ->
    [one] The variant { $names } could not follow that change, so it stays as it was.
   *[other] The variants { $names } could not follow that change, so they stay as they were.
}
goal-news-replaced = Nobody could win on this shape with the goal as it was, so it is now { $goal }.
goal-news-unfit = Nobody can win on this shape with your goal. Change it under Goals, or make the board bigger.
loss-drawing = the drawn shape
loss-gaps = the holes
loss-floors = the upper floors
loss-lines = extra lines
loss-grooves = grooves
loss-marbles = start marbles
loss-regions = cells of regions
loss-labels = labels
