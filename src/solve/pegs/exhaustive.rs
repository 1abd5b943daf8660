//! Every position, one jump at a time, from the start and backward from the finish.
//!
//! Each jump takes one peg, so the positions fall into levels, and a level follows from the one
//! before it alone. The end with fewer positions always goes next. Once the two ends have met, the
//! forward search keeps only what the backward one holds too. Pagoda functions, found from samples
//! of a large level, throw out positions that cannot lie between the two ends.

use std::ops::RangeInclusive;

use super::pagoda::Pagoda;
use super::puzzle::{Pegs, Puzzle, Target};
use crate::board::Bits;
use crate::board::mix;
use crate::messages::messages;
use crate::solve::answer::Settled;
use crate::solve::budget::{Meter, Spent};

/// A level this large is worth some linear programs.
const PRUNED_FROM: usize = 3000;
const SAMPLES: u64 = 24;

messages! {
    enum ExhaustiveProof {
        AllFollowed { ends: &'static str, positions: usize, pruning: &'static str },
    }
}

/// A pagoda function, with what a position on the way from the start to a finish can weigh.
struct Filter {
    pagoda: Pagoda,
    weights: RangeInclusive<i64>,
}

impl Filter {
    fn passes<const N: usize>(&self, pegs: &Pegs<N>) -> bool {
        self.weights.contains(&self.pagoda.weigh(pegs.filled))
    }
}

#[derive(Clone, Copy)]
enum Heading {
    Forward,
    Backward,
}

/// Makes one level from another, and keeps the filters that it has found on the way.
struct Sieve<'s, const N: usize> {
    puzzle: &'s Puzzle<'s, N>,
    finals: &'s [Bits<N>],
    filters: Vec<Filter>,
    /// Positions held, and how many may be.
    held: usize,
    most: usize,
}

/// A solution or the reason why there is none; `None` if that takes more than `most` positions.
pub(super) fn search<const N: usize>(
    puzzle: &Puzzle<N>,
    target: &Target<N>,
    most: usize,
    meter: &mut Meter,
) -> Result<Option<Settled<usize>>, Spent> {
    let finals = target.finals.as_deref().unwrap_or_default();
    let most = most.min(meter.budget.memory / (4 * size_of::<Pegs<N>>()));
    let mut sieve = Sieve { puzzle, finals, filters: Vec::new(), held: 0, most };
    let depth = puzzle.start.filled.count() as usize - target.count.unwrap_or(0);
    let mut ahead = vec![vec![puzzle.start]];
    let mut behind: Vec<Vec<Pegs<N>>> = Vec::new();
    if target.finals.is_some() {
        let mut last: Vec<_> = finals.iter().copied().map(Pegs::free).collect();
        last.sort_unstable();
        behind.push(last);
    }
    while let Some(front) = ahead.last().filter(|front| !front.is_empty() && ahead.len() <= depth) {
        // The level of the backward search that the next forward one must lie in, once they meet.
        let meeting = behind.get(depth - ahead.len());
        if let Some(back) =
            behind.last().filter(|back| meeting.is_none() && back.len() < front.len())
        {
            match sieve.level(back, |&pegs| puzzle.before(pegs), Heading::Backward, meter)? {
                Some(level) if level.is_empty() => break,
                Some(level) => behind.push(level),
                None => return Ok(None),
            }
            continue;
        }
        let can_finish = |pegs: &Pegs<N>| {
            let may_go_on =
                |next: &Pegs<N>| next.resting != pegs.resting || next.resting == Pegs::<N>::FREE;
            meeting.is_none_or(|level| alike(level, pegs.filled).any(may_go_on))
        };
        let later = |&pegs: &Pegs<N>| puzzle.after(pegs).map(|(_, later)| later).filter(can_finish);
        let Some(level) = sieve.level(front, later, Heading::Forward, meter)? else {
            return Ok(None);
        };
        if let Some(&won) = level.iter().find(|&&pegs| target.is_met(puzzle, pegs)) {
            return Ok(Some(Settled::Way(way_to(puzzle, &ahead, won))));
        }
        ahead.push(level);
    }
    let proof = ExhaustiveProof::AllFollowed {
        ends: if behind.len() > 1 { "both" } else { "start" },
        positions: sieve.held + 1,
        pruning: if sieve.filters.is_empty() { "none" } else { "weights" },
    };
    Ok(Some(Settled::NoWay(proof.into())))
}

/// The positions of a sorted level that have these pegs.
fn alike<const N: usize>(level: &[Pegs<N>], filled: Bits<N>) -> impl Iterator<Item = &Pegs<N>> {
    level[level.partition_point(|other| other.filled < filled)..]
        .iter()
        .take_while(move |other| other.filled == filled)
}

/// The jumps to a position that follows the last level, found by stepping back through them all.
fn way_to<const N: usize>(
    puzzle: &Puzzle<N>,
    levels: &[Vec<Pegs<N>>],
    mut pegs: Pegs<N>,
) -> Vec<usize> {
    let step_back = |level: &Vec<Pegs<N>>| {
        let step = |&earlier: &Pegs<N>| {
            Some((puzzle.after(earlier).find(|(_, later)| *later == pegs)?.0, earlier))
        };
        let (jump, earlier) = puzzle
            .before(Pegs::free(pegs.filled))
            .flat_map(|earlier| alike(level, earlier.filled))
            .find_map(step)?;
        pegs = earlier;
        Some(jump)
    };
    let mut jumps: Vec<usize> = levels.iter().rev().map_while(step_back).collect();
    jumps.reverse();
    jumps
}

impl<const N: usize> Sieve<'_, N> {
    /// The sorted level that follows another, unless it is too large.
    fn level<I: Iterator<Item = Pegs<N>>>(
        &mut self,
        from: &[Pegs<N>],
        onward: impl Fn(&Pegs<N>) -> I,
        heading: Heading,
        meter: &mut Meter,
    ) -> Result<Option<Vec<Pegs<N>>>, Spent> {
        let mut level = Vec::new();
        let mut distinct = 0;
        for (index, pegs) in from.iter().enumerate() {
            meter.count(1)?;
            level.extend(onward(pegs));
            if level.len() > 2 * distinct + (1 << 16) || index + 1 == from.len() {
                level.sort_unstable();
                level.dedup();
                distinct = level.len();
                if self.held + distinct > self.most {
                    return Ok(None);
                }
            }
        }
        level.retain(|pegs| self.filters.iter().all(|filter| filter.passes(pegs)));
        self.prune(&mut level, heading, meter)?;
        level.shrink_to_fit();
        self.held += level.len();
        Ok(Some(level))
    }

    /// Looks for weights that show a sampled position to be hopeless, and tries them on the rest.
    fn prune(
        &mut self,
        level: &mut Vec<Pegs<N>>,
        heading: Heading,
        meter: &mut Meter,
    ) -> Result<(), Spent> {
        let start = self.puzzle.start.filled;
        for (sample, &aim) in (0..SAMPLES).zip(self.finals.iter().cycle()) {
            if level.len() < PRUNED_FROM {
                break;
            }
            meter.count(self.puzzle.jumps.len() * 4)?;
            let pegs = level[(mix(sample) % level.len() as u64) as usize].filled;
            let found = match heading {
                Heading::Forward => Pagoda::separating(self.puzzle, pegs, aim, false),
                Heading::Backward => Pagoda::separating(self.puzzle, start, pegs, false),
            };
            let Some(pagoda) = found else { continue };
            let least = self.finals.iter().map(|&pegs| pagoda.weigh(pegs)).min().unwrap_or(0);
            let filter = Filter { weights: least..=pagoda.weigh(start), pagoda };
            let before = level.len();
            level.retain(|pegs| filter.passes(pegs));
            // One that throws out little would cost more than it saves on later levels.
            if level.len() < before - before / 50 {
                self.filters.push(filter);
            }
        }
        Ok(())
    }
}
