### Miért nem lehet folytatni egy mentett partit.

saved-fault-damaged = sérült, vagy nem mentett parti ({ $line }. sor, { $column }. oszlop)
saved-fault-other-format = ez nem mentett parti
saved-fault-newer = a totike egy újabb változata mentette; telepítsd azt
