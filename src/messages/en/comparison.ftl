### Playtests side by side. `$played` is `game`, or `try` if all the boards are puzzles.

comparison-table-heading = { $column ->
   *[games] { $played ->
        [try] tries
       *[game] games
    }
    [fairness] fairness
    [first] first wins
    [solved] solved
    [draws] draws
    [length] length
    [skill] skill
    [unfinished] unfinished
}
comparison-table-meaning = { $column ->
    [first] “First wins” is the share of the won games that went to the first player.
    [skill] “Skill” is the share of the won games that went to the higher of two levels.
   *[length] “Length” is the average number of moves, counting everyone's.
}
comparison-table-spread = { $shortest } to { $longest }
comparison-table-marks = ▲ and ▼ mark what is higher or lower than in { $first } by more than chance.

fairness-word-fair = fair
fairness-word-edge = { $name } ahead
fairness-word-one-sided = { $name } far ahead
fairness-word-handicap = { $name } behind
fairness-word-open = not clear

comparison-verdict-alone = There is no other board or variant to compare it with.
comparison-verdict-too-few = Too few { $played ->
    [try] tries
   *[game] games
} were played to tell any difference from chance.
comparison-verdict-alike = None of the differences is more than chance, though more { $played ->
    [try] tries
   *[game] games
} might show a small one.
comparison-verdict-unlike = There are differences in { $measures } that are more than chance.
comparison-verdict-higher = { $measure ->
    [fairness] { $place ->
        [1] The first player wins more often in { $higher } than in { $lower }.
       *[other] Player { $place } in the order of play wins more often in { $higher } than in { $lower }.
    }
    [solved] The puzzle is solved more often in { $higher } than in { $lower }.
    [draws] Draws are more common in { $higher } than in { $lower }.
    [skill] Skill counts for more in { $higher } than in { $lower }.
   *[length] { $played ->
        [try] Tries take more moves in { $higher } than in { $lower }.
       *[game] Games take more moves in { $higher } than in { $lower }.
    }
}
comparison-verdict-many-pairs = That is the widest gap, and { $count } of the { $pairs } pairs differ in this.
comparison-verdict-others-luck = Any other difference may be luck.
comparison-verdict-other-players = Fairness and skill are compared only between boards for the same number of players.
comparison-verdict-unfinished = Many { $played ->
    [try] tries
   *[game] games
} were unfinished in { $rows }, which may hide a difference.
comparison-verdict-stopped = The playtests were stopped before all their { $played ->
    [try] tries
   *[game] games
} had been played.

comparison-term-measure = { $measure ->
    [fairness] fairness
    [solved] difficulty
    [draws] draws
    [skill] skill
   *[length] length
}
comparison-term-row = { $name } ({ $figure })

comparison-report-title = Playtests side by side
comparison-report-introduction = Played with seed { $seed }. Under a share stands its 95% confidence interval, and under a length the shortest and the longest.
comparison-report-each = Each by itself

comparison-says-heading = { $count } { $count ->
    [one] playtest
   *[other] playtests side by side
}: { $games }, seed { $seed }, { $seconds } s
comparison-says-unplayed = { $name }: { $cause }

studio-comparison-count = Choose from 2 to { $most } boards or variants to compare.
studio-comparison-faulty = { $name } cannot be played: { $cause }
