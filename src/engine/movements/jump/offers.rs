//! `offer`: a player who could jump sets a marble down for the opponent to take.

use std::ops::ControlFlow::Continue;

use crate::board::Bits;
use crate::engine::action::{Action, Deed};
use crate::engine::lister::{Flow, Lister};
use crate::engine::mover::{Mover, bearings};
use crate::engine::moves::{Motion, Spot};

pub(super) fn list<const N: usize>(lister: &mut Lister<N>) -> Flow {
    for cell in candidates::<N>(&lister.mover()).cells() {
        lister.after(Action::new(Deed::Offer).at(cell), |lister| {
            if lister.is_answerable()? { lister.end_turn(false) } else { Continue(()) }
        })?;
    }
    Continue(())
}

/// At least the empty cells over which an opponent's first jump could go.
fn candidates<const N: usize>(mover: &Mover) -> Bits<N> {
    let empty: Bits<N> = mover.empty();
    let mut cells = Bits::NONE;
    for seat in mover.board.enemies(mover.seat).iter() {
        for rule in &mover.board.player(seat).moves {
            let Some(jump) = rule.as_jump().filter(|jump| jump.over.contains(mover.plain_piece()))
            else {
                continue;
            };
            if jump.flying {
                return empty;
            }
            let jumpers = mover.position.bits_of(rule.movers(seat));
            let jumpers =
                jumpers & !jump.tired(&Mover { seat, ..*mover }).map_or(Bits::NONE, Bits::only);
            for bearing in bearings(mover.board, jump.directions) {
                cells = cells | bearing.after.of(jumpers) & bearing.before.of(empty);
            }
        }
    }
    cells & empty
}

pub(in crate::engine) fn offer_motion(mover: &Mover, action: Action) -> Motion {
    Motion::new(Spot::Box, Spot::Cell(action.cell), mover.plain_piece())
}
