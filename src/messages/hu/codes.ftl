### Amit a `totike explain` mond. Az angol eredeti a `Code::summary` és a docs/diagnostics.md.

code-text-summary =
    { $code ->
        [syntax] Egy sort nem lehet értelmezni.
        [no-layout] A fájlban nincs elrendezés.
        [said-twice] Kétszer szerepel valami, ami csak egyszer szerepelhet.
        [unknown-name] Ezt a nevet nem kapta meg semmi.
        [unknown-cell] Egy mező, sor, oszlop vagy szint nincs a táblán.
        [unknown-direction] Ezen az elrendezésen nincs ilyen irány.
        [reserved-name] Egy név összetéveszthető lenne valami mással.
        [bad-value] Egy számnak, hossznak vagy színnek ott nincs értelme.
        [bad-layout] Az elrendezést nem lehet megrajzolni.
        [wrong-layout] Egy utasítás ezen az elrendezésen nem működik.
        [region-loop] Egy terület önmagára épül.
        [picture-size] Egy kép nem illik a táblára.
        [picture-symbol] A kép egyik jele semmit sem jelent, vagy két dolgot is.
        [roll-loop] Egy golyó örökké körbe-körbe gurulna.
        [groove-off-line] Egy horony nem követ vonalat, vagy kettőt is követhetne.
        [image-conflict] Egy tükörkép, elforgatott kép vagy másolat ütközik a táblával.
        [image-off-board] Egy tükörkép, elforgatott kép vagy másolat lelóg a tábláról.
        [bad-option] Egy opció nem illik az utasításához.
        [unsupported-marble] Egy kezdőgolyót nem tart semmi.
        [setup-too-big] Az előkészület golyói nem férnek el.
        [player-without-moves] Egy játékosnak nincs lépésfajtája.
        [unwinnable] Soha senki nem nyerhet.
        [already-won] A játék már a kezdés előtt eldőlt.
        [no-first-move] A játékot nem lehet elkezdeni.
        [overlay-too-big] A tábla nagyobb az átlátszó táblánál.
        [overlay-off-holes] A mezők nem esnek az átlátszó tábla lyukaira.
        [too-large] Valami túllép egy korlátot.
        [bad-board-file] Egy táblafájl sérült vagy ellentmondásos.
        [newer-board-file] Egy táblafájl újabb változatból származik.
        [refuted] Egy állítás hamis.
        [unreachable-cell] Néhány mezőre sosem kerülhet golyó.
        [cell-on-no-line] Néhány mezőn nem megy át nyerő vonal.
        [player-cannot-win] Az egyik játékos sosem nyerhet.
        [impossible-goal] Egy célt semmilyen lépéssel nem lehet elérni.
        [region-too-big] Egy terület nagyobb, mint ahány golyóval ki kell tölteni.
        [start-would-roll] Egy kezdőgolyó lejtőn áll.
        [marbles-too-wide] Két mező golyói összeütköznének.
        [separate-pieces] A tábla különálló darabokból áll.
        [empty-region] Egy területnek nincs mezője.
        [no-effect] Egy utasításnak nincs hatása.
        [missing-glyph] Az ív betűtípusából hiányzik egy karakter.
        [encoding] A fájl nem Unicode kódolású, vagy sérült.
        [conjecture] Egy állítás nincs bebizonyítva.
        [decided-in-setup] A játék már az első lépés előtt eldőlhet.
        [too-many-moves] A játékban túl sokféleképpen lehet lépni ahhoz, hogy játszható legyen.
        [quick-win] Az egyik játékos hét lépésen belül ki tudja kényszeríteni a győzelmet.
        [picture-comment] A kép hézagait `#` jelöli, pedig az megjegyzést kezd.
        [picture-hole] A képen egy `o` lyuknak látszik, de golyót jelent.
        [lost-default] Egy `also` miatt elvész egy alapértelmezés.
        [one-language] Egy változat csak az egyik nyelven írja át a szöveget.
        [same-file-name] Két különböző választás fájljainak ugyanaz a neve.
        [immobile-marbles] Egyes golyóknak nincs lépésük.
        [ambiguous] Egy szabály többet mond, mint amennyinek látszik.
       *[other] { $english }
    }

code-text-explanation =
    { $code ->
        [syntax]
            A sor nem követi a nyelv szabályait. Az üzenet az első oda nem illő szóra mutat, a tipp
            pedig megmondja, mi állhatna ott. A gyakori elírásoknál, amilyen a `rows 1-2` vagy a
            `line 3 or stuck`, rögtön a kijavított sort kapod meg, de csak akkor, ha az már hiba
            nélkül értelmezhető. Ha más játékból ismert szót írsz, amilyen a `slide` vagy a `pass`,
            megtudod, mi felel meg neki ebben a nyelvben. A többi sort ettől még ellenőrizzük.
        [no-layout]
            Minden táblához pontosan egy `layout` kell: ez adja meg a mezőit és a vonalait.
        [said-twice]
            Egy táblának egy elrendezése, egy címe és egy játékoslistája van; egy nevet, egy opciót
            vagy a `supply` utasítást is csak egyszer lehet megadni. Ha az egyik játékosnak más
            készletet szánsz, az ő `supply` sorát írd egy `player NAME { "{ }" }` blokkba.
        [unknown-name]
            Olyan játékosra, színre, fajtára, területre vagy görbére hivatkozol, amelyik nem létezik.
            A kis- és nagybetű nem számít, az ékezet igen. Az egyik `player` blokkban elnevezett
            területet a többi játékos nem ismeri.
        [unknown-cell]
            A mező neve az oszlopa betűjéből és a sora számából áll; az `a1` a bal alsó sarokban
            van. Ez a mező a táblán kívülre vagy egy hézagra esik.
        [unknown-direction]
            A szó nem irány, vagy ezen az elrendezésen nem fut arra vonal. A hatszögeken és a
            háromszögeken nincs észak és dél; az íves és a szabad elrendezésen pedig egyáltalán
            nincsenek égtájak, ott a golyók lejtő mentén gurulnak. A `forward` és társai egy-egy
            játékoshoz tartoznak, ezért nyílban és horonyban nem állhatnak.
        [reserved-name]
            Terület nem kaphat olyan nevet, mint egy mező, és olyan szót sem, amellyel területeket
            írunk le. Szín vagy fajta neve nem lehet `own`, `enemy`, `any` vagy `empty`, és fajtát
            nem hívhatsz úgy, mint egy színt. Minden más szó szabad.
        [bad-value]
            A szám, a hossz vagy a szín jól van leírva, de biztosan nem erre gondoltál: ilyen a 0
            méret, a visszafelé futó tartomány, a 45 fokos elforgatás, vagy az a csillag, amelyben a
            `skip` minden csúcsot önmagába visz.
        [bad-layout]
            Az elrendezésnek nincs mezője, két mezője ugyanoda esik, vagy két görbéje fedi egymást.
            Az `arcs` elrendezésen csak ott van mező, ahol a görbék metszik vagy érintik egymást, és
            ahol az egyenesek véget érnek. A pontok képén a mezők páros számú karakterre és sorra
            vannak egymástól, és minden összekötés egyenesen halad az egyik `o` jeltől a másikig.
            Egy vonalban egy mező csak egyszer szerepelhet.
        [wrong-layout]
            Néhány utasításhoz meghatározott elrendezés kell: a `floors`, a `wrap` és az `after square`
            csak négyzeteken működik, a `copy` és a `mirror … diagonal` négyzeteken vagy pontokon, a
            `sidestep`, a `turn` és a `shape` négyzeteken vagy hatszögeken,
            a képekhez pedig sorok kellenek. Az
            összeérő oldalak között legalább 3 mezőnek kell lennie. Emeletes táblán nem lehet sem
            `wrap`, sem `line`, és a golyókat csak lerakni és feljebb emelni lehet.
        [region-loop]
            Egy terület bármilyen sorrendben felhasználhat más területeket, de a neveket követve nem
            juthatunk vissza hozzá.
        [picture-size]
            A képnek annyi sora van, mint a táblának, felülről lefelé, és minden sorában annyi jel,
            ahány mező. A `-` nem számít jelnek, ezért hézagot jelölhetsz vele.
        [picture-symbol]
            A kép egyik jele semmit sem jelöl, vagy kétféle golyót is. A szín és a fajta jele a neve
            első betűje, hacsak az `as` szóval nem adsz neki másikat. A pontok képén csak `o`, `-`, `|`, `/`,
            `\`, `+`, `X` és szóköz állhat, tabulátor nem.
        [roll-loop]
            A nyilak vagy a horony visszavezetnek egy mezőre, így a golyó sosem állna meg. Két
            szomszédos mező mutathat egymásra, de a hosszabb kört valahol meg kell szakítani.
        [groove-off-line]
            A horony minden szakasza egyetlen, megszakítás nélküli vonalon fut, ezért sorolj fel
            minden mezőt, ahol kanyarodik. Ha két vonal egyformán rövid, nevezz meg egy mezőt azon,
            amelyikre gondolsz.
        [image-conflict]
            A `mirror`, a `rotate` és a `copy` hozzátesz a rajzhoz, de soha nem festi át. Ha a
            táblának van középső sora vagy oszlopa, az önmaga tükörképe.
        [image-off-board]
            Egy nyíl, horony vagy golyó képe olyan helyre esik, ahol nincs mező vagy vonal. Ahová
            rajzoltál valamit, ott a táblának is szimmetrikusnak kell lennie.
        [bad-option]
            Minden lépésfajtának és minden hatásnak megvannak a maga opciói; a tipp felsorolja,
            melyekhez jó ez az opció. Egyes szabályoknak együtt nincs értelmük: ilyen a `no take` a
            `longest` mellett, a `swap` három játékossal, vagy a `far row` annál a játékosnál,
            akiről nem tudni, merre néz. Az okát az üzenet mondja meg.
        [unsupported-marble]
            A felső szinteken csak ott állhat golyó, ahol alatta mind a négy mező foglalt. A
            sorokba, az oszlopokba és a tartományokba minden szint beletartozik.
        [setup-too-big]
            A játékosoknak együtt több golyót kellene felrakniuk, mint ahány üres mező jut nekik.
        [player-without-moves]
            A `player NAME { "{ }" }` blokkban álló `move` csak arra a játékosra vonatkozik. Ha
            pedig a fájlban akár egy `move` is van, már senki sem kapja meg magától a `move roll`
            lépést.
        [unwinnable]
            Egyik játékos egyik célja sem teljesülhet: nincs elég hosszú vonal, mindenkinek kevés a
            golyója, vagy egyik lépés sem vezet oda. Ha a fájlban nincs `win`, `lose` vagy `score`,
            akkor négy golyót kell egy vonalba rakni.
        [already-won]
            Már a kezdőállásban teljesül egy cél, így a játék az első lépés után véget érne, bármi
            is az.
        [no-first-move]
            A kezdőállásban senki sem tud lépni, vagy a kezdő játékos nem tud, és ezzel veszít. Az
            ugrós feladványhoz kell egy üres mező, ahová ugrani lehet.
        [overlay-too-big]
            Az átlátszó táblán 8 x 10 lyuk van. Az alá szánt táblának ebbe kell beleférnie, állva
            vagy fektetve.
        [overlay-off-holes]
            Az átlátszó tábla lyukai négyzetrácsban állnak, egymástól 20 mm-re, és minden mezőnek
            lyukra kell esnie.
        [too-large]
            Valami túllépi a nyelv leírásában felsorolt korlátok egyikét. Szó nélkül soha semmit nem
            vágunk le.
        [bad-board-file]
            A `.board.json` fájl csonka, rosszul írták át, vagy ellentmond önmagának. Készítsd el
            újra a forrásából: azt a fájlt érdemes megőrizni és szerkeszteni.
        [newer-board-file]
            A táblafájlt a totike egy újabb változata írta, olyan formátumban, amelyet ez még nem
            ismer. Telepítsd az újabbat, vagy készítsd el újra a fájlt a forrásából.
        [refuted]
            A keresés kimutatta, hogy az állítás hamis. A tipp mutat egy lépéssort, vagy
            megindokolja, miért nincs ilyen. Változtass az állításon vagy a táblán.
        [unreachable-cell]
            Ezekre a mezőkre golyót sem letenni, sem gurítani, sem felemelni nem lehet, így nincs
            szerepük a játékban.
        [cell-on-no-line]
            Ezen a táblán csak vonallal lehet nyerni, és ezeken a mezőkön nem megy át elég hosszú
            vonal.
        [player-cannot-win]
            Mások megnyerhetik ezt a játékot, ez a játékos viszont nem, bárki bárhogyan játszik is.
        [impossible-goal]
            Ezt a célt semmilyen lépéssel nem lehet elérni. Emeletes táblán lehet, hogy kevés a
            golyó ahhoz, hogy odáig építkezzetek, a `draw after` pedig túl korán véget vethet a
            játéknak ahhoz, hogy elég golyó kerüljön fel.
        [region-too-big]
            Egy játékosnak olyan területet kell kitöltenie, amelynek több mezője van, mint ahány
            golyója neki. Ha emiatt senki sem nyerhet, az már az `unwinnable` hiba.
        [start-would-roll]
            A játékban a kezdőgolyó ott marad, ahová tetted. Egy igazi lejtőn viszont elgurulna, ha
            üres mező van alatta.
        [marbles-too-wide]
            Két mező közelebb van egymáshoz, mint egy golyó átmérője, így az igazi golyók nem
            férnének el rajtuk. A golyók 16 mm-esek, ha a `print` nem mond mást.
        [separate-pieces]
            A tábla egyik részét egyetlen vonal sem köti össze a többivel, így ez valójában két
            játék egymás mellett.
        [empty-region]
            Ebből a területből nem maradt semmi. A `+` és az `except` balról jobbra haladva
            érvényesül.
        [no-effect]
            Ez az utasítás vagy opció semmin sem változtat. Ilyenkor rendszerint valami más
            hiányzik, vagy rossz a sorrend. Az `edge drops`, az `edge wraps` és a `move insert` csak
            olyan vonalon működik, amelynek van vége. A `without` után állhat elírt név, vagy olyan
            szabály, amely csak egy `player` blokkban szerepel.
        [missing-glyph]
            Az ív DejaVu Sans betűtípussal készül, amelyben latin, görög, cirill, héber és arab
            betűk vannak, és sokféle jel. Minden más karakter helyére pótjel kerül, hacsak a
            `--font FILE` kapcsolóval meg nem adsz egy betűtípust, amelyben megvan. Például:
            `totike build mine.board --font NotoSansJP-Regular.ttf`.
        [encoding]
            A fájl nem érvényes UTF-8 vagy UTF-16, ezért Windows-1250 kódolással olvastuk be: a
            régebbi magyar szövegszerkesztők így mentenek. Az is lehet, hogy Unicode-ként kezdődik,
            de néhány bájtja sérült, és ezek helyére `�` került; az ilyen szöveget egyik parancs sem
            írja vissza a fájlba.

            Az alábbi két fájl egyformának látszik, de az első Windows-1250, a második UTF-8
            kódolású.
        [conjecture]
            A keresés kerete elfogyott, mielőtt bebizonyította vagy megcáfolta volna ezt az
            állítást. Nagyobb `--budget` vagy a `totike solve` eldöntheti; addig csak sejtés. Három
            vagy több játékosnál a `claim draw` akkor is sejtés marad, ha az eredmény azon múlhat,
            ki kinek segít.
        [decided-in-setup]
            Az előkészület alatt nem nézzük a célokat, ezért ha addigra valamelyik teljesül, az első
            lépéssel véget ér a játék, hacsak az a lépés el nem rontja. Ez háromféleképpen
            történhet: a cél teljesül, akárhogyan rakjátok fel a golyókat; egy játékos elérhet egy
            nyerő célt, ha a többiek hagyják; vagy az előkészület után nem marad lépés. Egy
            kezdőgolyó bekerítése nem számít, ha az ellenfél tehet mellé golyót.
        [too-many-moves]
            Egy állásban legfeljebb egymillió különböző lépés lehet, és ez a játék már az első
            körben túllépi ezt. Kinyomtatni lehet, de onnan továbbjátszani nem. A `check` csak
            kétféleképpen játssza végig ezt a kört, ezért nem biztos, hogy észreveszi az ilyen
            állást.
        [quick-win]
            Az egyik játékos hét lépésen belül ki tudja kényszeríteni a győzelmet, mindenki lépéseit
            beleszámítva, így a játék hamar véget ér, ha valaki rájön a módjára. Ez csak észrevétel:
            rövid keresésből származik, amely nagy táblán vagy sok változat mellett nem mindig találja
            meg az ilyen győzelmet.
            Ha tudsz róla, írd le a győzelmet állításként.
        [picture-comment]
            A könyvek és más programok `#` jellel jelölik a tábla hézagait. Itt a `#` megjegyzést
            kezd, a képeken belül is, így a sor többi része elvész. A hézag jele a `-`. Ahol a `#`
            területet vagy golyókat rajzol, ott írj helyette `o` betűt vagy a golyók jelét. A
            szöveges megjegyzésekért nem szólunk, és az olyan teljes sorért sem, amely előtt
            egyetlen `#` áll, és az nem illik oda hézagnak.
        [picture-hole]
            A könyvekben a bábu `*` vagy `O`, a lyuk pedig `o`. Itt a feladványokban az `o` mindig
            golyó, és a kis- és nagybetű nem számít, így ezen a képen két jel jelenti ugyanazt. Az
            üres mező jele a `.`.
        [lost-default]
            Az alapértelmezések csak a változatok után kerülnek a helyükre, és csak oda, ahol nincs
            más. Ezért az `also` után álló első cél kiszorítja a `win when line 4` szabályt, az első
            lépés a `move roll` szabályt, a `players` pedig a `light` és a `dark` játékost. Ha a
            szabályt beleírod magába a táblába, megmarad.
        [one-language]
            Az `about` és az `about hu` két külön téma, ahogy a `board` és a `board hu` is. Ha a
            változat csak az egyiket írja át, a másik nyelvű ív továbbra is az eredeti játékról szól.
        [same-file-name]
            A fájlok nevében kötőjel köti össze a választott változatok nevét. Így a `--variant a,b`
            és a `--variant a-b` ugyanazokat a fájlokat írja, és az egyik felülírja a másikat.
        [immobile-marbles]
            A `kind` blokkokon kívül álló `move` csak a közönséges golyókat mozgatja, a blokkban álló
            pedig csak az adott fajtát. Így néhány golyónak egyetlen lépése sem maradt. Ha egy fajta
            úgy is léphet, mint a közönséges golyók, ismételd meg azt a lépést a blokkjában.
        [ambiguous]
            A szabály helyes, de valószínűleg nem erre gondoltál. A `forward diagonal` kötőjel nélkül
            két irány felsorolása, a `with king` pedig bárki királyát jelenti. Ha mégis így szeretnéd,
            írd ezt: `diagonal forward`, illetve `with any king`.
       *[other] { $english }
    }
