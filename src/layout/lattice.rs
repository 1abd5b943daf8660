//! What the layouts that repeat one shape have in common.

use rustc_hash::{FxHashMap, FxHashSet};

use super::Layout;
use crate::board::{Cell, CellName, Direction, Line, Site, Tiling};
use crate::geometry::Vec2;

/// The longest lines that a step from each cell to the next one makes: the open ones, then the
/// closed ones. No two cells may have the same next one.
pub(super) fn trace(
    cells: usize,
    heading: Direction,
    next: impl Fn(usize) -> Option<usize>,
) -> Vec<Line> {
    let next: Vec<Option<usize>> = (0..cells).map(next).collect();
    let mut is_first = vec![true; cells];
    for &follower in next.iter().flatten() {
        is_first[follower] = false;
    }
    let mut is_traced = vec![false; cells];
    let mut lines = Vec::new();
    for first in (0..cells).filter(|&cell| is_first[cell]).chain(0..cells) {
        let onward = std::iter::successors(Some(first), |&cell| next[cell]);
        let new = onward.take_while(|&cell| !std::mem::replace(&mut is_traced[cell], true));
        let line = Line::straight(new.map(Cell::new).collect(), Some(heading));
        if !line.cells.is_empty() {
            lines.push(Line { closed: !is_first[first], ..line });
        }
    }
    lines
}

/// One direction of each opposite pair that a layout has.
pub(super) fn axes(tiling: Tiling) -> impl Iterator<Item = Direction> {
    let all = [Direction::East, Direction::North, Direction::Northeast, Direction::Northwest];
    all.into_iter().filter(move |&direction| tiling.any().contains(Some(direction)))
}

/// The lines of a layout in which a cell's name decides its neighbours.
pub(super) fn lines_by_name(tiling: Tiling, sites: &[Site]) -> Vec<Line> {
    let index: FxHashMap<CellName, usize> =
        sites.iter().enumerate().map(|(index, site)| (site.name, index)).collect();
    let next = |heading, cell: usize| {
        index.get(&sites[cell].name.moved(tiling.offset(heading)?)?).copied()
    };
    axes(tiling)
        .flat_map(|heading| trace(sites.len(), heading, |cell| next(heading, cell)))
        .collect()
}

/// Moves the mean of the sites to (0, 0).
pub(super) fn centre<'s>(sites: impl Iterator<Item = &'s mut Site>) {
    let sites: Vec<&mut Site> = sites.collect();
    let sum = sites.iter().fold(Vec2::ZERO, |sum, site| sum + site.at.to_vec2());
    let mean = sum / sites.len().max(1) as f64;
    for site in sites {
        site.map_points(|point| point - mean);
    }
}

/// A square or hex layout from every place in its rows, each marked as a cell or a gap.
pub(super) fn from_places(tiling: Tiling, mut places: Vec<(Site, bool)>) -> Layout {
    centre(places.iter_mut().map(|(site, _)| site));
    let gaps: FxHashSet<CellName> =
        places.iter().filter(|(_, is_cell)| !is_cell).map(|(site, _)| site.name).collect();
    let sites: Vec<Site> =
        places.into_iter().filter(|(_, is_cell)| *is_cell).map(|(site, _)| site).collect();
    let lines = lines_by_name(tiling, &sites);
    Layout::assemble(tiling, sites, lines, gaps)
}
