//! The way that a marble rolled, which its move does not record.

use crate::board::{Board, Cell, Colour, Piece};
use crate::describe::grooves;

/// One way for a marble to come to rest on a cell.
#[derive(Clone, Default)]
pub(super) struct Roll {
    /// From where it is set to where it rests.
    pub cells: Vec<Cell>,
    pub meets_marble: bool,
    /// The number of the groove and the place on it, unless the marble is set on a flat cell.
    pub rest: Option<(usize, usize)>,
}

/// For each cell, the numbers of the grooves through it and its place on each.
pub(super) struct GroovesByCell(Vec<Vec<(usize, usize)>>);

impl GroovesByCell {
    pub fn of(board: &Board) -> Self {
        let mut by_cell = vec![Vec::new(); board.grid().len()];
        for (number, groove) in board.design().grooves.iter().enumerate() {
            for (place, cell) in groove.iter().enumerate() {
                by_cell[cell.index()].push((number, place));
            }
        }
        Self(by_cell)
    }
}

impl Roll {
    /// More cells than this show nothing new.
    pub const LONGEST: usize = 4;

    /// A roll of a few cells if there is one, or else the shortest.
    pub fn ending_on(
        board: &Board,
        mover: Colour,
        marbles: &[Option<Piece>],
        by_cell: &GroovesByCell,
        target: Cell,
    ) -> Self {
        let entries = grooves::entries(board, [board.player(mover)]);
        let may_enter = |cell: &Cell| entries.contains(*cell);
        let is_empty = |cell: &Cell| marbles[cell.index()].is_none();
        for &(number, place) in &by_cell.0[target.index()] {
            let groove = &board.design().grooves[number];
            let below = groove.get(place + 1);
            if below.is_some_and(is_empty) {
                continue;
            }
            let above: Vec<Cell> =
                groove[..=place].iter().rev().copied().take_while(is_empty).collect();
            let close_by = above.iter().take(Self::LONGEST).rposition(may_enter);
            if let Some(entry) = close_by.or_else(|| above.iter().position(may_enter)) {
                let cells = above[..=entry].iter().rev().copied().collect();
                return Self { cells, meets_marble: below.is_some(), rest: Some((number, place)) };
            }
        }
        Self::default()
    }

    pub fn has_rolled(&self) -> bool {
        self.cells.len() > 1
    }
}
