//! What happens once a marble has arrived: one file for each effect.
//!
//! Promotions and captures **settle** a position without asking the mover, so they are no actions.
//! The other effects leave a choice, and each marble chosen is an action.

mod capture;
mod promotion;
pub(super) mod take_back;
pub(super) mod take_one;

use super::action::{Action, Deed};
use super::lister::{Flow, Lister};
use super::mover::Mover;
use super::moves::Motion;
use super::position::Position;
use crate::board::{Bits, Board, Cell, Colour, Effect, Fate, MoveRule, Traits};

pub(super) fn traits(effect: &Effect, seat: Colour, traits: &mut Traits) {
    match effect {
        Effect::Capture(rule) => capture::traits(rule, seat, traits),
        Effect::TakeOne(rule) => take_one::traits(rule, traits),
        Effect::TakeBack(rules) => take_back::traits(rules, traits),
    }
}

/// What can be told of the arrivals of one move rule, cell by cell, without trying them out.
#[derive(Clone, Copy)]
pub(super) struct Forecast<const N: usize> {
    /// If the rule must capture and [`foresees_captures`], just those that do. Otherwise all.
    pub possible: Bits<N>,
    /// At least all those that leave a choice, or that an effect may forbid.
    pub eventful: Bits<N>,
    /// Those that look like captures.
    pub taking: Bits<N>,
}

/// `None` for a player without effects.
#[inline(always)]
pub(super) fn forecast<const N: usize>(mover: &Mover, rule: &MoveRule) -> Option<Forecast<N>> {
    let effects = &mover.board.player(mover.seat).effects;
    if effects.is_empty() {
        return None;
    }
    let mut striking = Bits::NONE;
    let mut taking = Bits::NONE;
    let mut eventful = Bits::NONE;
    // Once marbles may have been flipped, there is no telling which are the mover's.
    let mut has_flipped = false;
    for effect in effects {
        match effect {
            Effect::Capture(capture) => {
                let triggers = capture::triggers(mover, capture);
                striking = striking | triggers;
                eventful = eventful | capture::risks(mover, capture);
                match capture.fate {
                    Fate::Take => taking = taking | triggers,
                    Fate::Flip => has_flipped = true,
                }
            }
            Effect::TakeOne(_) | Effect::TakeBack(_) if has_flipped => eventful = !Bits::NONE,
            Effect::TakeOne(take) => eventful = eventful | take_one::triggers(mover, take),
            Effect::TakeBack(rules) => eventful = eventful | take_back::triggers(mover, rules),
        }
    }
    let is_sifted = rule.requirements.capturing && foresees_captures(mover, rule);
    Some(Forecast { possible: if is_sifted { striking } else { !Bits::NONE }, eventful, taking })
}

/// Whether the triggers of the effects are just the cells where a rule's marble takes or flips.
/// The first effect that has victims then finds the position as it was, but for the new marble.
#[inline(always)]
pub(super) fn foresees_captures(mover: &Mover, rule: &MoveRule) -> bool {
    let effects = &mover.board.player(mover.seat).effects;
    let is_foreseen = |effect: &Effect| match effect {
        Effect::Capture(capture) => capture::has_exact_triggers(mover.board, capture),
        Effect::TakeOne(_) => false,
        Effect::TakeBack(_) => true,
    };
    rule.kind().arrives()
        && rule.kind().uses_hand()
        && !effects.is_empty()
        && effects.iter().all(is_foreseen)
}

/// Whether one cell is [`Forecast::eventful`], which is cheaper to ask of a few.
#[inline(always)]
pub(super) fn is_eventful<const N: usize>(mover: &Mover, cell: Cell) -> bool {
    mover.board.player(mover.seat).effects.iter().any(|effect| match effect {
        Effect::Capture(_) | Effect::TakeOne(_) => true,
        Effect::TakeBack(rules) => take_back::is_trigger::<N>(mover, rules, cell),
    })
}

/// Lists the turns that begin with an action at each of some [`Forecast::eventful`] cells.
#[inline(never)]
pub(super) fn list_eventful<const N: usize>(
    lister: &mut Lister<N>,
    action: Action,
    cells: Bits<N>,
) -> Flow {
    let board = lister.board;
    let seat = lister.mover().seat;
    let rule = match &board.player(seat).effects[..] {
        [Effect::TakeOne(rule)] if lister.ends_unjudged() && board.grid().floors() == 1 => rule,
        _ => return lister.try_out(action, cells),
    };
    cells.cells().try_for_each(|cell| match lister.only_motion(action.at(cell)) {
        Some(motion) if motion.colour() == seat => {
            take_one::list_unmade(lister, rule, action.at(cell), motion)
        }
        _ => lister.try_out(action, Bits::only(cell)),
    })
}

/// Runs those of some effects that leave no choice. Says whether they let the move stand.
fn settle(
    board: &Board,
    position: &mut Position,
    effects: &[Effect],
    arrival: Cell,
    motions: &mut Vec<Motion>,
) -> bool {
    effects.iter().all(|effect| match effect {
        Effect::Capture(rule) => capture::run(board, position, rule, arrival, motions),
        Effect::TakeOne(_) | Effect::TakeBack(_) => true,
    })
}

/// False if a marble that arrives on a cell is sure to change nothing else.
#[inline(always)]
pub(super) fn may_settle(mover: &Mover, arrival: Cell) -> bool {
    let player = mover.board.player(mover.seat);
    !player.effects.is_empty() || player.promotions.iter().any(|it| it.cells.contains(arrival))
}

/// Settles a position as far as is due between one action of a listed turn and the next.
#[inline(always)]
pub(super) fn settle_between(
    board: &Board,
    position: &mut Position,
    made: Action,
    next: Option<Action>,
    arrival: Cell,
    motions: &mut Vec<Motion>,
) {
    let seat = position.turn.to_move;
    let effects = &board.player(seat).effects;
    let goes_on = next.is_some_and(|next| next.deed == made.deed && next.part == made.part);
    let first = match (made.deed, made.rule(board, seat)) {
        (_, Some(rule)) if !goes_on => {
            promotion::run(board, position, rule, arrival, motions);
            0
        }
        (Deed::Take(place), _) => place as usize + 1,
        _ => return,
    };
    let end = match next {
        Some(Action { deed: Deed::Take(place), .. }) => place as usize,
        _ => effects.len(),
    };
    settle(board, position, &effects[first..end], arrival, motions);
}

/// Lists the ways to finish a part whose marble has just arrived.
#[inline(always)]
pub(super) fn follow<const N: usize>(
    lister: &mut Lister<N>,
    rule: &MoveRule,
    arrival: Cell,
) -> Flow {
    let board = lister.board;
    if promotion::due(&lister.mover(), rule, arrival).is_none() {
        return follow_from(lister, rule, arrival, 0);
    }
    let promote = |position: &mut Position, motions: &mut Vec<Motion>| {
        promotion::run(board, position, rule, arrival, motions);
        true
    };
    lister.after_settling(promote, |lister| follow_from(lister, rule, arrival, 0))
}

/// [`follow`], once the effects before the `first` have run.
fn follow_from<const N: usize>(
    lister: &mut Lister<N>,
    rule: &MoveRule,
    arrival: Cell,
    first: usize,
) -> Flow {
    let board = lister.board;
    let effects = &board.player(lister.mover().seat).effects[first..];
    match effects.first() {
        Some(Effect::Capture(_)) => {
            let count = effects.iter().take_while(|it| matches!(it, Effect::Capture(_))).count();
            lister.after_settling(
                |position, motions| settle(board, position, &effects[..count], arrival, motions),
                |lister| follow_from(lister, rule, arrival, first + count),
            )
        }
        Some(Effect::TakeOne(take)) => {
            let rest = |lister: &mut Lister<N>| follow_from(lister, rule, arrival, first + 1);
            let choices: Bits<N> = take_one::choices(&lister.mover(), take, arrival);
            if choices.is_empty() {
                return rest(lister);
            }
            let action = lister.choice(Deed::Take(first as u32)).by(arrival.index());
            choices.cells().try_for_each(|cell| lister.after(action.at(cell), rest))
        }
        Some(Effect::TakeBack(rules)) if take_back::follows(rule.kind()) => {
            take_back::list(lister, rules, arrival)
        }
        Some(Effect::TakeBack(_)) | None => lister.end_part(),
    }
}
