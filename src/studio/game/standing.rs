//! The figures that decide a game, and no others: what a player has, against what their goals ask.

use crate::board::{Colour, Colours, Condition};
use crate::engine::{State, marbles_in_play, score};
use crate::messages::{Message, messages};

messages! {
    enum Standing {
        Out,
        ToSet { count: u64 },
        InHand { count: u64 },
        Taken { count: u32, goal: u32, colours: Message },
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
    let figure = |condition| figure(state, seat, condition);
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

/// `None` for a condition that has nothing to count.
fn figure(state: &State, seat: Colour, condition: &Condition) -> Option<Standing> {
    let board = state.board();
    let position = state.position();
    let named =
        |colours: Colours| Message::all_of(colours.iter().map(|colour| board.colour_word(colour)));
    match *condition {
        Condition::Taken { count: goal, colours } => {
            let count = colours.iter().map(|colour| position.taken(seat, colour)).sum();
            Some(Standing::Taken { count, goal, colours: named(colours) })
        }
        // While marbles are still being set up, there are too few of them, and it does not matter.
        Condition::Fewer { .. } | Condition::Left { .. } if position.turn.in_setup => None,
        Condition::Fewer { count: goal, colours } => {
            let count = marbles_in_play(board, position, colours)?;
            Some(Standing::Remaining { count, goal, colours: named(colours) })
        }
        Condition::Fill(ref cells) => {
            let count = cells.iter().filter(|&cell| position.at(cell) == Some(seat)).count();
            Some(Standing::Filled { count, goal: cells.len() })
        }
        Condition::Left { count: goal, .. } => {
            let count = board.colours().map(|colour| position.on_board(colour)).sum();
            Some(Standing::Left { count, goal })
        }
        Condition::Line { .. }
        | Condition::Reach(_)
        | Condition::Surround(_)
        | Condition::Beyond { .. }
        | Condition::Stuck => None,
    }
}
