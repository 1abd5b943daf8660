//! `move roll`

use smallvec::smallvec;

use super::{Flow, Mover};
use crate::board::{Cell, CellSet, MoveKind};
use crate::engine::moves::{Motion, Move, Spot};
use crate::engine::notation::Name;

pub(super) fn generate(mover: &Mover, from: &CellSet, visit: &mut dyn FnMut(Move) -> Flow) -> Flow {
    if !mover.has_marble_in_hand() {
        return Ok(());
    }
    let mut rest_on = |cell: Cell| {
        let motion = Motion { from: Spot::Hand, to: Spot::Cell(cell), colour: mover.seat };
        visit(Move::new(MoveKind::Roll, Name::path(&[cell]), smallvec![motion]))
    };
    for groove in &mover.board.design().grooves {
        // A marble set anywhere in a stretch of empty cells rolls to the end of that stretch.
        for stretch in groove.split(|&cell| !mover.position.is_empty(cell)) {
            if let Some(&last) =
                stretch.last().filter(|_| stretch.iter().any(|&cell| from.contains(cell)))
            {
                rest_on(last)?;
            }
        }
    }
    let flat = mover.board.tables().flat.iter();
    flat.filter(|&cell| from.contains(cell) && mover.position.is_empty(cell)).try_for_each(rest_on)
}

/// Everywhere that a marble set on an empty cell may come to rest.
pub(in crate::engine) fn resting_places(mover: &Mover, cell: Cell) -> Vec<Cell> {
    let down = |groove: &Vec<Cell>| {
        let below = groove.iter().copied().skip_while(|&other| other != cell);
        below.take_while(|&other| mover.position.is_empty(other)).last()
    };
    let mut places: Vec<Cell> = mover.board.design().grooves.iter().filter_map(down).collect();
    places.extend(mover.board.tables().flat.contains(cell).then_some(cell));
    places.sort_unstable();
    places.dedup();
    places
}
