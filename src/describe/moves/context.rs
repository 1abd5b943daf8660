//! What the board and the other rules mean for one player's moves.

use crate::board::{Board, Colour, Condition, Direction, Directions, Edge, Player, Run};
use crate::describe::lines::Gaps;
use crate::describe::outlook::ends_when_stuck;

pub(super) struct Context<'c> {
    pub board: &'c Board,
    pub seat: Colour,
    pub gaps: &'c Gaps,
    pub has_crossing_grooves: bool,
    pub counts_captures: bool,
    pub has_several_compulsory_jumps: bool,
    /// Whether an opponent can miss a turn, and then jump a marble of this player's.
    pub has_taker_for_offers: bool,
    /// The directions that would undo an opponent's run.
    pub undoing: Directions,
    /// Those of them whose run may drop a marble.
    pub undoing_drops: Directions,
}

impl<'c> Context<'c> {
    pub fn new(board: &'c Board, seat: Colour, gaps: &'c Gaps) -> Self {
        let player = board.player(seat);
        let rivals = || board.enemies(seat).iter().map(|rival| board.player(rival));
        let undoing = |is_meant: fn(&Run) -> bool| {
            let runs = rivals().flat_map(Player::runs).filter(|run| is_meant(run));
            runs.map(|run| opposites(run.directions)).fold(Directions::NONE, Directions::union)
        };
        let takes_offers = |rival: &Player| {
            !ends_when_stuck(rival) && rival.jumps().any(|jump| jump.over.contains(seat))
        };
        let counts_captures = |condition| matches!(condition, &Condition::Taken { .. });
        let mut compulsory = player.moves.iter().filter(|rule| rule.is_compulsory());
        let first_compulsory = compulsory.next();
        Self {
            board,
            seat,
            gaps,
            has_crossing_grooves: board.has_crossing_grooves(),
            counts_captures: player.conditions().any(counts_captures),
            has_several_compulsory_jumps: compulsory.any(|rule| Some(rule) != first_compulsory),
            has_taker_for_offers: rivals().any(takes_offers),
            undoing: undoing(|_| true),
            undoing_drops: undoing(|run| run.edge == Edge::Drops),
        }
    }
}

pub(super) fn opposites(directions: Directions) -> Directions {
    directions.iter().map(|way| way.map(Direction::opposite)).collect()
}
