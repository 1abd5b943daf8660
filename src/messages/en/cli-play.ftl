### A position on the terminal, and the game at its prompt.

diagram-caption-rings = The rings, cut open: row 1 is innermost, and each row's ends join.
diagram-caption-ground-floor = Floor 1
diagram-caption-upper-floor = Floor { $floor } (write a1.{ $floor })
diagram-caption-sides-meet = The left and right sides meet (~).
diagram-caption-ends-meet = The top and bottom meet (~).
diagram-caption-both-meet = The left and right sides meet, and so do the top and bottom (~).
diagram-caption-by-rows = The board is too large to draw, so here is each row:
diagram-caption-neighbours = Cells that share a side are joined by a line.
diagram-caption-slanting = Each letter names the column that rises from it to the right (/).
diagram-caption-lines = The lines:
key-line-connects = { $player } must connect { $regions }
key-line-own-region = { $region } ({ $player })
key-line-added = extra line: { $route }
diagram-caption-too-close = The cells lie too close to draw, so here is each line:

## A list after a colour's name.

colour-fact-neutral = neutral
colour-fact-on-board = { $count } on the board
colour-fact-of-those = { $count } of those
colour-fact-to-set-down = { $count } to set down
colour-fact-in-hand = { $count } in hand
colour-fact-has-taken = has taken { $marbles }
colour-fact-taken = { $count } { $colour }
colour-fact-score = score { $score }
colour-fact-began-as = played by whoever began as { $colour }
colour-fact-forward = forward is { $arrow }
colour-fact-has-lost = has lost

## The last line. Its `$player` and `$result` are set in bold.

turn-status-last-move = Move { $number } was { $text }.
turn-status-to-move = { $player } to move.
turn-status-to-set-down = { $player } to set down a marble.
turn-status-must-take = { $player } to move, and must take the marble offered on { $cell }.
turn-status-may-swap = { $player } to move, or to `swap` colours and take that move over.
turn-status-swapped = You have exchanged colours, and { $player } is still to move.
turn-status-goes-on = { $player } has played { $parts }, and the turn goes on.
turn-status-may-go-on = { $player } has played { $parts }, and may go on or say `done`.
turn-status-may-offer = { $player } to move, and may offer a marble, since the other side has knocked.

final-result-solved = Solved
final-result-not-solved = Not solved
final-result-wins = { $player } wins
final-result-wins-on-score = { $player } wins on score
final-result-draw = A draw

final-status-won = { $result }.
final-status-spoilt = { $result }: a losing condition holds.
final-status-lost = { $result }: { $losers } lost.
final-status-no-moves = { $result }: there is no move left.
final-status-repetition = { $result }: the same position came a third time.
final-status-move-limit = { $result }: { $moves } { $moves ->
        [one] move
       *[other] moves
    } made.

legal-moves-first-parts = { $count } { $count ->
        [one] way
       *[other] ways
    } to begin the turn:
legal-moves-next-parts = { $count } { $count ->
        [one] way
       *[other] ways
    } to go on:
legal-moves-lead = { $count } { $count ->
        [one] move
       *[other] moves
    }:

## What can be typed. Each is one word, and the help must show the same.

play-keyword-moves = moves
play-keyword-done = done
play-keyword-hint = hint
play-keyword-computer = computer
play-keyword-level = level
play-keyword-undo = undo
play-keyword-rules = rules
play-keyword-history = history
play-keyword-save = save
play-keyword-quit = quit
play-keyword-help = help
play-says-swap = swap
seat-choice-all = all
seat-choice-none = none

## The answers.

play-says-welcome = Type a move, or `help`.
play-says-welcome-to-parts = A turn can have several parts. Type them one at a time.
play-says-help =
    Type a move, or one of these:
      moves [CELL]  list the legal moves, or those that name a cell
      hint          suggest a move
      undo [N]      take back your last move, or the last N of anybody's
      computer WHO  let the computer play for a player, `all` or `none`
      level N       set how well it plays, from 1 to 5
      rules         show the rules
      history       list the moves so far
      save [FILE]   save the game; go on later with `totike play FILE`
      quit          leave
play-says-help-with-parts =
    Type the parts of a turn one at a time, or together with `-then-` between them.
    In the middle of a turn:
      moves         list the parts that can come next
      undo          take back the last part
      done          end the turn, if it need not go on
play-says-swap-prompt = { $player } (or swap)
play-says-part-prompt = { $player }, after { $parts }
play-says-not-begun = no turn has been begun; type a move
play-says-not-done = the turn cannot end here; type its next part, or `undo`
play-says-hint-replaces = That is the whole turn: `undo` what you have begun, and type it.
play-says-saved-without-parts = The turn that begins with { $parts } is not finished, so it is left out.
play-says-final-prompt = undo, save or quit
play-says-computer-plays = { $player } plays { $text }
play-says-paused = Press Enter to let it go on.
play-says-no-history = No move has been made yet.
play-says-nothing-to-undo = There is no move to take back.
play-says-took-back = Took back { $moves }.
play-says-saved = Saved. Go on with `totike play { $file }`.
seat-choice-unknown = there is no player called { $name }; name { $choices }

play-hint-over = The game is over.
play-hint-hopeless = It cannot be solved from here. Take a move back with `undo`.
play-hint-try = Try { $best }.
play-hint-proven = Proven: { $verdict }.

## Saved games.

resumed-game-other-variants = { $label } is a game of { $title }, and its rules cannot change now; leave out `--variant`, or begin a new game
resumed-game-other-board = The game was saved with another board than { $named }, and goes on with that one.
game-file-says-cannot-resume = { $label } cannot be resumed: { $reason }
game-file-says-exists = { $path } already exists and was left as it is; name another file
game-file-says-damaged = { $path } has bytes that could not be read, and is left as it is; this game is saved in { $spare } instead
game-file-says-changed = { $path } was changed by another program, and is left as it is; this game is saved in { $spare } instead
game-file-says-other-game-kept = { $path } held another game, which is kept in { $copy }.
game-file-says-no-home = the home folder is not known; write the path in full
