//! Every position, one jump at a time, from the start and backward from the finish.
//!
//! The end with fewer positions always goes next. Pagoda functions, found from samples of a large
//! level, throw out positions that cannot lie between the two ends.

use super::pagoda::Pagoda;
use super::puzzle::{Pegs, Puzzle, Target};
use crate::bitboard::Bits;
use crate::solve::Spent;
use crate::solve::budget::Meter;
use crate::text::counted;

/// A level this large is worth some linear programs.
const PRUNED_FROM: usize = 3000;
const SAMPLES: usize = 24;

/// A pagoda function, with the least and the most that a position on the way can weigh.
type Filter = (Pagoda, i64, i64);

struct Search<'s, const N: usize> {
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
) -> Result<Option<Result<Vec<usize>, String>>, Spent> {
    let finals = target.finals.as_deref().unwrap_or_default();
    let most = most.min(meter.budget.memory / (4 * size_of::<Pegs<N>>()));
    let mut search = Search { puzzle, finals, filters: Vec::new(), held: 0, most };
    let depth = puzzle.start.filled.count() as usize - target.count.unwrap_or(0);
    let mut ahead = vec![vec![puzzle.start]];
    let mut behind: Vec<Vec<Pegs<N>>> = target
        .finals
        .iter()
        .map(|finals| finals.iter().copied().map(Pegs::free).collect())
        .collect();
    behind.iter_mut().for_each(|level| level.sort_unstable());
    while let Some(front) = ahead.last().filter(|front| !front.is_empty() && ahead.len() <= depth) {
        // The level of the backward search that the next forward one must lie in, once they meet.
        let meeting = behind.get(depth - ahead.len());
        if let Some(back) =
            behind.last().filter(|back| meeting.is_none() && back.len() < front.len())
        {
            match search.level(back, |&pegs| puzzle.before(pegs), false, meter)? {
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
        let Some(level) = search.level(front, later, true, meter)? else { return Ok(None) };
        if let Some(&won) = level.iter().find(|&&pegs| target.is_met(puzzle, pegs)) {
            return Ok(Some(Ok(way_to(puzzle, &ahead, won))));
        }
        ahead.push(level);
    }
    let ends = if behind.len() > 1 {
        "forward from the start and backward from the finish"
    } else {
        "from the start"
    };
    let pruned = if search.filters.is_empty() {
        ""
    } else {
        ", leaving out those that weights show to be hopeless"
    };
    let tried = counted(search.held + 1, "position");
    Ok(Some(Err(format!(
        "Exhaustive search. Every way of jumping was followed {ends}, through {tried}{pruned}, and none reaches the goal."
    ))))
}

/// The positions of a sorted level that have these pegs.
fn alike<const N: usize>(level: &[Pegs<N>], filled: Bits<N>) -> impl Iterator<Item = &Pegs<N>> {
    level[level.partition_point(|other| other.filled < filled)..]
        .iter()
        .take_while(move |other| other.filled == filled)
}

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

impl<const N: usize> Search<'_, N> {
    /// The sorted level that follows another, unless it is too large.
    fn level<I: Iterator<Item = Pegs<N>>>(
        &mut self,
        from: &[Pegs<N>],
        onward: impl Fn(&Pegs<N>) -> I,
        is_forward: bool,
        meter: &mut Meter,
    ) -> Result<Option<Vec<Pegs<N>>>, Spent> {
        let (mut level, mut distinct) = (Vec::new(), 0);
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
        let passes = |(pagoda, least, most): &Filter, pegs: &Pegs<N>| {
            (*least..=*most).contains(&pagoda.weigh(pegs.filled))
        };
        level.retain(|pegs| self.filters.iter().all(|filter| passes(filter, pegs)));
        let start = self.puzzle.start.filled;
        for sample in 0..SAMPLES {
            let Some(&aim) = self
                .finals
                .get(sample % self.finals.len().max(1))
                .filter(|_| level.len() >= PRUNED_FROM)
            else {
                break;
            };
            meter.count(self.puzzle.jumps.len() * 4)?;
            let pegs = level[crate::board::mix(sample as u64) as usize % level.len()].filled;
            let (earlier, later) = if is_forward { (pegs, aim) } else { (start, pegs) };
            if let Some(pagoda) = Pagoda::separating(self.puzzle, earlier, later, false) {
                let (least, most) = (
                    self.finals.iter().map(|&pegs| pagoda.weigh(pegs)).min().unwrap_or(0),
                    pagoda.weigh(start),
                );
                let (filter, before) = ((pagoda, least, most), level.len());
                level.retain(|pegs| passes(&filter, pegs));
                // One that throws out little would cost more than it saves on later levels.
                self.filters.extend((level.len() < before - before / 50).then_some(filter));
            }
        }
        level.shrink_to_fit();
        self.held += level.len();
        Ok(Some(level))
    }
}
