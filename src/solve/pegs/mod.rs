//! Peg puzzles: one player, one colour, and a single jump a move.
//!
//! Cheap proofs of impossibility come first, then a guided search for a solution, and last an
//! exhaustive search, which settles the question either way.

mod beam;
mod classes;
mod exhaustive;
mod pagoda;
mod puzzle;
mod rules;

use puzzle::{Pegs, Puzzle, Target};

use super::budget::Meter;
use super::{Answer, Budget, Spent, Value};
use crate::bitboard::Bits;
use crate::board::{Board, Cell};
use crate::engine::{Move, MoveList, State};

/// `None` if the position is not one for this search.
pub(super) fn solve(state: &State, budget: &Budget) -> Option<Answer> {
    match state.board().grid().len().div_ceil(64) {
        1 => solve_in::<1>(state, budget),
        2 => solve_in::<2>(state, budget),
        3..=8 => solve_in::<8>(state, budget),
        _ => None,
    }
}

fn solve_in<const N: usize>(state: &State, budget: &Budget) -> Option<Answer> {
    let (puzzle, targets) = Puzzle::<N>::of(state)?;
    Some(match settle(&puzzle, targets, &mut Meter::new(budget)) {
        Ok(Ok(jumps)) => Answer::replayed(
            state,
            state.position().turn.to_move,
            &as_moves(state, &puzzle, &jumps),
        )?,
        Ok(Err(reason)) => Answer::because(Value::Loss, reason),
        Err(spent) => Answer::because(
            Value::Unknown,
            format!("no solution was found, and none ruled out; {spent}"),
        ),
    })
}

/// So many pegs, found by jumping backward at random from a finish. `below` gives the chance.
/// `None` if the board is no peg puzzle with a definite finish, or the jumps run out.
pub(crate) fn figure_before_the_goal(
    board: &Board,
    size: usize,
    below: &mut dyn FnMut(usize) -> usize,
) -> Option<Vec<Cell>> {
    let start = Some(State::new(board)).filter(|_| board.grid().len() <= 512)?;
    let (puzzle, targets) = Puzzle::<8>::of(&start)?;
    let target = targets.get(below(targets.len()))?;
    let mut any = |choices: &[Bits<8>]| choices.get(below(choices.len())).copied();
    let mut pegs = match &target.finals {
        Some(finals) => any(finals)?,
        None => target.reached.iter().try_fold(target.filled, |pegs, region| {
            Some(pegs | any(&region.iter().map(Bits::one).collect::<Vec<_>>())?)
        })?,
    };
    while (pegs.count() as usize) < size {
        pegs = any(&puzzle
            .before(Pegs::free(pegs))
            .map(|earlier| earlier.filled)
            .collect::<Vec<_>>())?;
    }
    // Pegs that begin in the region to be reached would make it no puzzle.
    let is_fair = pegs.count() as usize == size
        && (target.count.is_some() || !target.reached.iter().any(|&region| pegs.meets(region)));
    is_fair.then(|| pegs.iter().map(Cell::new).collect())
}

/// The jumps of a solution, or the reason why there is none.
fn settle<const N: usize>(
    puzzle: &Puzzle<N>,
    targets: Vec<Target<N>>,
    meter: &mut Meter,
) -> Result<Result<Vec<usize>, String>, Spent> {
    let (mut open, mut reasons) = (Vec::new(), Vec::new());
    for mut target in targets {
        match classes::narrow(puzzle, &mut target) {
            Some(reason) => reasons.push(reason),
            None => open.push(target),
        }
    }
    for round in 0.. {
        for target in std::mem::take(&mut open) {
            if let Some(jumps) = beam::search(puzzle, &target, round, meter)? {
                return Ok(Ok(jumps));
            }
            if round == 0
                && let Some(reason) = pagoda::refute(puzzle, &target, meter)?
            {
                reasons.push(reason);
                continue;
            }
            // Each round's exhaustive search may hold as many positions as its beams have seen.
            match exhaustive::search(
                puzzle,
                &target,
                beam::width(round).saturating_mul(256),
                meter,
            )? {
                Some(Ok(jumps)) => return Ok(Ok(jumps)),
                Some(Err(reason)) => reasons.push(reason),
                None => open.push(target),
            }
        }
        if open.is_empty() {
            break;
        }
    }
    reasons.dedup();
    Ok(Err(reasons.join("\n")))
}

fn as_moves<const N: usize>(state: &State, puzzle: &Puzzle<N>, jumps: &[usize]) -> Vec<Move> {
    let (mut state, mut list) = (state.clone(), MoveList::default());
    let as_move = |&jump: &usize| {
        let [from, over, to] = puzzle.jumps[jump].cells.map(Cell::new);
        state.moves(&mut list).ok()?;
        let played = list
            .iter()
            .find(|played| played.follow(from) == Some(to) && played.follow(over).is_none())?
            .clone();
        state.make(&played);
        Some(played)
    };
    jumps.iter().map_while(as_move).collect()
}
