//! The shape of each lane: how wide it is, and where it runs beside the others.
//!
//! Around each cell's centre is a circle, the **gate**. Lanes pass it at **ports**, spread out so
//! that none touch. Between two gates a lane follows its line, and inside one it curves over to
//! the lane that follows. A groove that begins or ends on a cell shared with others stays outside
//! the gate, so that only those which go on are seen to cross.
//!
//! Constants are shares of the view's unit.

use std::f64::consts::TAU;

use kurbo::{BezPath, Point, Vec2};

use super::lanes::{self, Lane, Passage};
use crate::board::{Cell, Shape, Tiling};
use crate::geometry::{angle_of, distance, unit};
use crate::sheet::seams;
use crate::sheet::trace::Trace;
use crate::sheet::view::View;

/// The most ports on a cell that the whole board's channels are narrowed for.
const MOST_PORTS: usize = 16;
/// A channel's share of the distance from one lane to the next.
const FILLING: f64 = 0.8;

/// A line with a channel beside it. Places on it are distances from the line's start.
#[derive(Clone, Copy)]
pub(super) struct Course {
    trace: Trace,
    pub length: f64,
    pub gate: f64,
    /// How far to the right of the line the channel is, at each gate.
    offsets: [f64; 2],
}

impl Course {
    pub fn point(&self, place: f64) -> Point {
        let share = ((place - self.gate) / (self.length - 2.0 * self.gate)).clamp(0.0, 1.0);
        let offset = self.offsets[0] + (self.offsets[1] - self.offsets[0]) * share;
        self.trace.point(place / self.length)
            + self.trace.heading(place / self.length).turn_90() * offset
    }

    /// Whether the channel keeps its distance from its line.
    pub fn is_parallel(&self) -> bool {
        (self.offsets[1] - self.offsets[0]).abs() < 0.01 * self.length
    }

    pub fn heading(&self, place: f64) -> Vec2 {
        let slant = (self.offsets[1] - self.offsets[0]) / (self.length - 2.0 * self.gate);
        let ahead = self.trace.heading(place / self.length);
        let heading = ahead + ahead.turn_90() * slant;
        heading / heading.hypot2().sqrt()
    }

    /// Round the back, the course as it leaves the board and the place where its channel breaks
    /// off, and then the same for where it comes in.
    pub fn halves(&self) -> Option<[(Self, f64); 2]> {
        if !self.trace.leaps() {
            return None;
        }
        let [leaving, entering] = self.trace.halves().map(|trace| Self { trace, ..*self });
        let beyond = seams::OVERSHOOT * self.length;
        Some([(leaving, self.length / 2.0 + beyond), (entering, self.length / 2.0 - beyond)])
    }

    pub fn path(&self, start: f64, end: f64) -> BezPath {
        if let Some([(leaving, exit), (entering, entry)]) = self.halves()
            && (start..end).contains(&(self.length / 2.0))
        {
            return leaving
                .path(start, exit)
                .into_iter()
                .chain(entering.path(entry, end))
                .collect();
        }
        let mut path = BezPath::new();
        path.move_to(self.point(start));
        if self.trace.sweep() == 0.0 {
            path.line_to(self.point(end));
            return path;
        }
        let pieces = (self.trace.sweep().abs() / (TAU / 12.0)).ceil();
        let stride = (end - start) / pieces;
        for piece in (0..pieces as u32).map(f64::from) {
            let from = start + piece * stride;
            let to = from + stride;
            let handle = distance(self.point(from), self.point(to)) * 0.338;
            path.curve_to(
                self.point(from) + self.heading(from) * handle,
                self.point(to) - self.heading(to) * handle,
                self.point(to),
            );
        }
        path
    }
}

/// A lane, or the stub that stands for a groove of one cell.
pub(super) struct Channel {
    pub from: Cell,
    pub to: Cell,
    pub course: Course,
    /// With its outline.
    pub width: f64,
    /// The distance to the middle of the next channel, where they are closest.
    spacing: f64,
    /// How far to each side its arrow may reach and leave as much to the arrows beside it.
    pub headroom: f64,
    pub onward: Option<usize>,
    pub stream: usize,
    pub tint: usize,
    /// The place where it begins.
    pub start: f64,
    /// Whether no other channel touches the cell that it leads to.
    pub is_alone: bool,
}

impl Channel {
    pub fn is_stub(&self) -> bool {
        self.from == self.to
    }

    /// From its start to a place, and on from there into the channel that follows.
    pub fn path(&self, end: f64, all: &[Channel]) -> BezPath {
        let mut path = self.course.path(self.start, end);
        if let Some(next) = self.onward.map(|next| &all[next].course) {
            let handle = 0.7 * next.gate;
            path.curve_to(
                self.course.point(end) + self.course.heading(end) * handle,
                next.point(next.gate) - next.heading(next.gate) * handle,
                next.point(next.gate),
            );
        }
        path
    }
}

/// Where a lane passes a cell's gate.
#[derive(Clone, Copy)]
struct Port {
    lane: usize,
    is_arrival: bool,
    /// The direction of its line from the cell's centre.
    angle: f64,
}

/// The sizes that all channels of a board share, in millimetres.
struct Gauge {
    gate: f64,
    spacing: f64,
    width: f64,
}

impl Gauge {
    /// As wide as the most crowded cell allows.
    fn new(view: &View, lanes: &[Lane], ports: &[Vec<Port>], has_choices: bool) -> Self {
        let busiest = ports.iter().map(Vec::len).max().unwrap_or(0).clamp(1, MOST_PORTS);
        let tightest = ports.iter().map(|ports| angle_for_a_lane(lanes, ports)).fold(TAU, f64::min);
        // Curves that touch leave no angle at all. Their ports are pushed apart instead.
        let angle = tightest.max((TAU / busiest as f64).min(0.55));
        let gate = if angle < 0.7 {
            0.32
        } else if view.is_web() {
            0.24
        } else {
            0.27
        };
        let (most_spacing, widest): (f64, f64) = match (has_choices, view.is_web()) {
            // A disc has less room than a tile for a name beside the channels.
            (true, true) => (0.2, 0.11),
            // Narrow enough for an end to reach well into a triangle beside a groove that turns.
            (true, false) if view.grid().tiling() == Tiling::Triangles => (0.25, 0.135),
            (true, false) => (0.23, 0.16),
            (false, true) => (f64::INFINITY, 0.16),
            (false, false) => (f64::INFINITY, 0.28),
        };
        let spacing = most_spacing.min(gate * angle);
        let width = widest.min(FILLING * spacing);
        Self {
            gate: gate * view.unit(),
            spacing: spacing * view.unit(),
            width: width * view.unit(),
        }
    }
}

/// The angle that each lane can have on a cell without moving from its line.
fn angle_for_a_lane(lanes: &[Lane], ports: &[Port]) -> f64 {
    /// The lanes of one step.
    struct Bundle {
        passage: Passage,
        angle: f64,
        lanes: usize,
    }
    let bundle = |port: &Port| {
        let lane = &lanes[port.lane];
        Bundle { passage: lane.passage(), angle: port.angle, lanes: lane.abreast }
    };
    let mut bundles: Vec<Bundle> = ports.iter().map(bundle).collect();
    bundles.sort_by_key(|bundle| bundle.passage);
    bundles.dedup_by_key(|bundle| bundle.passage);
    bundles.sort_by(|a, b| a.angle.total_cmp(&b.angle));
    if bundles.len() < 2 {
        return TAU;
    }
    let share = |(a, b): (&Bundle, &Bundle)| {
        2.0 * (b.angle - a.angle).rem_euclid(TAU) / (a.lanes + b.lanes) as f64
    };
    bundles.iter().zip(bundles.iter().cycle().skip(1)).map(share).fold(TAU, f64::min)
}

/// Moves ascending angles apart until each is `least` from the next, all round the circle.
fn spread(angles: &mut [f64], least: f64) {
    const PASSES: usize = 200;
    for _ in 0..PASSES {
        let mut has_moved = false;
        for this in 0..angles.len() {
            let next = (this + 1) % angles.len();
            let lap = if next == 0 { TAU } else { 0.0 };
            let lack = least - (angles[next] - angles[this] + lap);
            if lack > 1e-4 {
                angles[this] -= lack / 2.0;
                angles[next] += lack / 2.0;
                has_moved = true;
            }
        }
        if !has_moved {
            break;
        }
    }
}

fn ports_by_cell(view: &View, lanes: &[Lane]) -> Vec<Vec<Port>> {
    let mut ports = vec![Vec::new(); view.grid().len()];
    for (index, lane) in lanes.iter().enumerate() {
        let share = (0.3 * view.unit() / lane.trace.length()).min(0.3);
        for (cell, share, is_arrival) in [(lane.from, share, false), (lane.to, 1.0 - share, true)] {
            let angle = angle_of(lane.trace.point(share) - view.at(cell));
            ports[cell.index()].push(Port { lane: index, is_arrival, angle });
        }
    }
    ports
}

/// The lanes in their order, then the stubs.
pub(super) fn lay_out(view: &View) -> Vec<Channel> {
    let grid = view.grid();
    let lanes = lanes::find(view);
    let has_choices = view.board.has_crossing_grooves();
    let tints = if has_choices { lanes::tints(&lanes, grid.len()) } else { vec![0; lanes.len()] };
    let ports = ports_by_cell(view, &lanes);
    let gauge = Gauge::new(view, &lanes, &ports, has_choices);
    let channel = |(lane, tint): (&Lane, usize)| {
        let length = lane.trace.length().max(0.1 * view.unit());
        let gate = gauge.gate.min(length / 3.0);
        let busiest = ports[lane.from.index()].len().max(ports[lane.to.index()].len());
        let spacing = gauge
            .spacing
            .min(TAU * gate / busiest as f64)
            .min(0.62 * view.unit() / lane.abreast as f64);
        let is_lone_top = lane.is_top && ports[lane.from.index()].len() == 1;
        Channel {
            from: lane.from,
            to: lane.to,
            course: Course { trace: lane.trace, length, gate, offsets: [lane.side * spacing; 2] },
            width: gauge.width.min(FILLING * spacing),
            spacing,
            headroom: if lane.abreast > 1 {
                0.47 * spacing
            } else {
                0.75 * spacing.max(0.1 * view.unit())
            },
            onward: lane.onward,
            stream: lane.stream,
            tint,
            start: if is_lone_top { 0.0 } else { gate },
            is_alone: ports[lane.to.index()].len() == 1,
        }
    };
    let mut channels: Vec<Channel> = lanes.iter().zip(tints).map(channel).collect();
    for ports in &ports {
        part(ports, gauge.gate, &mut channels);
    }
    add_stubs(view, &gauge, &ports, &mut channels);
    channels
}

/// Moves the channels on one cell sideways where they would touch.
fn part(ports: &[Port], gate: f64, channels: &mut [Channel]) {
    let clockwise = |port: &Port| if port.is_arrival { -1.0 } else { 1.0 };
    let turn = |port: &Port| {
        clockwise(port) * channels[port.lane].course.offsets[usize::from(port.is_arrival)] / gate
    };
    // Lanes of one step stay together, even beside a curve that leaves at almost the same angle.
    let order = |port: &Port| (port.angle + 1e-3 * turn(port)).rem_euclid(TAU);
    let mut ports = ports.to_vec();
    ports.sort_by(|a, b| order(a).total_cmp(&order(b)));
    let wanted: Vec<f64> = ports.iter().map(|port| order(port) + 0.999 * turn(port)).collect();
    let mut angles = wanted.clone();
    let least = ports.iter().map(|port| channels[port.lane].spacing / gate).fold(TAU, f64::min);
    spread(&mut angles, least);
    for ((port, angle), wanted) in ports.iter().zip(angles).zip(wanted) {
        channels[port.lane].course.offsets[usize::from(port.is_arrival)] +=
            clockwise(port) * (angle - wanted) * gate;
    }
}

/// A groove of one cell needs a stub of its own, unless a longer one ends there too.
fn add_stubs(view: &View, gauge: &Gauge, ports: &[Vec<Port>], channels: &mut Vec<Channel>) {
    let mut end_headings: Vec<Option<Vec2>> = vec![None; view.grid().len()];
    for channel in channels.iter().filter(|channel| channel.onward.is_none()) {
        end_headings[channel.to.index()] = Some(channel.course.heading(channel.course.length));
    }
    let mut has_end: Vec<bool> = end_headings.iter().map(Option::is_some).collect();
    for groove in &view.board.design().grooves {
        let &[cell] = groove.as_slice() else { continue };
        if has_end[cell.index()] {
            continue;
        }
        has_end[cell.index()] = true;
        let ports = &ports[cell.index()];
        let is_alone = ports.is_empty();
        let heading = if is_alone {
            heading_like_neighbours(view, cell, &end_headings)
        } else {
            widest_gap(ports)
        };
        let start = match (is_alone, view.is_web()) {
            (true, true) => -0.16,
            (true, false) => -0.2,
            (false, _) => 0.2,
        };
        let trace = Trace::straight(view.at(cell), view.at(cell) + heading * view.unit());
        channels.push(Channel {
            from: cell,
            to: cell,
            course: Course { trace, length: view.unit(), gate: gauge.gate, offsets: [0.0; 2] },
            width: if is_alone { gauge.width } else { gauge.width.min(0.12 * view.unit()) },
            spacing: gauge.spacing,
            headroom: 0.5 * gauge.spacing,
            onward: None,
            stream: channels.len(),
            tint: 0,
            start: view.unit() * start,
            is_alone,
        });
    }
}

fn widest_gap(ports: &[Port]) -> Vec2 {
    let mut angles: Vec<f64> = ports.iter().map(|port| port.angle).collect();
    angles.sort_by(f64::total_cmp);
    angles.push(angles[0] + TAU);
    let widest = angles.windows(2).max_by_key(|pair| ((pair[1] - pair[0]) * 1e3).round() as i64);
    unit(widest.map_or(0.0, |pair| f64::midpoint(pair[0], pair[1])))
}

/// A groove of one cell has no step to give it a direction. It points at the rim, like the
/// grooves that end beside it if it can.
fn heading_like_neighbours(view: &View, cell: Cell, end_headings: &[Option<Vec2>]) -> Vec2 {
    let grid = view.grid();
    let outward = unit(angle_of(view.at(cell).to_vec2()));
    if view.is_web() {
        return outward;
    }
    let links = || grid.links_in(cell, grid.tiling().orthogonal());
    let beside: Vec<Vec2> = links().filter_map(|link| end_headings[link.next?.index()]).collect();
    let corners = view.corners(cell);
    let sides = corners.iter().zip(corners.iter().cycle().skip(1));
    let facing = |(&first, &second): (&Point, &Point)| match view.shape(cell) {
        Shape::Polygon => -(second - first).turn_90(),
        _ => first.midpoint(second) - view.at(cell),
    };
    let headings = sides.map(|side| unit(angle_of(facing(side))));
    let fit = |heading: &Vec2| {
        let leads_there =
            |next: Cell| view.shortest_way(cell, next).heading(0.0).dot(*heading) > 0.99;
        let is_rim = !links().filter_map(|link| link.next).any(leads_there);
        let alike = beside.iter().filter(|other| other.dot(*heading) > 0.99).count();
        (is_rim, alike, (heading.dot(outward) * 1e3).round() as i64)
    };
    headings.max_by_key(fit).unwrap_or(outward)
}
