//! `claim NAME wins in N`.

use super::{
    ClaimTruth, Finding, SampleGame, any_win_refuted, quoted, refuted_by, sample_game, weakly,
};
use crate::board::Colour;
use crate::engine::State;
use crate::messages::{Message, messages};
use crate::solve::answer::{Pace, Question, Unsettled, Value};
use crate::solve::budget::Budget;
use crate::solve::pegs;
use crate::solve::solver::{Solver, can_win};

messages! {
    /// How soon a player can force a win.
    enum WinSpeed {
        Exactly { player: Message, moves: u32 },
        AtLeast { player: Message, moves: u32 },
        Never { player: Message },
        ShortestSolution { moves: u32 },
        NoShortSolution { moves: u32 },
    }
}

/// The claim that a player can force a win with at most so many moves of their own.
pub(super) fn wins_in(start: &State, seat: Colour, claimed: u32, budget: &Budget) -> Finding {
    if !start.board().is_puzzle() {
        return search(start, seat, claimed, budget);
    }
    // A puzzle's own searches get much further, though their solution need not be the shortest.
    let answer = can_win(start, seat, budget);
    if answer.value == Value::Loss {
        return any_win_refuted(start, seat, answer);
    }
    if answer.value == Value::Win && answer.line.len() <= claimed as usize {
        return Finding::Proven;
    }
    match pegs::fewest_jumps(start) {
        Some(moves) if moves > claimed => Finding::Refuted(at_least(start, seat, moves), None),
        _ => search(start, seat, claimed, &budget.renewed(budget.most_nodes)),
    }
}

fn search(start: &State, seat: Colour, claimed: u32, budget: &Budget) -> Finding {
    let mut solver = Solver::default();
    let question = Question { within: Some(claimed), line: 0, ..Question::exact(seat) };
    match solver.pace(start, question, budget) {
        Pace::Exactly { moves, .. } if moves <= claimed => Finding::Proven,
        Pace::AtLeast { moves, spent } if moves <= claimed => {
            let known =
                if moves > 1 { at_least(start, seat, moves) } else { Unsettled::NoWay.into() };
            Finding::Conjecture(Unsettled::CutShort { known, spent }.into())
        }
        known => refutation(&mut solver, start, seat, known, budget),
    }
}

/// What is true instead, as far as a little more searching can tell.
fn refutation(
    solver: &mut Solver,
    start: &State,
    seat: Colour,
    known: Pace,
    budget: &Budget,
) -> Finding {
    let further = || budget.renewed(budget.most_nodes / 4);
    let pace = match (known, solver.pace(start, Question::exact(seat), &further())) {
        (Pace::AtLeast { moves, spent }, Pace::AtLeast { moves: more, .. }) => {
            Pace::AtLeast { moves: moves.max(more), spent }
        }
        (known, Pace::AtLeast { .. }) => known,
        (_, pace) => pace,
    };
    let board = start.board();
    let player = quoted(board, seat);
    match pace {
        Pace::Exactly { moves, line } => {
            let truth = if board.is_puzzle() {
                WinSpeed::ShortestSolution { moves }
            } else {
                WinSpeed::Exactly { player, moves }
            };
            let example = sample_game(start, &line, |moves| SampleGame::Example { moves });
            Finding::Refuted(truth.into(), example)
        }
        Pace::AtLeast { moves, .. } => Finding::Refuted(at_least(start, seat, moves), None),
        Pace::Never if board.is_puzzle() => Finding::Refuted(ClaimTruth::Unsolvable.into(), None),
        Pace::Never => match solver.solve(start, weakly(seat), &further()).value {
            Value::Unknown => Finding::Refuted(WinSpeed::Never { player }.into(), None),
            value => refuted_by(solver, start, seat, value, &further()),
        },
    }
}

fn at_least(start: &State, seat: Colour, moves: u32) -> Message {
    if start.board().is_puzzle() {
        WinSpeed::NoShortSolution { moves }.into()
    } else {
        WinSpeed::AtLeast { player: quoted(start.board(), seat), moves }.into()
    }
}
