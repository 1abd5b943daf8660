//! The cells between two rows, columns or floors, without looking at each cell.

use crate::board::{Cell, CellName, CellSet, Grid};

/// For each value that some cell's name has, rising, all cells with that value or less.
pub(super) struct Bands(Vec<(u16, CellSet)>);

impl Bands {
    pub fn new(grid: &Grid, part_of_name: fn(CellName) -> u16) -> Self {
        let value = |cell: Cell| part_of_name(grid.name(cell));
        let mut cells: Vec<Cell> = grid.cells().collect();
        cells.sort_by_key(|&cell| value(cell));
        let mut so_far = CellSet::default();
        let bands = cells.chunk_by(|&a, &b| value(a) == value(b)).map(|band| {
            so_far = so_far.union(&band.iter().copied().collect());
            (value(band[0]), so_far.clone())
        });
        Self(bands.collect())
    }

    /// Both ends are included, in either order.
    pub fn between(&self, a: impl Into<u32>, b: impl Into<u32>) -> CellSet {
        let (a, b) = (a.into(), b.into());
        let below = |limit: u32| {
            self.0[..self.0.partition_point(|(value, _)| u32::from(*value) < limit)].last()
        };
        match (below(a.max(b).saturating_add(1)), below(a.min(b))) {
            (None, _) => CellSet::default(),
            (Some((_, cells)), None) => cells.clone(),
            (Some((_, cells)), Some((_, before))) => cells.difference(before),
        }
    }
}
