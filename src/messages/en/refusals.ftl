### Why a move cannot be played.

refused-move = move { $number }, { $text }, is illegal: { $reason }
