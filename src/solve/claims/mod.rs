//! Tries a board's claims, within a budget of nodes so that every machine gives the same verdict.

mod speed;

use super::answer::{Answer, Question, Unsettled, Value};
use super::budget::Budget;
use super::general::can_draw;
use super::solver::{Solver, can_win};
use crate::board::{Board, Claim, Colour};
use crate::engine::{Move, State};
use crate::messages::{Message, messages};

pub(crate) const DEFAULT_BUDGET: u64 = 20_000_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Finding {
    Proven,
    /// With what is true instead, and the line or reason that shows it if one was found.
    Refuted(Message, Option<Message>),
    /// The budget ran out. With what could be shown.
    Conjecture(Message),
    /// No budget would decide it. With the reason.
    Debatable(Message),
}

messages! {
    /// What is true instead of a claim.
    enum ClaimTruth {
        Solvable,
        Unsolvable,
        CanWin { player: Message },
        CannotWin { player: Message },
        Wins { player: Message },
        Draw,
        Outnumbered { player: Message },
        Held { player: Message },
        OnlyTogether { player: Message },
        NeverDrawn,
    }

    enum SampleGame {
        Way { moves: String },
        Example { moves: String },
        Opening { moves: String },
    }
}

pub(crate) fn try_claim(board: &Board, claim: Claim, budget: &Budget) -> Finding {
    let start = State::new(board);
    let first = Colour::new(0);
    match claim {
        Claim::Solvable => any_win(&start, first, Value::Win, budget),
        Claim::Unsolvable => any_win(&start, first, Value::Loss, budget),
        Claim::CanWin(seat) => any_win(&start, seat, Value::Win, budget),
        Claim::CannotWin(seat) => any_win(&start, seat, Value::Loss, budget),
        Claim::Wins(seat) if board.is_puzzle() => any_win(&start, seat, Value::Win, budget),
        Claim::Wins(seat) => forced_win(&start, seat, budget),
        Claim::WinsIn(seat, moves) => speed::wins_in(&start, seat, moves, budget),
        Claim::Draw if board.is_puzzle() => any_win(&start, first, Value::Loss, budget),
        Claim::Draw => draw(&start, budget),
    }
}

/// The player as the claim's source names them.
fn quoted(board: &Board, seat: Colour) -> Message {
    Message::quoted(board.colour_name(seat))
}

fn known_so_far(answer: Answer) -> Message {
    answer.reason.unwrap_or(Message::NONE)
}

/// A line in words, unless it is empty. `whole` introduces one that goes to the end of the game.
fn sample_game(start: &State, line: &[Move], whole: fn(String) -> SampleGame) -> Option<Message> {
    let line = start.name_line(line);
    if line.is_empty() {
        return None;
    }
    let mut end = start.clone();
    for named in &line {
        end.make(&named.played);
    }
    let moves = line.into_iter().map(|named| named.text).collect::<Vec<_>>().join(" ");
    let game = if end.ending().is_some() { whole(moves) } else { SampleGame::Opening { moves } };
    Some(game.into())
}

/// Finding a whole line of best play takes more than finding the value did.
fn example(
    solver: &mut Solver,
    start: &State,
    question: Question,
    budget: &Budget,
) -> Option<Message> {
    let budget = budget.renewed(budget.most_nodes.saturating_mul(2));
    let answer = solver.solve(start, Question { line: usize::MAX, ..question }, &budget);
    sample_game(start, &answer.line, |moves| SampleGame::Example { moves })
}

/// The claim that some game is won by a player, or that none is.
fn any_win(start: &State, seat: Colour, claimed: Value, budget: &Budget) -> Finding {
    let answer = can_win(start, seat, budget);
    if answer.value == Value::Unknown {
        return Finding::Conjecture(known_so_far(answer));
    }
    if answer.value == claimed {
        return Finding::Proven;
    }
    any_win_refuted(start, seat, answer)
}

/// The refutation that an answer of [`can_win`] gives.
fn any_win_refuted(start: &State, seat: Colour, answer: Answer) -> Finding {
    let player = quoted(start.board(), seat);
    let truth = match (answer.value, start.board().is_puzzle()) {
        (Value::Win, true) => ClaimTruth::Solvable,
        (Value::Win, false) => ClaimTruth::CanWin { player },
        (_, true) => ClaimTruth::Unsolvable,
        (_, false) => ClaimTruth::CannotWin { player },
    };
    let way = sample_game(start, &answer.line, |moves| SampleGame::Way { moves });
    Finding::Refuted(truth.into(), way.or(answer.reason.map(Message::capitalised)))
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
    let player = quoted(board, seat);
    let others: Vec<Colour> = board.enemies(seat).iter().collect();
    let truth = match (value, &others[..]) {
        (Value::Win, _) => ClaimTruth::Wins { player },
        (Value::Loss, &[other]) => ClaimTruth::Wins { player: quoted(board, other) },
        (Value::Loss, _) => ClaimTruth::Outnumbered { player },
        (_, [_]) => ClaimTruth::Draw,
        _ => ClaimTruth::Held { player },
    };
    Finding::Refuted(truth.into(), example(solver, start, weakly(seat), budget))
}

fn forced_win(start: &State, seat: Colour, budget: &Budget) -> Finding {
    let mut solver = Solver::default();
    let answer = solver.solve(start, weakly(seat), budget);
    match answer.value {
        Value::Win => Finding::Proven,
        Value::Unknown => Finding::Conjecture(known_so_far(answer)),
        value => refuted_by(&mut solver, start, seat, value, budget),
    }
}

/// The players whose values tell all. Of two, the first one's value gives the other's.
fn seats_to_ask(board: &Board) -> impl Iterator<Item = Colour> {
    let count = board.seats().len();
    board.seats().take(if count == 2 { 1 } else { count })
}

/// Best play is a draw if each player can keep all the others from winning. It is none if somebody
/// can force a win, or no game is drawn. In between, which takes three players, the result may
/// depend on whom a player who cannot win prefers to help.
fn draw(start: &State, budget: &Budget) -> Finding {
    let board = start.board();
    let is_duel = board.seats().len() == 2;
    let mut solver = Solver::default();
    let mut beaten = None;
    for seat in seats_to_ask(board) {
        let answer = solver.solve(start, weakly(seat), budget);
        match answer.value {
            Value::Draw => {}
            Value::Loss if !is_duel => beaten = beaten.or(Some(seat)),
            Value::Unknown if is_duel => return Finding::Conjecture(known_so_far(answer)),
            Value::Unknown => {
                let player = quoted(board, seat);
                let known = known_so_far(answer);
                return Finding::Conjecture(Unsettled::ForPlayer { player, known }.into());
            }
            value => return refuted_by(&mut solver, start, seat, value, budget),
        }
    }
    let Some(beaten) = beaten else { return Finding::Proven };
    let known = ClaimTruth::OnlyTogether { player: quoted(board, beaten) }.into();
    match can_draw(start, budget) {
        Ok(true) => Finding::Debatable(known),
        Ok(false) => {
            let evidence = example(&mut solver, start, weakly(beaten), budget);
            Finding::Refuted(ClaimTruth::NeverDrawn.into(), evidence)
        }
        Err(spent) => Finding::Conjecture(Unsettled::CutShort { known, spent }.into()),
    }
}

fn quickly(seat: Colour, within: u32) -> Question {
    Question { within: Some(within), line: 0, ..Question::exact(seat) }
}

/// A player who can force a win within so many plies, and in how many; if a short search finds one.
pub(crate) fn quick_win(board: &Board, within: u32, nodes: u64) -> Option<(Colour, u32)> {
    if board.is_puzzle() {
        return None;
    }
    let start = State::new(board);
    let mut solver = Solver::default();
    for seat in seats_to_ask(board) {
        let answer = solver.solve(&start, quickly(seat, within), &Budget::of_nodes(nodes));
        let Some(plies) = answer.plies.filter(|&plies| plies <= within) else { continue };
        if answer.value == Value::Win {
            return Some((seat, plies));
        }
        if let [opponent] = board.enemies(seat).iter().collect::<Vec<_>>()[..] {
            return Some((opponent, plies));
        }
    }
    None
}

/// A game that shows what [`quick_win`] found with so many nodes. It has no full stop.
pub(crate) fn quick_example(
    board: &Board,
    winner: Colour,
    plies: u32,
    nodes: u64,
) -> Option<Message> {
    let question = quickly(winner, plies);
    let budget = Budget::of_nodes(nodes.saturating_mul(2));
    example(&mut Solver::default(), &State::new(board), question, &budget)
}
