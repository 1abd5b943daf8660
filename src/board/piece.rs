//! What stands on a cell, and the sets of such things that rules speak of.

use std::num::NonZeroU16;

use super::{Bits, Colour, Colours};
use crate::limits::{COLOURS, KINDS, PLAYERS};

/// A kind's place in its board's tables.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Kind(u8);

impl Kind {
    pub fn new(index: usize) -> Self {
        Self(index as u8)
    }

    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    fn all() -> impl Iterator<Item = Self> {
        (0..KINDS).map(Self::new)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct KindInfo {
    pub name: String,
    pub symbol: String,
}

/// A sort of marble: a colour, and for a player's marble perhaps a kind. Positions hold pieces and
/// moves carry them, while a player is a [`Colour`].
///
/// Its colour is the low byte, and one more than its index the high byte, since every move asks for
/// both.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Piece(NonZeroU16);

impl Piece {
    /// How many there can be.
    pub const COUNT: usize = COLOURS + PLAYERS * KINDS;

    #[inline(always)]
    pub fn plain(colour: Colour) -> Self {
        Self::new(colour, None)
    }

    /// Only a player's colour can have a kind.
    #[inline(always)]
    pub fn new(colour: Colour, kind: Option<Kind>) -> Self {
        let index = colour.index() + kind.map_or(0, first_index);
        Self(NonZeroU16::new(((index + 1) << 8 | colour.index()) as u16).unwrap_or(NonZeroU16::MAX))
    }

    #[inline(always)]
    pub fn colour(self) -> Colour {
        Colour::new(usize::from(self.0.get()) % COLOURS)
    }

    #[inline(always)]
    pub fn kind(self) -> Option<Kind> {
        Some(Kind::new(self.index().checked_sub(COLOURS)? / PLAYERS))
    }

    /// Below [`Self::COUNT`]: the plain pieces by colour, and then kind by kind those of the players.
    #[inline(always)]
    pub fn index(self) -> usize {
        Self::number(Some(self)) - 1
    }

    /// One more than the index, or 0 for an empty cell.
    #[inline(always)]
    pub fn number(content: Option<Self>) -> usize {
        usize::from(content.map_or(0, |piece| piece.0.get()) >> 8)
    }
}

#[inline(always)]
fn first_index(kind: Kind) -> usize {
    COLOURS + PLAYERS * kind.index()
}

/// A set of pieces, such as `enemy`, `king` or `dark king`. It may hold pieces that its board lacks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Marbles(u64);

impl Marbles {
    pub const NONE: Self = Self(0);

    /// The marbles of some colours, plain or of any kind.
    #[inline(always)]
    pub fn of(colours: Colours) -> Self {
        // A product with a bit for each kind repeats the players' bits at each.
        let kinds = Kind::all().fold(0, |kinds, kind| kinds | 1 << first_index(kind));
        let players = u64::from(colours.intersection(Colours::first(PLAYERS)).bits());
        Self(Self::plain(colours).0 | (players * kinds))
    }

    #[inline(always)]
    pub fn of_colour(colour: Colour) -> Self {
        Self::of(Colours::only(colour))
    }

    #[inline(always)]
    pub fn plain(colours: Colours) -> Self {
        Self(colours.bits().into())
    }

    #[inline(always)]
    pub fn of_kind(colours: Colours, kind: Kind) -> Self {
        Self(u64::from(colours.intersection(Colours::first(PLAYERS)).bits()) << first_index(kind))
    }

    #[inline(always)]
    pub fn only(piece: Piece) -> Self {
        Self(1 << piece.index())
    }

    #[inline(always)]
    pub fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    #[inline(always)]
    pub fn intersection(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    pub fn difference(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    #[inline(always)]
    pub fn contains(self, piece: Piece) -> bool {
        self.0 >> piece.index() & 1 == 1
    }

    /// The [`Piece::index`] of each.
    #[inline(always)]
    pub fn indices(self) -> impl Iterator<Item = usize> {
        Bits([self.0]).iter()
    }

    /// Whether a cell's content is one of these.
    #[inline(always)]
    pub fn holds(self, piece: Option<Piece>) -> bool {
        piece.is_some_and(|piece| self.contains(piece))
    }

    /// The colours whose plain marbles are among these. In the language, that is the whole colour.
    #[inline(always)]
    pub fn plain_colours(self) -> Colours {
        Colours::from_bits(self.0 as u32 & Colours::first(COLOURS).bits())
    }

    /// The colours whose marbles of one kind are among these.
    #[inline(always)]
    pub fn colours_of_kind(self, kind: Kind) -> Colours {
        Colours::from_bits((self.0 >> first_index(kind)) as u32 & Colours::first(PLAYERS).bits())
    }

    /// The colours of which some marbles are among these.
    pub fn colours(self) -> Colours {
        Kind::all()
            .map(|kind| self.colours_of_kind(kind))
            .fold(self.plain_colours(), Colours::union)
    }

    /// The colours that these are, if kinds make no difference to them.
    pub fn as_colours(self) -> Option<Colours> {
        Some(self.plain_colours()).filter(|&colours| self == Self::of(colours))
    }
}

impl FromIterator<Piece> for Marbles {
    fn from_iter<I: IntoIterator<Item = Piece>>(pieces: I) -> Self {
        pieces.into_iter().map(Self::only).fold(Self::NONE, Self::union)
    }
}

impl From<Colours> for Marbles {
    fn from(colours: Colours) -> Self {
        Self::of(colours)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_piece_has_a_place_of_its_own() {
        let plain = (0..COLOURS).map(|colour| Piece::plain(Colour::new(colour)));
        let of_kind =
            |kind| (0..PLAYERS).map(move |seat| Piece::new(Colour::new(seat), Some(kind)));
        let pieces: Vec<Piece> = plain.chain(Kind::all().flat_map(of_kind)).collect();
        assert!(pieces.iter().map(|piece| piece.index()).eq(0..64));
        for piece in pieces {
            assert_eq!(Piece::new(piece.colour(), piece.kind()), piece);
            assert_eq!(Marbles::only(piece).colours(), Colours::only(piece.colour()));
            assert!(Marbles::of_colour(piece.colour()).contains(piece));
        }
    }
}
