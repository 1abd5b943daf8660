//! The names that a board file has in place of indexes.

use crate::board::file::scalars::{self, CellName, Paint, Word};
use crate::board::file::wire::{self, Heading};
use crate::board::{
    Cell, CellSet, Colour, Design, Directions, Kind, Marbles, NamedRegion, Piece, Tint,
};

pub(super) fn headings(directions: Directions) -> Vec<Heading> {
    directions.iter().map(Heading::new).collect()
}

/// Writes the parts of a design, with names in place of its indexes.
pub(super) struct Names<'d>(pub &'d Design);

impl Names<'_> {
    pub fn cell(&self, cell: Cell) -> CellName {
        CellName(self.0.grid.name(cell).to_string())
    }

    pub fn cells(&self, cells: impl Iterator<Item = Cell>) -> wire::Cells {
        cells.map(|cell| self.cell(cell)).collect()
    }

    pub fn optional(&self, cells: Option<&CellSet>) -> Option<wire::Cells> {
        cells.map(|cells| self.cells(cells.iter()))
    }

    pub fn unless_all(&self, cells: &CellSet) -> Option<wire::Cells> {
        (cells.len() < self.0.grid.len()).then(|| self.cells(cells.iter()))
    }

    pub fn colour(&self, colour: Colour) -> Word {
        Word(self.0.colours[colour.index()].name.clone())
    }

    pub fn kind(&self, kind: Kind) -> Word {
        Word(self.0.kinds[kind.index()].name.clone())
    }

    /// The whole colours, and then the kinds of those that are there only in part.
    pub fn marbles(&self, marbles: Marbles) -> Vec<scalars::Marbles> {
        let whole = marbles.plain_colours();
        let name = |piece: Piece| {
            let Word(colour) = self.colour(piece.colour());
            match piece.kind() {
                None => Some(colour),
                Some(_) if whole.contains(piece.colour()) => None,
                Some(kind) => Some(format!("{colour} {}", self.kind(kind).0)),
            }
        };
        let pieces = self.0.pieces().filter(|&piece| marbles.contains(piece));
        pieces.filter_map(name).map(scalars::Marbles).collect()
    }

    pub fn region(&self, region: &NamedRegion) -> wire::Region {
        wire::Region {
            name: region.name.clone(),
            cells: self.cells(region.cells.iter()),
            paint: match region.tint {
                Tint::Paint(paint) => Some(Paint(paint.to_string())),
                Tint::Automatic | Tint::Unmarked => None,
            },
            unmarked: region.tint == Tint::Unmarked,
        }
    }
}
