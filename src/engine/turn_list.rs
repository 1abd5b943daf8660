//! The legal turns of a position, in the form that is cheapest to make, count and pick from.
//!
//! Turns that differ only in the cell of their last action share a batch, which holds those cells
//! as bits: all the steps north are one batch. The actions before the last, if there are any, are
//! a path in a tree of stems. Nothing is worked out for a turn until it is played.

use rustc_hash::FxHashSet;

use super::action::{Action, Deed};
use super::key_set::KeySet;
use super::moves::Motion;
use crate::board::{Bits, Cell, nth_bit};
use crate::diagnostic::{Code, Diagnostic};
use crate::limits;
use crate::messages::{Message, messages};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TooManyMoves;

messages! {
    enum MoveLimit {
        Passed { limit: usize },
        Cure,
    }
}

impl From<TooManyMoves> for Message {
    fn from(_: TooManyMoves) -> Self {
        MoveLimit::Passed { limit: limits::MOVES }.into()
    }
}

impl From<TooManyMoves> for Diagnostic {
    fn from(fault: TooManyMoves) -> Self {
        Self::new(Code::TooLarge, fault, MoveLimit::Cure)
    }
}

/// The place of a [`Stem`] in its list.
pub(super) type StemIndex = Option<u32>;

/// An action that is not the last of its turn.
#[derive(Clone, Copy, Debug)]
pub(super) struct Stem {
    pub before: StemIndex,
    pub action: Action,
}

#[derive(Clone, Copy, Debug)]
struct Batch {
    /// At the cell of bit 0.
    action: Action,
    before: StemIndex,
    cells: u64,
    /// How many turns the list has up to the end of this batch.
    end: u32,
}

/// One of a list's turns. It means something only until the list is filled again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Turn {
    pub(super) before: StemIndex,
    pub(super) last: Action,
}

/// Reuse one, and listing allocates nothing.
#[derive(Clone, Debug, Default)]
pub(crate) struct TurnList {
    batches: Vec<Batch>,
    length: u32,
    pub(super) stems: Vec<Stem>,
    /// The results of the turns that had to be compared.
    pub(super) results: KeySet,
    /// The long chains that have been followed.
    pub(super) explored: FxHashSet<u64>,
    /// How many walks through chains have begun.
    pub(super) walks: u64,
    /// The marbles that `must take` has each turn capture.
    pub(super) owed: u32,
    /// Room for the actions that are being tried.
    pub(super) motions: Vec<Motion>,
}

impl TurnList {
    #[inline(always)]
    pub fn len(&self) -> usize {
        self.length as usize
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.length == 0
    }

    #[inline(always)]
    pub(super) fn clear(&mut self) {
        self.batches.clear();
        self.length = 0;
        self.stems.clear();
        self.results.clear();
        self.owed = 0;
    }

    /// Forgets all turns but so many, which must be as many as it once had.
    pub(super) fn truncate(&mut self, length: usize) {
        while self.batches.last().is_some_and(|batch| batch.end as usize > length) {
            self.batches.pop();
        }
        self.length = length as u32;
    }

    #[inline(always)]
    pub(super) fn push<const N: usize>(
        &mut self,
        before: StemIndex,
        action: Action,
        cells: Bits<N>,
    ) {
        for (word, cells) in cells.0.into_iter().enumerate() {
            if N > 1 && cells == 0 {
                continue;
            }
            self.length += cells.count_ones();
            let action = action.at(Cell::new(64 * word));
            self.batches.push(Batch { action, before, cells, end: self.length });
            // On a small board, dropping an empty batch is cheaper than guessing that it is one.
            self.batches.truncate(self.batches.len() - usize::from(cells == 0));
        }
    }

    #[inline(always)]
    pub(super) fn push_one(&mut self, before: StemIndex, action: Action) {
        self.length += 1;
        self.batches.push(Batch { action, before, cells: 1, end: self.length });
    }

    #[inline(always)]
    pub fn get(&self, index: usize) -> Option<Turn> {
        let place = self.batches.partition_point(|batch| batch.end as usize <= index);
        let batch = self.batches.get(place)?;
        Some(batch.turn(nth_bit(batch.cells, batch.end - 1 - index as u32)))
    }

    /// In no order that means anything, and not in that of [`Self::get`].
    #[inline(always)]
    pub fn iter(&self) -> impl Iterator<Item = Turn> + '_ {
        self.batches.iter().flat_map(|batch| Bits([batch.cells]).iter().map(|bit| batch.turn(bit)))
    }

    /// Visits each turn with a number that [`Self::at`] makes it from again.
    #[inline(always)]
    pub fn each_numbered(&self, mut visit: impl FnMut(u32, Turn)) {
        for (place, batch) in self.batches.iter().enumerate() {
            for bit in Bits([batch.cells]).iter() {
                visit((64 * place + bit) as u32, batch.turn(bit));
            }
        }
    }

    #[inline(always)]
    pub fn at(&self, number: u32) -> Turn {
        self.batches[number as usize / 64].turn(number as usize % 64)
    }

    /// Writes out a turn's actions, first to last.
    #[inline(always)]
    pub(super) fn spell(&self, turn: Turn, actions: &mut Vec<Action>) {
        actions.clear();
        self.append_actions(turn, actions);
    }

    #[inline(always)]
    pub(super) fn append_actions(&self, turn: Turn, actions: &mut Vec<Action>) {
        let first = actions.len();
        actions.push(turn.last);
        let mut before = turn.before;
        while let Some(index) = before {
            let stem = &self.stems[index as usize];
            actions.push(stem.action);
            before = stem.before;
        }
        actions[first..].reverse();
    }

    pub(super) fn has_stems(&self) -> bool {
        !self.stems.is_empty()
    }

    pub(super) fn first_action(&self, turn: Turn) -> Action {
        let mut first = Stem { before: turn.before, action: turn.last };
        while let Some(index) = first.before {
            first = self.stems[index as usize];
        }
        first.action
    }
}

impl Batch {
    #[inline(always)]
    fn turn(&self, bit: usize) -> Turn {
        let cell = Cell::new(self.action.cell.index() + bit);
        Turn { before: self.before, last: self.action.at(cell) }
    }
}

impl Turn {
    pub const HISTORY_SIZE: usize = 1 << 12;

    /// A number below [`Self::HISTORY_SIZE`] that much the same turn has in another position.
    #[inline(always)]
    pub fn history_index(self) -> usize {
        let Action { cell, bearing, extent, .. } = self.last;
        let way = extent.wrapping_mul(8).wrapping_add(bearing).wrapping_mul(0x9E37_79B9) >> 20;
        (way as usize + cell.index()) % Self::HISTORY_SIZE
    }

    #[inline(always)]
    pub fn may_capture(self) -> bool {
        self.last.may_capture
    }

    /// That of its last action: for a `place`, where the marble goes.
    #[inline(always)]
    pub fn cell(self) -> Cell {
        self.last.cell
    }

    pub fn is_swap(self) -> bool {
        self.last.deed == Deed::Swap
    }
}
