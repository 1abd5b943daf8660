### What the language has in place of a word from another game.

hint-capture = Az ütést azzal adod meg, ahogyan történik: rálépéssel (`move step, onto enemy`), átugrással (`move jump`), letolással (`move push, edge drops`) vagy a lépés után (`take flanked`, `take neighbours`, `take enclosed`, `take 1 after line 3`). Az ütéskényszer a `must take`.
hint-replace = Ha a golyó úgy üt, hogy a másik helyére lép, ezt írd: `move step, onto enemy`. Átfordítani így lehet: `flip neighbours` vagy `flip flanked`.
hint-slide = A csúszás hosszú lépés: a `move step, distance any` ott áll meg, ahol a játékos akarja, a `move step, distance furthest` pedig csak ott, ahol muszáj.
hint-hop = Az ugrás a `move jump`, amely kiüti az átugrott golyót. Ha annak a helyén kell maradnia, ezt írd: `move jump, over any, no take`.
hint-flip = Az ellenfél golyóit így fordíthatod a saját színedre: `flip flanked` vagy `flip neighbours`.
hint-spread = Ha egy helyben maradó golyó mellé kerül új, ezt írd: `move spread any`.
hint-fly = Ha a golyó bármelyik üres mezőre átkerülhet, ezt írd: `move fly`.
hint-kind = A sajátos lépésű golyó egy fajta: `kind king { "{" } move step any { "}" }`. Így kerülhet a táblára: `start dark king in d4` vagy `promote to king in far row`.
hint-promote = Ezt írd: `promote to king in far row`, és mondd meg azt is, hogyan lép ez a fajta: `kind king { "{" } move step any { "}" }`.
hint-chessman = Beépített sakkfigurák nincsenek. A vezér így lép: `move step any, distance any, onto empty, onto enemy`; bástyánál az első `any` helyére `orthogonal` kerül, futónál `diagonal`.
hint-knight = Lóugrás nincs. Legközelebb a `move fly, distance 3` áll hozzá, de azzal három mezőt egyenesen is lehet repülni.
hint-parts = A többrészes lépés egyetlen utasítás, és minden `then` elé vessző kell: `move place, then place`.
hint-swap = A színcsere szabálya a `swap` utasítás, külön sorban.
hint-pass = Önként passzolni nem lehet. Aki nem tud lépni, az kimarad, hacsak a `lose when stuck` miatt nem veszít.
hint-castle = Sáncolás nincs. Legközelebb a kétrészes lépés áll hozzá, például `move step, then jump`. A tábla egy részét így nevezheted el: `region castle = c3:d4`.
hint-check = Sakk és matt nincs. Helyette a királyt ki kell ütni: `win when taken 1 king`.
hint-chance = Dobókocka és kártya nincs: ezekben a játékokban semmi sem múlik a véletlenen.
hint-ko = Kószabály nincs. Ha egy állás harmadszor áll elő, a játék véget ér, és a pontszám dönt.
hint-komi = A második játékos nem kaphat többletpontot. A kezdés előnyét a `swap` egyenlíti ki.
hint-stack = Egy mezőn egy golyó áll, tornyot nem lehet rakni. A `floors 2` mellett négy golyóra tehetsz egy ötödiket, a kétemeletes korongot pedig egy `kind` helyettesítheti.
hint-fewest = Mindig a legmagasabb pontszám nyer, fordított pontozás nincs. Egy célt a `lose when` fordít meg, például így: `lose when line 3`.
hint-with = A `with` csak ezek után nevezhet meg más golyókat: `line`, `fill`, `reach`, `connect`, `one group`, `shape`. Innen töröld.
hint-not = A `not` csak feltétel előtt állhat, például így: `move place, when not first move`. Opciót nem lehet tagadni.
hint-compulsory = Ha egy lépés kötelező, valahányszor megtehető, azt opcióval jelezd: `move jump, compulsory`. Az általános ütéskényszer a `must take`.
