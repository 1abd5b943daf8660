### Hogyan lépünk kézzel.

## Mi a teendő.

prompt-setup = Rakd fel a golyóidat: válassz mezőt a következőnek.
prompt-roll = Válaszd ki, melyik hornyon guruljon a golyó, vagy hol álljon meg.
prompt-roll-toward = Innen többfelé is gurulhat a golyó. Válaszd ki, merre menjen.
prompt-place = Válassz egy üres mezőt, ahová golyót teszel.
prompt-place-neutral = Válassz egy üres mezőt, ahová semleges golyót teszel.
prompt-take-one = Sort raktál ki. Válaszd ki, melyik golyót ütöd ki.
prompt-take-back = Válaszd ki, melyik golyódat veszed vissza a kirakott négyzetért.
prompt-take-back-any = Válaszd ki, melyik golyódat veszed vissza.
prompt-other = Válaszd ki, melyik golyóval lépsz.
prompt-same = Válaszd ki azt a golyót, amellyel az imént léptél: vele folytatod.
prompt-spread = Válassz egy üres mezőt, amelyet elér valamelyik golyód: oda teszel egy újat.
prompt-spread-neutral = Válassz egy elérhető üres mezőt, ahová semleges golyót teszel.
prompt-spread-from = Válaszd ki, melyik golyódtól terjeszkedsz.
prompt-lift = Válaszd ki, melyik golyódat emeled magasabb szintre.
prompt-lift-to = Válaszd ki, melyik fenti mezőre emeled.
prompt-step = Válaszd ki, melyik golyóddal lépsz.
prompt-step-to = Válaszd ki, hová lépjen.
prompt-slide-to = Válaszd ki, meddig csússzon.
prompt-step-onto = Válaszd ki, melyik golyó helyére lépjen. Az a golyó lekerül a tábláról.
prompt-fly = Válaszd ki, melyik golyóddal repülsz.
prompt-fly-to = Válaszd ki, melyik üres mezőre repüljön.
prompt-fly-onto = Válaszd ki, melyik golyó helyére érkezzen. Az a golyó lekerül a tábláról.
prompt-jump = Válaszd ki, melyik golyóval ugrasz.
prompt-jump-forced = Ütni kötelező. Válaszd ki, melyik golyóval ugrasz.
prompt-jump-to = Válaszd ki, hová érkezzen.
prompt-jump-on = Tovább ugorhat. Válaszd ki, hová érkezzen.
prompt-jump-on-or-stop = Tovább ugorhat, de itt is megállhat.
prompt-jump-to-end = Válaszd ki, hol érjenek véget az ugrásai.
prompt-offer = Kínálj fel egy golyót: válassz egy üres mezőt, ahol az ellenfélnek át kell ugrania.
prompt-push = Válaszd ki, melyik golyóddal tolsz.
prompt-push-to = Válaszd ki, melyik mezőre tolod.
prompt-push-off = Ha le akarod tolni a tábláról, válaszd ki még egyszer.
prompt-shift = Válassz egy golyót abból a sorból, amelyet el akarsz tolni.
prompt-shift-to = Válaszd ki, melyik mezőre tolod. Az egész sora vele megy.
prompt-insert = Válassz egy mezőt a tábla szélén, ahol új golyót tolsz be.
prompt-insert-toward = Válaszd ki, merre tolod be.
prompt-row = Válassz ki több, egy sorban álló golyót, hogy együtt lépj velük.
prompt-row-to = Válassz egy mezőt, ahová a sor lépjen.
prompt-turn = Válassz egy üres mezőt, amely körül elforgatod a golyókat.
prompt-turn-marble = Válassz egyet a körülötte álló golyók közül.
prompt-turn-to = Válaszd ki, hová kerüljön ez a golyó. Az egész gyűrű vele fordul.
prompt-turn-centre = Válaszd ki, melyik üres mező körül forgatsz.
prompt-hub = Válaszd ki annak a körnek a közepét, amelyet elforgatsz.
prompt-hub-cell = Válassz egyet a körülötte lévő mezők közül.
prompt-hub-to = Válaszd ki, hová kerüljön ez a mező. Az egész kör vele fordul.

## Mit tesz egy lépés.

caption-roll = Gurítás { ARTICLE($cell) } { $cell } mezőre.
caption-place = Lerakás { ARTICLE($cell) } { $cell } mezőre.
caption-lift = Emelés { ARTICLE($from) } { $from } mezőről { ARTICLE($to) } { $to } mezőre.
caption-step = Lépés { ARTICLE($from) } { $from } mezőről { ARTICLE($to) } { $to } mezőre.
caption-fly = Repülés { ARTICLE($from) } { $from } mezőről { ARTICLE($to) } { $to } mezőre.
caption-jump = Ugrás { ARTICLE($from) } { $from } mezőről { ARTICLE($to) } { $to } mezőre.
caption-chain = Ugrás { ARTICLE($from) } { $from } mezőről { ARTICLE($to) } { $to } mezőre, { ARTICLE($stops) } { $stops } mezőn át.
caption-offer = Golyó felkínálása { ARTICLE($cell) } { $cell } mezőn.
caption-push = Tolás { ARTICLE($from) } { $from } mezőről { ARTICLE($to) } { $to } mezőre.
caption-push-off = Letolás a tábláról { ARTICLE($cell) } { $cell } mezőről.
caption-insert = Betolás { ARTICLE($cell) } { $cell } mezőn.
caption-insert-toward = Betolás { ARTICLE($cell) } { $cell } mezőn, { $toward } felé.
caption-sidestep = Oldalazás { ARTICLE($first) } { $first }–{ $last } sorral, { ARTICLE($first) } { $first } mezőről { ARTICLE($to) } { $to } mezőre.
caption-turn-clockwise = Forgatás { $centre } körül { $steps } mezővel, az óra járásával egyezően ↻.
caption-turn-anticlockwise = Forgatás { $centre } körül { $steps } mezővel, az óra járásával ellentétesen ↺.
caption-turn-halfway = Fél fordulat { $centre } körül.
caption-swap = Színcsere.
caption-promotes = A golyóból { $kind } lesz.
caption-takes = { $count ->
        [one] Egy golyó lekerül a tábláról.
       *[other] { $count } golyó lekerül a tábláról.
    }
caption-flips = { $count ->
        [one] Egy golyó átfordul.
       *[other] { $count } golyó átfordul.
    }
caption-takes-chosen = Kiütés: { $cells }.
caption-takes-back = Visszavétel: { $cells }.
