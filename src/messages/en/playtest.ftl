### What a playtest found. `$played` is `game`, or `try` for a puzzle; `$phase` is `setup` if the
### games began with one, and else `play`.

share-words-range = { $low } to { $high }%

strength-random = random moves
strength-level = level { $level }
strength-tree = level { $level } (tree search, { $simulations } simulations a move)
strength-alpha-beta = level { $level } (alpha-beta, about { $positions } positions a move)
strength-solver = level { $level } (the solver, { $positions } positions a move)

## The figures.

playtest-outcome-won-by = won by { $name }
playtest-outcome-drawn = drawn
playtest-outcome-solved = solved
playtest-outcome-failed = failed
playtest-outcome-unfinished = unfinished

playtest-label-players = players
playtest-label-setup = setup
playtest-label-length = length
playtest-label-choice = choice
playtest-label-unused = unused
playtest-label-variety = variety
playtest-label-skill = skill

playtest-figure-games = { $count } { $played ->
    [try] { $count ->
        [one] try
       *[other] tries
    }
   *[game] { $count ->
        [one] game
       *[other] games
    }
}
playtest-figure-seated = { $name }: { $strength }
playtest-figure-setup = { $plies } { $plies ->
    [one] ply
   *[other] plies
}, not counted in the length or the choice
playtest-figure-fixed-length = { $plies } { $plies ->
    [one] ply
   *[other] plies
}
playtest-figure-length = { $mean } plies on average; median { $median }, from { $shortest } to { $longest }
playtest-figure-cut-length = { $length }; the { $unfinished } that did not end would have been longer
playtest-figure-choice = { $moves } moves a turn
playtest-figure-unused = { $cells } { $cells ->
    [one] cell
   *[other] cells
} in { $games }
playtest-figure-variety = { $lines } { $lines ->
    [one] line
   *[other] lines
} of play in { $games }
playtest-figure-sampled-variety = { $lines } { $lines ->
    [one] line
   *[other] lines
} of play in { $games } that were compared
playtest-figure-skill = against the level below: { $won } won, { $lost } lost, { $drawn } drawn, { $unfinished } unfinished

## The verdict.

playtest-verdict-none-played = No { $played ->
    [try] try
   *[game] game
} was played to its end, so there is nothing to judge by.
playtest-verdict-too-few = { $games } { $count ->
    [one] is
   *[other] are
} too few to judge by: { $counts }.
playtest-verdict-stopped = The playtest was stopped after { $count } of { $games }.

playtest-verdict-solved = The puzzle was solved in { $share } of the tries ({ $range }).
playtest-verdict-never-solved = None of the { $tries } tries solved the puzzle, which does not show that it has no solution.
playtest-verdict-tries-cut-off = Of { $tries } tries, { $solved } solved the puzzle, { $failed } failed, and { $unfinished } { $unfinished ->
    [one] was
   *[other] were
} cut off after { $moves } { $moves ->
    [one] move
   *[other] moves
} and might still have solved it.

playtest-verdict-unequal = The players were unequal, so this says nothing of the board's balance: { $counts }.
playtest-verdict-one-sided = The game is one-sided at this strength: { $wins }.
playtest-verdict-fair = The game is fair at this strength: { $wins }.
playtest-verdict-edge = One side has an edge: { $wins }.
playtest-verdict-handicap = One side is at a disadvantage: { $wins }.
playtest-verdict-balance-open = More games are needed to judge the balance: { $wins }.
playtest-verdict-no-winner = Nobody won a game, so nothing can be said of the balance.
playtest-verdict-few-winners = Too few games had a winner to judge the balance: { $counts }.
playtest-verdict-many-unfinished = Too many games were unfinished to judge the balance: { $counts }.
playtest-verdict-try-swap = The swap rule may even it out, since { $name } moves first: add the line `swap`, and the other player may take over that first move.
playtest-verdict-by-person = The colours were swapped in { $share } of the games. The figures follow the people: a name means whoever began with that colour.

playtest-verdict-drags = It may drag: { $share } of the games were still going after { $plies } plies.
playtest-verdict-cut-off = The limit of { $plies } { $plies ->
    [one] ply
   *[other] plies
} cut off { $share } of the games before their end.
playtest-verdict-mostly-drawn = Most games are drawn: { $share } of these ({ $range }).
playtest-verdict-often-drawn = Draws are common: { $share } of these ({ $range }).
playtest-verdict-mostly-won = Most games have a winner: { $share } of these ({ $range }).
playtest-verdict-short = Games are very short: typically { $moves } { $moves ->
    [one] move
   *[other] moves
} { $phase ->
    [setup] in all after the setup
   *[play] in all
}.
playtest-verdict-length = A typical game had { $moves } { $moves ->
    [one] move
   *[other] moves
} { $phase ->
    [setup] in all after the setup
   *[play] in all
}.
playtest-verdict-skill-matters = Skill matters: { $record }.
playtest-verdict-skill-unclear = Skill did not clearly show: { $record }.
playtest-verdict-opening-matters = The first { $phase ->
    [setup] marble of the setup
   *[play] move
} matters: { $name } won { $best_share } of the games after { $best }, but { $worst_share } after { $worst }.
playtest-verdict-unused = In these { $games }, no marble stood on { $cells }.
playtest-verdict-few-lines = { $games } followed only { $lines } { $lines ->
    [one] line
   *[other] lines
} of play, so the figures say little of any other.

playtest-evidence-wins = { $name } won { $share } of the { $games } games ({ $range })
playtest-evidence-decided-wins = { $name } won { $share } of the { $games } games that had a winner ({ $range })
playtest-evidence-against-level = level { $level } won { $won } and lost { $lost } of { $games } games against level { $weaker }
playtest-evidence-against-chance = level { $level } won { $won } and lost { $lost } of { $games } games against random play
playtest-evidence-among-many = { $figure }, where { $even } is an even share

playtest-count-won-by = { $count } won by { $name }
playtest-count-drawn = { $count } drawn
playtest-count-solved = { $count } solved
playtest-count-failed = { $count } failed
playtest-count-unfinished = { $count } unfinished

## The heat maps.

heat-caption-use = Marbles that came to each cell, for every 100 { $played ->
    [try] tries
   *[game] games
}
heat-caption-few-uses = Marbles that came to each cell, in { $games }
heat-caption-deciders = Where the last move was, in per cent of the { $played ->
    [try] solutions
   *[game] won games
}
heat-caption-few-deciders = Where the last move was, in how many of the { $played ->
    [try] solutions
   *[game] won games
}
heat-caption-openings = { $played ->
    [try] Tries solved
   *[game] Games won by { $name }
}, in per cent of those opened there; counted where they are few

## The report.

report-words-title = Playtest of { $title }
report-words-introduction = A playtest of { $games }, with seed { $seed }. Ranges are 95% confidence intervals.
report-words-results = Results
report-words-on-the-board = On the board
report-words-length = Length
report-words-openings = Openings
report-words-move = move
report-words-played = played
report-words-fraction = { $count } of { $of }
report-words-on-floor = { $caption } (floor { $floor })
report-words-plies = { $plies } { $plies ->
    [one] ply
   *[other] plies
}
report-words-plies-with-cut-off = { $plies } { $plies ->
    [one] ply
   *[other] plies
}, with { $unfinished } cut off there
report-words-bar = { $plies } { $plies ->
    [one] ply
   *[other] plies
}: { $games }
report-words-wide-bar = { $first } to { $last } plies: { $games }
