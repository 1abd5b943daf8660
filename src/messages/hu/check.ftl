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

## Why a condition can never hold. `$colours` lists `$kinds` colours; in a puzzle there may be none.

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
goal-obstacle-few-help = Adj több golyót a `supply`, a `start` vagy a `setup` sorban, vagy tűzz ki könnyebb célt.
goal-obstacle-line-out-of-reach = ahová { ARTICLE($player) } { $player } játékos golyói eljuthatnak, ott nem fér el { $length } golyós malom
goal-obstacle-cells-out-of-reach = { ARTICLE($player) } { $player } játékos golyói soha nem juthatnak el ide: { $cells }
goal-obstacle-region-out-of-reach = { ARTICLE($player) } { $player } játékos golyói soha nem juthatnak be erre a területre
goal-obstacle-never-beyond = { ARTICLE($player) } { $player } játékos golyói soha nem juthatnak { $side ->
        [north] északabbra
        [south] délebbre
        [east] keletebbre
       *[west] nyugatabbra
    }, mint { $kinds ->
        [0] a többi játékoséi
       *[other] { ARTICLE($colours) } { $colours } színűek
    }
goal-obstacle-moves-help = Nézd át a lépések irányait és területeit, vagy változtass a célon.
goal-obstacle-never-surrounded = { ARTICLE($player) } { $player } játékos soha nem tud bekeríteni { $kinds ->
        [0] másik játékoshoz tartozó
       *[other] { $colours } színű
    } golyót
goal-obstacle-never-surrounded-help = Ahhoz a golyónak a tábla belsejében kell állnia, olyan mezőn, amelynek minden szomszédjára el lehet jutni.
goal-obstacle-never-takes = { ARTICLE($player) } { $player } játékos egyik lépése sem üt ki { $kinds ->
        [0] másik játékoshoz tartozó
       *[other] { $colours } színű
    } golyót
goal-obstacle-never-taken = egyik lépés sem üt ki { $colours } színű golyót, ezért legalább { $safe } mindig megmarad
goal-obstacle-taking-help = Ütni a `move jump` lépéssel lehet, a `move fly` lépéssel, ha `onto` áll mellette, vagy olyan `push`, `shift` vagy `insert` lépéssel, amelynél `edge drops` áll.
goal-obstacle-taking-round-help = Ütni a `move jump` lépéssel lehet, vagy a `move fly` lépéssel, ha `onto` áll mellette. Az `edge drops` csak ott üt, ahol a vonal véget ér; ahol a `wrap` miatt körbeér, ott nem.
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
never-left-because-last-stays = az utolsónak ugró golyó a táblán marad

## A player without moves, and rules that never apply.

idle-rule-no-moves = { ARTICLE($player) } { $player } játékosnak semmilyen lépése nincs
idle-rule-no-moves-help = Adj neki egyet, például így: `player { $name } {"{"} move step {"}"}`, vagy vigyél ki egy `move` sort a kapcsos zárójelek közül, hogy mindenkire vonatkozzon.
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
