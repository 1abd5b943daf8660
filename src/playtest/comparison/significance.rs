//! How likely it is that chance alone makes two samples differ as much as they do.

use std::f64::consts::SQRT_2;

use crate::playtest::Share;

/// Fisher's exact test: the chance that the first share comes out at least so high, if both are
/// drawn from the same games. Any chance over a half is given as a half.
pub(super) fn of_higher_share(high: Share, low: Share) -> f64 {
    if high.value() <= low.value() {
        return 0.5;
    }
    let [mut a, mut b, mut c, mut d] =
        [high.count, high.of - high.count, low.count, low.of - low.count].map(|count| count as f64);
    let ways = |some: f64, others: f64| {
        libm::lgamma(some + others + 1.0) - libm::lgamma(some + 1.0) - libm::lgamma(others + 1.0)
    };
    let mut term = libm::exp(ways(a, b) + ways(c, d) - ways(a + c, b + d));
    let mut tail = 0.0;
    // Each further table with the same margins is less likely than the one before.
    while term > tail * f64::EPSILON {
        tail += term;
        term *= b * c / ((a + 1.0) * (d + 1.0));
        [a, b, c, d] = [a + 1.0, b - 1.0, c - 1.0, d + 1.0];
    }
    tail.min(0.5)
}

/// Mann and Whitney's test, by the normal approximation with its corrections for ties and for
/// continuity: the chance that the first sample ranks at least so high. Each is given as how often
/// it has each value.
pub(super) fn of_higher_ranks(high: &[u64], low: &[u64]) -> f64 {
    let count = |sample: &[u64], value: usize| sample.get(value).map_or(0.0, |&count| count as f64);
    let [mut highs, mut lows, mut wins, mut ties] = [0.0; 4];
    for value in 0..high.len().max(low.len()) {
        let [here, there] = [count(high, value), count(low, value)];
        wins += here * (lows + there / 2.0);
        let tied = here + there;
        ties += tied * tied * tied - tied;
        highs += here;
        lows += there;
    }
    let all = highs + lows;
    let variance = highs * lows / 12.0 * (all + 1.0 - ties / (all * (all - 1.0)));
    let lead = wins - highs * lows / 2.0 - 0.5;
    if lead <= 0.0 || variance <= 0.0 {
        return 0.5;
    }
    libm::erfc(lead / variance.sqrt() / SQRT_2) / 2.0
}

/// Holm's correction. If all are believed whose corrected chance is below some level, that level is
/// the most that the risk can be of believing any that is only luck.
pub(super) fn corrected(chances: &[f64]) -> Vec<f64> {
    let mut order: Vec<usize> = (0..chances.len()).collect();
    order.sort_by(|&a, &b| chances[a].total_cmp(&chances[b]));
    let mut corrected = vec![1.0; chances.len()];
    let mut so_far = 0.0_f64;
    for (rank, &index) in order.iter().enumerate() {
        so_far = so_far.max((chances.len() - rank) as f64 * chances[index]);
        corrected[index] = so_far.min(1.0);
    }
    corrected
}
