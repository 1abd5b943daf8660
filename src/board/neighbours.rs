//! Where one step leads from each cell, on a board whose sets of cells are one word.

use super::{Cell, Design, Directions, Movement, Player};

/// For each set of directions in which some rule steps, a set of cells for each cell.
#[derive(Clone, Debug, Default)]
pub(crate) struct Neighbours(Vec<(Directions, Vec<u64>)>);

impl Neighbours {
    pub(super) fn new(design: &Design) -> Self {
        let grid = &design.grid;
        let mut tables = Self::default();
        if grid.len() > 64 {
            return tables;
        }
        for rule in design.players.iter().flat_map(Player::parts) {
            if let Movement::Step(step) = rule.movement
                && tables.along(step.directions).is_none()
            {
                let around = |cell: Cell| {
                    let cells = grid.links_in(cell, step.directions).filter_map(|link| link.next);
                    cells.fold(0, |word, next| word | 1 << next.index())
                };
                tables.0.push((step.directions, grid.cells().map(around).collect()));
            }
        }
        tables
    }

    /// Cell by cell. `None` on a larger board.
    #[inline(always)]
    pub fn along(&self, directions: Directions) -> Option<&[u64]> {
        self.0.iter().find(|table| table.0 == directions).map(|table| &table.1[..])
    }
}
