//! What people type in place of the language, and how it is put right.
//!
//! A rewrite is only a guess: `repair` keeps it if the line can then be read. So a pattern may be
//! loose, but it must never turn a line into one that means something else. Earlier slips win.
//! [`pattern`](super::pattern) explains the notation.

use super::advice::SlipAdvice as Advice;
use super::pattern::{Slip, enters_from};
use crate::board::MoveKind;
use crate::messages::Message;
use crate::syntax::options::kinds_taking;

const GOALS: &str = "win|wins|lose";
const MEMBERS: &str = "players|neutral";

pub(super) const SLIPS: &[Slip] = &[
    Slip { within: "", advice: |_| Advice::Comment, rewrites: &[("//|///|%", "#"), ("/ *", "#")] },
    Slip {
        within: "",
        advice: |_| Advice::OwnLine,
        rewrites: &[(";|,|.|and|or STATEMENT", "\n$2")],
    },
    // Not between moves, since two `move` lines are a choice.
    Slip {
        within: "layout|remove|arrows|groove|grooves|start|mirror|rotate|copy|setup",
        advice: |_| Advice::OwnLine,
        rewrites: &[("then STATEMENT", "\n$2")],
    },
    Slip {
        within: "",
        advice: |found| found.joint_advice(),
        rewrites: &[(", or WORD", "$or $3"), ("or WORD", "$or $2")],
    },
    // Ahead of the lists of directions, which these look like.
    Slip {
        within: "wrap",
        advice: |_| Advice::WrapEachWay,
        rewrites: &[
            ("west|south ,|and|+|& north|east", "$1\nwrap $3"),
            ("- west|south north|east", "-$2\nwrap $3"),
            ("^ wrap both|all $", "wrap east-west\nwrap north-south"),
        ],
    },
    Slip {
        within: "wrap",
        advice: |_| Advice::WrapSides,
        rewrites: &[
            ("east|west|left|right east|west|left|right", "east-west"),
            ("east|west|left|right -|/|to|and east|west|left|right", "east-west"),
            ("horizontal|horizontally|sideways", "east-west"),
            ("north|south|top|bottom north|south|top|bottom", "north-south"),
            ("north|south|top|bottom|up -|/|to|and north|south|top|bottom|down", "north-south"),
            ("vertical|vertically", "north-south"),
        ],
    },
    // Lists of directions
    Slip {
        within: "",
        advice: |_| Advice::SpacesBetweenDirections,
        rewrites: &[
            ("DIRECTION ,|and|or|+|/|& DIRECTION", "$1 $3"),
            ("DIRECTION , and|or DIRECTION", "$1 $4"),
        ],
    },
    Slip {
        within: "arrows",
        advice: |_| Advice::OneDirection,
        rewrites: &[("north|south east|west", "$1$2")],
    },
    // Moves
    Slip {
        within: "move",
        advice: |_| Advice::PartAfterThen,
        rewrites: &[
            (", then move KIND", ", $2 $4"),
            (", and then KIND", ", $3 $4"),
            ("and then KIND", ", $2 $3"),
            ("then move KIND", ", $1 $3"),
        ],
    },
    Slip {
        within: "move",
        advice: |_| Advice::StepsAfterDistance,
        rewrites: &[
            ("step|fly|spread|DIRECTION NUMBER", "$1, distance $2"),
            ("distance up to NUMBER", "$1 1 to $4"),
        ],
    },
    Slip {
        within: "move",
        advice: |_| Advice::OwnMoveLine,
        rewrites: &[(",|or|and|+|/|& KIND", "\nmove $2"), (", or|and KIND", "\nmove $3")],
    },
    Slip {
        within: "move",
        advice: |_| Advice::DirectionsFirst,
        rewrites: &[
            ("KIND ,|:|to|in DIRECTION", "$1 $3"),
            ("KIND , WORD , DIRECTION $", "$1 $5, $3"),
        ],
    },
    Slip {
        within: "move",
        advice: |_| Advice::OtherMoveWord,
        rewrites: &[
            ("^ move put|set", "$1 place"),
            ("^ move drop|fall", "$1 roll"),
            ("^ move walk|go", "$1 step"),
            ("^ move hop|leap", "$1 jump"),
            ("^ move clone|grow", "$1 spread"),
            ("^ move teleport", "$1 fly"),
        ],
    },
    Slip {
        within: "move",
        advice: |_| Advice::OwnMoveLine,
        rewrites: &[("KIND KIND", "$1\nmove $2")],
    },
    Slip {
        within: "move",
        advice: |_| Advice::EntryCells {
            inside: named(|kind| kinds_taking("in").contains(&kind)),
            from: named(enters_from),
        },
        rewrites: &[
            ("KIND_IN on|at|to|into|onto WORD", "$1 in $3"),
            ("KIND_FROM on|at|into WORD", "$1 from $3"),
            ("KIND_IN WORD", "$1 in $2"),
            ("KIND_FROM WORD", "$1 from $2"),
            ("KIND_IN , WORD", "$1 in $3"),
            ("KIND_FROM , WORD", "$1 from $3"),
        ],
    },
    Slip {
        within: "move",
        advice: |_| Advice::OtherOptionWords,
        rewrites: &[
            (", forced|mandatory|must", ", compulsory"),
            (", multiple|repeat|chained", ", chain"),
            ("max|maximum NUMBER", "up to $2"),
            ("at most NUMBER", "up to $3"),
            ("edge falls|fall", "$1 drops"),
            (", if|while|once", ", when"),
            ("next|adjacent to WORD", "beside $3"),
            ("no capture|captures|capturing|taking", "$1 take"),
            ("same piece|stone|one", "$1 marble"),
            ("any distance", "$2 $1"),
            (", on own|enemy|empty", ", onto $3"),
        ],
    },
    Slip {
        within: "move",
        advice: |found| Advice::RepeatOption { option: found.part(1) },
        rewrites: &[
            ("over|keep|onto WORD and|or|+|& WORD", "$1 $2, $1 $4"),
            ("onto WORD , own|enemy|empty", "$1 $2, $1 $4"),
            ("onto WORD own|enemy|empty", "$1 $2, $1 $3"),
        ],
    },
    // Effects, kinds and sides
    Slip {
        within: "take|flip|must",
        advice: |_| Advice::OtherEffectWords,
        rewrites: &[
            ("^ take|flip flank|flanking|sandwiched|outflanked", "$1 flanked"),
            ("^ take|flip adjacent|neighbouring|neighboring", "$1 neighbours"),
            ("^ take surrounded|encircled", "$1 enclosed"),
            ("^ take after line", "$1 1 $2 $3"),
            ("NUMBER when|on|for line|square", "$1 after $3"),
            ("after NUMBER in a row|line", "$1 line $2"),
            ("^ must capture", "$1 take"),
        ],
    },
    Slip {
        within: "",
        advice: |_| Advice::OtherEffectWords,
        rewrites: &[
            ("^ capture flanked|neighbours|neighbors|enclosed|NUMBER", "take $2"),
            ("^ convert|reverse|turn flanked|neighbours|neighbors", "flip $2"),
        ],
    },
    Slip {
        within: "take|flip",
        advice: |_| Advice::EnemiesAnyway,
        rewrites: &[
            ("flanked|neighbours|neighbors|enclosed|NUMBER enemy|enemies", "$1"),
            ("^ take|flip enemy flanked|neighbours|neighbors|enclosed", "$1 $3"),
        ],
    },
    Slip {
        within: "",
        advice: |_| Advice::KindBlock,
        rewrites: &[("^ piece|type WORD {|as", "kind $2 $3"), ("^ king|queen {", "kind $1 {")],
    },
    Slip {
        within: "",
        advice: |_| Advice::SwapAlone,
        rewrites: &[("^ pie|swap rule|sides|colours|colors $", "swap")],
    },
    Slip {
        within: "promote|move|setup|win|wins|lose|score|region",
        advice: |_| Advice::SideRows,
        rewrites: &[("last|opposite|furthest|final row", "far $2"), ("own|nearest row", "home $2")],
    },
    // Endings
    Slip {
        within: GOALS,
        advice: |_| Advice::CommasInConnect,
        rewrites: &[("to|with CELL|row|rows|column|columns|home|far", ", $2")],
    },
    Slip {
        within: "score",
        advice: |_| Advice::OtherGoalWords,
        rewrites: &[
            ("^ score area", "$1 territory"),
            ("^ score captures|captured|prisoners", "$1 taken"),
            ("biggest|longest group", "largest $2"),
        ],
    },
    Slip {
        within: "claim",
        advice: |_| Advice::OtherGoalWords,
        rewrites: &[("wins within|after NUMBER", "$1 in $3")],
    },
    Slip {
        within: "score|facing",
        advice: |_| Advice::CompassSide,
        rewrites: &[("up", "north"), ("down", "south"), ("left", "west"), ("right", "east")],
    },
    Slip {
        within: GOALS,
        advice: |_| Advice::OrMoreAnyway,
        rewrites: &[
            ("line|taken NUMBER or more", "$1 $2"),
            ("NUMBER or more in|taken", "$1 $4"),
            ("NUMBER or more marbles in|taken", "$1 $5"),
            ("line|taken at least NUMBER", "$1 $4"),
        ],
    },
    Slip {
        within: GOALS,
        advice: |found| Advice::SecondGoal { head: found.head() },
        rewrites: &[
            (", or", "\n$head when"),
            ("or when|if", "\n$head when"),
            ("or", "\n$head when"),
            ("or", "\n$head when $goal"),
        ],
    },
    Slip {
        within: GOALS,
        advice: |_| Advice::Along,
        rewrites: &[
            ("NUMBER|exactly DIRECTION", "$1 along $2"),
            ("NUMBER|exactly ,|in|on|and DIRECTION", "$1 along $3"),
            ("DIRECTION line NUMBER", "line $3 along $1"),
            ("line DIRECTION NUMBER", "line $3 along $2"),
        ],
    },
    Slip {
        within: GOALS,
        advice: |found| Advice::AllConditions { head: found.head() },
        rewrites: &[
            (", and", "and"),
            (",|&|&& line|fill|reach|surround|taken|fewer|left|stuck|connect|ring|not", "and $2"),
        ],
    },
    Slip {
        within: GOALS,
        advice: |_| Advice::InARow,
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
        advice: |_| Advice::NumberStraightAfter,
        rewrites: &[
            ("NUMBER line|taken|left", "$2 $1"),
            ("NUMBER marble|marbles|peg|pegs|piece|pieces taken|left", "$3 $1"),
            ("exactly line NUMBER", "$2 $3 $1"),
            ("line exactly NUMBER", "$1 $3 $2"),
        ],
    },
    Slip {
        within: GOALS,
        advice: |_| Advice::OtherGoalWords,
        rewrites: &[
            ("^ win|wins|lose if|with|by|on", "$1 when"),
            ("when|and less", "$1 fewer"),
            ("when|and captured|capture", "$1 taken"),
            ("when|and blocked|trapped", "$1 stuck"),
            ("no moves|move left", "stuck"),
            ("no moves|move", "stuck"),
            ("cannot move", "stuck"),
            ("when|and connected $", "$1 one group"),
            ("1|single group", "one $2"),
            ("when|and loop", "$1 ring"),
            ("when|and pattern {", "$1 shape {"),
            ("empty hand", "$2 $1"),
        ],
    },
    Slip {
        within: "",
        advice: |_| Advice::GoalStart,
        rewrites: &[
            ("^ line NUMBER", "win when $1 $2"),
            ("^ WORD wins|win when|if REST", "player $1 { win when $4 }"),
            ("^ WORD loses|lose when|if REST", "player $1 { lose when $4 }"),
        ],
    },
    Slip {
        within: "draw",
        advice: |found| Advice::MovesTogether {
            each: found.part(1),
            total: found.times_players(1),
        },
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
        advice: |_| Advice::CountedInMoves,
        rewrites: &[("NUMBER turns|plies|steps", "$1 moves")],
    },
    Slip {
        within: "claim",
        advice: |_| Advice::Cannot,
        rewrites: &[("^ claim WORD can not", "$1 $2 cannot")],
    },
    Slip {
        within: "",
        advice: |_| Advice::WhoBegins,
        rewrites: &[
            ("^ first player|move WORD", "$1 $3"),
            ("^ WORD starts|begins|first $", "first $1"),
            ("^ WORD goes|moves|plays first $", "first $1"),
        ],
    },
    // Variants
    Slip {
        within: "variant",
        advice: |_| Advice::OneWordName,
        rewrites: &[("^ variant WORD WORD", "$1 $2-$3"), ("- WORD WORD", "-$2-$3")],
    },
    Slip {
        within: "without",
        advice: |_| Advice::TopicInFull,
        rewrites: &[
            ("^ without KIND", "$1 move $2"),
            ("^ without overlay|pitch|marble|copies|chequered|points|landscape", "$1 print $2"),
        ],
    },
    Slip {
        within: "",
        advice: |_| Advice::AlsoOrWithout,
        rewrites: &[
            ("^ add|plus|and|+ STATEMENT", "also $2"),
            ("^ no|remove|drop|delete STATEMENT", "without $2"),
        ],
    },
    // Lines and curves
    Slip {
        within: "line",
        advice: |_| Advice::SpacesBetweenCells,
        rewrites: &[("CELL ,|-|--|and|+|→ CELL", "$1 $3"), ("^ line from CELL", "$1 $3")],
    },
    Slip {
        within: "segment|line",
        advice: |_| Advice::Segment,
        rewrites: &[
            ("^ line WORD from", "segment $2 $3"),
            ("^ segment WORD", "$1 $2 from"),
            (") ,|-", ") to"),
        ],
    },
    Slip {
        within: "spokes|polygon|star",
        advice: |_| Advice::OtherOptionWords,
        rewrites: &[("rotate|rotated|turned|angle", "turn"), ("step|every|jump NUMBER", "skip $2")],
    },
    // Regions and grooves
    Slip {
        within: "",
        advice: |_| Advice::ColumnLetters,
        rewrites: &[
            ("column|columns NUMBER to|-|..|: NUMBER", "$1 $c2 to $c4"),
            ("column|columns NUMBER", "$1 $c2"),
            ("row LETTER", "column $2"),
            ("rows LETTER", "columns $2"),
        ],
    },
    Slip {
        within: "",
        advice: |_| Advice::FirstToLast,
        rewrites: &[
            ("NUMBER -|--|..|...|:|through|until NUMBER", "$1 to $3"),
            ("column|columns LETTER -|--|..|...|:|through|until LETTER", "$1 $2 to $4"),
            ("rows|columns from NUMBER|LETTER", "$1 $3"),
        ],
    },
    Slip {
        within: "",
        advice: |found| Advice::NameInFull { joint: found.joint_advice().into() },
        rewrites: &[
            ("row|rows NUMBER ,|and|+|& NUMBER", "row $2 $and row $4"),
            ("column|columns LETTER ,|and|+|& LETTER", "column $2 $and column $4"),
        ],
    },
    Slip {
        within: "groove|copy",
        advice: |_| Advice::OneToNext,
        rewrites: &[("CELL -|=|-- > CELL", "$1 to $4"), ("CELL -|--|,|→|> CELL", "$1 to $3")],
    },
    Slip {
        within: "groove|copy",
        advice: |_| Advice::TakeAway { word: "from".to_owned() },
        rewrites: &[("from CELL", "$2")],
    },
    Slip {
        within: "groove",
        advice: |_| Advice::ToBetweenCells,
        rewrites: &[("CELL :|..|... CELL", "$1 to $3")],
    },
    // Where one dash means "without", so do the next.
    Slip {
        within: "",
        advice: |_| Advice::Except,
        rewrites: &[
            ("all|edge - CELL - CELL", "$1 except $3 except $5"),
            ("except CELL except CELL - CELL", "$1 $2 $3 $4 except $6"),
        ],
    },
    Slip {
        within: "",
        advice: |_| Advice::RangeColon,
        rewrites: &[("CELL -|--|..|...|to|through CELL", "$1:$3")],
    },
    Slip {
        within: "",
        advice: |_| Advice::CellName,
        rewrites: &[("LETTER NUMBER", "$1$2"), ("NUMBER LETTER", "$2$1")],
    },
    Slip {
        within: "",
        advice: |_| Advice::Except,
        rewrites: &[
            ("but not WORD", "except $3"),
            ("but|without|minus WORD", "except $2"),
            ("all|edge - WORD", "$1 except $3"),
        ],
    },
    Slip {
        within: "",
        advice: |found| found.joint_advice(),
        rewrites: &[(", and WORD", "$and $3"), (",|and|& WORD", "$and $2")],
    },
    Slip {
        within: "",
        advice: |_| Advice::RegionAfterIn,
        rewrites: &[("on|at|into|inside|within WORD", "in $2")],
    },
    Slip {
        within: "start",
        advice: |_| Advice::RegionAfterIn,
        rewrites: &[("^ start WORD WORD CELL|row|rows|column|columns", "$1 $2 $3 in $4")],
    },
    Slip {
        within: "region",
        advice: |_| Advice::EqualsAfterName,
        rewrites: &[("^ region WORD is|in|:", "$1 $2 =")],
    },
    // Layouts
    Slip {
        within: "layout|print",
        advice: |_| Advice::SizeTimes,
        rewrites: &[("NUMBER by|*|,|times NUMBER", "$1 x $3"), ("NUMBER NUMBER", "$1 x $2")],
    },
    Slip {
        within: "layout",
        advice: |_| Advice::WidthAndHeight,
        rewrites: &[("square NUMBER $", "$1 $2 x $2")],
    },
    Slip {
        within: "",
        advice: |_| Advice::LayoutSquare,
        rewrites: &[
            ("^ layout|board|grid|size|square NUMBER", "layout square $2"),
            ("^ layout|board grid|rectangle|rect|square", "layout square"),
            ("^ layout NUMBER x NUMBER square", "$1 square $2 x $4"),
            ("^ layout {", "$1 square {"),
        ],
    },
    Slip {
        within: "layout",
        advice: |_| Advice::LayoutHex,
        rewrites: &[
            ("^ layout hexagon|hexagons|hexagonal", "$1 hex"),
            ("hex NUMBER", "$1 rhombus $2"),
        ],
    },
    Slip {
        within: "layout",
        advice: |_| Advice::LayoutTiling,
        rewrites: &[
            ("^ layout tiles|tile|tessellation", "$1 tiling"),
            ("^ layout TILING", "$1 tiling $2"),
            ("snub squares|hexagons", "$1-$2"),
            ("radius NUMBER $", "$2"),
        ],
    },
    // Images
    Slip {
        within: "mirror",
        advice: |_| Advice::HyphenBetweenSides,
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
        advice: |_| Advice::Ways,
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
        advice: |_| Advice::CommasBetweenNames,
        rewrites: &[
            (", and WORD", ", $3"),
            ("and|&|+|;|/|vs|versus|against", ","),
            ("LETTER LETTER", "$1, $2"),
        ],
    },
    Slip {
        within: MEMBERS,
        advice: |_| Advice::SymbolAfterAs,
        rewrites: &[("WORD LETTER", "$1 as $2"), ("WORD =|is", "$1 as")],
    },
    Slip {
        within: "board|about",
        advice: |_| Advice::LanguageFirst,
        rewrites: &[
            ("TEXT hu", "$2 $1"),
            ("TEXT ,|in hu", "$3 $1"),
            ("hungarian|magyar|magyarul|hun TEXT", "hu $2"),
        ],
    },
    Slip {
        within: "label",
        advice: |_| Advice::LabelOrder,
        rewrites: &[
            ("^ label TEXT in|on|at REST", "$1 $4 $2"),
            ("^ label TEXT REST", "$1 $3 $2"),
            ("^ label in|on|at WORD", "$1 $3"),
            ("as|with|, TEXT", "$2"),
        ],
    },
    Slip {
        within: "label",
        advice: |_| Advice::QuoteText,
        rewrites: &[("WORD|NUMBER WORD|NUMBER $", "$1 \"$2\"")],
    },
    Slip {
        within: "print",
        advice: |_| Advice::OtherOptionWords,
        rewrites: &[
            ("no|without|hide names|labels|coordinates", "no names"),
            ("no - names", "no names"),
            ("chessboard|checkerboard|chequerboard|checkers", "chequered"),
        ],
    },
    Slip { within: "", advice: |_| Advice::UnquotedName, rewrites: &[("TEXT", "$u1")] },
    Slip {
        within: "",
        advice: |_| Advice::OtherStatementWord,
        rewrites: &[
            ("^ title|name|game", "board"),
            ("^ author|inventor", "by"),
            ("^ description", "about"),
            ("^ paper", "print"),
            ("^ face|faces", "facing"),
            ("^ variation|option|version", "variant"),
        ],
    },
    Slip { within: "", advice: |_| Advice::MoveFirst, rewrites: &[("^ KIND", "move $1")] },
    // Numbers
    Slip {
        within: "print",
        advice: |_| Advice::NumberAfter,
        rewrites: &[("NUMBER copies|copy", "copies $1")],
    },
    Slip {
        within: "",
        advice: |_| Advice::Units,
        rewrites: &[
            ("millimetre|millimetres|millimeter|millimeters", "mm"),
            ("centimetre|centimetres|centimeter|centimeters", "cm"),
            ("inch|inches", "in"),
        ],
    },
    Slip {
        within: "",
        advice: |_| Advice::Digits,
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
    Slip { within: "supply|setup", advice: |_| Advice::EachAnyway, rewrites: &[("each", "")] },
    Slip {
        within: "",
        advice: |found| Advice::TakeAway { word: found.part(1) },
        rewrites: &[
            (":|=|;|.|,,", ""),
            // Before a word it means "not".
            ("! $", ""),
            (
                "a|an|the|you|is|are|please|marble|marbles|pieces|stones|cell|cells|direction|directions",
                "",
            ),
        ],
    },
];

/// Tried after misspellings, and only trusted if they make the whole line right.
pub(super) const LAST_RESORTS: &[Slip] = &[
    Slip { within: "", advice: |_| Advice::OwnLine, rewrites: &[("STATEMENT", "\n$1")] },
    Slip { within: "", advice: |found| found.joint_advice(), rewrites: &[("WORD", "$and $1")] },
    Slip {
        within: "",
        advice: |found| Advice::CommaBefore { word: found.part(1) },
        rewrites: &[("WORD|NUMBER", ", $1")],
    },
    Slip { within: "", advice: |_| Advice::NoComma, rewrites: &[(",", "")] },
];

fn named(test: fn(MoveKind) -> bool) -> Message {
    let kinds = MoveKind::ALL.into_iter().filter(|&kind| test(kind));
    Message::all_of(kinds.map(|kind| Message::quoted(kind.name())))
}
