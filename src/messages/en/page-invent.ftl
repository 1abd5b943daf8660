### The studio's Invent tab. `$found` is how many boards a search has.

page-invent-help = { $craft ->
    [grooves] The computer keeps your layout and your rules, and tries other grooves. It plays each board, and shows you those that seem fairest.
    [pegs] The computer makes new start figures for your puzzle. It proves that each can be solved, and tells you how hard it is.
   *[none] The computer cannot vary this board.
}
page-invent-how-to = It invents grooves for a game in which marbles roll, and start figures for a puzzle in which they jump. Add such a move in Design, or open such a board from the gallery.

page-invent-symmetry = Symmetry
page-invent-mirror = { $kind ->
    [left-right] Mirrored left and right
    [top-bottom] Mirrored top and bottom
    [both] Mirrored both ways
   *[none] None
}
page-invent-turns = Rotated { $ways } ways
page-invent-size = Marbles
page-invent-rounds = Search
page-invent-effort = { $rounds ->
    [2] Briefly
    [40] Thoroughly
   *[other] As usual
}
page-invent-start = Invent
page-invent-more = Invent more

page-invent-keep = Leave as they are
page-invent-keep-help = Click or drag over any cells that should not change.
page-invent-kept = { $cells ->
    [one] One cell stays as it is.
   *[other] { $cells } cells stay as they are.
}
page-invent-cell-kept = { $cell }, left as it is
page-invent-keep-none = Let all change

page-invent-from = Variations of “{ $title }”
page-invent-other-rules = These were not made from the board as it is now.
page-invent-running = { $found ->
    [0] Searching…
   *[other] Still searching. These are the best so far.
}
page-invent-stopped = { $found ->
    [0] It was stopped before any board had passed its first trial.
   *[other] It was stopped early: these are the best so far, and may have had only a short trial.
}
page-invent-done = { $found ->
    [0] Nothing good was found. Try again, search more thoroughly, or ask for less symmetry and fewer kept cells.
   *[other] Click one to open it as a new board. Your own stays as it is.
}
page-invent-open = Open
page-invent-is-open = ✓ This one is open
