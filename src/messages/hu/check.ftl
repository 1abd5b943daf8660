### Mistakes that only show on the compiled board.

## Cells that take no part in the game.

idle-cells-apart = a tábla { $pieces } külön darabból áll; ezt a részt egy vonal sem köti össze a többivel: { $cells }
idle-cells-apart-help = Kösd össze a darabokat egy mezővel vagy vonallal, vagy vedd ki a különálló mezőket.
idle-cells-unreachable = itt soha nem állhat meg golyó: { $cells }
idle-cells-unreachable-help = Engedd, hogy oda is lehessen golyót tenni vagy gurítani, vagy vedd ki ezeket a mezőket egy `remove` sorral.
idle-cells-on-no-line = itt egyetlen nyerő malom sem haladhat át: { $cells }
idle-cells-on-no-line-help = Az ott álló golyó sosem segít nyerni. Bővítsd ott a táblát, kérj rövidebb malmot, vagy egy `remove` sorral vedd ki, ami fölösleges.

## A first round with more moves than can be listed.

too-many-choices-first-move = { ARTICLE($player) } { $player } játékos több mint { $limit } kezdőlépés közül választhat
too-many-choices-first-round = { ARTICLE($player) } { $player } játékosnak már az első körben több mint { $limit } lehetséges lépése lehet
too-many-choices-help = Ennyi a felső határ, ezért onnan egyik parancs sem tud továbbjátszani. Legyen kevesebb golyó, rövidebb ugrássorozat vagy kevesebb visszavétel.
too-many-choices-parts-help = Ennyi a felső határ, ezért onnan egyik parancs sem tud továbbjátszani. A lépés részeinek lehetőségei összeszorzódnak: legyen kevesebb rész, vagy kisebb a tábla.

## What became of a claim.

claim-verdict-proven = bizonyítva
claim-verdict-refuted = megcáfolva
claim-verdict-conjecture = sejtés

## A claim that is false, or still open.

unproven-claim-false = { ARTICLE($claim) } { $claim } állítás hamis: { $truth }
unproven-claim-false-help = Változtass az állításon vagy a táblán.
unproven-claim-open = { ARTICLE($claim) } { $claim } állítás csak sejtés: { $shown }
unproven-claim-debatable-help = Van döntetlen játszma is, és olyan is, amelyet valaki megnyer. Az eredmény így azon múlhat, ki kinek segít, és ezt hosszabb keresés sem dönti el. Töröld az állítást, vagy csak azt állítsd, hogy ki nyerhet (`can win`).
unproven-claim-budget-help = Engedj több mint { $nodes } állást megvizsgálni a `--budget` kapcsolóval, vagy próbáld ki a `totike solve` parancsot.

## A game that is over too soon.

forced-win-found = { ARTICLE($player) } { $player } játékos { $moves } lépésen belül ki tudja kényszeríteni a győzelmet
forced-win-help = Aki erre rájön, mindig nyerni fog; nehezebb céllal izgalmasabb lehet a játék.

## Upper floors that cannot be built.

too-high-marbles = idáig { $needed } golyóból lehetne felépíteni a tornyot, de csak { $there } használható
too-high-marbles-help = Adj a játékosoknak összesen még legalább { $lacking } golyót a `supply` sorban.
too-high-support = ennek { ARTICLE($cell) } { $cell } mezőre kellene támaszkodnia, de oda soha nem kerülhet golyó
too-high-support-help = Engedd, hogy { ARTICLE($cell) } { $cell } mezőre is lehessen golyót tenni.
too-high-cells = ide soha nem juthat fel golyó: { $cells }
too-high-cells-help = Vagy vedd ki ezeket a mezőket egy `remove` sorral.

## Players who cannot win. `$cause` is a clause.

no-way-to-win-nobody = senki sem nyerhet: { $cause }
no-way-to-win-player = { ARTICLE($player) } { $player } játékos soha nem nyerhet: { $cause }
no-way-to-win-no-goal = egyik szabály sem mondja meg, hogyan nyerhet { ARTICLE($player) } { $player } játékos
no-way-to-win-no-goal-help = Adj meg egy célt, például így: `win when line 4`.

## A goal for which `draw after` leaves no time.

drawn-too-soon-goal = ehhez a célhoz { $needed } golyó kell, de { ARTICLE($player) } { $player } játékosnak legfeljebb { $most } lehet a táblán, mire a játék döntetlennel véget ér
drawn-too-soon-help = A `draw after` az összes játékos lépéseit együtt számolja. Engedj több lépést, vagy tűzz ki könnyebb célt.

## Why a condition can never hold. `$sort` is `colour` or `kind`, or `none` for a puzzle's rivals.

goal-obstacle-long-line = { $length } golyós malom nem fér el a táblán; a leghosszabb vonal { $longest } mezőből áll
goal-obstacle-long-line-help = Tervezz nagyobb táblát, vagy kérj rövidebb malmot, például így: `win when line { $length }`.
goal-obstacle-short-lines-help = Ennek a csempézésnek a vonalai bármekkora táblán legfeljebb { $limit } mezőből állnak. Írd ezt: `win when line { $length }`, vagy válassz más célt, vagy hosszú vonalú csempézést, amilyen az `octagons`.
goal-obstacle-no-lines = a táblán nincs olyan vonal, amelyen ez a malom kirakható lenne
goal-obstacle-no-lines-help = Köss össze néhány mezőt olyan irányban, amelyet a cél megenged, vagy válassz másik célt.
goal-obstacle-few-for-line = a malomhoz { $needed } golyó kell, de { ARTICLE($player) } { $player } játékosnak { $has ->
        [0] egy sincs
       *[other] csak { $has } van
    }
goal-obstacle-few-to-fill = ennek a területnek a kitöltéséhez { $needed } golyó kell, de { ARTICLE($player) } { $player } játékosnak { $has ->
        [0] egy sincs
       *[other] csak { $has } van
    }
goal-obstacle-few-to-surround = a bekerítéshez { $needed } golyó kell, de { ARTICLE($player) } { $player } játékosnak { $has ->
        [0] egy sincs
       *[other] csak { $has } van
    }
goal-obstacle-few-for-shape = az alakzathoz { $needed } golyó kell, de { ARTICLE($player) } { $player } játékosnak { $has ->
        [0] egy sincs
       *[other] csak { $has } van
    }
goal-obstacle-few-to-connect = ezeknek a területeknek az összekötéséhez legalább { $needed } golyó kell, de { ARTICLE($player) } { $player } játékosnak { $has ->
        [0] egy sincs
       *[other] csak { $has } van
    }
goal-obstacle-few-others = ehhez { $needed } { $marbles } golyó kell, de legfeljebb { $has } lehet a táblán
goal-obstacle-others-out-of-reach = { ARTICLE($marbles) } { $marbles } golyók soha nem juthatnak el oda, ahol szükség lenne rájuk
goal-obstacle-no-such-marbles = soha nem kerül a táblára { $sort ->
        [none] másik játékoshoz tartozó
        [kind] { $marbles } fajtájú
       *[other] { $marbles } színű
    } golyó
goal-obstacle-no-such-marbles-help = Tegyél fel egyet egy `start` sorral, vagy nevezz meg más golyókat.
goal-obstacle-never-joined = { ARTICLE($player) } { $player } játékos egyetlen csoportja sem kötheti össze ezeket a területeket
goal-obstacle-regions-apart = ezek között a területek között nem vezet út szomszédos mezőkön át
goal-obstacle-regions-apart-help = Nézd át a területeket és az `along` utáni irányokat.
goal-obstacle-no-ring = { ARTICLE($player) } { $player } játékos golyói egyetlen mezőt sem tudnak elzárni a tábla szélétől
goal-obstacle-no-ring-help = A gyűrű olyan mezőt vesz körül, amely nincs a tábla szélén (`edge`). Tervezz nagyobb táblát, vagy engedd a golyókat több mezőre.
goal-obstacle-shape-misfit = ez az alakzat sehol sem fér el a táblán, akárhogy forgatod is
goal-obstacle-shape-misfit-help = Tervezz nagyobb táblát, vagy rajzolj kisebb alakzatot.
goal-obstacle-shape-out-of-reach = ahová { ARTICLE($player) } { $player } játékos golyói eljuthatnak, ott nem fér el ez az alakzat
goal-obstacle-hand-unlimited = { ARTICLE($player) } { $player } játékos készlete korlátlan, így sosem fogy el
goal-obstacle-hand-unused = { ARTICLE($player) } { $player } játékos egyik lépése sem használja a készletet, így az sosem fogy el
goal-obstacle-hand-unused-help = Adj meg olyan lépést, amely használja, például ezt: `move place`.
goal-obstacle-contradiction = ez a cél egy feltételt és az ellenkezőjét is megköveteli
goal-obstacle-contradiction-help = Amit `and` köt össze, annak egyszerre kell teljesülnie. Ha bármelyik elég, írj két külön sort.
goal-obstacle-after-first-move = a célokat mindig lépés után nézzük meg, és akkor a `first move` már nem teljesül
goal-obstacle-after-first-move-help = Hagyd el ezt a feltételt. Lépéshez való, például így: `move place, when first move`.
goal-obstacle-few-help = Adj több golyót a `supply`, a `start` vagy a `setup` sorban, vagy tűzz ki könnyebb célt.
goal-obstacle-line-out-of-reach = ahová { ARTICLE($player) } { $player } játékos golyói eljuthatnak, ott nem fér el { $length } golyós malom
goal-obstacle-cells-out-of-reach = { ARTICLE($player) } { $player } játékos golyói soha nem juthatnak el ide: { $cells }
goal-obstacle-region-out-of-reach = { ARTICLE($player) } { $player } játékos golyói soha nem juthatnak be erre a területre
goal-obstacle-never-beyond = { ARTICLE($player) } { $player } játékos golyói soha nem juthatnak { $side ->
        [north] északabbra
        [south] délebbre
        [east] keletebbre
       *[west] nyugatabbra
    }, mint { $sort ->
        [none] a többi játékoséi
        [kind] { ARTICLE($colours) } { $colours } fajtájúak
       *[other] { ARTICLE($colours) } { $colours } színűek
    }
goal-obstacle-moves-help = Nézd át a lépések irányait és területeit, vagy változtass a célon.
goal-obstacle-never-surrounded = { ARTICLE($player) } { $player } játékos soha nem tud bekeríteni { $sort ->
        [none] másik játékoshoz tartozó
        [kind] { $colours } fajtájú
       *[other] { $colours } színű
    } golyót
goal-obstacle-never-surrounded-help = Ahhoz a golyónak a tábla belsejében kell állnia, olyan mezőn, amelynek minden szomszédjára el lehet jutni.
goal-obstacle-never-takes = { ARTICLE($player) } { $player } játékos egyik lépése sem üt ki { $sort ->
        [none] másik játékoshoz tartozó
        [kind] { $colours } fajtájú
       *[other] { $colours } színű
    } golyót
goal-obstacle-never-taken = egyik lépés sem üt ki { $colours } { $sort ->
        [kind] fajtájú
       *[other] színű
    } golyót, ezért legalább { $safe } mindig megmarad
goal-obstacle-taking-help = Ütni a `move jump` lépéssel lehet, a `move step` vagy a `move fly` lépéssel, ha `onto` áll mellette, olyan `push`, `shift` vagy `insert` lépéssel, amelynél `edge drops` áll, vagy olyan szabállyal, mint a `take flanked`.
goal-obstacle-taking-round-help = Ütni a `move jump` lépéssel lehet, a `move step` vagy a `move fly` lépéssel, ha `onto` áll mellette, vagy olyan szabállyal, mint a `take flanked`. Az `edge drops` csak ott üt, ahol a vonal véget ér; ahol a `wrap` miatt körbeér, ott nem.
goal-obstacle-flipping-help = Az átfordítás nem ütés. Ütni olyan szabállyal lehet, mint a `take flanked`, a `move jump` lépéssel, vagy a `move step` és a `move fly` lépéssel, ha `onto` áll mellette.
goal-obstacle-few-to-take = { ARTICLE($player) } { $player } játékosnak { $count } golyót kellene kiütnie, de csak { $there } üthető ki
goal-obstacle-few-to-take-help = Kérj kevesebbet, vagy legyen több golyó.
goal-obstacle-fewer-than-none = nullánál kevesebb golyó sosem lehet
goal-obstacle-fewer-than-none-help = Ha arra gondolsz, hogy egy golyó sem marad, írd ezt: `fewer than 1`.
goal-obstacle-endless-hand = { ARTICLE($player) } { $player } játékos sosem fogy ki a golyókból, mert a készlete korlátlan
goal-obstacle-endless-hand-help = Add meg a készletét egy `supply` sorban.
goal-obstacle-never-left = soha nem maradhat pontosan { $count } golyó: { $cause }
goal-obstacle-never-left-help = Változtass a számon, a kezdőálláson vagy a lépéseken.

## Why a number of marbles can never be left.

never-left-because-room = a terület csak { $cells } mezőből áll
never-left-because-marbles = összesen csak { $marbles } van
never-left-because-none-leave = a kezdőállásban { $marbles } van, és egyik lépés sem vesz le golyót
never-left-because-last-stays = az utolsónak ütő golyó a táblán marad

## A player without moves, and rules that never apply.

moveless-player = { ARTICLE($player) } { $player } játékosnak semmilyen lépése nincs
moveless-help = Adj neki egyet, például így: `player { $name } {"{"} move step {"}"}`, vagy vigyél ki egy `move` sort a kapcsos zárójelek közül, hogy mindenkire vonatkozzon.
idle-rule-lift = nincs felső szint, ahová golyót lehetne emelni
idle-rule-lift-help = Írd hozzá ezt a sort: `floors 2`.
idle-rule-turn = egyik mező körül sincs teljes gyűrű, amelyet el lehetne forgatni
idle-rule-turn-help = Tervezz nagyobb táblát.
idle-rule-sidestep = az oldalazáshoz két irány kell: az egyikben áll a golyósor, a másikba lép
idle-rule-sidestep-help = Adj meg egy keresztirányt is, vagy hagyd el az irányokat.
idle-rule-jump = ezzel az ugrással nincs mit átugrani
idle-rule-jump-help = Írd azt, hogy `over any`.
idle-rule-fly = nincs olyan golyó, amelyre ez a repülés leszállhatna
idle-rule-fly-help = Írd hozzá, hogy `, onto empty`, vagy nevezz meg más golyókat az `onto` után.
idle-rule-far-flight = { $steps } lépésnyire sehonnan sem lehet repülni: ezekben az irányokban { $longest } a legnagyobb távolság a táblán
idle-rule-far-flight-help = Írj kisebb távolságot, vagy tervezz nagyobb táblát.
idle-rule-take-back = golyót visszavenni csak `move place` vagy `move lift` lépés után lehet
idle-rule-take-back-help = Írd hozzá ezt a sort: `move place`.
idle-rule-insert = ezzel a lépéssel sehol sem lehet golyót betolni
idle-rule-insert-on-loops-help = Golyót a vonal végén lehet betolni, de ezekben az irányokban minden vonal körbeér. Válassz olyan vonalakat, amelyeknek van végük, vagy használd a `move place` lépést.
idle-rule-insert-elsewhere-help = Golyót a vonal elején lehet betolni, de ott ezekben az irányokban egy vonal sem kezdődik. Változtass az irányokon vagy a `from` utáni mezőkön.
idle-rule-centres = az `around` utáni mezők egyike körül sincs teljes gyűrű, amelyet el lehetne forgatni
idle-rule-centres-help = Válassz olyan középpontokat, amelyek nincsenek a tábla szélén.
idle-rule-step = nincs olyan golyó, amelyre ezzel a lépéssel rá lehetne lépni
idle-rule-far-step = { $least } mezőt egyik vonalon sem lehet haladni: ezekben az irányokban { $longest } a legnagyobb távolság a táblán

## Moves whose requirements are never met. `$cause` is a clause.

idle-part-later = ennek a lépésnek a { $number }. részét soha nem lehet megtenni: { $cause }
idle-move-never = ezt a lépést soha nem lehet megtenni: { $cause }
idle-move-no-plain-marbles = sima golyókra vonatkozik, de { ARTICLE($player) } { $player } játékosnak sosincs ilyen golyója
idle-move-no-plain-marbles-help = Írd a lépést annak a fajtának a `kind` blokkjába, amelyiknek szánod.
idle-move-empty-hand = { ARTICLE($player) } { $player } játékos készletében nincs golyó
idle-move-empty-hand-help = Adj több golyót a `supply` sorban.
idle-move-never-begins = a `from` utáni területre sosem kerül olyan golyó, amellyel meg lehetne tenni
idle-move-never-ends = nem juthat vele golyó a `to` utáni területre
idle-move-regions-help = Nézd át a területet, a kezdőállást és a lépések irányait.
idle-move-contradiction = a `when` egy feltételt és az ellenkezőjét is megköveteli
idle-move-contradiction-help = Amit `and` köt össze, annak egyszerre kell teljesülnie. Ha bármelyik elég, írj két `move` sort.
idle-move-captures-nothing = a `capturing` miatt ütnie vagy átfordítania kellene, de egyiket sem tudja
idle-move-captures-nothing-help = Adj meg egy olyan szabályt, mint a `take flanked` vagy a `flip flanked`, engedd, hogy maga a lépés üssön, vagy hagyd el a `capturing` szót.

## Effects that find no victim, and rules that wait for a capture. `$cause` is a clause.

idle-capture-never = erre a szabályra soha nem kerül sor: { $cause }
idle-capture-long-flank = a közrefogáshoz { $cells } mezős vonal kell, de ezekben az irányokban a leghosszabb csak { $longest } mezőből áll
idle-capture-long-flank-help = Tervezz nagyobb táblát, vagy változtass a számon vagy az irányokon.
idle-capture-must-take = egyik lépéssel sem lehet ütni, így sosincs ütéskényszer
idle-capture-must-take-help = Adj meg egy ütő lépést, például ezt: `move jump`. Az átfordítás nem ütés; ha azt szeretnéd megkövetelni, írd a lépés után, hogy `capturing`.
idle-capture-score = ez a pontszám mindig 0: { $cause }

## Kinds that never appear, and marbles that have no move.

idle-kind-absent = soha nem kerül a táblára { $kind } fajtájú golyó
idle-kind-absent-help = Tegyél egyet a kezdőállásba, például így: `start { $player } { $name } in a1`, vagy írd hozzá ezt a sort: `promote to { $name } in far row`.
idle-kind-no-promoting-move = egy golyót sem lehet előléptetni, mert a sima golyók nem tudnak lépni, repülni vagy ugrani
idle-kind-no-promoting-move-help = A golyó csak a saját `step`, `fly` vagy `jump` lépése végén léphet elő. Írj egy ilyen `move` sort a `kind` blokkokon kívülre.
idle-kind-forestalled = ezt a területet teljesen lefedi egy korábbi `promote` sor
idle-kind-forestalled-help = Az első illő sor számít, és a mindenkire érvényesek állnak elöl. Adj nekik különböző területet.
idle-kind-out-of-reach = sima golyó soha nem érkezhet erre a területre lépéssel, repüléssel vagy ugrással
idle-kind-out-of-reach-help = Nézd át a területet és a lépések irányait.
idle-kind-immobile = { ARTICLE($kind) } { $kind } fajtájú golyóknak nincs lépésük
idle-kind-immobile-help = A `kind` blokkokon kívül álló `move` csak a sima golyókra vonatkozik. Írj ennek a fajtának saját lépést a kapcsos zárójelei közé, például ezt: `move step`.
idle-kind-immobile-plain = { ARTICLE($player) } { $player } játékos sima golyóinak nincs lépésük
idle-kind-immobile-plain-help = A `kind` blokkban álló `move` csak arra a fajtára vonatkozik. Írj egyet a blokkokon kívülre is, például ezt: `move step`.

## A setup with more marbles than room. `$players` lists `$group` players.

crowded-setup-no-room = { ARTICLE($players) } { $players } játékosnak { $group ->
        [1] { $marbles }
       *[other] együtt { $marbles }
    } golyót kell leraknia, de csak { $room } fér el
crowded-setup-help = Kelljen kevesebbet lerakni, vagy adj hozzá több üres mezőt.

## What would go wrong on paper.

print-snag-wide-marbles = a golyók átmérője { $marble }, de { ARTICLE($first) } { $first } és { ARTICLE($second) } { $second } mező távolsága csak { $apart }
print-snag-wide-marbles-help = Húzd szét a mezőket nagyobb `pitch` értékkel, vagy válassz kisebb golyót (`marble`), például így: `print pitch 20mm, marble 16mm`.
print-snag-glyphs = az ív betűkészletéből hiányzik: { $characters }
print-snag-no-shape-help = A helyén � fog állni. Ez a jel egyetlen betűkészletben sincs benne; töröld.
print-snag-add-font-help = A helyén � fog állni. A `--font FILE` kapcsolóval adj meg egy betűkészletet, amelyben megvannak ezek a jelek.
print-snag-other-font-help = A helyén � fog állni. Ezek a jelek a `--font` kapcsolóval megadott betűkészletekből is hiányoznak; adj meg egy olyat is, amelyben megvannak.

## A start that is over already, or would not stay put.

bad-start-won = { ARTICLE($player) } { $player } játékos már az első lépés előtt nyert
bad-start-lost = { ARTICLE($player) } { $player } játékos már az első lépés előtt vesztett
bad-start-goal-help = Változtass a kezdőálláson vagy ezen a célon.
bad-start-wins-stuck = { ARTICLE($player) } { $player } játékos már az elején sem tud lépni, így rögtön nyer
bad-start-wins-stuck-help = Változtass a kezdőálláson úgy, hogy lehessen lépni.
bad-start-loses-stuck = { ARTICLE($player) } { $player } játékosnak nincs kezdőlépése, így rögtön veszít
bad-start-no-move = senkinek sincs kezdőlépése
bad-start-requirements-help = A kezdőállásban kell lennie olyan lépésnek, amelynek teljesülnek a feltételei (`from`, `to`, `beside`, `when`, `capturing`). Változtass a kezdőálláson, vagy adj meg külön kezdőlépést, például így: `move place, when first move`.
bad-start-parts-help = Egy lépés csak akkor szabályos, ha minden részét meg lehet tenni. Változtass a kezdőálláson, vagy írj egy kevesebb részből álló `move` sort is.
bad-start-no-move-help = A lépéshez golyó kell (lásd: `start`, `setup` és `supply`), meg egy üres mező, ahová kerülhet.
bad-start-idle-grooves = ezen a táblán vannak hornyok, de egyik lépés sem gurít golyót
bad-start-idle-grooves-help = Írd hozzá, hogy `move roll`, vagy töröld a nyilakat és a hornyokat.
bad-start-would-roll = innen elgurulna a kezdőállás golyója: { $cells }
bad-start-would-roll-help = A játékban a kezdőállás golyói a helyükön maradnak, de egy igazi lejtőn elgurulnának. Tedd őket a horony aljára, vagy töröld alóluk a nyilat egy `arrows none` sorral.

## A game that is decided while the marbles are set down.

setup-decides-always-wins = { ARTICLE($player) } { $player } játékos a kezdeti lerakás végére teljesíti ezt a nyerési feltételt, akárhová kerülnek is a golyók
setup-decides-always-loses = { ARTICLE($player) } { $player } játékosra a kezdeti lerakás végére teljesül ez a vesztési feltétel, akárhová kerülnek is a golyók
setup-decides-always-help = Változtass a lerakáson vagy ezen a feltételen.
setup-decides-can-win = { ARTICLE($player) } { $player } játékos már a kezdeti lerakás közben elérheti ezt a célt
setup-decides-example = Például így: { $moves }.
setup-decides-can-win-help = Lerakás közben még nem lehet nyerni, ezért ez akkor számít, ha az első lépés után is fennáll. Hogy ne lehessen ilyen korán elérni, kelljen kevesebb golyót lerakni, vagy korlátozd a `setup` sort egy területre az `in` szóval.
setup-decides-no-move = a játék rögtön a kezdeti lerakás után véget érhet, mert nincs mit lépni
setup-decides-no-move-help = A lépéshez üres mező kell. Kelljen kevesebb golyót lerakni, vagy engedj meg más lépéseket is.
