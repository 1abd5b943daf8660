//! Works out once, for each player, what their rules can do and which moves must be compared.

use rustc_hash::FxHashSet;

use super::conditions::facts_read;
use super::effects;
use super::movements::{Footprint, Mechanics, with_movement};
use crate::board::{
    Agenda, Board, Colour, Colours, Condition, Design, Facts, Feature, GoalTest, Item, MoveKind,
    MoveRule, Pieces, Player, Requirements, Traits,
};

impl Board {
    pub(crate) fn new(design: Design) -> Self {
        let colours = Colours::first(design.colours.len());
        let is_simple = design.grid.is_simple();
        let seats = (0..design.players.len()).map(Colour::new);
        let traits = design.players.iter().map(|player| traits(player, colours)).collect();
        let agendas = seats.map(|seat| agenda(&design, seat, is_simple)).collect();
        Self::assemble(design, traits, agendas)
    }
}

/// Every field is named, so that a new one does not compile until it has said what it can do.
fn traits(player: &Player, colours: Colours) -> Traits {
    let Player { moves, effects, supply: _, setup: _, wins: _, losses: _, score: _ } = player;
    let mut traits = Traits::default();
    for rule in moves {
        let MoveRule { pieces: Pieces::Own, movement: _, requirements } = rule;
        let Requirements { from, compulsory } = requirements;
        traits.note(Feature::Move(rule.kind()), true);
        // Where a marble from the hand may go is part of those movements.
        traits.note(Feature::From, from.is_some() && !rule.kind().uses_hand());
        traits.note(Feature::Compulsory, *compulsory);
        with_movement!(rule, |movement| movement.traits(colours, &mut traits));
    }
    for effect in effects {
        effects::traits(effect, &mut traits);
    }
    traits
}

fn agenda(design: &Design, seat: Colour, is_simple: bool) -> Agenda {
    let player = &design.players[seat.index()];
    let mut seen = FxHashSet::default();
    let mut rules: Vec<(u32, &MoveRule)> =
        (0..).zip(&player.moves).filter(|&(_, rule)| seen.insert(rule)).collect();
    rules.sort_by_key(|(_, rule)| rule.kind());
    let (compulsory, optional): (Vec<_>, Vec<_>) =
        rules.into_iter().partition(|(_, rule)| rule.is_compulsory());
    Agenda {
        compulsory: items(&compulsory, player, seat, is_simple),
        optional: items(&optional, player, seat, is_simple),
        goals: goal_tests(design, seat),
    }
}

fn goal_tests(design: &Design, mover: Colour) -> Vec<GoalTest> {
    let players = &design.players;
    let all = Colours::first(design.colours.len());
    let mut tests = Vec::new();
    for offset in 0..players.len() {
        let seat = Colour::new((mover.index() + offset) % players.len());
        let Player { wins, losses, .. } = &players[seat.index()];
        for (is_win, goals) in [(true, wins), (false, losses)] {
            let tested = (0..).zip(goals).filter(|(_, goal)| !goal.contains(&Condition::Stuck));
            for (goal, conditions) in tested {
                let reads = conditions.iter().map(|condition| facts_read(condition, seat, all));
                let reads = reads.fold(Facts::default(), Facts::union);
                tests.push(GoalTest { seat, is_win, goal, reads });
            }
        }
    }
    tests.sort_by_key(|test| (test.seat != mover, !test.is_win));
    tests
}

/// Comparing results costs more than listing, so a rule is spared it if its own moves all differ
/// and no other rule can empty and fill as many cells as it does.
fn items(rules: &[(u32, &MoveRule)], player: &Player, seat: Colour, is_simple: bool) -> Vec<Item> {
    let footprint =
        |rule: &MoveRule| with_movement!(rule, |movement| movement.footprint(seat, is_simple));
    let mut seen = 0;
    let mut shared = 0;
    for &(_, rule) in rules {
        let Footprint { shapes, .. } = footprint(rule);
        shared |= seen & shapes;
        seen |= shapes;
    }
    let item = |&(index, rule): &(u32, &MoveRule)| {
        let Footprint { shapes, is_distinct } = footprint(rule);
        // An effect can give a turn any footprint. Turns that arrive where one may happen are
        // always compared, but a rule that effects do not follow cannot tell which those are.
        let misses_effects = !player.effects.is_empty() && !is_followed_by_effects(rule.kind());
        Item { rule: index, is_merged: !is_distinct || shapes & shared != 0 || misses_effects }
    };
    rules.iter().map(item).collect()
}

fn is_followed_by_effects(kind: MoveKind) -> bool {
    matches!(kind, MoveKind::Place | MoveKind::Lift)
}
