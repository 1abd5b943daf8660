//! What can happen in a board's games, so that its rules speak of that and of nothing else.
//!
//! An event is ruled out only by proof: by reasoning from the rules, or on a small board by
//! visiting every position. Whatever is left in doubt counts as possible, since a needless
//! sentence does less harm than a missing one.

mod actions;
mod explore;
mod goals;
mod repetition;
mod stock;
mod stuck;
#[cfg(test)]
mod tests;
mod witness;

use std::collections::BTreeSet;

use crate::board::{Board, Colour};
use actions::Action;
pub(super) use goals::may_be_met;
pub(super) use stock::setup_always_fits;
pub(super) use stuck::{ends_when_stuck, needs_stuck};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Event {
    /// A move meets a winning goal. Here and below, goals with `stuck` do not count.
    Wins {
        mover: Colour,
        seat: Colour,
    },
    Loses {
        mover: Colour,
        seat: Colour,
    },
    MoverAndOtherWin,
    /// A move meets winning goals of several players, and not of the mover.
    OthersWin,
    /// A move meets a winning and a losing goal of the same player.
    WinAndLoss,
    /// A move meets a losing goal of everybody who is still in the game.
    AllLose,
    /// Setup ends with a goal met.
    GoalInSetup,
    /// A player cannot move, stays in the game, and the turn goes on to decide something.
    Skip(Colour),
    NoMoves,
    Repetition,
    /// The scores decide, and the highest is shared.
    Tie,
    MoveLimit,
}

type Events = BTreeSet<Event>;

/// The events that are not ruled out.
pub(super) struct Outlook(Events);

impl Outlook {
    pub fn of(board: &Board) -> Self {
        Self(explore::narrow(board, reasoned(board)))
    }

    pub fn allows(&self, event: Event) -> bool {
        self.0.contains(&event)
    }
}

/// The events that reasoning from the rules does not rule out.
fn reasoned(board: &Board) -> Events {
    let actions = Action::all(board);
    let mut events = goals::events(board, &actions);
    events.extend(stuck::events(board, &actions));
    let may_be_skipped = |seat| events.contains(&Event::Skip(seat));
    if repetition::is_possible(board, &actions, may_be_skipped) {
        events.insert(Event::Repetition);
    }
    let may_tie = events.contains(&Event::Repetition)
        || (events.contains(&Event::NoMoves) && !stuck::ends_with_odd_total(board, &actions));
    if may_tie && !board.is_puzzle() {
        events.insert(Event::Tie);
    }
    if let Some(limit) = board.design().draw_after
        && u64::from(limit) < stock::most_moves(board, &actions)
    {
        events.insert(Event::MoveLimit);
    }
    events
}

/// Whether play can go on without a player who has lost.
pub(super) fn has_drop_outs(board: &Board) -> bool {
    board.seats().len() > 2 && board.design().players.iter().any(|player| !player.losses.is_empty())
}
