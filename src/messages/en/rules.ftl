### The frame of the rules. Their sentences are worded in describe/.

rules-heading-start = Getting ready
rules-heading-moves = Your turn
rules-heading-ending = The end
rules-paragraph-for-player = { $player }: { $text }

## The captions of example moves.
## $marbles is the object of the verb, and $form says whether it is definite.
## $edge is what a marble is pushed off: the board, or just its line.

example-caption-rolls-to-marble = Your marble rolls until it meets another.
example-caption-rolls-to-end = Your marble rolls to the end of its groove.
example-caption-place = You set a marble on an empty cell.
example-caption-place-upstairs = You set a marble on top of four others.
example-caption-lift = You lift a free marble onto four others.
example-caption-take-back =
    { $count ->
        [one] You make a square, and take 1 marble back.
       *[other] You make a square, and take { $count } marbles back.
    }
example-caption-fly = { $taken ->
        [0] Your marble flies to an empty cell.
       *[other] Your marble flies onto another, and takes it.
    }
example-caption-step = Your marble steps to the next cell.
example-caption-jump =
    { $count ->
        [1] Your marble jumps over another, which is taken off.
        [2] Your marble jumps twice in one move, and takes 2 marbles.
       *[other] Your marble jumps { $count } times in one move, and takes { $count } marbles.
    }
example-caption-offer = You offer a spare marble, which your opponent must jump.
example-caption-advance =
    Your marble moves { $cells ->
        [one] one cell
       *[other] { $cells } cells
    }.
example-caption-advance-together =
    { $own } of your marbles move { $cells ->
        [one] one cell
       *[other] { $cells } cells
    } together.
example-caption-shove =
    { $own ->
        [one] Your marble pushes
       *[other] Your { $own } marbles push
    } { $marbles } { $cells ->
        [one] one cell
       *[other] { $cells } cells
    } along.
example-caption-shift =
    You move a run of { $all } marbles, { $own } of them yours, { $cells ->
        [one] one cell
       *[other] { $cells } cells
    } along.
example-caption-insert =
    { $shoved ->
        [0] You slide a marble in at the end of a line.
        [one] You slide a marble in, and it shoves 1 marble along.
       *[other] You slide a marble in, and it shoves { $shoved } marbles along.
    }
example-caption-drop =
    { $edge ->
       *[board] You push { $marbles } off the board.
        [line] You push { $marbles } off the end of its line.
    }
example-caption-wrap =
    { $edge ->
       *[board] The marble pushed off the board comes back in behind the run.
        [line] The marble pushed off the end of its line comes back in behind the run.
    }
example-caption-sidestep = { $count } of your marbles step sideways together.
example-caption-turn =
    { $steps ->
        [one] You turn the ring around the empty cell (×) one step clockwise.
       *[other] You turn the ring around the empty cell (×) { $steps } steps clockwise.
    }
