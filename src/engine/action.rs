//! One step of a turn. A turn is a list of actions: a chain has one a jump, and a placement that
//! makes a square is followed by one for each marble taken back.

use crate::board::{Bearing, Cell};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Action {
    pub deed: Deed,
    pub cell: Cell,
    /// The number of a [`Bearing`], for a movement that has one.
    pub bearing: u32,
    /// Whatever else a movement needs to tell its actions apart, such as a distance.
    pub extent: u32,
    /// A hint for searches, which try such actions first. It is true of all that capture.
    pub may_capture: bool,
}

/// The rule that an action follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Deed {
    /// With its place among the player's move rules.
    Move(u32),
    Setup,
    Offer,
    TakeBack,
}

impl Action {
    /// An action that is not yet at any cell.
    #[inline(always)]
    pub(super) fn new(deed: Deed) -> Self {
        Self { deed, cell: Cell::new(0), bearing: 0, extent: 0, may_capture: false }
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
