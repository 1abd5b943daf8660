//! A count out of some games, and what it says of all the games that could be played.

use std::fmt;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Share {
    pub count: u64,
    pub of: u64,
}

impl Share {
    /// 0 if there is nothing to share.
    pub fn value(self) -> f64 {
        self.count as f64 / self.of.max(1) as f64
    }

    /// Wilson's 95% interval, which stays honest for few games and near 0 or 1.
    pub fn interval(self) -> [f64; 2] {
        self.interval_among(1)
    }

    /// The best of many shares looks good by luck alone. So where one is picked from several, its
    /// interval is widened until all of them hold together 95 times in 100 (Bonferroni's correction).
    pub fn interval_among(self, shares: usize) -> [f64; 2] {
        let z = if shares > 1 { deviations(0.05 / shares as f64) } else { 1.959_964 };
        let share = self.value();
        let games = self.of as f64;
        let spread = z * (share * (1.0 - share) * games + z * z / 4.0).sqrt();
        [-spread, spread].map(|side| {
            ((self.count as f64 + z * z / 2.0 + side) / (games + z * z)).clamp(0.0, 1.0)
        })
    }

    /// Whether the whole interval lies above a level.
    pub fn is_surely_above(self, level: f64) -> bool {
        self.interval()[0] > level
    }

    /// "52 to 58%".
    pub fn range(self) -> String {
        let [low, high] = self.interval();
        format!("{} to {}%", (100.0 * low).floor(), (100.0 * high).ceil())
    }
}

/// How many standard deviations a normal variable strays from its mean with some chance.
fn deviations(chance: f64) -> f64 {
    let mut bounds = 0.0..10.0;
    for _ in 0..40 {
        let middle = f64::midpoint(bounds.start, bounds.end);
        let is_too_near = libm::erfc(middle / std::f64::consts::SQRT_2) > chance;
        bounds = if is_too_near { middle..bounds.end } else { bounds.start..middle };
    }
    bounds.end
}

impl fmt::Display for Share {
    /// Never 0% or 100% unless it is exactly that.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&match (100.0 * self.value()).round() {
            0.0 if self.count > 0 => "<1%".to_owned(),
            100.0 if self.count < self.of => ">99%".to_owned(),
            percent => format!("{percent}%"),
        })
    }
}

#[cfg(test)]
mod tests {
    /// From any table of the normal distribution.
    #[test]
    fn deviations_are_the_tabled_ones() {
        for (chance, z) in [(0.05, 1.960), (0.01, 2.576), (0.001, 3.291)] {
            assert!((super::deviations(chance) - z).abs() < 1e-3);
        }
    }
}
