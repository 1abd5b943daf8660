### Miért nem lehet folytatni egy mentett játszmát.

saved-fault-damaged = sérült, vagy nem mentett játszma ({ $line }. sor, { $column }. oszlop)
saved-fault-other-format = ez nem mentett játszma
saved-fault-newer = a totike egy újabb változata mentette; telepítsd azt
