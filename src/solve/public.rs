//! The solver as the library's users see it: in move texts.

use std::time::Duration;

use web_time::Instant;

use super::answer::{Question, Value};
use super::budget::Budget;
use super::solver::Solver;
use crate::engine::Game;
use crate::messages::Language;

/// How much a search may spend. By default it goes on until it has the answer.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct SolveOptions {
    /// Find only who wins, not how soon.
    pub weak: bool,
    /// The most positions to search. With one thread, this gives the same result on every machine.
    pub nodes: Option<u64>,
    /// The most time to take.
    pub time: Option<Duration>,
    /// The most memory for tables, in megabytes.
    pub megabytes: usize,
    /// How many threads to use, where the search can share its work.
    pub threads: usize,
    /// The language of [`Solution::reason`].
    pub language: Language,
}

impl Default for SolveOptions {
    fn default() -> Self {
        Self {
            weak: false,
            nodes: None,
            time: None,
            megabytes: Budget::DEFAULT_MEGABYTES,
            threads: 1,
            language: Language::English,
        }
    }
}

impl SolveOptions {
    /// Its time counts from now.
    pub(crate) fn budget(&self) -> Budget<'static> {
        let mut budget = Budget::of_nodes(self.nodes.unwrap_or(u64::MAX));
        budget.deadline = self.time.and_then(|time| Instant::now().checked_add(time));
        budget.memory = self.megabytes.saturating_mul(1 << 20);
        budget.threads = if cfg!(target_family = "wasm") { 1 } else { self.threads.clamp(1, 256) };
        budget
    }
}

/// What is proven of a position.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// For the player to move, against all the others together. A swap does not change whose it is.
    pub value: Value,
    /// How many more moves a won or lost game lasts, if the winner hurries and the loser delays.
    pub plies: Option<u32>,
    /// Best play, or a puzzle's solution.
    pub line: Vec<String>,
    /// Why a puzzle has no solution, or what was proven short of a value.
    pub reason: Option<String>,
}

impl Game<'_> {
    /// Finds the exact result from here.
    ///
    /// ```
    /// use totike::{Game, SolveOptions, Value};
    ///
    /// let source = totike::gallery::find("totike-inward").unwrap().source;
    /// let board = totike::compile(source, "inward").into_board()?;
    /// let solution = Game::new(&board).solve(&SolveOptions::default());
    /// assert_eq!((solution.value, solution.plies), (Value::Win, Some(15)));
    ///
    /// let mut brief = SolveOptions::default();
    /// brief.nodes = Some(1000);
    /// assert_eq!(Game::new(&board).solve(&brief).value, Value::Unknown);
    /// # Ok::<(), totike::Diagnostic>(())
    /// ```
    pub fn solve(&self, options: &SolveOptions) -> Solution {
        let state = self.state();
        let seat = state.person(state.next_seat());
        let question = Question { weak: options.weak, ..Question::exact(seat) };
        let answer = Solver::default().solve(state, question, &options.budget());
        Solution {
            value: answer.value,
            plies: answer.plies,
            line: state.name_line(&answer.line).into_iter().map(|named| named.text).collect(),
            reason: answer.reason.map(|reason| reason.word(options.language)),
        }
    }
}
