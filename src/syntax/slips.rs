//! What people type in place of the language, and how it is put right.
//!
//! A rewrite is only a guess: `repair` keeps it if the line can then be read. So a pattern may be
//! loose, but it must never turn a line into one that means something else. Earlier slips win.
//!
//! A pattern has one element for each piece of the line. An element is `a|b` for either, `NUMBER`,
//! `CELL`, `LETTER`, `WORD`, `TEXT`, `DIRECTION`, `KIND` (of move), `STATEMENT` (its first word),
//! or `REST` for all that is left. `^` and `$` are the two
//! ends of the statement. In a replacement or in advice, `$1` is the first piece that was matched,
//! `$c1` that number as a column, `$u1` that text without its quotes, `$head` the statement's first
//! word and `$goal` its third. `$p1` is that number times the players. `$and` and `$or` join two items
//! of a [list](super::lists) in the way that keeps its meaning, and `$why` is the advice on that.

pub(super) struct Slip {
    /// The first words of the statements in which it occurs, parted by `|`; empty for all.
    pub within: &'static str,
    pub advice: &'static str,
    /// Patterns, each with its replacement.
    pub rewrites: &'static [(&'static str, &'static str)],
}

const GOALS: &str = "win|wins|lose";
const MEMBERS: &str = "players|neutral";

pub(super) const SLIPS: &[Slip] = &[
    Slip {
        within: "",
        advice: "A note to yourself begins with `#`.",
        rewrites: &[("//|///|%", "#"), ("/ *", "#")],
    },
    Slip {
        within: "",
        advice: "Each statement has a line of its own.",
        rewrites: &[(";|,|.|and|or STATEMENT", "\n$2")],
    },
    // Not between moves, since two `move` lines are a choice.
    Slip {
        within: "layout|remove|arrows|groove|grooves|start|mirror|rotate|copy|setup",
        advice: "Each statement has a line of its own.",
        rewrites: &[("then STATEMENT", "\n$2")],
    },
    Slip {
        within: "",
        advice: "$why",
        rewrites: &[(", or WORD", "$or $3"), ("or WORD", "$or $2")],
    },
    // Lists of directions
    Slip {
        within: "",
        advice: "Only spaces stand between directions.",
        rewrites: &[
            ("DIRECTION ,|and|or|+|/|& DIRECTION", "$1 $3"),
            ("DIRECTION , and|or DIRECTION", "$1 $4"),
        ],
    },
    Slip {
        within: "arrows",
        advice: "An arrow has one direction, written as one word.",
        rewrites: &[("north|south east|west", "$1$2")],
    },
    // Moves
    Slip {
        within: "move",
        advice: "Each kind of move has a `move` line of its own.",
        rewrites: &[(",|or|and|+|/|& KIND", "\nmove $2"), (", or|and KIND", "\nmove $3")],
    },
    Slip {
        within: "move",
        advice: "Directions come straight after the kind of move, with no comma.",
        rewrites: &[
            ("KIND ,|:|to|in DIRECTION", "$1 $3"),
            ("KIND , WORD , DIRECTION $", "$1 $5, $3"),
        ],
    },
    Slip {
        within: "move",
        advice: "The language has another word for this move.",
        rewrites: &[
            ("^ move put|set", "$1 place"),
            ("^ move drop|fall", "$1 roll"),
            ("^ move walk|slide|go", "$1 step"),
            ("^ move hop|leap|capture", "$1 jump"),
        ],
    },
    Slip {
        within: "move",
        advice: "Each kind of move has a `move` line of its own.",
        rewrites: &[("KIND KIND", "$1\nmove $2")],
    },
    Slip {
        within: "move",
        advice: "The cells where a marble may be put follow `in` for `place`, and `from` for `roll` and `insert`.",
        rewrites: &[
            ("place on|at|to|into|onto WORD", "$1 in $3"),
            ("roll|insert on|at|into WORD", "$1 from $3"),
            ("place WORD", "$1 in $2"),
            ("roll|insert WORD", "$1 from $2"),
            ("place , WORD", "$1 in $3"),
            ("roll|insert , WORD", "$1 from $3"),
        ],
    },
    Slip {
        within: "move",
        advice: "The language has other words for this option.",
        rewrites: &[
            (", forced|mandatory|must", ", compulsory"),
            (", multiple|repeat|chained", ", chain"),
            ("max|maximum NUMBER", "up to $2"),
            ("at most NUMBER", "up to $3"),
            ("edge falls|fall", "$1 drops"),
        ],
    },
    Slip {
        within: "move",
        advice: "`$1` is repeated for each colour.",
        rewrites: &[("over|keep WORD and|or|+|& WORD", "$1 $2, $1 $4")],
    },
    // Endings
    Slip {
        within: "score",
        advice: "A side is named by the compass.",
        rewrites: &[("up", "north"), ("down", "south"), ("left", "west"), ("right", "east")],
    },
    Slip {
        within: GOALS,
        advice: "`line` and `taken` count that many or more anyway.",
        rewrites: &[
            ("line|taken NUMBER or more", "$1 $2"),
            ("NUMBER or more in|taken", "$1 $4"),
            ("NUMBER or more marbles in|taken", "$1 $5"),
            ("line|taken at least NUMBER", "$1 $4"),
        ],
    },
    Slip {
        within: GOALS,
        advice: "For a choice, write a second `$head when`: any one of them is enough.",
        rewrites: &[
            (", or", "\n$head when"),
            ("or when|if", "\n$head when"),
            ("or", "\n$head when"),
            ("or", "\n$head when $goal"),
        ],
    },
    Slip {
        within: GOALS,
        advice: "The directions of a line follow `along`.",
        rewrites: &[
            ("NUMBER|exactly DIRECTION", "$1 along $2"),
            ("NUMBER|exactly ,|in|on|and DIRECTION", "$1 along $3"),
            ("DIRECTION line NUMBER", "line $3 along $1"),
            ("line DIRECTION NUMBER", "line $3 along $2"),
        ],
    },
    Slip {
        within: GOALS,
        advice: "`and` joins conditions that must all hold. If one is enough, write a second `$head when`.",
        rewrites: &[
            (", and", "and"),
            (",|&|&& line|fill|reach|surround|taken|fewer|left|stuck", "and $2"),
        ],
    },
    Slip {
        within: GOALS,
        advice: "So many marbles in a row are a `line`.",
        rewrites: &[
            ("NUMBER in a row|line", "line $1"),
            ("NUMBER marbles in a row|line", "line $1"),
            ("NUMBER in row|line", "line $1"),
            ("row|line of NUMBER", "line $3"),
            ("when row|connect NUMBER", "$1 line $3"),
            ("line NUMBER in a row|line", "$1 $2"),
        ],
    },
    Slip {
        within: GOALS,
        advice: "The number comes straight after its word.",
        rewrites: &[
            ("NUMBER line|taken|left", "$2 $1"),
            ("NUMBER marble|marbles|peg|pegs|piece|pieces taken|left", "$3 $1"),
            ("exactly line NUMBER", "$2 $3 $1"),
            ("line exactly NUMBER", "$1 $3 $2"),
        ],
    },
    Slip {
        within: GOALS,
        advice: "The language has other words for this.",
        rewrites: &[
            ("^ win|wins|lose if|with|by|on", "$1 when"),
            ("when|and less", "$1 fewer"),
            ("when|and captured|capture", "$1 taken"),
            ("when|and blocked|trapped", "$1 stuck"),
            ("no moves|move left", "stuck"),
            ("no moves|move", "stuck"),
            ("cannot move", "stuck"),
        ],
    },
    Slip {
        within: "",
        advice: "A goal begins with `win when` or `lose when`, inside `player NAME { }` if it is for one player.",
        rewrites: &[
            ("^ line NUMBER", "win when $1 $2"),
            ("^ WORD wins|win when|if REST", "player $1 { win when $4 }"),
            ("^ WORD loses|lose when|if REST", "player $1 { lose when $4 }"),
        ],
    },
    Slip {
        within: "draw",
        advice: "The number counts the moves of all players together, so $1 for each player make $p1.",
        rewrites: &[
            ("NUMBER moves|move|turns|turn for|by|from each|every player|side", "$p1 moves"),
            ("NUMBER moves|move|turns|turn each|per|a|/ player|side", "$p1 moves"),
            ("NUMBER moves|move|turns|turn for|by|from|, each", "$p1 moves"),
            ("NUMBER moves|move|turns|turn each|apiece", "$p1 moves"),
            ("NUMBER rounds|round|each", "$p1 moves"),
        ],
    },
    Slip {
        within: "draw",
        advice: "The length of a game is counted in `moves`, everybody's together.",
        rewrites: &[("NUMBER turns|plies|steps", "$1 moves")],
    },
    Slip {
        within: "claim",
        advice: "`cannot` is one word.",
        rewrites: &[("^ claim WORD can not", "$1 $2 cannot")],
    },
    // Regions and grooves
    Slip {
        within: "",
        advice: "Columns have letters, and rows have numbers.",
        rewrites: &[
            ("column|columns NUMBER to|-|..|: NUMBER", "$1 $c2 to $c4"),
            ("column|columns NUMBER", "$1 $c2"),
            ("row LETTER", "column $2"),
            ("rows LETTER", "columns $2"),
        ],
    },
    Slip {
        within: "",
        advice: "Write `to` between the first and the last.",
        rewrites: &[
            ("NUMBER -|--|..|...|:|through|until NUMBER", "$1 to $3"),
            ("column|columns LETTER -|--|..|...|:|through|until LETTER", "$1 $2 to $4"),
            ("rows|columns from NUMBER|LETTER", "$1 $3"),
        ],
    },
    Slip {
        within: "",
        advice: "Name each of them in full. $why",
        rewrites: &[
            ("row|rows NUMBER ,|and|+|& NUMBER", "row $2 $and row $4"),
            ("column|columns LETTER ,|and|+|& LETTER", "column $2 $and column $4"),
        ],
    },
    Slip {
        within: "groove|copy",
        advice: "Write `to` between one and the next.",
        rewrites: &[("CELL -|=|-- > CELL", "$1 to $4"), ("CELL -|--|,|→|> CELL", "$1 to $3")],
    },
    Slip { within: "groove|copy", advice: "Take `from` away.", rewrites: &[("from CELL", "$2")] },
    Slip {
        within: "groove",
        advice: "Write `to` between its cells.",
        rewrites: &[("CELL :|..|... CELL", "$1 to $3")],
    },
    // Where one dash means "without", so do the next.
    Slip {
        within: "",
        advice: "`except` leaves cells out.",
        rewrites: &[
            ("all|edge - CELL - CELL", "$1 except $3 except $5"),
            ("except CELL except CELL - CELL", "$1 $2 $3 $4 except $6"),
        ],
    },
    Slip {
        within: "",
        advice: "A range has a colon between its corners.",
        rewrites: &[("CELL -|--|..|...|to|through CELL", "$1:$3")],
    },
    Slip {
        within: "",
        advice: "A cell is its column letter and then its row number, with no space.",
        rewrites: &[("LETTER NUMBER", "$1$2"), ("NUMBER LETTER", "$2$1")],
    },
    Slip {
        within: "",
        advice: "`except` leaves cells out.",
        rewrites: &[
            ("but not WORD", "except $3"),
            ("but|without|minus WORD", "except $2"),
            ("all|edge - WORD", "$1 except $3"),
        ],
    },
    Slip {
        within: "",
        advice: "$why",
        rewrites: &[(", and WORD", "$and $3"), (",|and|& WORD", "$and $2")],
    },
    Slip {
        within: "",
        advice: "A region follows `in`.",
        rewrites: &[("on|at|into|inside|within WORD", "in $2")],
    },
    Slip {
        within: "region",
        advice: "`=` follows the name.",
        rewrites: &[("^ region WORD is|in|:", "$1 $2 =")],
    },
    // Layouts
    Slip {
        within: "layout|print",
        advice: "A size has `x` between its two numbers.",
        rewrites: &[("NUMBER by|*|,|times NUMBER", "$1 x $3"), ("NUMBER NUMBER", "$1 x $2")],
    },
    Slip {
        within: "layout",
        advice: "A square layout has a width and a height.",
        rewrites: &[("square NUMBER $", "$1 $2 x $2")],
    },
    Slip {
        within: "",
        advice: "A board of squares is `layout square`, and then its size.",
        rewrites: &[
            ("^ layout|board|grid|size|square NUMBER", "layout square $2"),
            ("^ layout|board grid|rectangle|rect|square", "layout square"),
            ("^ layout NUMBER x NUMBER square", "$1 square $2 x $4"),
            ("^ layout {", "$1 square {"),
        ],
    },
    Slip {
        within: "layout",
        advice: "Hexagons are `hex`, with one size for a hexagon and `rhombus` for two.",
        rewrites: &[
            ("^ layout hexagon|hexagons|hexagonal", "$1 hex"),
            ("hex NUMBER", "$1 rhombus $2"),
        ],
    },
    // Images
    Slip {
        within: "mirror",
        advice: "The two sides are joined by a hyphen.",
        rewrites: &[
            ("left right", "left-right"),
            ("left to|/ right", "left-right"),
            ("right - left", "left-right"),
            ("top bottom", "top-bottom"),
            ("top to|/ bottom", "top-bottom"),
            ("bottom - top", "top-bottom"),
            ("up - down", "top-bottom"),
        ],
    },
    Slip {
        within: "rotate",
        advice: "`rotate` counts the `ways` in which the result looks the same, not degrees.",
        rewrites: &[
            ("180 deg|degrees|°|$", "2 ways"),
            ("120 deg|degrees|°|$", "3 ways"),
            ("90 deg|degrees|°|$", "4 ways"),
            ("60 deg|degrees|°|$", "6 ways"),
            ("NUMBER times", "$1 ways"),
        ],
    },
    // Names and texts
    Slip {
        within: MEMBERS,
        advice: "Commas stand between the names.",
        rewrites: &[
            (", and WORD", ", $3"),
            ("and|&|+|;|/|vs|versus|against", ","),
            ("LETTER LETTER", "$1, $2"),
        ],
    },
    Slip {
        within: MEMBERS,
        advice: "A symbol follows `as`.",
        rewrites: &[("WORD LETTER", "$1 as $2"), ("WORD =|is", "$1 as")],
    },
    Slip { within: "", advice: "A name has no quotes.", rewrites: &[("TEXT", "$u1")] },
    Slip {
        within: "",
        advice: "The language has another word for this statement.",
        rewrites: &[
            ("^ title|name|game", "board"),
            ("^ author|inventor", "by"),
            ("^ description", "about"),
            ("^ paper", "print"),
        ],
    },
    Slip {
        within: "",
        advice: "Each kind of move follows the word `move`.",
        rewrites: &[("^ KIND", "move $1")],
    },
    // Numbers
    Slip {
        within: "print",
        advice: "The number comes after its word.",
        rewrites: &[("NUMBER copies|copy", "copies $1")],
    },
    Slip {
        within: "",
        advice: "The units are `mm`, `cm` and `in`.",
        rewrites: &[
            ("millimetre|millimetres|millimeter|millimeters", "mm"),
            ("centimetre|centimetres|centimeter|centimeters", "cm"),
            ("inch|inches", "in"),
        ],
    },
    Slip {
        within: "",
        advice: "Numbers are written in digits.",
        rewrites: &[
            ("one", "1"),
            ("two", "2"),
            ("three", "3"),
            ("four", "4"),
            ("five", "5"),
            ("six", "6"),
            ("seven", "7"),
            ("eight", "8"),
            ("nine", "9"),
            ("ten", "10"),
        ],
    },
    // Words and signs that add nothing
    Slip {
        within: "supply|setup",
        advice: "The number is for each player anyway.",
        rewrites: &[("each", "")],
    },
    Slip {
        within: "",
        advice: "Take `$1` away.",
        rewrites: &[
            (":|=|;|.|,,", ""),
            // Before a word it means "not".
            ("! $", ""),
            (
                "a|an|the|you|is|are|please|marble|marbles|pieces|cell|cells|direction|directions",
                "",
            ),
        ],
    },
];

/// Tried after misspellings, and only trusted if they make the whole line right.
pub(super) const LAST_RESORTS: &[Slip] = &[
    Slip {
        within: "",
        advice: "Each statement has a line of its own.",
        rewrites: &[("STATEMENT", "\n$1")],
    },
    Slip { within: "", advice: "$why", rewrites: &[("WORD", "$and $1")] },
    Slip { within: "", advice: "Put a comma before `$1`.", rewrites: &[("WORD|NUMBER", ", $1")] },
    Slip { within: "", advice: "No comma belongs there.", rewrites: &[(",", "")] },
];
