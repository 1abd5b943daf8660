//! A guided search: after each jump, only the most promising positions are kept.
//!
//! A position is promising if its pegs are near the goal and near each other. The search
//! proves nothing when it fails, so its prices may be as rough as they like; each round is wider
//! than the last, and shakes them with more noise.

use rustc_hash::FxHashSet;

use super::puzzle::{Pegs, Puzzle, Target};
use crate::board::Bits;
use crate::board::{Cell, mix};
use crate::geometry::distance;
use crate::solve::budget::{Meter, Spent};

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
        let new_edges = i64::from(beside.count()) - 2 * i64::from((beside & filled).count());
        let of_filling = self.prices[bit] + self.edge_price * new_edges;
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

/// For each cell, those that a jump passes through just before or after it.
fn neighbours<const N: usize>(puzzle: &Puzzle<N>) -> Vec<Bits<N>> {
    let mut neighbours = vec![Bits::NONE; puzzle.grid.len()];
    for [from, over, to] in puzzle.jumps.iter().map(|jump| jump.cells) {
        neighbours[over] = neighbours[over] | Bits::one(from) | Bits::one(to);
        for end in [from, to] {
            neighbours[end] = neighbours[end] | Bits::one(over);
        }
    }
    neighbours
}

/// The finishes to steer for, the most central first.
fn aims<const N: usize>(puzzle: &Puzzle<N>, target: &Target<N>) -> Vec<Bits<N>> {
    if target.finals.is_none() && target.reached.is_empty() && target.filled.is_empty() {
        return vec![target.inside];
    }
    let off_centre = |bit: usize| puzzle.grid.at(Cell::new(bit)).to_vec2().hypot2() as u64;
    let mut aims = target.cases();
    aims.sort_by_key(|aim| aim.iter().map(off_centre).sum::<u64>());
    aims
}

/// The price of a peg on each cell, by how far it is from the aim.
fn prices<const N: usize>(
    puzzle: &Puzzle<N>,
    target: &Target<N>,
    aim: Bits<N>,
    round: u32,
    attempt: u32,
) -> Vec<i64> {
    const GOLDEN: f64 = 0.618_033_988_75;
    let at = |bit: usize| puzzle.grid.at(Cell::new(bit));
    let lengths = puzzle.jumps.iter().map(|jump| distance(at(jump.cells[0]), at(jump.cells[1])));
    let step = lengths.fold(f64::INFINITY, f64::min).max(1e-3);
    // To leave few pegs, gather them at the aim.
    let gathering = |bit: usize| {
        let away = aim.iter().map(|goal| distance(at(bit), at(goal)) / step).fold(1e3, f64::min);
        let reward = if aim.has(bit) && aim.count() > 1 { 768.0 } else { 0.0 };
        256.0 * away * away - reward
    };
    // To get far, keep as much as possible of Conway's golden weight.
    let advancing = |bit: usize| {
        let offsets = aim.iter().map(|goal| at(bit) - at(goal));
        let walks = offsets.map(|offset| offset.x.abs() + offset.y.abs());
        let steps = walks.fold(1e3 * step, f64::min) / step;
        -1e6 * libm::pow(GOLDEN, steps) + 300.0 * f64::from(attempt) * steps
    };
    let price = |bit: usize| {
        let chance = mix(u64::from(round * 3 + attempt) << 16 | bit as u64) % 64;
        let noise = chance as f64 * f64::from(round.min(4));
        let plain = if target.count.is_some() { gathering(bit) } else { advancing(bit) };
        (noise + plain) as i64
    };
    (0..puzzle.grid.len()).map(price).collect()
}

/// Tries a few guides at the width of one round.
pub(super) fn search<const N: usize>(
    puzzle: &Puzzle<N>,
    target: &Target<N>,
    round: u32,
    meter: &mut Meter,
) -> Result<Option<Vec<usize>>, Spent> {
    let aims = aims(puzzle, target);
    if aims.is_empty() {
        return Ok(None);
    }
    for (attempt, edge_price) in (0..).zip([512, 128, 1536]) {
        let aim = aims[(attempt * round) as usize % aims.len()];
        let prices = prices(puzzle, target, aim, round, attempt);
        let guide = Guide { prices, neighbours: neighbours(puzzle), edge_price };
        if let Some(jumps) = run(puzzle, target, &guide, width(round), meter)? {
            return Ok(Some(jumps));
        }
    }
    Ok(None)
}

/// A position that may be kept. The fields are in the order in which candidates are compared.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Candidate<const N: usize> {
    cost: i64,
    /// Breaks ties without favouring any part of the board.
    lot: u32,
    pegs: Pegs<N>,
    origin: Origin,
}

/// A position's place in the level before, and the jump from there.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Origin {
    parent: u32,
    jump: u32,
}

/// The jumps from the start, given the origins of every level's positions.
fn way_to(levels: &[Vec<Origin>], mut origin: Origin) -> Vec<usize> {
    let mut jumps = vec![origin.jump as usize];
    for level in levels.iter().rev() {
        origin = level[origin.parent as usize];
        jumps.push(origin.jump as usize);
    }
    jumps.reverse();
    jumps
}

fn run<const N: usize>(
    puzzle: &Puzzle<N>,
    target: &Target<N>,
    guide: &Guide<N>,
    width: usize,
    meter: &mut Meter,
) -> Result<Option<Vec<usize>>, Spent> {
    let depth = (puzzle.start.filled.count() as usize).saturating_sub(target.count.unwrap_or(0));
    let bytes_a_place = depth * size_of::<Origin>() + 8 * size_of::<Candidate<N>>();
    if width.saturating_mul(bytes_a_place) > meter.budget.memory {
        return Err(Spent::Memory);
    }
    let origin = Origin { parent: 0, jump: 0 };
    let mut level = vec![Candidate { cost: 0, lot: 0, pegs: puzzle.start, origin }];
    let mut origins: Vec<Vec<Origin>> = Vec::new();
    let mut seen = FxHashSet::default();
    // Keeps the cheapest distinct positions, and notes the cost above which none can join them.
    let mut trim = |next: &mut Vec<Candidate<N>>, dearest: &mut i64| {
        seen.clear();
        next.retain(|candidate| seen.insert(candidate.pegs));
        if next.len() > width {
            *dearest = next.select_nth_unstable(width).1.cost;
            next.truncate(width);
        }
    };
    for _ in 0..depth {
        let mut next = Vec::new();
        let mut dearest = i64::MAX;
        for (parent, &Candidate { cost, pegs, .. }) in (0..).zip(&level) {
            meter.count(1)?;
            for (jump, after) in puzzle.after(pegs) {
                let origin = Origin { parent, jump: jump as u32 };
                if target.is_met(puzzle, after) {
                    return Ok(Some(way_to(&origins, origin)));
                }
                let cost = cost + guide.change(pegs.filled, puzzle.jumps[jump].cells);
                if cost <= dearest {
                    let lot = after.filled.0.into_iter().fold(0, |hash, word| mix(hash ^ word));
                    next.push(Candidate { cost, lot: lot as u32, pegs: after, origin });
                }
            }
            if next.len() > 3 * width {
                trim(&mut next, &mut dearest);
            }
        }
        trim(&mut next, &mut dearest);
        next.sort_unstable();
        origins.push(next.iter().map(|candidate| candidate.origin).collect());
        level = next;
    }
    Ok(None)
}
