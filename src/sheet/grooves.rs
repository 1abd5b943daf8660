//! Draws grooves: outlined channels, an arrow on every step, and a bar across every end.
//!
//! Each mark is tried in its best place and size first, and gives way until it touches no other
//! mark and no other channel. Constants are shares of the view's unit.

use std::collections::BTreeMap;

use kurbo::{BezPath, Line, Point, Vec2};

use super::channels::{self, Channel};
use super::obstacles::{self, Obstacles, Stroke};
use super::page::{Canvas, Form, Ink};
use super::theme::Theme;
use super::view::View;
use crate::board::Cell;

/// The least white between two marks.
const MARGIN: f64 = 0.012;

/// A barbed head on a shaft, which has one direction however it is turned.
#[derive(Clone, Copy)]
struct Arrow {
    middle: Point,
    heading: Vec2,
    length: f64,
    /// Half the width of the head.
    barb: f64,
}

impl Arrow {
    /// A point so far back from the tip, and so many barbs to the side.
    fn point(&self, back: f64, aside: f64) -> Point {
        self.middle
            + self.heading * (self.length / 2.0 - back)
            + self.heading.turn_90() * (aside * self.barb)
    }

    /// A polygon from the points of one side.
    fn mirrored(&self, side: &[(f64, f64)]) -> Vec<Point> {
        let right = side.iter().map(|&(back, aside)| self.point(back, aside));
        let left = side.iter().rev().map(|&(back, aside)| self.point(back, -aside));
        [self.point(0.0, 0.0)].into_iter().chain(right).chain(left).collect()
    }

    fn head_length(&self) -> f64 {
        (2.4 * self.barb).min(0.62 * self.length)
    }

    fn hull(&self) -> Vec<Point> {
        self.mirrored(&[(self.head_length(), 1.0), (self.length, 0.24)])
    }

    fn form(&self) -> Form {
        let head = self.head_length();
        outline(self.mirrored(&[(head, 1.0), (0.8 * head, 0.24), (self.length, 0.24)]))
    }
}

/// The stop at the end of a groove.
#[derive(Clone, Copy)]
struct Bar {
    /// Where on its course a marble would meet it.
    place: f64,
    corners: [Point; 4],
}

fn outline(corners: Vec<Point>) -> Form {
    Form::Path(Form::Polygon(corners).path())
}

/// A rectangle that begins at a point and lies along a heading.
fn block(start: Point, heading: Vec2, length: f64, width: f64) -> [Point; 4] {
    let end = start + heading * length;
    let aside = heading.turn_90() * (width / 2.0);
    [start - aside, end - aside, end + aside, start + aside]
}

/// A head alone, notched and longer than it is wide.
pub(super) fn arrowhead(middle: Point, heading: Vec2, length: f64) -> Form {
    let tip = middle + heading * (0.6 * length);
    let back = middle - heading * (0.6 * length);
    let barb = heading.turn_90() * (0.5 * length);
    outline(vec![tip, back + barb, back + heading * (0.28 * length), back - barb])
}

/// The inks of a channel's outline and of its floor.
fn inks(theme: Theme, tint: usize, width: f64) -> [Ink; 2] {
    let (floor, edge) = theme.channel(tint);
    [Ink::line(edge, width), Ink::line(floor, width - 2.0 * edge_width(width))]
}

fn edge_width(width: f64) -> f64 {
    (0.1 * width).min(0.28)
}

/// Strokes have round ends, so a channel stops short, and this squares it off against its bar.
fn draw_mouth(canvas: &mut Canvas, start: Point, heading: Vec2, length: f64, ink: Ink) {
    if let Some((paint, width)) = ink.stroke {
        canvas.draw(Form::Polygon(block(start, heading, length, width).to_vec()), Ink::fill(paint));
    }
}

/// A piece of groove for the key.
#[derive(Clone, Copy)]
pub(super) enum Swatch {
    Arrow,
    End,
    /// Two side by side.
    Choice,
    /// One that ends beside one that goes on.
    EndingChoice,
}

impl Swatch {
    /// Fills a square of this side.
    pub fn draw(self, canvas: &mut Canvas, theme: Theme, middle: Point, side: f64) {
        let east = Vec2::new(1.0, 0.0);
        let onward = |canvas: &mut Canvas, at: Point, tint: usize, width: f64| {
            let reach = east * (0.56 * side - width / 2.0);
            for ink in inks(theme, tint, width) {
                canvas.draw(Form::line(at - reach, at + reach), ink);
            }
            let arrow = Arrow { middle: at, heading: east, length: 0.8 * side, barb: 0.37 * width };
            canvas.draw(arrow.form(), Ink::fill(theme.arrow));
        };
        let ending = |canvas: &mut Canvas, at: Point, width: f64| {
            for ink in inks(theme, 0, width) {
                canvas.draw(Form::line(at - east * (0.56 * side - width / 2.0), at), ink);
                draw_mouth(canvas, at, east, 0.58 * width, ink);
            }
            let bar = block(at + east * (0.52 * width), east, 0.35 * width, 1.7 * width);
            canvas.draw(outline(bar.to_vec()), Ink::fill(theme.arrow));
        };
        let aside = Vec2::new(0.0, 0.27 * side);
        match self {
            Self::Arrow => onward(canvas, middle, 0, 0.52 * side),
            Self::End => ending(canvas, middle, 0.52 * side),
            Self::Choice => {
                onward(canvas, middle - aside, 0, 0.38 * side);
                onward(canvas, middle + aside, 1, 0.38 * side);
            }
            Self::EndingChoice => {
                ending(canvas, middle - aside, 0.32 * side);
                onward(canvas, middle + 1.2 * aside, 1, 0.38 * side);
            }
        }
    }
}

pub(super) struct GrooveArt<'g> {
    view: &'g View<'g>,
    channels: Vec<Channel>,
    /// The channels between shown cells, stream by stream.
    shown: Vec<usize>,
    bars: BTreeMap<usize, Bar>,
    arrows: Vec<Arrow>,
    obstacles: Obstacles,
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
            view.shown.iter().for_each(|cell| obstacles.add_disc(view.at(cell), hole));
            for stub in channels.iter_mut().filter(|channel| channel.is_stub() && channel.is_alone)
            {
                stub.start = -0.42 * view.unit();
            }
        }
        let is_shown = |channel: &Channel| {
            view.shown.contains(channel.from) && view.shown.contains(channel.to)
        };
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
            let arrow = art.arrow_for(index);
            art.obstacles.add_polygon(&arrow.hull());
            art.arrows.push(arrow);
        }
        art
    }

    fn bar_thickness(&self, channel: &Channel) -> f64 {
        (0.085 * self.view.unit()).min(0.62 * channel.width)
    }

    /// The place where a channel's own line stops.
    fn end(&self, index: usize) -> f64 {
        let channel = &self.channels[index];
        match self.bars.get(&index) {
            Some(bar) => bar.place + self.bar_thickness(channel) - channel.width / 2.0,
            None => channel.course.length - channel.course.gate,
        }
    }

    fn path(&self, index: usize) -> BezPath {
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
                self.obstacles.add_path(
                    &channel.course.path(channel.start, channel.start),
                    channel.width,
                    Some(index),
                );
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
        /// How far inside the gate a bar lies, and how far it sticks out beside its channel.
        const CHOICES: [(f64, f64); 10] = [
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
        let margin = MARGIN * self.view.unit();
        let bars_at = |(inward, overhang): (f64, f64)| -> Vec<Bar> {
            ends.iter().map(|&index| self.bar(&self.channels[index], inward, overhang)).collect()
        };
        let fits = |bars: &Vec<Bar>| {
            bars.iter().enumerate().all(|(place, bar)| {
                self.obstacles
                    .touching(&bar.corners, margin)
                    .all(|stroke| stroke.channel == Some(ends[place]))
                    && bars[..place]
                        .iter()
                        .all(|other| !obstacles::collide(&other.corners, &bar.corners, margin))
            })
        };
        // Inside the gate it is plainer to which cell an end belongs, if the way there is free.
        let deep =
            [(0.36, 0.06), (0.28, 0.06), (0.2, 0.06), (0.36, 0.04), (0.28, 0.04), (0.2, 0.04)];
        let has_free_way = |bars: &Vec<Bar>| {
            let mut taken: Vec<[Point; 4]> = Vec::new();
            ends.iter().zip(bars).all(|(&index, bar)| {
                let course = &self.channels[index].course;
                let Some(way) = self.free_stretch(index, course.length - course.gate, bar.place)
                else {
                    return false;
                };
                let is_apart = |shape: &[Point; 4]| {
                    taken.iter().all(|other| !obstacles::collide(other, shape, 4.0 * margin))
                };
                let is_free = is_apart(&way)
                    && is_apart(&bar.corners)
                    && self.obstacles.touching(&bar.corners, 2.5 * margin).next().is_none();
                taken.extend([way, bar.corners]);
                is_free
            })
        };
        let usual = || CHOICES.into_iter().map(bars_at).find(fits);
        deep.into_iter()
            .map(bars_at)
            .find(has_free_way)
            .or_else(usual)
            .unwrap_or_else(|| bars_at(CHOICES[CHOICES.len() - 1]))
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
        others.all(|stroke| stroke.channel == Some(index)).then_some(stretch)
    }

    /// A groove that begins on a shared cell reaches in from the gate as far as the way is free.
    fn lengthen_tops(&mut self) {
        const PLACES: [f64; 2] = [0.1, 0.18];
        let mut is_top = vec![true; self.channels.len()];
        self.channels
            .iter()
            .filter_map(|channel| channel.onward)
            .for_each(|next| is_top[next] = false);
        for index in self.shown.clone().into_iter().filter(|&index| is_top[index]) {
            let Channel { course, start, width, .. } = self.channels[index];
            let mut places = PLACES
                .into_iter()
                .map(|place| place * self.view.unit())
                .filter(|&place| place < start);
            if let Some(place) =
                places.find(|&place| self.free_stretch(index, place - width, start).is_some())
            {
                self.channels[index].start = place;
                self.obstacles.add_path(&course.path(place, start), width, Some(index));
            }
        }
    }

    fn bar(&self, channel: &Channel, inward: f64, overhang: f64) -> Bar {
        let unit = self.view.unit();
        let course = &channel.course;
        let thickness = self.bar_thickness(channel);
        // With the cell to itself, a groove runs on past the centre, where its marble comes to lie.
        let beyond_centre = unit * if self.view.is_web() { 0.19 } else { 0.155 };
        let beyond_centre = beyond_centre.max(self.hole + 2.0 * MARGIN * unit);
        let place = match (channel.is_stub(), channel.is_alone) {
            (true, true) => beyond_centre,
            (true, false) => 0.4 * unit,
            (false, true) => course.length + beyond_centre,
            (false, false) => course.length - course.gate + inward * unit - thickness,
        };
        let width = channel.width + 2.0 * unit * if channel.is_alone { 0.08 } else { overhang };
        Bar { place, corners: block(course.point(place), course.heading(place), thickness, width) }
    }

    fn arrow_for(&self, index: usize) -> Arrow {
        const SIZES: [f64; 7] = [1.0, 0.9, 0.8, 0.7, 0.6, 0.5, 0.4];
        /// Shares of the room that the arrow has to slide in.
        const PLACES: [f64; 11] = [0.5, 0.35, 0.65, 0.2, 0.8, 0.1, 0.9, 0.05, 0.95, 0.0, 1.0];
        let channel = &self.channels[index];
        let course = &channel.course;
        let unit = self.view.unit();
        let margin = MARGIN * unit;
        let before_bar =
            self.bars.get(&index).map_or(f64::INFINITY, |bar| bar.place - 2.5 * margin);
        let top = channel.start - 0.25 * channel.width;
        let (first, last) = match (channel.is_stub(), channel.is_alone) {
            (true, true) if self.hole > 0.0 => (top, -self.hole - margin),
            (true, true) => (top, before_bar),
            (true, false) => (top.max(self.hole + margin), before_bar),
            (false, _) => (course.gate, before_bar.min(course.length - course.gate)),
        };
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
        let is_clear = |arrow: &Arrow| {
            self.obstacles
                .touching(&arrow.hull(), margin / 2.0)
                .all(|stroke| stroke.channel.is_some_and(is_own))
        };
        let is_clear_of_marks = |arrow: &Arrow| {
            self.obstacles
                .touching(&arrow.hull(), margin / 2.0)
                .all(|stroke| stroke.channel.is_some())
        };
        // An arrow that grazes another channel is easier to read than a tiny one.
        let readable = arrows().filter(|arrow| arrow.length >= 0.13 * unit).find(is_clear);
        readable.or_else(|| arrows().find(is_clear_of_marks)).unwrap_or_else(|| arrow(0.4, 0.5))
    }

    /// The centre line of each channel.
    pub fn paths(&self) -> impl Iterator<Item = Form> {
        self.shown.iter().map(|&index| Form::Path(self.path(index)))
    }

    pub fn head_forms(&self) -> impl Iterator<Item = Form> {
        self.arrows.iter().map(Arrow::form)
    }

    pub fn end_forms(&self) -> impl Iterator<Item = Form> {
        self.bars.values().map(|bar| outline(bar.corners.to_vec()))
    }

    /// The channels and their marks, which a name must keep off.
    pub fn obstacles(&self) -> Obstacles {
        self.obstacles.clone()
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let ink = |index: usize, layer: usize| {
            let channel = &self.channels[index];
            inks(self.view.theme, channel.tint, channel.width)[layer]
        };
        // All of a stream's outline lies under all of its floor, so that its branches flow
        // together, while the next stream passes over it as on a bridge.
        for stream in
            self.shown.chunk_by(|&a, &b| self.channels[a].stream == self.channels[b].stream)
        {
            for layer in 0..2 {
                for &index in stream {
                    canvas.draw(Form::Path(self.path(index)), ink(index, layer));
                }
                if let Some(bar) = self.bars.get(&stream[0]) {
                    let course = &self.channels[stream[0]].course;
                    let start = self.end(stream[0]);
                    let length = bar.place - start + MARGIN * self.view.unit();
                    draw_mouth(
                        canvas,
                        course.point(start),
                        course.heading(start),
                        length,
                        ink(stream[0], layer),
                    );
                }
            }
            for &index in stream.iter().filter(|&&index| self.crosses_own_stream(index)) {
                let channel = &self.channels[index];
                let bridge = channel
                    .course
                    .path(channel.course.gate + channel.width, self.end(index) - channel.width);
                canvas.draw(Form::Path(bridge), ink(index, 0));
                canvas.draw(Form::Path(self.path(index)), ink(index, 1));
            }
        }
        for form in self.head_forms().chain(self.end_forms()) {
            canvas.draw(form, Ink::fill(self.view.theme.arrow));
        }
    }

    /// Whether a channel crosses an earlier one of its stream between two cells, as diagonals can.
    fn crosses_own_stream(&self, index: usize) -> bool {
        let channel = &self.channels[index];
        let course = &channel.course;
        let chord = Line::new(course.point(course.gate), course.point(course.length - course.gate));
        let is_crossed = |stroke: &Stroke| {
            let Some(other) = stroke.channel.filter(|&other| other < index) else { return false };
            let other = &self.channels[other];
            let shares_a_cell =
                [other.from, other.to].iter().any(|cell| [channel.from, channel.to].contains(cell));
            other.stream == channel.stream && !shares_a_cell && obstacles::cross(chord, stroke.line)
        };
        let is_near = |step: u32| {
            let at = chord.p0.lerp(chord.p1, f64::from(step) / 4.0);
            let reach = (course.length / 8.0).min(self.view.unit());
            self.obstacles.near(obstacles::bounds(&[at]).inflate(reach, reach)).any(is_crossed)
        };
        course.length > 1.2 * self.view.unit() && (0..=4).any(is_near)
    }
}
