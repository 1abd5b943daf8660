//! Is there a win within so many plies?
//!
//! The searches take a depth as leave to stop, and may well know more. Here all that lies beyond it
//! is cut from their answers.

use super::answer::{Answer, Question, Unsettled, Value};
use super::budget::{Budget, Spent};
use super::pegs;
use super::solver::{Solver, can_win};
use crate::engine::State;

pub(crate) enum Within {
    /// One side forces a win in time, or the puzzle has so short a solution.
    Won(Answer),
    NotSoSoon,
    Never,
    /// With what is known so far.
    CutShort(Answer),
}

impl Solver {
    pub fn solve_within(
        &mut self,
        state: &State,
        question: Question,
        plies: u32,
        budget: &Budget,
    ) -> Within {
        let is_over = state.ending().is_some();
        if plies == 0 && !is_over {
            return Within::NotSoSoon;
        }
        if state.board().is_puzzle() {
            return self.solve_puzzle_within(state, question, plies, budget);
        }
        // Each move but a swap fills a cell, so such a game is over in time.
        let empty = state.position().pieces().iter().filter(|piece| piece.is_none()).count();
        if self.is_filling(state) && u64::from(plies) > empty as u64 {
            let answer = self.solve(state, Question { within: None, ..question }, budget);
            return match answer.value {
                Value::Win | Value::Loss => Within::Won(answer),
                Value::Draw => Within::Never,
                Value::Unknown => Within::CutShort(answer),
            };
        }
        let question = Question { weak: false, within: Some(plies), ..question };
        cut_to(plies, self.solve(state, question, budget), budget)
    }

    /// Deepening finds the shortest solution. It takes turns with the searches for any solution,
    /// which get much further.
    fn solve_puzzle_within(
        &mut self,
        state: &State,
        question: Question,
        plies: u32,
        budget: &Budget,
    ) -> Within {
        if let Some(ending) = state.ending() {
            let solved = Answer { plies: Some(0), ..Answer::new(Value::Win) };
            return if ending.winner.is_some() { Within::Won(solved) } else { Within::Never };
        }
        let fewest = pegs::fewest_jumps(state);
        if fewest.is_some_and(|fewest| fewest > plies) {
            return Within::NotSoSoon;
        }
        let question = Question { weak: false, within: Some(plies), ..question };
        let mut is_seeking = true;
        let mut nodes: u64 = 1 << 18;
        loop {
            let turn = || {
                let mut share = budget.share();
                share.most_nodes = share.most_nodes.min(nodes);
                share
            };
            let share = turn();
            let deepened = cut_to(plies, self.general().solve(state, question, &share), &share);
            let can_go_deeper = share.nodes() > nodes;
            let known = match deepened {
                Within::CutShort(known) => known,
                // The turn was over before the whole solution was spelt out.
                Within::Won(_) if can_go_deeper => {
                    return cut_to(plies, self.general().solve(state, question, budget), budget);
                }
                settled => return settled,
            };
            if is_seeking {
                let share = turn();
                let answer = can_win(state, question.seat, &share);
                let length = answer.line.len() as u32;
                match answer.value {
                    Value::Win if length <= plies => {
                        let shortest = fewest.filter(|&fewest| fewest == length);
                        return Within::Won(Answer { plies: shortest, ..answer });
                    }
                    Value::Loss => return Within::Never,
                    _ => is_seeking = answer.value == Value::Unknown && share.nodes() > nodes,
                }
            }
            if let Err(spent) = budget.spend(0) {
                return Within::CutShort(Answer::unknown(Unsettled::NoSolution.cut_short(spent)));
            }
            if !can_go_deeper && !is_seeking {
                return Within::CutShort(known);
            }
            nodes = nodes.saturating_mul(4);
        }
    }
}

/// For an answer that was to have the exact length of any win.
fn cut_to(plies: u32, answer: Answer, budget: &Budget) -> Within {
    match (answer.value, answer.plies) {
        (Value::Draw, _) => Within::Never,
        (_, Some(needed)) if needed <= plies => Within::Won(answer),
        (_, Some(_)) => Within::NotSoSoon,
        _ if budget.horizon() >= plies => Within::NotSoSoon,
        (Value::Unknown, _) => Within::CutShort(answer),
        (Value::Win | Value::Loss, None) => {
            let spent = budget.spend(0).err().unwrap_or(Spent::Depth);
            Within::CutShort(Answer::unknown(Unsettled::horizon(budget.horizon(), Some(spent))))
        }
    }
}
