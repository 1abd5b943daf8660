//! Keys that the mirror images of a position share, so that only one of them is searched.

use super::mover;
use super::symmetry::{MOST_IMAGES, Symmetry, symmetries};
use crate::board::{Board, Colour, Colours, Piece, mix};
use crate::engine::State;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Key {
    /// Two states share it only if the same games can follow, or their mirror images.
    pub hash: u64,
    /// Whether it stands for the position with the two players' parts exchanged.
    pub is_exchanged: bool,
}

/// By default, no two positions share one.
#[derive(Default)]
pub(super) struct Keys {
    keeping: Option<Images>,
    exchanging: Option<Images>,
}

impl Keys {
    /// For searches in which the way to a position does not matter.
    pub fn symmetric(board: &Board) -> Self {
        let (exchanging, keeping): (Vec<_>, Vec<_>) =
            symmetries(board).into_iter().partition(|symmetry| symmetry.exchanges);
        Self {
            keeping: (keeping.len() > 1 || !exchanging.is_empty())
                .then(|| Images::new(board, &keeping)),
            exchanging: (!exchanging.is_empty()).then(|| Images::new(board, &exchanging)),
        }
    }

    /// That of a position between turns.
    #[inline]
    pub fn of(&self, state: &State) -> Key {
        let Some(keeping) = self.keeping.as_ref().filter(|_| !state.position().turn.in_setup)
        else {
            return Key { hash: state.future_hash(), is_exchanged: false };
        };
        let Some(exchanging) = &self.exchanging else {
            let rest = state.future_hash().wrapping_sub(state.position().arrangement());
            return Key { hash: keeping.least(state).wrapping_add(rest), is_exchanged: false };
        };
        // Of a position and the one with the colours exchanged, the first player moves in just one.
        let is_exchanged = mover(state) != Colour::new(0);
        let images = if is_exchanged { exchanging } else { keeping };
        Key { hash: images.least(state).wrapping_add(rest_for_the_mover(state)), is_exchanged }
    }
}

/// All but the marbles, on a board whose two players can be exchanged. Its rules read no captures
/// and no first move, and it has no swap.
fn rest_for_the_mover(state: &State) -> u64 {
    let board = state.board();
    let position = state.position();
    let seat = position.turn.to_move;
    let clock = board.design().draw_after.map_or(0, |_| position.turn.plies);
    let seats = std::iter::once(seat).chain(board.enemies(seat).iter());
    let hands = seats.map(|seat| position.hand(board, seat).unwrap_or(0));
    hands.fold(mix(clock.into()), |rest, hand| mix(rest ^ hand))
}

/// For each piece on each cell, what it adds to the hash of each of some images.
struct Images {
    count: usize,
    cells: usize,
    keys: Vec<u64>,
}

impl Images {
    fn new(board: &Board, symmetries: &[Symmetry]) -> Self {
        let count = symmetries.len();
        let cells = board.grid().len();
        let pieces = board.pieces().map(Piece::index).max().unwrap_or(0) + 1;
        let mut keys = vec![0; pieces * cells * count];
        for piece in board.pieces() {
            for cell in board.grid().cells() {
                let row = &mut keys[(piece.index() * cells + cell.index()) * count..][..count];
                for (key, symmetry) in row.iter_mut().zip(symmetries) {
                    *key = board.tables().keys.cell(symmetry.cell(cell), symmetry.piece(piece));
                }
            }
        }
        Self { count, cells, keys }
    }

    /// The least of the images' hashes.
    fn least(&self, state: &State) -> u64 {
        let position = state.position();
        let mut hashes = [0_u64; MOST_IMAGES];
        let hashes = &mut hashes[..self.count];
        for cell in position.cells_of(Colours::first(state.board().colours().len())) {
            let piece = position.piece(cell).map_or(0, Piece::index);
            let row = &self.keys[(piece * self.cells + cell.index()) * self.count..];
            for (hash, key) in hashes.iter_mut().zip(row) {
                *hash = hash.wrapping_add(*key);
            }
        }
        hashes.iter().copied().min().unwrap_or(position.arrangement())
    }
}
