### Formatting, and edits that are refused.

formatting-too-long = formatted, this file would be longer than 1 MiB, the limit for a board
formatting-too-long-cure = Shorten it, or leave it unformatted.
formatting-changes-meaning = this file cannot be formatted without changing what it means
formatting-changes-meaning-cure = Mend what `totike check` reports, and try again.

edit-refusal-unready = Undo, or mend the mistakes in the text first, so that nothing in it is painted over.
edit-refusal-mistake = That would make a mistake, so nothing was changed: { $cause }.
