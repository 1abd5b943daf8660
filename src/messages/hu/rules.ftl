### A szabályok kerete. A mondataikat a describe/ fogalmazza meg.

rules-heading-start = Előkészület
rules-heading-moves = Lépésszabályok
rules-heading-ending = A játék vége
rules-paragraph-for-player = { $player }: { $text }

## A példalépések feliratai.
## A $marbles az ige tárgya; a $form mutatja, hogy határozott-e.
## Az $edge az, amiről a golyót letolják: a tábla, vagy csak a vonala.

example-caption-rolls-to-marble = A golyód addig gurul, amíg egy másiknak nem ütközik.
example-caption-rolls-to-end = A golyód a horony végéig gurul.
example-caption-place = Leraksz egy golyót egy üres mezőre.
example-caption-place-upstairs = Felteszel egy golyót négy másik tetejére.
example-caption-lift = Egy szabad golyódat felemeled négy másik tetejére.
example-caption-take-back =
    { $count ->
        [1] Négyzetet alakítasz ki, és visszaveszel egy golyót.
       *[other] Négyzetet alakítasz ki, és visszaveszel { $count } golyót.
    }
example-caption-fly = { $taken ->
        [0] A golyód egy üres mezőre repül.
       *[other] A golyód rárepül egy másikra, és kiüti.
    }
example-caption-step = A golyód a szomszédos mezőre lép.
example-caption-jump =
    { $count ->
        [1] A golyód átugrik egy másikat, és ezzel kiüti.
       *[other] A golyód egyetlen lépésben { $count } golyót ugrik át és üt ki.
    }
example-caption-offer = Felkínálsz egy golyót, amelyet ellenfelednek le kell ütnie.
example-caption-advance =
    { $cells ->
        [1] A golyódat egy mezővel tolod el.
       *[other] A golyódat { $cells } mezővel tolod el.
    }
example-caption-advance-together =
    { $cells ->
        [1] Egyszerre { $own } golyódat tolod el egy mezővel.
       *[other] Egyszerre { $own } golyódat tolod el { $cells } mezővel.
    }
example-caption-shove =
    { $own ->
        [1] Egy
       *[other] { $own }
    } golyóddal { $cells ->
        [1] egy
       *[other] { $cells }
    } mezővel { $form ->
        [definite] eltolod
       *[indefinite] eltolsz
    } { $marbles }.
example-caption-shift =
    Eltolsz { $cells ->
        [1] egy
       *[other] { $cells }
    } mezővel egy { $all } golyóból álló sort, amelyből { $own } a tiéd.
example-caption-insert =
    { $shoved ->
        [0] Betolsz egy golyót a vonal végén.
        [1] A betolt golyód arrébb tol egy golyót.
       *[other] A betolt golyód arrébb tol { $shoved } golyót.
    }
example-caption-drop =
    { $form ->
        [definite] Letolod
       *[indefinite] Letolsz
    } { $edge ->
       *[board] a tábláról
        [line] a vonal végéről
    } { $marbles }.
example-caption-wrap = A kilógó golyó átkerül a sor mögé.
example-caption-sidestep = Egyszerre { $count } golyóddal lépsz oldalra.
example-caption-turn =
    Az üres mező (×) körüli golyókat { $steps ->
        [1] egy
       *[other] { $steps }
    } hellyel elforgatod az óra járása szerint.
