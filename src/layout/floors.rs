//! Floors stacked on a square layout.

use rustc_hash::FxHashMap;

use super::sizes::too_many_cells_so_far;
use super::{Layout, lattice};
use crate::board::{Cell, CellName, Shape, Site, Tiling};
use crate::diagnostic::{Code, Diagnostic};
use crate::limits;
use crate::messages::messages;
use crate::syntax::tree::Number;

messages! {
    enum BadFloors {
        NotSquare,
        NotSquareHelp,
        Zero,
        ZeroHelp,
    }
}

impl Layout {
    /// Adds floors, as far as there are blocks of four cells to carry them.
    pub fn with_floors(&self, floors: Number) -> Result<Self, Diagnostic> {
        if self.grid.tiling() != Tiling::Square {
            let cause = BadFloors::NotSquare;
            return Err(Diagnostic::new(Code::WrongLayout, cause, BadFloors::NotSquareHelp));
        }
        if floors.value == 0 {
            return Err(Diagnostic::new(Code::BadValue, BadFloors::Zero, BadFloors::ZeroHelp));
        }
        let mut sites = self.grid.sites().to_vec();
        let mut first_on_top = 0;
        for _ in 1..floors.value {
            let floor = next_floor(&sites, first_on_top);
            if floor.is_empty() {
                break;
            }
            first_on_top = sites.len();
            sites.extend(floor);
            if sites.len() > limits::CELLS {
                return Err(too_many_cells_so_far(sites.len()));
            }
        }
        let lines = lattice::lines_by_name(Tiling::Square, &sites);
        Ok(Self::assemble(Tiling::Square, sites, lines, self.gaps.clone()))
    }
}

/// A cell above each block of four on the top floor, named after the block's lower left one.
fn next_floor(sites: &[Site], first_on_top: usize) -> Vec<Site> {
    let by_name: FxHashMap<CellName, Cell> =
        (first_on_top..sites.len()).map(|index| (sites[index].name, Cell::new(index))).collect();
    let above = |corner: &Site| {
        let under = |offset| by_name.get(&corner.name.moved(offset)?).copied();
        let block = [under((0, 0))?, under((1, 0))?, under((0, 1))?, under((1, 1))?];
        let name = CellName { floor: corner.name.floor + 1, ..corner.name };
        let at = corner.at.midpoint(sites[block[3].index()].at);
        Some(Site { rests_on: Some(block), ..Site::new(name, at, Shape::Round) })
    };
    sites[first_on_top..].iter().filter_map(above).collect()
}
