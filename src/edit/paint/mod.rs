//! Strokes of a brush over the board, written back into the text.

mod arrows;
mod grooves;
mod route;
#[cfg(test)]
mod tests;

use super::document::Document;
use super::refusal::{EditRefusal, Edited};
use super::spelling;
use crate::board::{Board, Cell, CellName, CellSet, Colour, Direction};
use crate::compile::{Symmetries, Symmetry};
use crate::geometry::Point;
use crate::syntax::tree::Layer;
use arrows::ArrowPainter;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Brush {
    /// `None` erases arrows and grooves alike.
    Arrow(Option<Direction>),
    /// Marbles roll the way that the stroke goes.
    Groove,
    Marble(Option<Colour>),
    /// Whether the cells are to be gaps.
    Gap(bool),
}

/// One click or drag.
#[derive(Clone, Debug, Default)]
pub(crate) struct Stroke {
    /// The cells or gaps that it touched, in order.
    pub cells: Vec<CellName>,
    /// The pointer's way over the paper, if it is known. A groove follows this.
    pub trail: Vec<Point>,
}

impl Document<'_> {
    /// The source after one stroke and its images. A stroke never writes a mistake.
    pub fn painted(&self, brush: Brush, stroke: &Stroke, symmetries: &[Symmetry]) -> Edited {
        let painted = self.accept(self.with_stroke(brush, stroke, symmetries)?)?;
        // A game that is still being made, and cannot be played yet, may pass through any state.
        let compiled = |text| crate::compile(text, "").into_board();
        match compiled(&painted) {
            Err(error) if compiled(self.text).is_ok() => {
                Err(EditRefusal::Unplayable { cause: error.cause().clone() })
            }
            _ => Ok(painted),
        }
    }

    fn with_stroke(&self, brush: Brush, stroke: &Stroke, symmetries: &[Symmetry]) -> Edited {
        let board = self.whole_board()?;
        let grid = board.grid();
        let images =
            Symmetries::new(grid, symmetries).map_err(|fault| EditRefusal::mistake(&fault))?;
        let cells: Vec<Cell> = stroke.cells.iter().filter_map(|&name| grid.find(name)).collect();
        let covered: CellSet = cells.iter().flat_map(|&cell| images.of_cell(cell)).collect();
        let mut arrows = ArrowPainter::new(grid, &images, |cell| self.arrow(cell));
        match brush {
            Brush::Gap(is_gap) => {
                self.with_gaps(&stroke.cells, is_gap, symmetries).ok_or(EditRefusal::Unready)
            }
            Brush::Marble(marble) => Ok(self.with_marbles(board, &covered, marble)),
            Brush::Arrow(Some(arrow)) => {
                arrows.point(&cells, arrow);
                Ok(self.with_arrows(board, &arrows))
            }
            Brush::Arrow(None) => {
                arrows.erase(&covered);
                let text = self.with_arrows(board, &arrows);
                Ok(grooves::erased(&Document::new(&text), grid, &covered))
            }
            Brush::Groove => {
                let route = if stroke.trail.is_empty() {
                    route::through(grid, &cells)
                } else {
                    route::along(grid, &stroke.trail)
                };
                if !grid.tiling().has_rows() {
                    return Ok(grooves::laid(self, grid, &route, &images));
                }
                arrows.lay(&route);
                let text = self.with_arrows(board, &arrows);
                Ok(grooves::without_steps_against(&Document::new(&text), grid, &arrows.steps()))
            }
        }
    }

    fn with_marbles(&self, board: &Board, cells: &CellSet, marble: Option<Colour>) -> String {
        let start = &board.design().start;
        if cells.iter().all(|cell| start[cell.index()] == marble) {
            return self.text.to_owned();
        }
        let painted = |cell| if cells.contains(cell) { marble } else { start[cell.index()] };
        self.with_layer(Layer::Start, &spelling::start(board, painted))
    }

    fn with_arrows(&self, board: &Board, painter: &ArrowPainter) -> String {
        let grid = board.grid();
        if grid.cells().all(|cell| painter.arrow(cell) == self.arrow(cell)) {
            return self.text.to_owned();
        }
        self.with_layer(Layer::Arrows, &spelling::arrows(grid, |cell| painter.arrow(cell)))
    }
}
