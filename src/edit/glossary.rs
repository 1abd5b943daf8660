//! The words of the language, each with its meaning.

use super::movements::Movement;
use crate::board::MoveKind;
use crate::messages::{Message, messages};

messages! {
    enum StatementPurpose {
        Board,
        About,
        By,
        Layout,
        Floors,
        Remove,
        Region,
        Arrows,
        Groove,
        Grooves,
        Player,
        Setup,
        Move,
        Take,
        Win,
        Lose,
        Score,
        Draw,
        Claim,
        Print,
        Wrap,
        First,
        Label,
        Variant,
        Also,
        Without,
        Cell,
        Line,
    }

    enum Glossary {
        Circle,
        Circles,
        Rosette,
        Sweep,
        Segment,
        Spokes,
        Polygon,
        Star,
        TurnedCurves,
        Points,
        Tiling,
        Hungarian,
        Chequered,
        PrintPoints,
        NoNames,
        Rows,
        Columns,
        Floor,
        Edge,
        All,
        Players,
        Neutral,
        Colour,
        Supply,
        Start,
        StartPicture,
        Mirror,
        MirrorDiagonal,
        Rotate,
        Copy,
        Over,
        Chain,
        Compulsory,
        Longest,
        Fresh,
        Offer,
        Majority,
        Outnumber,
        UpTo,
        Length,
        FreeBehind,
        EdgeStops,
        EdgeDrops,
        EdgeWraps,
        Keep,
        Again,
        NoUndo,
        Distance,
        Gather,
        Steps,
        Onto,
        Line,
        Fill,
        Reach,
        Surround,
        Taken,
        Fewer,
        Beyond,
        Left,
        Stuck,
        ClaimWins,
        ClaimDraw,
        ClaimCanWin,
        ClaimCannotWin,
        ClaimSolvable,
        Paper,
        Orientation,
        Pitch,
        Marble,
        Copies,
        Overlay,
    }
}

/// What a statement is for, by its first word, where no term says so.
const PURPOSES: &[(&str, StatementPurpose)] = &[
    ("board", StatementPurpose::Board),
    ("about", StatementPurpose::About),
    ("by", StatementPurpose::By),
    ("layout", StatementPurpose::Layout),
    ("floors", StatementPurpose::Floors),
    ("remove", StatementPurpose::Remove),
    ("region", StatementPurpose::Region),
    ("arrows", StatementPurpose::Arrows),
    ("groove", StatementPurpose::Groove),
    ("grooves", StatementPurpose::Grooves),
    ("player", StatementPurpose::Player),
    ("setup", StatementPurpose::Setup),
    ("move", StatementPurpose::Move),
    ("take", StatementPurpose::Take),
    ("win", StatementPurpose::Win),
    ("lose", StatementPurpose::Lose),
    ("score", StatementPurpose::Score),
    ("draw", StatementPurpose::Draw),
    ("claim", StatementPurpose::Claim),
    ("print", StatementPurpose::Print),
    ("wrap", StatementPurpose::Wrap),
    ("first", StatementPurpose::First),
    ("label", StatementPurpose::Label),
    ("variant", StatementPurpose::Variant),
    ("also", StatementPurpose::Also),
    ("without", StatementPurpose::Without),
    ("cell", StatementPurpose::Cell),
    ("line", StatementPurpose::Line),
];

/// The keywords of each way to write a term.
const TERMS: &[(&[&str], Glossary)] = &[
    (&["circle at radius"], Glossary::Circle),
    (&["circles at radius to step"], Glossary::Circles),
    (&["rosette at radius"], Glossary::Rosette),
    (&["segment from to"], Glossary::Segment),
    (&["spokes radius to"], Glossary::Spokes),
    (&["polygon radius"], Glossary::Polygon),
    (&["star radius skip"], Glossary::Star),
    (&["spokes turn", "polygon turn", "star turn"], Glossary::TurnedCurves),
    (&["layout points"], Glossary::Points),
    (&["tiling"], Glossary::Tiling),
    (&["hu"], Glossary::Hungarian),
    (&["chequered", "checkered"], Glossary::Chequered),
    (&["print points"], Glossary::PrintPoints),
    (&["no names"], Glossary::NoNames),
    (&["from to"], Glossary::Sweep),
    (&["row", "rows to"], Glossary::Rows),
    (&["column", "columns to"], Glossary::Columns),
    (&["floor"], Glossary::Floor),
    (&["edge"], Glossary::Edge),
    (&["all"], Glossary::All),
    (&["players"], Glossary::Players),
    (&["neutral"], Glossary::Neutral),
    (&["colour"], Glossary::Colour),
    (&["supply"], Glossary::Supply),
    (&["start in"], Glossary::Start),
    (&["start"], Glossary::StartPicture),
    (&["mirror left-right", "top-bottom"], Glossary::Mirror),
    (&["mirror diagonal"], Glossary::MirrorDiagonal),
    (&["rotate ways"], Glossary::Rotate),
    (&["copy to"], Glossary::Copy),
    (&["over enemy", "over own", "over any"], Glossary::Over),
    (&["chain"], Glossary::Chain),
    (&["compulsory"], Glossary::Compulsory),
    (&["longest"], Glossary::Longest),
    (&["fresh"], Glossary::Fresh),
    (&["offer"], Glossary::Offer),
    (&["majority"], Glossary::Majority),
    (&["outnumber"], Glossary::Outnumber),
    (&["up to"], Glossary::UpTo),
    (&["length", "length to"], Glossary::Length),
    (&["free behind"], Glossary::FreeBehind),
    (&["edge stops"], Glossary::EdgeStops),
    (&["edge drops"], Glossary::EdgeDrops),
    (&["edge wraps"], Glossary::EdgeWraps),
    (&["keep own", "keep"], Glossary::Keep),
    (&["again"], Glossary::Again),
    (&["no undo"], Glossary::NoUndo),
    (&["distance any", "distance own"], Glossary::Distance),
    (&["gather"], Glossary::Gather),
    (&["distance fly"], Glossary::Steps),
    (&["onto", "onto empty"], Glossary::Onto),
    (&["line"], Glossary::Line),
    (&["fill"], Glossary::Fill),
    (&["reach"], Glossary::Reach),
    (&["surround"], Glossary::Surround),
    (&["taken"], Glossary::Taken),
    (&["fewer than"], Glossary::Fewer),
    (&["south of", "north of", "east of", "west of"], Glossary::Beyond),
    (&["left", "left in"], Glossary::Left),
    (&["stuck"], Glossary::Stuck),
    (&["claim wins"], Glossary::ClaimWins),
    (&["claim draw"], Glossary::ClaimDraw),
    (&["claim can win"], Glossary::ClaimCanWin),
    (&["claim cannot win"], Glossary::ClaimCannotWin),
    (&["claim solvable", "claim unsolvable"], Glossary::ClaimSolvable),
    (&["a5", "a4", "a3", "letter", "legal", "x"], Glossary::Paper),
    (&["portrait", "landscape"], Glossary::Orientation),
    (&["pitch"], Glossary::Pitch),
    (&["marble"], Glossary::Marble),
    (&["copies"], Glossary::Copies),
    (&["overlay"], Glossary::Overlay),
];

pub(super) fn purpose(first_word: &str) -> Option<Message> {
    let (_, purpose) = PURPOSES.iter().find(|(word, _)| *word == first_word)?;
    Some(purpose.clone().into())
}

/// The meaning of the term that a keyword most likely belongs to, among the words of its statement.
pub(super) fn definition(keyword: &str, statement: &[&str]) -> Option<Message> {
    let terms = TERMS.iter().flat_map(|(spellings, meaning)| {
        spellings.iter().map(|&spelling| (spelling.to_owned(), meaning.clone().into()))
    });
    let moves = MoveKind::ALL
        .into_iter()
        .map(|kind| (format!("move {}", kind.name()), Movement::of(kind).definition));
    let fitting = moves
        .chain(terms)
        .filter_map(|(spelling, meaning)| Some((misfit(&spelling, keyword, statement)?, meaning)));
    fitting.min_by_key(|(misfit, _)| *misfit).map(|(_, meaning)| meaning)
}

/// How many of a spelling's words the statement lacks, less how many it has. `None` unless the
/// spelling holds the keyword, and the statement the spelling's first word.
fn misfit(spelling: &str, keyword: &str, statement: &[&str]) -> Option<i32> {
    let words: Vec<&str> = spelling.split(' ').collect();
    if !words.contains(&keyword) || !statement.contains(words.first()?) {
        return None;
    }
    Some(words.iter().map(|word| if statement.contains(word) { -1 } else { 1 }).sum())
}
