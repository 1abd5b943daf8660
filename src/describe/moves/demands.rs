//! Chooses the sentences on when a move is allowed, and when it must be made.

use super::context::Context;
use super::effects;
use crate::board::{Edge, MoveKind, MoveRule, Movement, MustTake, Requirements};
use crate::describe::area::Area;
use crate::describe::clause::{Clause, Demand, JumpClause, Subject, those};
use crate::describe::viewpoint::Viewpoint;

/// The requirements of one part, but for its conditions, which lead it in.
pub(super) fn of_part(view: Viewpoint, rule: &MoveRule) -> Vec<Clause> {
    let Requirements { from, to, beside, capturing, when: _, compulsory: _ } = &rule.requirements;
    let (first, last) = match rule.kind() {
        MoveKind::Spread => (Subject::Source, Subject::New),
        kind if kind.uses_hand() => (Subject::New, Subject::New),
        _ => (Subject::Moving, Subject::Moving),
    };
    let area = |cells: &Option<_>| {
        cells.as_ref().map(|cells| view.area(cells)).filter(|area| *area != Area::Everywhere)
    };
    let mut demands = Vec::new();
    // Where a marble from the hand may be set is told with its movement.
    if first != Subject::New {
        demands.extend(area(from).map(|area| Demand::From(first, area)));
    }
    for neighbour in beside {
        let (whose, course) = (view.whose(neighbour.marbles), view.course(neighbour.along));
        demands.push(Demand::Beside(first, whose, course));
    }
    if let Some(area) = area(to) {
        demands.push(Demand::To(last, area));
        if rule.as_jump().is_some_and(|jump| jump.chain && !jump.may_stop && !jump.no_take) {
            demands.push(Demand::NoEarlyStop);
        }
    }
    if *capturing {
        demands.extend(capturing_demand(view, rule));
    }
    demands.into_iter().map(Clause::from).collect()
}

/// Nothing, if the movement takes a marble anyway.
fn capturing_demand(view: Viewpoint, rule: &MoveRule) -> Option<Demand> {
    let (may_take, must_take) = match &rule.movement {
        Movement::Step(step) => (!step.onto.is_empty(), !step.onto_empty),
        Movement::Fly(fly) => (!fly.onto.is_empty(), !fly.onto_empty),
        Movement::Jump(jump) => (!jump.no_take, !jump.no_take),
        Movement::Run(run) => (run.edge == Edge::Drops, false),
        Movement::Roll(_) | Movement::Place(_) | Movement::Lift(_) => (false, false),
        Movement::Spread(_) | Movement::Sidestep(_) | Movement::Turn(_) => (false, false),
    };
    let following =
        || view.board.player(view.seat).effects.iter().filter(|_| rule.kind().arrives());
    let flips = following().any(effects::flips);
    let takes = may_take || following().any(effects::takes) || !flips;
    (!must_take).then_some(Demand::Capturing { takes, flips })
}

pub(super) fn compulsion(context: &Context, rule: &MoveRule) -> Vec<Clause> {
    let offers = context.offers(rule);
    let is_capture =
        |it: &MoveRule| it.then.is_none() && it.as_jump().is_some_and(|it| !it.no_take);
    let mut compulsory = context.moves.iter().filter(|(rule, _)| rule.is_compulsory());
    let has_several = compulsory.clone().count() > 1;
    let are_jumps = compulsory.all(|(rule, _)| is_capture(rule));
    let compulsion: Clause = match (are_jumps, has_several) {
        (true, false) => JumpClause::Compulsory { unless_offering: offers }.into(),
        (true, true) => JumpClause::OneOfCompulsory.into(),
        (false, false) => Demand::Compulsory.into(),
        (false, true) => Demand::OneOfCompulsory.into(),
    };
    those([(rule.is_compulsory(), compulsion), (offers, JumpClause::Offer.into())])
}

pub(super) fn must_take(view: Viewpoint) -> Vec<Clause> {
    let player = view.board.player(view.seat);
    let can_take = !view.board.traits(view.seat).prey.is_empty();
    let Some(must_take) = player.must_take.filter(|_| can_take) else { return Vec::new() };
    those([
        (true, Demand::MustTake { most: must_take == MustTake::Most }),
        (player.effects.iter().any(effects::flips), Demand::FlipsDoNotCount),
        (player.moves.iter().any(MoveRule::is_compulsory), Demand::CompulsoryComesFirst),
    ])
}
