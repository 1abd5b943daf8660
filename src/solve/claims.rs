//! Tries a board's claims, within a budget of nodes so that every machine gives the same verdict.

use super::{Answer, Budget, Question, Solver, Value, can_win};
use crate::board::{Board, Claim, Colour};
use crate::engine::State;
use crate::text;

pub(crate) const DEFAULT_BUDGET: u64 = 20_000_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Finding {
    Proven,
    /// With what is true instead, and the line or reason that shows it.
    Refuted(String, String),
    /// With what could be shown.
    Conjecture(String),
}

fn evidence(start: &State, lead: &str, answer: &Answer) -> String {
    let moves: Vec<String> = start.name_line(&answer.line).into_iter().map(|named| named.text).collect();
    match &answer.reason {
        Some(reason) if moves.is_empty() => text::capitalise(reason),
        _ => format!("{lead}: {}", moves.join(" ")),
    }
}

pub(crate) fn try_claim(board: &Board, claim: Claim, nodes: u64) -> Finding {
    let (start, budget) = (State::new(board), Budget::of_nodes(nodes));
    let open = |answer: Answer| Finding::Conjecture(answer.reason.unwrap_or_default());
    let first = Colour::new(0);
    let (seat, is_expected) = match claim {
        Claim::Solvable => (first, true),
        Claim::Unsolvable => (first, false),
        Claim::Draw if board.is_puzzle() => (first, false),
        Claim::CanWin(seat) => (seat, true),
        Claim::Wins(seat) if board.is_puzzle() => (seat, true),
        Claim::CannotWin(seat) => (seat, false),
        Claim::Wins(seat) => return best_play(&start, &[seat], Value::Win, &budget),
        // With more than two players, a draw is where nobody can force a win alone.
        Claim::Draw => {
            let seats: Vec<Colour> =
                board.seats().take(if board.seats().len() == 2 { 1 } else { usize::MAX }).collect();
            return best_play(&start, &seats, Value::Draw, &budget);
        }
    };
    let answer = can_win(&start, seat, &budget);
    let name = text::quote(board.colour_name(seat));
    let truth = match (answer.value, board.is_puzzle()) {
        (Value::Unknown, _) => return open(answer),
        (value, _) if (value == Value::Win) == is_expected => return Finding::Proven,
        (Value::Win, true) => "the puzzle can be solved".to_owned(),
        (Value::Win, false) => format!("{name} can win"),
        (_, true) => "the puzzle has no solution".to_owned(),
        (_, false) => format!("{name} can never win"),
    };
    Finding::Refuted(truth, evidence(&start, "Like this", &answer))
}

fn best_play(start: &State, seats: &[Colour], expected: Value, budget: &Budget) -> Finding {
    let board = start.board();
    let mut solver = Solver::default();
    for &seat in seats {
        let question = Question { weak: true, line: 0, ..Question::exact(seat) };
        let answer = solver.solve(start, question, budget);
        let (name, others) = (text::quote(board.colour_name(seat)), board.enemies(seat));
        let truth = match answer.value {
            Value::Unknown => return Finding::Conjecture(answer.reason.unwrap_or_default()),
            value if value == expected || (expected == Value::Draw && value == Value::Loss && others.len() > 1) => {
                continue;
            }
            Value::Win => format!("with best play {name} wins"),
            Value::Loss if others.len() == 1 => {
                format!(
                    "with best play {} wins",
                    text::join(others.iter().map(|other| text::quote(board.colour_name(other))), "or")
                )
            }
            Value::Loss => format!("the others together can beat {name}"),
            Value::Draw => "with best play it is a draw".to_owned(),
        };
        let shown = solver.solve(
            start,
            Question { line: usize::MAX, ..question },
            &Budget::of_nodes(budget.most_nodes.saturating_mul(2)),
        );
        return Finding::Refuted(truth, evidence(start, "For example", &shown));
    }
    Finding::Proven
}

/// A player who can force a win within so many plies, in how many, and the moves; if a short
/// search finds one.
pub(crate) fn quick_win(board: &Board, within: u32, nodes: u64) -> Option<(Colour, u32, String)> {
    let start = State::new(board);
    let mut solver = Solver::default();
    let seats = board.seats().take(match board.seats().len() {
        1 => 0,
        2 => 1,
        all => all,
    });
    seats.into_iter().find_map(|seat| {
        let answer =
            solver.solve(&start, Question { within: Some(within), ..Question::exact(seat) }, &Budget::of_nodes(nodes));
        let others = board.enemies(seat);
        let winner =
            if answer.value == Value::Win { seat } else { others.iter().next().filter(|_| others.len() == 1)? };
        Some((winner, answer.plies.filter(|&plies| plies <= within)?, evidence(&start, "For example", &answer)))
    })
}
