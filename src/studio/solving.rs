//! The exact result of a position, and the worth of each move in it.

use serde_json::{Value, json};

use super::game::Asked;
use super::refusal::Answer;
use super::watch::Watch;
use crate::solve::{self, Question, Report, Solver};

/// The position's value first, and then that of each move, as far as a short search gets.
pub(super) fn solve(asked: &Asked, watch: &Watch) -> Answer<Value> {
    let board = asked.text.board()?;
    let game = asked.game(&board)?;
    let state = game.state();
    const NODES_A_MOVE: u64 = 3_000_000;
    const MOST_MOVES: usize = 64;
    let (seat, budget, mut solver) = (state.next_seat(), watch.budget(u64::MAX), Solver::default());
    let update = || watch.effort(budget.nodes(), budget.horizon());
    let report = Report::new(
        state,
        seat,
        watch.during(update, || solver.solve(state, Question::exact(seat), &budget)),
    );
    let mut result = report.to_json(true, crate::Language::English);
    (result["seat"], result["horizon"], result["moves"]) =
        (seat.index().into(), budget.horizon().into(), json!([]));
    result["winners_moves"] = report.winners_moves.map(|(_, moves)| moves).into();
    if watch.progress.is_stopped() {
        return Ok(result);
    }
    let (moves, mut worths) = (state.named_moves()?, Vec::new());
    for named in moves.iter().take(MOST_MOVES).take_while(|_| !watch.progress.is_stopped()) {
        watch.publish(&result);
        let mut next = state.clone();
        next.make(&named.played);
        let answer = solver.solve(
            &next,
            Question { line: 0, ..Question::exact(seat) },
            &watch.budget(NODES_A_MOVE),
        );
        let worth = Report::new(&next, seat, answer);
        if worth.answer.value != solve::Value::Unknown {
            let cell = state.board().grid().name(named.played.focus()).to_string();
            worths.push(json!({ "move": named.text, "cell": cell, "value": worth.value(), "plies": worth.answer.plies.map(|plies| plies + 1) }));
            result["moves"] = worths.clone().into();
        }
    }
    Ok(result)
}
