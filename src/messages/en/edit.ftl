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
edit-refusal-name-taken = There is already a colour called { $name }. Choose another.
edit-refusal-in-use = { $name } is still needed by { $line }. Change or remove that first.
