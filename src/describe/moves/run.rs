//! Chooses the sentences on a push, shift or insert.

use super::context::{Context, opposites};
use crate::board::{CellSet, Colours, Directions, Edge, MoveKind, MoveRule, Run, Travel};
use crate::describe::area::Area;
use crate::describe::clause::{Clause, RunClause, those};
use crate::describe::kinds::whole_colours;
use crate::describe::viewpoint::Viewpoint;
use crate::describe::whose::Actor;

pub(super) fn clauses(context: &Context, rule: &MoveRule, run: &Run, actor: Actor) -> Vec<Clause> {
    let from = &rule.requirements.from;
    let Context { view, gaps, .. } = *context;
    let Viewpoint { board, seat, .. } = view;
    let Run {
        kind,
        directions,
        majority,
        outnumber,
        up_to,
        length,
        free_behind,
        edge,
        keep,
        no_undo,
        travel,
        gather,
        again,
    } = *run;
    let is_shift = kind == MoveKind::Shift;
    let is_insert = kind == MoveKind::Insert;
    let goes_far = travel != Travel::One;
    let course = view.course(directions);
    let lead = if is_insert {
        RunClause::Insert(course)
    } else if is_shift {
        RunClause::Shift { course, goes_far }
    } else {
        RunClause::Push { actor, course, goes_far }
    };
    let entry = from.as_ref().map_or(Area::Everywhere, |from| view.area(from));

    // Which runs may move.
    let is_mixed = board.colours().len() > 1;
    let outnumber = outnumber && is_mixed;
    let majority = majority && !outnumber && !board.is_puzzle();
    let limits_marbles = majority || outnumber || up_to.is_some() || length.is_some();
    let (least, most) = length.unwrap_or_default();
    let free_behind = free_behind && !is_shift && !is_insert;
    let goes_along = |others: Directions| directions.difference(others) != directions;
    let no_undo = no_undo && goes_along(context.undoing);

    // What happens where a line ends, or does not.
    let (has_ends, has_loops) = board.grid().open_and_closed(directions);
    let may_fill_loop = has_loops && !is_insert;
    let droppable = Colours::first(board.colours().len()).difference(whole_colours(board, keep));
    let drops = has_ends && edge == Edge::Drops && !droppable.is_empty();
    let drops_own = drops && droppable.contains(seat);
    let drops_others = drops && !droppable.without(seat).is_empty();
    let wraps = has_ends && edge == Edge::Wraps;

    let speaks_of_run =
        limits_marbles || free_behind || may_fill_loop || goes_far || wraps || no_undo;
    those([
        (true, lead),
        (speaks_of_run && !is_shift, RunClause::IsRun),
        (entry != Area::Everywhere, RunClause::Entry(entry)),
        (is_insert && enters_from_gap(context, directions, from), RunClause::EntersFromGap),
        (is_shift && is_mixed && !majority && !outnumber, RunClause::HoldsOwn),
        (length.is_some(), RunClause::Length(least, most)),
        (majority, RunClause::Majority),
        (outnumber, RunClause::Outnumber),
        (up_to.is_some(), RunClause::UpTo(up_to.unwrap_or_default())),
        (free_behind, RunClause::FreeBehind),
        (may_fill_loop, RunClause::FullRing),
        (travel == Travel::Own, RunClause::AsFarAsOwn),
        (goes_far && (has_loops || wraps || drops_own), RunClause::ShorterThanLine),
        (goes_far && !gather, RunClause::StopsOnTouch),
        (goes_far && gather, RunClause::Gathers),
        (goes_far && limits_marbles && (gather || drops), RunClause::RulesHoldAllTheWay),
        (has_ends && !drops && !wraps, RunClause::EdgeStops),
        (drops, RunClause::EdgeDrops { is_counted: context.counts_captures }),
        (drops && !keep.is_empty(), RunClause::Keep(view.whose(keep))),
        (goes_far && drops_own && is_mixed && is_shift, RunClause::StopsWithoutOwn),
        (wraps, RunClause::EdgeWraps),
        (goes_far && wraps, RunClause::StopsOnWrap),
        (gaps.lie_in(directions), RunClause::GapIsEdge),
        (no_undo, RunClause::NoUndo { unless_dropped: goes_along(context.undoing_drops) }),
        (again && drops_others && !board.is_puzzle(), RunClause::Again),
    ])
}

fn enters_from_gap(context: &Context, directions: Directions, from: &Option<CellSet>) -> bool {
    let may_enter = |cell| from.as_ref().is_none_or(|from| from.contains(cell));
    context.gaps.entered_from(opposites(directions)).any(may_enter)
}
