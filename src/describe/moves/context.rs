//! What the board and the other rules mean for one player's moves.

use rustc_hash::FxHashMap;

use crate::board::{
    Board, Colour, Condition, Direction, Directions, Edge, Marbles, MoveRule, Piece, Pieces,
    Player, Run, Score,
};
use crate::describe::kinds::can_appear;
use crate::describe::lines::Gaps;
use crate::describe::outlook::ends_when_stuck;
use crate::describe::viewpoint::Viewpoint;
use crate::describe::whose::Actor;

pub(super) struct Context<'c> {
    pub view: Viewpoint<'c>,
    pub gaps: &'c Gaps,
    /// The moves to be told, each with the marbles that may begin it.
    pub moves: Vec<(&'c MoveRule, Actor)>,
    pub has_crossing_grooves: bool,
    pub counts_captures: bool,
    /// Whether an opponent can miss a turn, and then jump a marble of this player's.
    has_taker_for_offers: bool,
    /// The directions that would undo an opponent's run.
    pub undoing: Directions,
    /// Those of them whose run may drop a marble.
    pub undoing_drops: Directions,
}

impl<'c> Context<'c> {
    pub fn new(view: Viewpoint<'c>, gaps: &'c Gaps) -> Self {
        let Viewpoint { board, seat, .. } = view;
        let player = board.player(seat);
        let rivals = || board.enemies(seat).iter().map(|rival| board.player(rival));
        let undoing = |is_meant: fn(&Run) -> bool| {
            let runs = rivals().flat_map(Player::runs).filter(|run| is_meant(run));
            runs.map(|run| opposites(run.directions)).fold(Directions::NONE, Directions::union)
        };
        let takes_offers = |rival: &Player| {
            !ends_when_stuck(rival) && rival.jumps().any(|it| it.over.contains(Piece::plain(seat)))
        };
        let counts_captures =
            player.bare_conditions().any(|it| matches!(it, Condition::Taken { .. }))
                || player.score == Some(Score::Taken)
                || player.must_take.is_some()
                || player.parts().any(|rule| rule.requirements.capturing);
        Self {
            view,
            gaps,
            moves: moves(board, seat),
            has_crossing_grooves: board.has_crossing_grooves(),
            counts_captures,
            has_taker_for_offers: rivals().any(takes_offers),
            undoing: undoing(|_| true),
            undoing_drops: undoing(|run| run.edge == Edge::Drops),
        }
    }

    pub fn offers(&self, rule: &MoveRule) -> bool {
        self.has_taker_for_offers && rule.as_jump().is_some_and(|jump| jump.offer)
    }
}

/// A move that several sorts of marble share is told once, and one of a kind that the player can
/// never have not at all.
fn moves(board: &Board, seat: Colour) -> Vec<(&MoveRule, Actor)> {
    let mut places: FxHashMap<MoveRule, usize> = FxHashMap::default();
    let mut moves: Vec<(&MoveRule, Marbles)> = Vec::new();
    for rule in &board.player(seat).moves {
        if matches!(rule.pieces, Pieces::Kind(kind) if !can_appear(board, Piece::new(seat, Some(kind))))
        {
            continue;
        }
        // `longest` compares the chains of one statement only.
        let stands_alone = rule.as_jump().is_some_and(|jump| jump.longest);
        let pieces = if stands_alone { rule.pieces } else { Pieces::Own };
        let place = *places.entry(MoveRule { pieces, ..rule.clone() }).or_insert(moves.len());
        match moves.get_mut(place) {
            Some((_, movers)) => *movers = movers.union(rule.movers(seat)),
            None => moves.push((rule, rule.movers(seat))),
        }
    }
    moves.into_iter().map(|(rule, movers)| (rule, Actor::of(board, seat, movers))).collect()
}

pub(super) fn opposites(directions: Directions) -> Directions {
    directions.iter().map(|way| way.map(Direction::opposite)).collect()
}
