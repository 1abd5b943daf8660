//! Tries a board's claims, within a budget of nodes so that every machine gives the same verdict.

use super::general::can_draw;
use super::{Answer, Budget, Question, Solver, Value, can_win};
use crate::board::{Board, Claim, Colour};
use crate::engine::State;
use crate::text;

pub(crate) const DEFAULT_BUDGET: u64 = 20_000_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Finding {
    Proven,
    /// With what is true instead, and the line or reason that shows it if one was found.
    Refuted(String, Option<String>),
    /// The budget ran out. With what could be shown.
    Conjecture(String),
    /// No budget would decide it. With the reason.
    Debatable(String),
}

/// The line, as far as it is known, or else the reason why there is none.
fn evidence(start: &State, lead: &str, answer: &Answer) -> Option<String> {
    let line = start.name_line(&answer.line);
    if line.is_empty() {
        return answer.reason.as_deref().map(text::capitalise);
    }
    let mut end = start.clone();
    line.iter().for_each(|named| end.make(&named.played));
    let moves: Vec<String> = line.into_iter().map(|named| named.text).collect();
    Some(format!(
        "{}: {}",
        if end.ending().is_some() { lead } else { "It begins" },
        moves.join(" ")
    ))
}

/// Finding a whole line of best play takes more than finding the value did.
fn example(solver: &mut Solver, start: &State, question: Question, nodes: u64) -> Option<String> {
    let budget = Budget::of_nodes(nodes.saturating_mul(2));
    let mut answer = solver.solve(start, Question { line: usize::MAX, ..question }, &budget);
    answer.reason = None;
    evidence(start, "For example", &answer)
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
        Claim::Wins(seat) => return forced_win(&start, seat, &budget),
        Claim::Draw => return draw(&start, &budget),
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

fn weakly(seat: Colour) -> Question {
    Question { weak: true, line: 0, ..Question::exact(seat) }
}

/// The refutation that a player's value gives.
fn refuted_by(
    solver: &mut Solver,
    start: &State,
    seat: Colour,
    value: Value,
    budget: &Budget,
) -> Finding {
    let board = start.board();
    let name = |seat: Colour| text::quote(board.colour_name(seat));
    let others: Vec<Colour> = board.enemies(seat).iter().collect();
    let truth = match (value, &others[..]) {
        (Value::Win, _) => format!("with best play {} wins", name(seat)),
        (Value::Loss, &[other]) => format!("with best play {} wins", name(other)),
        (Value::Loss, _) => format!("the others together can beat {}", name(seat)),
        (_, [_]) => "with best play it is a draw".to_owned(),
        _ => format!("the others together can hold {} to a draw", name(seat)),
    };
    Finding::Refuted(truth, example(solver, start, weakly(seat), budget.most_nodes))
}

fn forced_win(start: &State, seat: Colour, budget: &Budget) -> Finding {
    let mut solver = Solver::default();
    let answer = solver.solve(start, weakly(seat), budget);
    match answer.value {
        Value::Win => Finding::Proven,
        Value::Unknown => Finding::Conjecture(answer.reason.unwrap_or_default()),
        value => refuted_by(&mut solver, start, seat, value, budget),
    }
}

/// Best play is a draw if each player can keep all the others from winning. It is none if somebody
/// can force a win, or no game is drawn. In between, which takes three players, the result may
/// depend on whom a player who cannot win prefers to help.
fn draw(start: &State, budget: &Budget) -> Finding {
    let board = start.board();
    let is_duel = board.seats().len() == 2;
    let mut solver = Solver::default();
    let mut beaten = None;
    for seat in board.seats().take(if is_duel { 1 } else { usize::MAX }) {
        let answer = solver.solve(start, weakly(seat), budget);
        match answer.value {
            Value::Draw => {}
            Value::Loss if !is_duel => beaten = beaten.or(Some(seat)),
            Value::Unknown if is_duel => {
                return Finding::Conjecture(answer.reason.unwrap_or_default());
            }
            Value::Unknown => {
                let name = text::quote(board.colour_name(seat));
                return Finding::Conjecture(format!(
                    "for or against {name}, {}",
                    answer.reason.unwrap_or_default()
                ));
            }
            value => return refuted_by(&mut solver, start, seat, value, budget),
        }
    }
    let Some(beaten) = beaten else { return Finding::Proven };
    let name = text::quote(board.colour_name(beaten));
    let shown = format!("nobody can force a win alone, but the others together can beat {name}");
    match can_draw(start, budget) {
        Ok(true) => Finding::Debatable(shown),
        Ok(false) => {
            let evidence = example(&mut solver, start, weakly(beaten), budget.most_nodes);
            Finding::Refuted("every game has a winner".to_owned(), evidence)
        }
        Err(spent) => Finding::Conjecture(format!("{shown}; {spent}")),
    }
}

fn quickly(seat: Colour, within: u32) -> Question {
    Question { within: Some(within), line: 0, ..Question::exact(seat) }
}

/// A player who can force a win within so many plies, and in how many; if a short search finds one.
pub(crate) fn quick_win(board: &Board, within: u32, nodes: u64) -> Option<(Colour, u32)> {
    let start = State::new(board);
    let mut solver = Solver::default();
    let seats = board.seats().take(match board.seats().len() {
        1 => 0,
        2 => 1,
        all => all,
    });
    seats.into_iter().find_map(|seat| {
        let answer = solver.solve(&start, quickly(seat, within), &Budget::of_nodes(nodes));
        let others = board.enemies(seat);
        let winner = if answer.value == Value::Win {
            seat
        } else {
            others.iter().next().filter(|_| others.len() == 1)?
        };
        Some((winner, answer.plies.filter(|&plies| plies <= within)?))
    })
}

/// A game that shows what [`quick_win`] found with so many nodes, as a sentence.
pub(crate) fn quick_example(
    board: &Board,
    winner: Colour,
    plies: u32,
    nodes: u64,
) -> Option<String> {
    example(
        &mut Solver::default(),
        &State::new(board),
        quickly(winner, plies),
        nodes.saturating_mul(2),
    )
}
