//! Gives each question to the search that suits its board.

use super::answer::{Answer, NoWay, Pace, Question, Value, winner};
use super::budget::{Budget, Spent};
use super::filling::FillingSolver;
use super::general::GeneralSolver;
use super::{general, pegs, swap};
use crate::board::{Colour, Colours};
use crate::engine::{Move, State};

/// Answers questions about one board. What it learns from one helps with the next.
#[derive(Default)]
pub(crate) struct Solver {
    filling: FillingSolver,
    general: GeneralSolver,
}

impl Solver {
    /// In the middle of a turn, the rest of it counts as a ply, and the answer has no line.
    pub fn solve(&mut self, state: &State, question: Question, budget: &Budget) -> Answer {
        if state.ending().is_some() {
            return after_the_end(state, question);
        }
        if state.board().is_puzzle() {
            return self.solve_puzzle(state, question, budget);
        }
        if !swap::is_ahead(state) {
            if let Some(answer) = self.filling.solve(state, question, budget) {
                return answer;
            }
        } else if question.within.is_none() && self.filling.suits(state) {
            let mut solve =
                |state: &State, question, budget: &Budget| self.solve(state, question, budget);
            return swap::solve(state, question, budget, &mut solve);
        }
        self.general.solve(state, question, budget)
    }

    /// The winner's move in a position that follows the last question's, if a table has one. The
    /// writer of a proof asks here first, and then searches no further: so following these moves
    /// must never bring a position round again, though they need not be the quickest.
    pub(super) fn known_move(&self, state: &State, winner: Colour) -> Option<Move> {
        let listed = self.general.listed_move(state, Colours::only(winner));
        listed.or_else(|| self.general.strategic_move(state, winner))
    }

    pub(super) fn is_filling(&mut self, state: &State) -> bool {
        self.filling.suits(state)
    }

    pub(super) fn general(&mut self) -> &mut GeneralSolver {
        &mut self.general
    }

    fn solve_puzzle(&mut self, state: &State, question: Question, budget: &Budget) -> Answer {
        if !state.is_mid_turn() {
            return can_win(state, question.seat, budget);
        }
        let answer = self.general.solve(state, Question { weak: true, ..question }, budget);
        if answer.value == Value::Draw { Answer::new(Value::Loss) } else { answer }
    }

    /// In how few moves of their own a player can force a win, which the question's `within`
    /// counts too.
    pub(super) fn pace(&mut self, state: &State, question: Question, budget: &Budget) -> Pace {
        if state.ending().is_some() {
            let has_won = winner(state) == Some(question.seat);
            return if has_won {
                Pace::Exactly { moves: 0, line: Vec::new() }
            } else {
                Pace::Never
            };
        }
        self.filling_pace(state, question, budget)
            .unwrap_or_else(|| self.general.pace(state, question, budget))
    }

    /// The players of a filling game take strict turns, so own moves follow from plies.
    fn filling_pace(&mut self, state: &State, question: Question, budget: &Budget) -> Option<Pace> {
        if swap::is_ahead(state) {
            return None;
        }
        let lead = u32::from(state.person(state.next_seat()) == question.seat);
        let own_moves = |plies: u32| (plies + lead) / 2;
        let within = question.within.map(|moves| moves.saturating_mul(2).saturating_sub(lead));
        let answer = self.filling.solve(state, Question { within, ..question }, budget)?;
        Some(match (answer.value, answer.plies) {
            (Value::Win, Some(plies)) => {
                Pace::Exactly { moves: own_moves(plies), line: answer.line }
            }
            (Value::Loss | Value::Draw, _) => Pace::Never,
            _ => Pace::AtLeast {
                moves: own_moves(budget.horizon()) + 1,
                spent: budget.spend(0).err().unwrap_or(Spent::Memory),
            },
        })
    }
}

fn after_the_end(state: &State, question: Question) -> Answer {
    let is_puzzle = state.board().is_puzzle();
    let value = match winner(state) {
        Some(winner) if winner == question.seat => Value::Win,
        Some(_) => Value::Loss,
        None if is_puzzle => return Answer::no_way(NoWay::AlreadyFailed),
        None => return Answer::new(Value::Draw),
    };
    let has_length = !question.weak && !is_puzzle;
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
