//! Looks for what a wrong line was meant to be.
//!
//! The search is greedy. At the first place where the line goes wrong it lists some changes, the
//! likeliest first, and reads the line again with each. It keeps the first that makes the line
//! right, or else the one that leaves the least unread, and goes on from there. So a mended line is
//! only offered once the grammar has read it and it makes [`sense`]. Every parse is paid for
//! from a budget, which also ends the search.

mod advice;
mod difference;
mod edit;
mod guesses;
mod lexemes;
mod lists;
mod pattern;
mod sense;
mod slips;

use pest::Parser;

pub(super) use advice::SlipAdvice;
pub(super) use difference::difference;
use edit::Edit;
pub(super) use guesses::bare_number;
use lexemes::Lexeme;
use pattern::LOOK_BACK;
pub(super) use sense::GivenNames;
use slips::{LAST_RESORTS, SLIPS};

use super::Grammar;
use super::expect::{Block, Expected};
use super::node::Node;
use super::words::LINE_ENDS;

const LONGEST_LINE: usize = 2000;
/// The work allowed for one line, in bytes parsed.
const BUDGET: usize = 30_000;
/// Beginning a parse costs as much as a short line.
const COST_OF_A_PARSE: usize = 50;

pub(super) struct Repair {
    /// The whole line, if it could be made right. If not, the advice is about its first mistake.
    pub mended: Option<String>,
    pub advice: Vec<SlipAdvice>,
}

impl Repair {
    /// Whether it mends the whole line for a reason, and not only by a likeness of spelling.
    pub fn is_certain(&self) -> bool {
        self.mended.is_some() && !self.advice.is_empty()
    }
}

/// The first place at which a line goes wrong.
struct Snag {
    at: usize,
    /// `None` if the line follows the grammar, but makes no sense there.
    expected: Option<Expected>,
}

/// What a first change is worth if the rest of the line cannot be mended.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Trust {
    /// It respells the word that the grammar stumbles on, and is offered if the grammar is content.
    Spelling,
    /// It mends a usual slip, and its advice is given.
    Slip,
    /// It is dropped.
    Guess,
}

/// One version of the line.
struct Attempt {
    line: String,
    snag: Option<Snag>,
    /// Where the first change begins.
    changed: usize,
}

impl Attempt {
    fn follows_the_grammar(&self) -> bool {
        self.snag.as_ref().is_none_or(|snag| snag.expected.is_none())
    }

    fn unread(&self) -> usize {
        self.snag.as_ref().map_or(0, |snag| 1 + self.line.len() - snag.at)
    }
}

/// An edit, and the line that it leaves.
struct Change {
    edit: Edit,
    trust: Trust,
    result: Attempt,
}

struct Mender<'m> {
    block: Block,
    names: &'m GivenNames,
    budget: usize,
}

pub(super) fn repair(line: &str, block: Block, names: &GivenNames) -> Option<Repair> {
    if line.len() > LONGEST_LINE {
        return None;
    }
    let mut mender = Mender { block, names, budget: BUDGET };
    let mut attempt = mender.read(line.to_owned(), line.len())?;
    let mut advice = Vec::new();
    let mut second_best = None;
    while let Some(Change { edit, trust, result }) = mender.best_change(&attempt) {
        if let Some(reason) = edit.advice
            && !advice.contains(&reason)
        {
            advice.push(reason);
        }
        if result.snag.is_none() {
            return Some(Repair { mended: Some(result.line), advice });
        }
        let is_first = attempt.line == line;
        if is_first && trust == Trust::Spelling && result.follows_the_grammar() {
            second_best = Some(Repair { mended: Some(result.line.clone()), advice: Vec::new() });
        } else if is_first && trust == Trust::Slip {
            second_best = Some(Repair { mended: None, advice: advice.clone() });
        }
        attempt = result;
    }
    second_best
}

impl Mender<'_> {
    /// `None` once the budget is spent.
    fn read(&mut self, line: String, changed: usize) -> Option<Attempt> {
        self.budget = self.budget.checked_sub(COST_OF_A_PARSE + line.len())?;
        let is_comment = line.starts_with('#') && !line.contains(LINE_ENDS);
        let snag = match Grammar::parse(self.block.one_line(), &line) {
            Ok(statements) => statements
                .map(Node::new)
                .find_map(|statement| self.names.first_nonsense(&statement, changed))
                .map(|at| Snag { at, expected: None }),
            Err(_) if is_comment => None,
            Err(failure) => {
                let (at, expected) = Expected::of(&failure);
                Some(Snag { at, expected: Some(expected) })
            }
        };
        Some(Attempt { line, snag, changed })
    }

    fn best_change(&mut self, current: &Attempt) -> Option<Change> {
        let mut best: Option<Change> = None;
        for (edit, mut trust) in self.candidates(&current.line, current.snag.as_ref()?) {
            let (line, new_text_end) = edit.apply(&current.line);
            let result = self.read(line, current.changed.min(edit.bytes.start))?;
            let Some(snag) = &result.snag else { return Some(Change { edit, trust, result }) };
            // Taking a word away always reads on, and a slip whose own words are wrong was probably
            // something else.
            if trust == Trust::Slip && (edit.text.is_empty() || snag.at < new_text_end) {
                trust = Trust::Guess;
            }
            let reads_on = snag.at >= edit.bytes.start && result.unread() < current.unread();
            let mends_grammar = result.follows_the_grammar() && !current.follows_the_grammar();
            let is_best = best.as_ref().is_none_or(|best| result.unread() < best.result.unread());
            if (reads_on || mends_grammar) && is_best {
                best = Some(Change { edit, trust, result });
            }
        }
        best
    }

    /// The likeliest first.
    fn candidates(&mut self, line: &str, snag: &Snag) -> Vec<(Edit, Trust)> {
        let lexemes = lexemes::cut(line);
        let index = lexemes.partition_point(|lexeme| lexeme.bytes.end <= snag.at);
        let players = self.names.players;
        let mut candidates = Vec::new();
        let mut add = |trust, edits: Vec<Edit>| {
            candidates.extend(edits.into_iter().map(|edit| (edit, trust)));
        };
        add(Trust::Slip, pattern::edits(SLIPS, line, &lexemes, index, players));
        add(Trust::Spelling, self.respellings(line, &lexemes, index));
        if let Some(expected) = &snag.expected {
            add(Trust::Slip, Vec::from_iter(guesses::missing_unit(line, snag.at, expected)));
        }
        add(Trust::Guess, pattern::edits(LAST_RESORTS, line, &lexemes, index, players));
        add(Trust::Slip, Vec::from_iter(guesses::missing_quotes(line, &lexemes)));
        if let Some(expected) = &snag.expected {
            add(Trust::Guess, guesses::missing_words(line, snag.at, expected));
        }
        for earlier in (index.saturating_sub(LOOK_BACK)..index).rev() {
            add(Trust::Guess, self.respellings(line, &lexemes, earlier));
        }
        candidates
    }

    /// Finding them costs a parse of the line up to the word.
    fn respellings(&mut self, line: &str, lexemes: &[Lexeme], index: usize) -> Vec<Edit> {
        let word = lexemes.get(index).and_then(|lexeme| guesses::doubtful_word(line, lexeme));
        let Some(word) = word else { return Vec::new() };
        self.budget = self.budget.saturating_sub(COST_OF_A_PARSE + word.start);
        guesses::respellings(line, self.block, lexemes, index, word)
    }
}
