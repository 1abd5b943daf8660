//! Grooves: a channel, an arrowhead between each two cells, and a cup where it ends.
//!
//! Arrowheads and cups lie outside a marble's reach, so they show on a full board.

use std::collections::{BTreeMap, BTreeSet};
use std::f64::consts::TAU;

use kurbo::{Point, Vec2};

use super::page::{Canvas, Form, Ink};
use super::theme::Theme;
use super::view::{Trace, View};
use crate::board::{Cell, Direction, Link};
use crate::geometry::{angle_of, unit};

/// From, to, and for a curved step its line.
type Step = (Cell, Cell, Option<u32>);

pub(super) struct GrooveArt<'g> {
    view: &'g View<'g>,
    steps: BTreeMap<Step, Trace>,
    /// The last step of each groove.
    ends: BTreeSet<Step>,
    /// Grooves of one cell that lies on no other, each with the way it seems to point.
    pits: Vec<(Cell, Vec2)>,
}

pub(super) fn arrowhead(middle: Point, heading: Vec2, length: f64) -> Form {
    let (along, across) = (heading * (length / 2.0), heading.turn_90() * (length * 0.6));
    Form::Path(Form::Polygon(vec![middle + along, middle - along + across, middle - along - across]).path())
}

pub(super) fn cup(centre: Point, heading: Vec2, radius: f64) -> Form {
    Form::arc(centre, radius, angle_of(heading) - TAU / 10.0, TAU / 5.0)
}

pub(super) fn channel_ink(theme: Theme, unit: f64) -> Ink {
    Ink::line(theme.channel, unit * if theme.is_low_ink { 0.02 } else { 0.3 })
}

pub(super) fn arrow_ink(theme: Theme) -> Ink {
    Ink::fill(theme.arrow)
}

pub(super) fn cup_ink(theme: Theme, unit: f64) -> Ink {
    Ink::line(theme.arrow, 0.05 * unit)
}

/// A groove of one cell has no step to show its direction. It is drawn pointing at the rim, like
/// the grooves that end beside it if it can be.
fn pit_heading(view: &View, cell: Cell, cups: &BTreeMap<Cell, Vec2>) -> Vec2 {
    let (grid, outward) = (view.grid(), unit(angle_of(view.at(cell).to_vec2())));
    let on_paper = |direction| unit(-grid.tiling().angle(direction));
    let off_rim =
        grid.links(cell).iter().filter(|link| link.next.is_none() && !view.is_web()).filter_map(|link| link.heading);
    let fit = |heading: &Vec2| {
        let beside = grid.links_in(cell, grid.tiling().orthogonal()).filter_map(|link| cups.get(&link.next?));
        2.0 * beside.filter(|other| other.dot(*heading) > 0.99).count() as f64 + heading.dot(outward)
    };
    let is_square_on = |direction: &Direction| grid.tiling().orthogonal().contains(Some(*direction));
    off_rim.filter(is_square_on).map(on_paper).max_by(|a, b| fit(a).total_cmp(&fit(b))).unwrap_or(outward)
}

impl<'g> GrooveArt<'g> {
    pub fn new(view: &'g View<'g>) -> Self {
        let grid = view.grid();
        let mut art = Self { view, steps: BTreeMap::new(), ends: BTreeSet::new(), pits: Vec::new() };
        let mut is_passed = vec![false; grid.len()];
        for groove in &view.board.design().grooves {
            let mut line = None;
            for (place, pair) in groove.windows(2).enumerate() {
                let (from, to) = (pair[0], pair[1]);
                (is_passed[from.index()], is_passed[to.index()]) = (true, true);
                // Two curves may join the same cells: keep to the one that the groove is on.
                let trace = |link: &Link| view.trace(grid.line(link), from, to, link.forward);
                let keeps_on = |link: &Link| {
                    Some(link.line) == line || (link.beyond.is_some() && link.beyond.as_ref() == groove.get(place + 2))
                };
                let links = grid.links(from).iter().filter(|link| link.next == Some(to));
                let best = links.min_by(|a, b| {
                    keeps_on(b).cmp(&keeps_on(a)).then_with(|| trace(a).length().total_cmp(&trace(b).length()))
                });
                let Some(link) = best.filter(|_| view.shown.contains(from) && view.shown.contains(to)) else {
                    continue;
                };
                line = Some(link.line);
                let step = (from, to, grid.line(link).bend.and(line));
                art.steps.entry(step).or_insert_with(|| trace(link));
                art.ends.extend((place + 2 == groove.len()).then_some(step));
            }
        }
        let cups: BTreeMap<Cell, Vec2> = art.cups().collect();
        let is_pit = |&cell: &Cell| !is_passed[cell.index()] && !view.board.tables().flat.contains(cell);
        art.pits = view.shown.iter().filter(is_pit).map(|cell| (cell, pit_heading(view, cell, &cups))).collect();
        art
    }

    fn is_two_way(&self, &(from, to, line): &Step) -> bool {
        self.steps.contains_key(&(to, from, line))
    }

    /// Each stretch of channel once.
    pub fn paths(&self) -> impl Iterator<Item = Form> {
        self.steps.iter().filter(|(step, _)| step.0 < step.1 || !self.is_two_way(step)).map(|(_, trace)| trace.form())
    }

    pub fn channels(&self, canvas: &mut Canvas) {
        let width = if self.view.is_web() && !self.view.theme.is_low_ink { 0.7 } else { 1.0 };
        let ink = channel_ink(self.view.theme, self.view.unit() * width);
        for form in self.paths() {
            canvas.draw(form, ink);
        }
        // The channel runs on into its cup.
        let reach = if self.view.is_web() { 0.0 } else { 0.2 * self.view.unit() };
        for (cell, heading) in self.cups() {
            canvas.draw(Form::line(self.view.at(cell), self.view.at(cell) + heading * reach), ink);
        }
    }

    /// Each arrowhead's step, middle, heading and length.
    fn heads(&self) -> impl Iterator<Item = (Step, Point, Vec2, f64)> {
        self.steps.iter().map(|(step, trace)| {
            let (length, lead) = if self.is_two_way(step) { (0.135, 0.085) } else { (0.19, 0.0) };
            let heading = trace.heading(0.5);
            (*step, trace.point(0.5) + heading * (lead * self.view.unit()), heading, length * self.view.unit())
        })
    }

    pub fn head_forms(&self) -> impl Iterator<Item = Form> {
        self.heads().map(|(_, middle, heading, length)| arrowhead(middle, heading, length))
    }

    fn cup_radius(&self) -> f64 {
        self.view.unit() * if self.view.is_web() { 0.375 } else { 0.435 }
    }

    fn cups(&self) -> impl Iterator<Item = (Cell, Vec2)> {
        self.ends
            .iter()
            .filter_map(|step| Some((step.1, self.steps.get(step)?.heading(1.0))))
            .chain(self.pits.iter().copied())
    }

    pub fn end_forms(&self) -> impl Iterator<Item = Form> {
        self.cups().map(|(cell, heading)| cup(self.view.at(cell), heading, self.cup_radius()))
    }

    pub fn arrows(&self, canvas: &mut Canvas) {
        for form in self.head_forms() {
            canvas.draw(form, arrow_ink(self.view.theme));
        }
        for form in self.end_forms() {
            canvas.draw(form, cup_ink(self.view.theme, self.view.unit()));
        }
    }

    /// For each cell, circles near it that a label should keep out of.
    pub fn obstacles(&self) -> Vec<Vec<(Point, f64)>> {
        let mut near = vec![Vec::new(); self.view.grid().len()];
        for ((from, to, _), middle, _, length) in self.heads() {
            near[from.index()].push((middle, length * 0.75));
            near[to.index()].push((middle, length * 0.75));
        }
        for (cell, heading) in self.cups() {
            let rim = |turn: f64| self.view.at(cell) + unit(angle_of(heading) + turn) * self.cup_radius();
            near[cell.index()].extend([-0.6, -0.3, 0.0, 0.3, 0.6].map(|turn| (rim(turn), 0.03 * self.view.unit())));
        }
        near
    }
}
