//! The way from one cell to the next.

use kurbo::{BezPath, Point, Vec2};

use super::page::{Form, spiral};
use crate::geometry::{angle_of, distance, unit};

/// How a line of a web is drawn.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Thread {
    Minor,
    Main,
    /// In a pattern of its own, which has this number.
    Marked(usize),
    /// The line with this number among those that were added to the layout.
    Added(usize),
}

/// Straight, winding about a centre, or out by one side of the board and in by another.
#[derive(Clone, Copy)]
pub(super) struct Trace {
    from: Point,
    /// Where it would end if it did not leap.
    to: Point,
    /// How far it is carried at its middle, where it goes round the back.
    leap: Vec2,
    /// The centre, and the angle swept.
    bend: Option<(Point, f64)>,
}

impl Trace {
    pub fn straight(from: Point, to: Point) -> Self {
        Self { from, to, leap: Vec2::ZERO, bend: None }
    }

    pub fn leaping(from: Point, to: Point, leap: Vec2) -> Self {
        Self { from, to: to - leap, leap, bend: None }
    }

    pub fn leap(&self) -> Vec2 {
        self.leap
    }

    pub fn leaps(&self) -> bool {
        self.leap != Vec2::ZERO
    }

    /// The whole way as it leaves the board, and as it comes back in.
    pub fn halves(&self) -> [Self; 2] {
        let leaving = Self { leap: Vec2::ZERO, ..*self };
        [leaving, Self { from: self.from + self.leap, to: self.to + self.leap, ..leaving }]
    }

    pub fn winding(from: Point, to: Point, centre: Point, sweep: f64) -> Self {
        Self { from, to, leap: Vec2::ZERO, bend: Some((centre, sweep)) }
    }

    /// An arc whose middle lies so far to the right of the straight way.
    pub fn bowed(from: Point, to: Point, bulge: f64) -> Self {
        let half = distance(from, to) / 2.0;
        let right = (to - from).turn_90() / (2.0 * half);
        let radius = (half * half + bulge * bulge) / (2.0 * bulge);
        let centre = from.midpoint(to) + right * (bulge - radius);
        Self::winding(from, to, centre, -4.0 * libm::atan(bulge / half))
    }

    /// The angle that it winds through.
    pub fn sweep(&self) -> f64 {
        self.bend.map_or(0.0, |(_, sweep)| sweep)
    }

    /// The stretch between two fractions of the way, with no leap between them.
    pub fn part(&self, start: f64, end: f64) -> Self {
        let bend = self.bend.map(|(centre, sweep)| (centre, sweep * (end - start)));
        Self { from: self.point(start), to: self.point(end), leap: Vec2::ZERO, bend }
    }

    fn radii(&self, centre: Point) -> [f64; 2] {
        [distance(self.from, centre), distance(self.to, centre)]
    }

    /// The point a fraction of the way along.
    pub fn point(&self, along: f64) -> Point {
        if along > 0.5 && self.leaps() {
            return self.from.lerp(self.to, along) + self.leap;
        }
        let Some((centre, sweep)) = self.bend else { return self.from.lerp(self.to, along) };
        let [first, last] = self.radii(centre);
        let radius = first + (last - first) * along;
        centre + unit(angle_of(self.from - centre) + sweep * along) * radius
    }

    /// The direction of travel there, as a unit vector.
    pub fn heading(&self, along: f64) -> Vec2 {
        if self.leaps() {
            return unit(angle_of(self.to - self.from));
        }
        unit(angle_of(self.point(along + 1e-3) - self.point(along - 1e-3)))
    }

    pub fn length(&self) -> f64 {
        let Some((centre, sweep)) = self.bend else { return distance(self.from, self.to) };
        let [first, last] = self.radii(centre);
        Vec2::new(f64::midpoint(first, last) * sweep, last - first).hypot2().sqrt()
    }

    pub fn form(&self) -> Form {
        let Some((centre, sweep)) = self.bend else { return Form::line(self.from, self.to) };
        let mut path = BezPath::new();
        path.move_to(self.from);
        spiral(&mut path, centre, self.radii(centre), angle_of(self.from - centre), sweep);
        Form::Path(path)
    }
}
