### Making a move by hand.

## What to do next.

prompt-setup = Set up your marbles: choose a cell for the next one.
prompt-roll = Choose a groove to roll a marble down, or the cell where it should stop.
prompt-roll-toward = A marble can roll several ways from here. Choose where it should go.
prompt-place = Choose an empty cell to put a marble on.
prompt-place-neutral = Choose an empty cell to put a neutral marble on.
prompt-take-one = You made a line. Choose the marble that you take.
prompt-take-back = Choose a marble of yours to take back, since you made a square.
prompt-take-back-any = Choose a marble of yours to take back.
prompt-other = Choose the marble to move.
prompt-same = Choose the marble that you have just played, to move it on.
prompt-spread = Choose an empty cell within reach of your marbles, to put a new one on.
prompt-spread-neutral = Choose an empty cell within reach, to put a neutral marble on.
prompt-spread-from = Choose a marble of yours to spread from.
prompt-lift = Choose a marble of yours to lift to a higher floor.
prompt-lift-to = Choose the higher cell to lift it to.
prompt-step = Choose a marble of yours to move.
prompt-step-to = Choose the cell to move it to.
prompt-slide-to = Choose the cell to slide it to.
prompt-step-onto = Choose a marble for it to land on. That one leaves the board.
prompt-fly = Choose a marble of yours to fly with.
prompt-fly-to = Choose the empty cell that it flies to.
prompt-fly-onto = Choose a marble for it to land on. That one leaves the board.
prompt-jump = Choose a marble to jump with.
prompt-jump-forced = You must jump. Choose the marble to jump with.
prompt-jump-to = Choose the cell where it lands.
prompt-jump-on = It can jump again. Choose where it lands next.
prompt-jump-on-or-stop = It may jump again, or stop here.
prompt-jump-to-end = Choose the cell where its jumps end.
prompt-offer = Offer a marble: choose an empty cell where the other player must jump over it.
prompt-push = Choose a marble of yours to push with.
prompt-push-to = Choose the cell to push it to.
prompt-push-off = Choose it again to push it off the board.
prompt-shift = Choose a marble in the row that you want to shift.
prompt-shift-to = Choose the cell to shift it to. Its whole row goes with it.
prompt-insert = Choose a cell on the edge to push a new marble in.
prompt-insert-toward = Choose which way to push it in.
prompt-row = Choose several of your marbles in a row, to move them together.
prompt-row-to = Choose a cell that the row should move to.
prompt-turn = Choose an empty cell to turn the marbles round.
prompt-turn-marble = Choose one of the marbles round it.
prompt-turn-to = Choose where that marble should end up. The whole ring turns with it.
prompt-turn-centre = Choose the empty cell to turn round.
prompt-hub = Choose the cell in the middle of the ring that you want to turn.
prompt-hub-cell = Choose one of the cells round it.
prompt-hub-to = Choose where that cell should end up. The whole ring turns with it.

## What a move does.

caption-roll = Roll a marble to { $cell }.
caption-place = Put a marble on { $cell }.
caption-lift = Lift { $from } to { $to }.
caption-step = Move { $from } to { $to }.
caption-fly = Fly from { $from } to { $to }.
caption-jump = Jump from { $from } to { $to }.
caption-chain = Jump from { $from } to { $to }, by way of { $stops }.
caption-offer = Offer a marble on { $cell }.
caption-push = Push { $from } to { $to }.
caption-push-off = Push { $cell } off the board.
caption-insert = Push a marble in at { $cell }.
caption-insert-toward = Push a marble in at { $cell }, toward { $toward }.
caption-sidestep = Move the row from { $first } to { $last } sideways, { $first } to { $to }.
caption-turn-clockwise = Turn the ring round { $centre } clockwise ↻ by { $steps ->
        [one] one cell.
       *[other] { $steps } cells.
    }
caption-turn-anticlockwise = Turn the ring round { $centre } anticlockwise ↺ by { $steps ->
        [one] one cell.
       *[other] { $steps } cells.
    }
caption-turn-halfway = Give the ring round { $centre } half a turn.
caption-swap = Swap colours.
caption-promotes = It is promoted to { $kind }.
caption-takes = { $count ->
        [one] One marble leaves the board.
       *[other] { $count } marbles leave the board.
    }
caption-flips = { $count ->
        [one] One marble is turned over.
       *[other] { $count } marbles are turned over.
    }
caption-takes-chosen = Take { $cells }.
caption-takes-back = Take back { $cells }.
