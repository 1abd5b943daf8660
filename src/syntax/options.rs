//! Which options go with which kind of move.

use crate::board::MoveKind::{
    self, Fly, Insert, Jump, Lift, Place, Push, Roll, Shift, Sidestep, Turn,
};

const RUNS: &[MoveKind] = &[Push, Shift, Insert];

/// Each option's keyword, and the kinds of move that take it.
const OPTIONS: [(&str, &[MoveKind]); 20] = [
    ("from", &[Roll, Insert]),
    ("in", &[Place]),
    ("over", &[Jump]),
    ("chain", &[Jump]),
    ("compulsory", &[Jump]),
    ("longest", &[Jump]),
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
    ("distance", &[Push, Shift, Fly]),
    ("gather", &[Push, Shift]),
    ("again", RUNS),
    ("onto", &[Fly]),
];

pub(crate) fn options_of(kind: MoveKind) -> impl Iterator<Item = &'static str> {
    OPTIONS.iter().filter(move |(_, kinds)| kinds.contains(&kind)).map(|(keyword, _)| *keyword)
}

/// The kinds of move that take the option which begins with this word; none if there is no such
/// option.
pub(crate) fn kinds_taking(word: &str) -> &'static [MoveKind] {
    let begins = |keyword: &str| keyword == word || keyword.split(' ').next() == Some(word);
    OPTIONS.iter().find(|(keyword, _)| begins(keyword)).map_or(&[], |(_, kinds)| kinds)
}

/// Whether a word begins an option that a kind of move does not take.
pub(crate) fn is_foreign_option(word: &str, kind: MoveKind) -> bool {
    let kinds = kinds_taking(word);
    !kinds.is_empty() && !kinds.contains(&kind)
}

pub(crate) fn takes_directions(kind: MoveKind) -> bool {
    !matches!(kind, Roll | Place | Lift | Turn)
}

pub(super) fn kind_named(word: &str) -> Option<MoveKind> {
    MoveKind::ALL.into_iter().find(|kind| kind.name().eq_ignore_ascii_case(word))
}
