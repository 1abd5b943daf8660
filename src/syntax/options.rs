//! What may follow the word for a kind of move.

use crate::board::MoveKind::{self, Lift, Place, Roll, Turn};
pub(crate) use crate::board::{kinds_taking, options_of};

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
