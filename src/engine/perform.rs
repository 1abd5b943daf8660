//! Carries out actions on a position. Listing and playing both go through here, so that a rule
//! always looks at the real position and never at an imitation of it.

use smallvec::SmallVec;

use super::action::{Action, Deed};
use super::effects::take_back;
use super::movements::{Mechanics, jump, setup, with_movement};
use super::mover::Mover;
use super::moves::{Motion, Spot, Traces};
use super::position::Position;
use crate::board::{Board, MoveRule};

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
            let rule = &board.player(mover.seat).moves[rule as usize];
            with_movement!(rule, |movement| movement.motions(&mover, action, motions));
            return Some(rule);
        }
        Deed::Setup => motions.push(setup::motion(&mover, action)),
        Deed::Offer => motions.push(jump::offer_motion(&mover, action)),
        Deed::TakeBack => motions.push(take_back::motion(&mover, action)),
    }
    None
}

/// Makes an action, and adds its motions to those given. The player to move stays the same.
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
pub(super) fn perform_inline(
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
        Some(rule) => with_movement!(rule, |movement| movement.traces(&mover, action, made)),
        None if action.deed == Deed::Offer => {
            Traces { offered: Some(action.cell), ..Traces::default() }
        }
        None => Traces::default(),
    };
    position.turn.remember(board, made, &traces);
    traces
}

/// Makes the actions of a turn, and adds one motion for each marble, from where it was before the
/// turn to where it is after it.
#[inline(always)]
pub(super) fn perform_all(
    board: &Board,
    position: &mut Position,
    actions: &[Action],
    motions: &mut Vec<Motion>,
) -> Traces {
    match *actions {
        [only] => perform(board, position, only, motions),
        _ => perform_and_join(board, position, actions, motions),
    }
}

fn perform_and_join(
    board: &Board,
    position: &mut Position,
    actions: &[Action],
    motions: &mut Vec<Motion>,
) -> Traces {
    let mut traces = Traces::default();
    // The places of the motions whose marble is on the board, and so may move again.
    let mut standing: SmallVec<[usize; 4]> = SmallVec::new();
    for &action in actions {
        let first = motions.len();
        traces = perform(board, position, action, motions);
        let made: SmallVec<[Motion; 4]> = motions.drain(first..).collect();
        let continued = |motion: &Motion| {
            let is_on_cell = matches!(motion.from, Spot::Cell(_));
            standing.iter().copied().find(|&place| is_on_cell && motions[place].to == motion.from)
        };
        let earlier: SmallVec<[Option<usize>; 4]> = made.iter().map(continued).collect();
        for (motion, earlier) in made.into_iter().zip(earlier) {
            if let Some(place) = earlier {
                motions[place].to = motion.to;
                motions[place].becomes = motion.becomes;
                continue;
            }
            if matches!(motion.to, Spot::Cell(_)) {
                standing.push(motions.len());
            }
            motions.push(motion);
        }
    }
    traces
}
