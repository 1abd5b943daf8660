//! One step of a turn. A turn is a list of actions: a chain has one a jump, each marble that the
//! mover then chooses to take or take back has one, and so has each later part. Promotions and the
//! effects that leave no choice are no actions, and follow of themselves.

use crate::board::{Bearing, Board, Cell, Colour, MoveRule};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Action {
    pub deed: Deed,
    /// The part of the turn that it belongs to, from 0.
    pub part: u8,
    pub cell: Cell,
    /// The number of a [`Bearing`], for a movement that has one.
    pub bearing: u32,
    /// Whatever else a movement needs to tell its actions apart, such as a distance.
    pub extent: u32,
    /// A hint for searches, which try such actions first. It is true of nearly all that capture.
    pub may_capture: bool,
}

/// The rule that an action follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Deed {
    /// With its place among the player's move rules.
    Move(u32),
    Setup,
    Offer,
    Swap,
    /// With the place of a `take 1` among the player's effects.
    Take(u32),
    TakeBack,
}

impl Deed {
    /// Whether it is the mover's choice in an effect.
    #[inline(always)]
    pub(super) fn is_choice(self) -> bool {
        matches!(self, Self::Take(_) | Self::TakeBack)
    }
}

impl Action {
    /// An action that is not yet at any cell.
    #[inline(always)]
    pub(super) fn new(deed: Deed) -> Self {
        Self { deed, part: 0, cell: Cell::new(0), bearing: 0, extent: 0, may_capture: false }
    }

    /// The move rule that it follows, if it does.
    #[inline(always)]
    pub(super) fn rule(self, board: &Board, seat: Colour) -> Option<&MoveRule> {
        let Deed::Move(rule) = self.deed else { return None };
        Some(board.player(seat).moves[rule as usize].part(self.part))
    }

    #[inline(always)]
    pub(super) fn at(self, cell: Cell) -> Self {
        Self { cell, ..self }
    }

    #[inline(always)]
    pub(super) fn along(self, bearing: &Bearing) -> Self {
        Self { bearing: bearing.number, ..self }
    }

    #[inline(always)]
    pub(super) fn by(self, extent: usize) -> Self {
        Self { extent: extent as u32, ..self }
    }

    #[inline(always)]
    pub(super) fn capturing(self, may_capture: bool) -> Self {
        Self { may_capture, ..self }
    }
}
