//! The exact result of a position, and the worth of each move in it.

use serde::Serialize;

use super::game::Asked;
use super::refusal::Answer;
use super::request::{Context, Translations};
use super::watch::Watch;
use crate::board::Colour;
use crate::engine::{NamedMove, State};
use crate::solve::{Question, Report, Solver, Value};

/// The searches that each move of unknown worth gets in turn: nodes for one move, and for all of
/// them together. Every move has a short one before any has a long one, so no easy move waits.
const ROUNDS: [(u64, u64); 3] =
    [(2_000, 2_000_000), (100_000, 30_000_000), (3_000_000, 200_000_000)];

#[derive(Serialize)]
pub(super) struct Solution {
    /// What `totike solve --json` says.
    #[serde(flatten)]
    verdict: serde_json::Value,
    /// Its `reason`, in every language.
    reasons: Option<Translations>,
    /// From whose side the values are.
    seat: usize,
    horizon: u32,
    winners_moves: Option<usize>,
    /// Those whose worth is known.
    moves: Vec<Worth>,
}

#[derive(Serialize)]
struct Worth {
    #[serde(rename = "move")]
    text: String,
    cell: String,
    value: &'static str,
    /// How long the game then lasts, with this move.
    plies: Option<u32>,
}

/// The position's value first, and then that of each move, as far as a limited search gets.
pub(super) fn solve(asked: &Asked, context: &Context, watch: &Watch) -> Answer<Solution> {
    let board = asked.text.board()?;
    let game = asked.game(&board)?;
    let state = game.state();
    let seat = state.next_seat();
    let mut solver = Solver::default();
    let budget = watch.budget(u64::MAX);
    let tell_effort = || watch.effort(budget.nodes(), budget.horizon());
    let answer = watch.during(tell_effort, || solver.solve(state, Question::exact(seat), &budget));
    let report = Report::new(state, seat, answer);
    let solution = Solution {
        verdict: report.to_json(true, context.language),
        reasons: report.answer.reason.clone().map(Translations::of),
        seat: seat.index(),
        horizon: budget.horizon(),
        winners_moves: report.winners_moves.map(|(_, moves)| moves),
        moves: Vec::new(),
    };
    let mut weigher = Weigher { state, seat, solver, watch, solution };
    weigher.weigh_all(state.named_moves()?, &report);
    Ok(weigher.solution)
}

struct Weigher<'w> {
    state: &'w State<'w>,
    seat: Colour,
    solver: Solver,
    watch: &'w Watch,
    solution: Solution,
}

impl Weigher<'_> {
    fn weigh_all(&mut self, mut unknown: Vec<NamedMove>, root: &Report) {
        // The position's own search has proved the best move, however long that took.
        let best = root.line.first().filter(|_| root.answer.value != Value::Unknown);
        if let Some(best) = best {
            unknown.retain(|named| named.text != best.text);
            self.record(best, root.value(), root.answer.plies);
        }
        // It has also proved that every move loses, or fails. A game's moves still differ in
        // length.
        let is_lost = root.answer.value == Value::Loss;
        if !(is_lost && self.state.board().is_puzzle()) {
            for (nodes_a_move, nodes_in_all) in ROUNDS {
                let nodes = nodes_a_move.min(nodes_in_all / unknown.len().max(1) as u64);
                unknown = self.round(unknown, nodes);
            }
        }
        if is_lost {
            unknown.iter().for_each(|named| self.record(named, root.value(), None));
        }
    }

    /// Searches after each of some moves, and returns those whose worth is still unknown.
    fn round(&mut self, moves: Vec<NamedMove>, nodes: u64) -> Vec<NamedMove> {
        // Each showing copies the whole result.
        let shown_every = moves.len().div_ceil(50);
        let mut unknown = Vec::new();
        for (index, named) in moves.into_iter().enumerate() {
            if index % shown_every == 0 {
                self.watch.publish(&self.solution);
            }
            match self.search_after(&named, nodes) {
                Some((value, plies)) => self.record(&named, value, plies),
                None => unknown.push(named),
            }
        }
        unknown
    }

    /// A move's value, and the length of the game with it.
    fn search_after(
        &mut self,
        named: &NamedMove,
        nodes: u64,
    ) -> Option<(&'static str, Option<u32>)> {
        if self.watch.progress.is_stopped() {
            return None;
        }
        let mut next = self.state.clone();
        next.make(&named.played);
        let question = Question { line: 0, ..Question::exact(self.seat) };
        let answer = self.solver.solve(&next, question, &self.watch.budget(nodes));
        if answer.value == Value::Unknown {
            return None;
        }
        let plies = answer.plies.map(|plies| plies + 1);
        Some((Report::new(&next, self.seat, answer).value(), plies))
    }

    fn record(&mut self, named: &NamedMove, value: &'static str, plies: Option<u32>) {
        let cell = self.state.board().grid().name(named.played.focus()).to_string();
        self.solution.moves.push(Worth { text: named.text.clone(), cell, value, plies });
    }
}
