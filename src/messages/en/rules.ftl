### The frame of the rules. Their sentences are worded in describe/.

rules-heading-start = Getting ready
rules-heading-moves = Your turn
rules-heading-ending = The end
rules-paragraph-for-player = { $player }: { $text }

## The captions of example moves.
## $marbles is the object of the verb, and $form says whether it is definite.
## $edge is what a marble is pushed off: the board, or just its line.

example-caption-rolls-to-marble = { $marble } rolls until it meets another.
example-caption-rolls-to-end = { $marble } rolls to the end of its groove.
example-caption-place = You set { $marble } on an empty cell.
example-caption-place-upstairs = You set { $marble } on top of four others.
example-caption-spread =
    { $cells ->
        [one] You set { $marble } next to { $source }, which stays.
       *[other] You set { $marble } { $cells } cells away from { $source }, which stays.
    }
example-caption-lift = You lift a free marble onto four others.
example-caption-fly = { $taken ->
        [0] { $marble } flies to an empty cell.
       *[other] { $marble } flies onto another, and takes it.
    }
example-caption-step =
    { $taken ->
        [0] { $marble } steps to the next cell.
       *[other] { $marble } steps onto another, and takes it.
    }
example-caption-slide =
    { $cells ->
        [one] { $marble } slides one cell.
       *[other] { $marble } slides { $cells } cells.
    }
example-caption-slides-to-marble = { $marble } slides until another stops it.
example-caption-slides-to-end = { $marble } slides to the end of its line.
example-caption-slide-by-line =
    { $cells ->
        [one] { $marble } is alone on its line, so it goes one cell.
       *[other] { $marble } goes { $cells } cells, since its line has { $cells } marbles.
    }
example-caption-passes =
    { $count ->
        [one] It passes over a marble, which stays.
       *[other] It passes over { $count } marbles, which stay.
    }
example-caption-lands-on = It lands on another, and takes it.
example-caption-jump =
    { $count ->
        [1] { $marble } jumps over another, which is taken off.
        [2] { $marble } jumps twice in one move, and takes 2 marbles.
       *[other] { $marble } jumps { $count } times in one move, and takes { $count } marbles.
    }
example-caption-hop =
    { $count ->
        [1] { $marble } jumps over another, which stays.
        [2] { $marble } jumps twice in one move. The jumped marbles stay.
       *[other] { $marble } jumps { $count } times in one move. The jumped marbles stay.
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
    You turn the ring around the { $centre ->
       *[empty] empty cell
        [any] middle cell
    } (×) { $steps ->
        [one] one step
       *[other] { $steps } steps
    } clockwise.
example-caption-in-parts = One move in { $count } parts.
example-caption-part = ({ $number }) { $text }

## What follows once the marble has arrived. $fate is take or flip.

example-sequel-promotion = There it becomes a “{ $kind }” marble.
example-sequel-flanked =
    { $count ->
        [one] That catches 1 marble between yours, and you { $fate ->
           *[take] take it
            [flip] turn it over
        }.
       *[other] That catches { $count } marbles between yours, and you { $fate ->
           *[take] take them
            [flip] turn them over
        }.
    }
example-sequel-trapped =
    { $count ->
        [one] That traps 1 marble against an empty cell that counts as yours, and you { $fate ->
           *[take] take it
            [flip] turn it over
        }.
       *[other] That traps { $count } marbles against an empty cell that counts as yours, and you { $fate ->
           *[take] take them
            [flip] turn them over
        }.
    }
example-sequel-neighbours =
    You { $fate ->
       *[take] take
        [flip] turn over
    } { $count ->
        [one] 1 marble
       *[other] { $count } marbles
    } next to where it arrives.
example-sequel-enclosed =
    { $count ->
        [one] That encloses 1 marble, and you take it.
       *[other] That encloses { $count } marbles, and you take them.
    }
example-sequel-line = That makes a line of { $length }, so you choose a marble and take it.
example-sequel-back-after-line =
    { $count ->
        [one] You make a line of { $length }, and take 1 marble back.
       *[other] You make a line of { $length }, and take { $count } marbles back.
    }
example-sequel-back-after-square =
    { $count ->
        [one] You make a square, and take 1 marble back.
       *[other] You make a square, and take { $count } marbles back.
    }

## A marble: as the subject, as it is set down, and as the source of a spread.

example-marble-same = that marble
example-marble-own =
    { $role ->
       *[subject] Your marble
        [new] a marble
        [source] one of yours
    }
example-marble-of-kind =
    { $role ->
       *[subject] Your “{ $kind }” marble
        [source] your “{ $kind }” marble
    }
example-marble-other =
    { $role ->
       *[subject] The “{ $colour }” marble
        [new] a spare “{ $colour }” marble
        [source] the “{ $colour }” marble
    }
