//! Arrows under a stroke, on layouts whose lines have directions.
//!
//! A cell belongs to the first part of the stroke that reaches it, itself or by an image. So a
//! stroke across a mirror line counts up to that line, and the result is symmetric.

use std::collections::BTreeSet;
use std::iter::successors;

use rustc_hash::FxHashSet;

use crate::board::{Cell, CellSet, Direction, Grid};
use crate::compile::Symmetries;
use crate::edit::slope::Slope;

pub(super) struct ArrowPainter<'p> {
    grid: &'p Grid,
    images: &'p Symmetries<'p>,
    arrows: Vec<Option<Direction>>,
    painted: BTreeSet<Cell>,
}

impl<'p> ArrowPainter<'p> {
    pub fn new(
        grid: &'p Grid,
        images: &'p Symmetries<'p>,
        arrow: impl Fn(Cell) -> Option<Direction>,
    ) -> Self {
        Self { grid, images, arrows: grid.cells().map(arrow).collect(), painted: BTreeSet::new() }
    }

    pub fn arrow(&self, cell: Cell) -> Option<Direction> {
        self.arrows[cell.index()]
    }

    /// The steps that the painted arrows make.
    pub fn steps(&self) -> FxHashSet<(Cell, Cell)> {
        self.painted.iter().filter_map(|&cell| Some((cell, self.target(cell)?))).collect()
    }

    pub fn erase(&mut self, cells: &CellSet) {
        for cell in cells.iter() {
            self.arrows[cell.index()] = None;
        }
    }

    /// Gives all the cells one arrow.
    pub fn point(&mut self, cells: &[Cell], arrow: Direction) {
        for &cell in cells {
            self.paint(cell, arrow);
        }
        // A click must show, even on a mirror line.
        if let [only] = cells {
            self.arrows[only.index()] = Some(arrow);
        }
    }

    /// Makes marbles roll along a route.
    pub fn lay(&mut self, route: &[Cell]) {
        let [.., before_end, end] = *route else { return };
        for step in route.windows(2) {
            if let Some(Slope::Arrow(arrow)) = Slope::between(self.grid, step[0], step[1]) {
                self.paint(step[0], arrow);
            }
        }
        // What is left of a groove that ran the other way.
        for (cell, back) in self.images_of_step(end, before_end) {
            if !self.painted.contains(&cell) && self.target(cell) == back {
                self.arrows[cell.index()] = None;
            }
        }
        // Where the route closes a loop, marbles stop as late on it as they can.
        for &cell in route.iter().rev() {
            let orbit = self.images.of_cell(cell);
            if orbit.iter().any(|&image| self.is_on_loop(image)) {
                self.erase(&orbit.into_iter().collect());
            }
        }
    }

    /// A cell that its own image would tilt another way is left flat.
    fn paint(&mut self, cell: Cell, arrow: Direction) {
        if self.painted.contains(&cell) {
            return;
        }
        let images = Slope::images(cell, Some(Slope::Arrow(arrow)), self.images);
        let is_torn = images.iter().skip(1).any(|(image, _)| *image == cell);
        for (image, slope) in images {
            self.painted.insert(image);
            self.arrows[image.index()] = if is_torn { None } else { slope.and_then(Slope::arrow) };
        }
    }

    fn images_of_step(&self, from: Cell, to: Cell) -> Vec<(Cell, Option<Cell>)> {
        let images = Slope::images(from, Some(Slope::Toward(to)), self.images).into_iter();
        let step = |(cell, slope): (Cell, Option<Slope>)| {
            (cell, slope.and_then(|slope| slope.next(self.grid, cell)))
        };
        images.map(step).collect()
    }

    fn target(&self, cell: Cell) -> Option<Cell> {
        self.grid.neighbour(cell, self.arrow(cell)?)
    }

    /// Two arrows that face each other are no loop: both hold their marble.
    fn is_on_loop(&self, cell: Cell) -> bool {
        let onward = successors(self.target(cell), |&next| self.target(next));
        onward.take(self.grid.len()).position(|next| next == cell).is_some_and(|steps| steps > 1)
    }
}
