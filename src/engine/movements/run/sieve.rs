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

impl Sieve<'_> {
    /// Whether it matters whose marbles a run holds, once its last may begin it.
    #[inline(always)]
    fn counts_colours(&self) -> bool {
        let Run { kind, majority, outnumber, up_to, .. } = *self.run;
        kind != MoveKind::Push || majority || outnumber || up_to.is_some()
    }

    #[inline(always)]
    fn lengths(&self) -> RangeInclusive<u32> {
        self.run.length.map_or(1..=u32::MAX, |(least, most)| least..=most)
    }

    /// The backs of runs that go to an empty cell, and break no rule.
    #[inline(always)]
    pub fn legal<const N: usize>(&self) -> Bits<N> {
        let empty = self.mover.empty();
        if !self.counts_colours() {
            self.backs(empty, self.mover.position.filled(), self.lengths())
        } else if self.run.length.is_some() {
            Bits::NONE
        } else {
            // Most runs hold only the mover's marbles, and those pass any count of colours.
            self.backs(empty, self.mover.own(), 1..=self.run.up_to.unwrap_or(u32::MAX))
        }
    }

    /// The backs of all the other runs that may be able to move.
    #[inline(always)]
    pub fn doubtful<const N: usize>(&self) -> Bits<N> {
        let filled = self.mover.position.filled();
        if !self.counts_colours() {
            self.over_the_edge(filled)
        } else if self.run.length.is_some() {
            self.backs(self.mover.empty(), filled, self.lengths()) | self.over_the_edge(filled)
        } else {
            let own = self.mover.own();
            let foreign = filled & !own;
            foreign | self.backs(foreign, own, 1..=u32::MAX) | self.over_the_edge(own)
        }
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
