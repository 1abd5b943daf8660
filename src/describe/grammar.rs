//! What a language must be able to say, beyond its catalogue.
//!
//! A rule's sentence joins places, directions and marbles that take articles and cases, which is
//! more than a catalogue can choose among. So each language words the clauses in Rust.

use super::clause::{Clause, End, Ground, Play, RunClause, Start, Whose};
use crate::board::Direction;

/// One language's sentences. It words what it is given, and decides nothing about the rules.
pub(super) trait Grammar {
    fn start(&self, clause: &Start) -> String;
    fn ground(&self, clause: &Ground) -> String;
    fn play(&self, clause: &Play) -> String;
    fn run(&self, clause: &RunClause) -> String;
    fn end(&self, clause: &End) -> String;
    /// Some marbles as the object of a verb, for the captions of examples.
    fn object(&self, count: u32, whose: &Whose) -> String;

    fn sentence(&self, clause: &Clause) -> String {
        match clause {
            Clause::Start(clause) => self.start(clause),
            Clause::Ground(clause) => self.ground(clause),
            Clause::Play(clause) => self.play(clause),
            Clause::Run(clause) => self.run(clause),
            Clause::End(clause) => self.end(clause),
        }
    }
}

/// One of four words, for north, east, south and west.
pub(super) fn toward(side: Direction, words: [&'static str; 4]) -> &'static str {
    words[side as usize / 2]
}

/// Some words that a sentence has only in some cases.
pub(super) fn only_if(applies: bool, words: &str) -> &str {
    if applies { words } else { "" }
}
