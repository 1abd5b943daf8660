//! Games that are decided during setup, where goals are not tested.

mod certain;
mod wishes;

use rustc_hash::FxHashSet;

use super::Checker;
use super::opening::Opening;
use crate::board::{Board, Cell, Colour, Direction, Goal, mix};
use crate::diagnostic::{Code, Diagnostic, Span};
use crate::engine::{State, holds};
use certain::Certain;
use wishes::Wish;

/// How many cells may be gone through in all, so that a huge board with many goals is checked quickly.
const MOST_WORK: usize = 400_000;
/// A longer setup is not spelt out.
const MOST_SHOWN: usize = 16;

/// An order in which players take the cells that they have no wish about.
#[derive(Clone, Copy)]
enum Order {
    Toward(Direction),
    Scattered(u64),
}

const ORDERS: [Order; 6] = [
    Order::Toward(Direction::North),
    Order::Toward(Direction::South),
    Order::Toward(Direction::East),
    Order::Toward(Direction::West),
    Order::Scattered(0),
    Order::Scattered(1),
];

pub(super) fn decided(checker: &mut Checker) {
    let board = checker.board;
    if !State::new(board).position().turn.in_setup {
        return;
    }
    let certain = Certain::new(board);
    let mut search = Search { board, work: 0 };
    let mut reported = FxHashSet::default();
    for seat in board.seats() {
        let (player, spans) = (board.player(seat), checker.spans_of(seat));
        let name = checker.name(seat);
        for (goals, spans, is_win) in
            [(&player.wins, &spans.wins, true), (&player.losses, &spans.losses, false)]
        {
            for (index, goal) in goals.iter().enumerate() {
                let span: Option<Span> =
                    spans.get(index).and_then(|spans| Some(spans.first()?.to(*spans.last()?)));
                if reported.contains(&span) || !search.may_go_on() {
                    continue;
                }
                let fault = if goal.iter().all(|condition| certain.holds(seat, condition)) {
                    let kind = if is_win { "winning" } else { "losing" };
                    let message = format!(
                        "{name} meets this {kind} goal as setup ends, however the marbles are set down"
                    );
                    Diagnostic::new(Code::DecidedInSetup, message, "Change the setup or this goal.")
                } else if is_win && let Some(opening) = search.meeting(seat, goal) {
                    can_win(board, &name, &opening)
                } else {
                    // A player can see to it that they do not lose in setup.
                    continue;
                };
                reported.insert(span);
                checker.found.push(fault.at(span.or(checker.spans_of(seat).setup)));
            }
        }
    }
    if reported.is_empty()
        && ORDERS.iter().all(|&order| play(board, &Wish::default(), order).state.ending().is_some())
    {
        let message = "the game can be over as soon as setup ends, for want of a move";
        let help =
            "A move needs an empty cell to go to. Set down fewer marbles, or allow other moves.";
        let span = board.seats().find_map(|seat| checker.spans_of(seat).setup);
        checker.found.push(Diagnostic::new(Code::DecidedInSetup, message, help).at(span));
    }
}

fn can_win(board: &Board, name: &str, opening: &Opening) -> Diagnostic {
    let names: Vec<String> =
        opening.moves.iter().map(|&cell| board.grid().name(cell).to_string()).collect();
    let example = if names.len() <= MOST_SHOWN {
        format!("For example: {}. ", names.join(" "))
    } else {
        String::new()
    };
    let help = format!(
        "{example}Goals are not tested during setup, so this one counts if it still holds after the first move. \
         Put it out of the setup's reach: set down fewer marbles, or limit `setup` to a region with `in`."
    );
    Diagnostic::new(Code::DecidedInSetup, format!("{name} can meet this goal during setup"), help)
}

fn play<'b>(board: &'b Board, wish: &Wish, order: Order) -> Opening<'b> {
    let grid = board.grid();
    let supports: FxHashSet<Cell> =
        wish.keys().flat_map(|&cell| grid.site(cell).rests_on).flatten().collect();
    Opening::by_rank(board, |seat, cell| {
        let liking = match wish.get(&cell) {
            Some(&owner) if owner == seat => 0,
            Some(_) => 3,
            None if supports.contains(&cell) => 1,
            None => 2,
        };
        let place = match order {
            Order::Toward(side) => board.tables().depth(grid, cell, side).into(),
            Order::Scattered(seed) => mix(mix(seed) ^ cell.index() as u64),
        };
        (liking, place, cell)
    })
}

struct Search<'s> {
    board: &'s Board,
    work: usize,
}

impl<'s> Search<'s> {
    fn may_go_on(&mut self) -> bool {
        self.work += self.board.grid().len();
        self.work < MOST_WORK
    }

    /// A setup after which a goal holds, if a few likely ones include it.
    fn meeting(&mut self, seat: Colour, goal: &Goal) -> Option<Opening<'s>> {
        let board = self.board;
        let mut options = Vec::new();
        for condition in goal {
            let wishes = self.may_go_on().then(|| wishes::toward(board, seat, condition))?;
            options.push(Some(wishes).filter(|wishes| !wishes.is_empty())?);
        }
        for attempt in 0..options.iter().map(Vec::len).max()? {
            let wish: Wish =
                options.iter().flat_map(|wishes| wishes[attempt % wishes.len()].clone()).collect();
            for order in ORDERS {
                let opening = self.may_go_on().then(|| play(board, &wish, order))?;
                if goal
                    .iter()
                    .all(|condition| holds(board, opening.state.position(), seat, condition))
                {
                    return Some(opening);
                }
            }
        }
        None
    }
}
