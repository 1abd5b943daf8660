//! The prover by itself, for a question that has a depth and needs nothing beyond it.

use super::aim::{Aim, Clock};
use super::keys::Keys;
use super::prover::{Prover, deepest};
use super::solver::has_repeated;
use super::{can_win_by_repeating, for_search};
use crate::board::{Board, Colour, Colours};
use crate::engine::State;
use crate::solve::budget::{Budget, Meter};

/// Keeps what it has proven from one question about a board to the next.
#[derive(Default)]
pub(in crate::solve) struct ShortProver {
    keys: Keys,
    prover: Prover,
}

impl ShortProver {
    pub fn new(board: &Board) -> Self {
        let keys =
            if can_win_by_repeating(board) { Keys::default() } else { Keys::symmetric(board) };
        Self { keys, prover: Prover::default() }
    }

    /// `None` if the budget runs out.
    pub fn wins_within(
        &mut self,
        state: &State,
        seat: Colour,
        moves: u32,
        budget: &Budget,
    ) -> Option<bool> {
        let board = state.board();
        // A position that has come twice now ends the game, which it did not in other questions.
        let is_apart = board.can_repeat() && !can_win_by_repeating(board) && has_repeated(state);
        let Self { keys, prover } = if is_apart { &mut Self::default() } else { self };
        prover.table.allow(budget.memory);
        let aim = Aim { side: Colours::only(seat), clock: Clock::OwnMoves };
        let meter = &mut Meter::new(budget);
        let proof = prover.prove(&mut for_search(state), keys, aim, moves, meter).ok()?;
        (proof.is_win() || moves <= deepest(board)).then_some(proof.is_win())
    }
}
