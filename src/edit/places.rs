//! Which cell of one layout lies where a cell of another does.
//!
//! Without rows, cells are numbered afresh for each shape and size, so a name says nothing of that.

use crate::board::{Cell, Grid};
use crate::geometry::{Point, distance};

/// How far a cell may move, as a share of the way to its nearest neighbour.
const LEEWAY: f64 = 0.75;

/// Whether the cells of one layout must be found in the other by their places on the paper.
pub(super) fn is_renumbered(old: &Grid, new: &Grid) -> bool {
    let spot = |grid: &Grid, cell| (grid.name(cell), grid.at(cell));
    let have_rows = old.tiling().has_rows() && new.tiling().has_rows();
    !have_rows
        && old.cells().map(|cell| spot(old, cell)).ne(new.cells().map(|cell| spot(new, cell)))
}

pub(super) fn nearest(grid: &Grid, place: Point) -> Option<Cell> {
    let apart = |cell| (grid.at(cell) - place).hypot2();
    grid.ground().min_by(|&one, &other| apart(one).total_cmp(&apart(other)))
}

/// The cell at about the same place. No two cells have the same one.
pub(super) fn counterpart(from: &Grid, to: &Grid, cell: Cell) -> Option<Cell> {
    let found = nearest(to, from.at(cell))?;
    let leeway = LEEWAY * spacing(from, cell).min(spacing(to, found));
    let is_close = distance(from.at(cell), to.at(found)) <= leeway;
    (is_close && nearest(from, to.at(found)) == Some(cell)).then_some(found)
}

fn spacing(grid: &Grid, cell: Cell) -> f64 {
    let neighbours = grid.links(cell).iter().filter_map(|link| grid.ray(link).next());
    neighbours.map(|next| distance(grid.at(cell), grid.at(next))).fold(f64::INFINITY, f64::min)
}
