//! What a player's rules can do to the marbles. Each movement and effect declares its own part.

use super::{Colours, MoveKind};

/// Something that a player's rules use. A fast path or a check lists those that it understands,
/// so that a new one turns it off until somebody has thought about it.
///
/// Goals and scores are no features: whoever reads them matches them exhaustively.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Feature {
    Move(MoveKind),
    /// A move may begin only in some region.
    From,
    To,
    Beside,
    When,
    Capturing,
    Compulsory,
    MustTake,
    /// A `step` or `spread` that may go further than one cell, or pass marbles.
    Slide,
    /// A `step` that may land on a marble.
    StepOnto,
    Chain,
    Longest,
    Fresh,
    Offer,
    MayStop,
    Straight,
    NoReverse,
    NoTake,
    Flying,
    TakeLast,
    NoUndo,
    Again,
    Around,
    TurnBy,
    /// The board has kinds, so promotions and moves for one kind are possible too.
    Kinds,
    /// A move of other marbles than the mover's, or one that sets down a neutral marble.
    With,
    /// A turn of several parts, perhaps with `same marble`.
    Parts,
    Swap,
    /// `take flanked` or `take neighbours`.
    Take,
    Flip,
    Enclose,
    TakeOne,
    /// After a square.
    TakeBack,
    TakeBackLine,
}

impl Feature {
    fn bit(self) -> u64 {
        let place = match self {
            Self::From => 0,
            Self::To => 1,
            Self::Beside => 2,
            Self::When => 3,
            Self::Capturing => 4,
            Self::Compulsory => 5,
            Self::MustTake => 6,
            Self::Slide => 7,
            Self::StepOnto => 8,
            Self::Chain => 9,
            Self::Longest => 10,
            Self::Fresh => 11,
            Self::Offer => 12,
            Self::MayStop => 13,
            Self::Straight => 14,
            Self::NoReverse => 15,
            Self::NoTake => 16,
            Self::Flying => 17,
            Self::TakeLast => 18,
            Self::NoUndo => 19,
            Self::Again => 20,
            Self::Around => 21,
            Self::TurnBy => 22,
            Self::Kinds => 23,
            Self::With => 24,
            Self::Parts => 25,
            Self::Swap => 26,
            Self::Take => 27,
            Self::Flip => 28,
            Self::Enclose => 29,
            Self::TakeOne => 30,
            Self::TakeBack => 31,
            Self::TakeBackLine => 32,
            Self::Move(kind) => 48 + kind as u32,
        };
        1 << place
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Traits {
    features: u64,
    /// Brings marbles from the hand.
    pub uses_hand: bool,
    /// For `fewer than`: an unlimited hand counts as endless, not as empty.
    pub fills_from_hand: bool,
    /// Brings offered marbles from outside the game.
    pub offers: bool,
    /// Sets down neutral marbles.
    pub sets_neutrals: bool,
    /// The colours that can gain marbles from no hand: those neutrals, and the player's by flips.
    pub creates: Colours,
    /// Captures with a marble that stays on the board, by its movement or by an effect.
    pub strikes: bool,
    /// The colours that can be captured.
    pub prey: Colours,
    /// The colours that can be flipped, which lose marbles without a capture.
    pub flips: Colours,
    /// Captures in a way that may leave no marble on the board.
    pub drops: bool,
    /// Returns marbles to the hand.
    pub takes_back: bool,
    /// Moves marbles that are on the board already.
    pub rearranges: bool,
    /// Has a turn that neither adds a marble nor raises one.
    pub moves_without_adding: bool,
    /// Has a turn that need not leave fewer marbles on the board.
    pub moves_without_taking: bool,
    /// A marble's arrival can promote it, or take or flip others, without a further choice.
    pub settles: bool,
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

    pub fn uses(self, feature: Feature) -> bool {
        self.features & feature.bit() != 0
    }

    pub fn only_uses(self, allowed: &[Feature]) -> bool {
        allowed.iter().fold(self.features, |rest, feature| rest & !feature.bit()) == 0
    }

    pub fn adds_marbles(self) -> bool {
        self.uses_hand || self.offers || self.sets_neutrals
    }

    /// From the board; a flip leaves as many as there were.
    pub fn removes_marbles(self) -> bool {
        self.strikes || self.drops || self.takes_back
    }
}
