//! A move, as the travels of its marbles. Making, unmaking and hashing need nothing else.

use smallvec::SmallVec;

use super::notation::Name;
use crate::board::{Cell, Colour, MoveKind, mix};

/// Somewhere a marble can be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Spot {
    Cell(Cell),
    /// Its owner's hand.
    Hand,
    /// Among the marbles that the mover has taken.
    Taken,
    /// Outside the game, where setup and offered marbles come from.
    Box,
}

impl Spot {
    pub fn cell(self) -> Option<Cell> {
        match self {
            Self::Cell(cell) => Some(cell),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Motion {
    pub from: Spot,
    pub to: Spot,
    pub colour: Colour,
}

impl Motion {
    pub fn between(from: Cell, to: Cell, colour: Colour) -> Self {
        Self { from: Spot::Cell(from), to: Spot::Cell(to), colour }
    }
}

/// Holds a full line of the gallery's boards without allocating.
pub(super) type Motions = SmallVec<[Motion; 10]>;

/// The marbles that `no undo` keeps an opponent from moving straight back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Ban {
    pub line: u32,
    /// The way along the line that they went.
    pub forward: bool,
    /// The first of their places on the line, and how many they are.
    pub first: u16,
    pub length: u16,
    pub by: Colour,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Move {
    pub kind: MoveKind,
    pub name: Name,
    /// All at once: every marble is lifted before any is set down.
    pub motions: Motions,
    pub ban: Option<Ban>,
    pub again: bool,
}

impl Move {
    pub(super) fn new(kind: MoveKind, name: Name, motions: Motions) -> Self {
        Self { kind, name, motions, ban: None, again: false }
    }

    /// The cell that the move is mostly about: where its first marble ends, or the middle of a turn.
    pub fn focus(&self) -> Cell {
        let first = self.name.first();
        if self.kind == MoveKind::Turn { first } else { self.follow(first).unwrap_or(first) }
    }

    pub const LIKENESSES: usize = 1 << 14;

    /// A number below [`Self::LIKENESSES`] that is the same for much the same move in another position.
    pub fn likeness(&self) -> usize {
        let first = self.motions.first().map_or(0, |motion| {
            motion.to.cell().map_or(0, Cell::index) << 4 | motion.colour.index()
        });
        mix((first << 16 | self.name.first().index()) as u64) as usize % Self::LIKENESSES
    }

    /// Where the marble on a cell is afterwards, if it is still on the board.
    pub fn follow(&self, cell: Cell) -> Option<Cell> {
        let motion = self.motions.iter().find(|motion| motion.from == Spot::Cell(cell));
        motion.map_or(Some(cell), |motion| motion.to.cell())
    }

    /// The cell on which this move offers a marble.
    pub fn offer(&self) -> Option<Cell> {
        let first = self.motions.first()?;
        first.to.cell().filter(|_| self.kind == MoveKind::Jump && first.from == Spot::Box)
    }

    /// The cell on which this move's jump ends.
    pub fn landing(&self) -> Option<Cell> {
        let first = self.motions.first()?;
        first.to.cell().filter(|_| self.kind == MoveKind::Jump && first.from != Spot::Box)
    }
}
