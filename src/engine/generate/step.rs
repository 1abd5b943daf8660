//! `move step`

use smallvec::smallvec;

use super::{Flow, Mover};
use crate::board::{Directions, MoveKind};
use crate::engine::moves::{Motion, Move};
use crate::engine::notation::Name;

pub(super) fn generate(
    mover: &Mover,
    directions: Directions,
    visit: &mut dyn FnMut(Move) -> Flow,
) -> Flow {
    for from in mover.own_cells() {
        let neighbours = mover.board.grid().links_in(from, directions).filter_map(|link| link.next);
        for to in neighbours.filter(|&to| mover.position.is_empty(to)) {
            visit(Move::new(
                MoveKind::Step,
                Name::path(&[from, to]),
                smallvec![Motion::between(from, to, mover.seat)],
            ))?;
        }
    }
    Ok(())
}
