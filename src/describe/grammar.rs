//! What a language must be able to say, beyond its catalogue.
//!
//! A rule's sentence joins places, directions and marbles that take articles and cases, which is
//! more than a catalogue can choose among. So each language words the clauses in Rust.

use super::clause::{
    Clause, Demand, End, Ground, JumpClause, Lead, Play, RunClause, Sequel, Start,
};
use super::whose::Whose;
use crate::board::Direction;

/// One language's sentences. It words what it is given, and decides nothing about the rules.
pub(super) trait Grammar {
    fn start(&self, clause: &Start) -> String;
    fn ground(&self, clause: &Ground) -> String;
    fn play(&self, clause: &Play) -> String;
    fn jump(&self, clause: &JumpClause) -> String;
    fn run(&self, clause: &RunClause) -> String;
    fn demand(&self, clause: &Demand) -> String;
    fn sequel(&self, clause: &Sequel) -> String;
    fn end(&self, clause: &End) -> String;
    /// The words before a sentence, which then begins in lower case.
    fn lead(&self, lead: &Lead) -> String;
    /// Some marbles as the object of a verb, for the captions of examples.
    fn object(&self, count: u32, whose: &Whose) -> String;

    fn sentence(&self, clause: &Clause) -> String {
        match clause {
            Clause::Start(clause) => self.start(clause),
            Clause::Ground(clause) => self.ground(clause),
            Clause::Play(clause) => self.play(clause),
            Clause::Run(clause) => self.run(clause),
            Clause::Jump(clause) => self.jump(clause),
            Clause::Demand(clause) => self.demand(clause),
            Clause::Sequel(clause) => self.sequel(clause),
            Clause::End(clause) => self.end(clause),
            Clause::Led(lead, clause) => {
                format!("{} {}", self.lead(lead), in_lower_case(&self.sentence(clause)))
            }
        }
    }
}

fn in_lower_case(sentence: &str) -> String {
    let mut chars = sentence.chars();
    chars.next().into_iter().flat_map(char::to_lowercase).chain(chars).collect()
}

/// One of four words, for north, east, south and west.
pub(super) fn toward(side: Direction, words: [&'static str; 4]) -> &'static str {
    words[side as usize / 2]
}

/// Some words that a sentence has only in some cases.
pub(super) fn only_if(applies: bool, words: &str) -> &str {
    if applies { words } else { "" }
}
