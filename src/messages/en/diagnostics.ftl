### What stands round a diagnostic.

severity-label-error = error
severity-label-warning = warning
severity-label-note = note
shown-diagnostic-help = help
shown-diagnostic-more = … and { $count } more; `totike check --json` lists them all.
