//! The fixed words of a sheet: its headings, its key and its advice.

pub(crate) struct Labels {
    pub start: &'static str,
    pub moves: &'static str,
    pub ending: &'static str,
    pub examples: &'static str,
    pub counters: &'static str,
    pub groove: &'static str,
    pub groove_end: &'static str,
    pub groove_choice: &'static str,
    pub ending_choice: &'static str,
    pub start_mark: &'static str,
    pub start_diagram: &'static str,
    pub gap: &'static str,
    pub unused_hole: &'static str,
    pub actual_size: &'static str,
    pub assembly: &'static str,
    pub assembly_help: &'static str,
    pub overlay: &'static str,
    pub cutting_help: &'static str,
    pub laying_help: &'static str,
    pub unused_holes_help: &'static str,
    pub contents: &'static str,
    /// Where to find the rules, given a page, if none or only some are beside the board.
    pub rules_on: fn(usize) -> String,
    pub more_rules_on: fn(usize) -> String,
    /// The line over a tile, given its number, the number of tiles and the page of their map.
    pub tile: fn(usize, usize, usize) -> String,
}

pub(super) static ENGLISH: Labels = Labels {
    start: "Getting ready",
    moves: "Your turn",
    ending: "The end",
    examples: "For example",
    counters: "Counters to cut out",
    groove: "marbles roll this way",
    groove_end: "the groove ends: a marble stops here",
    groove_choice: "several grooves: choose one and keep to it (shades only tell them apart)",
    ending_choice: "you may choose the one that ends: then the marble stays",
    start_mark: "a marble starts here",
    start_diagram: "The start",
    gap: "not a cell",
    unused_hole: "not used",
    actual_size: "Print at actual size (100%), then check this ruler.",
    assembly: "Putting the board together",
    assembly_help: "Lay out the pages as on this map. Cut each along its dashed lines at the top and left, \
                    lay it over its neighbours so that the crosses meet, and glue.",
    overlay: "Under the transparent board",
    cutting_help: "Cut out the board along the frame that has marks at its corners.",
    laying_help: "Lay it face up under the transparent board, edge to edge.",
    unused_holes_help: "Holes over hatching stay empty.",
    contents: "Contents",
    rules_on: |page| format!("Rules: page {page}"),
    more_rules_on: |page| format!("More rules: page {page}"),
    tile: |part, parts, page| {
        format!(
            "Part {part} of {parts} of the board. The ringed crosses are only for joining the parts: see page {page}."
        )
    },
};

pub(super) static HUNGARIAN: Labels = Labels {
    start: "Előkészület",
    moves: "Lépésszabályok",
    ending: "A játék vége",
    examples: "Például",
    counters: "Kivágható korongok",
    groove: "erre gurul a golyó",
    groove_end: "a horony vége: itt megáll a golyó",
    groove_choice: "több horony: válassz egyet, a golyó abban marad (a szín csak elkülöníti őket)",
    ending_choice: "a véget érő hornyot is választhatod: ekkor a golyó helyben marad",
    start_mark: "kezdéskor itt golyó áll",
    start_diagram: "Kezdőállás",
    gap: "nem mező",
    unused_hole: "nem játszik",
    actual_size: "Eredeti méretben (100%) nyomtasd, és mérd le a vonalzót!",
    assembly: "A tábla összeállítása",
    assembly_help: "Rakd ki a lapokat a térkép szerint. Mindegyiket vágd le felül és bal oldalt a szaggatott vonal \
                    mentén, fektesd a szomszédaira úgy, hogy a keresztek fedjék egymást, majd ragaszd össze.",
    overlay: "Az átlátszó tábla alá",
    cutting_help: "Vágd ki a rajzot a sarkain megjelölt keret mentén.",
    laying_help: "Tedd színével felfelé, pontosan az átlátszó tábla alá.",
    unused_holes_help: "A vonalkázott lyukak üresen maradnak.",
    contents: "Tartalom",
    rules_on: |page| format!("Szabályok: {page}. oldal"),
    more_rules_on: |page| format!("További szabályok: {page}. oldal"),
    tile: |part, parts, page| {
        format!(
            "A tábla {part}. része (összesen {parts}). A karikás keresztek csak az illesztéshez kellenek: {page}. oldal."
        )
    },
};
