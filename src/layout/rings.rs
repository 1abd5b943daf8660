//! A square layout rolled up: rows become rings, and columns spokes.

use std::f64::consts::{FRAC_PI_2, PI, TAU};

use rustc_hash::FxHashSet;

use super::{Built, Layout, PITCH, lattice, sizes};
use crate::board::{Bend, Cell, CellName, Direction, Line, Shape, Site, Tiling};
use crate::diagnostic::{Code, Diagnostic};
use crate::geometry::{Point, unit};
use crate::messages::messages;
use crate::syntax::tree::Number;

messages! {
    enum BadRings {
        FewSpokes,
        FewSpokesHelp,
    }
}

/// The cells are numbered ring by ring from the innermost, and clockwise from the top.
pub(super) fn rings(ring_count: Number, spoke_count: Number) -> Built {
    let (rings, spokes) = sizes::sides(ring_count, spoke_count, |rings, spokes| rings * spokes)?;
    if spokes < 3 {
        let fault = Diagnostic::new(Code::BadValue, BadRings::FewSpokes, BadRings::FewSpokesHelp);
        return Err(vec![fault.at(spoke_count.span)]);
    }
    let sites = (0..rings * spokes).map(|cell| site(cell, spokes)).collect();

    let mut lines: Vec<Line> = (0..rings).map(|ring| ring_line(ring, spokes)).collect();
    let outward =
        [(Direction::North, 0), (Direction::Northeast, 1), (Direction::Northwest, spokes - 1)];
    for (heading, turn) in outward {
        lines.extend(lattice::trace(rings * spokes, heading, |cell| {
            let outer = cell / spokes + 1;
            (outer < rings).then_some(outer * spokes + (cell + turn) % spokes)
        }));
    }
    Ok(Layout::assemble(Tiling::Rings, sites, lines, FxHashSet::default()))
}

fn site(cell: usize, spokes: usize) -> Site {
    let ring = cell / spokes;
    let spoke = cell % spokes;
    // The innermost ring is just wide enough for its cells to be a pitch apart.
    let innermost = PITCH / (2.0 * libm::sin(PI / spokes as f64));
    let angle = FRAC_PI_2 - TAU * spoke as f64 / spokes as f64;
    let at = unit(angle) * (innermost + ring as f64 * PITCH);
    Site::new(CellName::new(spoke, ring + 1), at.to_point(), Shape::Round)
}

fn ring_line(ring: usize, spokes: usize) -> Line {
    let cells = (ring * spokes..).take(spokes).map(Cell::new).collect();
    Line {
        closed: true,
        bend: Some(Bend { centre: Point::ZERO, clockwise: true }),
        ..Line::straight(cells, Some(Direction::East))
    }
}
