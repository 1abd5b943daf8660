//! What stands on a cell.

use super::Colour;

/// A sort of marble. Positions hold pieces and moves carry them, while a player is a [`Colour`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Piece(Colour);

impl Piece {
    pub fn plain(colour: Colour) -> Self {
        Self(colour)
    }

    pub fn colour(self) -> Colour {
        self.0
    }

    pub fn index(self) -> usize {
        self.0.index()
    }
}
