//! Sorts out most runs of one step all at once, so that few need a [`Convoy`](super::Convoy).
//!
//! It works back along a bearing from where runs end, a cell a round: after three rounds from the
//! empty cells, it has the backs of all the runs of three that have room to move.

use std::ops::RangeInclusive;

use crate::board::{Bearing, Bits, Edge, MoveKind, Run};
use crate::engine::mover::Mover;

pub(super) struct Sieve<'s> {
    pub run: &'s Run,
    pub mover: Mover<'s>,
    pub bearing: &'s Bearing,
}

/// The backs of runs. A run that is in neither set cannot move.
pub(super) struct Sifted<const N: usize> {
    /// They go to an empty cell, and break no rule.
    pub legal: Bits<N>,
    pub doubtful: Bits<N>,
}

impl Sieve<'_> {
    #[inline(always)]
    pub fn sift<const N: usize>(&self) -> Sifted<N> {
        let Run { kind, majority, outnumber, up_to, length, .. } = *self.run;
        let filled = self.mover.position.filled();
        let (least, most) = length.unwrap_or((1, u32::MAX));
        let counts_colours = kind != MoveKind::Push || majority || outnumber || up_to.is_some();
        if !counts_colours {
            let legal = self.backs(self.mover.empty(), filled, least..=most);
            return Sifted { legal, doubtful: self.over_the_edge(filled) };
        }
        if length.is_some() {
            let with_room = self.backs(self.mover.empty(), filled, least..=most);
            return Sifted { legal: Bits::NONE, doubtful: with_room | self.over_the_edge(filled) };
        }
        // Most runs hold only the mover's marbles, and those pass any count of colours.
        let own = self.mover.own();
        let legal = self.backs(self.mover.empty(), own, 1..=up_to.unwrap_or(u32::MAX));
        let foreign = filled & !own;
        let mixed = foreign | self.backs(foreign, own, 1..=u32::MAX);
        Sifted { legal, doubtful: mixed | self.over_the_edge(own) }
    }

    /// The backs of the runs among `marbles` that have one of some lengths, and end just before
    /// one of `fronts`. No front is one of the marbles.
    #[inline(always)]
    fn backs<const N: usize>(
        &self,
        fronts: Bits<N>,
        marbles: Bits<N>,
        lengths: RangeInclusive<u32>,
    ) -> Bits<N> {
        let mut all = Bits::NONE;
        let mut backs = fronts;
        for shorter in 0..*lengths.end() {
            backs = marbles & self.bearing.before.of(backs);
            if backs.is_empty() {
                break;
            }
            if shorter + 1 >= *lengths.start() {
                all = all | backs;
            }
        }
        all
    }

    /// The backs of the runs among `marbles` whose first marble may pass the end of its line.
    #[inline(always)]
    fn over_the_edge<const N: usize>(&self, marbles: Bits<N>) -> Bits<N> {
        let passing = match self.run.edge {
            Edge::Stops => return Bits::NONE,
            Edge::Drops => marbles & !self.mover.position.bits_of(self.run.keep),
            Edge::Wraps => marbles,
        };
        if passing.is_empty() {
            return Bits::NONE;
        }
        let firsts = passing & !self.bearing.before.of(self.mover.board.tables().all.bits());
        firsts | self.backs(firsts, marbles & !firsts, 1..=u32::MAX)
    }
}
