### What the language has in place of a word from another game.

hint-capture = A capture is named by how it is made: by landing (`move step, onto enemy`), by jumping (`move jump`), by pushing off (`move push, edge drops`), or after a move (`take flanked`, `take neighbours`, `take enclosed`, `take 1 after line 3`). `must take` makes capturing a duty.
hint-replace = To take a marble by moving to its cell, write `move step, onto enemy`. To turn marbles into your own, write `flip neighbours` or `flip flanked`.
hint-slide = A slide is a long step: `move step, distance any` stops where the player likes, and `move step, distance furthest` only when it must.
hint-hop = A hop is `move jump`, which takes the marble that it passes. To leave that marble standing, write `move jump, over any, no take`.
hint-flip = To turn enemy marbles into your own, write `flip flanked` or `flip neighbours`.
hint-spread = To set a new marble beside one that stays, write `move spread any`.
hint-fly = To move a marble to any empty cell, write `move fly`.
hint-kind = A marble with moves of its own is a kind: `kind king { "{" } move step any { "}" }`. Bring it in with `start dark king in d4` or `promote to king in far row`.
hint-promote = Write `promote to king in far row`, and say how that kind moves: `kind king { "{" } move step any { "}" }`.
hint-chessman = No chess piece is built in. A queen goes by `move step any, distance any, onto empty, onto enemy`; for a rook put `orthogonal` in place of the first `any`, and for a bishop `diagonal`.
hint-knight = There is no knight's move. The nearest is `move fly, distance 3`, which also goes three cells straight on.
hint-parts = A turn of several parts is one statement, with a comma before each `then`: `move place, then place`.
hint-swap = The pie rule is the statement `swap`, on a line of its own.
hint-pass = There is no passing by choice. A player who has no move is skipped, unless `lose when stuck` ends their game.
hint-castle = There is no castling. The nearest is a turn in two parts, such as `move step, then jump`. A place on the board is named by `region castle = c3:d4`.
hint-check = There is no check or checkmate. Let the king be captured instead: `win when taken 1 king`.
hint-chance = There are no dice or cards: nothing in these games is left to chance.
hint-ko = There is no ko rule. When a position arises for the third time, the game ends and the scores decide.
hint-komi = There are no extra points for the second player. To make up for the first move, write `swap`.
hint-stack = A cell holds one marble, so there are no stacks. `floors 2` lets marbles rest on four others, and a `kind` can stand for a doubled piece.
hint-fewest = The highest score always wins, and none counts downward. A goal can be turned round with `lose when`, as in `lose when line 3`.
hint-with = `with` names other marbles only after `line`, `fill`, `reach`, `connect`, `one group` and `shape`. Take it away here.
hint-not = `not` goes only before a condition, as in `move place, when not first move`. An option has no opposite.
hint-compulsory = To make one move a duty whenever it is possible, give it an option: `move jump, compulsory`. For any capture, write `must take`.
