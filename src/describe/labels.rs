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
    pub marked_line: &'static str,
    pub upstairs: &'static str,
    pub outer_ring: &'static str,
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
    groove_choice: "set on several grooves, a marble keeps to the one you choose (shades only tell them apart)",
    ending_choice: "if you choose one that ends there, it stays",
    start_mark: "a marble starts here",
    start_diagram: "The start",
    marked_line: "one line keeps one pattern, also where it bends",
    upstairs: "a cell upstairs: its name ends in its floor",
    outer_ring: "each outer ring is a cell two floors higher",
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
    groove_choice: "ha több horonyra teszed, a választottban gurul végig (a szín csak elkülöníti őket)",
    ending_choice: "ha az ott véget érőt választod, helyben marad",
    start_mark: "kezdéskor itt golyó áll",
    start_diagram: "Kezdőállás",
    marked_line: "egy vonal végig azonos mintájú, a kanyarokban is",
    upstairs: "emeleti mező: a neve a szint számára végződik",
    outer_ring: "minden külső gyűrű egy két szinttel feljebb lévő mező",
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
