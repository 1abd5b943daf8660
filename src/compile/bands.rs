//! The cells between two rows, columns or floors, without looking at each cell.

use crate::board::{Cell, CellName, CellSet, Grid};

/// For each value that some cell's name has, rising, all cells with that value or less.
pub(super) struct Bands(Vec<(u32, CellSet)>);

impl Bands {
    pub fn new(grid: &Grid, part_of_name: impl Fn(CellName) -> u32) -> Self {
        let value = |cell: Cell| part_of_name(grid.name(cell));
        let mut cells: Vec<Cell> = grid.cells().collect();
        cells.sort_by_key(|&cell| value(cell));
        let mut so_far = CellSet::default();
        let mut bands = Vec::new();
        for band in cells.chunk_by(|&a, &b| value(a) == value(b)) {
            so_far = so_far.union(&band.iter().copied().collect());
            bands.push((value(band[0]), so_far.clone()));
        }
        Self(bands)
    }

    /// Both ends are included, in either order.
    pub fn between(&self, a: u32, b: u32) -> CellSet {
        let Some(cells) = self.below(a.max(b).saturating_add(1)) else { return CellSet::default() };
        match self.below(a.min(b)) {
            Some(before) => cells.difference(before),
            None => cells.clone(),
        }
    }

    fn below(&self, limit: u32) -> Option<&CellSet> {
        let count = self.0.partition_point(|&(value, _)| value < limit);
        self.0[..count].last().map(|(_, cells)| cells)
    }
}
