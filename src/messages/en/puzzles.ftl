### Puzzles and their worksheets.

puzzle-task-win = { $player } to move and win in { $moves }.
puzzle-task-solve =
    { $moves ->
        [one] Solve it in 1 move.
       *[other] Solve it in { $moves } moves.
    }
puzzle-task-grade = difficulty { $grade }

## What a diagram cannot show.

situation-stock = { $player }: { $stock }
situation-stock-to-set = { $count } to set down
situation-stock-in-hand = { $count } in hand
situation-stock-taken = { $count } { $marble } taken
situation-stock-nothing-taken = nothing taken
situation-out = { $player }: out of the game
situation-jumped = the marble on { $cell } has just jumped
situation-pushed =
    { $count ->
        [one] the marble on { $cells } has just been moved, and may not be moved back
       *[other] the marbles on { $cells } have just been moved, and may not be moved back
    }
situation-may-offer = the opponent was skipped, so a marble may be offered
situation-offered = the marble on { $cell } has been offered, and must be taken
situation-may-swap = the colours may be swapped now
situation-swapped = the players have swapped colours
situation-move-limit = moves left until a draw, counting everybody's: { $moves }

sheet-standing-to-move = { $player } to move
sheet-standing-over = The game is over.
sheet-standing-after =
    { $count ->
        [one] After 1 move: { $moves }
       *[other] After { $count } moves: { $moves }
    }

## The worksheet.

worksheet-puzzles = Worksheet { $seed }
worksheet-solutions = Solutions to worksheet { $seed }
worksheet-name = Name:
worksheet-date = Date:
worksheet-heading = Your task
worksheet-win = Win in the given number of your own moves, whatever your opponent does. Only one first move wins that soon: find it, and write how the game goes on.
worksheet-win-against-all = Win in the given number of your own moves, even if all the others play together against you. Only one first move wins that soon: find it, and write how the game goes on. The turn goes round in this order: { $order }.
worksheet-solve = Reach the goal from each position, and write down your moves.
worksheet-writing = Write a move like this: { $example }
worksheet-win-answers = The numbered moves are the winner's, and the replies in brackets hold out the longest. No other first move wins as soon, but a later move may have an equal.
worksheet-solve-answers = One solution of each puzzle. There may be others.

## Why there are too few.

puzzle-count-short =
    { $found ->
        [0] No puzzle was found: { $cause }
       *[other] Found { $found } of { $count } puzzles: { $cause }
    }
puzzle-count-unpolished = All { $count } puzzles were found, but the search for better ones was stopped.
puzzle-shortage-stopped = the search was stopped before its end.
puzzle-shortage-no-wins = in { $games } games, nobody was found to have a forced win in { $lengths }. Try another number of moves.
puzzle-shortage-too-deep = this board has so many moves that most wins in { $lengths } took too long to prove, in { $games } games. Try fewer moves.
puzzle-shortage-few-wins = the other wins in { $lengths } in { $games } games had several first moves, or were too like one of the puzzles. Try another number of moves, or another seed.
puzzle-shortage-unsolvable = this board cannot be solved from its start, so no position that play leads to can be.
puzzle-shortage-never-size = the search met no solvable position whose number of marbles is { $size }. Try another number.
puzzle-shortage-few-positions = { $tries } tries gave no other solvable position whose number of marbles is { $size }; mirror images count as one. Try another number.
puzzle-shortage-too-large = this board has only { $cells } cells, so ask for fewer marbles.

## The command.

lengths-fault-unreadable = give a number of moves from 1 to { $most }, like 3, or a range, like 2-4
puzzles-says-progress = { $found } of { $count } puzzles
puzzles-says-only-for-games = `--in` is left out, since this board has one player. `--size` chooses the number of marbles.
puzzles-says-only-for-one-player = `{ $flag }` is left out, since it is only for one-player boards. `--in` chooses the number of moves.
puzzles-says-try-composed = `--composed` also finds positions that play from the start does not lead to.
puzzles-says-other-format = a worksheet cannot be written as { $path }; end its name in .pdf or .svg, or name a folder
puzzles-says-entry = { $task } ({ $grade })
puzzles-says-after = after:
puzzles-says-solution = solution:
puzzles-says-wrote =
    { $count ->
        [one] Wrote { $path }: 1 puzzle and its solution, on { $pages } pages.
       *[other] Wrote { $path }: { $count } puzzles and their solutions, on { $pages } pages.
    }
