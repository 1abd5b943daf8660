### Amit a stúdió kiszolgálója mond a próbákról és a találmányokról.

## Miben más egy tábla két változata. A `$told` értéke `named`, ha a `$cells` mindet felsorolja.

board-change-replaced = { $before } helyett { $after }
board-change-added = új sor: { $rule }
board-change-removed = { $rule } nélkül
board-change-of-player = { $name }: { $change }
board-change-shape = más vonalak a mezők között
board-change-region = átrajzolt terület: { $name }
board-change-cells-added = { $told ->
    [named] új mező: { $cells }
   *[counted] { $count } új mező
}
board-change-cells-removed = { $told ->
    [named] kivágott mező: { $cells }
   *[counted] { $count } mező kivágva
}
board-change-grooves = { $told ->
    [named] más horony { ARTICLE($cells) } { $cells } mezőn
   *[counted] más horony { $count } mezőn
}
board-change-start = { $told ->
    [named] más kezdőállás { ARTICLE($cells) } { $cells } mezőn
   *[counted] más kezdőállás { $count } mezőn
}
board-change-more = még { $count } változás

## Állítások.

studio-claim-wins = { $name } ki tudja kényszeríteni a győzelmet
studio-claim-wins-in = { $name } legfeljebb { $count } saját lépéssel ki tudja kényszeríteni a győzelmet
studio-claim-draw = ha senki sem hibázik, döntetlen a vége
studio-claim-can-win = { $name } nyerhet, ha hagyják
studio-claim-cannot-win = { $name } sosem nyerhet
studio-claim-solvable = a feladvány megoldható
studio-claim-unsolvable = a feladványnak nincs megoldása
studio-claim-unknown = { $claim } nem állítás erről a tábláról; ilyet írj: `draw` vagy `solvable`
