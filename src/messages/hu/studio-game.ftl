### Egy parti a stúdióban.

standing-out = kiesett
standing-to-set = még { $count } golyót kell felrakni
standing-in-hand = { $count } golyó kézben
standing-taken = kiütött { $colours }: { $count } / { $goal }
standing-remaining = { $colours }: { $count } maradt, a cél: kevesebb mint { $goal }
standing-filled = elfoglalt mező: { $count } / { $goal }
standing-left = { $count } golyó a táblán, a cél: { $goal }
standing-score = pontszám: { $score }
standing-surviving = { $colours }: { $count } maradt, legalább { $least } kell
standing-to-lose = ez vereséget hoz: { $figure }

miss-because = Ezt nem lehet: { $reason }.
miss-immobile = { ARTICLE($cell) } { $cell } mezőn álló golyóval most nem léphetsz
unplayable-too-many-moves = Ebben az állásban { $count } lépés lehetséges, ez túl sok a stúdiónak. Használd a `totike play` parancsot.

opening-game-no-game = Ez a fájl nem elmentett parti. Olyat válassz, amelyet a „Parti mentése” gomb vagy a `totike play` írt.
opening-game-other-rules = Ezt a partit { ARTICLE($title) } „{ $title }” táblán játszották, más szabályokkal, mint ami itt érvényes. Előbb nyisd meg azt a táblát, vagy folytasd a `totike play` paranccsal.
