//! The figures that decide a game, and no others: what a player has, against what their goals ask.

use crate::board::{Colour, Condition, Marbles};
use crate::engine::words::marbles_word;
use crate::engine::{State, marbles_in_play, score};
use crate::messages::{Message, messages};

messages! {
    enum Standing {
        Out,
        ToSet { count: u64 },
        InHand { count: u64 },
        Taken { count: u64, goal: u32, colours: Message },
        Remaining { count: u64, goal: u32, colours: Message },
        Filled { count: usize, goal: usize },
        Left { count: u32, goal: u32 },
        Score { score: usize },
        Surviving { count: u64, least: u32, colours: Message },
        ToLose { figure: Message },
    }
}

pub(super) fn of(state: &State, seat: Colour) -> Vec<Message> {
    let board = state.board();
    let position = state.position();
    let player = board.player(seat);
    let mut lines = Vec::new();
    if position.turn.out.contains(seat) && state.ending().is_none() {
        return vec![Standing::Out.into()];
    }
    if position.setup_left(seat) > 0 {
        lines.push(Standing::ToSet { count: position.setup_left(seat) });
    }
    if let Some(count) = position.hand(board, seat).filter(|_| player.uses_hand()) {
        lines.push(Standing::InHand { count });
    }
    let figure = |condition| figure(state, seat, Marbles::of_colour(seat), condition);
    let wins = player.wins.iter().flatten().filter_map(figure);
    let losses = player.losses.iter().flatten().filter_map(figure);
    lines.extend(wins);
    lines.extend(losses.map(as_danger));
    if player.score.is_some() {
        lines.push(Standing::Score { score: score(board, position, seat) });
    }
    lines.dedup();
    lines.into_iter().map(Message::from).collect()
}

/// A figure of a `lose` goal.
fn as_danger(figure: Standing) -> Standing {
    match figure {
        Standing::Remaining { count, goal, colours } => {
            Standing::Surviving { count, least: goal, colours }
        }
        other => Standing::ToLose { figure: other.into() },
    }
}

/// `None` for a condition that has nothing to count. `own` are the marbles that it tests.
fn figure(state: &State, seat: Colour, own: Marbles, condition: &Condition) -> Option<Standing> {
    let board = state.board();
    let position = state.position();
    match *condition {
        Condition::Taken { count: goal, marbles } => {
            let count = position.taken_of(seat, marbles);
            Some(Standing::Taken { count, goal, colours: marbles_word(board, marbles) })
        }
        // While marbles are still being set up, there are too few of them, and it does not matter.
        Condition::Fewer { .. } | Condition::Left { .. } if position.turn.in_setup => None,
        Condition::Fewer { count: goal, marbles } => {
            let count = marbles_in_play(board, position, marbles)?;
            Some(Standing::Remaining { count, goal, colours: marbles_word(board, marbles) })
        }
        Condition::Fill(ref cells) => {
            let count = cells.iter().filter(|&cell| own.holds(position.piece(cell))).count();
            Some(Standing::Filled { count, goal: cells.len() })
        }
        Condition::Left { count: goal, .. } => {
            let count = board.colours().map(|colour| position.on_board(colour)).sum();
            Some(Standing::Left { count, goal })
        }
        Condition::With(marbles, ref inner) => figure(state, seat, marbles, inner),
        Condition::Line { .. }
        | Condition::Reach(_)
        | Condition::Surround(_)
        | Condition::Beyond { .. }
        | Condition::Stuck
        | Condition::Connect { .. }
        | Condition::OneGroup { .. }
        | Condition::Ring
        | Condition::Shape(_)
        | Condition::HandEmpty
        | Condition::FirstMove
        | Condition::Not(_) => None,
    }
}
