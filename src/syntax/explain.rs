//! Turns a line that the grammar skipped into a diagnostic that a designer can act on.

use pest::Parser;
use pest::error::Error;

use super::expect::{Block, Expected};
use super::hints::{self, Hint};
use super::node::Node;
use super::repair::{self, GivenNames, Repair};
use super::stumble::Stumble;
use super::words::{LINE_ENDS, direction_words, everyday_direction, token_at};
use super::{Grammar, Rule};
use crate::diagnostic::Diagnostic;
use crate::messages::Message;
use crate::text;

/// A repair takes many parses, and a file with more mistakes is hardly a board.
const MOST_REPAIRS: usize = 100;

pub(super) struct Explainer<'s> {
    source: &'s str,
    names: GivenNames,
    repairs_left: usize,
}

impl<'s> Explainer<'s> {
    pub fn new(source: &'s str, statements: &[Node]) -> Self {
        Self { source, names: GivenNames::new(statements), repairs_left: MOST_REPAIRS }
    }

    /// Says why the grammar skipped this line.
    ///
    /// The line is parsed again alone, to learn where it goes wrong and what could stand there.
    /// Some causes are certain, such as a quote that is never closed. For the others a repair is
    /// sought, and if there is none, the cure lists what could stand there.
    pub fn explain(&mut self, line: &Node, block: Block) -> Diagnostic {
        let statement = line.after_also().filter(|_| block == Block::Variant);
        let line = statement.as_ref().unwrap_or(line);
        let Err(failure) = Grammar::parse(block.one_line(), line.text) else {
            return line.unreadable();
        };
        let (at, mut expected) = Expected::of(&failure);
        let stumble = Stumble { line: line.text, offset: line.span.start, at };
        if let Some(kind) = stumble.move_kind() {
            expected.narrow(kind);
        }
        expected.narrow_flip(&line.text[..at]);
        if let Some(fault) = stumble.certain_fault(&expected, block, self.source) {
            return fault;
        }
        let complaint = stumble.complaint(&expected, block);
        match (self.repair(line, block), self.hint(&stumble)) {
            (Some(repair), None) => stumble.report_repaired(complaint, repair),
            (Some(repair), Some(_)) if repair.is_certain() => {
                stumble.report_repaired(complaint, repair)
            }
            (_, Some(hint)) => stumble.report(complaint.with_cure(hint)),
            (None, None) => stumble.report(complaint),
        }
    }

    /// The grammar takes any word for a direction, a colour or a kind. If one is none, but a word
    /// like `or` that shows the line to be built wrongly, that is the mistake.
    pub fn misplaced_word(&mut self, line: &Node, block: Block) -> Option<Diagnostic> {
        let at = self.names.first_nonsense(line, usize::MAX)?;
        let word = text::fold(token_at(&self.source[at..]));
        let is_no_direction = line.has_at(Rule::direction, at) && !is_meant_as_direction(&word);
        if !is_no_direction && !line.has_at(Rule::kind_name, at) && !begins_marbles(line, at) {
            return None;
        }
        let offset = line.span.start;
        let stumble = Stumble { line: line.text, offset, at: at - offset };
        let complaint = stumble.misfit(Message::NONE);
        if let Some(repair) = self.repair(line, block).filter(|repair| repair.mended.is_some()) {
            return Some(stumble.report_repaired(complaint, repair));
        }
        // The compiler says best how a kind is declared.
        let hint = self.hint(&stumble).filter(|_| is_no_direction)?;
        Some(stumble.report(complaint.with_cure(hint)))
    }

    fn hint(&self, stumble: &Stumble) -> Option<Hint> {
        hints::find(stumble.line, stumble.at, |word| self.names.has(word))
    }

    fn repair(&mut self, line: &Node, block: Block) -> Option<Repair> {
        self.repairs_left = self.repairs_left.checked_sub(1)?;
        let mut repair = repair::repair(line.text, block, &self.names)?;
        // Each statement that is made of an added one must be added too.
        let before = self.source[..line.span.start].rsplit(LINE_ENDS).next().unwrap_or_default();
        let previous = before.trim_end().rsplit(|c: char| !c.is_alphabetic()).next();
        let follows_also = previous.is_some_and(|word| word.eq_ignore_ascii_case("also"));
        if follows_also && !line.text.contains(LINE_ENDS) {
            repair.mended = repair.mended.map(|mended| mended.replace('\n', "\nalso "));
        }
        Some(repair)
    }
}

fn begins_marbles(line: &Node, at: usize) -> bool {
    let is_colour_of_start =
        line.rule == Rule::start && line.find(Rule::name).is_some_and(|name| name.span.start == at);
    is_colour_of_start || line.has_at(Rule::marbles, at)
}

/// Such a word is left to the compiler, which knows the layout's directions.
fn is_meant_as_direction(word: &str) -> bool {
    let is_misspelt = word != "and" && text::nearest(word, direction_words()).is_some();
    is_misspelt || everyday_direction(word).is_some()
}

/// Words a failure to parse a whole file, which skipping its bad lines should never let happen.
pub(super) fn unreadable_file(failure: &Error<Rule>, source: &str) -> Diagnostic {
    let (at, expected) = Expected::of(failure);
    let stumble = Stumble { line: source, offset: 0, at };
    stumble.report(stumble.complaint(&expected, Block::File))
}
