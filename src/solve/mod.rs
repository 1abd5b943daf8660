//! Exact results. Each search is chosen by a board's properties, never by its name, and none
//! holds any stored knowledge. What is not proven is `Unknown`.

mod budget;
mod claims;
mod filling;
mod general;
mod pegs;
mod public;
mod report;
#[cfg(test)]
mod tests;

pub(crate) use budget::{Budget, Spent};
pub(crate) use claims::{DEFAULT_BUDGET, Finding, quick_example, quick_win, try_claim};
pub(crate) use pegs::figure_before_the_goal;
pub use public::{Solution, SolveOptions};
pub(crate) use report::Report;

use crate::board::{Colour, Colours};
use crate::engine::{Move, State};

/// The result of best play, from one player's side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Value {
    /// They win, or the puzzle is solvable.
    Win,
    /// They lose, or the puzzle is unsolvable.
    Loss,
    /// They cannot force a win, and the others together cannot force one against them.
    Draw,
    /// The search ended before it knew.
    Unknown,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Question {
    /// From whose side. With three or more players, all the others play together against them.
    pub seat: Colour,
    /// Whether the value alone will do, without the distance.
    pub weak: bool,
    /// How many moves of best play are wanted.
    pub line: usize,
    /// Look only for wins within so many plies.
    pub within: Option<u32>,
}

impl Question {
    pub fn exact(seat: Colour) -> Self {
        Self { seat, weak: false, line: usize::MAX, within: None }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Answer {
    pub value: Value,
    /// How many more moves a won or lost game lasts, if that is known exactly.
    pub plies: Option<u32>,
    /// Best play, or a puzzle's solution, as far as it is known.
    pub line: Vec<Move>,
    /// Why a puzzle has no solution, or what is proven short of a value.
    pub reason: Option<String>,
}

impl Answer {
    fn new(value: Value) -> Self {
        Self { value, plies: None, line: Vec::new(), reason: None }
    }

    fn because(value: Value, reason: impl Into<String>) -> Self {
        Self { reason: Some(reason.into()), ..Self::new(value) }
    }

    /// What a search that was cut short has shown.
    fn open(spent: Option<Spent>, horizon: u32) -> Self {
        let cause = spent.map_or(String::new(), |spent| format!("; {spent}"));
        Self::because(Value::Unknown, format!("no forced win within {horizon} plies{cause}"))
    }

    /// What a search for any way to win has shown when it is cut short.
    fn no_way_yet(spent: Spent) -> Self {
        Self::because(Value::Unknown, format!("no way was found, and none ruled out; {spent}"))
    }

    /// A solution, once the plain engine has played it through to a win for that player.
    fn replayed(start: &State, seat: Colour, line: &[Move]) -> Option<Self> {
        let (line, mut state) = (start.name_line(line), start.clone());
        line.iter().for_each(|named| state.make(&named.played));
        let line: Vec<Move> = line.into_iter().map(|named| named.played).collect();
        (state.ending()?.winner == Some(seat)).then(|| Self { line, ..Self::new(Value::Win) })
    }
}

/// Answers questions about one board. What it learns from one helps with the next.
#[derive(Default)]
pub(crate) struct Solver {
    filling: filling::Memory,
}

impl Solver {
    pub fn solve(&mut self, state: &State, question: Question, budget: &Budget) -> Answer {
        let board = state.board();
        if let Some(ending) = state.ending() {
            let mut answer = match ending.winner {
                Some(winner) => {
                    Answer::new(if winner == question.seat { Value::Win } else { Value::Loss })
                }
                None if board.is_puzzle() => {
                    Answer::because(Value::Loss, "the puzzle has already failed")
                }
                None => return Answer::new(Value::Draw),
            };
            answer.plies = (!question.weak && !board.is_puzzle()).then_some(0);
            return answer;
        }
        if board.is_puzzle() {
            return can_win(state, question.seat, budget);
        }
        let sides = [Colours::only(question.seat), board.enemies(question.seat)];
        self.filling
            .solve(state, question, budget)
            .unwrap_or_else(|| general::solve(state, sides, question, budget))
    }
}

/// What the backward search alone says of [`can_win`]. In a small game another always answers first.
#[cfg(test)]
pub(crate) fn can_win_backward(start: &State, seat: Colour, nodes: u64) -> Option<bool> {
    let mut search = general::backward::Search::new(start, seat, usize::MAX)?;
    let found = search.run(&mut budget::Meter::new(&Budget::of_nodes(nodes))).ok()?;
    Some(found.is_ok_and(|line| Answer::replayed(start, seat, &line).is_some()))
}

/// Whether any sequence of moves, however bad, ends in a win for a player: `Win` or `Loss`.
pub(crate) fn can_win(state: &State, seat: Colour, budget: &Budget) -> Answer {
    pegs::solve(state, budget).unwrap_or_else(|| general::can_win(state, seat, budget))
}
