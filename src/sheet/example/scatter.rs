//! Made-up positions, for the rules that the search's game does not come to.

use crate::board::{Board, Cell, Colour, Piece, mix};
use crate::engine::State;
use crate::geometry::distance;

/// A few of the `stock`, close together on floor 1.
pub(super) fn position<'b>(board: &'b Board, stock: &[(Piece, usize)], seed: u64) -> State<'b> {
    const CELLS: usize = 14;
    let grid = board.grid();
    let mut clock = mix(seed);
    let mut below = |count: usize| {
        clock = mix(clock);
        (clock % count.max(1) as u64) as usize
    };
    let mut cells: Vec<Cell> = grid.ground().collect();
    let middle = grid.at(cells[below(cells.len())]);
    cells.sort_by(|&a, &b| distance(grid.at(a), middle).total_cmp(&distance(grid.at(b), middle)));

    let filled_of_four = 1 + below(3);
    let mut left = stock.to_vec();
    let mut marbles = vec![None; grid.len()];
    for cell in cells.into_iter().take(CELLS) {
        left.retain(|&(_, count)| count > 0);
        let sort = below(left.len());
        if let Some((piece, count)) = left.get_mut(sort).filter(|_| below(4) < filled_of_four) {
            marbles[cell.index()] = Some(*piece);
            *count -= 1;
        }
    }
    State::arranged(board, &marbles, Colour::new(below(board.seats().len())))
}
