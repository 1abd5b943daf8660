### A stúdió Tervezés lapja. Az űrlapok szavai a forms.ftl fájlban vannak.

page-design-sections = A játék részei
page-design-board = Tábla
page-design-grooves = Hornyok
page-design-players = Játékosok
page-design-regions = Területek
page-design-moves = Lépések
page-design-goals = Célok
page-design-start = Kezdés
page-design-sheet = Cím, ív
page-design-shape = Forma
page-design-add = Hozzáadás
page-design-add-move = Új lépés
page-design-add-goal = Új cél
page-design-no-board = Válassz formát a táblának, vagy javítsd ki a szövegben a `layout` sort.
page-design-no-roll = A golyók csak akkor gurulnak, ha van a játékban Gurítás. A Lépések között adhatod hozzá.
page-design-look-at = Itt javíthatod:
page-design-rules = A szabályok szavakkal
page-design-no-rules = A szabályok akkor jelennek meg itt, ha a játék már játszható.

page-design-default = Ez addig érvényes, amíg nem adsz hozzá másikat.
page-design-neutral = semleges
page-design-remove = Törlés: { $name }
page-design-earlier = Előbb kerüljön sorra
page-design-rare = További lehetőségek
page-design-and = és
page-design-join = Még egy feltétel, amelynek teljesülnie kell
page-design-wins = Nyersz
page-design-loses = Vesztesz
page-design-owner = Kire vonatkozik
page-design-everyone = mindenki
page-design-only = csak { $player }
page-design-less = { $label }: kevesebb
page-design-more = { $label }: több
page-design-every-way = Minden irányba, vagy csak egyenesen
page-design-other-paint = Másik szín
page-design-pick = Kijelölés
page-design-cells = { $count } mező
page-design-direction = { $name ->
   *[north] fel
    [northeast] jobbra fel
    [east] jobbra
    [southeast] jobbra le
    [south] le
    [southwest] balra le
    [west] balra
    [northwest] balra fel
    [outward] kifelé
    [inward] befelé
    [clockwise] az óramutató irányába
    [anticlockwise] az óramutatóval szemben
}

page-design-rolling = Merre gurul a golyó
page-design-groove = Horony húzása
page-design-erase = Radír
page-design-erase-all = Minden horony törlése
page-design-arrows = Vagy fess nyilakat
page-design-start-marbles = Golyók a táblán kezdéskor
page-design-gap-help = Kattints egy mezőre, ha kivágnád, vagy egy szaggatott körre, ha visszatennéd.
page-design-groove-help = Húzd végig a táblán, amerre a golyók guruljanak.
page-design-flatten-help = Kattints a mezőkre, vagy húzd végig rajtuk, és újra síkok lesznek.
page-design-arrow-help = Kattints a mezőkre, vagy húzd végig rajtuk, és megkapják ezt a nyilat.
page-design-marble-help = Kattints a mezőkre, vagy húzd végig rajtuk, és golyó kerül rájuk.
page-design-clear-help = Kattints a golyókra, vagy húzd végig rajtuk, és lekerülnek a tábláról.
page-design-pick-afresh-help = Jelöld ki kattintással vagy húzással, mely mezőket kéred ezek helyett.
page-design-pick-help = Kattintással vagy húzással új mezőket jelölsz ki, a kijelölteket pedig kiveszed.

page-design-symmetry = Szimmetria
page-design-left-right = Tükrözés jobbra-balra
page-design-top-bottom = Tükrözés fel-le
page-design-rotation = Forgatás festés közben
page-design-no-rotation = Nincs forgatás
page-design-ways = { $ways } irányba

page-design-shelf = { $shelf ->
    [tilings] Csempézések
   *[shapes] Formák
}
page-design-on-board = Rajzolj a táblára
page-design-gaps = Lyukak vágása
page-design-points = Pontok, vonalak
page-design-points-help = Kattintással pontot teszel le vagy veszel el. Húzással vonalat rajzolsz, a meglévőt pedig törlöd.
page-design-line = Külön vonal
page-design-line-help = Kattints sorban az új vonal mezőire.
page-design-line-end-help = Jöhet még mező. Ha kész, kattints újra az utolsóra, vagy az elsőre, és körbeér.
page-design-finish-line = Kész a vonal
page-design-no-tint = Ne legyen megjelölve

page-design-target-board = Most az alapjátékot módosítod. A változatok követik, kivéve, amiben eltérnek tőle.
page-design-target-variant = Most csak ezt a változatot módosítod: { $name }.
page-design-to-board = Inkább az alapjátékot módosítom
page-design-no-changes = Még semmiben sem más. Amíg ki van választva, minden módosításod ebbe kerül.
page-design-change-variant = Szabályok módosítása

page-design-more-offers = { $section ->
    [moves] Kiütés, átfordítás, előléptetés és egyebek
   *[other] További célok és pontozások
}
page-design-if = ha
page-design-only-if = csak ha
page-design-if-title = Csak akkor legyen szabad, ha valami teljesül
page-design-then = aztán
page-design-then-title = Újabb rész ugyanabban a lépésben
page-design-sooner = Ez történjen előbb
page-design-plain = a sima golyók
page-design-of-kind = csak ez a fajta: { $kind }
page-design-kind-rule = Adj neki lépést vagy előléptetést
page-design-kind-rule-title = Az ilyen golyó csak úgy léphet, ahogy megadod neki
page-design-copy-title = Ez a név más mezőket jelentsen neki: { $player }
page-design-other-marbles = egyéb…
page-design-relative = A játékos felől nézve
page-design-spot = { $row }. sor, { $column }. hely
