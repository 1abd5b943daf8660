//! Small changes to roll directions. They paint whole runs and patches, so boards stay readable.

use super::Workshop;
use crate::board::{Board, Cell, Grid, Link};
use crate::compile::Symmetries;
use crate::edit::{Document, Slope};
use crate::playtest::Dice;

pub(super) type Slopes = Vec<Option<Slope>>;

pub(super) struct Painter<'p> {
    workshop: &'p Workshop<'p>,
    symmetries: Symmetries<'p>,
}

/// The way that each cell rolls now; where grooves cross, one of the ways.
pub(super) fn slopes_of(board: &Board, document: &Document) -> Slopes {
    let grid = board.grid();
    let mut slopes: Slopes =
        grid.cells().map(|cell| document.arrow(cell).map(Slope::Arrow)).collect();
    for step in board.design().grooves.iter().flat_map(|groove| groove.windows(2)) {
        slopes[step[0].index()] =
            slopes[step[0].index()].or(Slope::between(grid, step[0], step[1]));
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

impl<'p> Painter<'p> {
    pub fn new(workshop: &'p Workshop<'p>) -> Option<Self> {
        Some(Self {
            workshop,
            symmetries: Symmetries::new(workshop.original.grid(), &workshop.wishes.symmetries)
                .ok()?,
        })
    }

    fn grid(&self) -> &'p Grid {
        self.workshop.original.grid()
    }

    /// A cell that its own image would tilt another way is left flat.
    fn copy_to_images(&self, slopes: &mut Slopes, cell: Cell, slope: Option<Slope>) {
        let images = Slope::images(cell, slope, &self.symmetries);
        let is_torn = images.iter().skip(1).any(|(image, _)| *image == cell);
        for (cell, slope) in
            images.into_iter().filter(|(cell, _)| !self.workshop.kept.contains(*cell))
        {
            slopes[cell.index()] = slope.filter(|_| !is_torn);
        }
    }

    /// The image of a kept cell is as good as kept.
    fn paint(&self, slopes: &mut Slopes, cell: Cell, slope: Option<Slope>) {
        if !self
            .symmetries
            .of_cell(cell)
            .into_iter()
            .any(|image| self.workshop.kept.contains(image))
        {
            self.copy_to_images(slopes, cell, slope);
        }
    }

    pub fn symmetric(&self, mut slopes: Slopes) -> Slopes {
        for cell in self.grid().cells().rev().chain(self.workshop.kept.iter()) {
            let slope = slopes[cell.index()];
            self.copy_to_images(&mut slopes, cell, slope);
        }
        slopes
    }

    pub fn changed(&self, mut slopes: Slopes, strokes: usize, dice: &mut Dice) -> Slopes {
        let grid = self.grid();
        let open: Vec<Cell> =
            grid.cells().filter(|&cell| !self.workshop.kept.contains(cell)).collect();
        for _ in 0..strokes {
            let (Some(&first), Some(&second)) = (dice.pick(&open), dice.pick(&open)) else { break };
            let links: Vec<&Link> = grid.links_in(first, grid.tiling().orthogonal()).collect();
            let Some(&link) = dice.pick(&links) else { continue };
            if link.heading.is_some() && dice.below(2) == 0 {
                let between = |cell: &Cell| {
                    let [a, b, name] = [first, second, *cell].map(|cell| grid.name(cell));
                    let holds = |a: u16, b: u16, value: u16| (a.min(b)..=a.max(b)).contains(&value);
                    holds(a.row, b.row, name.row) && holds(a.column, b.column, name.column)
                };
                grid.cells()
                    .filter(between)
                    .for_each(|cell| self.paint(&mut slopes, cell, Slope::along(link)));
                continue;
            }
            let run: Vec<Cell> = [first]
                .into_iter()
                .chain(grid.ray(link))
                .take(2 + dice.below(grid.line(link).cells.len()))
                .collect();
            for step in run.windows(2) {
                self.paint(
                    &mut slopes,
                    step[0],
                    link.heading.map_or(Some(Slope::Toward(step[1])), |_| Slope::along(link)),
                );
            }
            if let Some(&last) = run.last() {
                self.paint(&mut slopes, last, link.heading.map(Slope::Arrow));
            }
        }
        slopes
    }
}
