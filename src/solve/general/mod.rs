//! Any game at all, on the plain engine.
//!
//! Repetition is where such searches go wrong. A player who hurries never repeats a position, so
//! where a third occurrence is only a draw, the searches count just the positions that were
//! really played. Where it is scored and so can win, the history is part of each position.

mod any_win;
mod backward;
mod best_play;
mod deepening;
mod draws;
mod graph;
mod hunt;
mod playouts;

pub(super) use any_win::can_win;
#[cfg(test)]
pub(super) use backward::BackwardSearch;
pub(super) use best_play::solve;
#[cfg(test)]
pub(super) use deepening::{MOST_PLIES, Proof, Prover};
pub(super) use draws::can_draw;

use crate::engine::State;

/// The nodes of each method's first turn. Later turns are longer.
const FIRST_SLICE: u64 = 4096;

fn for_search<'b>(state: &State<'b>) -> State<'b> {
    let board = state.board();
    let can_win_by_repeating =
        !board.is_puzzle() && board.design().players.iter().any(|player| player.score.is_some());
    if can_win_by_repeating { state.clone() } else { state.forgetful() }
}
