### What `totike explain` says. The English is that of `Code::summary` and docs/diagnostics.md;
### another language chooses its own by `$code`.

code-text-summary = { $english }
code-text-explanation = { $english }
