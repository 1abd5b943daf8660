//! Chooses the sentences on moves. An option that can change nothing on this board gets none.

mod context;
mod demands;
mod effects;
mod jump;
mod layout;
mod movement;
mod run;

use context::Context;

use super::clause::{Clause, Demand, Lead, Play, led, those};
use super::draft::Draft;
use super::lines::Gaps;
use super::sides::{Sides, directions_in_rules};
use super::viewpoint::Viewpoint;
use super::whose::Actor;
use super::{outlook, start};
use crate::board::{Board, Directions, MoveKind, MoveRule, Pieces, Player, Tiling};

pub(super) fn draft(board: &Board, sides: &Sides) -> Draft {
    let gaps = Gaps::of(board);
    let mut draft = Draft::default();
    for clause in layout::clauses(board) {
        draft.say(clause);
    }
    draft.end_paragraph();
    let has_choice = |player: &Player| player.moves.iter().any(|rule| *rule != player.moves[0]);
    if board.design().players.iter().any(has_choice) {
        draft.say(Play::OneMove);
    }
    if needs_bearings(board, sides) {
        draft.say(Play::Bearings);
    }
    if let Some(routes) = layout::routes(board) {
        draft.say(routes);
    }
    say_floors(board, &mut draft);
    let contexts: Vec<Context> =
        board.seats().map(|seat| Context::new(Viewpoint { board, sides, seat }, &gaps)).collect();
    draft.add_paragraphs(board, |seat| {
        let context = &contexts[seat.index()];
        context.moves.iter().map(|(rule, actor)| turn(context, rule, actor)).collect()
    });
    draft.add_paragraphs(board, |seat| {
        let context = &contexts[seat.index()];
        let view = context.view;
        vec![
            effects::promotions(view),
            effects::captures(context),
            effects::taking_back(view),
            demands::must_take(view),
        ]
    });
    draft
}

/// Players who face each other read "up" differently, unless a move goes down as well.
fn needs_bearings(board: &Board, sides: &Sides) -> bool {
    let speaks_of_up = |seat| {
        let is_on_paper = |ways: Directions| {
            ways != ways.both_ways() && sides.headings(board, seat, ways).is_none()
        };
        directions_in_rules(board.player(seat)).any(is_on_paper)
    };
    !board.is_puzzle() && board.grid().tiling() != Tiling::Rings && board.seats().any(speaks_of_up)
}

/// The paragraph on one move, with all its parts.
fn turn(context: &Context, rule: &MoveRule, actor: &Actor) -> Vec<Clause> {
    let view = context.view;
    let Viewpoint { board, seat, .. } = view;
    let mut clauses = part(context, rule, actor.clone());
    if !rule.requirements.when.is_empty() {
        clauses = led(Lead::OnlyIf(view.feats(&rule.requirements.when)), clauses);
    }
    for (before, next) in rule.parts().zip(rule.parts().skip(1)) {
        let actor = match next.pieces {
            Pieces::Same => Actor::Same { is_new: before.kind().uses_hand() },
            _ => Actor::of(board, seat, next.movers(seat)),
        };
        clauses.extend(led(Lead::Then, part(context, next, actor)));
        let when = &next.requirements.when;
        clauses.extend(those([(!when.is_empty(), Demand::ByThen(view.feats(when)))]));
    }
    if rule.then.is_some() {
        let has_drop_outs = outlook::has_drop_outs(board);
        clauses.extend(those([
            (true, Demand::WholeTurn),
            (outlook::may_decide(board, seat, rule), Demand::DecidedEarly { has_drop_outs }),
        ]));
    }
    clauses.extend(demands::compulsion(context, rule));
    clauses
}

fn part(context: &Context, rule: &MoveRule, actor: Actor) -> Vec<Clause> {
    let mut clauses = movement::clauses(context, rule, actor);
    clauses.extend(demands::of_part(context.view, rule));
    clauses
}

fn say_floors(board: &Board, draft: &mut Draft) {
    if board.grid().floors() == 1 {
        return;
    }
    if !start::sets_up_upstairs(board) {
        draft.say(Play::Support);
    }
    let picks_up = |player: &Player| {
        player.has_move(MoveKind::Lift)
            || effects::take_backs(player).next().is_some()
            || player.effects.iter().any(effects::takes)
    };
    if board.design().players.iter().any(picks_up) {
        draft.say(Play::Free);
    }
}
