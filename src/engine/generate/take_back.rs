//! `take back`: the marbles that go back to the hand after a square is made.

use smallvec::SmallVec;

use super::{Bulk, Flow, Mover, Stop};
use crate::board::{Cell, Colour};
use crate::engine::moves::{Motion, Move, Spot};
use crate::limits;

type Cells = SmallVec<[Cell; 64]>;

/// Visits a placement or lift with each choice of marbles to take back, if it makes a square.
pub(super) fn complete(mover: &Mover, plain: Move, visit: &mut dyn FnMut(Move) -> Flow) -> Flow {
    let rules = &mover.board.player(mover.seat).take_backs;
    let (false, Some(&Motion { from, to: Spot::Cell(to), .. })) =
        (rules.is_empty(), plain.motions.first())
    else {
        return visit(plain);
    };
    let owns = |cell: Cell| cell == to || (mover.owns(cell) && from != Spot::Cell(cell));
    let squares = mover.board.tables().blocks[to.index()]
        .iter()
        .filter(|block| block.iter().all(|&cell| owns(cell)));
    let mut earned = rules
        .iter()
        .filter(|rule| {
            squares.clone().any(|block| block.iter().all(|&cell| rule.cells.contains(cell)))
        })
        .peekable();
    if earned.peek().is_none() {
        return visit(plain);
    }
    let chooser = || Chooser { mover, from, to, chosen: Cells::new() };
    let mut first = chooser();
    // Cells are in floor order, so this takes each marble before those that it rests on.
    for cell in mover.board.grid().cells().rev().filter(|&cell| owns(cell)) {
        if first.is_free(cell) {
            first.chosen.push(cell);
        }
    }
    let (candidates, mut bulk) = (first.chosen, Bulk::default());
    earned.try_for_each(|rule| {
        let each_set = |visit: &mut dyn FnMut(&[Cell]) -> Flow| {
            chooser().choose(
                &candidates,
                candidates.len().min(rule.least as usize),
                rule.most as usize,
                visit,
            )
        };
        let mut allowed = 0..limits::MOVES;
        each_set(&mut |chosen| {
            bulk.add(chosen.len(), || {
                each_set(&mut |_| allowed.next().map(drop).ok_or(Stop::TooMany))
            })?;
            visit(taking_back(&plain, chosen, to, mover.seat))
        })
    })
}

fn taking_back(plain: &Move, cells: &[Cell], placed: Cell, colour: Colour) -> Move {
    let mut whole = plain.clone();
    whole.name.take_back(cells);
    for &cell in cells {
        if cell == placed {
            whole.motions[0].to = Spot::Hand;
        } else {
            whole.motions.push(Motion { from: Spot::Cell(cell), to: Spot::Hand, colour });
        }
    }
    whole
}

struct Chooser<'c> {
    mover: &'c Mover<'c>,
    from: Spot,
    to: Cell,
    chosen: Cells,
}

impl Chooser<'_> {
    fn is_free(&self, cell: Cell) -> bool {
        let stays = |above: &Cell| {
            let is_filled = *above == self.to
                || (!self.mover.position.is_empty(*above) && self.from != Spot::Cell(*above));
            is_filled && !self.chosen.contains(above)
        };
        !self.mover.board.tables().carries[cell.index()].iter().any(stays)
    }

    /// Makes each set once, by taking candidates only in their order.
    fn choose(
        &mut self,
        candidates: &[Cell],
        least: usize,
        most: usize,
        visit: &mut dyn FnMut(&[Cell]) -> Flow,
    ) -> Flow {
        if self.chosen.len() >= least {
            visit(&self.chosen)?;
        }
        if self.chosen.len() == most {
            return Ok(());
        }
        let still_needed = least.saturating_sub(self.chosen.len() + 1);
        for (index, &cell) in
            candidates.iter().enumerate().take(candidates.len().saturating_sub(still_needed))
        {
            if self.is_free(cell) {
                self.chosen.push(cell);
                self.choose(&candidates[index + 1..], least, most, visit)?;
                self.chosen.pop();
            }
        }
        Ok(())
    }
}
