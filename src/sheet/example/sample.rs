//! A move, with the position in which it is made.

use super::roll::Roll;
use super::sketch::Sketch;
use crate::board::{Board, CellSet, Colour, MoveKind, Piece};
use crate::engine::Spot;

pub(super) struct Sample {
    pub mover: Colour,
    pub sketch: Sketch,
    pub before: Vec<Option<Piece>>,
    /// Empty, unless the move is a roll.
    pub roll: Roll,
}

impl Sample {
    /// Leaves out the marbles that take no part, unless the move depends on them or the board can
    /// never have so many of the `shown` cells empty.
    pub fn clear_bystanders(&mut self, board: &Board, shown: &CellSet) {
        if self.depends_on_bystanders() {
            return;
        }
        let moving: CellSet =
            self.sketch.motions.iter().filter_map(|motion| motion.from.cell()).collect();
        let empty = self.before.iter().filter(|marble| marble.is_none()).count();
        if board.tables().marbles_leave || shown.difference(&moving).len() <= empty {
            for cell in board.grid().all().difference(&moving).iter() {
                self.before[cell.index()] = None;
            }
        }
    }

    /// They may stop a roll, carry a marble upstairs, make a square, or jump an offer.
    fn depends_on_bystanders(&self) -> bool {
        let comes_to_rest =
            matches!(self.sketch.kind, MoveKind::Roll | MoveKind::Place | MoveKind::Lift);
        comes_to_rest || self.sketch.is_offer
    }

    pub fn after(&self) -> Vec<Option<Piece>> {
        let mut after = self.before.clone();
        for cell in self.sketch.motions.iter().filter_map(|motion| motion.from.cell()) {
            after[cell.index()] = None;
        }
        for motion in &self.sketch.motions {
            if let Spot::Cell(cell) = motion.to {
                after[cell.index()] = Some(motion.becomes);
            }
        }
        after
    }
}
