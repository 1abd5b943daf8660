//! Gives each question to the search that suits its board.

use super::answer::{Answer, NoWay, Question, Value};
use super::budget::Budget;
use super::filling::FillingSolver;
use super::{general, pegs};
use crate::board::{Board, Colour, Colours};
use crate::engine::State;

/// Answers questions about one board. What it learns from one helps with the next.
#[derive(Default)]
pub(crate) struct Solver {
    filling: FillingSolver,
}

impl Solver {
    pub fn solve(&mut self, state: &State, question: Question, budget: &Budget) -> Answer {
        let board = state.board();
        if let Some(ending) = state.ending() {
            return after_the_end(board, ending.winner, question);
        }
        if board.is_puzzle() {
            return can_win(state, question.seat, budget);
        }
        if let Some(answer) = self.filling.solve(state, question, budget) {
            return answer;
        }
        let sides = [Colours::only(question.seat), board.enemies(question.seat)];
        general::solve(state, sides, question, budget)
    }
}

fn after_the_end(board: &Board, winner: Option<Colour>, question: Question) -> Answer {
    let value = match winner {
        Some(winner) if winner == question.seat => Value::Win,
        Some(_) => Value::Loss,
        None if board.is_puzzle() => return Answer::no_way(NoWay::AlreadyFailed),
        None => return Answer::new(Value::Draw),
    };
    let has_length = !question.weak && !board.is_puzzle();
    Answer { plies: has_length.then_some(0), ..Answer::new(value) }
}

/// Whether any sequence of moves, however bad, ends in a win for a player: `Win` or `Loss`.
pub(crate) fn can_win(state: &State, seat: Colour, budget: &Budget) -> Answer {
    pegs::solve(state, budget).unwrap_or_else(|| general::can_win(state, seat, budget))
}

/// What the backward search alone says of [`can_win`]. In a small game another answers first.
#[cfg(test)]
pub(crate) fn can_win_backward(start: &State, seat: Colour, nodes: u64) -> Option<bool> {
    use super::answer::Settled;
    use super::budget::Meter;

    let mut search = general::BackwardSearch::new(start, seat, usize::MAX)?;
    match search.run(&mut Meter::new(&Budget::of_nodes(nodes))).ok()? {
        Settled::Way(line) => Some(Answer::replayed(start, seat, &line).is_some()),
        Settled::NoWay(_) => Some(false),
    }
}
