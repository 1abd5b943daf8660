### Why a game has ended. The past tense suits a player called `fox` and one called `geese` alike.

because-line = { $player } made a line of { $length }
because-fill = { $player } filled { $count ->
        [one] the marked cell
       *[other] all { $count } marked cells
    }
because-reach = { $player } reached { $cells }
because-surround = { $player } surrounded { $cells }
because-taken = { $player } took { $count } { $colours } { $count ->
        [one] marble
       *[other] marbles
    }
because-fewer = { $count ->
        [one] no marble of { $colours } is left
       *[other] fewer than { $count } marbles of { $colours } are left
    }
because-beyond = { $player } got past every marble of { $colours }
because-left = { $count ->
        [one] one marble is left
       *[other] { $count } marbles are left
    }
because-stuck = { $player } could not move
because-connect = { $player } joined { $count ->
        [one] a group to the marked region
       *[other] { $count } marked regions with one group
    }
because-one-group = { $player } brought every marble into one group
because-ring = { $player } made a ring
because-shape = { $player } made the shape
because-not = it is not so that { $statement }
because-forbidden = in this game, that loses
because-full = the board is full
because-nobody-can-move = nobody can move
because-no-move-left = no move is left, and the goal has not been reached
because-repetition = the same position has come for the third time: it stood { $first ->
        [0] at the start
       *[other] after move { $first }
    }, after move { $second }, and now
because-move-limit = the limit of { $moves ->
        [one] one move
       *[other] { $moves } moves
    } has been reached
because-best-score = { $player } had the best score, { $score }
because-level-scores = the best scores are level
