//! Strokes of a brush over the board, written back into the text.

mod arrows;
mod grooves;
mod points;
mod route;
#[cfg(test)]
mod tests;

use super::document::Document;
use super::refusal::{EditRefusal, Edited};
use super::slope::Slope;
use super::spelling;
use crate::board::{Board, Cell, CellName, CellSet, Direction, Grid, Piece, Tiling};
use crate::compile::{Symmetries, Symmetry};
use crate::diagnostic::Code;
use crate::geometry::Point;
use crate::syntax::tree::Layer;
use arrows::ArrowPainter;
use points::Spot;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Brush {
    /// `None` erases arrows and grooves alike.
    Arrow(Option<Direction>),
    /// Marbles roll the way that the stroke goes.
    Groove,
    Marble(Option<Piece>),
    /// Whether the cells are to be gaps.
    Gap(bool),
    /// Adds a line through the cells, in their order.
    Line {
        is_closed: bool,
    },
    /// A click adds or removes a point, and a drag a join.
    Points,
}

/// One click or drag.
#[derive(Clone, Debug, Default)]
pub(crate) struct Stroke {
    /// The cells or gaps that it touched, in order.
    pub cells: Vec<CellName>,
    /// The pointer's way over the paper, if it is known. A groove follows this.
    pub trail: Vec<Point>,
    /// On a layout of points, the places that it touched, in order, with a point or without.
    pub spots: Vec<Spot>,
}

impl Document<'_> {
    /// The source after one stroke and its images. A stroke never writes a mistake.
    pub fn painted(&self, brush: Brush, stroke: &Stroke, symmetries: &[Symmetry]) -> Edited {
        let painted = self.accept(self.with_stroke(brush, stroke, symmetries)?)?;
        // A game that is still being made, and cannot be played yet, may pass through any state.
        // So may one whose cells are being drawn, and a goal can always be changed afterwards.
        if matches!(brush, Brush::Points | Brush::Gap(_) | Brush::Line { .. }) {
            return Ok(painted);
        }
        let compiled = |text| crate::compile(text, "").into_board();
        match compiled(&painted) {
            Err(error) if error.code() != Code::Unwinnable && compiled(self.text).is_ok() => {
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
            Brush::Points => self.with_points(&stroke.spots, symmetries),
            Brush::Line { is_closed } => Ok(self.with_lines(grid, &cells, is_closed, &images)),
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
                // The way through a large tile says little, since its lines all meet in its middle.
                let is_by_cells = grid.tiling() == Tiling::Tiles && !cells.is_empty();
                let route = if stroke.trail.is_empty() || is_by_cells {
                    route::through(grid, &cells)
                } else {
                    route::along(grid, &stroke.trail)
                };
                // An added line has no direction for an arrow to point in.
                let has_arrow = |step: &[Cell]| {
                    Slope::between(grid, step[0], step[1]).and_then(Slope::arrow).is_some()
                };
                if !grid.tiling().has_rows() || !route.windows(2).all(has_arrow) {
                    return Ok(grooves::laid(self, grid, &route, &images));
                }
                arrows.lay(&route);
                let text = self.with_arrows(board, &arrows);
                Ok(grooves::without_steps_against(&Document::new(&text), grid, &arrows.steps()))
            }
        }
    }

    /// With a line, and those of its images that the board lacks.
    fn with_lines(
        &self,
        grid: &Grid,
        cells: &[Cell],
        is_closed: bool,
        images: &Symmetries,
    ) -> String {
        let mut known: Vec<CellSet> =
            grid.lines().iter().map(|line| line.cells.iter().copied().collect()).collect();
        let orbit = images.orbit(cells.to_vec(), |image, line| {
            line.iter().map(|&cell| image.cell(cell)).collect()
        });
        let mut statements = Vec::new();
        for line in orbit {
            let set: CellSet = line.iter().copied().collect();
            if statements.is_empty() || !known.contains(&set) {
                let names: Vec<CellName> = line.iter().map(|&cell| grid.name(cell)).collect();
                statements.push(spelling::line(&names, is_closed));
                known.push(set);
            }
        }
        self.with_statement(statements.join("\n").trim())
    }

    fn with_marbles(&self, board: &Board, cells: &CellSet, marble: Option<Piece>) -> String {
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
