//! Chooses the sentences on a jump.

use super::context::{Context, opposites};
use crate::board::{Cell, Directions, Grid, Jump, Link, MustTake};
use crate::describe::clause::{Clause, JumpClause, Play, Turning, those};
use crate::describe::course::Course;
use crate::describe::whose::Actor;

pub(super) fn clauses(context: &Context, jump: &Jump, actor: Actor) -> Vec<Clause> {
    let Jump {
        directions,
        over,
        chain,
        longest,
        fresh,
        may_stop,
        straight,
        no_reverse,
        no_take,
        flying,
        take_last,
        offer: _,
    } = *jump;
    let view = context.view;
    let board = view.board;
    let course = view.course(directions);
    let take_last = take_last && chain;
    let is_optional = may_stop || no_take;
    // Straight back, only a flying marble has anything left to jump.
    let has_way_back = directions.difference(opposites(directions)) != directions;
    let could_reverse = chain && flying && has_way_back && !straight && !take_last;
    let turns = !straight && (can_turn(board.grid(), directions) || (could_reverse && !no_reverse));
    let turning = if turns { turning(&course) } else { Turning::Never };
    let takes_most = longest || board.player(view.seat).must_take == Some(MustTake::Most);
    let all_take = board.player(view.seat).jumps().all(|jump| !jump.no_take);
    let mut clauses = those([
        (true, JumpClause::Jump { actor, course, flying }),
        (!no_take && !take_last, JumpClause::TakeAtOnce),
        (no_take, JumpClause::TakeNone),
        (board.pieces().count() > 1, JumpClause::Over(view.whose(over))),
        (chain && !is_optional, JumpClause::Chain(turning)),
        (chain && is_optional, JumpClause::OptionalChain(turning)),
        (could_reverse && turns, JumpClause::Reversal { is_allowed: !no_reverse }),
        (chain && no_take, JumpClause::NoRevisit),
        (chain && flying && !is_optional && !takes_most, JumpClause::AnyLanding),
        (take_last, JumpClause::TakeLast),
        (chain && longest, JumpClause::Longest),
        (fresh, JumpClause::Fresh { all_take }),
    ]);
    clauses.extend(those([(flying && context.gaps.lie_in(directions), Play::LineEndsAtGap)]));
    clauses
}

fn turning(course: &Course) -> Turning {
    match course {
        Course::Any | Course::Orthogonal | Course::Diagonal => Turning::Freely,
        Course::Lines(_) | Course::Ways(_) | Course::Facing(_) | Course::OrAdded(_) => {
            Turning::AsListed
        }
    }
}

/// Whether a jump can follow another on a different line.
fn can_turn(grid: &Grid, directions: Directions) -> bool {
    let jumps = |cell: Cell| grid.links_in(cell, directions).filter(|link| link.beyond.is_some());
    let turns_after = |first: &Link| {
        let mut seconds = first.beyond.into_iter().flat_map(jumps);
        seconds.any(|second| second.line != first.line && second.next != first.next)
    };
    grid.cells().flat_map(jumps).any(turns_after)
}
