//! Leaves out of each new line the stretches that run along one already burnt.
//!
//! Curves are compared as chains of short chords, kept in a grid of squares. A chord that is
//! nearly parallel to an earlier one is covered where it is within a line's width of it. What is
//! left is then taken from the curve itself, so curves stay curves. Lines that merely cross are
//! left whole.

use std::ops::Range;

use kurbo::{BezPath, ParamCurve, PathSeg, Point, Rect, Vec2};
use rustc_hash::FxHashMap;

/// The width of the line that the laser burns.
pub(super) const LINE_WIDTH: f64 = 0.1;
/// How far a chord may stray from its curve.
const FLATNESS: f64 = 0.01;
/// The sine of the widest angle at which two lines count as running together: 20 degrees.
const PARALLEL: f64 = 0.34;
/// A shorter overlap is only where two lines meet.
const LEAST_OVERLAP: f64 = LINE_WIDTH / 2.0;
/// A shorter rest between overlaps would be a burnt dot.
const LEAST_REST: f64 = 2.0 * LINE_WIDTH;

#[derive(Clone, Copy)]
struct Chord {
    start: Point,
    /// A unit vector.
    heading: Vec2,
    length: f64,
}

#[derive(Default)]
struct Square {
    chords: Vec<Chord>,
    clear: Vec<Rect>,
}

pub(super) struct Burnt {
    side: f64,
    squares: FxHashMap<(i64, i64), Square>,
}

impl Chord {
    fn new(start: Point, end: Point) -> Self {
        let length = (end - start).hypot2().sqrt();
        Self { start, heading: (end - start) / length.max(f64::MIN_POSITIVE), length }
    }

    fn bounds(&self) -> Rect {
        Rect::from_points(self.start, self.start + self.heading * self.length)
    }

    /// The distances along it at which it is inside a rectangle.
    fn within(&self, rect: Rect) -> Option<Range<f64>> {
        let across = between(self.start.x, self.heading.x, rect.x0, rect.x1)?;
        let down = between(self.start.y, self.heading.y, rect.y0, rect.y1)?;
        let inside =
            across.start.max(down.start).max(0.0)..across.end.min(down.end).min(self.length);
        (!inside.is_empty()).then_some(inside)
    }

    /// The distances along it at which it runs beside another.
    fn beside(&self, other: &Self) -> Option<Range<f64>> {
        if other.heading.cross(self.heading).abs() > PARALLEL {
            return None;
        }
        let seen_from_other =
            |way: Vec2| Vec2::new(other.heading.dot(way), other.heading.cross(way));
        let start = seen_from_other(self.start - other.start).to_point();
        let turned = Self { start, heading: seen_from_other(self.heading), length: self.length };
        turned.within(Rect::new(0.0, -LINE_WIDTH, other.length, LINE_WIDTH))
    }
}

/// The times at which something that moves steadily is between two places.
fn between(start: f64, speed: f64, low: f64, high: f64) -> Option<Range<f64>> {
    if speed.abs() < 1e-12 {
        return (low..=high).contains(&start).then_some(f64::NEG_INFINITY..f64::INFINITY);
    }
    let at_low = (low - start) / speed;
    let at_high = (high - start) / speed;
    Some(at_low.min(at_high)..at_low.max(at_high))
}

impl Burnt {
    pub fn new(plate: Rect) -> Self {
        Self {
            side: (plate.width().max(plate.height()) / 1000.0).max(1.0),
            squares: FxHashMap::default(),
        }
    }

    fn squares_of(&self, area: Rect) -> impl Iterator<Item = (i64, i64)> + use<> {
        let [left, top, right, bottom] =
            [area.x0, area.y0, area.x1, area.y1].map(|at| (at / self.side).floor() as i64);
        (left..=right).flat_map(move |column| (top..=bottom).map(move |row| (column, row)))
    }

    /// At equal steps of the segment's parameter, and none much longer than a square.
    fn chords(&self, segment: PathSeg) -> Vec<Chord> {
        let curve = segment.to_cubic();
        let legs = [curve.p1 - curve.p0, curve.p2 - curve.p1, curve.p3 - curve.p2];
        let length: f64 = legs.iter().map(|leg| leg.hypot2().sqrt()).sum();
        let bend = match segment {
            PathSeg::Line(_) => 0.0,
            _ => (legs[1] - legs[0]).hypot2().max((legs[2] - legs[1]).hypot2()).sqrt(),
        };
        let count = (0.75 * bend / FLATNESS).sqrt().max(length / self.side).ceil().max(1.0);
        let chord =
            |step: f64| Chord::new(segment.eval(step / count), segment.eval((step + 1.0) / count));
        (0..count as u32).map(f64::from).map(chord).collect()
    }

    fn record(&mut self, segment: PathSeg) {
        for chord in self.chords(segment).into_iter().filter(|chord| chord.length > 0.0) {
            for square in self.squares_of(chord.bounds().inflate(LINE_WIDTH, LINE_WIDTH)) {
                self.squares.entry(square).or_default().chords.push(chord);
            }
        }
    }

    /// Burns a path whatever it runs along.
    pub fn add_whole(&mut self, path: &BezPath) {
        path.segments().for_each(|segment| self.record(segment));
    }

    /// Nothing more is burnt in this area.
    pub fn keep_clear(&mut self, area: Rect) {
        for square in self.squares_of(area) {
            self.squares.entry(square).or_default().clear.push(area);
        }
    }

    /// Burns the stretches of some paths that are not yet burnt, and gives them.
    pub fn add_new<'p>(&mut self, paths: impl IntoIterator<Item = &'p BezPath>) -> Vec<PathSeg> {
        let mut fresh = Vec::new();
        for segment in paths.into_iter().flat_map(BezPath::segments) {
            for piece in self.unburnt(segment) {
                self.record(piece);
                fresh.push(piece);
            }
        }
        fresh
    }

    fn unburnt(&self, segment: PathSeg) -> Vec<PathSeg> {
        let chords = self.chords(segment);
        // How far along the segment each chord begins, and last its whole length.
        let mut marks = vec![0.0];
        let mut covered: Vec<Range<f64>> = Vec::new();
        let mut length = 0.0;
        for chord in &chords {
            for square in self.squares_of(chord.bounds()) {
                let Some(square) = self.squares.get(&square) else { continue };
                let beside = square.chords.iter().filter_map(|other| chord.beside(other));
                let barred = square.clear.iter().filter_map(|&area| chord.within(area));
                let along_segment = |part: Range<f64>| length + part.start..length + part.end;
                covered.extend(beside.chain(barred).map(along_segment));
            }
            length += chord.length;
            marks.push(length);
        }
        let covered = merged(covered, LEAST_OVERLAP.min(length / 2.0));
        if covered.is_empty() {
            return if length > 0.0 { vec![segment] } else { Vec::new() };
        }
        let parameter = |along: f64| {
            let index = marks.partition_point(|&mark| mark < along).clamp(1, chords.len()) - 1;
            let share = (along - marks[index]) / chords[index].length.max(f64::MIN_POSITIVE);
            (index as f64 + share.min(1.0)) / chords.len() as f64
        };
        let starts = [0.0].into_iter().chain(covered.iter().map(|part| part.end));
        let ends = covered.iter().map(|part| part.start).chain([length]);
        let rests = starts.zip(ends).filter(|(start, end)| end - start >= LEAST_REST);
        rests.map(|(start, end)| segment.subsegment(parameter(start)..parameter(end))).collect()
    }
}

/// The union of some stretches, in order, without those shorter than `least`.
fn merged(mut stretches: Vec<Range<f64>>, least: f64) -> Vec<Range<f64>> {
    stretches.sort_by(|a, b| a.start.total_cmp(&b.start));
    let mut union: Vec<Range<f64>> = Vec::new();
    for stretch in stretches {
        match union.last_mut() {
            Some(last) if stretch.start <= last.end + FLATNESS => {
                last.end = last.end.max(stretch.end)
            }
            _ => union.push(stretch),
        }
    }
    union.retain(|stretch| stretch.end - stretch.start >= least);
    union
}

#[cfg(test)]
mod tests {
    use std::f64::consts::PI;

    use kurbo::ParamCurveArclen;

    use super::*;
    use crate::sheet::page::Form;

    /// The length that is burnt for the second of two figures.
    fn added(first: &Form, second: &Form) -> f64 {
        let mut burnt = Burnt::new(Rect::new(-100.0, -100.0, 100.0, 100.0));
        burnt.add_whole(&first.path());
        burnt.add_new([&second.path()]).iter().map(|piece| piece.arclen(1e-6)).sum()
    }

    fn line(from: (f64, f64), to: (f64, f64)) -> Form {
        Form::line(from.into(), to.into())
    }

    #[test]
    fn only_the_part_of_a_line_that_is_new_is_burnt() {
        let first = line((0.0, 0.0), (30.0, 40.0));
        for (second, expected) in [
            (line((30.0, 40.0), (0.0, 0.0)), 0.0),
            (line((15.0, 20.0), (45.0, 60.0)), 25.0),
            (line((36.0, 48.0), (-3.0, -4.0)), 15.0),
            (line((30.0, 40.0), (33.0, 44.0)), 5.0),
            (line((0.0, 20.0), (30.0, 20.0)), 30.0),
            (line((1.0, 0.0), (31.0, 40.0)), 50.0),
        ] {
            assert!((added(&first, &second) - expected).abs() < 1e-6, "{second:?}");
        }
    }

    #[test]
    fn arcs_of_one_circle_share_their_common_part() {
        for radius in [1.0, 7.0, 90.0] {
            let first = Form::arc(Point::ZERO, radius, 0.3, PI);
            let second = Form::arc(Point::ZERO, radius, 1.0, -2.0);
            // On the smallest circle the common part reaches 0.03 mm into a new segment, which
            // counts as a meeting.
            let excess = added(&first, &second) - 1.3 * radius;
            assert!((-0.02..LEAST_OVERLAP).contains(&excess), "{radius}: {excess}");
            assert!(
                (added(&first, &Form::Circle(Point::ZERO, radius)) - PI * radius).abs() < 0.1,
                "{radius}"
            );
        }
    }

    #[test]
    fn a_tangent_is_left_out_while_it_touches() {
        // A circle is within `w` of its tangent for √(2rw) on either side.
        let touching = 2.0 * (2.0 * 80.0 * LINE_WIDTH).sqrt();
        let found = added(&Form::Circle(Point::ZERO, 80.0), &line((-20.0, 80.0), (20.0, 80.0)));
        assert!((found - (40.0 - touching)).abs() < 0.2, "{found}");
    }
}
