//! `move turn`

use super::{Flow, Mover};
use crate::board::{Cell, MoveKind};
use crate::engine::moves::{Motion, Move};
use crate::engine::notation::Name;

/// The mover's marbles in a ring, and the most that any other player has there.
pub(in crate::engine) fn strengths(mover: &Mover, ring: &[Cell]) -> (usize, usize) {
    mover.strengths(ring.iter().filter_map(|&cell| mover.position.at(cell)))
}

pub(super) fn generate(mover: &Mover, majority: bool, visit: &mut dyn FnMut(Move) -> Flow) -> Flow {
    for (centre, ring) in &mover.board.tables().rings {
        if !mover.position.is_empty(*centre) || !ring.iter().any(|&cell| mover.owns(cell)) {
            continue;
        }
        let (own, rival) = strengths(mover, ring);
        if majority && own <= rival {
            continue;
        }
        for steps in 1..ring.len() {
            let targets = ring[steps..].iter().chain(ring);
            let motions = ring.iter().zip(targets).filter_map(|(&from, &to)| {
                Some(Motion::between(from, to, mover.position.at(from)?))
            });
            visit(Move::new(MoveKind::Turn, Name::turn(*centre, steps), motions.collect()))?;
        }
    }
    Ok(())
}
