### The language server.

quick-fix-title = Change to { $replacement }
server-log-ignored = { $method } was ignored. { $reason }
server-log-no-shutdown = the editor left without sending `shutdown`
protocol-fault-no-length = The header has no valid Content-Length.
protocol-fault-too-long = A message may have { $mebibytes } MiB.
protocol-fault-not-json = The message is not JSON in UTF-8: { $detail }.
protocol-fault-other-charset = The only charset is utf-8.
protocol-fault-not-an-object = A message must be one JSON object.
protocol-fault-other-version = `jsonrpc` must be "2.0".
protocol-fault-no-method = `method` must be a string.
protocol-fault-bad-id = `id` must be a whole number or a string.
protocol-fault-initialized-twice = `initialize` may be sent only once.
protocol-fault-after-shutdown = Only `exit` may follow `shutdown`.
protocol-fault-not-initialized = Send `initialize` first.
protocol-fault-unknown-method = totike does not answer { $method }
protocol-fault-no-parameters = `params` must be an object.
protocol-fault-bad-parameters = The parameters do not fit: { $detail }.
protocol-fault-unknown-command = There is no command { $command }.
protocol-fault-not-open = { $uri } is not open.
protocol-fault-bug = This text has met a bug in totike.
