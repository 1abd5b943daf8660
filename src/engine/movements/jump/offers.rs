//! `offer`: a player who could jump sets a marble down for the opponent to take.

use std::ops::ControlFlow::Continue;

use crate::board::{Bits, Requirements};
use crate::engine::action::{Action, Deed};
use crate::engine::lister::{Flow, Lister};
use crate::engine::mover::{Mover, bearings};
use crate::engine::moves::{Motion, Spot};

pub(super) fn list<const N: usize>(lister: &mut Lister<N>) -> Flow {
    let offer = Action::new(Deed::Offer);
    let (cells, is_exact) = candidates::<N>(&lister.mover());
    if is_exact && lister.ends_unjudged() {
        return lister.allow_new(offer, cells);
    }
    for cell in cells.cells() {
        lister.after(offer.at(cell), |lister| {
            if lister.is_answerable()? { lister.end_turn(false) } else { Continue(()) }
        })?;
    }
    Continue(())
}

/// At least the empty cells over which an opponent's first jump could go, and whether they are
/// just those.
fn candidates<const N: usize>(mover: &Mover) -> (Bits<N>, bool) {
    let empty: Bits<N> = mover.empty();
    let mut cells = Bits::NONE;
    let mut is_exact = true;
    for seat in mover.board.enemies(mover.seat).iter() {
        let opponent = Mover { seat, ..*mover };
        let player = mover.board.player(seat);
        for rule in &player.moves {
            let Some(jump) = rule.as_jump().filter(|jump| jump.over.contains(mover.plain_piece()))
            else {
                continue;
            };
            if jump.flying {
                return (empty, false);
            }
            let Requirements { to, beside, when, .. } = &rule.requirements;
            is_exact &= player.effects.is_empty() && to.is_none() && beside.is_empty();
            is_exact &= when.is_empty();
            let jumpers = opponent.beginnings(rule, mover.position.bits_of(rule.movers(seat)));
            let jumpers = jumpers & !jump.tired(&opponent).map_or(Bits::NONE, Bits::only);
            for bearing in bearings(mover.board, jump.directions) {
                cells = cells | bearing.after.of(jumpers) & bearing.before.of(empty);
            }
        }
    }
    (cells & empty, is_exact)
}

pub(in crate::engine) fn offer_motion(mover: &Mover, action: Action) -> Motion {
    Motion::new(Spot::Box, Spot::Cell(action.cell), mover.plain_piece())
}
