//! The rules as data, already worked out for each player.
//!
//! A move is pieces, a movement and requirements; the player's effects follow it. What each of
//! them does is in `engine/movements`, `engine/requirements.rs` and `engine/effects`.

mod conditions;
mod effects;
mod movements;
mod moves;
mod pattern;

pub(crate) use conditions::{Claim, Condition, Goal, Score};
pub(crate) use effects::{Capture, Effect, Fate, Figure, Promotion, TakeBack, TakeOne, Victims};
pub(crate) use movements::{
    Distance, Edge, Fly, Jump, Lift, MoveKind, Movement, Place, Roll, Rotation, Run, Sidestep,
    Spread, Step, Travel, Walk,
};
pub(crate) use moves::{Beside, MoveRule, MustTake, Pieces, Requirements};
pub(crate) use pattern::Pattern;

use super::{CellSet, Direction, NamedRegion};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Player {
    /// The side that `forward` points to, if the player has one. The rules have it worked in.
    pub facing: Option<Direction>,
    /// The regions that mean something else to each player. The rules have them worked in.
    pub regions: Vec<NamedRegion>,
    /// Unlimited if absent.
    pub supply: Option<u32>,
    pub setup: Option<Setup>,
    /// One for each statement, those of `kind` blocks included.
    pub moves: Vec<MoveRule>,
    pub must_take: Option<MustTake>,
    /// The first that fits counts.
    pub promotions: Vec<Promotion>,
    /// In the order in which they run.
    pub effects: Vec<Effect>,
    pub wins: Vec<Goal>,
    pub losses: Vec<Goal>,
    pub score: Option<Score>,
}

impl Player {
    pub fn setup_count(&self) -> u32 {
        self.setup.as_ref().map_or(0, |setup| setup.count)
    }

    /// Every part of every move.
    pub fn parts(&self) -> impl Iterator<Item = &MoveRule> {
        self.moves.iter().flat_map(MoveRule::parts)
    }

    pub fn has_move(&self, kind: MoveKind) -> bool {
        self.parts().any(|rule| rule.kind() == kind)
    }

    /// Whether some move brings a marble from the hand.
    pub fn uses_hand(&self) -> bool {
        self.parts().any(MoveRule::uses_hand)
    }

    pub fn jumps(&self) -> impl Iterator<Item = &Jump> {
        self.parts().filter_map(MoveRule::as_jump)
    }

    pub fn runs(&self) -> impl Iterator<Item = &Run> {
        self.parts().filter_map(MoveRule::as_run)
    }

    pub fn take_backs(&self) -> &[TakeBack] {
        match self.effects.last() {
            Some(Effect::TakeBack(rules)) => rules,
            _ => &[],
        }
    }

    pub fn add_take_back(&mut self, rule: TakeBack) {
        match self.effects.last_mut() {
            Some(Effect::TakeBack(rules)) => rules.push(rule),
            _ => self.effects.push(Effect::TakeBack(vec![rule])),
        }
    }

    /// Adds any other effect, which runs before marbles are taken back.
    pub fn add_effect(&mut self, effect: Effect) {
        let place = self.effects.len() - usize::from(!self.take_backs().is_empty());
        self.effects.insert(place, effect);
    }

    /// Those of the goals, as they are written.
    pub fn conditions(&self) -> impl Iterator<Item = &Condition> {
        self.wins.iter().chain(&self.losses).flatten()
    }

    /// Those of the goals and of every `when`, each [bare](Condition::bare).
    pub fn bare_conditions(&self) -> impl Iterator<Item = &Condition> {
        let required = self.parts().flat_map(|rule| &rule.requirements.when);
        self.conditions().chain(required).map(Condition::bare)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Setup {
    pub count: u32,
    pub cells: CellSet,
}
