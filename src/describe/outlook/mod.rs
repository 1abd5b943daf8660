//! What can happen in a board's games, so that its rules speak of that and of nothing else.
//!
//! An event is ruled out only by proof: by reasoning from the rules, or on a small board by
//! visiting every position. Whatever is left in doubt counts as possible, since a needless
//! sentence does less harm than a missing one.
//!
//! Only `actions` (what a move may do) and `guarantees` (when there is sure to be one) read the
//! move rules. The proofs know no movement by name.

mod actions;
mod event;
mod explore;
mod goals;
mod guarantees;
mod repetition;
mod stakes;
mod stock;
mod stuck;
#[cfg(test)]
mod tests;
mod witness;

use actions::Action;
pub(super) use event::Event;
use event::Events;
pub(super) use goals::{may_be_met, may_decide};
pub(super) use stakes::{ends_when_stuck, goals_of, has_drop_outs, needs_stuck};
pub(super) use stock::setup_always_fits;
use stuck::Mobility;

use crate::board::Board;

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
    let mobility = Mobility::new(board, &actions);
    events.extend(mobility.events());
    let may_be_skipped = |seat| events.contains(&Event::Skip(seat));
    if repetition::is_possible(board, &actions, may_be_skipped) {
        events.insert(Event::Repetition);
    }
    let may_tie = events.contains(&Event::Repetition)
        || (events.contains(&Event::NoMoves) && !mobility.ends_with_odd_total());
    if may_tie && !board.is_puzzle() {
        events.insert(Event::Tie);
    }
    let swaps = u64::from(board.design().swap);
    if let Some(limit) = board.design().draw_after
        && u64::from(limit) < stock::most_moves(board, &actions).saturating_add(swaps)
    {
        events.insert(Event::MoveLimit);
    }
    events
}
