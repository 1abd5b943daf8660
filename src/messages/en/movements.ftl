### Each movement: its name and hint in a form, and its definition in an editor.

movement-card-roll = Roll
movement-card-roll-hint = Set a marble down, and it rolls along the groove.
movement-card-roll-definition = `move roll`: puts a marble from the hand on an empty cell and picks one of the grooves there for it to roll down

movement-card-place = Place
movement-card-place-hint = Put a marble on an empty cell, and it stays there.
movement-card-place-definition = `move place`: puts a marble from the hand on an empty cell that is supported

movement-card-lift = Lift
movement-card-lift-hint = Raise one of your marbles to a higher floor.
movement-card-lift-definition = `move lift`: raises one of their free marbles to an empty cell on a higher floor, supported by other marbles. Not allowed once the hand is empty.

movement-card-step = Step
movement-card-step-hint = Move one of your marbles to the next cell, or further if you allow it.
movement-card-step-definition = `move step DIRS`: moves one of their marbles to an empty neighbour

movement-card-jump = Jump
movement-card-jump-hint = Hop over a marble, and take it.
movement-card-jump-definition = `move jump DIRS`: hops one of their marbles over its neighbour to the empty cell beyond, and takes the neighbour

movement-card-push = Push
movement-card-push-hint = Push your marble on, with all that stand before it.
movement-card-push-definition = `move push DIRS`: advances one of their marbles by a cell, with the run in front of it

movement-card-shift = Shift
movement-card-shift-hint = Move a whole row of marbles along by one cell.
movement-card-shift-definition = `move shift DIRS`: advances a complete run by a cell. Any colour may be at its back, but one marble must be theirs.

movement-card-insert = Insert
movement-card-insert-hint = Push a new marble in from the edge.
movement-card-insert-definition = `move insert DIRS`: feeds a marble from the hand into the start of a line, driving any run there a cell further. The new marble is part of the run.

movement-card-sidestep = Sidestep
movement-card-sidestep-hint = Move a row of your marbles sideways together.
movement-card-sidestep-definition = `move sidestep DIRS`: moves two or more of their marbles that are adjacent on a line in DIRS sideways together, in another of DIRS, onto empty cells

movement-card-turn = Turn
movement-card-turn-hint = Turn the ring of marbles round an empty cell.
movement-card-turn-definition = `move turn`: rotates whatever is on the 8 (square) or 6 (hex) cells around an empty cell, by any part of a full turn. All those cells must exist, and one must hold their marble.

movement-card-fly = Fly
movement-card-fly-hint = Move one of your marbles to any empty cell.
movement-card-fly-definition = `move fly`: moves one of their marbles to any empty cell. With `DIRS, distance N`: to one that is N steps away by the shortest walk

movement-card-spread = Spread
movement-card-spread-hint = Put a new marble where one of yours could step. That one stays.
movement-card-spread-definition = `move spread DIRS`: puts a marble from the hand on an empty cell that one of their marbles could step to; that one stays where it is
