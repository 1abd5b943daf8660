//! Floors stacked on a square layout.

use rustc_hash::FxHashMap;

use super::{Layout, lattice, too_many_cells};
use crate::board::{Cell, CellName, Shape, Site, Tiling};
use crate::diagnostic::{Code, Diagnostic};
use crate::limits;
use crate::syntax::tree::Number;

impl Layout {
    /// Adds floors, as far as there are blocks of four cells to carry them.
    pub fn with_floors(&self, floors: Number) -> Result<Self, Diagnostic> {
        if self.grid.tiling() != Tiling::Square {
            let help = "Use `layout square`, or take `floors` away.";
            return Err(Diagnostic::new(
                Code::WrongLayout,
                "only a square layout can have floors",
                help,
            ));
        }
        if floors.value == 0 {
            return Err(Diagnostic::new(
                Code::BadValue,
                "a board needs at least one floor",
                "Use 1 or more.",
            ));
        }
        let mut sites = self.grid.sites().to_vec();
        let mut top = 0..sites.len();
        for _ in 1..floors.value {
            let index: FxHashMap<CellName, usize> =
                top.clone().map(|cell| (sites[cell].name, cell)).collect();
            let above = |site: &Site| {
                let under = |offset| Some(Cell::new(*index.get(&site.name.moved(offset)?)?));
                let block = [under((0, 0))?, under((1, 0))?, under((0, 1))?, under((1, 1))?];
                let name = CellName { floor: site.name.floor + 1, ..site.name };
                let at = site.at.midpoint(sites[block[3].index()].at);
                Some(Site { rests_on: Some(block), ..Site::new(name, at, Shape::Round) })
            };
            let floor: Vec<Site> = sites[top.clone()].iter().filter_map(above).collect();
            if floor.is_empty() {
                break;
            }
            top = top.end..top.end + floor.len();
            sites.extend(floor);
            if sites.len() > limits::CELLS {
                return Err(too_many_cells(format!("at least {}", sites.len())));
            }
        }
        let lines = lattice::lines_by_name(Tiling::Square, &sites);
        Ok(Self::assemble(Tiling::Square, sites, lines, self.gaps.clone()))
    }
}
