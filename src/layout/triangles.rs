//! Small triangles in horizontal rows. A line is a strip of triangles that share sides.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Built, Layout, PITCH, lattice, sizes};
use crate::board::{CellName, Direction, Shape, Site, Tiling};
use crate::geometry::Point;
use crate::syntax::tree::Number;

/// How many triangles a row has, and whether its first points up.
type Row = (usize, bool);

pub(super) fn triangle(side: Number) -> Built {
    let side = sizes::side(side, |side| side * side)?;
    Ok(from_rows((0..side).map(|row| (2 * (side - row) - 1, true))))
}

pub(super) fn hexagon(side: Number) -> Built {
    let side = sizes::side(side, |side| 6 * side * side)?;
    let widening = (0..side).map(|row| 2 * (side + row) + 1);
    let lower = widening.clone().map(|length| (length, false));
    Ok(from_rows(lower.chain(widening.rev().map(|length| (length, true)))))
}

fn from_rows(rows: impl Iterator<Item = Row>) -> Layout {
    let half_side = PITCH * 3_f64.sqrt() / 2.0;
    let mut sites = Vec::new();
    // Each triangle's row, and its place in half sides from the middle.
    let mut places: Vec<(usize, isize)> = Vec::new();
    for (row, (length, first_up)) in rows.enumerate() {
        for column in 0..length {
            let across = column as isize - length as isize / 2;
            let (shape, centroid) = if (column % 2 == 0) == first_up {
                (Shape::TriangleUp, 0.5)
            } else {
                (Shape::TriangleDown, 1.0)
            };
            let at = Point::new(across as f64 * half_side, (row as f64 * 1.5 + centroid) * PITCH);
            sites.push(Site::new(CellName::new(column, row + 1), at, shape));
            places.push((row, across));
        }
    }
    lattice::centre(sites.iter_mut());
    let index: FxHashMap<(usize, isize), usize> = places.iter().copied().zip(0..).collect();
    let next = |heading, cell: usize| {
        let (row, across) = places[cell];
        let place = match (heading, sites[cell].shape) {
            (Direction::East, _) | (Direction::Northeast, Shape::TriangleUp) => (row, across + 1),
            (_, Shape::TriangleUp) => (row, across - 1),
            _ => (row + 1, across),
        };
        index.get(&place).copied()
    };
    let strips = |heading| lattice::trace(sites.len(), heading, |cell| next(heading, cell));
    let lines = lattice::axes(Tiling::Triangles).flat_map(strips).collect();
    Layout::assemble(Tiling::Triangles, sites, lines, FxHashSet::default())
}
