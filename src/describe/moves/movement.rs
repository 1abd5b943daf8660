//! Chooses the sentences on how the marbles of a move travel.

use super::context::Context;
use super::{jump, run};
use crate::board::{
    CellSet, Colour, Directions, Distance, Fly, MoveRule, Movement, Rotation, Sidestep, Spread,
    Step, Walk,
};
use crate::describe::clause::{Clause, Play, those};
use crate::describe::grooves;
use crate::describe::viewpoint::Viewpoint;
use crate::describe::whose::Actor;

pub(super) fn clauses(context: &Context, rule: &MoveRule, actor: Actor) -> Vec<Clause> {
    let view = context.view;
    let cells = || rule.beginnings(&view.board.tables().all);
    match rule.movement {
        Movement::Roll(_) => roll(context, &cells(), rule.neutral),
        Movement::Place(_) => place(view, &cells(), rule.neutral),
        Movement::Lift(_) => lift(view),
        Movement::Step(rule) => step(context, rule, actor),
        Movement::Spread(movement) => spread(context, movement, rule.neutral, actor),
        Movement::Jump(ref jump) => jump::clauses(context, jump, actor),
        Movement::Run(ref run) => run::clauses(context, rule, run, actor),
        Movement::Sidestep(Sidestep { directions, up_to }) => {
            let (row, way) = (view.lines(directions), view.course(directions));
            vec![Play::Sidestep { row, way, most: up_to }.into()]
        }
        Movement::Turn(ref rotation) => turn(view, rotation),
        Movement::Fly(rule) => fly(context, rule, actor),
    }
}

fn roll(context: &Context, from: &CellSet, neutral: Option<Colour>) -> Vec<Clause> {
    let view = context.view;
    let board = view.board;
    if !grooves::pass_through(board, from) {
        return place(view, from, neutral);
    }
    those([
        (true, Play::Roll(view.area(from), neutral)),
        (context.has_crossing_grooves, Play::ChooseGroove),
        (grooves::may_stay_or_roll(board, from), Play::EndingGroove),
        (!from.intersection(&board.tables().flat).is_empty(), Play::FlatCells),
    ])
}

fn place(view: Viewpoint, cells: &CellSet, neutral: Option<Colour>) -> Vec<Clause> {
    those([
        (true, Play::Place(view.area(cells), neutral)),
        (grooves::pass_through(view.board, cells), Play::PlaceDoesNotRoll),
    ])
}

fn lift(view: Viewpoint) -> Vec<Clause> {
    let hand_can_empty = view.board.player(view.seat).supply.is_some();
    those([(true, Play::Lift), (hand_can_empty, Play::LiftNeedsHand)])
}

fn step(context: &Context, step: Step, actor: Actor) -> Vec<Clause> {
    let Step { directions, distance, over, onto_empty, onto } = step;
    let view = context.view;
    let course = view.course(directions);
    let passed = (!over.is_empty()).then(|| view.whose(over));
    let mut clauses = those([
        (true, Play::Step { actor, course, distance, must_be_empty: onto.is_empty() }),
        (may_pass(distance), Play::Passes(passed)),
        (!onto.is_empty(), Play::Onto { whose: view.whose(onto), onto_empty }),
    ]);
    clauses.extend(ends_of_lines(context, directions, distance));
    clauses
}

fn spread(context: &Context, spread: Spread, neutral: Option<Colour>, actor: Actor) -> Vec<Clause> {
    let Spread { directions, distance, over } = spread;
    let view = context.view;
    let passed = (!over.is_empty()).then(|| view.whose(over));
    let mut clauses = those([
        (true, Play::Spread { neutral, actor, course: view.course(directions), distance }),
        (may_pass(distance), Play::Between(passed)),
    ]);
    clauses.extend(ends_of_lines(context, directions, distance));
    clauses
}

/// Whether there can be cells on the way of which the distance itself says nothing.
fn may_pass(distance: Distance) -> bool {
    distance != Distance::ONE && distance != Distance::Furthest
}

fn ends_of_lines(context: &Context, directions: Directions, distance: Distance) -> Vec<Clause> {
    let (_, has_loops) = context.view.board.grid().open_and_closed(directions);
    let is_long = distance != Distance::ONE;
    those([
        (is_long && context.gaps.lie_in(directions.both_ways()), Play::LineEndsAtGap),
        (is_long && has_loops, Play::NoFullCircle),
    ])
}

fn turn(view: Viewpoint, Rotation { majority, around, by }: &Rotation) -> Vec<Clause> {
    let needs_majority = *majority && !view.board.is_puzzle();
    let cells = view.board.grid().tiling().any().iter().count();
    let centres = around.as_ref().map(|cells| view.area(cells));
    those([
        (true, Play::Turn { cells, around: centres, by: *by }),
        (needs_majority, Play::RingMajority),
        (!needs_majority && around.is_none(), Play::RingHoldsOwn),
    ])
}

fn fly(context: &Context, Fly { walk, onto_empty, onto }: Fly, actor: Actor) -> Vec<Clause> {
    let view = context.view;
    let steps = walk.map(|walk| walk.steps);
    let mut clauses = vec![Play::Fly { actor, must_be_empty: onto.is_empty(), steps }.into()];
    if let Some(Walk { directions, .. }) = walk {
        clauses.push(Play::ShortestWalk(view.course(directions)).into());
        if context.gaps.lie_in(directions) {
            clauses.push(Play::WalkAvoidsGaps.into());
        }
    }
    if !onto.is_empty() {
        clauses.push(Play::Onto { whose: view.whose(onto), onto_empty }.into());
    }
    clauses
}
