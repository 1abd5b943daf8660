### Lists and numbers.

common-and = { $others } and { $last }
common-or = { $others } or { $last }
common-glossed = { $name }
common-more = { $count } more
common-decimal = { $whole }.{ $fraction }
common-millimetres = { $length } mm

## What any diagnostic may say.

any-diagnostic-did-you-mean = Did you mean { $replacement }?
any-diagnostic-too-many = this file has too many mistakes to list them all
any-diagnostic-too-many-help = Mend the ones that are shown, and check it again.
