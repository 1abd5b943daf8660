//! A number that a position shares with all its images.
//!
//! It is the Weisfeiler-Lehman hash of the board as a graph: each cell begins with its marble, and
//! takes in what its neighbours know, several times over. No name or place of a cell enters it, so
//! it is the same under every turn, reflection and shift round a torus, on any layout. Colours are
//! counted from the mover's, so it is also the same with the players' parts exchanged. Different
//! positions may share one, which at worst loses a puzzle.

use crate::board::{Cell, Piece, mix};
use crate::engine::State;

/// How many cells far each cell's knowledge reaches.
const ROUNDS: usize = 8;

pub(super) fn fingerprint(state: &State) -> u64 {
    let board = state.board();
    let grid = board.grid();
    let mark = |cell| state.position().piece(cell).map_or(0, |piece| mark(state, piece));
    let mut known: Vec<u64> = grid.cells().map(mark).collect();
    for _ in 0..ROUNDS {
        let learn = |cell: Cell| {
            let beside = grid.links(cell).iter().filter_map(|link| link.next);
            let below = grid.site(cell).rests_on.into_iter().flatten();
            let around = sum(beside.chain(below).map(|other| known[other.index()]));
            mix(!known[cell.index()]) ^ around
        };
        known = grid.cells().map(learn).collect();
    }
    sum(known.into_iter())
}

fn mark(state: &State, piece: Piece) -> u64 {
    let players = state.board().seats().len();
    let colour = piece.colour().index();
    let is_neutral = colour >= players;
    let role =
        if is_neutral { colour } else { (colour + players - state.next_seat().index()) % players };
    let kind = piece.kind().map_or(0, |kind| kind.index() + 1);
    (role as u64 + 1) << 8 | kind as u64
}

/// A hash that does not depend on their order.
fn sum(numbers: impl Iterator<Item = u64>) -> u64 {
    numbers.map(mix).fold(0, u64::wrapping_add)
}
