//! Which options go with which kind of move.

use crate::board::MoveKind::{
    self, Fly, Insert, Jump, Lift, Place, Push, Roll, Shift, Sidestep, Spread, Step, Turn,
};

const RUNS: &[MoveKind] = &[Push, Shift, Insert];
/// Those that begin at one marble on the board, and end on one cell.
const JOURNEYS: &[MoveKind] = &[Step, Jump, Fly, Spread];
const JOURNEYS_AND_ENTRIES: &[MoveKind] = &[Roll, Place, Step, Jump, Fly, Spread];

/// Each option's keyword, and the kinds of move that take it.
const OPTIONS: &[(&str, &[MoveKind])] = &[
    ("over", &[Step, Jump, Spread]),
    ("chain", &[Jump]),
    ("longest", &[Jump]),
    ("may stop", &[Jump]),
    ("straight", &[Jump]),
    ("no reverse", &[Jump]),
    ("no take", &[Jump]),
    ("flying", &[Jump]),
    ("take last", &[Jump]),
    ("fresh", &[Jump]),
    ("offer", &[Jump]),
    ("majority", &[Push, Shift, Insert, Turn]),
    ("outnumber", RUNS),
    ("up to", &[Push, Shift, Insert, Sidestep]),
    ("length", RUNS),
    ("free behind", RUNS),
    ("edge", RUNS),
    ("keep", RUNS),
    ("no undo", RUNS),
    ("distance", &[Step, Push, Shift, Fly, Spread]),
    ("gather", &[Push, Shift]),
    ("again", RUNS),
    ("onto", &[Step, Fly]),
    ("around", &[Turn]),
    ("by", &[Turn]),
    ("with", JOURNEYS_AND_ENTRIES),
    ("same marble", JOURNEYS),
    ("from", &[Roll, Step, Jump, Insert, Fly, Spread]),
    ("in", &[Place]),
    ("to", JOURNEYS),
    ("beside", JOURNEYS_AND_ENTRIES),
    ("capturing", &[Roll, Place, Lift, Step, Jump, Push, Shift, Insert, Fly, Spread]),
    ("compulsory", &MoveKind::ALL),
    ("when", &MoveKind::ALL),
];

pub(crate) fn options_of(kind: MoveKind) -> impl Iterator<Item = &'static str> {
    OPTIONS.iter().filter(move |(_, kinds)| kinds.contains(&kind)).map(|(keyword, _)| *keyword)
}

/// The kinds of move that take an option which begins with this word; none if there is no such
/// option.
pub(crate) fn kinds_taking(word: &str) -> Vec<MoveKind> {
    let begins = |keyword: &str| keyword == word || keyword.split(' ').next() == Some(word);
    let options = OPTIONS.iter().filter(|(keyword, _)| begins(keyword));
    let is_taken = |kind: &MoveKind| options.clone().any(|(_, kinds)| kinds.contains(kind));
    MoveKind::ALL.into_iter().filter(is_taken).collect()
}
