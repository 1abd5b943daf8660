variant-fault-too-many = the board has { $count } variants, and the limit is { $limit }
variant-fault-too-many-help = Give each option one variant: `--variant a,b` combines them, so no combination needs its own.
variant-fault-same-name = there is already a variant called { $name }
variant-fault-same-name-help = Give this one another name, or put the statements of both into one.
variant-fault-unknown = there is no variant called { $name }
variant-fault-known = The board has { $names }.
variant-fault-none-known = The board has no variants. A block that begins with `variant` and the name { $name } would make this one.
variant-fault-repeated = the variant { $name } is chosen twice
variant-fault-repeated-help = Name it once. The variants are applied in the order in which you name them.

pitfall-lost-default = this takes away `{ $rule }`, which the board has only by default
pitfall-lost-default-help = To keep it, write `{ $rule }` in the board itself. If it should go, take `also` away.
pitfall-lost-players-help = Name all the players in this line, `light` and `dark` too. If they should go, take `also` away.
pitfall-one-language = { $changed } changes, but { $kept } still says what it said before
pitfall-one-language-help = Write { $kept } in the variant too, so that the sheet says the same in both languages.
pitfall-stranger = neither the board nor any variant has { $name }, so nothing is taken away
pitfall-stranger-help = Correct the name, or delete the line.
pitfall-only-in-block = this takes nothing away, since that rule stands only inside { $player }
pitfall-only-in-block-help = `without` does not reach into a block. Write { $player } anew in the variant, with the rules that should stay.

same-file-name-cause = the files get the same names as those of { $choice }
same-file-name-help = One would replace the other. Give this variant another name.

in-variant-one = in the variant { $name }, { $cause }
in-variant-several = in the variants { $names } together, { $cause }

board-file-choice-cause = a board file has no variants to choose from
board-file-choice-help = It holds the one choice that it was built from. Choose the variant of the `.board` source instead.
