//! What the checks assume about the moves.
//!
//! A check may report only what is certain, so it must not reason about a rule that it has never
//! heard of. Each premise therefore names every feature that it allows.

use crate::board::Feature::{self, Move};
use crate::board::{MoveKind, Traits};

/// Whether the player only sets marbles down, and never moves or removes one.
pub(super) fn only_fills(traits: Traits) -> bool {
    traits.only_uses(&[Move(MoveKind::Roll), Move(MoveKind::Place)])
}

/// Whether a move that removes marbles always leaves one behind, as a jump leaves the jumper.
pub(super) fn leaves_a_marble(traits: Traits) -> bool {
    traits.only_uses(&ONE_AT_A_TIME) && !traits.drops && !traits.takes_back
}

/// The most marbles that one turn adds to the board. They are all of the mover's colour.
pub(super) fn most_added_in_a_turn(traits: Traits) -> u64 {
    if traits.only_uses(&ONE_AT_A_TIME) { traits.adds_marbles().into() } else { UNKNOWN }
}

/// More than any board holds.
const UNKNOWN: u64 = 1 << 16;

/// With these, no marble changes colour, and at most one enters in a turn.
const ONE_AT_A_TIME: [Feature; 20] = [
    Move(MoveKind::Roll),
    Move(MoveKind::Place),
    Move(MoveKind::Lift),
    Move(MoveKind::Step),
    Move(MoveKind::Jump),
    Move(MoveKind::Push),
    Move(MoveKind::Shift),
    Move(MoveKind::Insert),
    Move(MoveKind::Sidestep),
    Move(MoveKind::Turn),
    Move(MoveKind::Fly),
    Feature::From,
    Feature::Compulsory,
    Feature::Chain,
    Feature::Longest,
    Feature::Fresh,
    Feature::Offer,
    Feature::NoUndo,
    Feature::Again,
    Feature::TakeBack,
];
