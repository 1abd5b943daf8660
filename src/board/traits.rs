//! What a player's rules can do to the marbles. Each movement and effect declares its own part.

use super::{Colours, MoveKind};

/// Something that a player's moves use. A fast path or a check lists those that it understands,
/// so that a new one turns it off until somebody has thought about it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Feature {
    Move(MoveKind),
    /// A move may begin only in some region.
    From,
    Compulsory,
    Chain,
    Longest,
    Fresh,
    Offer,
    NoUndo,
    Again,
    TakeBack,
}

impl Feature {
    fn bit(self) -> u64 {
        let place = match self {
            Self::From => 0,
            Self::Compulsory => 1,
            Self::Chain => 2,
            Self::Longest => 3,
            Self::Fresh => 4,
            Self::Offer => 5,
            Self::NoUndo => 6,
            Self::Again => 7,
            Self::TakeBack => 8,
            Self::Move(kind) => 32 + kind as u32,
        };
        1 << place
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Traits {
    features: u64,
    /// Brings marbles from the hand.
    pub uses_hand: bool,
    /// Brings marbles from outside the game.
    pub offers: bool,
    /// Captures with a marble that stays on the board.
    pub strikes: bool,
    /// The colours that can be captured.
    pub prey: Colours,
    /// Captures in a way that may leave no marble on the board.
    pub drops: bool,
    /// Returns marbles to the hand.
    pub takes_back: bool,
    /// Moves marbles that are on the board already.
    pub rearranges: bool,
    /// Has a move that neither adds a marble nor raises one.
    pub moves_without_adding: bool,
    /// Has a move that need not capture.
    pub moves_without_taking: bool,
    /// The position remembers which marble jumped last.
    pub has_fresh: bool,
    /// The position remembers which run moved last.
    pub has_no_undo: bool,
}

impl Traits {
    pub fn note(&mut self, feature: Feature, is_used: bool) {
        if is_used {
            self.features |= feature.bit();
        }
    }

    pub fn only_uses(self, allowed: &[Feature]) -> bool {
        allowed.iter().fold(self.features, |rest, feature| rest & !feature.bit()) == 0
    }

    pub fn adds_marbles(self) -> bool {
        self.uses_hand || self.offers
    }

    pub fn removes_marbles(self) -> bool {
        self.strikes || self.drops || self.takes_back
    }
}
