### A nyelvi kiszolgáló.

quick-fix-title = Csere erre: { $replacement }
server-log-ignored = Ezt az értesítést kihagytuk: { $method }. { $reason }
server-log-no-shutdown = a szerkesztő `shutdown` küldése nélkül lépett ki
protocol-fault-no-length = A fejlécben nincs érvényes Content-Length.
protocol-fault-too-long = Egy üzenet legfeljebb { $mebibytes } MiB lehet.
protocol-fault-not-json = Az üzenet nem UTF-8 kódolású JSON: { $detail }.
protocol-fault-other-charset = Csak az utf-8 kódolás használható.
protocol-fault-not-an-object = Az üzenet egyetlen JSON-objektum legyen.
protocol-fault-other-version = A `jsonrpc` értéke csak "2.0" lehet.
protocol-fault-no-method = A `method` értéke szöveg legyen.
protocol-fault-bad-id = Az `id` értéke egész szám vagy szöveg legyen.
protocol-fault-initialized-twice = Az `initialize` csak egyszer küldhető el.
protocol-fault-after-shutdown = A `shutdown` után már csak `exit` jöhet.
protocol-fault-not-initialized = Előbb küldd el az `initialize` kérést.
protocol-fault-unknown-method = a totike nem válaszol erre: { $method }
protocol-fault-no-parameters = A `params` értéke objektum legyen.
protocol-fault-bad-parameters = A paraméterek nem megfelelőek: { $detail }.
protocol-fault-unknown-command = Nincs { $command } nevű parancs.
protocol-fault-not-open = Ez a szöveg nincs megnyitva: { $uri }.
protocol-fault-bug = Ez a szöveg a totike egyik hibáját hozta elő.
