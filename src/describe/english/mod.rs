//! The rules in English.

mod demands;
mod effects;
mod ending;
mod feats;
mod ground;
mod jumps;
mod marbles;
mod moves;
mod phrases;
mod runs;
mod start;

use super::clause::{Demand, End, Feat, Ground, JumpClause, Lead, Play, RunClause, Sequel, Start};
use super::grammar::Grammar;
use super::whose::Whose;
use crate::board::Board;

pub(super) struct English<'b> {
    pub board: &'b Board,
}

impl Grammar for English<'_> {
    fn start(&self, clause: &Start) -> String {
        self.start_sentence(clause)
    }

    fn ground(&self, clause: &Ground) -> String {
        ground::sentence(clause)
    }

    fn play(&self, clause: &Play) -> String {
        self.play_sentence(clause)
    }

    fn jump(&self, clause: &JumpClause) -> String {
        self.jump_sentence(clause)
    }

    fn run(&self, clause: &RunClause) -> String {
        self.run_sentence(clause)
    }

    fn demand(&self, clause: &Demand) -> String {
        self.demand_sentence(clause)
    }

    fn sequel(&self, clause: &Sequel) -> String {
        self.sequel_sentence(clause)
    }

    fn end(&self, clause: &End) -> String {
        self.end_sentence(clause)
    }

    fn lead(&self, lead: &Lead) -> String {
        match lead {
            Lead::OnlyIf(feats) => match &feats[..] {
                [Feat::FirstMove] => "Only as the very first move of the game:".into(),
                [Feat::Not(feat)] if **feat == Feat::FirstMove => {
                    "Except as the very first move of the game:".into()
                }
                _ => format!("Only if {}:", self.feats(feats)),
            },
            Lead::Then => "Then".into(),
            Lead::AfterMove { has_parts: false } => "After each of your moves:".into(),
            Lead::AfterMove { has_parts: true } => "After each part of each of your moves:".into(),
            Lead::Next => "After that:".into(),
            Lead::Last => "Last of all,".into(),
        }
    }

    fn object(&self, count: u32, whose: &Whose) -> String {
        self.so_many(count, whose)
    }
}
