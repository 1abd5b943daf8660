//! Any game at all, on the plain engine.
//!
//! Repetition is where such searches go wrong. A player who hurries never repeats a position, so
//! where a third occurrence is only a draw, the searches count just the positions that were
//! really played. Where it is scored and so can win, the history is part of each position.
//!
//! A player here is a person, named by the colour that they began with.

mod advice;
mod aim;
mod any_win;
mod backward;
mod best_play;
mod deepening;
mod draws;
mod graph;
mod hunt;
mod keys;
mod parts;
mod playouts;
mod prover;
mod short_prover;
mod solver;
mod strategy;
mod symmetry;
mod table;
mod values;

pub(super) use any_win::can_win;
#[cfg(test)]
pub(super) use backward::BackwardSearch;
pub(super) use draws::can_draw;
pub(super) use short_prover::ShortProver;
pub(super) use solver::GeneralSolver;

use super::budget::Spent;
use crate::board::{Board, Colour};
use crate::engine::State;

/// The nodes of each method's first turn. Later turns are longer.
const FIRST_SLICE: u64 = 4096;

/// The engine takes it that a turn can be finished where the ways are too many to try. If none can
/// after all, nothing is known of the position.
const DEAD_END: Spent = Spent::TooManyMoves;

fn can_win_by_repeating(board: &Board) -> bool {
    let has_scores = board.design().players.iter().any(|player| player.score.is_some());
    has_scores && board.can_repeat() && !board.is_puzzle()
}

fn for_search<'b>(state: &State<'b>) -> State<'b> {
    if can_win_by_repeating(state.board()) { state.clone() } else { state.forgetful() }
}

/// The person whose turn it is, in a game that is not over.
fn mover(state: &State) -> Colour {
    state.person(state.position().turn.to_move)
}
