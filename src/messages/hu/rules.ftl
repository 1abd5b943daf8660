### A szabályok kerete. A mondataikat a describe/ fogalmazza meg.

rules-heading-start = Előkészület
rules-heading-moves = Lépésszabályok
rules-heading-ending = A játék vége
rules-paragraph-for-player = { $player }: { $text }

## A példalépések feliratai.
## A $marbles az ige tárgya; a $form mutatja, hogy határozott-e.
## Az $edge az, amiről a golyót letolják: a tábla, vagy csak a vonala.

example-caption-rolls-to-marble = { $marble } addig gurul, amíg egy másiknak nem ütközik.
example-caption-rolls-to-end = { $marble } a horony végéig gurul.
example-caption-place = Leraksz { $marble } egy üres mezőre.
example-caption-place-upstairs = Felteszel { $marble } négy másik tetejére.
example-caption-spread =
    { $cells ->
        [1] Leraksz { $marble } { $source } egy mezőnyire; a régi a helyén marad.
       *[other] Leraksz { $marble } { $source } { $cells } mezőnyire; a régi a helyén marad.
    }
example-caption-lift = Egy szabad golyódat felemeled négy másik tetejére.
example-caption-fly = { $taken ->
        [0] { $marble } egy üres mezőre repül.
       *[other] { $marble } rárepül egy másikra, és kiüti.
    }
example-caption-step =
    { $taken ->
        [0] { $marble } a szomszédos mezőre lép.
       *[other] { $marble } rálép egy másikra, és kiüti.
    }
example-caption-slide =
    { $cells ->
        [1] { $marble } egy mezőt lép.
       *[other] { $marble } { $cells } mezőt lép.
    }
example-caption-slides-to-marble = { $marble } addig csúszik, amíg egy másiknak nem ütközik.
example-caption-slides-to-end = { $marble } a vonal végéig csúszik.
example-caption-slide-by-line =
    { $cells ->
        [1] { $marble } egyedül áll a vonalán, ezért egy mezőt lép.
       *[other] { $marble } { $cells } mezőt lép, mert a vonalán { $cells } golyó áll.
    }
example-caption-passes =
    { $count ->
        [1] Közben áthalad egy golyón; az a helyén marad.
       *[other] Közben áthalad { $count } golyón; azok a helyükön maradnak.
    }
example-caption-lands-on = Egy másik golyóra érkezik, és kiüti.
example-caption-jump =
    { $count ->
        [1] { $marble } átugrik egy másikat, és ezzel kiüti.
       *[other] { $marble } egyetlen lépésben { $count } golyót ugrik át és üt ki.
    }
example-caption-hop =
    { $count ->
        [1] { $marble } átugrik egy másikat; az a helyén marad.
       *[other] { $marble } egyetlen lépésben { $count } golyót ugrik át; azok a helyükön maradnak.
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
    { $centre ->
       *[empty] Az üres
        [any] A középső
    } mező (×) körüli golyókat { $steps ->
        [1] egy
       *[other] { $steps }
    } hellyel elforgatod az óra járása szerint.
example-caption-in-parts = Egy lépés { $count } részben.
example-caption-part = ({ $number }) { $text }

## Ami a golyó megérkezése után történik. A $fate: take (kiütés) vagy flip (átfordítás).

example-sequel-promotion = Ott „{ $kind }” golyó lesz belőle.
example-sequel-flanked =
    { $count ->
        [1] Ezzel közrefogsz egy golyót, és { $fate ->
           *[take] kiütöd
            [flip] átfordítod
        }.
       *[other] Ezzel közrefogsz { $count } golyót, és { $fate ->
           *[take] kiütöd
            [flip] átfordítod
        } őket.
    }
example-sequel-trapped =
    { $count ->
        [1] Ezzel közrefogsz egy golyót (a túloldalon egy üres mező pótolja a golyódat), és { $fate ->
           *[take] kiütöd
            [flip] átfordítod
        }.
       *[other] Ezzel közrefogsz { $count } golyót (a túloldalon egy üres mező pótolja a golyódat), és { $fate ->
           *[take] kiütöd
            [flip] átfordítod
        } őket.
    }
example-sequel-neighbours =
    Ahová érkezik, ott { $fate ->
       *[take] kiütsz
        [flip] átfordítasz
    } { $count ->
        [1] egy
       *[other] { $count }
    } szomszédos golyót.
example-sequel-enclosed =
    { $count ->
        [1] Ezzel bekerítesz egy golyót, és kiütöd.
       *[other] Ezzel bekerítesz { $count } golyót, és kiütöd őket.
    }
example-sequel-line = Ezzel { $length } golyód malmot alkot, ezért kiütsz egy tetszőleges golyót.
example-sequel-back-after-line =
    { $count ->
        [1] Malmot alakítasz ki { $length } golyóból, és visszaveszel egy golyót.
       *[other] Malmot alakítasz ki { $length } golyóból, és visszaveszel { $count } golyót.
    }
example-sequel-back-after-square =
    { $count ->
        [1] Négyzetet alakítasz ki, és visszaveszel egy golyót.
       *[other] Négyzetet alakítasz ki, és visszaveszel { $count } golyót.
    }

## Egy golyó: alanyként, lerakáskor, és amikor tőle mérjük az új golyó helyét.

example-marble-same = ugyanattól a golyótól
example-marble-own =
    { $role ->
       *[subject] A golyód
        [new] egy golyót
        [source] az egyik golyódtól
    }
example-marble-of-kind =
    { $role ->
       *[subject] { ARTICLE($kind, case: "upper") } „{ $kind }” golyód
        [source] { ARTICLE($kind) } „{ $kind }” golyódtól
    }
example-marble-other =
    { $role ->
       *[subject] { ARTICLE($colour, case: "upper") } „{ $colour }” golyó
        [new] egy tartalék „{ $colour }” golyót
        [source] { ARTICLE($colour) } „{ $colour }” golyótól
    }
