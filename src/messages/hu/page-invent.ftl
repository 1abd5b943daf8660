### A stúdió találmányai. A `$found` azt mondja meg, hány táblát talált a keresés.

page-invent-help = { $craft ->
    [grooves] A gép megtartja az elrendezést és a szabályaidat, de más hornyokat próbál ki. Mindegyik táblán játszik, és a legigazságosabbnak látszókat mutatja meg.
    [pegs] A gép új kezdőállásokat talál ki a feladványodhoz. Mindegyikről bebizonyítja, hogy megoldható, és azt is megmondja, milyen nehéz.
   *[none] Ennek a táblának a gép nem tud változatokat kitalálni.
}
page-invent-how-to = Hornyokat olyan játékhoz tud kitalálni, amelyben gurulnak a golyók, kezdőállást pedig olyan feladványhoz, amelyben ugranak. Vegyél fel ilyen lépést a tervezőben, vagy nyiss meg egy ilyen táblát a galériából.

page-invent-symmetry = Szimmetria
page-invent-mirror = { $kind ->
    [left-right] Tükrözés jobbra-balra
    [top-bottom] Tükrözés fel-le
    [both] Tükrözés mindkét irányban
   *[none] Nincs
}
page-invent-turns = Forgatás { $ways } irányba
page-invent-size = Golyók
page-invent-rounds = Keresés
page-invent-effort = { $rounds ->
    [2] Röviden
    [40] Alaposan
   *[other] Ahogy szokás
}
page-invent-start = Találj ki újat
page-invent-more = Találj ki még

page-invent-keep = Maradjon, ahogy van
page-invent-keep-help = Kattints azokra a mezőkre, amelyek ne változzanak, vagy húzd rajtuk végig.
page-invent-kept = { $cells } mező marad úgy, ahogy van.
page-invent-cell-kept = { $cell }, marad, ahogy van
page-invent-keep-none = Mind változhat

page-invent-from = „{ $title }” változatai
page-invent-other-rules = Ezek nem a tábla mostani alakjából készültek.
page-invent-running = { $found ->
    [0] Folyik a keresés…
   *[other] Még folyik a keresés. Eddig ezek a legjobbak.
}
page-invent-stopped = { $found ->
    [0] A keresés leállt, mielőtt bármelyik tábla kiállta volna az első próbát.
   *[other] A keresés idő előtt leállt: addig ezek voltak a legjobbak, de lehet, hogy csak rövid próbán estek át.
}
page-invent-done = { $found ->
    [0] Nem akadt jó tábla. Próbáld újra, keress alaposabban, vagy kérj kevesebb szimmetriát és kevesebb megtartott mezőt.
   *[other] Amelyikre rákattintasz, az új táblaként nyílik meg. A tiéd megmarad úgy, ahogy van.
}
page-invent-open = Megnyitás
page-invent-is-open = ✓ Ez van nyitva
