//! Can a player force a win within a few moves of their own?
//!
//! A search for puzzles asks this thousands of times, mostly to be told no. So none of the budget
//! goes to the methods that would settle the whole game.

use super::answer::{Question, Value, winner};
use super::budget::Budget;
use super::filling::FillingSolver;
use super::general::ShortProver;
use super::swap;
use crate::board::Colour;
use crate::engine::State;

/// Answers questions about one board. What it learns from one helps with the next.
#[derive(Default)]
pub(crate) struct ShortWins {
    filling: FillingSolver,
    /// Once it is needed.
    general: Option<ShortProver>,
}

impl ShortWins {
    /// For the person who began with a colour, whoever is to move. `None` if the budget runs out.
    pub fn wins_within(
        &mut self,
        state: &State,
        seat: Colour,
        moves: u32,
        budget: &Budget,
    ) -> Option<bool> {
        if state.ending().is_some() {
            return Some(winner(state) == Some(seat));
        }
        if swap::is_ahead(state) || !self.filling.suits(state) {
            let general = self.general.get_or_insert_with(|| ShortProver::new(state.board()));
            return general.wins_within(state, seat, moves, budget);
        }
        // The players of a filling game take strict turns, and only the mover can make a line.
        let is_to_move = state.person(state.next_seat()) == seat;
        let plies = moves.saturating_mul(2).saturating_sub(is_to_move.into());
        let question = Question { line: 0, within: Some(plies), ..Question::exact(seat) };
        let share = budget.share();
        let answer = self.filling.solve(state, question, &share)?;
        match (answer.value, answer.plies) {
            (Value::Win, Some(needed)) => Some(needed <= plies),
            (Value::Loss | Value::Draw, _) => Some(false),
            _ => (share.horizon() >= plies).then_some(false),
        }
    }
}
