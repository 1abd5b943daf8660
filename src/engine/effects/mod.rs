//! What happens once a marble has arrived: one file for each effect.

pub(super) mod take_back;

use super::lister::{Flow, Lister};
use super::mover::Mover;
use crate::board::{Bits, Cell, Effect, Traits};

pub(super) fn traits(effect: &Effect, traits: &mut Traits) {
    match effect {
        Effect::TakeBack(_) => take_back::traits(traits),
    }
}

/// At least all the cells at which the arrival of a marble would set off an effect.
#[inline(always)]
pub(super) fn triggers<const N: usize>(mover: &Mover) -> Bits<N> {
    let of = |effect: &Effect| match effect {
        Effect::TakeBack(rules) => take_back::triggers(mover, rules),
    };
    mover.board.player(mover.seat).effects.iter().map(of).fold(Bits::NONE, |all, more| all | more)
}

/// Whether one cell is among the [`triggers`], which is cheaper to ask of a few.
#[inline(always)]
pub(super) fn is_trigger<const N: usize>(mover: &Mover, cell: Cell) -> bool {
    mover.board.player(mover.seat).effects.iter().any(|effect| match effect {
        Effect::TakeBack(rules) => take_back::is_trigger::<N>(mover, rules, cell),
    })
}

/// Lists the ways to finish a turn whose marble has just arrived.
pub(super) fn follow<const N: usize>(lister: &mut Lister<N>, arrival: Cell) -> Flow {
    let board = lister.board;
    match board.player(lister.mover().seat).effects.as_slice() {
        [] => lister.end_turn(),
        [Effect::TakeBack(rules), ..] => take_back::list(lister, rules, arrival),
    }
}
