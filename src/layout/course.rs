//! Arcs and segments, and where two of them meet.

use std::f64::consts::TAU;

use crate::geometry::{Point, SAME_POINT, Vec2, angle_of, distance, unit};

/// The way that a curve goes.
#[derive(Clone, Copy)]
pub(super) enum Course {
    Round(Arc),
    Straight(Segment),
}

impl Course {
    /// A measure that rises along the curve, for a point on it.
    pub fn progress(&self, point: Point) -> f64 {
        match self {
            Self::Round(arc) => arc.progress(point),
            Self::Straight(segment) => segment.progress(point),
        }
    }

    /// Whether two curves have a stretch in common, and not only points.
    pub fn runs_along(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Round(a), Self::Round(b)) => a.runs_along(b),
            (Self::Straight(a), Self::Straight(b)) => a.runs_along(b),
            _ => false,
        }
    }

    /// Where two curves that do not run along each other cross or touch. A point may come twice.
    pub fn meetings(&self, other: &Self) -> Vec<Point> {
        match (self, other) {
            (Self::Round(a), Self::Round(b)) => a.meetings(b),
            (Self::Straight(a), Self::Straight(b)) => a.meeting(b).into_iter().collect(),
            (Self::Round(arc), Self::Straight(segment))
            | (Self::Straight(segment), Self::Round(arc)) => segment.meetings(arc),
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Arc {
    pub centre: Point,
    pub radius: f64,
    /// Radians: where it begins, and how far it goes anticlockwise.
    pub start: f64,
    pub sweep: f64,
}

impl Arc {
    pub fn is_full(&self) -> bool {
        self.sweep >= TAU
    }

    /// The angle from the start to a point of the circle. Just short of the start counts as on it.
    fn progress(&self, point: Point) -> f64 {
        (angle_of(point - self.centre) - self.start + self.slack()).rem_euclid(TAU) - self.slack()
    }

    /// The angle within which two points of the circle are the same.
    fn slack(&self) -> f64 {
        SAME_POINT / self.radius
    }

    /// Whether a point of the circle lies between the ends.
    fn spans(&self, point: Point) -> bool {
        self.progress(point) <= self.sweep + self.slack()
    }

    fn point(&self, progress: f64) -> Point {
        self.centre + unit(self.start + progress) * self.radius
    }

    fn shares_circle(&self, other: &Self) -> bool {
        distance(self.centre, other.centre) <= SAME_POINT
            && (self.radius - other.radius).abs() <= SAME_POINT
    }

    fn runs_along(&self, other: &Self) -> bool {
        let begins_within = |a: &Self, b: &Self| b.progress(a.point(0.0)) < b.sweep - b.slack();
        self.shares_circle(other) && (begins_within(self, other) || begins_within(other, self))
    }

    fn meetings(&self, other: &Self) -> Vec<Point> {
        let mut points = if self.shares_circle(other) {
            vec![self.point(0.0), self.point(self.sweep)]
        } else {
            self.circle_meetings(other)
        };
        points.retain(|&point| self.spans(point) && other.spans(point));
        points
    }

    /// Two circles meet at the ends of their common chord, which crosses the line between their
    /// centres at right angles. Where the chord is too short to tell its ends apart, they touch.
    fn circle_meetings(&self, other: &Self) -> Vec<Point> {
        let apart = distance(self.centre, other.centre);
        let lie_apart = apart > self.radius + other.radius + SAME_POINT;
        let lie_nested = apart < (self.radius - other.radius).abs() - SAME_POINT;
        if apart <= SAME_POINT || lie_apart || lie_nested {
            return Vec::new();
        }
        let toward = (other.centre - self.centre) / apart;
        let to_chord = (apart * apart + self.radius * self.radius - other.radius * other.radius)
            / (2.0 * apart);
        let half_chord = (self.radius * self.radius - to_chord * to_chord).max(0.0).sqrt();
        let middle = self.centre + toward * to_chord.clamp(-self.radius, self.radius);
        if half_chord <= SAME_POINT / 2.0 {
            return vec![middle];
        }
        let to_end = toward.turn_90() * half_chord;
        vec![middle + to_end, middle - to_end]
    }
}

/// Its ends are not the same point.
#[derive(Clone, Copy)]
pub(super) struct Segment {
    pub from: Point,
    pub to: Point,
}

impl Segment {
    pub fn length(&self) -> f64 {
        distance(self.from, self.to)
    }

    fn heading(&self) -> Vec2 {
        (self.to - self.from) / self.length()
    }

    /// Millimetres from the start, of the point's foot on the segment's line.
    fn progress(&self, point: Point) -> f64 {
        (point - self.from).dot(self.heading())
    }

    fn point(&self, progress: f64) -> Point {
        self.from + self.heading() * progress
    }

    /// Millimetres from the segment's line, to its left.
    fn offset(&self, point: Point) -> f64 {
        self.heading().cross(point - self.from)
    }

    fn holds(&self, point: Point) -> bool {
        let nearest = self.point(self.progress(point).clamp(0.0, self.length()));
        distance(nearest, point) <= SAME_POINT
    }

    /// The ends of either segment that lie on the other.
    fn touching_ends(&self, other: &Self) -> impl Iterator<Item = Point> {
        let own = [self.from, self.to].into_iter().filter(|&end| other.holds(end));
        own.chain([other.from, other.to].into_iter().filter(|&end| self.holds(end)))
    }

    /// A common stretch lies between two such ends.
    fn runs_along(&self, other: &Self) -> bool {
        let mut ends = self.touching_ends(other);
        ends.next().is_some_and(|first| ends.any(|end| distance(first, end) > 2.0 * SAME_POINT))
    }

    /// Ends come first, since they are exact even where the segments are nearly parallel.
    fn meeting(&self, other: &Self) -> Option<Point> {
        self.touching_ends(other).next().or_else(|| self.crossing(other))
    }

    fn crossing(&self, other: &Self) -> Option<Point> {
        let before = self.offset(other.from);
        let after = self.offset(other.to);
        if before * after >= 0.0 {
            return None;
        }
        let point = other.from.lerp(other.to, before / (before - after));
        self.holds(point).then_some(point)
    }

    /// The segment's line cuts a chord from the circle. If that is too short to tell its ends
    /// apart, they touch.
    fn meetings(&self, arc: &Arc) -> Vec<Point> {
        let offset = self.offset(arc.centre);
        let middle = self.progress(arc.centre);
        let half_chord = (arc.radius * arc.radius - offset * offset).max(0.0).sqrt();
        let half_chord = if half_chord <= SAME_POINT / 2.0 { 0.0 } else { half_chord };
        let is_on_both = |&point: &Point| {
            let is_on_circle = (distance(point, arc.centre) - arc.radius).abs() <= SAME_POINT;
            is_on_circle && arc.spans(point) && self.holds(point)
        };
        let chord = [middle - half_chord, middle + half_chord].map(|end| self.point(end));
        [self.from, self.to].into_iter().chain(chord).filter(is_on_both).collect()
    }
}
