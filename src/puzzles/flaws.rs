//! What counts against a sound puzzle of a game, when there are others to choose from.

use super::judge::{Judge, mover};
use crate::engine::State;
use crate::sheet::Puzzle;

const OBVIOUS: u32 = 1;
const LOPSIDED: u32 = 1;
/// Somebody passes or moves again, or the loser makes the last move.
const OUT_OF_TURN: u32 = 2;
const OVERLOOKED: u32 = 4;
const NO_CHOICE: u32 = 8;

/// Their weights, added up. `rivals` are the moves that look as good as the key move.
pub(super) fn flaws(judge: &mut Judge, puzzle: &Puzzle, rivals: usize) -> u32 {
    let Puzzle { position, solution, length, .. } = puzzle;
    let players = position.board().seats().len();
    let flaws = [
        (OBVIOUS, rivals == 0),
        (LOPSIDED, is_lopsided(position)),
        (OUT_OF_TURN, solution.len() != (*length as usize - 1) * players + 1),
        (NO_CHOICE, position.has_at_most(1)),
        (OVERLOOKED, was_overlooked(judge, position, *length)),
    ];
    flaws.into_iter().filter_map(|(weight, is_so)| is_so.then_some(weight)).sum()
}

/// Whether anybody let a win go by in the last two rounds, as far as can be told: a short one, or
/// for the mover one as short as this.
fn was_overlooked(judge: &mut Judge, state: &State, length: u32) -> bool {
    let mut earlier = state.clone();
    let plies = state.position().turn.plies.min(2 * state.board().seats().len() as u32);
    (0..plies).any(|_| {
        earlier.undo();
        let seat = mover(&earlier);
        let most = if seat == mover(state) { length } else { length.min(2) };
        matches!(judge.pace(&earlier, seat, most), Ok(Some(_)))
    })
}

/// Whether the mover has far more marbles left than the others, though all began alike.
fn is_lopsided(state: &State) -> bool {
    let board = state.board();
    let seat = state.next_seat();
    let own = state.position().on_board(seat);
    board.enemies(seat).iter().all(|other| {
        board.start_count(other) == board.start_count(seat)
            && own > 2 * state.position().on_board(other) + 1
    })
}
