### Értelmezhetetlen sorok.

## Mi a baj egy sorral.

syntax-fault-misfit = { $previous } után nem állhat { $found }
syntax-fault-missing = { $previous } után hiányzik valami
syntax-fault-no-unit = { $number } után hiányzik a mértékegység
syntax-fault-last-comma = e vessző után nem áll semmi
syntax-fault-invisible = itt egy láthatatlan karakter van ({ $code })
syntax-fault-unclosed-brace = ez a `{ "{" }` sehol sincs lezárva
syntax-fault-stray-brace = ez a `{ "}" }` nem zár le semmit
syntax-fault-unclosed-text = ennek a szövegnek hiányzik a záró idézőjele
syntax-fault-hash-as-symbol = a `#` megjegyzést kezd, ezért nem lehet jel
syntax-fault-hash-in-colour = idézőjeleken kívül a `#` megjegyzést kezd
syntax-fault-outside-layout = { ARTICLE($word) } { $word } az elrendezésen kívül áll
syntax-fault-outside-variant = { ARTICLE($word) } { $word } változaton kívül áll
syntax-fault-outside-player = { ARTICLE($word) } { $word } csak egy játékos blokkjában állhat
syntax-fault-nested-variant = változat nem állhat egy másik változatban
syntax-fault-no-such-statement = egyik utasítás sem kezdődik így: { $word }
syntax-fault-inside-braces = { ARTICLE($word) } { $word } nem állhat ezek között a kapcsos zárójelek között
syntax-fault-no-such-line = ezek között a kapcsos zárójelek között egy sor sem kezdődhet így: { $word }

## Mit lehet tenni.

syntax-cure-write = Ide ezt írhatod: { $choices }.
syntax-cure-end-or-write = Itt befejezheted a sort, vagy ezzel folytathatod: { $choices }.
syntax-cure-end-before = Az utasítás előtte véget ér. Ha a többi csak megjegyzés, írj elé `#` jelet.
syntax-cure-add = Ez következhet: { $choices }.
syntax-cure-add-rest = Fejezd be az utasítást.
syntax-cure-inward = Az `in` után itt terület következne, de ehhez a lépéshez az nem adható meg. Töröld; ha pedig gyűrűs táblán a befelé irányra gondoltál, írd ki egészen: `inward`.
syntax-cure-drop-comma = Töröld a vesszőt.
syntax-cure-drop-comma-or-go-on = Töröld a vesszőt, vagy folytasd ezzel: { $choices }.
syntax-cure-retype = Töröld ki, vagy gépeld be újra a sort.
syntax-cure-close-brace = Írj egy `{ "}" }` jelet külön sorba, az utolsó belülre tartozó sor után.
syntax-cure-hidden-brace = A `#` megjegyzést kezd, és ez elrejti az utána álló `{ "}" }` jelet. A képekben a hézag jele a `-`.
syntax-cure-drop-brace = Töröld, vagy írd be a hozzá tartozó `{ "{" }` jelet.
syntax-cure-close-text = Írj a végére egy `"` jelet, még ugyanabban a sorban.
syntax-cure-escaped-quote = A `\"` a szövegen belüli idézőjel.
syntax-cure-other-symbol = Válassz másik jelet, amilyen az `X` vagy a `*`.
syntax-cure-quote-colour = A színkódot tedd idézőjelek közé.
syntax-cure-move-into-layout = Tedd a `layout arcs { "{ }" }` vagy a `layout free { "{ }" }` kapcsos zárójelei közé.
syntax-cure-move-into-variant = Tedd a sort egy `variant` kapcsos zárójelei közé. A tábla saját utasításai sosem írják felül egymást, ezért eléjük nem kell ilyen szó.
syntax-cure-move-variant-out = Tedd a másikat lezáró `{ "}" }` alá. Ha egyszerre szeretnéd mindkettőt, válaszd őket együtt, például így: `--variant gyors,hosszú`.
syntax-cure-whole-block = A változat a játékos egész blokkját lecseréli. Írd le a játékos összes szabályát, vagy ha csak hozzátennél, írj `also` szót a `player` elé.
syntax-cure-whole-kind = A változat a fajta blokkját egészben cseréli le. Írd le a fajta összes lépését, vagy ha csak bővítenéd, írd a `kind` elé, hogy `also`.
syntax-cure-move-into-player = Add meg, melyik játékosra vonatkozik, például így: `player dark { "{" } facing east { "}" }`.
syntax-cure-whole-topic = A sor csak ennyi legyen: { $topic }. Ez minden ilyen utasítást elvesz; amelyikre szükséged van, írd le utána újra.
syntax-cure-list-every-cell = A vonalon csak azok a mezők lesznek, amelyeket megnevezel, ezért sorold fel mindet, szóközzel elválasztva: `line a1 b2 c3`.
syntax-cure-image-goes-with-layer = A tükrözés, a forgatás és a másolás ahhoz tartozik, amiről készül. Rajzold meg újra a változatban az `arrows`, a `grooves` vagy a `start` részt, és azzal ezek is lecserélődnek.
syntax-cure-variant-name = A változatnak név kell: egyetlen szó, amely betűvel kezdődik.
syntax-cure-move-below-brace = Tedd a `{ "}" }` alá.
syntax-cure-begin-statement = A sorok olyan szóval kezdődnek, mint a `layout`, az `arrows`, a `players`, a `move` vagy a `win`; a saját megjegyzéseid elé írj `#` jelet.
syntax-cure-begin-line = Itt a sorok így kezdődhetnek: { $choices }.
syntax-cure-example = Például: `{ $example }`.
syntax-cure-rewrite = Írd így: { $lines }.
syntax-cure-rewritten = Kijavítva: { $lines }.
syntax-cure-then-line = { $earlier }, alatta pedig { $last }
taken-options-several = A `move { $kind }` opciói: { $options }.

## Mi állhatna egy helyen; egy felsorolás eleme, alanyesetben.

expected-part-number = egész szám
expected-part-size = méret (például `7 x 6`)
expected-part-length = szám mértékegységgel
expected-part-angle = szög (például `90deg`)
expected-part-point = pont (például `(0mm, 20mm)`)
expected-part-text = szöveg idézőjelek között
expected-part-cell = mező (például `d4`)
expected-part-range = tartomány (például `a1:d4`)
expected-part-column = egy oszlop betűje
expected-part-region = terület (például `d4`, `a1:d4` vagy `rows 1 to 4`)
expected-part-name = név
expected-part-direction = irány (például `north`)
expected-part-symbol = jel (például `B` vagy `*`)
expected-part-tiling = egy csempézés neve (például `cairo`)
expected-part-comma = vessző

## Használhatatlan értékek.

value-fault-huge-number = ez a szám túl nagy: { $number }
value-fault-huge-number-help = Legfeljebb 4 294 967 295 lehet.
value-fault-huge-length = ez a hossz túl nagy: { $length }
value-fault-huge-length-help = Legfeljebb 10 méter lehet.
value-fault-huge-angle = ez a szög túl nagy: { $angle }
value-fault-huge-angle-help = Legfeljebb száz teljes fordulat lehet.
value-fault-no-such-cell = nincs { $cell } nevű mező
value-fault-no-such-cell-help = A mező neve az oszlop betűje és a sor száma, például `d4`. A sorokat 1-től számozzuk.
value-fault-no-such-language = ilyen nyelven nem készül tábla: { $code }
value-fault-no-such-language-help = A magyar szöveg elé írd azt, hogy `hu`. Minden más nyelven az a szöveg jelenik meg, amely előtt nem áll nyelv.
value-fault-second-region = az `in` kétszer szerepel
value-fault-second-region-help = Írj egyetlen `in` szót, és a két területet kösd össze `+` jellel.
value-fault-second-turn = a `turn` kétszer szerepel
value-fault-second-turn-help = Add össze a két szöget, és írd egyetlen `turn` után.
unreadable-part-cause = ezt nem lehet értelmezni
unreadable-part-help = Próbáld másképp leírni.

## A fájl egésze.

long-source-cause = ez a fájl hosszabb 1 MiB-nál, pedig egy tábla legfeljebb ekkora lehet
long-source-help = Nézd meg, hogy a jó fájlt adtad-e meg. A hosszú leírást tartományokkal, a `mirror` és a `rotate` utasítással rövidítheted.
encoding-fault-damaged = a fájl egy része nem érvényes { $encoding }, ezért `�` került a helyére
encoding-fault-damaged-help = Írd be újra a szerkesztődben az odavaló karaktert, és mentsd a fájlt UTF-8 kódolással. Addig a totike nem írja felül.
encoding-fault-guessed = ez a fájl nem UTF-8 kódolású, ezért közép-európai (Windows-1250) kódolással olvastuk be
encoding-fault-guessed-help = Nézd meg, jók-e az ékezetek, aztán mentsd el újra, és válaszd az UTF-8 kódolást.

## Miért így javítunk ki egy gyakori elírást.

slip-advice-comment = A saját megjegyzéseid elé írj `#` jelet.
slip-advice-own-line = Minden utasítást írj külön sorba.
slip-advice-spaces-between-directions = Az irányok közé csak szóköz kell.
slip-advice-one-direction = A nyílnak egy iránya van, és azt egybe kell írni.
slip-advice-own-move-line = Minden lépésfajtát írj külön `move` sorba.
slip-advice-directions-first = Az irányok rögtön a lépésfajta után jönnek, vessző nélkül.
slip-advice-other-move-word = Ezt a lépést itt másképp hívják.
slip-advice-entry-cells = Azokat a mezőket, ahová golyót lehet tenni, { $inside } esetén az `in`, { $from } esetén a `from` után írd.
slip-advice-other-option-words = Ezt az opciót itt másképp hívják.
slip-advice-repeat-option = Minden szín elé írd ki újra, hogy `{ $option }`.
slip-advice-compass-side = Az oldalakat égtájakkal nevezzük meg.
slip-advice-steps-after-distance = Azt, hogy hány mezőt halad a golyó, a `distance` után add meg.
slip-advice-part-after-then = A lépés következő része vesszővel és a `then` szóval kezdődik, utána rögtön a mozgás jön.
slip-advice-other-effect-words = Ezt az ütést ez a nyelv másképp nevezi.
slip-advice-enemies-anyway = Ez amúgy is az ellenfél golyóira hat.
slip-advice-side-rows = A játékoshoz legközelebbi sor a `home row`, a legtávolabbi a `far row`.
slip-advice-commas-in-connect = A `connect` után vesszővel sorold fel az összekötendő területeket.
slip-advice-kind-block = A sajátos lépésű golyókat a `kind` szóval vezetheted be.
slip-advice-swap-alone = A színcsere szabálya egyetlen szó: `swap`.
slip-advice-or-more-anyway = A `line` és a `taken` amúgy is azt jelenti, hogy legalább annyi.
slip-advice-second-goal = Ha több lehetőség van, írj még egy `{ $head } when` sort: bármelyik elég.
slip-advice-along = A vonal irányait az `along` után írd.
slip-advice-all-conditions = Az `and` olyan feltételeket köt össze, amelyeknek mind teljesülniük kell. Ha egy is elég, írj még egy `{ $head } when` sort.
slip-advice-in-a-row = Az egy vonalban álló golyók neve `line`.
slip-advice-number-straight-after = A szám rögtön a hozzá tartozó szó után jön.
slip-advice-other-goal-words = Ezt itt másképp kell mondani.
slip-advice-goal-start = A cél így kezdődik: `win when` vagy `lose when`. Ha csak egy játékosé, tedd egy `player NAME { "{ }" }` blokkba.
slip-advice-moves-together = A szám az összes játékos lépéseit együtt számolja, így a fejenként { $each } lépés összesen { $total }.
slip-advice-counted-in-moves = A játék hosszát lépésekben (`moves`) mérjük, mindenkiét együtt számolva.
slip-advice-cannot = A `cannot` egy szó.
slip-advice-wrap-each-way = Mindkét oldalpárnak külön `wrap` sor kell.
slip-advice-wrap-sides = Az összeérő oldalakat így írjuk: `east-west` vagy `north-south`.
slip-advice-who-begins = A `first` szó és utána egy név mondja meg, ki kezd.
slip-advice-one-word-name = A név egyetlen szó, de lehet benne kötőjel.
slip-advice-topic-in-full = A `without` után az utasítás első szava következik.
slip-advice-also-or-without = A változatban az `also` hozzátesz egy utasítást, a `without` pedig elvesz.
slip-advice-spaces-between-cells = A vonal minden mezőjét fel kell sorolni, és csak szóköz áll közöttük.
slip-advice-segment = Az egyenes szakasz neve `segment`; a kezdőpontja a `from`, a végpontja a `to` után áll.
slip-advice-layout-tiling = A csempézés így kezdődik: `layout tiling`, utána jön a neve, majd a mérete vagy a sugara.
slip-advice-language-first = A `hu` a magyar szöveg előtt áll.
slip-advice-label-order = A `label` után előbb a mezők állnak, aztán a szöveg.
slip-advice-column-letters = Az oszlopokat betűk jelölik, a sorokat számok.
slip-advice-first-to-last = Az első és az utolsó közé írd azt, hogy `to`.
slip-advice-name-in-full = Mindegyiket írd ki külön. { $joint }
slip-advice-one-to-next = Az egyik és a következő közé írd azt, hogy `to`.
slip-advice-to-between-cells = A mezői közé írd azt, hogy `to`.
slip-advice-except = Mezőket az `except` szóval hagyhatsz ki.
slip-advice-range-colon = A tartomány két sarka közé kettőspont kell.
slip-advice-cell-name = A mező neve az oszlop betűje, utána a sor száma, szóköz nélkül.
slip-advice-region-after-in = A területet az `in` után írd.
slip-advice-equals-after-name = A név után `=` jön.
slip-advice-size-times = A méret két száma közé `x` kell.
slip-advice-width-and-height = A négyzetes elrendezésnek szélessége és magassága is van.
slip-advice-layout-square = A négyzetrácsos tábla így kezdődik: `layout square`, utána jön a mérete.
slip-advice-layout-hex = A hatszögrács neve `hex`. Egy mérettel hatszög alakú a tábla; két mérethez a `rhombus` szó is kell.
slip-advice-hyphen-between-sides = A két oldalt kötőjel köti össze.
slip-advice-ways = A `rotate` nem fokot vár, hanem azt, hogy hány helyzetben (`ways`) látszik ugyanolyannak az eredmény.
slip-advice-commas-between-names = A nevek közé vessző kell.
slip-advice-symbol-after-as = A jelet az `as` után írd.
slip-advice-unquoted-name = A nevet nem kell idézőjelbe tenni.
slip-advice-other-statement-word = Ezt az utasítást itt másképp hívják.
slip-advice-move-first = A lépésfajták elé ki kell írni a `move` szót.
slip-advice-number-after = A szám a hozzá tartozó szó után jön.
slip-advice-units = A mértékegységek: `mm`, `cm` és `in`.
slip-advice-digits = A számokat számjegyekkel írd.
slip-advice-each-anyway = A szám amúgy is fejenként értendő.
slip-advice-take-away = Ezt töröld: `{ $word }`.
slip-advice-comma-before = Tegyél vesszőt { ARTICLE($word) } `{ $word }` elé.
slip-advice-no-comma = Oda nem kell vessző.
slip-advice-union = Két területet a `+` köt össze.
slip-advice-repeat-except = Minden kihagyott rész elé írd ki újra az `except` szót.
slip-advice-reach-all = Minden elérendő hely elé írd ki újra a `reach` szót.
slip-advice-reach-any = A `+` olyan helyeket köt össze, amelyekből egy is elég. Ha mind kell, írd közéjük azt, hogy `and reach`.
slip-advice-add-word = Hiányzik { ARTICLE($word) } { $word }.
slip-advice-add-unit = Írd utána: { $units }.
slip-advice-inner-quote = A szövegen belüli idézőjelet így írd: `\"`.
slip-advice-quote-text = A szöveget tedd idézőjelek közé.

## Options that stand where they mean nothing.

second-with-cause = a `with` kétszer szerepel
second-with-help = Csak az egyiket hagyd meg. Ha kétféle golyót vizsgálnál, írd le kétszer a feltételt.
stray-along-cause = lépésben az `along` csak a `beside` után állhat
stray-along-help = Magának a lépésnek az irányai közvetlenül a neve után állnak, például így: `move step diagonal`.
