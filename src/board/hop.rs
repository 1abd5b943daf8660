//! The jumps from each cell, in a form that can be tested without a branch.

use super::{Cell, Directions, Grid, Link};

/// A jump along one link. Where the line ends too soon, `over` and `landing` are one cell, which
/// cannot be both filled and empty.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Hop {
    pub over: Cell,
    pub landing: Cell,
    pub bearing: u32,
    /// Its heading as a set, which is quicker to test.
    pub way: Directions,
}

impl Hop {
    /// For each cell, one for each of its links.
    pub(super) fn all(grid: &Grid) -> Vec<Vec<Self>> {
        let from = |cell| grid.links(cell).iter().map(|link| Self::along(cell, link)).collect();
        grid.cells().map(from).collect()
    }

    fn along(from: Cell, link: &Link) -> Self {
        let (over, landing) = link.next.zip(link.beyond).unwrap_or((from, from));
        Self { over, landing, bearing: link.bearing, way: Directions::only(link.heading) }
    }
}
