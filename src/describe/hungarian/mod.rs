//! The rules in Hungarian.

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

pub(super) struct Hungarian<'b> {
    pub board: &'b Board,
}

impl Grammar for Hungarian<'_> {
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
                [Feat::FirstMove] => "Csak a parti legelső lépésében:".into(),
                [Feat::Not(feat)] if **feat == Feat::FirstMove => {
                    "A parti legelső lépését kivéve:".into()
                }
                _ => format!("Csak akkor, ha {}:", self.feats(feats)),
            },
            Lead::Then => "Ezután".into(),
            Lead::AfterMove { has_parts: false } => "Minden lépésed után:".into(),
            Lead::AfterMove { has_parts: true } => "Minden lépésed minden része után:".into(),
            Lead::Next => "Ezután:".into(),
            Lead::Last => "Legvégül,".into(),
        }
    }

    fn object(&self, count: u32, whose: &Whose) -> String {
        self.marbles_as_object(count, whose)
    }
}
