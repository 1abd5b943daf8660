### Ami egy hibaüzenet körül áll.

severity-label-error = hiba
severity-label-warning = figyelmeztetés
severity-label-note = észrevétel
shown-diagnostic-help = tipp
shown-diagnostic-more = … és még { $count }; a `totike check --json` mindet felsorolja.
