### Az ív saját szavai.

sheet-heading-examples = Például
sheet-heading-counters = Kivágható korongok
sheet-heading-assembly = A tábla összeállítása
sheet-heading-overlay = Az átlátszó tábla alá
sheet-heading-start = Kezdőállás
sheet-heading-position = Az állás
sheet-heading-floor = { $floor }. szint
sheet-heading-shape = Az alakzat
sheet-heading-numbered-shape = { $number }. alakzat
sheet-heading-contents = Tartalom

sheet-title-solution =
    { $given ->
        [0] Megoldás: { $title }
       *[other] Megoldás { $given } megadott lépés után: { $title }
    }
sheet-title-best-play =
    { $given ->
        [0] A legjobb játék: { $title }
       *[other] A legjobb játék { $given } megadott lépés után: { $title }
    }

sheet-pointer-rules = Szabályok: { $page }. oldal
sheet-pointer-more-rules = További szabályok: { $page }. oldal

## A jelmagyarázat.

sheet-meaning-kind = { $kind } ({ $colour })
sheet-meaning-forward = erre van előre ({ $colour })
sheet-meaning-own-region = { $region } ({ $colour })
sheet-meaning-to-join =
    { $what ->
        [cell] összekötendő mező
        [side] összekötendő oldal
       *[area] összekötendő terület
    }
sheet-meaning-to-join-for =
    { $what ->
        [cell] összekötendő mező ({ $colour })
        [side] összekötendő oldal ({ $colour })
       *[area] összekötendő terület ({ $colour })
    }
sheet-meaning-groove = erre gurul a golyó
sheet-meaning-groove-end = a horony vége: itt megáll a golyó
sheet-meaning-groove-choice = ha több horonyra teszed, a választottban gurul végig (a szín csak elkülöníti őket)
sheet-meaning-ending-choice = ha az ott véget érőt választod, helyben marad
sheet-meaning-start-mark = kezdéskor itt golyó áll
sheet-meaning-marked-line = egy vonal végig azonos mintájú, a kanyarokban is
sheet-meaning-added-line = pótvonal: végig azonos mintájú, és csak azok a mezők vannak rajta, amelyek közepébe befut
sheet-meaning-another-line = egy másik pótvonal
sheet-meaning-sides-meet = a bal és a jobb oldal hátul összeér
sheet-meaning-ends-meet = a tábla teteje és alja hátul összeér
sheet-meaning-nameless-upstairs = emeleti mező
sheet-meaning-upstairs = emeleti mező: a neve a szint számára végződik
sheet-meaning-outer-ring = minden külső gyűrű egy két szinttel feljebb lévő mező
sheet-meaning-gap = nem mező
sheet-meaning-unused-hole = nem játszik

## Nyomtatás, vágás, ragasztás.

sheet-advice-actual-size = { $ruler } · Eredeti méretben (100%) nyomtasd, és mérd le a vonalzót!
sheet-advice-assembly = Rakd ki a lapokat a térkép szerint. Mindegyiket vágd le felül és bal oldalt a szaggatott vonal mentén, fektesd a szomszédaira úgy, hogy a keresztek fedjék egymást, majd ragaszd össze.
sheet-advice-tile = A tábla { $part }. része (összesen { $parts }). A karikás keresztek csak az illesztéshez kellenek: { $page }. oldal.
sheet-advice-cutting = Vágd ki a rajzot a sarkain megjelölt keret mentén.
sheet-advice-laying = Tedd színével felfelé, pontosan az átlátszó tábla alá.
sheet-advice-unused-holes = A vonalkázott lyukak üresen maradnak.

## Ami elromolhat.

sheet-fault-too-many-pages = ez több mint { $most } oldal lenne kinyomtatva
sheet-fault-too-many-pages-help = Ennél több nem lehet. Válassz nagyobb papírt, vagy csökkentsd a `pitch` vagy a `copies` értékét.
sheet-fault-too-many-pixels = ez az oldal { $dpi } dpi felbontással túl nagy PNG-kép lenne
sheet-fault-too-many-pixels-help = Adj meg kisebb felbontást a `--dpi` kapcsolóval, vagy válaszd az SVG vagy a PDF formátumot.
sheet-fault-no-pdf = ezt az ívet nem lehet PDF-be menteni
sheet-fault-no-pdf-help = Próbáld meg más papírmérettel vagy más `pitch` értékkel.
sheet-fault-cannot-embed = { ARTICLE($font) } { $font } betűtípust nem lehet beágyazni a PDF-be; lehet, hogy sérült
sheet-fault-cannot-embed-help = Adj meg a `--font` kapcsolóval másik betűtípust vagy egy ép példányt, vagy válaszd az SVG vagy a PNG formátumot.

supplied-font-not-font = ez nem TrueType vagy OpenType betűtípus; válassz .ttf, .otf, .ttc vagy .otc fájlt
supplied-font-for-web = ez weboldalakhoz csomagolt betűtípus (WOFF); válaszd a .ttf vagy az .otf változatát
supplied-font-damaged = a betűtípus sérült vagy hiányos; töltsd le vagy másold át újra
supplied-font-no-outlines = ebben a betűtípusban csak képek vannak, nyomtatható körvonalak nincsenek; válassz másikat
