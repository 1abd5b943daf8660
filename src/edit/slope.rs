//! The way that a marble rolls from one cell.

use crate::board::{Cell, Direction, Grid, Link};
use crate::compile::Symmetries;

/// An arrow, or where lines have no directions the next cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Slope {
    Arrow(Direction),
    Toward(Cell),
}

impl Slope {
    pub fn along(link: &Link) -> Option<Self> {
        link.heading.map(Self::Arrow).or(link.next.map(Self::Toward))
    }

    pub fn between(grid: &Grid, from: Cell, to: Cell) -> Option<Self> {
        Self::along(grid.links(from).iter().find(|link| link.next == Some(to))?)
    }

    pub fn next(self, grid: &Grid, from: Cell) -> Option<Cell> {
        match self {
            Self::Arrow(arrow) => grid.neighbour(from, arrow),
            Self::Toward(next) => Some(next),
        }
    }

    pub(super) fn arrow(self) -> Option<Direction> {
        match self {
            Self::Arrow(arrow) => Some(arrow),
            Self::Toward(_) => None,
        }
    }

    /// A cell with its slope, and all their images.
    pub fn images(
        cell: Cell,
        slope: Option<Self>,
        symmetries: &Symmetries,
    ) -> Vec<(Cell, Option<Self>)> {
        symmetries.orbit((cell, slope), |image, &(cell, slope)| {
            let slope = match slope {
                Some(Self::Arrow(direction)) => Some(Self::Arrow(image.direction(direction)?)),
                Some(Self::Toward(next)) => Some(Self::Toward(image.cell(next)?)),
                None => None,
            };
            Some((image.cell(cell)?, slope))
        })
    }
}
