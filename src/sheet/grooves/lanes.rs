//! Which channels a board's grooves need, before any has a shape.
//!
//! A marble never changes groove, so two grooves may share a channel only where all the rest of
//! their way is the same. A **lane** is one step of such a way. Lanes that flow together make a
//! **stream**, a tree whose root is the last step. Any other grooves that take the same step get
//! lanes side by side.

use std::cmp::Ordering;
use std::collections::BTreeMap;
use std::iter::successors;

use rustc_hash::FxHashMap;

use crate::board::{Cell, Direction, Link};
use crate::sheet::free_lines::Detours;
use crate::sheet::theme::Theme;
use crate::sheet::trace::Trace;
use crate::sheet::view::View;

/// Where a step is taken: two neighbours in order, and for one that curves or leaps its line.
pub(super) type Passage = (Cell, Cell, Option<u32>);

pub(super) struct Lane {
    pub from: Cell,
    pub to: Cell,
    pub trace: Trace,
    /// The lane that follows, which always comes earlier in the list.
    pub onward: Option<usize>,
    /// Whether no lane leads into it.
    pub is_top: bool,
    /// The last lane of its stream.
    pub stream: usize,
    /// Its place among the lanes of its step, in lane widths to the right of their middle.
    pub side: f64,
    /// How many lanes its step has, both ways.
    pub abreast: usize,
    heading: Option<Direction>,
    curve: Option<u32>,
    is_loose: bool,
}

impl Lane {
    /// The same for both ways of a step.
    pub fn passage(&self) -> Passage {
        (self.from.min(self.to), self.from.max(self.to), self.curve)
    }
}

pub(super) fn find(view: &View) -> Vec<Lane> {
    let grid = view.grid();
    let mut lanes: Vec<Lane> = Vec::new();
    let mut known: FxHashMap<(Passage, Option<usize>), usize> = FxHashMap::default();
    for groove in &view.board.design().grooves {
        let mut onward: Option<usize> = None;
        for (from, to, link) in links_of(view, groove).into_iter().rev() {
            let line = grid.line(link);
            let is_own_way =
                line.bend.is_some() || view.goes_round_the_back(line, from, to, link.forward);
            let curve = is_own_way.then_some(link.line);
            let index = *known.entry(((from, to, curve), onward)).or_insert(lanes.len());
            if index == lanes.len() {
                lanes.push(Lane {
                    from,
                    to,
                    trace: view.trace(line, from, to, link.forward),
                    onward,
                    is_top: true,
                    stream: onward.map_or(index, |next| lanes[next].stream),
                    side: 0.0,
                    abreast: 1,
                    heading: link.heading,
                    curve,
                    is_loose: view.is_loose(line),
                });
            }
            if let Some(next) = onward {
                lanes[next].is_top = false;
            }
            onward = Some(index);
        }
    }
    if lanes.iter().any(|lane| lane.is_loose) {
        bend_round_cells(view, &mut lanes);
    }
    line_up(&mut lanes);
    lanes
}

/// A loose line may run over a cell that is not on it. Its lanes go round.
fn bend_round_cells(view: &View, lanes: &mut [Lane]) {
    let detours = Detours::new(view);
    let mut bulges: FxHashMap<Passage, Option<f64>> = FxHashMap::default();
    for lane in lanes.iter_mut().filter(|lane| lane.is_loose && lane.curve.is_none()) {
        let bulge =
            bulges.entry(lane.passage()).or_insert_with(|| detours.bulge(lane.from, lane.to));
        if let Some(bulge) = *bulge {
            lane.trace = detours.trace(lane.from, lane.to, bulge);
        }
    }
}

/// Two curves may join the same cells: a groove keeps to the one that it is on.
pub(in crate::sheet) fn links_of<'v>(
    view: &View<'v>,
    groove: &[Cell],
) -> Vec<(Cell, Cell, &'v Link)> {
    let grid = view.grid();
    let mut chosen: Vec<(Cell, Cell, &Link)> = Vec::new();
    for (place, pair) in groove.windows(2).enumerate() {
        let from = pair[0];
        let to = pair[1];
        let line = chosen.last().map(|(.., link)| link.line);
        let length = |link: &Link| view.trace(grid.line(link), from, to, link.forward).length();
        let keeps_on = |link: &Link| {
            Some(link.line) == line
                || (link.beyond.is_some() && link.beyond.as_ref() == groove.get(place + 2))
        };
        let links = grid.links(from).iter().filter(|link| link.next == Some(to));
        let best = links.min_by(|a, b| {
            keeps_on(b).cmp(&keeps_on(a)).then_with(|| length(a).total_cmp(&length(b)))
        });
        chosen.extend(best.map(|link| (from, to, link)));
    }
    chosen
}

/// Orders the lanes of each step as on a road, so that few need to cross: each keeps to the
/// right of those that come the other way, and to the side on which it will turn off.
fn line_up(lanes: &mut [Lane]) {
    const LOOK_AHEAD: usize = 12;
    let rightward = |lane: &Lane| {
        let turn = lane
            .onward
            .map_or(0.0, |next| lane.trace.heading(1.0).cross(lanes[next].trace.heading(0.0)));
        (turn * 100.0).round() as i32
    };
    let turns: Vec<i32> = lanes.iter().map(rightward).collect();
    let mut steps: BTreeMap<Passage, Vec<usize>> = BTreeMap::new();
    for (index, lane) in lanes.iter().enumerate() {
        steps.entry(lane.passage()).or_default().push(index);
    }
    for mut abreast in steps.into_values() {
        let is_forward = |index: usize| lanes[index].from < lanes[index].to;
        let route = |index| {
            successors(Some(index), |&at: &usize| lanes[at].onward)
                .take(LOOK_AHEAD)
                .map(|at| turns[at])
        };
        let from_the_left = |a: usize, b: usize| -> Ordering {
            route(a).cmp(route(b)).then(lanes[a].stream.cmp(&lanes[b].stream))
        };
        abreast.sort_by(|&a, &b| match (is_forward(a), is_forward(b)) {
            (true, true) => from_the_left(a, b),
            (false, false) => from_the_left(b, a),
            (first, second) => first.cmp(&second),
        });
        let middle = (abreast.len() - 1) as f64 / 2.0;
        for (place, &index) in abreast.iter().enumerate() {
            let lane = &mut lanes[index];
            lane.side =
                if lane.from < lane.to { place as f64 - middle } else { middle - place as f64 };
            lane.abreast = abreast.len();
        }
    }
}

/// How many streams of one tint begin on a cell, pass through it, and end on it.
#[derive(Clone, Copy, Default)]
struct Traffic {
    beginning: usize,
    passing: usize,
    ending: usize,
}

/// A tint for each lane. Streams that meet differ, and otherwise parallel ones are alike.
///
/// Two that only begin on one cell, or only end on one, cannot be taken for a single groove.
pub(super) fn tints(lanes: &[Lane], cells: usize) -> Vec<usize> {
    let mut streams: BTreeMap<usize, Vec<&Lane>> = BTreeMap::new();
    for lane in lanes {
        streams.entry(lane.stream).or_default().push(lane);
    }
    let mut traffic = vec![[Traffic::default(); Theme::CHANNEL_TINTS]; cells];
    let mut of_stream = vec![0; lanes.len()];
    for (stream, members) in streams {
        let last = &lanes[stream];
        let clashes = |tint: usize| {
            let on_the_way = members.iter().map(|lane| {
                let here = traffic[lane.from.index()][tint];
                let beginning = if lane.is_top { 0 } else { here.beginning };
                here.passing + here.ending + beginning
            });
            let end = traffic[last.to.index()][tint];
            on_the_way.sum::<usize>() + end.beginning + end.passing
        };
        // Without a heading, curves that wind the same way are as good as parallel.
        let winding = usize::from(last.trace.sweep() < 0.0);
        let usual = last.heading.map_or(winding, |heading| [0, 2, 1, 3][heading as usize % 4]);
        let tint = (0..Theme::CHANNEL_TINTS)
            .min_by_key(|&tint| (clashes(tint), tint != usual))
            .unwrap_or(usual);
        for lane in &members {
            let here = &mut traffic[lane.from.index()][tint];
            if lane.is_top {
                here.beginning += 1;
            } else {
                here.passing += 1;
            }
        }
        traffic[last.to.index()][tint].ending += 1;
        of_stream[stream] = tint;
    }
    lanes.iter().map(|lane| of_stream[lane.stream]).collect()
}
