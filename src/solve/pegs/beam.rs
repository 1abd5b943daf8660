//! A guided search: after each jump, only the most promising positions are kept.
//!
//! A position is promising if its pegs are near the goal and near each other.

use rustc_hash::FxHashSet;

use super::puzzle::{Pegs, Puzzle, Target};
use crate::bitboard::Bits;
use crate::board::{Cell, mix};
use crate::geometry::distance;
use crate::solve::Spent;
use crate::solve::budget::Meter;

/// How many positions are kept in each round of the search.
pub(super) fn width(round: u32) -> usize {
    64_usize.saturating_mul(4_usize.saturating_pow(round))
}

/// What a position costs: a price for each peg, and another for each peg beside a hole.
struct Guide<const N: usize> {
    prices: Vec<i64>,
    neighbours: Vec<Bits<N>>,
    edge_price: i64,
}

impl<const N: usize> Guide<N> {
    /// How the cost changes when one cell is filled or emptied.
    fn flip(&self, filled: Bits<N>, bit: usize) -> i64 {
        let beside = self.neighbours[bit];
        let of_filling = self.prices[bit]
            + self.edge_price
                * (i64::from(beside.count()) - 2 * i64::from((beside & filled).count()));
        if filled.has(bit) { -of_filling } else { of_filling }
    }

    fn change(&self, mut filled: Bits<N>, cells: [usize; 3]) -> i64 {
        let mut change = 0;
        for bit in cells {
            change += self.flip(filled, bit);
            filled = filled ^ Bits::one(bit);
        }
        change
    }
}

/// Tries a few guides at the width of one round.
pub(super) fn search<const N: usize>(
    puzzle: &Puzzle<N>,
    target: &Target<N>,
    round: u32,
    meter: &mut Meter,
) -> Result<Option<Vec<usize>>, Spent> {
    let grid = puzzle.grid;
    let at = |bit: usize| grid.at(Cell::new(bit));
    let step = puzzle
        .jumps
        .iter()
        .map(|jump| distance(at(jump.cells[0]), at(jump.cells[1])))
        .fold(f64::INFINITY, f64::min)
        .max(1e-3);
    let mut neighbours = vec![Bits::NONE; grid.len()];
    for [from, over, to] in puzzle.jumps.iter().map(|jump| jump.cells) {
        neighbours[over] = neighbours[over] | Bits::one(from) | Bits::one(to);
        for end in [from, to] {
            neighbours[end] = neighbours[end] | Bits::one(over);
        }
    }
    let mut aims: Vec<Bits<N>> = match (&target.finals, target.reached.first()) {
        (Some(finals), _) => finals.clone(),
        (None, Some(region)) => region.iter().map(|bit| target.filled | Bits::one(bit)).collect(),
        (None, None) => vec![if target.filled.is_empty() { target.inside } else { target.filled }],
    };
    aims.sort_by_key(|aim| aim.iter().map(|bit| at(bit).to_vec2().hypot2() as u64).sum::<u64>());
    for attempt in 0..3 {
        let Some(&aim) = aims.get(attempt as usize * round as usize % aims.len().max(1)) else {
            break;
        };
        let price = |bit: usize| {
            let away =
                aim.iter().map(|goal| distance(at(bit), at(goal)) / step).fold(1e3, f64::min);
            let noise = (mix(u64::from(round * 3 + attempt) << 16 | bit as u64) % 64) as f64
                * f64::from(round.min(4));
            let steps = aim
                .iter()
                .map(|goal| (at(bit) - at(goal)).x.abs() + (at(bit) - at(goal)).y.abs())
                .fold(1e3 * step, f64::min)
                / step;
            (noise
                + match target.count {
                    // To get far, keep as much as possible of Conway's golden weight.
                    None => {
                        -1e6 * libm::pow(0.618_033_988_75, steps)
                            + 300.0 * f64::from(attempt) * steps
                    }
                    Some(_) => {
                        256.0 * away * away
                            - if aim.has(bit) && aim.count() > 1 { 768.0 } else { 0.0 }
                    }
                }) as i64
        };
        let guide = Guide {
            prices: (0..grid.len()).map(price).collect(),
            neighbours: neighbours.clone(),
            edge_price: [512, 128, 1536][attempt as usize],
        };
        if let Some(jumps) = run(puzzle, target, &guide, width(round), meter)? {
            return Ok(Some(jumps));
        }
    }
    Ok(None)
}

fn run<const N: usize>(
    puzzle: &Puzzle<N>,
    target: &Target<N>,
    guide: &Guide<N>,
    width: usize,
    meter: &mut Meter,
) -> Result<Option<Vec<usize>>, Spent> {
    /// Its cost, a number that breaks ties fairly, the position, its parent and the jump from that.
    type Candidate<const N: usize> = (i64, u32, Pegs<N>, u32, u32);
    let depth = (puzzle.start.filled.count() as usize).saturating_sub(target.count.unwrap_or(0));
    if width.saturating_mul(8 * depth + 8 * size_of::<Candidate<N>>()) > meter.budget.memory {
        return Err(Spent::Memory);
    }
    let mut level: Vec<Candidate<N>> = vec![(0, 0, puzzle.start, 0, 0)];
    let mut ways: Vec<Vec<(u32, u32)>> = Vec::new();
    let mut seen = FxHashSet::default();
    for _ in 0..depth {
        let (mut next, mut dearest): (Vec<Candidate<N>>, _) = (Vec::new(), i64::MAX);
        let mut trim = |next: &mut Vec<Candidate<N>>, dearest: &mut i64| {
            seen.clear();
            next.retain(|candidate| seen.insert(candidate.2));
            if next.len() > width {
                *dearest = next.select_nth_unstable(width).1.0;
                next.truncate(width);
            }
        };
        for (parent, &(cost, _, pegs, ..)) in (0..).zip(&level) {
            meter.count(1)?;
            for (jump, after) in puzzle.after(pegs) {
                if target.is_met(puzzle, after) {
                    let back = ways.iter().rev().scan(parent, |index, way| {
                        let (parent, jump) = way[*index as usize];
                        *index = parent;
                        Some(jump as usize)
                    });
                    let mut jumps: Vec<usize> = [jump].into_iter().chain(back).collect();
                    jumps.reverse();
                    return Ok(Some(jumps));
                }
                let cost = cost + guide.change(pegs.filled, puzzle.jumps[jump].cells);
                if cost <= dearest {
                    next.push((
                        cost,
                        after.filled.0.into_iter().fold(0, |hash, word| mix(hash ^ word)) as u32,
                        after,
                        parent,
                        jump as u32,
                    ));
                }
            }
            if next.len() > 3 * width {
                trim(&mut next, &mut dearest);
            }
        }
        trim(&mut next, &mut dearest);
        next.sort_unstable();
        ways.push(next.iter().map(|candidate| (candidate.3, candidate.4)).collect());
        level = next;
    }
    Ok(None)
}
