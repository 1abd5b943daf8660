### Proof files: writing them, and checking them.

## What a proof claims. Each is a clause.

proof-claims-wins = { $plies ->
        [0] { $player } has won
        [one] { $player } can force a win within 1 ply
       *[other] { $player } can force a win within { $plies } plies
    }
proof-claims-loses = { $plies ->
        [0] somebody other than { $player } has won
        [one] the others together can beat { $player } within 1 ply
       *[other] the others together can beat { $player } within { $plies } plies
    }
proof-claims-draw = neither player can force a win
proof-claims-draws = { $player } cannot force a win, and the others together cannot force one either
proof-claims-undecided = nobody can force a win within { $plies } { $plies ->
        [one] ply
       *[other] plies
    }
proof-claims-solvable = { $plies ->
        [0] the puzzle is solved
        [one] the puzzle can be solved with 1 move
       *[other] the puzzle can be solved within { $plies } moves
    }
proof-claims-unsolvable = the puzzle has no solution
proof-claims-unsolvable-within = the puzzle has no solution within { $plies } { $plies ->
        [one] move
       *[other] moves
    }

## solve --proof

search-progress-proving = writing the proof: { $positions } { $positions ->
        [one] position
       *[other] positions
    }
proof-says-written =
    Wrote { $path }, a proof that { $claim }.
    To check it: { $command }
proof-says-not-written = No proof was written: { $reason }.

no-proof-no-verdict = there is no verdict to prove
no-proof-spent = { $spent }
no-proof-memory = it would not fit into its half of the memory; give more with --memory
no-proof-positions = it would have more than { $most } positions, the limit for a strategy
no-proof-no-strategy = the search that gave this verdict has no strategy to show for it

## verify

verify-says-progress = { $megabytes } MB checked
verify-says-unreadable = cannot read { $path }: { $reason }
verify-says-proven = Proven: { $claim }.
verify-says-board = Board: “{ $title }” as the file holds it, with { $cells } { $cells ->
        [one] cell
       *[other] cells
    }, for { $players }.
verify-says-same-board = It is the same game as { $board }.
verify-says-at-start = Position: the start.
verify-says-after = Position: after { $moves }
verify-says-checked = { $method ->
        [solution] Checked: a solution, move by move.
        [invariants] Checked: every jump against the position classes and pagoda functions given, and that no way to finish is left.
        [positions] Checked: every move from every position that can be reached ({ $positions } in all).
        [strategies] Checked: a strategy for each side, against every defence (positions: { $positions }).
       *[strategy] Checked: a strategy, against every defence (positions: { $positions }).
    }
verify-says-may-be-quicker = Whether there is a quicker way is no part of the proof.
verify-says-by-first-colour = The players are named by the colours that they began with.
verify-says-other-board = its board, “{ $title }”, is not the same game as { $board }
verify-says-unchecked = { $path } could not be checked beyond line { $line }: { $reason }
verify-says-refused = { $path } is refused: { $reason }
verify-says-refused-line = { $path } is refused at line { $line }: { $reason }
verify-says-refused-at-start = { $path } is refused at line { $line }, in the start position: { $reason }
verify-says-refused-after = { $path } is refused at line { $line }, in the position after "{ $moves }": { $reason }

## Why a file proves nothing. Each follows a colon.

proof-flaw-empty = the file is empty
proof-flaw-foreign = it does not begin like a proof, which is UTF-8 text with `totike-proof 1` as its very first line; `totike solve BOARD --proof FILE` writes one
proof-flaw-newer = it has version { $version } of the format, and this totike reads up to version { $newest }; use a newer totike
proof-flaw-cut = the file is cut off here
proof-flaw-unended = the file is cut off here, or else needs a line break after `end`
proof-flaw-line-ends = its lines end in CR alone; save it with LF or CRLF
proof-flaw-long-line = the line is too long
proof-flaw-not-text = the line is not UTF-8 text
proof-flaw-expected = expected { $wanted }, but found { $found }
proof-flaw-board = its board cannot be read: { $cause }
proof-flaw-claim = { $text } is no claim about this board; write one like `NAME wins within 9`, `NAME draws` or `unsolvable`
proof-flaw-altered = the checksum does not match, so the file has been changed since it was written
proof-flaw-trailing = there is more text after `end`
proof-flaw-illegal = { $text } cannot be played: { $reason }
proof-flaw-unlisted = { $cause }
proof-flaw-misplaced = a move for ply { $ply } cannot come here; a line may be missing
proof-flaw-second-move = the strategy has a second move here
proof-flaw-needless = this position has been dealt with already
proof-flaw-no-move = the strategy has no move for { $player }
proof-flaw-unanswered = the proof leaves this position out
proof-flaw-cycle = the strategy has come round to an earlier position, so it need never win
proof-flaw-won-by-other = { $player } has won
proof-flaw-nobody-wins = the game is over without a winner
proof-flaw-too-long = the win takes longer than the claim allows (`within { $plies }`)
proof-flaw-move-limit = `draw after { $plies } moves` would end the game before the win
proof-flaw-unsolved = the moves end here, and the puzzle is not solved
proof-flaw-memory = checking it takes more memory than is allowed; give more with --memory
proof-flaw-positions = a strategy may have at most { $most } positions
proof-flaw-no-pegs = position classes and pagoda functions hold only for an unfinished puzzle of one colour, past its setup, whose moves are plain single jumps
proof-flaw-bad-cell = { $word } must name a cell that has not been named yet: like `a1` in a class, and `a1=3` in a pagoda function
proof-flaw-invariants = there may be at most { $most } classes and pagoda functions
proof-flaw-parity-changes = the jump from { $from } over { $over } to { $to } changes whether the marked cells hold an even number of marbles
proof-flaw-weight-rises = the jump from { $from } over { $over } to { $to } raises the total weight
proof-flaw-open-finish = nothing rules out a finish with marbles on { $cells }
proof-flaw-open-goal = nothing rules out one of the board's goals
