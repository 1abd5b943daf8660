//! What is already drawn, so that the next mark or name can be put where nothing is.

use kurbo::{BezPath, Line, PathEl, Point, Rect};
use rustc_hash::FxHashMap;

use super::page::union;
use crate::geometry::distance;

/// A place with more than this is black with ink. Forgetting the rest keeps the work linear.
const MOST_IN_A_BUCKET: usize = 400;
const MOST_BUCKETS_A_STROKE: f64 = 512.0;

/// A straight line with round ends.
#[derive(Clone, Copy)]
pub(super) struct Stroke {
    pub line: Line,
    pub radius: f64,
    /// The channel that it is part of, if any.
    pub channel: Option<usize>,
    bounds: Rect,
}

/// Strokes in a grid of square buckets. Each is entered wherever its centre line passes, every half
/// a bucket, so a search that looks a little beyond its own area finds all that reach into it.
#[derive(Clone)]
pub(super) struct Obstacles {
    /// The side of a bucket. No stroke's radius is more than half of it.
    unit: f64,
    buckets: FxHashMap<(i64, i64), Vec<Stroke>>,
}

fn edges(corners: &[Point]) -> impl Iterator<Item = Line> {
    corners.iter().zip(corners.iter().cycle().skip(1)).map(|(&from, &to)| Line::new(from, to))
}

fn distance_to(line: Line, point: Point) -> f64 {
    let way = line.p1 - line.p0;
    let share = (point - line.p0).dot(way) / way.hypot2().max(f64::MIN_POSITIVE);
    distance(point, line.p0 + way * share.clamp(0.0, 1.0))
}

pub(super) fn cross(a: Line, b: Line) -> bool {
    let parts = |line: Line, other: Line| {
        let way = line.p1 - line.p0;
        (way.cross(other.p0 - line.p0) > 0.0) != (way.cross(other.p1 - line.p0) > 0.0)
    };
    parts(a, b) && parts(b, a)
}

/// Whether a point is inside a convex polygon, and further than `margin` from its sides.
pub(super) fn is_within(corners: &[Point], point: Point, margin: f64) -> bool {
    let depth = |Line { p0, p1 }| (p1 - p0).cross(point - p0) / distance(p0, p1);
    let depths = || edges(corners).map(depth);
    depths().all(|depth| depth > margin) || depths().all(|depth| depth < -margin)
}

impl Stroke {
    fn new(line: Line, radius: f64, channel: Option<usize>) -> Self {
        let bounds = Rect::from_points(line.p0, line.p1).inflate(radius, radius);
        Self { line, radius, channel, bounds }
    }

    /// A quick test that settles most cases: all corners lie beyond one end, or to one side.
    fn passes_by(&self, corners: &[Point], reach: f64) -> bool {
        let way = self.line.p1 - self.line.p0;
        let length = way.hypot2().sqrt();
        let reach = reach * length;
        let mut apart = [true; 4];
        for &corner in corners {
            let along = way.dot(corner - self.line.p0);
            let across = way.cross(corner - self.line.p0);
            apart[0] &= along < -reach;
            apart[1] &= along > length * length + reach;
            apart[2] &= across < -reach;
            apart[3] &= across > reach;
        }
        apart != [false; 4]
    }

    /// Whether it comes within `margin` of a convex polygon.
    pub fn touches(&self, corners: &[Point], margin: f64) -> bool {
        let reach = self.radius + margin;
        if self.passes_by(corners, reach) {
            return false;
        }
        let is_near = |edge: Line| {
            distance_to(self.line, edge.p0) < reach
                || distance_to(edge, self.line.p0) < reach
                || distance_to(edge, self.line.p1) < reach
                || cross(edge, self.line)
        };
        edges(corners).any(is_near) || is_within(corners, self.line.p0, 0.0)
    }
}

/// Whether two convex polygons of like size come within `margin` of each other.
pub(super) fn collide(first: &[Point], second: &[Point], margin: f64) -> bool {
    edges(first).any(|line| Stroke::new(line, 0.0, None).touches(second, margin))
}

pub(super) fn corners(rect: Rect) -> [Point; 4] {
    [(rect.x0, rect.y0), (rect.x1, rect.y0), (rect.x1, rect.y1), (rect.x0, rect.y1)]
        .map(Point::from)
}

pub(super) fn bounds(points: &[Point]) -> Rect {
    union(points.iter().map(|&point| Rect::from_points(point, point)))
}

impl Obstacles {
    pub fn new(unit: f64) -> Self {
        Self { unit, buckets: FxHashMap::default() }
    }

    fn bucket(&self, at: Point) -> (i64, i64) {
        ((at.x / self.unit).floor() as i64, (at.y / self.unit).floor() as i64)
    }

    fn add(&mut self, stroke: Stroke) {
        let length = distance(stroke.line.p0, stroke.line.p1);
        let steps = (2.0 * length / self.unit).ceil().clamp(1.0, MOST_BUCKETS_A_STROKE);
        let mut last = None;
        for step in 0..=steps as u32 {
            let key = self.bucket(stroke.line.p0.lerp(stroke.line.p1, f64::from(step) / steps));
            let bucket = self.buckets.entry(key).or_default();
            if last != Some(key) && bucket.len() < MOST_IN_A_BUCKET {
                bucket.push(stroke);
            }
            last = Some(key);
        }
    }

    pub fn add_disc(&mut self, centre: Point, radius: f64) {
        self.add(Stroke::new(Line::new(centre, centre), radius, None));
    }

    pub fn add_polygon(&mut self, corners: &[Point]) {
        for line in edges(corners) {
            self.add(Stroke::new(line, 0.0, None));
        }
    }

    /// A rectangle with all its inside.
    pub fn add_rect(&mut self, rect: Rect) {
        const MOST_BARS: f64 = 64.0;
        self.add_polygon(&corners(rect));
        let bars = (rect.height() / (0.1 * self.unit)).ceil().clamp(1.0, MOST_BARS);
        for bar in 1..bars as u32 {
            let y = rect.y0 + rect.height() * f64::from(bar) / bars;
            self.add(Stroke::new(Line::new((rect.x0, y), (rect.x1, y)), 0.0, None));
        }
    }

    pub fn add_path(&mut self, path: &BezPath, width: f64, channel: Option<usize>) {
        let mut pen = Point::ZERO;
        kurbo::flatten(path, 0.004 * self.unit, |element| {
            if let PathEl::LineTo(to) = element {
                self.add(Stroke::new(Line::new(pen, to), width / 2.0, channel));
            }
            pen = element.end_point().unwrap_or(pen);
        });
    }

    /// The strokes that reach into a rectangle a cell or two wide, some more than once.
    pub fn near(&self, area: Rect) -> impl Iterator<Item = &Stroke> {
        let wide = area.inflate(0.7 * self.unit, 0.7 * self.unit);
        let (left, top) = self.bucket(wide.origin());
        let (right, bottom) = self.bucket(Point::new(wide.x1, wide.y1));
        let keys = (left..=right).flat_map(move |x| (top..=bottom).map(move |y| (x, y)));
        keys.filter_map(|key| self.buckets.get(&key))
            .flatten()
            .filter(move |stroke| stroke.bounds.overlaps(area))
    }

    /// The strokes that come within `margin` of a convex polygon.
    pub fn touching(&self, corners: &[Point], margin: f64) -> impl Iterator<Item = &Stroke> {
        self.near(bounds(corners).inflate(margin, margin))
            .filter(move |stroke| stroke.touches(corners, margin))
    }
}
