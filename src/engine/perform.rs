//! Carries out actions on a position. Listing and playing both go through here, so that a rule
//! always looks at the real position and never at an imitation of it.

use super::action::{Action, Deed};
use super::effects::{self, take_back, take_one};
use super::ending;
use super::movements::{Mechanics, jump, setup, with_movement};
use super::mover::Mover;
use super::moves::{Motion, Traces, join};
use super::position::Position;
use crate::board::{Board, Cell, MoveRule};

/// Adds the motions of an action that is still to be made. Gives its move rule, if it has one.
#[inline(always)]
pub(super) fn add_motions<'b>(
    board: &'b Board,
    position: &Position,
    action: Action,
    motions: &mut Vec<Motion>,
) -> Option<&'b MoveRule> {
    let mover = Mover::new(board, position);
    match action.deed {
        Deed::Move(rule) => {
            let rule = board.player(mover.seat).moves[rule as usize].part(action.part);
            with_movement!(rule, |movement| movement.motions(&mover, rule, action, motions));
            return Some(rule);
        }
        Deed::Setup => motions.push(setup::motion(&mover, action)),
        Deed::Offer => motions.push(jump::offer_motion(&mover, action)),
        Deed::Swap => {}
        Deed::Take(_) => motions.push(take_one::motion(&mover, action)),
        Deed::TakeBack => motions.push(take_back::motion(&mover, action)),
    }
    None
}

/// Makes an action, without what follows of itself, and adds its motions to those given. The player
/// to move stays the same.
#[inline(never)]
pub(super) fn perform(
    board: &Board,
    position: &mut Position,
    action: Action,
    motions: &mut Vec<Motion>,
) -> Traces {
    perform_inline(board, position, action, motions)
}

/// [`perform`], for the few loops in which a call would cost much.
#[inline(always)]
fn perform_inline(
    board: &Board,
    position: &mut Position,
    action: Action,
    motions: &mut Vec<Motion>,
) -> Traces {
    let first = motions.len();
    let followed = add_motions(board, position, action, motions);
    let made = &motions[first..];
    position.apply(board, position.turn.to_move, made);
    let mover = Mover::new(board, position);
    let traces = match followed {
        Some(rule) if action.part == 0 && rule.then.is_none() => {
            with_movement!(rule, |movement| movement.traces(&mover, action, made))
        }
        // A turn of several parts leaves nothing to remember.
        Some(_) => Traces::default(),
        None if action.deed.is_choice() => {
            if board.tables().has_fresh {
                position.turn.follow_jumpers(made);
            }
            return Traces::default();
        }
        None => Traces {
            offered: (action.deed == Deed::Offer).then_some(action.cell),
            swaps: action.deed == Deed::Swap,
            ..Traces::default()
        },
    };
    position.turn.remember(board, made, &traces);
    traces
}

/// [`perform_all`] for a turn of one action, on a board without parts.
#[inline(always)]
pub(super) fn perform_alone(
    board: &Board,
    position: &mut Position,
    action: Action,
    motions: &mut Vec<Motion>,
) -> Traces {
    let first = motions.len();
    let traces = perform_inline(board, position, action, motions);
    if board.tables().settles
        && let Some(arrival) = motions.get(first).and_then(|motion| motion.to.cell())
        && effects::may_settle(&Mover::new(board, position), arrival)
    {
        settle_alone(board, position, action, arrival, first, motions);
    }
    traces
}

/// The action's motions begin at `first`.
#[inline(never)]
fn settle_alone(
    board: &Board,
    position: &mut Position,
    action: Action,
    arrival: Cell,
    first: usize,
    motions: &mut Vec<Motion>,
) {
    if action.rule(board, position.turn.to_move).is_some_and(|rule| rule.kind().arrives()) {
        let made = first..motions.len();
        effects::settle_between(board, position, action, None, arrival, motions);
        join(motions, made);
    }
}

/// Whether [`perform`] makes all of a turn that has one action.
#[inline(always)]
pub(super) fn is_plain(board: &Board) -> bool {
    !(board.tables().settles | board.tables().has_parts)
}

/// What the actions of a turn, or of some of its parts, have come to.
pub(super) struct Performance {
    pub traces: Traces,
    /// Where the marble of the last part arrived.
    pub arrival: Option<Cell>,
}

/// Makes actions with all their effects, and adds one motion for each marble, from where it was
/// before them to where it is after. If they stop short of their statement's end, the traces say
/// that the turn is cut.
#[inline(always)]
pub(super) fn perform_all(
    board: &Board,
    position: &mut Position,
    actions: &[Action],
    motions: &mut Vec<Motion>,
) -> Traces {
    match *actions {
        [only] if is_plain(board) => perform(board, position, only, motions),
        _ => perform_and_join(board, position, actions, motions).traces,
    }
}

pub(super) fn perform_and_join(
    board: &Board,
    position: &mut Position,
    actions: &[Action],
    motions: &mut Vec<Motion>,
) -> Performance {
    let seat = position.turn.to_move;
    let start = motions.len();
    let mut traces = Traces::default();
    let mut arrival = None;
    for (place, &action) in actions.iter().enumerate() {
        let next = actions.get(place + 1).copied();
        let first = motions.len();
        let left = perform_inline(board, position, action, motions);
        if !action.deed.is_choice() {
            let rule = action.rule(board, seat);
            traces = left;
            traces.interim.is_cut = rule.is_some_and(|rule| rule.then.is_some());
            let arrives = rule.is_some_and(|rule| rule.kind().arrives());
            arrival = motions.get(first).and_then(|motion| motion.to.cell()).filter(|_| arrives);
        }
        join(motions, start..first);
        if let Some(arrival) = arrival.filter(|_| board.tables().settles) {
            let first = motions.len();
            effects::settle_between(board, position, action, next, arrival, motions);
            join(motions, start..first);
        }
        // With two players or fewer, tests that let a turn go on have changed nothing.
        if next.is_some_and(|next| next.part > action.part) && board.seats().len() > 2 {
            ending::cuts_turn(board, position, &motions[start..]);
        }
    }
    if board.tables().has_fresh {
        traces.landing = position.turn.jumpers[seat.index()];
    }
    Performance { traces, arrival }
}
