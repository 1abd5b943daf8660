### The studio's Test tab. `$players` is 1 on a puzzle.

page-test-topic = { $topic ->
    [compare] Compare
    [claims] Claims
   *[playtests] Playtests
}
page-test-help = { $players ->
    [1] The computer tries the puzzle again and again, to see how hard it is.
   *[other] The computer plays itself, to see whether the game is fair and rewards skill.
} Then change something and play again: the two stand side by side.
page-test-players = Who plays
page-test-level = { $level ->
    [0] at random
   *[other] level { $level }
}
page-test-games = { $players ->
    [1] Tries
   *[other] Games
}
page-test-play = Play them
page-test-play-again = Play them again
page-test-time-left = { $minutes ->
    [0] Less than a minute to go.
    [one] About a minute to go.
   *[other] About { $minutes } minutes to go.
}
page-test-none-ended = It was stopped before anything had been played to its end.

page-test-so-far = Playtests so far
page-test-so-far-help = Click one to set it beside the board as it is now.
page-test-forget = Forget playtest { $number }
page-test-name = { $novelty ->
    [text] other rules
    [level] the same board, another level
    [games] the same board, another number of times
    [seed] once more, with other luck
   *[first] the first playtest
}

page-test-when = { $side ->
    [earlier] Earlier
   *[now] Now
}
page-test-unplayed = Not played yet
page-test-playing = Playing…
page-test-waiting = Waiting for the studio, to begin again…
page-test-since = Changed since the earlier playtest: { $changes }
page-test-maps = What the board shows
page-test-map = { $map ->
    [use] Use
    [openings] Openings
   *[deciders] { $players ->
        [1] Last moves
       *[other] Winning moves
    }
}
page-test-overlap = The thin line under a bar is where the true share probably lies. Where two such ranges overlap, the difference may be luck.
page-test-figures = More figures
page-test-seed = Seed
page-test-report = Download the report
page-test-go-back = Go back to this

## Claims.

page-claims-help = A playtest is evidence; a claim is proven or refuted. The solver looks at every way to play, so it manages only small boards.
page-claims-stated-help = A proven claim can be written into the text. `totike check` then tries it again whenever it is run.
page-claims-try-all = Try them all
page-claims-try = Try it
page-claims-status = { $status ->
    [proven] True.
    [refuted] False.
    [conjecture] Not settled.
    [trying] Trying…
    [waiting] Waiting for its turn…
   *[untried] Not tried yet.
}
page-claims-nodes = { $nodes } positions so far.
page-claims-stated = The text says `claim { $claim }`.
page-claims-state = Write it into the text
page-claims-unstate = Take it out of the text
page-claims-solve = Think longer in Solve

## Playtests side by side.

page-compare-help = Which is the best game? Tick variants or add other boards, and the computer plays them all. You get one table, and are told which differences are more than luck.
page-compare-rows = What to compare
page-compare-add = Add another board
page-compare-choose = Choose a board…
page-compare-gallery = The gallery
page-compare-faulty = { $label } has a mistake
page-compare-itself = { $name } (the board itself)
page-compare-ranges = Under a percentage is the range in which the true figure very likely lies; more games make it narrower. Under a length are the shortest and the longest that were played.
page-compare-heading = Side by side
page-compare-outdated = This table is from before your last change. Play them again for a new one.
page-claims-within = A quick win
page-claims-no-limit = not asked
page-claims-moves = { $count ->
    [one] in 1 move
   *[other] within { $count } moves
}
