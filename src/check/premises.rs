//! What the checks assume about the rules.
//!
//! A check may report only what is certain, so it must not reason about a rule that it has never
//! heard of. Each premise therefore names the features under which it holds, and each check that
//! reasons about play names its premises. A new feature breaks them all until it is listed here.

use crate::board::Feature::{self, Again, Kinds, Move, Parts, Slide, Swap, With};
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
    Move(MoveKind::Spread),
];

/// The options of those movements that change where a marble gets to, or what it takes.
const OPTIONS: &[Feature] = &[
    Slide,
    Feature::StepOnto,
    Feature::Chain,
    Feature::MayStop,
    Feature::NoTake,
    Feature::Flying,
    Feature::TakeLast,
    Feature::Offer,
    Feature::Around,
    Feature::TurnBy,
];

const EFFECTS: &[Feature] = &[
    Feature::Take,
    Feature::Flip,
    Feature::Enclose,
    Feature::TakeOne,
    Feature::TakeBack,
    Feature::TakeBackLine,
];

/// These say which marbles move, how often in a turn, and who plays them.
const FRAMEWORK: &[Feature] = &[Kinds, With, Parts, Swap];

/// These only forbid moves, so what is impossible without them stays impossible.
const RESTRICTIONS: &[Feature] = &[
    Feature::From,
    Feature::To,
    Feature::Beside,
    Feature::When,
    Feature::Capturing,
    Feature::Compulsory,
    Feature::MustTake,
    Feature::Longest,
    Feature::Fresh,
    Feature::Straight,
    Feature::NoReverse,
    Feature::NoUndo,
];

/// Marbles are only set down, and never moved, changed or removed.
pub(super) const ONLY_FILLING: Premise = Premise(&[
    &[Move(MoveKind::Roll), Move(MoveKind::Place), Move(MoveKind::Spread), Slide],
    RESTRICTIONS,
    FRAMEWORK,
]);

/// A marble enters by a part of a turn, one at a time, or as an offer. It changes only by a
/// promotion or a flip, and leaves only as prey or by being taken back.
pub(super) const MARBLES_ARE_TRACED: Premise =
    Premise(&[MOVEMENTS, OPTIONS, RESTRICTIONS, EFFECTS, FRAMEWORK, &[Again]]);

/// After a move it is the next player's turn. A swap only makes the colours wait longer.
pub(super) const TURNS_ALTERNATE: Premise =
    Premise(&[MOVEMENTS, OPTIONS, RESTRICTIONS, EFFECTS, FRAMEWORK]);

/// In setup the players take turns to put a plain marble on an empty cell, and nothing follows
/// from it.
pub(super) const PLAIN_SETUP: Premise =
    Premise(&[MOVEMENTS, OPTIONS, RESTRICTIONS, EFFECTS, FRAMEWORK, &[Again]]);

/// No rule gives a movement a use that it lacks by itself. Only `move roll` looks at the grooves,
/// and only `move place` and `move lift` lead to a `take back`.
pub(super) const RULES_ACT_ALONE: Premise =
    Premise(&[MOVEMENTS, OPTIONS, RESTRICTIONS, EFFECTS, FRAMEWORK, &[Again]]);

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
        assert!(MARBLES_ARE_TRACED.holds(&again));
    }
}
