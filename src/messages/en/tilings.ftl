### Mistakes in `layout tiling`.

unknown-tiling-name = there is no tiling called { $name }
unknown-tiling-help = Write { $names }.
