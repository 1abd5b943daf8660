### A game in the studio.

standing-out = out of the game
standing-to-set = { $count } to set down
standing-in-hand = { $count } in hand
standing-taken = { $count } of { $goal } { $colours } taken
standing-remaining = { $colours }: { $count } left, goal: fewer than { $goal }
standing-filled = { $count } of { $goal } cells filled
standing-left = { $count } on the board, goal: { $goal }
standing-score = score: { $score }
standing-surviving = { $colours }: { $count } left, lost with fewer than { $least }
standing-to-lose = this loses: { $figure }

miss-because = Not allowed: { $reason }.
miss-immobile = the marble on { $cell } has no move now
unplayable-too-many-moves = This position has { $count } moves, which is too many for the studio. Use `totike play`.

opening-game-no-game = That file is not a saved game. Choose one that “Save game” or `totike play` has written.
opening-game-other-rules = That game was played on “{ $title }”, with other rules than this board has. Open the board that it was played on first, or go on with it in `totike play`.
