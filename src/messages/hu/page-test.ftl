### A stúdió próbái. A `$players` értéke feladványnál 1.

page-test-topic = { $topic ->
    [compare] Összevetés
    [claims] Állítások
   *[playtests] Próbajátékok
}
page-test-help = { $players ->
    [1] A gép újra meg újra nekifut a feladványnak, így kiderül, mennyire nehéz.
   *[other] A gép önmaga ellen játszik, így kiderül, igazságos-e a játék, és számít-e a tudás.
} Utána változtass valamit, és indítsd el újra: a kettőt egymás mellett látod majd.
page-test-players = Ki játsszon
page-test-level = { $level ->
    [0] találomra
   *[other] { $level }. szint
}
page-test-games = { $players ->
    [1] Próbálkozások
   *[other] Partik
}
page-test-play = Indítás
page-test-play-again = Még egyszer
page-test-time-left = { $minutes ->
    [0] Egy perc sincs hátra.
   *[other] Még körülbelül { $minutes } perc.
}
page-test-none-ended = Leállt, mielőtt bármi véget ért volna.

page-test-so-far = Eddigi próbajátékok
page-test-so-far-help = Amelyikre rákattintasz, az kerül a mostani tábla mellé.
page-test-forget = { $number }. próbajáték törlése
page-test-name = { $novelty ->
    [text] más szabályok
    [level] ugyanaz a tábla, más szinten
    [games] ugyanaz a tábla, más darabszámmal
    [seed] még egyszer, más szerencsével
   *[first] az első próbajáték
}

page-test-when = { $side ->
    [earlier] Korábban
   *[now] Most
}
page-test-unplayed = Még nincs kipróbálva
page-test-playing = Folyik a játék…
page-test-waiting = Ha a stúdió újra fut, elölről kezdi…
page-test-since = Ez változott a korábbi próbajáték óta: { $changes }
page-test-maps = Mit mutasson a tábla
page-test-map = { $map ->
    [use] Használat
    [openings] Nyitások
   *[deciders] { $players ->
        [1] Utolsó lépések
       *[other] Nyerő lépések
    }
}
page-test-overlap = A sáv alatti vékony vonal mutatja, hol lehet a valódi arány. Ha két ilyen tartomány átfedi egymást, a különbség a szerencsén is múlhat.
page-test-figures = További számok
page-test-seed = A véletlen kezdőértéke
page-test-report = A jelentés letöltése
page-test-go-back = Vissza ehhez

## Állítások.

page-claims-help = A próbajáték csak tapasztalat, az állítást viszont be lehet bizonyítani vagy meg lehet cáfolni. A megoldó minden lehetőséget végignéz, ezért csak kis táblákkal boldogul.
page-claims-stated-help = A bebizonyított állítást beírhatod a szövegbe. A `totike check` ezután minden futáskor újra ellenőrzi.
page-claims-try-all = Nézzük meg mindet
page-claims-try = Nézzük meg
page-claims-status = { $status ->
    [proven] Igaz.
    [refuted] Nem igaz.
    [conjecture] Nem dőlt el.
    [trying] A gép gondolkodik…
    [waiting] A sorára vár…
   *[untried] Még nem néztük meg.
}
page-claims-nodes = Eddig { $nodes } állás.
page-claims-stated = A szövegben ez áll: `claim { $claim }`.
page-claims-state = Írd be a szövegbe
page-claims-unstate = Vedd ki a szövegből
page-claims-solve = Keress tovább a megoldóval

## Próbajátékok egymás mellett.

page-compare-help = Melyik a legjobb játék? Pipáld ki a változatokat, vagy vegyél hozzá más táblákat, és a gép mindet végigjátssza. Egyetlen táblázatot kapsz, és azt is megtudod, melyik eltérés nem csak a szerencsén múlt.
page-compare-rows = Mit hasonlítsunk össze
page-compare-add = Másik tábla hozzáadása
page-compare-choose = Válassz táblát…
page-compare-gallery = A galéria
page-compare-faulty = { $label }: hibás
page-compare-itself = { $name } (alapjáték)
page-compare-ranges = A százalékok alatt az a tartomány áll, amelybe a valódi érték nagy valószínűséggel esik; több partival ez szűkül. A hossz alatt a legrövidebb és a leghosszabb lejátszott parti lépésszáma áll.
page-compare-heading = Egymás mellett
page-compare-outdated = Ez a táblázat még a legutóbbi módosításod előtt készült. Indítsd el újra, ha frisset szeretnél.
page-claims-within = Gyors győzelem
page-claims-no-limit = nem kérdés
page-claims-moves = { $count } lépésen belül
