//! The order in which the players first come to move.

use crate::board::{Board, Colour};

/// The players, from the one who begins.
pub(crate) fn turn_order(board: &Board) -> impl Iterator<Item = Colour> + use<> {
    board.seats().cycle().skip(board.first().index()).take(board.seats().len())
}
