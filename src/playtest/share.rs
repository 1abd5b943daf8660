//! A count out of some games, and what it says of all the games that could be played.

use std::fmt;

use crate::messages::{Argument, Message, messages};

/// Fewer games, or fewer that have a winner, are counted but not judged.
pub(super) const FEWEST_GAMES: u64 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Share {
    pub count: u64,
    pub of: u64,
}

/// Where a share may lie, from 0 to 1.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Interval {
    pub low: f64,
    pub high: f64,
}

messages! {
    enum ShareWords {
        Range { low: u32, high: u32 },
    }
}

impl Share {
    /// 0 if there is nothing to share.
    pub fn value(self) -> f64 {
        self.count as f64 / self.of.max(1) as f64
    }

    /// Wilson's 95% interval, which stays honest for few games and near 0 or 1.
    pub fn interval(self) -> Interval {
        self.interval_among(1)
    }

    /// The best of many shares looks good by luck alone. So where one is picked from several, its
    /// interval is widened until all of them hold together 95 times in 100.
    pub fn interval_among(self, shares: usize) -> Interval {
        let z = deviations_among(shares);
        let share = self.value();
        let games = self.of as f64;
        let middle = self.count as f64 + z * z / 2.0;
        let spread = z * (share * (1.0 - share) * games + z * z / 4.0).sqrt();
        let end = |count: f64| (count / (games + z * z)).clamp(0.0, 1.0);
        Interval { low: end(middle - spread), high: end(middle + spread) }
    }

    /// Whether the whole interval lies above a level.
    pub fn is_surely_above(self, level: f64) -> bool {
        self.interval().low > level
    }

    /// "52 to 58%".
    pub fn range(self) -> Message {
        let Interval { low, high } = self.interval();
        let low = (100.0 * low).floor() as u32;
        let high = (100.0 * high).ceil() as u32;
        ShareWords::Range { low, high }.into()
    }

    /// From a few games, a percentage, a bar or a colour would look surer than it is.
    pub fn is_telling(self) -> bool {
        self.of >= FEWEST_GAMES
    }

    /// "55%", or from a few games "3/4".
    pub fn figure(self) -> String {
        if self.is_telling() {
            format!("{}%", self.percent())
        } else {
            format!("{}/{}", self.count, self.of)
        }
    }

    /// Without the sign, and never 0 or 100 unless it is exactly that.
    pub fn percent(self) -> String {
        match (100.0 * self.value()).round() {
            0.0 if self.count > 0 => "<1".to_owned(),
            100.0 if self.count < self.of => ">99".to_owned(),
            percent => percent.to_string(),
        }
    }
}

/// How many standard deviations to allow each of some figures, so that chance takes none of them
/// further in 95 playtests of 100. The 5 are shared out evenly: Bonferroni's correction.
pub(super) fn deviations_among(figures: usize) -> f64 {
    if figures > 1 { deviations(0.05 / figures as f64) } else { 1.959_964 }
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
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.figure())
    }
}

/// Always in per cent, since a sentence may put an ending on the sign. None judges by a few games.
impl Argument for Share {
    fn into_message(self) -> Message {
        Message::verbatim(format!("{}%", self.percent()))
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
