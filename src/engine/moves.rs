//! A move, as the travels of its marbles. Making, unmaking and hashing need nothing else.

use smallvec::SmallVec;

use super::action::Action;
use super::notation::Name;
use crate::board::{Cell, Colour, Colours, Facts, MoveKind, Piece, mix};

/// Somewhere a marble can be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Spot {
    Cell(Cell),
    /// Its owner's hand.
    Hand,
    /// Among the marbles that the mover has taken.
    Taken,
    /// Outside the game, where setup marbles, offered ones and new neutral ones come from.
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

/// One marble's travel. The order of the fields numbers moves of one name, so saved games need it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Motion {
    pub from: Spot,
    pub to: Spot,
    pub was: Piece,
    pub becomes: Piece,
}

impl Motion {
    pub fn new(from: Spot, to: Spot, piece: Piece) -> Self {
        Self { from, to, was: piece, becomes: piece }
    }

    pub fn between(from: Cell, to: Cell, piece: Piece) -> Self {
        Self::new(Spot::Cell(from), Spot::Cell(to), piece)
    }

    /// The marble's colour when it has arrived.
    pub fn colour(&self) -> Colour {
        self.becomes.colour()
    }

    pub fn is_capture(&self) -> bool {
        self.to == Spot::Taken
    }

    pub fn is_flip(&self) -> bool {
        self.was.colour() != self.becomes.colour()
    }

    pub fn is_promotion(&self) -> bool {
        self.becomes.kind().is_some() && self.was != self.becomes
    }

    #[inline(always)]
    pub fn changes(&self) -> Facts {
        let colours = Colours::only(self.was.colour()).union(Colours::only(self.becomes.colour()));
        let stays_on_board = matches!((self.from, self.to), (Spot::Cell(_), Spot::Cell(_)));
        let keeps_counts = stays_on_board && self.was == self.becomes;
        Facts { places: colours, counts: if keeps_counts { Colours::NONE } else { colours } }
    }
}

/// Where the marble on a cell is after some motions, if it is still on the board.
pub(super) fn follow(motions: &[Motion], cell: Cell) -> Option<Cell> {
    let motion = motions.iter().find(|motion| motion.from == Spot::Cell(cell));
    motion.map_or(Some(cell), |motion| motion.to.cell())
}

/// Makes one motion of each two that are one marble's: one of the `earlier`, and one that follows them.
#[inline(always)]
pub(super) fn join(motions: &mut Vec<Motion>, earlier: std::ops::Range<usize>) {
    let first = earlier.end;
    for place in earlier {
        let stop @ Spot::Cell(_) = motions[place].to else { continue };
        if let Some(offset) = motions[first..].iter().position(|onward| onward.from == stop) {
            let onward = motions.remove(first + offset);
            motions[place].to = onward.to;
            motions[place].becomes = onward.becomes;
        }
    }
}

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

/// What a move leaves behind it, besides marbles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Traces {
    /// The same player moves next.
    pub again: bool,
    pub ban: Option<Ban>,
    /// The cell on which a jump ended.
    pub landing: Option<Cell>,
    /// The cell on which a marble was offered.
    pub offered: Option<Cell>,
    /// The players have exchanged colours.
    pub swaps: bool,
    pub interim: Interim,
}

/// What the tests between the parts of a turn have decided.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Interim {
    /// The players whom they have put out, though the turn went on.
    pub out: Colours,
    /// They have ended the turn before its last part.
    pub is_cut: bool,
}

impl Interim {
    /// What it adds to the key by which two moves are told apart.
    pub(super) fn key(self) -> u64 {
        let facts = u64::from(self.out.bits()) << 1 | u64::from(self.is_cut);
        if facts == 0 { 0 } else { mix(!facts) }
    }
}

/// A whole turn as people see it. Searches use a [`TurnList`](super::TurnList), which has no names.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Move {
    /// That of its first part. A swap has none.
    pub kind: Option<MoveKind>,
    /// The place of its statement among the player's move rules, and the part that it begins with.
    pub rule: Option<(u32, u8)>,
    pub name: Name,
    /// All at once: every marble is lifted before any is set down. A full line of the gallery's
    /// boards fits without allocating.
    pub motions: SmallVec<[Motion; 9]>,
    pub traces: Traces,
    /// Kept only for a turn of several parts, so that it can be shown part by part.
    pub(super) actions: Box<[Action]>,
}

impl Move {
    pub fn is_swap(&self) -> bool {
        self.traces.swaps
    }

    /// The cell that the move is mostly about: where its first marble ends, or the middle of a
    /// turn. A swap has none.
    pub fn focus(&self) -> Option<Cell> {
        self.name.focus(&self.motions)
    }

    /// Where the marble on a cell is afterwards, if it is still on the board.
    pub fn follow(&self, cell: Cell) -> Option<Cell> {
        follow(&self.motions, cell)
    }
}

/// A legal move with the text that names it and no other.
#[derive(Clone, Debug)]
pub(crate) struct NamedMove {
    pub text: String,
    pub played: Move,
}
