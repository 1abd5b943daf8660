//! `move place`, `move lift` and setup: a marble is set on an empty, supported cell.

use smallvec::smallvec;

use super::{Flow, Mover, take_back};
use crate::board::{Cell, CellSet, MoveKind};
use crate::engine::moves::{Motion, Move, Spot};
use crate::engine::notation::Name;

fn is_open(mover: &Mover, cell: Cell) -> bool {
    mover.position.is_empty(cell) && mover.position.is_supported(mover.board, cell)
}

fn placement(mover: &Mover, from: Spot, cell: Cell) -> Move {
    let motion = Motion { from, to: Spot::Cell(cell), colour: mover.seat };
    Move::new(MoveKind::Place, Name::path(&[cell]), smallvec![motion])
}

pub(super) fn setup(mover: &Mover, visit: &mut dyn FnMut(Move) -> Flow) -> Flow {
    let setup = mover
        .board
        .player(mover.seat)
        .setup
        .iter()
        .filter(|_| mover.position.setup_left(mover.seat) > 0);
    let mut open = setup.flat_map(|setup| setup.cells.iter()).filter(|&cell| is_open(mover, cell));
    open.try_for_each(|cell| visit(placement(mover, Spot::Box, cell)))
}

pub(super) fn generate(
    mover: &Mover,
    cells: &CellSet,
    visit: &mut dyn FnMut(Move) -> Flow,
) -> Flow {
    if !mover.has_marble_in_hand() {
        return Ok(());
    }
    let mut open = cells.iter().filter(|&cell| is_open(mover, cell));
    open.try_for_each(|cell| take_back::complete(mover, placement(mover, Spot::Hand, cell), visit))
}

pub(super) fn lifts(mover: &Mover, visit: &mut dyn FnMut(Move) -> Flow) -> Flow {
    if !mover.has_marble_in_hand() {
        return Ok(());
    }
    let grid = mover.board.grid();
    let upstairs = grid.cells().rev().map_while(|cell| Some((cell, grid.site(cell).rests_on?)));
    for (to, below) in upstairs.filter(|&(cell, _)| is_open(mover, cell)) {
        for from in
            mover.own_cells().take_while(|&from| grid.name(from).floor < grid.name(to).floor)
        {
            if !below.contains(&from) && mover.position.is_free(mover.board, from) {
                let lift = Move::new(
                    MoveKind::Lift,
                    Name::path(&[from, to]),
                    smallvec![Motion::between(from, to, mover.seat)],
                );
                take_back::complete(mover, lift, visit)?;
            }
        }
    }
    Ok(())
}
