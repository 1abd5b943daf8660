### Why a file cannot be read or written. Each follows a colon.

disk-fault-not-ordinary = it is not an ordinary file
disk-fault-leads-nowhere = it leads to { $target }, whose folder does not exist
disk-fault-read-only = it is marked read-only
disk-fault-half-written = { $reason }; what it held is in { $copy }
disk-fault-system = { $words }
