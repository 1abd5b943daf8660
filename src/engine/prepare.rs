//! Works out once, for each player, what their rules can do and which moves must be compared.

use rustc_hash::FxHashSet;

use super::conditions::facts_read;
use super::effects::{self, take_back};
use super::movements::{Footprint, Ground, Mechanics, fly, with_movement};
use crate::board::{
    Agenda, Board, Colour, Colours, Condition, Design, Effect, Facts, Fate, Feature, GoalTest,
    Item, MoveKind, MoveRule, Overlap, Pieces, Player, Requirements, Tier, Traits,
};

impl Board {
    pub(crate) fn new(design: Design) -> Self {
        let is_simple = design.grid.is_simple();
        let ground =
            Ground { is_simple, has_single_links: is_simple || design.grid.has_single_links() };
        let seats = || (0..design.players.len()).map(Colour::new);
        let traits = seats().map(|seat| traits(&design, seat)).collect();
        let agendas =
            seats().map(|seat| Planner { design: &design, seat, ground }.agenda()).collect();
        Self::assemble(design, traits, agendas, is_simple)
    }
}

/// Every field is named, so that a new one does not compile until it has said what it can do.
fn traits(design: &Design, seat: Colour) -> Traits {
    let player = &design.players[seat.index()];
    let Player {
        moves,
        must_take,
        promotions,
        effects,
        facing: _,
        regions: _,
        supply: _,
        setup: _,
        wins: _,
        losses: _,
        score: _,
    } = player;
    let mut traits = Traits::default();
    for part in player.parts() {
        add_part(design, part, &mut traits);
    }
    // A turn adds a marble, or takes one, if any of its parts does.
    let alone = |part: &MoveRule| traits_of(design, part);
    let never_adds = |rule: &MoveRule| rule.parts().all(|part| alone(part).moves_without_adding);
    let need_not_lessen = |rule: &MoveRule| {
        rule.parts().any(|part| alone(part).adds_marbles())
            || rule.parts().all(|part| alone(part).moves_without_taking)
    };
    traits.moves_without_adding = moves.iter().any(never_adds);
    traits.moves_without_taking = moves.iter().any(need_not_lessen);

    traits.note(Feature::MustTake, must_take.is_some());
    traits.note(Feature::Kinds, !design.kinds.is_empty());
    traits.note(Feature::Swap, design.swap);
    traits.settles |= !promotions.is_empty();
    for effect in effects {
        effects::traits(effect, seat, &mut traits);
    }
    traits
}

/// What one part can do, without the effects.
fn traits_of(design: &Design, part: &MoveRule) -> Traits {
    let mut traits = Traits::default();
    add_part(design, part, &mut traits);
    traits
}

fn add_part(design: &Design, rule: &MoveRule, traits: &mut Traits) {
    let MoveRule { pieces, neutral, requirements, then, movement: _ } = rule;
    let Requirements { from, to, beside, when, capturing, compulsory } = requirements;
    let kind = rule.kind();
    traits.note(Feature::Move(kind), true);
    match pieces {
        // Kinds and parts are noted where they are declared.
        Pieces::Own | Pieces::Kind(_) | Pieces::Same => {}
        Pieces::With(_) => traits.note(Feature::With, true),
    }
    traits.note(Feature::With, neutral.is_some());
    traits.note(Feature::Parts, then.is_some());
    // Where a marble from the hand may go is part of those movements.
    let fills = kind.uses_hand() && kind != MoveKind::Spread;
    traits.note(Feature::From, from.is_some() && !fills);
    traits.note(Feature::To, to.is_some());
    traits.note(Feature::Beside, !beside.is_empty());
    traits.note(Feature::When, !when.is_empty());
    traits.note(Feature::Capturing, *capturing);
    traits.note(Feature::Compulsory, *compulsory);
    traits.uses_hand |= rule.uses_hand();
    traits.fills_from_hand |= rule.uses_hand() && fills;
    traits.sets_neutrals |= neutral.is_some();
    traits.creates = traits.creates.union(neutral.iter().copied().collect());
    let colours = Colours::first(design.colours.len());
    with_movement!(rule, |movement| movement.traits(colours, traits));
}

struct Planner<'p> {
    design: &'p Design,
    seat: Colour,
    ground: Ground,
}

impl Planner<'_> {
    fn player(&self) -> &Player {
        &self.design.players[self.seat.index()]
    }

    fn agenda(&self) -> Agenda {
        let player = self.player();
        let mut seen = FxHashSet::default();
        let mut rules: Vec<(u32, &MoveRule)> =
            (0..).zip(&player.moves).filter(|&(_, rule)| seen.insert(rule)).collect();
        rules.sort_by_key(|(_, rule)| rule.kind());
        let mut tiers = Vec::new();
        for is_compulsory in [true, false] {
            let mut add = |must_take, belongs: &dyn Fn(&MoveRule) -> bool| {
                let fits = |(_, rule): &(u32, &MoveRule)| {
                    rule.is_compulsory() == is_compulsory && belongs(rule)
                };
                let members: Vec<_> = rules.iter().copied().filter(fits).collect();
                if !members.is_empty() {
                    tiers.push(Tier { is_compulsory, must_take, items: self.items(&members) });
                }
            };
            if player.must_take.is_some() {
                add(player.must_take, &|rule| self.may_take(rule));
            }
            add(None, &|rule| player.must_take.is_none() || !self.always_takes(rule));
        }
        Agenda { tiers, goals: self.goal_tests() }
    }

    fn may_take(&self, rule: &MoveRule) -> bool {
        let takes = |effect: &Effect| match effect {
            Effect::Capture(capture) => capture.fate == Fate::Take,
            Effect::TakeOne(_) => true,
            Effect::TakeBack(_) => false,
        };
        rule.parts().any(|part| {
            let traits = traits_of(self.design, part);
            traits.strikes
                || traits.drops
                || (part.kind().arrives() && self.player().effects.iter().any(takes))
        })
    }

    fn always_takes(&self, rule: &MoveRule) -> bool {
        rule.then.is_none() && !traits_of(self.design, rule).moves_without_taking
    }

    fn goal_tests(&self) -> Vec<GoalTest> {
        let players = &self.design.players;
        let all = Colours::first(self.design.colours.len());
        let mut tests = Vec::new();
        for offset in 0..players.len() {
            let seat = Colour::new((self.seat.index() + offset) % players.len());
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
        tests.sort_by_key(|test| (test.seat != self.seat, !test.is_win));
        tests
    }

    /// Comparing results costs more than listing, so a rule is spared it if its own moves all
    /// differ, and no other rule can empty and fill as many cells with the same marbles.
    fn items(&self, rules: &[(u32, &MoveRule)]) -> Vec<Item> {
        /// More rules than this are not worth comparing pair by pair.
        const FEW: usize = 64;
        let footprints: Vec<Footprint> =
            rules.iter().map(|(_, rule)| self.footprint(rule)).collect();
        let overlap = |place: usize| {
            let footprint = footprints[place];
            if !footprint.is_distinct || rules.len() > FEW {
                return Overlap::Always;
            }
            let rule = rules[place].1;
            let is_nested = |other| fly::covers(rule, other) || fly::covers(other, rule);
            let meets = |&other: &usize| {
                other != place && footprint.meets(footprints[other]) && !is_nested(rules[other].1)
            };
            let others: Vec<_> = (0..rules.len()).filter(meets).map(|other| rules[other]).collect();
            if others.is_empty() {
                Overlap::Never
            } else if others.iter().all(|(_, rule)| !rule.requirements.when.is_empty()) {
                Overlap::While(others.iter().map(|&(number, _)| number).collect())
            } else {
                Overlap::Always
            }
        };
        let wider = |rule: &MoveRule| {
            let covering = rules.iter().take(FEW).filter(|(_, other)| fly::covers(other, rule));
            covering.map(|&(number, _)| number).collect()
        };
        let has_kinds = !self.design.kinds.is_empty();
        let item = |(place, &(number, rule)): (usize, &(u32, &MoveRule))| {
            let overlap = overlap(place);
            let wider: Vec<u32> = wider(rule);
            let Requirements { when, capturing, .. } = &rule.requirements;
            let stands_alone = overlap == Overlap::Never && wider.is_empty();
            Item {
                rule: number,
                needs: (has_kinds && rule.kind().goes_by_kind()).then(|| rule.movers(self.seat)),
                overlap,
                wider,
                always_takes: self.always_takes(rule),
                is_plain: stands_alone && when.is_empty() && !capturing && rule.then.is_none(),
            }
        };
        rules.iter().enumerate().map(item).collect()
    }

    /// That of a rule's whole turns, with their effects.
    fn footprint(&self, rule: &MoveRule) -> Footprint {
        let player = self.player();
        let mut footprint =
            with_movement!(rule, |movement| movement.footprint(rule, self.seat, self.ground));
        // Effects change only the enemy's marbles. So if a marble of the mover's, or a new one, goes
        // to an empty cell, the result still shows which move it was.
        let moves_own = rule.movers(self.seat).colours() == Colours::only(self.seat);
        let shows = rule.kind().arrives() && moves_own && footprint.only_fills_an_empty_cell();
        let captures = player.effects.iter().any(|effect| !matches!(effect, Effect::TakeBack(_)));
        if rule.then.is_some() || (captures && !shows) {
            return Footprint::ANY;
        }
        // Taking back can give a turn any footprint. Turns that arrive where it may happen are
        // always compared, but a rule that it does not follow cannot tell which those are.
        footprint.is_distinct &= player.take_backs().is_empty() || take_back::follows(rule.kind());
        footprint
    }
}
