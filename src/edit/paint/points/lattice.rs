//! Points and joins on squared paper, as a designer changes them, and as the language draws them.

use std::collections::{BTreeMap, BTreeSet};
use std::iter::successors;

use crate::board::{CellName, Grid};

/// A column and a row, counted from `a1`. It may lie outside the board.
pub(crate) type Spot = (i32, i32);

/// From a spot to the next, with the lesser first.
type Stitch = (Spot, Spot);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Lattice {
    points: BTreeSet<Spot>,
    stitches: BTreeSet<Stitch>,
}

const WAYS: [Spot; 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

pub(super) fn spot_of(name: CellName) -> Spot {
    (name.column.into(), i32::from(name.row) - 1)
}

fn beside((x, y): Spot, (across, up): Spot, steps: i32) -> Spot {
    (x + steps * across, y + steps * up)
}

fn stitch(a: Spot, b: Spot) -> Stitch {
    (a.min(b), a.max(b))
}

/// The way from one spot to another, if it runs across, up or diagonally.
pub(super) fn way(from: Spot, to: Spot) -> Option<Spot> {
    let (across, up) = (to.0 - from.0, to.1 - from.1);
    let is_straight = across == 0 || up == 0 || across.abs() == up.abs();
    (is_straight && from != to).then_some((across.signum(), up.signum()))
}

fn stitches(from: Spot, to: Spot) -> Vec<Stitch> {
    let Some(way) = way(from, to) else { return Vec::new() };
    let spots = successors(Some(from), |&spot| Some(beside(spot, way, 1)));
    spots.take_while(|&spot| spot != to).map(|spot| stitch(spot, beside(spot, way, 1))).collect()
}

impl Lattice {
    /// Added lines are no joins.
    pub fn of(grid: &Grid) -> Self {
        let spot = |cell| spot_of(grid.name(cell));
        let steps = grid.lines().iter().filter(|line| !line.added).flat_map(|line| line.steps());
        Self {
            points: grid.cells().map(spot).collect(),
            stitches: steps.flat_map(|(from, to)| stitches(spot(from), spot(to))).collect(),
        }
    }

    pub fn has_point(&self, spot: Spot) -> bool {
        self.points.contains(&spot)
    }

    pub fn has_join(&self, from: Spot, to: Spot) -> bool {
        stitches(from, to).iter().all(|stitch| self.stitches.contains(stitch))
    }

    pub fn add_point(&mut self, spot: Spot) {
        self.points.insert(spot);
    }

    /// Its joins go with it, unless it only lay on one straight line.
    pub fn remove_point(&mut self, spot: Spot) {
        self.points.remove(&spot);
        let around = self.stitches_at(spot);
        if around.len() != 2 {
            self.stitches.retain(|stitch| !around.contains(stitch));
        }
        self.trim();
    }

    pub fn join(&mut self, from: Spot, to: Spot) {
        self.points.extend([from, to]);
        self.stitches.extend(stitches(from, to));
    }

    pub fn part(&mut self, from: Spot, to: Spot) {
        for stitch in stitches(from, to) {
            self.stitches.remove(&stitch);
        }
        self.trim();
    }

    fn stitches_at(&self, spot: Spot) -> Vec<Stitch> {
        let around = WAYS
            .iter()
            .flat_map(|&way| [1, -1].map(|steps| stitch(spot, beside(spot, way, steps))));
        around.filter(|stitch| self.stitches.contains(stitch)).collect()
    }

    /// Takes out what is left of the joins that no longer end in points.
    fn trim(&mut self) {
        let mut kept = BTreeSet::new();
        for &from in &self.points {
            for way in WAYS {
                let onward = |&spot: &Spot| {
                    let next = beside(spot, way, 1);
                    self.stitches.contains(&stitch(spot, next)).then_some(next)
                };
                let end = successors(onward(&from), onward).find(|&spot| self.has_point(spot));
                kept.extend(end.into_iter().flat_map(|to| stitches(from, to)));
            }
        }
        self.stitches = kept;
    }

    /// The lower left corner of the box round the points; `None` if there are none.
    pub fn corner(&self) -> Option<Spot> {
        let left = self.points.first()?.0;
        Some((left, self.points.iter().map(|spot| spot.1).min()?))
    }

    /// The picture's lines, top first. `None` if a diagonal crosses a straight join off any point,
    /// for which there is no sign.
    pub fn rows(&self) -> Option<Vec<String>> {
        let mut signs: BTreeMap<(i32, i32), char> =
            self.points.iter().map(|&(x, y)| ((2 * y, 2 * x), 'o')).collect();
        for &((x, y), (next_x, next_y)) in &self.stitches {
            let sign = match (next_x - x, next_y - y) {
                (_, 0) => '-',
                (0, _) => '|',
                (_, 1) => '/',
                _ => '\\',
            };
            for place in [(2 * y, 2 * x), (y + next_y, x + next_x)] {
                let old = signs.entry(place).or_insert(sign);
                *old = match (*old, sign) {
                    ('o', _) => 'o',
                    (old, new) if old == new => old,
                    ('-' | '|' | '+', '-' | '|') => '+',
                    ('/' | '\\' | 'X', '/' | '\\') => 'X',
                    _ => return None,
                };
            }
        }

        let (left, bottom) = self.corner()?;
        let top = signs.last_key_value()?.0.0;
        let row = |line: i32| {
            let mut row = String::new();
            for (&(_, column), &sign) in signs.range((line, i32::MIN)..=(line, i32::MAX)) {
                row += &" ".repeat((column - 2 * left) as usize - row.len());
                row.push(sign);
            }
            row
        };
        Some((2 * bottom..=top).rev().map(row).collect())
    }
}
