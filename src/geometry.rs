//! Points on paper, in millimetres.
//!
//! Cell names depend on these results, so they come from `libm`, which gives the same
//! bits on every platform.

use std::f64::consts::TAU;

pub(crate) use kurbo::{Point, Vec2};
use rustc_hash::FxHashMap;

/// Points closer than this are one point.
pub(crate) const SAME_POINT: f64 = 0.01;

pub(crate) fn distance(a: Point, b: Point) -> f64 {
    (a - b).hypot2().sqrt()
}

/// The unit vector at an angle, in radians anticlockwise from east.
pub(crate) fn unit(angle: f64) -> Vec2 {
    Vec2::new(libm::cos(angle), libm::sin(angle))
}

/// The angle of a vector, from 0 up to a full turn.
pub(crate) fn angle_of(vector: Vec2) -> f64 {
    libm::atan2(vector.y, vector.x).rem_euclid(TAU)
}

/// The indices of the two closest points, and their distance.
///
/// A sweep from left to right: once a point is further to the right than the best pair is apart,
/// so are all after it.
pub(crate) fn closest_pair(points: &[Point]) -> Option<(usize, usize, f64)> {
    let mut order: Vec<usize> = (0..points.len()).collect();
    order.sort_by(|&a, &b| points[a].x.total_cmp(&points[b].x));
    let mut best: Option<(usize, usize, f64)> = None;
    let mut least = f64::INFINITY;
    for (place, &a) in order.iter().enumerate() {
        for &b in &order[place + 1..] {
            let apart = points[b] - points[a];
            if apart.x * apart.x >= least {
                break;
            }
            if apart.hypot2() < least {
                least = apart.hypot2();
                best = Some((a.min(b), a.max(b), least.sqrt()));
            }
        }
    }
    best
}

/// Numbers values by their order from 1; values that are level on paper share a number.
pub(crate) fn ranks(values: &[f64]) -> Vec<u16> {
    let mut order: Vec<usize> = (0..values.len()).collect();
    order.sort_by(|&a, &b| values[a].total_cmp(&values[b]));
    let mut ranks = vec![0; values.len()];
    let mut rank = 0;
    let mut level = f64::NEG_INFINITY;
    for index in order {
        if values[index] - level > SAME_POINT {
            rank += 1;
            level = values[index];
        }
        ranks[index] = rank;
    }
    ranks
}

/// Finds what lies at a point, within [`SAME_POINT`].
pub(crate) struct PointMap<T> {
    buckets: FxHashMap<(i64, i64), Vec<(Point, T)>>,
}

impl<T: Copy> PointMap<T> {
    pub(crate) fn new() -> Self {
        Self { buckets: FxHashMap::default() }
    }

    fn bucket(coordinate: f64) -> i64 {
        (coordinate * 4.0).round() as i64
    }

    pub(crate) fn insert(&mut self, at: Point, value: T) {
        let key = (Self::bucket(at.x), Self::bucket(at.y));
        self.buckets.entry(key).or_default().push((at, value));
    }

    pub(crate) fn near(&self, at: Point) -> impl Iterator<Item = T> + '_ {
        let around = |c: f64| Self::bucket(c - SAME_POINT)..=Self::bucket(c + SAME_POINT);
        around(at.x)
            .flat_map(move |x| around(at.y).map(move |y| (x, y)))
            .filter_map(|key| self.buckets.get(&key))
            .flatten()
            .filter(move |(point, _)| distance(*point, at) <= SAME_POINT)
            .map(|(_, value)| *value)
    }
}
