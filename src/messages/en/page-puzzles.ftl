### The studio's Puzzles tab, and a puzzle in Play.

page-puzzles-help =
    { $players ->
        [1] The computer finds positions of this board that can still be solved. Print them as a worksheet, or try them here.
       *[other] The computer plays this game, and finds positions in which just one move wins soonest. Print them as a worksheet, or try them against it.
    }
page-puzzles-count = Puzzles
page-puzzles-lengths = Moves to win
page-puzzles-size = Marbles
page-puzzles-usual-size = Automatic
page-puzzles-usual-paper = The usual (A4)
page-puzzles-start = Find puzzles
page-puzzles-more = Find other puzzles
page-puzzles-worksheet = Worksheet { $seed }
page-puzzles-running = Searching. Found so far: { $count }
page-puzzles-done =
    { $count ->
        [0] No puzzles.
        [one] One puzzle, proven by the solver.
       *[other] { $count } puzzles from easy to hard, each proven by the solver.
    }
page-puzzles-grade = Difficulty { $grade }
page-puzzles-try = Try it
page-puzzles-solutions = The solutions are on the last pages.
page-puzzles-too-late = It can no longer be won in time. Go back, or try again.
page-puzzles-standing =
    { $verdict ->
        [solved] Solved!
        [failed] That did not win in time.
       *[open] Your moves left: { $left }
    }
