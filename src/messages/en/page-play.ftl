### The Play tab.

page-play-to-move = { $player } to move
page-play-again = { $player } to move again
page-play-your-move = Your move
page-play-won = A win for { $player }
page-play-drawn = A draw
page-play-solved = Solved!
page-play-failed = Not solved this time

page-play-thinking = The computer is thinking…
page-play-waiting = The game goes on as soon as the studio is running again.
page-play-retry = Try again
page-play-or = Or:
page-play-confirm = Choose { $cell } again to make the move that is shown.
page-play-choose-below = Choose the move that you mean below.
page-play-missed = Nothing can be done with { $cell } now. The green rings show what you can choose.
page-play-set-aside = The rules have changed, so this is a new game. Undo the edit, and the old game is back.
page-play-can-be-chosen = can be chosen
page-play-begun = This turn so far: { $caption }
page-play-end-turn = End the turn here.
page-play-began-as = began as { $player }
page-play-all-parts = All ways to go on

page-play-back = Back
page-play-hint = Hint
page-play-looking = Looking for a good move…
page-play-try = Try this: { $caption }

page-play-goals = The goal
page-play-players = Players
page-play-person = Person
page-play-level = Computer { $level }
page-play-history = So far
page-play-last = The last move: { $caption }
page-play-all-moves = All moves
page-play-more-moves = And { $count } more. Choose a cell on the board to see fewer.
page-play-rules = Rules

page-play-new = New game
page-play-bring-back = { $count ->
        [one] Bring back the last game (one move)
       *[other] Bring back the last game ({ $count } moves)
    }
page-play-save = Save game
page-play-open = Open game
page-play-opened = { $count ->
        [one] The game is open, after one move.
       *[other] The game is open, after { $count } moves.
    }
page-play-not-opened = `{ $file }` was not opened. { $cause }
