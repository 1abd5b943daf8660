### Why a saved game cannot be resumed.

saved-fault-damaged = it is damaged, or not a saved game ({ $detail })
saved-fault-other-format = it is not a saved game
saved-fault-newer = it was saved by a newer totike; install that one
