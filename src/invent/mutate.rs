//! Small changes to roll directions. They paint whole runs and patches, so boards stay readable.

use super::workshop::Workshop;
use crate::board::{Board, Cell, CellSet, Grid, Link};
use crate::compile::Symmetries;
use crate::edit::{Document, Slope};
use crate::playtest::Dice;

/// For each cell, the way that it rolls, if it does.
pub(super) type Slopes = Vec<Option<Slope>>;

/// The way that each cell rolls now; where grooves cross, one of the ways.
pub(super) fn slopes_of(board: &Board, document: &Document) -> Slopes {
    let grid = board.grid();
    let mut slopes: Slopes =
        grid.cells().map(|cell| document.arrow(cell).map(Slope::Arrow)).collect();
    for step in board.design().grooves.iter().flat_map(|groove| groove.windows(2)) {
        let slope = &mut slopes[step[0].index()];
        if slope.is_none() {
            *slope = Slope::between(grid, step[0], step[1]);
        }
    }
    slopes
}

/// The share of the cells at which a groove does not run on as it came, or there is none.
pub(super) fn untidiness(grid: &Grid, slopes: &Slopes) -> f64 {
    let runs_on = |&cell: &Cell| match slopes[cell.index()] {
        Some(Slope::Arrow(arrow)) => grid
            .neighbour(cell, arrow)
            .is_some_and(|next| slopes[next.index()] == slopes[cell.index()]),
        other => other.is_some(),
    };
    1.0 - grid.cells().filter(runs_on).count() as f64 / grid.len() as f64
}

/// Paints slopes with the wanted symmetry, and leaves the kept cells alone.
pub(super) struct Painter<'p> {
    grid: &'p Grid,
    kept: &'p CellSet,
    symmetries: &'p Symmetries<'p>,
}

impl<'p> Painter<'p> {
    pub fn new(workshop: &'p Workshop<'p>, symmetries: &'p Symmetries<'p>) -> Self {
        let Workshop { original, kept, .. } = workshop;
        Self { grid: original.grid(), kept, symmetries }
    }

    /// Where a cell and its image disagree, a kept one has its way.
    pub fn symmetric(&self, mut slopes: Slopes) -> Slopes {
        for cell in self.grid.cells().rev().chain(self.kept.iter()) {
            let slope = slopes[cell.index()];
            self.copy_to_images(&mut slopes, cell, slope);
        }
        slopes
    }

    /// After so many random strokes, of which each paints a patch or a run.
    pub fn changed(&self, mut slopes: Slopes, strokes: usize, dice: &mut Dice) -> Slopes {
        let grid = self.grid;
        let open: Vec<Cell> = grid.cells().filter(|&cell| !self.kept.contains(cell)).collect();
        for _ in 0..strokes {
            let Some(&first) = dice.pick(&open) else { break };
            let Some(&second) = dice.pick(&open) else { break };
            let links: Vec<&Link> = grid.links_in(first, grid.usual()).collect();
            let Some(&link) = dice.pick(&links) else { continue };
            // Only a line with a direction says which way the cells beside it should roll.
            if link.heading.is_some() && dice.below(2) == 0 {
                self.paint_patch(&mut slopes, [first, second], Slope::along(link));
            } else {
                let length = 2 + dice.below(grid.line(link).cells.len());
                self.paint_run(&mut slopes, first, link, length);
            }
        }
        slopes
    }

    /// All the rows and columns between two corners.
    fn paint_patch(&self, slopes: &mut Slopes, corners: [Cell; 2], slope: Option<Slope>) {
        let [a, b] = corners.map(|cell| self.grid.name(cell));
        let rows = a.row.min(b.row)..=a.row.max(b.row);
        let columns = a.column.min(b.column)..=a.column.max(b.column);
        for cell in self.grid.cells() {
            let name = self.grid.name(cell);
            if rows.contains(&name.row) && columns.contains(&name.column) {
                self.paint(slopes, cell, slope);
            }
        }
    }

    /// Up to `length` cells along a line.
    fn paint_run(&self, slopes: &mut Slopes, first: Cell, link: &Link, length: usize) {
        let run: Vec<Cell> =
            std::iter::once(first).chain(self.grid.ray(link)).take(length).collect();
        for step in run.windows(2) {
            let slope = match link.heading {
                Some(_) => Slope::along(link),
                None => Some(Slope::Toward(step[1])),
            };
            self.paint(slopes, step[0], slope);
        }
        if let Some(&last) = run.last() {
            self.paint(slopes, last, link.heading.map(Slope::Arrow));
        }
    }

    /// The image of a kept cell is as good as kept.
    fn paint(&self, slopes: &mut Slopes, cell: Cell, slope: Option<Slope>) {
        let images = self.symmetries.of_cell(cell);
        if !images.into_iter().any(|image| self.kept.contains(image)) {
            self.copy_to_images(slopes, cell, slope);
        }
    }

    /// A cell that its own image would tilt another way is left flat.
    fn copy_to_images(&self, slopes: &mut Slopes, cell: Cell, slope: Option<Slope>) {
        let images = Slope::images(cell, slope, self.symmetries);
        let is_torn = images.iter().skip(1).any(|(image, _)| *image == cell);
        for (image, slope) in images {
            if !self.kept.contains(image) {
                slopes[image.index()] = if is_torn { None } else { slope };
            }
        }
    }
}
