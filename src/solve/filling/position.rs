//! A position in bits, with the threats that each side has.

use crate::bitboard::Shape;
use crate::board::Bits;

/// A position from the mover's side. Inside the search, the mover can never win at once.
#[derive(Clone, Copy)]
pub(super) struct BitPosition<const N: usize> {
    pub own: Bits<N>,
    pub other: Bits<N>,
    pub playable: Bits<N>,
    /// Empty cells that would complete a line.
    pub own_threats: Bits<N>,
    pub other_threats: Bits<N>,
    /// How many more moves the game can last.
    pub left: i32,
}

impl<const N: usize> BitPosition<N> {
    #[inline(always)]
    pub fn after(&self, shape: &Shape<N>, bit: usize) -> Self {
        let place = &shape.places[bit];
        let own = self.own | Bits::one(bit);
        let empty = !(own | self.other);
        Self {
            own: self.other,
            other: own,
            playable: (self.playable | place.opens) & empty,
            own_threats: self.other_threats & empty,
            other_threats: (self.own_threats | place.lines.completions(own)) & empty,
            left: self.left - 1,
        }
    }

    /// Whether one of some moves leaves the opponent no safe one.
    #[inline(always)]
    pub fn wins_in_two(&self, shape: &Shape<N>, mut moves: Bits<N>) -> bool {
        while let Some(bit) = moves.pop() {
            if self.after(shape, bit).safe_moves(shape).is_empty() {
                return true;
            }
        }
        false
    }

    /// The moves that do not let the opponent win at once.
    #[inline(always)]
    pub fn safe_moves(&self, shape: &Shape<N>) -> Bits<N> {
        let forced = self.playable & self.other_threats;
        let moves = match forced.count() {
            0 => self.playable,
            1 => forced,
            _ => Bits::NONE,
        };
        moves & !shape.under(self.other_threats)
    }
}
