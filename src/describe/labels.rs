//! The fixed words of a sheet: its headings, its key and its advice.

pub(crate) struct Labels {
    pub start: &'static str,
    pub moves: &'static str,
    pub ending: &'static str,
    pub examples: &'static str,
    pub counters: &'static str,
    pub groove: &'static str,
    pub groove_end: &'static str,
    pub groove_crossing: &'static str,
    pub start_mark: &'static str,
    pub start_diagram: &'static str,
    pub gap: &'static str,
    pub unused_hole: &'static str,
    pub actual_size: &'static str,
    pub assembly: &'static str,
    pub assembly_help: &'static str,
    pub overlay: &'static str,
    pub overlay_help: &'static str,
    pub unused_holes_help: &'static str,
    pub contents: &'static str,
}

pub(super) static ENGLISH: Labels = Labels {
    start: "Getting ready",
    moves: "Your turn",
    ending: "The end",
    examples: "For example",
    counters: "Counters to cut out",
    groove: "marbles roll this way",
    groove_end: "the groove ends: a marble stops here",
    groove_crossing: "grooves cross: a marble keeps to its own",
    start_mark: "a marble starts here",
    start_diagram: "The start",
    gap: "not a cell",
    unused_hole: "not used",
    actual_size: "Print at actual size (100%), then check this ruler.",
    assembly: "Putting the board together",
    assembly_help: "Lay out the pages as on this map. Cut each along its dashed lines at the top and left, \
                    lay it over its neighbours so that the crosses meet, and glue.",
    overlay: "Under the transparent board",
    overlay_help: "Cut out the board along the frame that has marks at its corners. Lay it face up under the \
                   transparent board, edge to edge, so that each cell lies under a hole.",
    unused_holes_help: "The holes over the hatched squares stay empty.",
    contents: "Contents",
};

pub(super) static HUNGARIAN: Labels = Labels {
    start: "Előkészület",
    moves: "Lépésszabályok",
    ending: "A játék vége",
    examples: "Például",
    counters: "Kivágható korongok",
    groove: "erre gurul a golyó",
    groove_end: "a horony vége: itt megáll a golyó",
    groove_crossing: "kereszteződés: a golyó a saját hornyában marad",
    start_mark: "kezdéskor itt golyó áll",
    start_diagram: "Kezdőállás",
    gap: "nem mező",
    unused_hole: "nem játszik",
    actual_size: "Eredeti méretben (100%) nyomtasd, és mérd le a vonalzót!",
    assembly: "A tábla összeállítása",
    assembly_help: "Rakd ki a lapokat a térkép szerint. Mindegyiket vágd le felül és bal oldalt a szaggatott vonal \
                    mentén, fektesd a szomszédaira úgy, hogy a keresztek fedjék egymást, majd ragaszd össze.",
    overlay: "Az átlátszó tábla alá",
    overlay_help: "Vágd ki a rajzot a sarkain megjelölt keret mentén. Tedd színével felfelé az átlátszó tábla alá \
                   úgy, hogy a széleik fedjék egymást, és minden mező egy-egy lyuk alá kerüljön.",
    unused_holes_help: "A vonalkázott négyzetek fölötti lyukak üresen maradnak.",
    contents: "Tartalom",
};
