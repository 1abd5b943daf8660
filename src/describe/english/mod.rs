//! The rules in English.

mod ending;
mod ground;
mod moves;
mod phrases;
mod start;

use super::clause::{End, Ground, Play, RunClause, Start, Whose};
use super::grammar::Grammar;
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

    fn run(&self, clause: &RunClause) -> String {
        self.run_sentence(clause)
    }

    fn end(&self, clause: &End) -> String {
        self.end_sentence(clause)
    }

    fn object(&self, count: u32, whose: &Whose) -> String {
        self.so_many(count, whose)
    }
}
