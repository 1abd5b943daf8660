//! What the rules, the key and the examples must know about rolling.

use crate::board::{Board, CellSet, MoveKind, Player};

/// The cells on which one of these players may set a marble to roll.
pub(crate) fn entries<'p>(board: &Board, players: impl IntoIterator<Item = &'p Player>) -> CellSet {
    let mut cells = CellSet::default();
    for rule in players.into_iter().flat_map(Player::parts) {
        if rule.kind() == MoveKind::Roll {
            cells = cells.union(&rule.beginnings(&board.tables().all));
        }
    }
    cells
}

/// Whether on one of these cells a groove ends while another leads on.
pub(crate) fn may_stay_or_roll(board: &Board, cells: &CellSet) -> bool {
    let grooves = &board.design().grooves;
    let ends: CellSet = grooves.iter().filter_map(|groove| groove.last().copied()).collect();
    let mut leading_on = grooves.iter().flat_map(|groove| groove.iter().rev().skip(1));
    leading_on.any(|&cell| ends.contains(cell) && cells.contains(cell))
}

pub(super) fn pass_through(board: &Board, cells: &CellSet) -> bool {
    !cells.difference(&board.tables().flat).is_empty()
}
