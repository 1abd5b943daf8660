//! Finds a slip in a line, by a small language of patterns.
//!
//! A pattern has one element for each lexeme, with spaces between them.
//!
//! | Element | Matches |
//! |---|---|
//! | `to`, `a\|b` | that word or sign; either of them |
//! | `NUMBER`, `CELL`, `LETTER`, `WORD`, `TEXT`, `DIRECTION`, `TILING` | any of that sort |
//! | `KIND`, `KIND_IN`, `KIND_FROM` | a kind of move; one that takes `in`; one that enters `from` |
//! | `STATEMENT` | the first word of a statement, inside another |
//! | `REST` | all that is left |
//! | `^`, `$` | the two ends of the statement |
//!
//! | In a replacement | Stands for |
//! |---|---|
//! | `$1` | the first lexeme that was matched |
//! | `$c1`, `$p1`, `$u1` | that number as a column, and times the players; that text unquoted |
//! | `$head`, `$goal` | the statement's first and third word |
//! | `$and`, `$or` | what joins two items of a [list](super::lists) and keeps its meaning |

use std::ops::Range;

use super::advice::SlipAdvice;
use super::edit::Edit;
use super::lexemes::{Lexeme, statement_at};
use super::lists::{Joint, ListContext};
use crate::board::{CellName, MoveKind};
use crate::syntax::forms::is_statement_word;
use crate::syntax::options::{kind_named, kinds_taking};
use crate::syntax::words::{begins_tiling, everyday_direction, is_direction};
use crate::text;

/// How many lexemes before the one that does not fit a slip may end: the grammar takes many a wrong
/// word for a name or a direction, and only stumbles after it.
pub(super) const LOOK_BACK: usize = 3;
const LONGEST_PATTERN: usize = 6;

pub(super) struct Slip {
    /// The first words of the statements in which it occurs, parted by `|`; empty for all.
    pub within: &'static str,
    pub advice: fn(&Match) -> SlipAdvice,
    /// Patterns, each with its replacement.
    pub rewrites: &'static [(&'static str, &'static str)],
}

impl Slip {
    fn occurs_in(&self, head: &Lexeme) -> bool {
        self.within.is_empty() || self.within.split('|').any(|word| word == head.folded)
    }
}

/// What some slips would change in a line that goes wrong at the lexeme with the index `snag`.
pub(super) fn edits(
    slips: &[Slip],
    line: &str,
    lexemes: &[Lexeme],
    snag: usize,
    players: usize,
) -> Vec<Edit> {
    let statement = statement_at(lexemes, snag);
    let Some(head) = statement.first() else { return Vec::new() };
    let starts = snag.saturating_sub(LOOK_BACK + LONGEST_PATTERN)..lexemes.len().min(snag + 1);
    let mut edits = Vec::new();
    for slip in slips.iter().filter(|slip| slip.occurs_in(head)) {
        for (pattern, replacement) in slip.rewrites {
            for first in starts.clone().rev() {
                let Some(parts) = matched(pattern, &lexemes[first..]) else { continue };
                let is_near = first + parts.len() + LOOK_BACK > snag;
                if is_near
                    && let Some(joint) = joint(replacement, &ListContext::new(lexemes, first))
                {
                    let found = Match { line, parts, statement, players, joint };
                    edits.push(found.edit(slip, replacement));
                }
            }
        }
    }
    edits
}

/// The joint for a replacement, or `None` if the replacement would change the meaning there.
fn joint(replacement: &str, context: &ListContext) -> Option<Joint> {
    if replacement.contains("$goal") && context.has_several_conditions() {
        return None;
    }
    if replacement.contains("$or") { context.joint_for_or() } else { Some(context.joint()) }
}

/// Where each element of a pattern lies, if the lexemes begin with it.
fn matched(pattern: &str, lexemes: &[Lexeme]) -> Option<Vec<Range<usize>>> {
    let mut parts = Vec::new();
    for element in pattern.split(' ') {
        let next = lexemes.get(parts.len());
        let in_statement = next.filter(|lexeme| parts.is_empty() || !lexeme.begins_statement);
        let is_among_choices = |lexeme| element.split('|').any(|choice| is_a(choice, lexeme));
        match (element, in_statement) {
            ("^", Some(lexeme)) if lexeme.begins_statement => {}
            ("REST", Some(lexeme)) => parts.push(lexeme.bytes.start..lexemes.last()?.bytes.end),
            (_, Some(lexeme)) if is_among_choices(lexeme) => parts.push(lexeme.bytes.clone()),
            (_, None) if element.ends_with('$') => {}
            _ => return None,
        }
    }
    Some(parts)
}

fn is_a(choice: &str, lexeme: &Lexeme) -> bool {
    let word = lexeme.folded.as_str();
    let takes = |option| kind_named(word).is_some_and(|kind| kinds_taking(option).contains(&kind));
    match choice {
        "NUMBER" => word.bytes().all(|byte| byte.is_ascii_digit()),
        "CELL" => CellName::parse(word).is_some(),
        "LETTER" => word.len() == 1 && lexeme.is_word(),
        "WORD" => lexeme.is_word(),
        "TEXT" => word.len() > 2 && word.starts_with('"'),
        "DIRECTION" => {
            lexeme.is_word() && (is_direction(word) || everyday_direction(word).is_some())
        }
        "TILING" => begins_tiling(word),
        "KIND" => kind_named(word).is_some(),
        "KIND_IN" => takes("in"),
        "KIND_FROM" => kind_named(word).is_some_and(enters_from),
        "STATEMENT" => !lexeme.begins_statement && is_statement_word(word),
        literal => word == literal,
    }
}

/// Whether the `from` of a move says where a new marble may be put, not which marble may move.
pub(super) fn enters_from(kind: MoveKind) -> bool {
    matches!(kind, MoveKind::Roll | MoveKind::Insert)
}

/// A pattern that was found, with all that its replacement and its advice may mention.
pub(super) struct Match<'m> {
    line: &'m str,
    /// Never empty.
    parts: Vec<Range<usize>>,
    statement: &'m [Lexeme],
    players: usize,
    joint: Joint,
}

impl Match<'_> {
    /// What was matched, counting from 1.
    pub fn part(&self, number: usize) -> String {
        let bytes = self.parts.get(number - 1).cloned().unwrap_or_default();
        text::printable(&self.line[bytes])
    }

    /// A matched number, for all the players together.
    pub fn times_players(&self, number: usize) -> String {
        let each = self.part(number).parse::<u64>();
        each.map_or(String::new(), |each| each.saturating_mul(self.players as u64).to_string())
    }

    /// The statement's first word.
    pub fn head(&self) -> String {
        self.word(0)
    }

    pub fn joint_advice(&self) -> SlipAdvice {
        self.joint.advice(self.head())
    }

    fn word(&self, index: usize) -> String {
        self.statement.get(index).map_or(String::new(), |lexeme| text::printable(&lexeme.folded))
    }

    fn as_column(&self, number: usize) -> String {
        let index = self.part(number).parse::<u16>().ok().and_then(|count| count.checked_sub(1));
        index.map(CellName::column_letters).unwrap_or_default()
    }

    fn edit(&self, slip: &Slip, replacement: &str) -> Edit {
        let bytes = self.parts[0].start..self.parts[self.parts.len() - 1].end;
        Edit { bytes, text: self.fill(replacement), advice: Some((slip.advice)(self)) }
    }

    fn fill(&self, replacement: &str) -> String {
        let joint = self.joint.replacement();
        let replacement = replacement.replace("$or", joint).replace("$and", joint);
        let mut chunks = replacement.split('$');
        let mut filled = chunks.next().unwrap_or_default().to_owned();
        for chunk in chunks {
            let (value, rest) = self.placeholder(chunk);
            filled += &value;
            filled += rest;
        }
        filled
    }

    /// The value of the placeholder that follows a `$`, and the text after it.
    fn placeholder<'c>(&self, chunk: &'c str) -> (String, &'c str) {
        if let Some(rest) = chunk.strip_prefix("head") {
            return (self.head(), rest);
        }
        if let Some(rest) = chunk.strip_prefix("goal") {
            return (self.word(2), rest);
        }
        let number = |digit: &u8| usize::from(digit - b'0');
        match chunk.as_bytes() {
            [b'c', digit, ..] => (self.as_column(number(digit)), &chunk[2..]),
            [b'p', digit, ..] => (self.times_players(number(digit)), &chunk[2..]),
            [b'u', digit, ..] => {
                (self.part(number(digit)).trim_matches('"').to_owned(), &chunk[2..])
            }
            [digit, ..] => (self.part(number(digit)), &chunk[1..]),
            [] => (String::new(), chunk),
        }
    }
}
