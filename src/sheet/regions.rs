//! The outlines of zones. Each lies inside its own cells, so none hides another.

use kurbo::{Point, Vec2};
use rustc_hash::{FxHashMap, FxHashSet};

use super::joints::Joints;
use super::page::Form;
use super::view::{Side, View};
use super::zones::{self, Look};
use crate::board::{Cell, CellSet};
use crate::geometry::{angle_of, unit};

/// The steps, in cell widths, by which regions that share cells are set in.
const INSET: f64 = 0.06;
/// Any deeper, and an outline would reach the holes of a plate.
const DEPTHS: usize = 4;
/// The radii of the rings on a cell of a web: one round its disc, and the others on it.
const RINGS: [f64; DEPTHS] = [0.435, 0.315, 0.255, 0.195];

/// One part of a zone, as far as it is on floor 1.
pub(super) struct Layer {
    /// The place of its zone among them all.
    pub zone: usize,
    pub look: Look,
    pub cells: CellSet,
    /// How far inside its cells' borders it is outlined.
    pub inset: f64,
    depth: usize,
}

pub(super) fn layers(view: &View) -> Vec<Layer> {
    let ground: &CellSet = &view.grid().ground().collect();
    // For each cell, the depths at which it has an outline.
    let mut taken = vec![[false; DEPTHS]; view.grid().len()];
    let mut layers = Vec::new();
    let zones = zones::all(view.board);
    let parts = zones.iter().enumerate().flat_map(|(number, zone)| {
        zone.parts.iter().map(move |cells| (number, zone.look, cells.intersection(ground)))
    });
    for (zone, look, cells) in parts {
        if cells.is_empty() {
            continue;
        }
        let is_free = |&depth: &usize| cells.iter().all(|cell| !taken[cell.index()][depth]);
        let depth = (0..DEPTHS).find(is_free).unwrap_or(layers.len() % DEPTHS);
        for cell in cells.iter() {
            taken[cell.index()][depth] = true;
        }
        let inset = INSET * view.unit() * (depth + 1) as f64;
        layers.push(Layer { zone, look, cells, inset, depth });
    }
    layers
}

impl Layer {
    /// What marks a cell of a web as part of the region.
    pub fn ring(&self, view: &View, cell: Cell) -> Form {
        Form::Circle(view.at(cell), RINGS[self.depth] * view.unit())
    }

    /// The printed outline of the cells that are shown.
    pub fn outline(&self, view: &View) -> Vec<Form> {
        let cells = self.cells.intersection(&view.shown);
        if view.is_web() {
            return cells.iter().map(|cell| self.ring(view, cell)).collect();
        }
        loops(view, &cells, self.inset)
            .into_iter()
            .map(|corners| Form::Path(Form::Polygon(corners).path()))
            .collect()
    }
}

/// The corners of each loop that bounds some tiles from inside, with the first again at the end.
pub(super) fn loops(view: &View, cells: &CellSet, inset: f64) -> Vec<Vec<Point>> {
    boundaries(view, cells).iter().map(|sides| set_in(sides, inset)).collect()
}

/// A side of a boundary, with the region on the hand that `turn_90` points to.
#[derive(Clone, Copy)]
struct Leg {
    from: Point,
    heading: Vec2,
    end_joint: usize,
}

/// The loops that bound some tiles. Where two tiles touch only at a corner, each keeps its own.
fn boundaries(view: &View, cells: &CellSet) -> Vec<Vec<Leg>> {
    let mut joints = Joints::default();
    let mut starts = Vec::new();
    let mut exits: FxHashMap<usize, Vec<Leg>> = FxHashMap::default();
    for Side { from, to, .. } in view.boundary(cells) {
        let side = Leg { from, heading: unit(angle_of(to - from)), end_joint: joints.number(to) };
        starts.push((joints.number(from), side));
        exits.entry(joints.number(from)).or_default().push(side);
    }
    let next = |side: Leg| {
        let turn = |other: &Leg| {
            libm::atan2(side.heading.cross(other.heading), side.heading.dot(other.heading))
        };
        let sharpest =
            exits.get(&side.end_joint)?.iter().max_by(|a, b| turn(a).total_cmp(&turn(b)))?;
        Some((side.end_joint, *sharpest))
    };
    let mut passed = FxHashSet::default();
    let mut loops = Vec::new();
    for start in starts {
        let onward = std::iter::successors(Some(start), |&(_, side)| next(side));
        let fresh = onward.take_while(|(joint, side)| passed.insert((*joint, side.end_joint)));
        loops.push(fresh.map(|(_, side)| side).collect::<Vec<_>>());
    }
    loops.retain(|sides| !sides.is_empty());
    loops
}

/// The corners of a loop that runs some distance inside another, with the first again at the end.
fn set_in(sides: &[Leg], inset: f64) -> Vec<Point> {
    let before = sides.iter().cycle().skip(sides.len() - 1);
    let corner = |(side, before): (&Leg, &Leg)| {
        let mitre =
            (before.heading + side.heading).turn_90() / (1.0 + before.heading.dot(side.heading));
        side.from + mitre * inset
    };
    let mut corners: Vec<Point> = sides.iter().zip(before).map(corner).collect();
    corners.extend(corners.first().copied());
    corners
}
