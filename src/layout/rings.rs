//! A square layout rolled up: rows become rings, and columns spokes.

use std::f64::consts::{FRAC_PI_2, PI, TAU};

use rustc_hash::FxHashSet;

use super::{Built, Layout, PITCH, lattice, sizes};
use crate::board::{Bend, Cell, CellName, Direction, Line, Shape, Site, Tiling};
use crate::diagnostic::{Code, Diagnostic};
use crate::geometry::{Point, unit};
use crate::syntax::tree::Number;

pub(super) fn rings(rings: Number, spoke_count: Number) -> Built {
    let (rings, spokes) = sizes(rings, spoke_count, |rings, spokes| rings * spokes)?;
    if spokes < 3 {
        let help = "The first number counts the rings and the second the cells on each, as in `rings 4 x 12`.";
        return Err(vec![
            Diagnostic::new(Code::BadValue, "a ring needs at least 3 cells", help)
                .at(spoke_count.span),
        ]);
    }
    let innermost = PITCH / (2.0 * libm::sin(PI / spokes as f64));
    let site = |cell: usize| {
        let (ring, spoke) = (cell / spokes, cell % spokes);
        let at = unit(FRAC_PI_2 - TAU * spoke as f64 / spokes as f64)
            * (innermost + ring as f64 * PITCH);
        Site::new(CellName::new(spoke, ring + 1), at.to_point(), Shape::Round)
    };
    let ring = |ring: usize| Line {
        closed: true,
        bend: Some(Bend { centre: Point::ZERO, clockwise: true }),
        ..Line::straight(
            (ring * spokes..).take(spokes).map(Cell::new).collect(),
            Some(Direction::East),
        )
    };
    let mut lines: Vec<Line> = (0..rings).map(ring).collect();
    for (heading, turn) in
        [(Direction::North, 0), (Direction::Northeast, 1), (Direction::Northwest, spokes - 1)]
    {
        lines.extend(lattice::trace(rings * spokes, heading, |cell| {
            let outer = cell / spokes + 1;
            (outer < rings).then_some(outer * spokes + (cell + turn) % spokes)
        }));
    }
    Ok(Layout::assemble(
        Tiling::Rings,
        (0..rings * spokes).map(site).collect(),
        lines,
        FxHashSet::default(),
    ))
}
