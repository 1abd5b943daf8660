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

/// The backs of the runs that are not quiet, and yet may be able to move.
pub(super) struct Others<const N: usize> {
    /// These can: they push others' marbles, or pass the end of their line.
    pub forceful: Bits<N>,
    /// These must be looked at one by one.
    pub doubtful: Bits<N>,
}

/// It does not ask whether a run may begin at a cell, nor what `no undo` forbids.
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

    #[inline(always)]
    fn most_own(&self) -> u32 {
        self.run.up_to.unwrap_or(u32::MAX)
    }

    #[inline(always)]
    fn with_room<const N: usize>(&self) -> Bits<N> {
        self.bearing.before.of(self.mover.empty())
    }

    /// The backs of runs that go to an empty cell, and plainly break no rule.
    #[inline(always)]
    pub fn quiet<const N: usize>(&self) -> Bits<N> {
        if !self.counts_colours() {
            self.backs(self.with_room(), self.mover.position.filled(), self.lengths())
        } else if self.run.length.is_some() || self.run.kind == MoveKind::Insert {
            Bits::NONE
        } else {
            // Most runs hold only the mover's marbles, and those pass any count of colours.
            self.backs(self.with_room(), self.mover.own(), 1..=self.most_own())
        }
    }

    #[inline(always)]
    pub fn others<const N: usize>(&self) -> Others<N> {
        let forceful = |forceful| Others { forceful, doubtful: Bits::NONE };
        let doubtful = |doubtful| Others { forceful: Bits::NONE, doubtful };
        if self.run.kind == MoveKind::Insert {
            return doubtful(!Bits::NONE);
        }
        let filled = self.mover.position.filled();
        let passing = self.passing();
        if !self.counts_colours() {
            return forceful(self.backs(passing, filled, self.lengths()));
        }
        if self.run.length.is_some() {
            return doubtful(self.backs(self.with_room() | passing, filled, self.lengths()));
        }
        let own = self.mover.own();
        let foreign = filled & !own;
        let off_the_end = self.backs(passing, own, 1..=self.most_own());
        if self.run.outnumber {
            return forceful(off_the_end | self.outnumbering(self.with_room() | passing, foreign));
        }
        let touching = self.backs(self.bearing.before.of(foreign), own, 1..=self.most_own());
        Others { forceful: off_the_end, doubtful: foreign | touching }
    }

    /// The backs of the runs among `marbles` that have one of some lengths, and whose first marble
    /// is on one of `firsts`. The cell in front of each of those is not among the marbles.
    #[inline(always)]
    fn backs<const N: usize>(
        &self,
        firsts: Bits<N>,
        marbles: Bits<N>,
        lengths: RangeInclusive<u32>,
    ) -> Bits<N> {
        let mut all = Bits::NONE;
        let mut backs = firsts & marbles;
        let mut length = 1;
        while !backs.is_empty() {
            if length >= *lengths.start() {
                all = all | backs;
            }
            if length >= *lengths.end() {
                break;
            }
            backs = marbles & self.bearing.before.of(backs);
            length += 1;
        }
        all
    }

    /// The backs of the runs in which the mover's marbles push fewer foreign ones.
    #[inline(always)]
    fn outnumbering<const N: usize>(&self, firsts: Bits<N>, foreign: Bits<N>) -> Bits<N> {
        let most = self.most_own();
        let own = self.mover.own();
        let mut all = Bits::NONE;
        let mut pushed_backs = firsts & foreign;
        let mut pushed = 1;
        while pushed < most && !pushed_backs.is_empty() {
            let behind = self.bearing.before.of(pushed_backs);
            all = all | self.backs(behind, own, pushed + 1..=most);
            pushed_backs = behind & foreign;
            pushed += 1;
        }
        all
    }

    /// The ends of lines, unless the marble there may not pass it.
    #[inline(always)]
    fn passing<const N: usize>(&self) -> Bits<N> {
        match self.run.edge {
            Edge::Stops => Bits::NONE,
            Edge::Drops => self.bearing.lasts.bits() & !self.mover.position.bits_of(self.run.keep),
            Edge::Wraps => self.bearing.lasts.bits(),
        }
    }
}
