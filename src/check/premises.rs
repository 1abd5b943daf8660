//! What the checks assume about the rules.
//!
//! A check may report only what is certain, so it must not reason about a rule that it has never
//! heard of. Each premise therefore names the features under which it holds, and each check that
//! reasons about play names its premises. A new feature breaks them all until it is listed here.

use crate::board::Feature::{self, Again, Chain, Move, Offer, TakeBack};
use crate::board::{Board, Colour, MoveKind};

/// Something that holds as long as the rules use no feature outside these lists.
#[derive(Clone, Copy)]
pub(super) struct Premise(&'static [&'static [Feature]]);

/// The movements whose every step [`Reach`](super::reach::Reach) can follow.
const MOVEMENTS: &[Feature] = &[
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
];

/// These only forbid moves, so what is impossible without them stays impossible.
const RESTRICTIONS: &[Feature] =
    &[Feature::From, Feature::Compulsory, Feature::Longest, Feature::Fresh, Feature::NoUndo];

/// Marbles are only set down, and never moved or removed.
pub(super) const ONLY_FILLING: Premise = Premise(&[&[Move(MoveKind::Roll), Move(MoveKind::Place)]]);

/// No marble changes colour. One enters only from its owner's hand or as an offer, at most one in
/// a turn, and leaves only as prey or by being taken back.
pub(super) const MARBLES_ADD_UP: Premise =
    Premise(&[MOVEMENTS, RESTRICTIONS, &[Chain, Offer, Again, TakeBack]]);

/// After a move it is the next player's turn.
pub(super) const TURNS_ALTERNATE: Premise =
    Premise(&[MOVEMENTS, RESTRICTIONS, &[Chain, Offer, TakeBack]]);

/// In setup the players take turns to put a marble on an empty cell, and nothing follows from it.
pub(super) const PLAIN_SETUP: Premise =
    Premise(&[MOVEMENTS, RESTRICTIONS, &[Chain, Offer, Again, TakeBack]]);

/// No rule gives another a use that it lacks by itself. Only `move roll` looks at the grooves, and
/// only `move place` and `move lift` lead to a `take back`.
pub(super) const RULES_ACT_ALONE: Premise =
    Premise(&[MOVEMENTS, RESTRICTIONS, &[Chain, Offer, Again, TakeBack]]);

impl Premise {
    /// Whether it holds of one player's moves.
    pub fn holds_for(self, board: &Board, seat: Colour) -> bool {
        board.traits(seat).only_uses(&self.0.concat())
    }

    /// Whether it holds of everybody's.
    pub fn holds(self, board: &Board) -> bool {
        board.seats().all(|seat| self.holds_for(board, seat))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn board(rules: &str) -> Board {
        let source = format!("layout square 5 x 5\nstart light in a1\nstart dark in e5\n{rules}");
        crate::compile(&source, "test").into_board().unwrap()
    }

    #[test]
    fn one_feature_of_one_player_breaks_a_premise() {
        let light = Colour::new(0);
        let filling = board("move place");
        assert!(ONLY_FILLING.holds(&filling));

        let stepping = board("move place\nplayer dark {\nmove step\n}");
        assert!(ONLY_FILLING.holds_for(&stepping, light));
        assert!(!ONLY_FILLING.holds(&stepping));
        assert!(TURNS_ALTERNATE.holds(&stepping));

        let again = board("move place\nmove push, edge drops, again");
        assert!(!TURNS_ALTERNATE.holds(&again));
        assert!(MARBLES_ADD_UP.holds(&again));
    }
}
