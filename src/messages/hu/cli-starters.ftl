### A `totike new` által írt táblák megjegyzései. A kulcsszavak angolok, ezért le is fordítjuk őket.

starter-note-opening =
    Táblajáték a totike programhoz. A # jellel kezdődő sor csak megjegyzés.
      totike check FÁJL --lang hu                megmondja, mi a baj vele
      totike play FÁJL --lang hu                 játszhatsz vele a terminálban
      totike build FÁJL --format pdf --lang hu   nyomtatható ívet készít
starter-note-about = Írd le ide egy mondatban, miről szól a játék.

starter-note-square = Hét mező széles és hat mező magas. A bal alsó mező az a1.
starter-note-picture = Rajzold le a táblát: az o egy mező, a - egy kihagyott hely.
starter-note-hex =
    Hatszögekből álló hatszög, minden oldalán négy mezővel.
    Próbáld ki ezeket is: "hex triangle 7" (háromszög), "hex rhombus 6 x 5" (rombusz).
starter-note-triangles = Kis háromszögekből álló hatszög. A "layout triangles 6" egy nagy háromszöget ad.
starter-note-rings = Négy gyűrű, mindegyikben tíz mező. A betű a küllőt jelöli, az 1. gyűrű a legbelső.
starter-note-arcs = Ott van mező, ahol két görbe metszi vagy érinti egymást.
starter-note-free = Tedd a mezőket (cell), ahová szeretnéd, aztán add meg, melyek vannak egy vonalon (line).
starter-note-floors = Bármely négy, négyzetben álló golyó tetejére kerülhet egy újabb. Az a1 fölötti mező az a1.2.
starter-note-points =
    Rajzold le a táblát: az o egy pont, a - | / \ jelek pedig vonalakkal kötik össze a pontokat.
    A pontok páros számú karakternyire és sornyira legyenek egymástól.
starter-note-star =
    Nyolc csúcs, és mindegyiket a harmadik következővel köti össze egy vonal.
    Ott van mező, ahol a vonalak véget érnek vagy metszik egymást.
    Írd a kapcsos zárójelek közé ezt is: "polygon rim 8 radius 80mm" (nyolcszög).
starter-note-wrapped =
    A bal és a jobb oldal összeér, így a vonalak a túloldalon folytatódnak.
    A "wrap north-south" a tábla tetejét és alját is összeköti.
starter-note-tiling =
    Minden sokszög egy mező, és a vonal a szemközti oldalon megy tovább, ha van ilyen.
    Két szám, például "3 x 2", egy mintát ismétel; egy szám ennyi lépést hagy meg a középső mező körül.
    A csempézések: octagons, kagome, dodecagons, wheels, medallions, snub-hexagons, snub-squares,
    stripes, tetrakis, rhombille, triakis, kites, kisrhombille, florets, cairo és houses.

starter-note-square-arrows =
    Merre gurulnak a golyók: north (fel), south (le), east (jobbra) vagy west (balra).
    A későbbi nyilak felülírják a korábbiakat: írd ide ezt is: "arrows west in rows 5 to 6".
starter-note-drawn-arrows = Rajzold le, merre gurulnak a golyók: ^ v < > vagy egy pont, ha a mező sík.
starter-note-hex-arrows =
    Az irányok itt: east (kelet), west (nyugat), northeast (északkelet),
    northwest (északnyugat), southeast (délkelet) és southwest (délnyugat).
starter-note-ring-arrows =
    Az irányok itt: inward (befelé), outward (kifelé),
    clockwise (az óramutató járása szerint) és anticlockwise (azzal szemben).
starter-note-wrapped-arrows =
    Merre gurulnak a golyók: a south lefelé, a southeast jobbra le.
    Írd ide ezt is: "arrows southeast in rows 5 to 6".
starter-note-strips = Lejt a tábla: a golyók a háromszögek sávjain cikcakkban gurulnak kifelé.
starter-note-petals = Lejt a tábla: a golyók a szirmok mentén gurulnak kifelé.
starter-note-rays = Lejt a tábla: a golyók a csillag vonalain gurulnak kifelé.
starter-note-tilt = Lejt a tábla: a golyók a vonalakon gurulnak lefelé (south). Próbáld ki kifelé is (outward).

starter-note-players =
    Legfeljebb hat játékos, abban a sorrendben, ahogy lépnek.
    Akinek a neve egy szín, például red vagy blue, az olyan színű lesz.
starter-note-supply = Legfeljebb hat játékos, abban a sorrendben, ahogy lépnek, és mindegyiknek ennyi golyója van.
starter-note-roll =
    Tegyél egy golyót bármelyik üres mezőre, és az elgurul, ameddig tud.
    Az nyer, akinek négy golyója áll egy vonalban.
starter-note-place = Tegyél egy golyót bármelyik üres mezőre. Az nyer, akinek három golyója áll egy vonalban.
starter-note-steps = Lépj egy vonalon a szomszédos pontra. Az nyer, akinek három golyója áll egy vonalban.
starter-note-surround = Tegyél egy golyót bármelyik üres mezőre. Az nyer, aki minden oldalról bekerít egy ellenséges golyót.
starter-note-keep-apart = Tegyél egy golyót bármelyik üres mezőre. Az veszít, akinek két golyója egymás mellé kerül.
starter-note-pitch =
    A pitch azt adja meg, milyen széles kör fér a legkisebb sokszögbe. A golyó ennek 0,8-szerese.
    A "chequered" nélkül minden mező egyszínű lesz.
starter-note-score = Ha elfogytak a golyók, az nyer, akinek több van az emeleten.
starter-note-overlay = Az átlátszó 8 x 10-es táblához való ív; sima papírra a "print a4" kell.
