//! `take back`: the marbles that go back to the hand after a square is made.

use smallvec::SmallVec;

use super::{Flow, Mover};
use crate::board::Cell;
use crate::engine::moves::{Motion, Move, Spot};

type Cells = SmallVec<[Cell; 64]>;

/// Visits a placement or lift with each choice of marbles to take back, if it makes a square.
pub(super) fn complete(mover: &Mover, plain: Move, visit: &mut dyn FnMut(Move) -> Flow) -> Flow {
    let rules = &mover.board.player(mover.seat).take_backs;
    let (false, Some(&Motion { from, to: Spot::Cell(to), .. })) = (rules.is_empty(), plain.motions.first()) else {
        return visit(plain);
    };
    let owns = |cell: Cell| cell == to || (mover.owns(cell) && from != Spot::Cell(cell));
    let squares = mover.board.tables().blocks[to.index()].iter().filter(|block| block.iter().all(|&cell| owns(cell)));
    let mut earned = rules
        .iter()
        .filter(|rule| squares.clone().any(|block| block.iter().all(|&cell| rule.cells.contains(cell))))
        .peekable();
    if earned.peek().is_none() {
        return visit(plain);
    }
    let mut chooser = Chooser { mover, plain: &plain, from, to, chosen: Cells::new(), visit };
    // Cells are in floor order, so this takes each marble before those that it rests on.
    for cell in mover.board.grid().cells().rev().filter(|&cell| owns(cell)) {
        if chooser.is_free(cell) {
            chooser.chosen.push(cell);
        }
    }
    let candidates = std::mem::take(&mut chooser.chosen);
    earned
        .try_for_each(|rule| chooser.choose(&candidates, candidates.len().min(rule.least as usize), rule.most as usize))
}

struct Chooser<'c> {
    mover: &'c Mover<'c>,
    plain: &'c Move,
    from: Spot,
    to: Cell,
    chosen: Cells,
    visit: &'c mut dyn FnMut(Move) -> Flow,
}

impl Chooser<'_> {
    fn is_free(&self, cell: Cell) -> bool {
        let stays = |above: &Cell| {
            let is_filled =
                *above == self.to || (!self.mover.position.is_empty(*above) && self.from != Spot::Cell(*above));
            is_filled && !self.chosen.contains(above)
        };
        !self.mover.board.tables().carries[cell.index()].iter().any(stays)
    }

    /// Makes each set once, by taking candidates only in their order.
    fn choose(&mut self, candidates: &[Cell], least: usize, most: usize) -> Flow {
        if self.chosen.len() >= least {
            self.emit()?;
        }
        if self.chosen.len() == most {
            return Ok(());
        }
        let still_needed = least.saturating_sub(self.chosen.len() + 1);
        for (index, &cell) in candidates.iter().enumerate().take(candidates.len().saturating_sub(still_needed)) {
            if self.is_free(cell) {
                self.chosen.push(cell);
                self.choose(&candidates[index + 1..], least, most)?;
                self.chosen.pop();
            }
        }
        Ok(())
    }

    /// Not inlined, to keep the frames of the recursion small.
    #[inline(never)]
    fn emit(&mut self) -> Flow {
        let mut whole = self.plain.clone();
        whole.name.take_back(&self.chosen);
        for &cell in &self.chosen {
            if cell == self.to {
                whole.motions[0].to = Spot::Hand;
            } else {
                whole.motions.push(Motion { from: Spot::Cell(cell), to: Spot::Hand, colour: self.mover.seat });
            }
        }
        (self.visit)(whole)
    }
}
