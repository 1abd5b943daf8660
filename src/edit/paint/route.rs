//! The way along the board's lines that a drag was meant to take.
//!
//! This is map matching, as of a car's trace to the roads. The drag is sampled at even distances,
//! so its speed does not matter. A walk over the links pays for each sample the square of its
//! distance from the link that the walk is on, and a fixed price for each change of line, which
//! keeps a shaky hand on one line. A Viterbi search keeps the cheapest walk onto each link, and of
//! those only a beam. Since a walk is connected, the route never comes in pieces.

use std::f64::consts::TAU;

use kurbo::ParamCurveNearest;
use rustc_hash::FxHashSet;

use crate::board::{Cell, Grid, Link};
use crate::edit::layers::leg;
use crate::geometry::{Point, angle_of, distance};

/// In squared cell widths, as all costs are.
const CHANGE_OF_LINE: f64 = 0.3;
/// How many samples the place where the drag ends is worth.
const END_WEIGHT: f64 = 4.0;
const SAMPLES_PER_CELL: f64 = 3.0;
const MOST_SAMPLES: f64 = 2000.0;
const BEAM: usize = 32;

#[derive(Clone, Copy)]
struct Step {
    from: Cell,
    to: Cell,
    link: Link,
}

#[derive(Clone, Copy)]
struct Walk {
    step: Step,
    cost: f64,
    /// The walk before this step, as an index into [`Matcher::history`].
    before: Option<usize>,
}

struct Matcher<'m> {
    grid: &'m Grid,
    cell_width: f64,
    history: Vec<Walk>,
}

/// The route that best follows the pointer's trail.
pub(super) fn along(grid: &Grid, trail: &[Point]) -> Vec<Cell> {
    without_returns(&Matcher::new(grid).best_walk(trail).unwrap_or_default())
}

/// The route through some stops: to each along one line, or else as straight as can be.
pub(super) fn through(grid: &Grid, stops: &[Cell]) -> Vec<Cell> {
    let mut matcher = Matcher::new(grid);
    let mut route: Vec<Cell> = stops.first().copied().into_iter().collect();
    for &stop in stops.iter().skip(1) {
        let Some(&here) = route.last() else { break };
        if let Some(leg) = leg(grid, here, stop) {
            route.extend(leg);
        } else if let Some(walk) = matcher.best_walk(&[grid.at(here), grid.at(stop)]) {
            route.extend(&walk[1..]);
        }
    }
    without_returns(&route)
}

/// A groove visits no cell twice. Going back undoes steps; any other return ends it.
fn without_returns(walk: &[Cell]) -> Vec<Cell> {
    let mut route: Vec<Cell> = Vec::new();
    for &cell in walk {
        match route[..] {
            [.., last] if last == cell => {}
            [.., before, _] if before == cell => route.truncate(route.len() - 1),
            _ if route.contains(&cell) => break,
            _ => route.push(cell),
        }
    }
    route
}

/// Points at even distances along a trail.
fn samples(trail: &[Point], least_spacing: f64) -> Vec<Point> {
    let length: f64 = trail.windows(2).map(|leg| distance(leg[0], leg[1])).sum();
    let spacing = least_spacing.max(length / MOST_SAMPLES);
    let mut samples = Vec::new();
    let mut to_next = 0.0;
    for leg in trail.windows(2) {
        let length = distance(leg[0], leg[1]);
        while to_next < length {
            samples.push(leg[0].lerp(leg[1], to_next / length));
            to_next += spacing;
        }
        to_next -= length;
    }
    samples.extend(trail.last());
    samples
}

impl<'m> Matcher<'m> {
    fn new(grid: &'m Grid) -> Self {
        let cell_width = grid.closest_cells().map_or(1.0, |(_, _, apart)| apart);
        Self { grid, cell_width, history: Vec::new() }
    }

    fn best_walk(&mut self, trail: &[Point]) -> Option<Vec<Cell>> {
        let (&start, &end) = trail.first().zip(trail.last())?;
        let grid = self.grid;
        let first = grid
            .ground()
            .min_by(|&a, &b| self.off_cell(start, a).total_cmp(&self.off_cell(start, b)))?;
        self.history.clear();
        let mut walks: Vec<Walk> =
            steps_from(grid, first).map(|step| Walk { step, cost: 0.0, before: None }).collect();
        for sample in samples(trail, self.cell_width / SAMPLES_PER_CELL) {
            walks = self.advanced(&walks, sample);
        }

        let endings = walks.iter().flat_map(|walk| [(walk, walk.step.from), (walk, walk.step.to)]);
        let cost =
            |&(walk, last): &(&Walk, Cell)| walk.cost + END_WEIGHT * self.off_cell(end, last);
        let (walk, last) = endings.min_by(|a, b| cost(a).total_cmp(&cost(b)))?;
        let steps = std::iter::successors(Some(walk), |walk| self.history.get(walk.before?));
        let mut cells: Vec<Cell> = steps.map(|walk| walk.step.from).collect();
        cells.reverse();
        if last == walk.step.to {
            cells.push(last);
        }
        Some(cells)
    }

    /// The best walks after one more sample: each stays on its link, or goes on to a next one.
    fn advanced(&mut self, walks: &[Walk], sample: Point) -> Vec<Walk> {
        let mut next = walks.to_vec();
        for walk in walks {
            let before = Some(self.history.len());
            self.history.push(*walk);
            let Step { to: junction, link: arrival, .. } = walk.step;
            let at_junction = walk.cost + self.off_cell(sample, junction);
            for step in steps_from(self.grid, junction) {
                let runs_on =
                    step.link.line == arrival.line && step.link.forward == arrival.forward;
                let cost = if runs_on { at_junction } else { at_junction + CHANGE_OF_LINE };
                next.push(Walk { step, cost, before });
            }
        }
        for walk in &mut next {
            walk.cost += self.off_step(sample, walk.step);
        }
        next.sort_by(|a, b| a.cost.total_cmp(&b.cost));
        let mut seen = FxHashSet::default();
        next.retain(|Walk { step, .. }| {
            seen.insert((step.from, step.link.line, step.link.forward))
        });
        next.truncate(BEAM);
        next
    }

    fn cost(&self, length: f64) -> f64 {
        let widths = length / self.cell_width;
        widths * widths
    }

    fn off_cell(&self, point: Point, cell: Cell) -> f64 {
        self.cost(distance(point, self.grid.at(cell)))
    }

    fn off_step(&self, point: Point, step: Step) -> f64 {
        let from = self.grid.at(step.from);
        let to = self.grid.at(step.to);
        let Some(bend) = self.grid.line(&step.link).bend else {
            return self.cost(kurbo::Line::new(from, to).nearest(point, 0.0).distance_sq.sqrt());
        };
        let sense = if bend.clockwise == step.link.forward { -1.0 } else { 1.0 };
        let start = angle_of(from - bend.centre);
        let turn_to =
            |place: Point| (sense * (angle_of(place - bend.centre) - start)).rem_euclid(TAU);
        if turn_to(point) <= turn_to(to) {
            return self.cost(distance(point, bend.centre) - distance(from, bend.centre));
        }
        self.off_cell(point, step.from).min(self.off_cell(point, step.to))
    }
}

/// No pointer goes round the back.
fn steps_from(grid: &Grid, from: Cell) -> impl Iterator<Item = Step> {
    let steps =
        grid.links(from).iter().filter_map(move |&link| Some(Step { from, to: link.next?, link }));
    steps.filter(|step| !grid.crosses_seam(step.from, step.to, step.link.heading))
}
