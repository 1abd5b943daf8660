### Mistakes in `layout tiling`.

unknown-tiling-name = nincs { $name } nevű csempézés
unknown-tiling-help = Ezek közül választhatsz: { $names }.
