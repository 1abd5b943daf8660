### Lists and numbers.

common-and = { $others } és { $last }
common-or = { $others } vagy { $last }
common-glossed = { $word } ({ $name })
common-more = még { $count }
common-decimal = { $whole },{ $fraction }
common-millimetres = { $length } mm

## What any diagnostic may say.

any-diagnostic-did-you-mean = Erre gondoltál: { $replacement }?
any-diagnostic-too-many = ebben a fájlban túl sok a hiba ahhoz, hogy mind felsoroljuk
any-diagnostic-too-many-help = Javítsd ki a felsoroltakat, aztán ellenőrizd újra.
