//! How runs are moved by hand.

use crate::board::{Cell, MoveKind};
use crate::engine::gesture::{Caption, Gesture, Hand, Manner, Prompt, straight_travels};
use crate::engine::moves::Move;
use crate::engine::notation::{Form, Way};

/// Point at the rear marble, and then at where it goes or at where the front goes. A player who
/// picks up whole rows for a sidestep may pick them up for a push as well.
pub(super) fn push(hand: &Hand, played: &Move) -> Manner {
    let run = marbles_of(hand, played);
    let own = run.iter().take_while(|&&cell| hand.mover.owns(cell)).count();
    let row = &run[..own];
    let mut manner = drive(hand, played, Prompt::Push, Prompt::PushTo);
    let fronts = row.last().into_iter().chain(run.last());
    let ahead = fronts.map(|&front| played.follow(front).unwrap_or(front));
    let ahead: Vec<Cell> = ahead.filter(|cell| !row.contains(cell)).collect();
    if run.len() < 2 || ahead.is_empty() {
        return manner;
    }
    let rear = Prompt::Push.at(played.name.first());
    manner.gestures.push(Gesture::fallback([rear, Prompt::PushTo.at_any(ahead.clone())]));
    if own > 1 && hand.mover.board.player(hand.mover.seat).has_move(MoveKind::Sidestep) {
        let onward = Prompt::RowTo.at_any(ahead);
        let part_of_row = Prompt::Row.at_all(&row[..1], &row[1..]);
        manner.gestures.push(Gesture::usual([Prompt::Row.at_row(row), onward.clone()]));
        manner.gestures.push(Gesture::fallback([part_of_row, onward]));
    }
    manner
}

/// The run moves as one, so any marble of it may be taken to its own new cell or to the front's.
pub(super) fn shift(hand: &Hand, played: &Move) -> Manner {
    let run = marbles_of(hand, played);
    let mut manner = drive(hand, played, Prompt::Shift, Prompt::ShiftTo);
    let ahead = run.last().and_then(|&front| played.follow(front));
    for &marble in &run {
        let ends = played.follow(marble).into_iter().chain(ahead).filter(|&end| end != marble);
        let toward = Prompt::ShiftTo.at_any(ends);
        if !toward.optional.is_empty() {
            manner.gestures.push(Gesture::fallback([Prompt::Shift.at(marble), toward]));
        }
    }
    manner
}

/// Point at the way in, and where two lines begin there, at the next cell of one.
pub(super) fn insert(hand: &Hand, played: &Move) -> Manner {
    let entry = played.name.first();
    let cell = hand.name(entry);
    let mut gestures = vec![Gesture::usual([Prompt::Insert.at(entry)])];
    let caption = match played.follow(entry).filter(|&next| next != entry) {
        Some(next) => {
            let picks = [Prompt::Insert.at(entry), Prompt::InsertToward.at(next)];
            gestures.push(Gesture::usual(picks));
            Caption::InsertToward { cell, toward: hand.name(next) }
        }
        None => Caption::Insert { cell },
    };
    Manner { caption: caption.into(), travels: straight_travels(played), gestures }
}

/// A push or shift by its rear marble. One that leaves the board is pointed at twice.
fn drive(hand: &Hand, played: &Move, take_up: Prompt, set_down: Prompt) -> Manner {
    let rear = played.name.first();
    let (caption, second) = match played.follow(rear) {
        Some(to) => (Caption::Push { from: hand.name(rear), to: hand.name(to) }, set_down.at(to)),
        None => (Caption::PushOff { cell: hand.name(rear) }, Prompt::PushOff.at(rear)),
    };
    Manner {
        caption: caption.into(),
        travels: straight_travels(played),
        gestures: vec![Gesture::usual([take_up.at(rear), second])],
    }
}

/// The marbles that a push or shift sets off with, from the rear.
fn marbles_of(hand: &Hand, played: &Move) -> Vec<Cell> {
    let grid = hand.mover.board.grid();
    let rear = played.name.first();
    let is_followed =
        |link: &&_| matches!(played.name.form, Form::Run(way, _) if way == Way::of(link));
    let link = grid.links(rear).iter().find(is_followed);
    let line = [rear].into_iter().chain(link.into_iter().flat_map(|link| grid.ray(link)));
    line.take_while(|&cell| !hand.mover.position.is_empty(cell)).collect()
}
