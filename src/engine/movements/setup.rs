//! `setup`: before play, a marble from outside the game is set on an open cell of a region.

use std::ops::ControlFlow::Continue;

use crate::engine::action::{Action, Deed};
use crate::engine::lister::{Flow, Lister};
use crate::engine::mover::Mover;
use crate::engine::moves::{Motion, Spot};

pub(in crate::engine) fn list<const N: usize>(lister: &mut Lister<N>) -> Flow {
    let mover = lister.mover();
    let Some(setup) = &mover.board.player(mover.seat).setup else { return Continue(()) };
    if mover.position.setup_left(mover.seat) == 0 {
        return Continue(());
    }
    lister.allow(Action::new(Deed::Setup), setup.cells.bits() & mover.open())
}

pub(in crate::engine) fn motion(mover: &Mover, action: Action) -> Motion {
    Motion::new(Spot::Box, Spot::Cell(action.cell), mover.plain_piece())
}
