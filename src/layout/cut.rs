//! Takes cells out of a layout.

use super::Layout;
use crate::board::{Cell, CellSet, Grid, Line, Site, Tiling};
use crate::geometry;

impl Layout {
    /// The final layout: without these cells and all that rests on them, and with ranks.
    pub fn cut(&self, removed: &CellSet) -> Self {
        let mut gaps = self.gaps.clone();
        let mut sites = Vec::new();
        // What each cell becomes, if it is kept. A cell comes after those that it rests on.
        let mut renumbered: Vec<Option<Cell>> = Vec::with_capacity(self.grid.len());
        for cell in self.grid.cells() {
            let site = self.grid.site(cell);
            match on_kept_supports(site, &renumbered) {
                Some(kept) if !removed.contains(cell) => {
                    renumbered.push(Some(Cell::new(sites.len())));
                    sites.push(kept);
                }
                _ => {
                    renumbered.push(None);
                    gaps.insert(site.name);
                }
            }
        }
        set_ranks(&mut sites);
        // There a line is made of joins or of shared sides, and one cell alone has none.
        let needs_a_step = matches!(self.grid.tiling(), Tiling::Points | Tiling::Tiles);
        let shortest = if needs_a_step { 2 } else { 1 };
        let pieces = self.grid.lines().iter().flat_map(|line| pieces(line, &renumbered));
        let lines = pieces.filter(|piece| piece.cells.len() >= shortest).collect();
        let grid = Grid::new(self.grid.tiling(), sites, lines).framed(self.grid.frame());
        Self { grid, gaps, extent: self.extent, curves: self.curves.clone() }
    }
}

/// A site with its supports renumbered, unless one of them is gone.
fn on_kept_supports(site: &Site, renumbered: &[Option<Cell>]) -> Option<Site> {
    let mut site = site.clone();
    for support in site.rests_on.iter_mut().flatten() {
        *support = renumbered[support.index()]?;
    }
    Some(site)
}

fn set_ranks(sites: &mut [Site]) {
    let columns = geometry::ranks(&sites.iter().map(|site| site.at.x).collect::<Vec<_>>());
    let rows = geometry::ranks(&sites.iter().map(|site| site.at.y).collect::<Vec<_>>());
    for (index, site) in sites.iter_mut().enumerate() {
        site.rank = [columns[index], rows[index]];
    }
}

/// The lines into which the gaps break one.
fn pieces(line: &Line, renumbered: &[Option<Cell>]) -> Vec<Line> {
    let piece = |cells: Vec<Cell>| Line {
        closed: line.closed && cells.len() == line.cells.len(),
        cells: cells.iter().filter_map(|cell| renumbered[cell.index()]).collect(),
        heading: line.heading,
        bend: line.bend,
        name: line.name.clone(),
        added: line.added,
    };
    line.runs(|cell| renumbered[cell.index()].is_some()).into_iter().map(piece).collect()
}
