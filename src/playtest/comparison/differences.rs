//! Tries every pair of rows in every measure, and keeps what luck does not explain.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use super::measure::Measure;
use super::{Row, significance};

/// Of tables whose rows are all one game, at most this share is told of any difference.
const RISK: f64 = 0.05;

#[derive(Clone, Copy, Debug)]
pub(super) struct Difference {
    pub measure: Measure,
    /// Places among the rows.
    pub higher: usize,
    pub lower: usize,
    /// That of luck alone, allowing for all that was tried.
    pub chance: f64,
}

#[derive(Default)]
pub(super) struct Differences {
    /// How many pairs were tried in each measure.
    pub tried: BTreeMap<Measure, usize>,
    pub found: Vec<Difference>,
}

impl Differences {
    pub fn among(rows: &[Row]) -> Self {
        let mut all = Vec::new();
        for later in 0..rows.len() {
            for earlier in 0..later {
                for measure in Measure::shared_by(rows[earlier].test, rows[later].test) {
                    let value = |row: usize| measure.value(rows[row].test);
                    let (higher, lower) = if value(later) > value(earlier) {
                        (later, earlier)
                    } else {
                        (earlier, later)
                    };
                    let chance = measure.chance(rows[higher].test, rows[lower].test);
                    all.extend(chance.map(|chance| Difference { measure, higher, lower, chance }));
                }
            }
        }

        let chances: Vec<f64> = all.iter().map(|difference| difference.chance).collect();
        let mut differences = Self::default();
        for (difference, chance) in all.into_iter().zip(significance::corrected(&chances)) {
            *differences.tried.entry(difference.measure).or_default() += 1;
            if chance < RISK {
                differences.found.push(Difference { chance, ..difference });
            }
        }
        differences.found.sort_by_key(|found| (found.measure, found.higher, found.lower));
        differences
    }

    pub fn of(&self, measure: Measure) -> impl Iterator<Item = &Difference> {
        self.found.iter().filter(move |found| found.measure == measure)
    }

    /// Whether a row is surely above the first row, or below it.
    pub fn beside_the_first(&self, measure: Measure, row: usize) -> Ordering {
        let side = |found: &Difference| match (found.higher, found.lower) {
            (higher, 0) if higher == row => Some(Ordering::Greater),
            (0, lower) if lower == row => Some(Ordering::Less),
            _ => None,
        };
        self.of(measure).find_map(side).unwrap_or(Ordering::Equal)
    }
}
