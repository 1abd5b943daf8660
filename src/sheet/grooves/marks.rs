//! Finds places for the bars and arrows on the channels.
//!
//! Each mark is tried in its best place and size first, and gives way until it touches no other
//! mark and no other channel. Constants are shares of the view's unit.

use std::collections::BTreeMap;
use std::ops::Range;

use kurbo::{BezPath, Point};

use super::channels::{self, Channel, Course};
use super::shapes::{Arrow, block};
use crate::board::Cell;
use crate::sheet::obstacles::{self, Obstacles, Stroke};
use crate::sheet::view::View;

/// The least white between two marks.
pub(super) const MARGIN: f64 = 0.012;

/// The stop at the end of a groove.
#[derive(Clone, Copy)]
pub(super) struct Bar {
    /// Where on its course a marble would meet it.
    pub place: f64,
    pub corners: [Point; 4],
}

/// A board's channels, with a place for each of their marks. A channel is known by its index.
pub(in crate::sheet) struct GrooveArt<'g> {
    pub(super) view: &'g View<'g>,
    pub(super) channels: Vec<Channel>,
    /// The channels between shown cells, stream by stream.
    pub(super) shown: Vec<usize>,
    pub(super) bars: BTreeMap<usize, Bar>,
    pub(super) arrows: Vec<Arrow>,
    /// The channels and their marks, which a name must keep off.
    pub obstacles: Obstacles,
    /// The radius of a hole in the middle of each cell, or zero.
    hole: f64,
}

impl<'g> GrooveArt<'g> {
    pub fn new(view: &'g View<'g>) -> Self {
        Self::around_holes(view, 0.0)
    }

    /// For a plate with a hole of this radius in each cell, in which no mark may lie.
    pub fn around_holes(view: &'g View<'g>, hole: f64) -> Self {
        let mut channels = channels::lay_out(view);
        let mut obstacles = Obstacles::new(view.unit());
        if hole > 0.0 {
            for cell in view.shown.iter() {
                obstacles.add_disc(view.at(cell), hole);
            }
            for channel in &mut channels {
                if channel.is_stub() && channel.is_alone {
                    channel.start = -0.42 * view.unit();
                }
            }
        }
        let is_shown = |channel: &Channel| view.shows_both(channel.from, channel.to);
        let mut shown: Vec<usize> =
            (0..channels.len()).filter(|&index| is_shown(&channels[index])).collect();
        shown.sort_by_key(|&index| channels[index].stream);
        let mut art = Self {
            view,
            channels,
            shown,
            bars: BTreeMap::new(),
            arrows: Vec::new(),
            obstacles,
            hole,
        };
        art.place_bars();
        art.lengthen_tops();
        for index in art.shown.clone() {
            let course = art.channels[index].course;
            let Range { start, end } = art.stretch_for_arrow(index);
            if let Some([(leaving, exit), (entering, entry)]) = course.halves() {
                art.add_arrow(index, &leaving, start..exit);
                art.add_arrow(index, &entering, entry..end);
            } else {
                art.add_arrow(index, &course, start..end);
            }
        }
        art
    }

    fn add_arrow(&mut self, index: usize, course: &Course, stretch: Range<f64>) {
        let arrow = self.arrow_for(index, course, stretch);
        self.obstacles.add_polygon(&arrow.hull());
        self.arrows.push(arrow);
    }

    fn bar_thickness(&self, channel: &Channel) -> f64 {
        (0.085 * self.view.unit()).min(0.62 * channel.width)
    }

    /// The place where a channel's own line stops.
    pub(super) fn end(&self, index: usize) -> f64 {
        let channel = &self.channels[index];
        match self.bars.get(&index) {
            Some(bar) => bar.place + self.bar_thickness(channel) - channel.width / 2.0,
            None => channel.course.length - channel.course.gate,
        }
    }

    pub(super) fn path(&self, index: usize) -> BezPath {
        self.channels[index].path(self.end(index), &self.channels)
    }

    /// Also makes obstacles of the bars and of all channels.
    fn place_bars(&mut self) {
        let mut ends: BTreeMap<Cell, Vec<usize>> = BTreeMap::new();
        for &index in &self.shown {
            let channel = &self.channels[index];
            if channel.onward.is_none() {
                ends.entry(channel.to).or_default().push(index);
                // Its length is not known yet, but its top is.
                let top = channel.course.path(channel.start, channel.start);
                self.obstacles.add_path(&top, channel.width, Some(index));
            } else {
                self.obstacles.add_path(&self.path(index), channel.width, Some(index));
            }
        }
        for ends in ends.into_values() {
            for (index, bar) in ends.iter().copied().zip(self.bars_on_a_cell(&ends)) {
                self.bars.insert(index, bar);
                self.obstacles.add_path(&self.path(index), self.channels[index].width, Some(index));
                self.obstacles.add_polygon(&bar.corners);
            }
        }
    }

    /// The bars of one cell are alike: as near its centre and as long as they can all be.
    fn bars_on_a_cell(&self, ends: &[usize]) -> Vec<Bar> {
        /// How far inside the gate a bar lies, and how far it sticks out beside its channel. Deep
        /// inside, it is plainer to which cell an end belongs, but the way there must be free.
        const DEEP: [(f64, f64); 6] =
            [(0.36, 0.06), (0.28, 0.06), (0.2, 0.06), (0.36, 0.04), (0.28, 0.04), (0.2, 0.04)];
        const SHALLOW: [(f64, f64); 10] = [
            (0.12, 0.08),
            (0.1, 0.06),
            (0.06, 0.08),
            (0.06, 0.055),
            (0.0, 0.08),
            (0.0, 0.055),
            (0.0, 0.035),
            (0.0, 0.02),
            (-0.03, 0.012),
            (-0.03, 0.0),
        ];
        let bars_at = |(inward, overhang): (f64, f64)| -> Vec<Bar> {
            ends.iter().map(|&index| self.bar(&self.channels[index], inward, overhang)).collect()
        };
        let mut deep = DEEP.into_iter().map(bars_at);
        if let Some(bars) = deep.find(|bars| self.have_free_ways(ends, bars)) {
            return bars;
        }
        let [.., smallest] = SHALLOW;
        let mut shallow = SHALLOW.into_iter().map(bars_at);
        shallow.find(|bars| self.are_apart(ends, bars)).unwrap_or_else(|| bars_at(smallest))
    }

    /// Whether the bars of these channels touch neither each other nor any other channel.
    fn are_apart(&self, ends: &[usize], bars: &[Bar]) -> bool {
        let margin = MARGIN * self.view.unit();
        ends.iter().zip(bars).enumerate().all(|(place, (&index, bar))| {
            let is_own = |stroke: &Stroke| stroke.channel == Some(index);
            let collides = |other: &Bar| obstacles::collide(&other.corners, &bar.corners, margin);
            self.obstacles.touching(&bar.corners, margin).all(is_own)
                && !bars[..place].iter().any(collides)
        })
    }

    /// Whether each of these channels can run on from the gate to its bar, well clear of the rest.
    fn have_free_ways(&self, ends: &[usize], bars: &[Bar]) -> bool {
        let margin = MARGIN * self.view.unit();
        let mut taken: Vec<[Point; 4]> = Vec::new();
        for (&index, bar) in ends.iter().zip(bars) {
            let course = &self.channels[index].course;
            let gate = course.length - course.gate;
            let Some(way) = self.free_stretch(index, gate, bar.place) else { return false };
            let collides = |shape: &[Point; 4]| {
                taken.iter().any(|other| obstacles::collide(other, shape, 4.0 * margin))
            };
            let is_crowded = self.obstacles.touching(&bar.corners, 2.5 * margin).next().is_some();
            if is_crowded || collides(&way) || collides(&bar.corners) {
                return false;
            }
            taken.extend([way, bar.corners]);
        }
        true
    }

    /// The outline of a straight channel on a tile, between two places, if nothing else is there.
    fn free_stretch(&self, index: usize, from: f64, to: f64) -> Option<[Point; 4]> {
        let channel = &self.channels[index];
        let course = &channel.course;
        if self.view.is_web() || channel.is_stub() || !course.is_parallel() {
            return None;
        }
        let stretch = block(course.point(from), course.heading(from), to - from, channel.width);
        let mut others = self.obstacles.touching(&stretch, 0.15 * channel.width);
        if others.all(|stroke| stroke.channel == Some(index)) { Some(stretch) } else { None }
    }

    /// A groove that begins on a shared cell reaches in from the gate as far as the way is free.
    fn lengthen_tops(&mut self) {
        const PLACES: [f64; 2] = [0.1, 0.18];
        let mut is_top = vec![true; self.channels.len()];
        for next in self.channels.iter().filter_map(|channel| channel.onward) {
            is_top[next] = false;
        }
        for index in self.shown.clone().into_iter().filter(|&index| is_top[index]) {
            let Channel { course, start, width, .. } = self.channels[index];
            let is_free = |&place: &f64| {
                place < start && self.free_stretch(index, place - width, start).is_some()
            };
            let places = PLACES.map(|place| place * self.view.unit());
            if let Some(place) = places.into_iter().find(is_free) {
                self.channels[index].start = place;
                self.obstacles.add_path(&course.path(place, start), width, Some(index));
            }
        }
    }

    fn bar(&self, channel: &Channel, inward: f64, overhang: f64) -> Bar {
        let unit = self.view.unit();
        let course = &channel.course;
        let thickness = self.bar_thickness(channel);
        // Alone on its cell, a groove runs on past the centre, where its marble comes to lie.
        let overrun = if self.view.is_web() { 0.19 } else { 0.155 };
        let beyond_centre = (unit * overrun).max(self.hole + 2.0 * MARGIN * unit);
        let place = match (channel.is_stub(), channel.is_alone) {
            (true, true) => beyond_centre,
            (true, false) => 0.4 * unit,
            (false, true) => course.length + beyond_centre,
            (false, false) => course.length - course.gate + inward * unit - thickness,
        };
        let overhang = if channel.is_alone { 0.08 } else { overhang };
        let width = channel.width + 2.0 * unit * overhang;
        Bar { place, corners: block(course.point(place), course.heading(place), thickness, width) }
    }

    /// The places on a channel between which its arrow may lie.
    fn stretch_for_arrow(&self, index: usize) -> Range<f64> {
        let channel = &self.channels[index];
        let course = &channel.course;
        let margin = MARGIN * self.view.unit();
        let before_bar =
            self.bars.get(&index).map_or(f64::INFINITY, |bar| bar.place - 2.5 * margin);
        let top = channel.start - 0.25 * channel.width;
        if !channel.is_stub() {
            course.gate..before_bar.min(course.length - course.gate)
        } else if !channel.is_alone {
            top.max(self.hole + margin)..before_bar
        } else if self.hole > 0.0 {
            top..-self.hole - margin
        } else {
            top..before_bar
        }
    }

    fn arrow_for(&self, index: usize, course: &Course, stretch: Range<f64>) -> Arrow {
        const SIZES: [f64; 7] = [1.0, 0.9, 0.8, 0.7, 0.6, 0.5, 0.4];
        /// Shares of the room that the arrow has to slide in.
        const PLACES: [f64; 11] = [0.5, 0.35, 0.65, 0.2, 0.8, 0.1, 0.9, 0.05, 0.95, 0.0, 1.0];
        let channel = &self.channels[index];
        let unit = self.view.unit();
        let margin = MARGIN * unit;
        let Range { start: first, end: last } = stretch;
        let room = (last - first).max(0.05 * unit);
        let barb = (0.1 * unit).min(channel.headroom).min(0.27 * room);
        let arrow = |size: f64, share: f64| {
            let length = size * (4.6 * barb).min(room);
            let place = first + length / 2.0 + share * (room - length);
            Arrow {
                middle: course.point(place),
                heading: course.heading(place),
                length,
                barb: size * barb,
            }
        };
        let arrows = || SIZES.into_iter().flat_map(|size| PLACES.map(|share| arrow(size, share)));
        let is_own = |other: usize| {
            other == index
                || channel.onward == Some(other)
                || self.channels[other].onward == Some(index)
        };
        let touches_only = |arrow: &Arrow, is_allowed: &dyn Fn(usize) -> bool| {
            let hull = arrow.hull();
            let mut touched = self.obstacles.touching(&hull, margin / 2.0);
            touched.all(|stroke| stroke.channel.is_some_and(is_allowed))
        };
        let is_clear = |arrow: &Arrow| touches_only(arrow, &is_own);
        let is_clear_of_marks = |arrow: &Arrow| touches_only(arrow, &|_| true);
        // An arrow that grazes another channel is easier to read than a tiny one.
        let readable = arrows().filter(|arrow| arrow.length >= 0.13 * unit).find(is_clear);
        readable.or_else(|| arrows().find(is_clear_of_marks)).unwrap_or_else(|| arrow(0.4, 0.5))
    }
}
