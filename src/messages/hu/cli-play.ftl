### Az állás a terminálban, és az ott játszott parti. A játékos neve lehet többes számú is, ezért
### nem alanya a mondatnak.

diagram-caption-rings = A gyűrűk szétvágva: az 1. sor a legbelső, és minden sor két vége összeér.
diagram-caption-ground-floor = 1. szint
diagram-caption-upper-floor = { $floor }. szint (így írd: a1.{ $floor })
diagram-caption-sides-meet = A bal és a jobb oldal összeér (~).
diagram-caption-ends-meet = A tábla teteje és alja összeér (~).
diagram-caption-both-meet = A bal és a jobb oldal összeér, és a tábla teteje meg az alja is (~).
diagram-caption-by-rows = A tábla túl nagy a rajzhoz, ezért soronként látod:
diagram-caption-neighbours = A közös oldalú mezőket vonal köti össze.
diagram-caption-slanting = Az oszlopok a betűjüktől jobbra fölfelé haladnak (/).
diagram-caption-lines = A vonalak:
key-line-connects = { $player } ezeket kösse össze: { $regions }
key-line-own-region = { $region } ({ $player })
key-line-added = pótvonal: { $route }
diagram-caption-too-close = A mezők túl sűrűn vannak a rajzhoz, ezért vonalanként látod őket:

## Felsorolás egy szín neve után.

colour-fact-neutral = semleges
colour-fact-on-board = { $count } a táblán
colour-fact-of-those = ebből { $count }
colour-fact-to-set-down = { $count } felrakásra vár
colour-fact-in-hand = { $count } a készletben
colour-fact-has-taken = zsákmány: { $marbles }
colour-fact-taken = { $count } { $colour }
colour-fact-score = { $score } pont
colour-fact-began-as = az játszik vele, aki korábban { $colour } volt
colour-fact-forward = előre: { $arrow }
colour-fact-has-lost = kiesett

## Az utolsó sor. A `$player` és a `$result` félkövér.

turn-status-last-move = { ARTICLE($number, case: "upper") } { $number }. lépés { $text } volt.
turn-status-to-move = Soron van: { $player }.
turn-status-to-set-down = Soron van: { $player }. Rakj fel egy golyót!
turn-status-must-take = Soron van: { $player }. Le kell ütnöd { ARTICLE($cell) } { $cell } mezőn felkínált golyót.
turn-status-may-swap = Soron van: { $player }. Lépj, vagy vedd át ezt a lépést: `csere`.
turn-status-swapped = Színt cseréltetek. Továbbra is soron van: { $player }.
turn-status-goes-on = Soron van: { $player }. A lépésed eddig: { $parts }. Folytasd!
turn-status-may-go-on = Soron van: { $player }. A lépésed eddig: { $parts }. Folytasd, vagy írd be: `kész`.
turn-status-may-offer = Soron van: { $player }. Az ellenfél kopogott, ezért felkínálhatsz egy golyót.

final-result-solved = Sikerült
final-result-not-solved = Most nem sikerült
final-result-wins = Nyertes: { $player }
final-result-wins-on-score = Pontozással nyertes: { $player }
final-result-draw = Döntetlen

final-status-won = { $result }!
final-status-spoilt = { $result }: teljesült egy vesztő feltétel.
final-status-lost = { $result }. Kiesett: { $losers }.
final-status-no-moves = { $result }. Nincs több lépés.
final-status-repetition = { $result }. Harmadszor jött létre ugyanaz az állás.
final-status-move-limit = { $result }. Letelt a megengedett { $moves } lépés.

legal-moves-first-parts = { $count } lehetséges kezdés:
legal-moves-next-parts = { $count } lehetséges folytatás:
legal-moves-lead = { $count } lehetséges lépés:

## Amit be lehet írni. Mindegyik egy szó, és a súgóban is így kell állnia.

play-keyword-moves = lépések
play-keyword-done = kész
play-keyword-hint = tipp
play-keyword-computer = gép
play-keyword-level = szint
play-keyword-undo = vissza
play-keyword-rules = szabályok
play-keyword-history = eddig
play-keyword-save = mentés
play-keyword-quit = kilépés
play-keyword-help = súgó
play-says-swap = csere
seat-choice-all = mindenki
seat-choice-none = senki

## A válaszok.

play-says-welcome = Írj be egy lépést, vagy azt, hogy `súgó`.
play-says-welcome-to-parts = Egy lépés több részből is állhat. Írd be őket egyenként.
play-says-help =
    Írj be egy lépést, vagy ezek egyikét (ékezet nélkül is jó):
      lépések [MEZŐ] felsorolja a szabályos lépéseket, vagy egy mező lépéseit
      tipp           javasol egy lépést
      vissza [N]     visszaveszi az utolsó lépésedet, vagy a parti utolsó N lépését
      gép KI         ki helyett lépjen a gép: egy játékos, `mindenki` vagy `senki`
      szint N        milyen jól játsszon a gép, 1-től 5-ig
      szabályok      megmutatja a szabályokat
      eddig          felsorolja az eddigi lépéseket
      mentés [FÁJL]  elmenti a partit; a `totike play FÁJL` folytatja
      kilépés        befejezi a játékot
play-says-help-with-parts =
    A lépés részeit egyenként írd be, vagy egyben, köztük ezzel: `-then-`.
    Lépés közben:
      lépések        felsorolja, mi lehet a következő rész
      vissza         visszaveszi az utolsó részt
      kész           befejezi a lépést, ha nem kötelező folytatni
play-says-swap-prompt = { $player } (vagy csere)
play-says-part-prompt = { $player }, { $parts } után
play-says-not-begun = még nem kezdtél bele lépésbe; írj be egyet
play-says-not-done = a lépés itt nem érhet véget; írd be a következő részét, vagy azt, hogy `vissza`
play-says-hint-replaces = Ez a teljes lépés: előbb vedd `vissza`, amit elkezdtél.
play-says-saved-without-parts = A megkezdett lépés ({ $parts }) még nincs kész, ezért kimarad a mentésből.
play-says-final-prompt = vissza, mentés vagy kilépés
play-says-computer-plays = A gép ({ $player }) ezt lépi: { $text }
play-says-paused = Nyomj Entert, és a gép folytatja.
play-says-no-history = Még senki sem lépett.
play-says-nothing-to-undo = Nincs mit visszavenni.
play-says-took-back = Visszavéve: { $moves }.
play-says-saved = Elmentve. Így folytathatod: `totike play { $file } --lang hu`.
seat-choice-unknown = nincs { $name } nevű játékos; ezek közül válassz: { $choices }

play-hint-over = A partinak vége.
play-hint-hopeless = Innen már nem oldható meg. Írd be, hogy `vissza`, és lépj mást.
play-hint-try = Próbáld ezt: { $best }.
play-hint-proven = Bizonyított: { $verdict }.

## Mentett partik.

resumed-game-other-variants = { $label } ennek a játéknak a partija: { $title }. A szabályai már nem változhatnak; hagyd el a `--variant` kapcsolót, vagy kezdj új partit
resumed-game-other-board = A mentett parti táblája nem ez: { $named }. A parti a saját tábláján folytatódik.
game-file-says-cannot-resume = { $label } nem folytatható: { $reason }
game-file-says-exists = { $path } már létezik, és változatlan maradt; adj meg másik fájlt
game-file-says-damaged = { $path } olvashatatlan bájtokat tartalmaz, ezért változatlan marad; ez a parti ide került: { $spare }
game-file-says-changed = { $path } közben megváltozott, ezért úgy marad, ahogy van; ez a parti ide került: { $spare }
game-file-says-other-game-kept = { $path } egy másik partit őrzött; azt itt találod: { $copy }.
game-file-says-no-home = nem tudni, melyik a saját mappád; írd ki a teljes útvonalat
