//! Loose lines, those of a free layout and those added to any other. They may bend at a cell, share
//! a link, or pass over other cells.
//!
//! Constants are shares of the view's unit.

use kurbo::{Point, Rect, Vec2};
use rustc_hash::FxHashMap;

use super::obstacles::{Obstacles, Stroke};
use super::trace::{Thread, Trace};
use super::view::View;
use crate::board::{Cell, Line};
use crate::geometry::{angle_of, distance, unit};

/// The cosine of the largest turn that still looks straight: about 11 degrees.
const STRAIGHT: f64 = 0.98;
/// Between lines that share a link, at its middle.
const ABREAST: f64 = 0.13;

/// Finds the ways round the cells that lie on a link without being on its line.
pub(super) struct Detours<'d> {
    view: &'d View<'d>,
    cells: Obstacles,
}

impl<'d> Detours<'d> {
    pub fn new(view: &'d View<'d>) -> Self {
        let mut cells = Obstacles::new(view.unit());
        // Without discs, a line need only keep off the middles of the cells.
        let clearance = if view.has_discs() { 0.47 } else { 0.2 };
        for cell in view.grid().cells() {
            cells.add_disc(view.at(cell), clearance * view.unit());
        }
        Self { view, cells }
    }

    /// How far a link bows to the right of its way from the lower cell to the higher, if it has to
    /// and can.
    pub fn bulge(&self, first: Cell, second: Cell) -> Option<f64> {
        const ROUND_DISCS: [f64; 8] = [0.7, -0.7, 0.485, -0.485, 1.0, -1.0, 1.4, -1.4];
        const ROUND_DOTS: [f64; 8] = [0.32, -0.32, 0.45, -0.45, 0.6, -0.6, 0.78, -0.78];
        const MOST_SAMPLES: f64 = 200.0;
        let unit = self.view.unit();
        let ends = [self.view.at(first.min(second)), self.view.at(first.max(second))];
        let is_over_a_cell = |at: Point| {
            let covers = |disc: &Stroke| {
                !ends.contains(&disc.line.p0) && distance(at, disc.line.p0) < disc.radius
            };
            self.cells.near(Rect::from_points(at, at)).any(covers)
        };
        let is_clear = |trace: Trace| {
            let samples = (5.0 * trace.length() / unit).ceil().min(MOST_SAMPLES);
            let point = |sample| trace.point(f64::from(sample) / samples);
            !(1..samples as u32).map(point).any(is_over_a_cell)
        };
        if is_clear(Trace::straight(ends[0], ends[1])) {
            return None;
        }
        let bulges = if self.view.has_discs() { ROUND_DISCS } else { ROUND_DOTS };
        bulges
            .map(|bulge| bulge * unit)
            .into_iter()
            .find(|&bulge| is_clear(Trace::bowed(ends[0], ends[1], bulge)))
    }

    /// The link with such a bulge, travelled from one cell to the other.
    pub fn trace(&self, from: Cell, to: Cell, bulge: f64) -> Trace {
        let start = self.view.at(from);
        let end = self.view.at(to);
        if bulge == 0.0 {
            Trace::straight(start, end)
        } else {
            Trace::bowed(start, end, if from < to { bulge } else { -bulge })
        }
    }
}

/// The steps of some loose lines, each beside any other that joins the same two cells.
pub(super) fn web(view: &View, lines: &[(&Line, Thread)]) -> Vec<(Trace, Thread)> {
    let grid = view.grid();
    let detours = Detours::new(view);
    let has_fixed_line = |from: Cell, to: Cell| {
        let mut joining = grid.links(from).iter().filter(|link| link.next == Some(to));
        view.is_web() && joining.any(|link| !view.is_loose(grid.line(link)))
    };
    let mut sharing: FxHashMap<(Cell, Cell), u32> = FxHashMap::default();
    let mut web = Vec::new();
    for &(line, thread) in lines {
        for (from, to) in line.steps().filter(|&(from, to)| view.shows_both(from, to)) {
            let earlier = sharing.entry((from.min(to), from.max(to)));
            let earlier = earlier.or_insert_with(|| has_fixed_line(from, to).into());
            let side = if earlier.is_multiple_of(2) { 1.0 } else { -1.0 };
            let parting = side * f64::from(earlier.div_ceil(2).min(3)) * ABREAST * view.unit();
            *earlier += 1;
            let bulge = detours.bulge(from, to).unwrap_or(0.0) + parting;
            web.push((detours.trace(from, to, bulge), thread));
        }
    }
    web
}

/// Whether the eye finds the line with this number: it is straight, and no other goes on from its
/// ends or along it.
pub(super) fn is_plain(view: &View, index: usize) -> bool {
    let grid = view.grid();
    let line = &grid.lines()[index];
    let way = |from: Cell, to: Cell| unit(angle_of(view.at(to) - view.at(from)));
    let ways: Vec<Vec2> = line.steps().map(|(from, to)| way(from, to)).collect();
    let Some(&ahead) = ways.first() else { return true };
    let is_alone_on = |&cell: &Cell| {
        let others = grid.links(cell).iter().filter(|link| link.line as usize != index);
        let mut others = others.filter_map(|link| link.next);
        others.all(|next| way(cell, next).dot(ahead).abs() < STRAIGHT)
    };
    ways.iter().all(|way| way.dot(ahead) >= STRAIGHT) && line.cells.iter().all(is_alone_on)
}
