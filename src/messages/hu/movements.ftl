### A lépésfajták: nevük és leírásuk az űrlapon, meghatározásuk a szerkesztőben.

movement-card-roll = Gurítás
movement-card-roll-hint = Leteszel egy golyót, és az végiggurul a hornyon.
movement-card-roll-definition = `move roll`: a játékos a kezéből egy golyót üres mezőre tesz, és kiválasztja, melyik ottani hornyon guruljon végig

movement-card-place = Lerakás
movement-card-place-hint = Üres mezőre teszel egy golyót, és az ott is marad.
movement-card-place-definition = `move place`: a játékos a kezéből egy golyót olyan üres mezőre tesz, amely alá van támasztva

movement-card-lift = Emelés
movement-card-lift-hint = Egyik golyódat magasabb szintre emeled.
movement-card-lift-definition = `move lift`: a játékos egyik szabad golyóját felemeli egy magasabb szint üres mezőjére, amelyet más golyók tartanak. Üres kézzel már nem szabad.

movement-card-step = Lépés
movement-card-step-hint = Egyik golyóddal a szomszéd mezőre lépsz, vagy ha megengeded, messzebbre.
movement-card-step-definition = `move step DIRS`: a játékos egyik golyójával szomszédos üres mezőre lép

movement-card-jump = Ugrás
movement-card-jump-hint = Átugrasz egy golyót, és kiütöd.
movement-card-jump-definition = `move jump DIRS`: a játékos egyik golyójával átugorja a szomszédját a mögötte lévő üres mezőre, és az átugrottat kiüti

movement-card-push = Tolás
movement-card-push-hint = Előretolod a golyódat, és vele mindet, ami előtte áll.
movement-card-push-definition = `move push DIRS`: a játékos egyik golyóját egy mezővel előretolja, az előtte álló sorral együtt

movement-card-shift = Sortolás
movement-card-shift-hint = Egy egész golyósort arrébb tolsz egy mezővel.
movement-card-shift-definition = `move shift DIRS`: a játékos egy teljes golyósort eltol egy mezővel. A sor végén bármilyen szín állhat, de legyen benne saját golyó.

movement-card-insert = Betolás
movement-card-insert-hint = Új golyót tolsz be a tábla széléről.
movement-card-insert-definition = `move insert DIRS`: a játékos a kezéből betol egy golyót egy vonal elején, és az ott álló sort egy mezővel arrébb tolja. Az új golyó is a sor része.

movement-card-sidestep = Oldalazás
movement-card-sidestep-hint = Egy sor saját golyóval egyszerre lépsz oldalra.
movement-card-sidestep-definition = `move sidestep DIRS`: a játékos két vagy több, egy vonalon szomszédos golyójával egyszerre oldalra lép, üres mezőkre. A vonal és a lépés iránya is a megadottak közül való.

movement-card-turn = Forgatás
movement-card-turn-hint = Elforgatod a golyókat egy üres mező körül.
movement-card-turn-definition = `move turn`: a játékos elforgat mindent, ami egy üres mező körüli 8 (négyzetrácson) vagy 6 (hatszögrácson) mezőn áll, egy teljes fordulatnál kevesebbel. Mindegyik mezőnek léteznie kell, és az egyiken saját golyó álljon.

movement-card-fly = Repülés
movement-card-fly-hint = Egyik golyódat átteszed bármelyik üres mezőre.
movement-card-fly-definition = `move fly`: a játékos egyik golyóját átteszi bármelyik üres mezőre. `DIRS, distance N` mellett csak oda, ahová a legrövidebb út N lépés

movement-card-spread = Terjeszkedés
movement-card-spread-hint = Új golyót teszel oda, ahová az egyik golyód léphetne. A régi a helyén marad.
movement-card-spread-definition = `move spread DIRS`: a játékos a kezéből olyan üres mezőre tesz golyót, ahová valamelyik golyója léphetne; az a golyó a helyén marad
