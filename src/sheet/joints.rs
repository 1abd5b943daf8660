//! Finds the points at which lines meet.

use kurbo::Point;
use rustc_hash::FxHashMap;

/// Ends this close are one joint.
const SNAP: f64 = 0.005;

/// Numbers points so that those which all but coincide get the same number.
#[derive(Default)]
pub(super) struct Joints {
    by_square: FxHashMap<(i64, i64), usize>,
}

impl Joints {
    pub fn count(&self) -> usize {
        self.by_square.len()
    }

    pub fn number(&mut self, point: Point) -> usize {
        let [x, y] = [point.x, point.y].map(|at| at / SNAP);
        let near = |at: f64| [at.floor() as i64, at.floor() as i64 + 1];
        let mut squares = near(x).into_iter().flat_map(|column| near(y).map(|row| (column, row)));
        if let Some(&known) = squares.find_map(|square| self.by_square.get(&square)) {
            return known;
        }
        let next = self.by_square.len();
        *self.by_square.entry((x.round() as i64, y.round() as i64)).or_insert(next)
    }
}
