//! The terms of the rules whose words mean other things elsewhere, such as `with`, `to` and `line`.
//! They are known by their neighbours, and by the clause that they stand in.

use crate::board::MoveKind;
use crate::messages::{Message, messages};

messages! {
    enum Term {
        Forward, Backward, ForwardDiagonal, BackwardDiagonal, Sideways, HomeRow, FarRow,
        Cells, Furthest, DistanceLine, Passing, MayStop, Straight, NoReverse, NoTake, Flying, TakeLast,
        Around, By, WithMoved, WithNeutral, From, To, Beside, When, Capturing, Then, SameMarble,
        MustTake, Flanked, Against, Neighbours, Enclosed, TakeOne, SpareLines, Only, TakeBack, Along,
        Connect, OneGroup, Ring, Shape, HandEmpty, FirstMove, Not, And, WithTested,
        ScoreTaken, LargestGroup, Territory, WinsIn,
    }
}

const ANYWHERE: &[&str] = &[];
const SLIDES: &[&str] = &["step", "spread"];
const JOURNEYS: &[&str] = &["step", "fly", "spread", "jump"];
const EFFECTS: &[&str] = &["take", "flip", "without"];

/// The ways to write a term, without its numbers, and the heads of the clauses in which it has this
/// meaning. The first that fits counts.
const PHRASES: &[(&[&str], &[&str], Term)] = &[
    (&["forward"], ANYWHERE, Term::Forward),
    (&["backward"], ANYWHERE, Term::Backward),
    (&["forward-diagonal"], ANYWHERE, Term::ForwardDiagonal),
    (&["backward-diagonal"], ANYWHERE, Term::BackwardDiagonal),
    (&["sideways"], ANYWHERE, Term::Sideways),
    (&["home row"], ANYWHERE, Term::HomeRow),
    (&["far row"], ANYWHERE, Term::FarRow),
    (&["distance furthest"], SLIDES, Term::Furthest),
    (&["distance line"], SLIDES, Term::DistanceLine),
    (&["distance", "distance any", "distance to"], SLIDES, Term::Cells),
    (&["over"], SLIDES, Term::Passing),
    (&["may stop"], ANYWHERE, Term::MayStop),
    (&["straight"], ANYWHERE, Term::Straight),
    (&["no reverse"], ANYWHERE, Term::NoReverse),
    (&["no take"], ANYWHERE, Term::NoTake),
    (&["flying"], ANYWHERE, Term::Flying),
    (&["take last"], ANYWHERE, Term::TakeLast),
    (&["around"], ANYWHERE, Term::Around),
    (&["by"], &["turn"], Term::By),
    (&["with"], &["step", "fly", "jump"], Term::WithMoved),
    (&["with"], &["place", "roll", "spread"], Term::WithNeutral),
    (&["with"], &["when"], Term::WithTested),
    (&["from"], &["roll", "insert", "step", "fly", "spread", "jump"], Term::From),
    (&["to"], JOURNEYS, Term::To),
    (&["beside"], ANYWHERE, Term::Beside),
    (&["capturing"], ANYWHERE, Term::Capturing),
    (&["then"], ANYWHERE, Term::Then),
    (&["same marble"], ANYWHERE, Term::SameMarble),
    (&["must take", "must take most"], ANYWHERE, Term::MustTake),
    (&["take flanked", "flip flanked"], EFFECTS, Term::Flanked),
    (
        &["take neighbours", "flip neighbours", "take neighbors", "flip neighbors"],
        EFFECTS,
        Term::Neighbours,
    ),
    (&["take enclosed"], EFFECTS, Term::Enclosed),
    (&["take after line"], EFFECTS, Term::TakeOne),
    (&["take back", "after square", "after line"], EFFECTS, Term::TakeBack),
    (&["against"], EFFECTS, Term::Against),
    (&["spare lines"], EFFECTS, Term::SpareLines),
    (&["only"], EFFECTS, Term::Only),
    (&["along"], ANYWHERE, Term::Along),
    (&["connect", "connect of"], ANYWHERE, Term::Connect),
    (&["one group"], ANYWHERE, Term::OneGroup),
    (&["ring"], ANYWHERE, Term::Ring),
    (&["shape"], ANYWHERE, Term::Shape),
    (&["hand empty"], ANYWHERE, Term::HandEmpty),
    (&["first move"], &["when"], Term::FirstMove),
    (&["and"], &["when"], Term::And),
    (&["not"], ANYWHERE, Term::Not),
    (&["taken"], &["score"], Term::ScoreTaken),
    (&["largest group"], ANYWHERE, Term::LargestGroup),
    (&["territory"], ANYWHERE, Term::Territory),
    (&["wins in", "win in"], &["claim"], Term::WinsIn),
];

/// The meaning of the first word of `after`, if it is in one of these terms.
pub(super) fn definition(before: &[&str], after: &[&str]) -> Option<Message> {
    let is_word = |word: &&str| !word.starts_with(|c: char| c.is_ascii_digit());
    let before: Vec<&str> = before.iter().copied().filter(is_word).collect();
    let after: Vec<&str> = after.iter().copied().filter(is_word).collect();
    let keyword = *after.first()?;
    let head = clause_head(&before).unwrap_or(keyword);
    match (before.as_slice(), keyword) {
        (["move", ..], "when") => return Some(Term::When.into()),
        // These have entries in the glossary.
        ([.., "rows" | "columns"] | [.., "columns", _], "to") | (["grooves", ..], "along") => {
            return None;
        }
        _ => {}
    }
    let stands_here = |phrase: &&str| {
        let words: Vec<&str> = phrase.split(' ').collect();
        (0..words.len()).any(|at| before.ends_with(&words[..at]) && after.starts_with(&words[at..]))
    };
    let (.., term) = PHRASES.iter().find(|(phrases, heads, _)| {
        (heads.is_empty() || heads.contains(&head)) && phrases.iter().any(stands_here)
    })?;
    Some(term.clone().into())
}

/// The word that governs what comes after some words of a statement: `when` among conditions, the
/// movement in a part of a move, and else the statement's first word.
pub(super) fn clause_head<'w>(words: &[&'w str]) -> Option<&'w str> {
    let is_movement = |word: &str| MoveKind::ALL.iter().any(|kind| kind.name() == word);
    let mut head = *words.first()?;
    let is_move = head == "move";
    for pair in words.windows(2) {
        match *pair {
            [_, "when"] => head = "when",
            ["move" | "then", movement] if is_move && is_movement(movement) => head = movement,
            _ => {}
        }
    }
    Some(head)
}

/// The words of a statement, but of a turn in parts only the first and those of one part.
pub(super) fn part_around<'w>(before: &[&'w str], after: &[&'w str]) -> Vec<&'w str> {
    let ["move", options @ ..] = before else { return [before, after].concat() };
    let is_joint = |word: &&str| *word == "then";
    let (earlier, later) = (options.rsplit(is_joint).next(), after.split(is_joint).next());
    [&["move"], earlier.unwrap_or_default(), later.unwrap_or_default()].concat()
}
