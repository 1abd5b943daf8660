//! Marbles in a row on a line.

use crate::board::{Bits, Board, Cell, Directions, Line, Piece};
use crate::engine::mover::bearings;
use crate::engine::moves::Motion;
use crate::engine::position::Position;

pub(in crate::engine) struct Row<'r, F> {
    pub position: &'r Position,
    /// Whether a marble may be part of it.
    pub counts: F,
    pub length: usize,
    pub exactly: bool,
    pub along: Directions,
}

impl<F: Fn(Piece) -> bool> Row<'_, F> {
    fn is_own(&self, cell: Cell) -> bool {
        self.position.piece(cell).is_some_and(&self.counts)
    }

    fn fits(&self, run: usize) -> bool {
        run == self.length || (run > self.length && !self.exactly)
    }

    pub fn exists(&self, board: &Board) -> bool {
        board.grid().lines().iter().any(|line| self.lies_on(line))
    }

    fn lies_on(&self, line: &Line) -> bool {
        if line.cells.len() < self.length || !line.runs_in(self.along) {
            return false;
        }
        // A closed line is read from a gap, so that no run is cut in two.
        let first_gap = || line.cells.iter().position(|&cell| !self.is_own(cell)).unwrap_or(0);
        let (before, after) = line.cells.split_at(if line.closed { first_gap() } else { 0 });
        let mut run = 0;
        let mut is_found = false;
        for &cell in after.iter().chain(before) {
            let continues = self.is_own(cell);
            is_found |= (run == self.length) & !(self.exactly & continues);
            run = if continues { run + 1 } else { 0 };
        }
        is_found || run == self.length
    }

    pub fn is_made_by(&self, board: &Board, motions: &[Motion]) -> bool {
        let is_made_at = |cell: Option<Cell>| cell.is_some_and(|cell| self.is_at(board, cell));
        motions.iter().any(|motion| {
            let arrives = (self.counts)(motion.becomes);
            // Taking a marble away can leave a line of exactly the right length.
            let shortens = self.exactly && (self.counts)(motion.was);
            (arrives && is_made_at(motion.to.cell()))
                || (shortens && is_made_at(motion.from.cell()))
        })
    }

    /// Whether there is such a row through a cell, or, if its marble does not count, next to it.
    pub fn is_at(&self, board: &Board, cell: Cell) -> bool {
        let grid = board.grid();
        let along = self.along.both_ways();
        let is_own = self.is_own(cell);
        grid.links(cell).as_chunks::<2>().0.iter().any(|[forward, backward]| {
            if !along.contains(forward.heading) {
                return false;
            }
            let run = |link| grid.ray(link).take_while(|&cell| self.is_own(cell)).count();
            let ahead = run(forward);
            let behind = run(backward);
            if is_own {
                self.fits((behind + 1 + ahead).min(grid.line(forward).cells.len()))
            } else {
                self.fits(ahead) || self.fits(behind)
            }
        })
    }
}

/// [`completions`] does not look into longer rows.
const LONGEST_SORTED_OUT: usize = 8;

/// Whether a cell is one of `length` in a row among some cells.
#[inline(always)]
pub(in crate::engine) fn lies_in_row<const N: usize>(
    board: &Board,
    cells: Bits<N>,
    cell: Cell,
    length: u32,
    along: Directions,
) -> bool {
    let grid = board.grid();
    let run = |link| grid.ray(link).take_while(|&cell| cells.contains(cell)).count();
    let mut lines = grid.links(cell).as_chunks::<2>().0.iter();
    cells.contains(cell)
        && lines.any(|[forward, backward]| {
            let line = grid.line(forward);
            let row = (run(backward) + 1 + run(forward)).min(line.cells.len());
            line.runs_in(along) && row >= length as usize
        })
}

/// Those of some cells that [lie in a row](lies_in_row).
#[inline(always)]
pub(in crate::engine) fn in_rows<const N: usize>(
    board: &Board,
    cells: Bits<N>,
    length: u32,
    along: Directions,
) -> Bits<N> {
    let candidates = cells & completions(board, cells, length, along);
    let may_come_round = board.tables().bearings.iter().any(|bearing| bearing.has_closed_lines);
    if (2..=LONGEST_SORTED_OUT).contains(&(length as usize)) && !may_come_round {
        return candidates;
    }
    candidates.filter(|cell| lies_in_row(board, cells, cell, length, along))
}

/// At least all the cells that make a row of `length` together with some `marbles`.
///
/// Along each family of lines it finds the cells with 0, 1, 2, … marbles ahead of them, and pairs
/// those with the cells that have the rest behind.
#[inline(always)]
pub(in crate::engine) fn completions<const N: usize>(
    board: &Board,
    marbles: Bits<N>,
    length: u32,
    along: Directions,
) -> Bits<N> {
    let others = length.saturating_sub(1) as usize;
    if (marbles.count() as usize) < others {
        return Bits::NONE;
    }
    if others == 0 || others >= LONGEST_SORTED_OUT {
        return !Bits::NONE;
    }
    let mut cells = Bits::NONE;
    for bearing in bearings(board, along.both_ways()).filter(|bearing| bearing.is_forward()) {
        let mut ahead = [!Bits::NONE; LONGEST_SORTED_OUT];
        for count in 1..=others {
            ahead[count] = bearing.before.of(marbles & ahead[count - 1]);
        }
        let mut behind = !Bits::NONE;
        for &ahead in ahead[..=others].iter().rev() {
            cells = cells | ahead & behind;
            behind = bearing.after.of(marbles & behind);
        }
    }
    cells
}
