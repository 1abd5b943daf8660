//! What must hold of a player's rules.

use super::Contradiction;
use super::moves::{Setting, move_fault};
use crate::board::{
    Capture, Colour, Colours, Condition, Effect, Figure, Marbles, MoveRule, Movement, Player,
    TakeOne, Tiling, Victims,
};
use crate::messages::Message;

pub(super) fn faults(player: &Player, seat: Colour, setting: Setting) -> Vec<Message> {
    let tiling = setting.grid.tiling();
    let enemies = Marbles::of(Colours::first(setting.players).without(seat));
    let in_moves = player.moves.iter().filter_map(|rule| {
        move_fault(&rule.parts().collect::<Vec<_>>(), setting).map(|fault| fault.diagnostic)
    });
    let in_must_take = player.must_take.and_then(|_| setting.must_take_fault());
    let mut faults: Vec<Message> =
        in_moves.chain(in_must_take).map(|fault| fault.cause().clone()).collect();

    let mut goals = player.wins.iter().chain(&player.losses);
    let take_backs = player.take_backs().iter().map(|rule| (rule.least, rule.most));
    let mut ranges = take_backs.chain(player.runs().filter_map(|run| run.length));
    let contradictions = [
        goals.any(Vec::is_empty).then_some(Contradiction::EmptyGoal),
        player.bare_conditions().find_map(|condition| condition_fault(condition, tiling)),
        ranges.any(|(least, most)| least > most).then_some(Contradiction::Backwards),
        player.effects.iter().find_map(|effect| effect_fault(effect, enemies, tiling)),
        player.parts().any(sidesteps_along).then_some(Contradiction::SidestepAlong),
    ];
    faults.extend(contradictions.into_iter().flatten().map(Message::from));
    faults
}

fn sidesteps_along(rule: &MoveRule) -> bool {
    let Movement::Sidestep(sidestep) = rule.movement else { return false };
    sidestep.directions.contains(None)
}

fn condition_fault(bare: &Condition, tiling: Tiling) -> Option<Contradiction> {
    match bare {
        Condition::Line { length: 0, .. } => Some(Contradiction::ZeroLine),
        Condition::Connect { count, regions, along: _ } => {
            let fits = (1..=regions.len()).contains(&(*count as usize));
            (!fits).then_some(Contradiction::Connect)
        }
        Condition::Shape(_) if !matches!(tiling, Tiling::Square | Tiling::Hex) => {
            Some(Contradiction::Shape)
        }
        _ => None,
    }
}

fn effect_fault(effect: &Effect, enemies: Marbles, tiling: Tiling) -> Option<Contradiction> {
    match effect {
        Effect::Capture(Capture { victims: Victims::Flanked { length: Some(0), .. }, .. })
        | Effect::TakeOne(TakeOne { length: 0, .. }) => {
            Some(Contradiction::Zero { field: "length" })
        }
        Effect::Capture(Capture { prey, .. }) | Effect::TakeOne(TakeOne { prey, .. }) => {
            (!prey.difference(enemies).is_empty()).then_some(Contradiction::Victims)
        }
        Effect::TakeBack(rules) => rules.iter().find_map(|rule| match rule.after {
            Figure::Square if tiling != Tiling::Square => Some(Contradiction::TakeBack),
            Figure::Line { length: 0, .. } => Some(Contradiction::ZeroLine),
            Figure::Square | Figure::Line { .. } => None,
        }),
    }
}
