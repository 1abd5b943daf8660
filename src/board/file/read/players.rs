//! Reads a player's rules.

use super::names::{Names, Read, each};
use crate::board::file::scalars::Whole;
use crate::board::file::wire::{self, Side};
use crate::board::{
    Capture, Effect, Fate, Figure, Goal, Player, Promotion, Setup, TakeBack, TakeOne, Victims,
};

impl Names {
    pub fn player(&self, player: &wire::Player) -> Read<Player> {
        let goal = |goal: &Vec<wire::Condition>| -> Read<Goal> {
            each(goal, |condition| self.condition(condition))
        };
        let mut read = Player {
            facing: player.facing.map(Side::direction),
            regions: each(&player.regions, |region| self.region(region))?,
            supply: player.supply.map(Whole::get),
            setup: player.setup.as_ref().map(|setup| self.setup(setup)).transpose()?,
            moves: each(&player.moves, |rule| self.move_rule(rule))?,
            must_take: player.must_take.map(Into::into),
            promotions: each(&player.promote, |promotion| self.promotion(promotion))?,
            effects: each(&player.effects, |effect| self.effect(effect))?,
            wins: each(&player.win, goal)?,
            losses: each(&player.lose, goal)?,
            score: player.score.as_ref().map(|score| self.score(score)).transpose()?,
        };
        for rule in &player.take_back {
            read.add_take_back(self.take_back(rule)?);
        }
        Ok(read)
    }

    fn setup(&self, setup: &wire::Setup) -> Read<Setup> {
        Ok(Setup { count: setup.count.0, cells: self.or_all(setup.cells.as_ref())? })
    }

    fn promotion(&self, promotion: &wire::Promotion) -> Read<Promotion> {
        Ok(Promotion { kind: self.kind(&promotion.to.0)?, cells: self.cells(&promotion.cells)? })
    }

    fn effect(&self, effect: &wire::Effect) -> Read<Effect> {
        let (fate, victims, prey, along) = match effect {
            wire::Effect::Flanked { fate, victims, along, length, against } => {
                let length = length.map(Whole::get);
                let against = self.optional(against.as_ref())?;
                ((*fate).into(), Victims::Flanked { length, against }, victims, along)
            }
            wire::Effect::Neighbours { fate, victims, along } => {
                ((*fate).into(), Victims::Neighbours, victims, along)
            }
            wire::Effect::Enclosed { victims, along } => {
                (Fate::Take, Victims::Enclosed, victims, along)
            }
            &wire::Effect::TakeOne { ref victims, length: Whole(length), spare_lines } => {
                let prey = self.marbles(victims)?;
                return Ok(Effect::TakeOne(TakeOne { length, spare_lines, prey }));
            }
        };
        let prey = self.marbles(prey)?;
        Ok(Effect::Capture(Capture { fate, victims, prey, along: self.directions(along)? }))
    }

    fn take_back(&self, rule: &wire::TakeBack) -> Read<TakeBack> {
        let after = match &rule.line {
            Some(row) => Figure::Line { length: row.length.0, along: self.directions(&row.along)? },
            None => Figure::Square,
        };
        let cells = self.or_all(rule.cells.as_ref())?;
        Ok(TakeBack { least: rule.least.0, most: rule.most.0, after, cells })
    }
}
