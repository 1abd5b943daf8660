//! Any game at all, on the plain engine.
//!
//! Repetition is where such searches go wrong. A player who hurries never repeats a position, so
//! where a third occurrence is only a draw, the searches count just the positions that were
//! really played. Where it is scored and so can win, the history is part of each position.

pub(super) mod backward;
mod deepening;
mod draws;
mod graph;
mod hunt;
mod playouts;

use deepening::{Proof, Prover};
pub(super) use draws::can_draw;
use graph::Graph;

use super::budget::{Meter, unless_sliced};
use super::{Answer, Budget, Question, Spent, Value};
use crate::board::{Colour, Colours};
use crate::engine::{Move, MoveList, State};

const FIRST_SLICE: u64 = 4096;
/// Searches recurse once a ply, and a drawn line need never end.
const MOST_PLIES: u32 = 1000;

fn for_search<'b>(state: &State<'b>) -> State<'b> {
    let board = state.board();
    let can_win_by_repeating =
        !board.is_puzzle() && board.design().players.iter().any(|player| player.score.is_some());
    if can_win_by_repeating { state.clone() } else { state.forgetful() }
}

/// Whether one of two sides can force a win within so many plies.
type Oracle<'o> = dyn FnMut(&mut State, usize, u32) -> Result<Proof, Spent> + 'o;

/// `sides` are the player asked about and all the others.
///
/// Deepening ply by ply finds quick wins in a game of any size. Listing every position settles a
/// small game, endless play included. They take turns until one has the answer.
pub(super) fn solve(
    start: &State,
    sides: [Colours; 2],
    question: Question,
    budget: &Budget,
) -> Answer {
    let root = for_search(start);
    let mut provers = sides.map(|side| Prover::new(side, budget.memory / 6));
    let mut graph = question.within.is_none().then(|| Graph::new(&root, budget.memory / 2));
    let (mut horizon, mut slice) = (0, FIRST_SLICE);
    let mut take_turns = || loop {
        let mut meter = Meter::with_slice(budget, slice);
        while horizon < question.within.unwrap_or(MOST_PLIES) {
            let first = provers[0].prove(&mut root.clone(), horizon + 1, &mut meter);
            let proofs = [
                first,
                first.and_then(|_| provers[1].prove(&mut root.clone(), horizon + 1, &mut meter)),
            ];
            let result = match proofs {
                [Ok(Proof::Within(_)), _] => Some((0, horizon + 1)),
                [_, Ok(Proof::Within(_))] => Some((1, horizon + 1)),
                [Ok(Proof::Never), Ok(Proof::Never)] => None,
                [Err(Spent::Slice), _] | [_, Err(Spent::Slice)] => break,
                [Err(spent), _] | [_, Err(spent)] => return Err(Some(spent)),
                _ => {
                    horizon += 1;
                    budget.reach_horizon(horizon);
                    continue;
                }
            };
            let mut meter = Meter::new(budget);
            let mut oracle = |state: &mut State, side: usize, plies: u32| {
                provers[side].prove(state, plies.min(horizon + 1), &mut meter)
            };
            return Ok(answer(start, sides, result, question, &mut oracle));
        }
        drop(meter);
        let Some(listing) = graph.as_mut() else {
            if horizon == question.within.unwrap_or(MOST_PLIES) {
                return Err(None);
            }
            slice = slice.saturating_mul(2);
            continue;
        };
        // Where no position comes twice, deepening ends by itself and is much the faster.
        let share = if start.board().can_repeat() { slice } else { slice / 16 };
        match listing.grow(None, &mut Meter::with_slice(budget, share)) {
            Ok(_) => {
                let distances = sides.map(|side| listing.distances(side));
                let distance = |state: &State, side: usize| {
                    listing.index(state).and_then(|index| distances[side][index])
                };
                let result = (0..2).find_map(|side| Some((side, distance(&root, side)?.get() - 1)));
                let mut oracle = |state: &mut State, side: usize, plies: u32| {
                    Ok(match distance(state, side).map(|found| found.get() - 1) {
                        Some(found) if found <= plies => Proof::Within(found),
                        Some(_) => Proof::NotYet,
                        None => Proof::Never,
                    })
                };
                return Ok(answer(start, sides, result, question, &mut oracle));
            }
            Err(Spent::Slice) => {}
            Err(Spent::Memory | Spent::TooManyMoves) => graph = None,
            Err(spent) => return Err(Some(spent)),
        }
        slice = slice.saturating_mul(2);
    };
    take_turns().unwrap_or_else(|spent| Answer::open(spent, horizon))
}

/// `result` is the side that wins and in how many plies, or `None` for a draw.
fn answer(
    start: &State,
    sides: [Colours; 2],
    result: Option<(usize, u32)>,
    question: Question,
    prove: &mut Oracle,
) -> Answer {
    let mut answer =
        Answer::new(result.map_or(Value::Draw, |(side, _)| [Value::Win, Value::Loss][side]));
    answer.plies = result.filter(|_| !question.weak).map(|(_, plies)| plies);
    let (mut real, mut state, mut list) = (start.clone(), for_search(start), MoveList::default());
    while let Some(mover) =
        real.to_move().filter(|_| answer.line.len() < question.line.min(MOST_PLIES as usize * 100))
    {
        let own = usize::from(sides[1].contains(mover));
        let left =
            result.map(|(side, plies)| (side, plies.saturating_sub(answer.line.len() as u32 + 1)));
        if state.moves(&mut list).is_err()
            || (left.is_none() && answer.line.len() >= MOST_PLIES as usize)
        {
            break;
        }
        let is_best = |played: &Move| {
            state.make(played);
            let keeps = match left {
                Some((side, plies)) if side == own => {
                    prove(&mut state, side, plies).map(Proof::is_win)
                }
                Some((_, 0)) => Ok(true),
                Some((side, plies)) => {
                    prove(&mut state, side, plies - 1).map(|sooner| !sooner.is_win())
                }
                // A move that does not lose within the horizon could still lose beyond it.
                None => prove(&mut state, 1 - own, u32::MAX).map(|loss| loss == Proof::Never),
            };
            state.unmake(played);
            keeps.map(|keeps| keeps.then(|| played.clone())).transpose()
        };
        let Some(Ok(best)) = list.iter().find_map(is_best) else { break };
        state.make(&best);
        real.make(&best);
        answer.line.push(best);
    }
    answer
}

/// Random games find most wins, and a search from one end or the other proves that there is none.
pub(super) fn can_win(start: &State, seat: Colour, budget: &Budget) -> Answer {
    let root = for_search(start);
    let mut graph = Some(Graph::new(&root, budget.memory / 2));
    let mut backward = backward::Search::new(start, seat, budget.memory / 2);
    let mut explorer = playouts::Explorer::new(start, seat, budget.memory / 8);
    let found = |line: &[Move]| Answer::replayed(start, seat, line);
    let mut slice = FIRST_SLICE;
    let mut take_turns = || loop {
        if let Some(listing) = &mut graph {
            match listing.grow(Some(seat), &mut Meter::with_slice(budget, slice)) {
                Ok(Some(line)) => return found(&line).ok_or(Spent::Nodes),
                Ok(None) => {
                    let reason =
                        format!("all {} positions that can be reached were tried", listing.len());
                    return Ok(Answer::because(Value::Loss, reason));
                }
                Err(Spent::Slice) => {}
                Err(Spent::Memory) => graph = None,
                Err(spent) => return Err(spent),
            }
        }
        if let Some(search) = &mut backward {
            match search.run(&mut Meter::with_slice(budget, 4 * slice)) {
                Ok(Ok(line)) => return found(&line).ok_or(Spent::Nodes),
                Ok(Err(reason)) => return Ok(Answer::because(Value::Loss, reason)),
                Err(Spent::Slice) => {}
                Err(Spent::Memory) => backward = None,
                Err(spent) => return Err(spent),
            }
        }
        if let Some(line) = unless_sliced(explorer.run(&mut Meter::with_slice(budget, slice)))? {
            return found(&line).ok_or(Spent::Nodes);
        }
        if graph.is_none() && backward.is_none() {
            return Err(Spent::Memory);
        }
        slice = slice.saturating_add(slice / 2);
    };
    take_turns().unwrap_or_else(Answer::no_way_yet)
}
