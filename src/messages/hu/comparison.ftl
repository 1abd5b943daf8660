### Próbajátékok egymás mellett. A `$played` értéke `game`, vagy `try`, ha minden tábla feladvány.

comparison-table-heading = { $column ->
   *[games] { $played ->
        [try] próbálkozás
       *[game] parti
    }
    [fairness] esélyek
    [first] kezdő nyer
    [solved] sikerült
    [draws] döntetlen
    [length] hossz
    [skill] tudás
    [unfinished] félbemaradt
}
comparison-table-meaning = { $column ->
    [first] A „kezdő nyer” azt mutatja, hogy az eldőlt partik hány százalékát nyerte a kezdő játékos.
    [skill] A „tudás” azt mutatja, hogy két szint közül az erősebb az eldőlt partik hány százalékát nyerte.
   *[length] A „hossz” a lépések átlagos száma, mindenki lépéseit beleszámítva.
}
comparison-table-spread = { $shortest }–{ $longest }
comparison-table-marks = A ▲ és a ▼ azt jelöli, ami nem csak véletlenül több vagy kevesebb, mint az első sorban ({ $first }).

fairness-word-fair = igazságos
fairness-word-edge = { $name } előnyben
fairness-word-one-sided = { $name } fölényben
fairness-word-handicap = { $name } hátrányban
fairness-word-open = nem derült ki

comparison-verdict-alone = Nincs másik tábla vagy változat, amellyel össze lehetne vetni.
comparison-verdict-too-few = Túl kevés { $played ->
    [try] próbálkozás
   *[game] parti
} volt ahhoz, hogy bármelyik eltérést meg lehessen különböztetni a véletlentől.
comparison-verdict-alike = Mindegyik eltérés lehet a véletlen műve, bár több { $played ->
    [try] próbálkozásból
   *[game] partiból
} még kiderülhet egy kis különbség.
comparison-verdict-unlike = Nem a véletlen műve az eltérés { $measures }.
comparison-verdict-higher = { $measure ->
    [fairness] { $place ->
        [1] Gyakrabban nyer a kezdő { $higher } esetén, mint { $lower } esetén.
       *[other] Gyakrabban nyer a sorban { $place }. játékos { $higher } esetén, mint { $lower } esetén.
    }
    [solved] Gyakrabban sikerül a megoldás { $higher } esetén, mint { $lower } esetén.
    [draws] Gyakoribb a döntetlen { $higher } esetén, mint { $lower } esetén.
    [skill] Többet számít a tudás { $higher } esetén, mint { $lower } esetén.
   *[length] { $played ->
        [try] Több lépésből áll egy próbálkozás { $higher } esetén, mint { $lower } esetén.
       *[game] Több lépésből áll egy parti { $higher } esetén, mint { $lower } esetén.
    }
}
comparison-verdict-many-pairs = Ez a legnagyobb különbség; { $pairs } pár közül { $count } tér el ebben.
comparison-verdict-others-luck = A többi eltérés lehet véletlen is.
comparison-verdict-other-players = Az esélyeket és a tudást csak olyan táblák között lehet összevetni, amelyeken ugyanannyian játszanak.
comparison-verdict-unfinished = Sok { $played ->
    [try] próbálkozás
   *[game] parti
} maradt félbe, és ez elfedhet egy eltérést: { $rows }.
comparison-verdict-stopped = A próbajátékok leálltak, mielőtt minden { $played ->
    [try] próbálkozás
   *[game] parti
} elkészült volna.

comparison-term-measure = { $measure ->
    [fairness] az esélyekben
    [solved] a nehézségben
    [draws] a döntetlenek arányában
    [skill] a tudás szerepében
   *[length] a hosszban
}
comparison-term-row = { $name } ({ $figure })

comparison-report-title = Próbajátékok egymás mellett
comparison-report-introduction = A véletlen kezdőértéke { $seed }. Az arányok alatt a 95%-os megbízhatósági intervallum áll, a hossz alatt a legrövidebb és a leghosszabb.
comparison-report-each = Külön-külön

comparison-says-heading = { $count } próbajáték egymás mellett: { $games }, a véletlen kezdőértéke { $seed }, { $seconds } mp
comparison-says-unplayed = { $name }: { $cause }

studio-comparison-count = Legalább 2, legfeljebb { $most } táblát vagy változatot válassz az összehasonlításhoz.
studio-comparison-faulty = Ezzel nem lehet játszani ({ $name }): { $cause }
