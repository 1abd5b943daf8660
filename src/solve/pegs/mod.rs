//! Peg puzzles: one player, one colour, and a single jump a move.
//!
//! Cheap proofs of impossibility come first, then a guided search for a solution, and last an
//! exhaustive search, which settles the question either way.

mod beam;
mod classes;
mod exhaustive;
mod figures;
mod invariants;
mod pagoda;
mod puzzle;
mod rules;

pub(crate) use figures::figure_before_the_goal;
pub(super) use invariants::invariants;
use puzzle::{Puzzle, Target};

use super::answer::{Answer, Settled, Unsettled};
use super::budget::{Budget, Meter, Spent};
use crate::board::Cell;
use crate::engine::{Move, MoveList, State};
use crate::messages::Message;

/// `None` if the position is not one for this search.
pub(super) fn solve(state: &State, budget: &Budget) -> Option<Answer> {
    match state.board().grid().len().div_ceil(64) {
        1 => solve_in::<1>(state, budget),
        2 => solve_in::<2>(state, budget),
        3..=8 => solve_in::<8>(state, budget),
        _ => None,
    }
}

/// How many moves any solution takes at least, if the goals say how many pegs are to be left.
pub(super) fn fewest_jumps(state: &State) -> Option<u32> {
    if state.board().grid().len() > 512 {
        return None;
    }
    let (puzzle, targets) = Puzzle::<8>::of(state)?;
    let left = targets.iter().map(|target| target.count).collect::<Option<Vec<_>>>()?;
    Some(puzzle.start.filled.count().saturating_sub(left.into_iter().max()? as u32))
}

fn solve_in<const N: usize>(state: &State, budget: &Budget) -> Option<Answer> {
    let (puzzle, targets) = Puzzle::<N>::of(state)?;
    match settle(&puzzle, targets, &mut Meter::new(budget)) {
        Ok(Settled::Way(jumps)) => {
            Answer::replayed(state, state.next_seat(), &as_moves(state, &puzzle, &jumps))
        }
        Ok(Settled::NoWay(proof)) => Some(Answer::no_way(proof)),
        Err(spent) => Some(Answer::unknown(Unsettled::NoSolution.cut_short(spent))),
    }
}

/// Works on all targets in rounds of growing width, until one is reached or all are ruled out.
fn settle<const N: usize>(
    puzzle: &Puzzle<N>,
    targets: Vec<Target<N>>,
    meter: &mut Meter,
) -> Result<Settled<usize>, Spent> {
    let mut open = Vec::new();
    let mut proofs = Vec::new();
    for mut target in targets {
        match classes::narrow(puzzle, &mut target) {
            Some(proof) => proofs.push(proof),
            None => open.push(target),
        }
    }
    let mut round = 0;
    while !open.is_empty() {
        for target in std::mem::take(&mut open) {
            match try_target(puzzle, &target, round, meter)? {
                Some(Settled::Way(jumps)) => return Ok(Settled::Way(jumps)),
                Some(Settled::NoWay(proof)) => proofs.push(proof),
                None => open.push(target),
            }
        }
        round += 1;
    }
    proofs.dedup();
    Ok(Settled::NoWay(Message::lines(proofs)))
}

/// `None` if this round is too narrow to tell.
fn try_target<const N: usize>(
    puzzle: &Puzzle<N>,
    target: &Target<N>,
    round: u32,
    meter: &mut Meter,
) -> Result<Option<Settled<usize>>, Spent> {
    if let Some(jumps) = beam::search(puzzle, target, round, meter)? {
        return Ok(Some(Settled::Way(jumps)));
    }
    if round == 0
        && let Some(proof) = pagoda::refute(puzzle, target, meter)?
    {
        return Ok(Some(Settled::NoWay(proof)));
    }
    // The exhaustive search may hold as many positions as this round's beams have seen.
    exhaustive::search(puzzle, target, beam::width(round).saturating_mul(256), meter)
}

/// The engine's moves for some jumps, as far as it allows them.
fn as_moves<const N: usize>(state: &State, puzzle: &Puzzle<N>, jumps: &[usize]) -> Vec<Move> {
    let mut state = state.clone();
    let mut list = MoveList::default();
    let mut line = Vec::new();
    for &jump in jumps {
        let [from, over, to] = puzzle.jumps[jump].cells.map(Cell::new);
        if state.moves(&mut list).is_err() {
            break;
        }
        let is_it =
            |played: &&Move| played.follow(from) == Some(to) && played.follow(over).is_none();
        let Some(played) = list.iter().find(is_it) else { break };
        state.make(played);
        line.push(played.clone());
    }
    line
}
