variant-fault-too-many = the board has { $count } variants, and the limit is { $limit }
variant-fault-too-many-help = Give each option one variant: `--variant a,b` combines them, so no combination needs its own.
variant-fault-same-name = there is already a variant called { $name }
variant-fault-same-name-help = Give this one another name, or put the statements of both into one.
variant-fault-unknown = there is no variant called { $name }
variant-fault-known = The board has { $names }.
variant-fault-none-known = The board has no variants. A block that begins with `variant` and the name { $name } would make this one.
variant-fault-repeated = the variant { $name } is chosen twice
variant-fault-repeated-help = Name it once. The variants are applied in the order in which you name them.

in-variant-one = in the variant { $name }, { $cause }
in-variant-several = in the variants { $names } together, { $cause }

board-file-choice-cause = a board file has no variants to choose from
board-file-choice-help = It holds the one choice that it was built from. Choose the variant of the `.board` source instead.
