//! Writes a player's rules.

use super::names::{Names, headings};
use crate::board::file::scalars::Whole;
use crate::board::file::wire::{self, Side};
use crate::board::{
    Capture, Colour, Effect, Figure, Goal, Player, Promotion, TakeBack, TakeOne, Victims,
};

impl Names<'_> {
    pub fn player(&self, seat: Colour, player: &Player) -> wire::Player {
        let Player {
            facing,
            regions,
            supply,
            setup,
            moves,
            must_take,
            promotions,
            effects,
            wins,
            losses,
            score,
        } = player;
        let goal = |goal: &Goal| goal.iter().map(|condition| self.condition(condition)).collect();
        wire::Player {
            colour: self.colour(seat),
            facing: facing.map(Side::new),
            regions: regions.iter().map(|region| self.region(region)).collect(),
            supply: supply.map(Whole),
            setup: setup.as_ref().map(|setup| wire::Setup {
                count: Whole(setup.count),
                cells: self.unless_all(&setup.cells),
            }),
            moves: moves.iter().map(|rule| self.move_rule(rule)).collect(),
            must_take: must_take.map(Into::into),
            promote: promotions.iter().map(|promotion| self.promotion(promotion)).collect(),
            effects: effects.iter().filter_map(|effect| self.effect(effect)).collect(),
            take_back: player.take_backs().iter().map(|rule| self.take_back(rule)).collect(),
            win: wins.iter().map(goal).collect(),
            lose: losses.iter().map(goal).collect(),
            score: score.as_ref().map(|score| self.score(score)),
        }
    }

    fn promotion(&self, Promotion { kind, cells }: &Promotion) -> wire::Promotion {
        wire::Promotion { to: self.kind(*kind), cells: self.cells(cells.iter()) }
    }

    /// Taking back has a list of its own.
    fn effect(&self, effect: &Effect) -> Option<wire::Effect> {
        match *effect {
            Effect::Capture(ref capture) => Some(self.capture(capture)),
            Effect::TakeOne(TakeOne { length, spare_lines, prey }) => Some(wire::Effect::TakeOne {
                victims: self.marbles(prey),
                length: Whole(length),
                spare_lines,
            }),
            Effect::TakeBack(_) => None,
        }
    }

    fn capture(&self, capture: &Capture) -> wire::Effect {
        let fate = capture.fate.into();
        let victims = self.marbles(capture.prey);
        let along = headings(capture.along);
        match &capture.victims {
            Victims::Flanked { length, against } => {
                let against = self.optional(against.as_ref());
                wire::Effect::Flanked { fate, victims, along, length: length.map(Whole), against }
            }
            Victims::Neighbours => wire::Effect::Neighbours { fate, victims, along },
            Victims::Enclosed => wire::Effect::Enclosed { victims, along },
        }
    }

    fn take_back(&self, rule: &TakeBack) -> wire::TakeBack {
        let TakeBack { least, most, after, ref cells } = *rule;
        let line = match after {
            Figure::Square => None,
            Figure::Line { length, along } => {
                Some(wire::Row { length: Whole(length), along: headings(along) })
            }
        };
        let cells = self.unless_all(cells);
        wire::TakeBack { least: Whole(least), most: Whole(most), cells, line }
    }
}
