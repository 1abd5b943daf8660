//! Named regions on the plate. Engraving has no colours, so each is outlined in a line of its own
//! pattern, just inside its cells' borders, and a key in the rim gives the names.

use std::f64::consts::TAU;

use kurbo::{BezPath, Point, Rect, Vec2};
use rustc_hash::FxHashMap;

use super::trails::Joints;
use crate::board::{CellSet, Paint};
use crate::geometry::{angle_of, distance, unit};
use crate::sheet::font::Font;
use crate::sheet::page::{Canvas, Form, Ink};
use crate::sheet::view::View;

/// The steps, in cell widths, by which regions that share cells are set in.
const INSET: f64 = 0.06;
/// Any deeper, and an outline would reach the holes.
const DEPTHS: usize = 4;
/// On a web, the rings round a cell begin beyond this, clear of the bar at a groove's end.
const RING: f64 = 0.3;
/// How far a pattern swings to either side, in cell widths.
const SWING: f64 = 0.017;

#[derive(Clone, Copy)]
enum Motif {
    Wave,
    Battlement,
    Zigzag,
}

#[derive(Clone, Copy)]
struct Pattern {
    motif: Motif,
    period: f64,
    swing: f64,
}

impl Pattern {
    fn of_region(index: usize, cell_width: f64) -> Self {
        let motifs = [Motif::Battlement, Motif::Wave, Motif::Zigzag];
        let periods = [0.16, 0.33, 0.08];
        let period = periods[index / motifs.len() % periods.len()];
        Self { motif: motifs[index % motifs.len()], period: period * cell_width, swing: SWING * cell_width }
    }

    /// Continues a path along a guide. `place` gives the point that is a share of the way along
    /// it and some distance aside.
    fn follow(self, path: &mut BezPath, length: f64, place: impl Fn(f64, f64) -> Point) {
        let repeats = (length / self.period).round().max(1.0);
        for repeat in (0..repeats as u32).map(f64::from) {
            let at = |along: f64, aside: f64| place((repeat + along) / repeats, aside * self.swing);
            let corners: &[(f64, f64)] = match self.motif {
                Motif::Zigzag => &[(0.25, 1.0), (0.75, -1.0), (1.0, 0.0)],
                Motif::Battlement => &[(0.0, -1.0), (0.5, -1.0), (0.5, 1.0), (1.0, 1.0), (1.0, 0.0)],
                Motif::Wave => {
                    path.curve_to(at(0.0, 1.3), at(0.5, 1.3), at(0.5, 0.0));
                    path.curve_to(at(0.5, -1.3), at(1.0, -1.3), at(1.0, 0.0));
                    &[]
                }
            };
            corners.iter().for_each(|&(along, aside)| path.line_to(at(along, aside)));
        }
    }

    fn through(self, corners: &[Point]) -> BezPath {
        let mut path = BezPath::new();
        corners.iter().take(1).for_each(|&first| path.move_to(first));
        for side in corners.windows(2) {
            let aside = unit(angle_of(side[1] - side[0])).turn_90();
            let place = |along: f64, swing: f64| side[0].lerp(side[1], along) + aside * swing;
            self.follow(&mut path, distance(side[0], side[1]), place);
        }
        path
    }

    fn ring(self, centre: Point, radius: f64) -> BezPath {
        let place = |along: f64, swing: f64| centre + unit(TAU * along) * (radius + swing);
        let mut path = BezPath::new();
        path.move_to(place(0.0, 0.0));
        self.follow(&mut path, TAU * radius, place);
        path
    }
}

/// The names and cells of the regions that have some on the plate.
fn engraved<'v>(view: &View<'v>) -> Vec<(&'v str, CellSet)> {
    let regions = view.board.design().regions.iter();
    let on_plate = regions.map(|region| (region.name.as_str(), region.cells.intersection(&view.shown)));
    on_plate.filter(|(_, cells)| !cells.is_empty()).collect()
}

pub(super) fn outlines(view: &View) -> Vec<BezPath> {
    let mut paths = Vec::new();
    // For each cell, the depths at which it has an outline.
    let mut taken = vec![[false; DEPTHS]; view.grid().len()];
    for (index, (_, cells)) in engraved(view).iter().enumerate() {
        let is_free = |&depth: &usize| cells.iter().all(|cell| !taken[cell.index()][depth]);
        let depth = (0..DEPTHS).find(is_free).unwrap_or(index % DEPTHS);
        cells.iter().for_each(|cell| taken[cell.index()][depth] = true);
        let pattern = Pattern::of_region(index, view.unit());
        let inset = INSET * view.unit() * (depth + 1) as f64;
        if view.is_web() {
            paths.extend(cells.iter().map(|cell| pattern.ring(view.at(cell), RING * view.unit() + inset)));
        } else {
            paths.extend(boundaries(view, cells).iter().map(|sides| pattern.through(&set_in(sides, inset))));
        }
    }
    paths
}

/// A side of a boundary, with the region on the hand that `turn_90` points to.
#[derive(Clone, Copy)]
struct Side {
    from: Point,
    heading: Vec2,
    end_joint: usize,
}

/// The loops that bound some tiles. Where two tiles touch only at a corner, each keeps its own.
fn boundaries(view: &View, cells: &CellSet) -> Vec<Vec<Side>> {
    let mut joints = Joints::default();
    let mut starts = Vec::new();
    let mut exits: FxHashMap<usize, Vec<Side>> = FxHashMap::default();
    for (from, to, _) in view.sides(cells).into_iter().filter(|&(_, _, is_boundary)| is_boundary) {
        let side = Side { from, heading: unit(angle_of(to - from)), end_joint: joints.number(to) };
        starts.push((joints.number(from), side));
        exits.entry(joints.number(from)).or_default().push(side);
    }
    let next = |side: Side| {
        let turn = |other: &Side| libm::atan2(side.heading.cross(other.heading), side.heading.dot(other.heading));
        let sharpest = exits.get(&side.end_joint)?.iter().max_by(|a, b| turn(a).total_cmp(&turn(b)))?;
        Some((side.end_joint, *sharpest))
    };
    let mut passed = rustc_hash::FxHashSet::default();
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
fn set_in(sides: &[Side], inset: f64) -> Vec<Point> {
    let before = sides.iter().cycle().skip(sides.len() - 1);
    let corner = |(side, before): (&Side, &Side)| {
        let mitre = (before.heading + side.heading).turn_90() / (1.0 + before.heading.dot(side.heading));
        side.from + mitre * inset
    };
    let mut corners: Vec<Point> = sides.iter().zip(before).map(corner).collect();
    corners.extend(corners.first().copied());
    corners
}

/// A sample of each region's line with its name, in rows below the board.
pub(super) fn key(view: &View, board: Rect) -> Canvas {
    const ROW: f64 = 5.0;
    const GAP: f64 = 1.5;
    let font = Font::regular(3.2);
    let sample = (0.66 * view.unit()).min(board.width() / 2.0);
    let mut canvas = Canvas::default();
    let mut at = Point::new(board.x0, board.y1 + 3.8);
    for (index, (name, _)) in engraved(view).into_iter().enumerate() {
        let name = font.clipped(name, board.width() - sample);
        let width = sample + GAP + font.width(&name);
        if index > 0 && at.x + width > board.x1 {
            at = Point::new(board.x0, at.y + ROW);
        }
        let line = Pattern::of_region(index, view.unit()).through(&[at, at + Vec2::new(sample, 0.0)]);
        canvas.draw(Form::Path(line), Ink::default());
        canvas.text(at + Vec2::new(sample + GAP, 0.3 * font.size), &name, font, Paint::BLACK);
        at.x += width + 4.0 * GAP;
    }
    canvas
}
