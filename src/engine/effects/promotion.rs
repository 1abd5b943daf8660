//! `promote to KIND in REGION`: a plain marble of the mover's that ends its own move there.

use crate::board::{Board, Cell, MoveKind, MoveRule, Piece};
use crate::engine::mover::Mover;
use crate::engine::moves::Motion;
use crate::engine::position::Position;

/// What the marble that has arrived by a rule becomes, if it is promoted.
#[inline(always)]
pub(super) fn due(mover: &Mover, rule: &MoveRule, arrival: Cell) -> Option<Piece> {
    let promotions = &mover.board.player(mover.seat).promotions;
    let promotion = promotions.iter().find(|promotion| promotion.cells.contains(arrival))?;
    let has_come = matches!(rule.kind(), MoveKind::Step | MoveKind::Fly | MoveKind::Jump);
    let is_plain = mover.position.piece(arrival) == Some(mover.plain_piece());
    (has_come && is_plain).then_some(Piece::new(mover.seat, Some(promotion.kind)))
}

#[inline(always)]
pub(super) fn run(
    board: &Board,
    position: &mut Position,
    rule: &MoveRule,
    arrival: Cell,
    motions: &mut Vec<Motion>,
) {
    let mover = Mover::new(board, position);
    let Some(becomes) = due(&mover, rule, arrival) else { return };
    let motion = Motion { becomes, ..Motion::between(arrival, arrival, mover.plain_piece()) };
    position.apply_effect(board, &[motion]);
    motions.push(motion);
}
