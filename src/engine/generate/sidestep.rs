//! `move sidestep`

use super::{Flow, Mover};
use crate::board::{Directions, MoveKind};
use crate::engine::moves::{Motion, Motions, Move};
use crate::engine::notation::Name;

pub(super) fn generate(
    mover: &Mover,
    directions: Directions,
    up_to: Option<u32>,
    visit: &mut dyn FnMut(Move) -> Flow,
) -> Flow {
    let grid = mover.board.grid();
    let most = up_to.map_or(usize::MAX, |most| most as usize);
    for first in mover.own_cells() {
        let rows = grid.links_in(first, directions.both_ways());
        for along in
            rows.filter(|link| link.forward && link.next.is_some_and(|next| mover.owns(next)))
        {
            for aside in grid.links_in(first, directions).filter(|link| link.line != along.line) {
                let Some(direction) = aside.heading else { continue };
                let mut motions = Motions::new();
                for from in [first]
                    .into_iter()
                    .chain(grid.ray(along))
                    .take_while(|&cell| mover.owns(cell))
                    .take(most)
                {
                    let Some(to) =
                        grid.neighbour(from, direction).filter(|&to| mover.position.is_empty(to))
                    else {
                        break;
                    };
                    motions.push(Motion::between(from, to, mover.seat));
                    if from != first {
                        visit(Move::new(
                            MoveKind::Sidestep,
                            Name::sidestep(first, from, direction),
                            motions.clone(),
                        ))?;
                    }
                }
            }
        }
    }
    Ok(())
}
