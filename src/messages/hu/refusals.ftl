### Miért nem lehet megtenni egy lépést.

refused-move = { ARTICLE($number) } { $number }. lépés ({ $text }) szabálytalan: { $reason }
