//! Leaves the marbles that take no part in a move out of its pictures.

use super::sketch::Sketch;
use crate::board::{Board, Cell, CellSet, Condition, MoveKind, MoveRule};

/// Does nothing if the move depends on them, or the board can never have so many of the `shown`
/// cells empty.
pub(super) fn clear(board: &Board, sketch: &mut Sketch, shown: &CellSet) {
    if is_held_by_them(board, sketch) || could_go_otherwise(board, sketch) {
        return;
    }
    let moving = sketch.motions.iter().filter_map(|motion| motion.from.cell());
    let kept: CellSet = moving.chain(sketch.witnesses()).collect();
    let is_bare = |cell| !kept.contains(cell) || sketch.before[cell.index()].is_none();
    let empty = sketch.before.iter().filter(|marble| marble.is_none()).count();
    if board.tables().marbles_leave || shown.iter().filter(|&cell| is_bare(cell)).count() <= empty {
        let marble = |cell: Cell| sketch.before[cell.index()].filter(|_| kept.contains(cell));
        sketch.before = board.grid().cells().map(marble).collect();
    }
}

/// They may stop a roll, carry a marble upstairs, make a square, jump an offer, or be required.
fn is_held_by_them(board: &Board, sketch: &Sketch) -> bool {
    let Some(MoveRule { requirements, .. }) = sketch.rule else { return true };
    let reads_marbles = |condition: &Condition| {
        let bare = condition.bare();
        !matches!(bare, Condition::HandEmpty | Condition::FirstMove | Condition::Taken { .. })
    };
    let strikes = sketch.sequels.iter().any(|sequel| !sequel.reason.takes_back());
    let comes_to_rest = match sketch.kind {
        MoveKind::Roll | MoveKind::Lift => true,
        MoveKind::Place => !strikes || board.grid().floors() > 1,
        _ => false,
    };
    comes_to_rest || !requirements.beside.is_empty() || requirements.when.iter().any(reads_marbles)
}

/// Whether more room could give the marbles that stay another move, or another effect.
fn could_go_otherwise(board: &Board, sketch: &Sketch) -> bool {
    let player = board.player(sketch.mover);
    let is_onlooker = |cell: Cell| {
        sketch.before[cell.index()].is_some() && sketch.touched().all(|other| other != cell)
    };
    let has_onlookers = sketch.witnesses().any(is_onlooker);
    let has_company = has_onlookers || sketch.motions.len() > 1;
    let has_survivors = has_onlookers || sketch.motions.len() > 1 + sketch.taken().count();
    // A marble that is alone has nothing to jump.
    let overrules =
        |rule: &MoveRule| rule.is_compulsory() && (has_company || rule.as_jump().is_none());
    let is_voluntary = !sketch.rule.is_some_and(MoveRule::is_compulsory);
    if (is_voluntary && player.moves.iter().any(overrules))
        || (player.must_take.is_some() && has_survivors)
    {
        return true;
    }
    if sketch.sequels.is_empty() {
        return has_onlookers && !player.effects.is_empty();
    }
    player.effects.len() > 1 || sketch.jump().is_some_and(|jump| jump.chain)
}
