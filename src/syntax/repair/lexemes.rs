//! A line that the grammar cannot read, cut into words, numbers and signs.

use std::ops::Range;

use unicode_normalization::char::is_combining_mark;

use crate::board::MoveKind;
use crate::syntax::expect::kind_stated;
use crate::syntax::words::LINE_ENDS;
use crate::text;

pub(super) struct Lexeme {
    pub bytes: Range<usize>,
    pub folded: String,
    pub begins_statement: bool,
}

impl Lexeme {
    pub fn is_word(&self) -> bool {
        self.folded.starts_with(char::is_alphabetic)
    }
}

/// Dashes part words, a sign that is repeated is one lexeme, and so is a text in quotes. Comments
/// are left out.
pub(super) fn cut(line: &str) -> Vec<Lexeme> {
    let mut lexemes: Vec<Lexeme> = Vec::new();
    let mut at = 0;
    let mut begins_statement = true;
    while let Some(first) = line[at..].chars().next() {
        let bytes = at..at + length(&line[at..], first);
        at = bytes.end;
        if LINE_ENDS.contains(&first) {
            let is_continued = lexemes.last().is_some_and(|last| last.folded == ",");
            begins_statement |= !is_continued;
        } else if !first.is_whitespace() && first != '#' {
            let folded = text::fold(&line[bytes.clone()]).replace('…', "...");
            lexemes.push(Lexeme { bytes, folded, begins_statement });
            begins_statement = false;
        }
    }
    lexemes
}

/// Of the lexeme, comment or gap with which some text begins.
fn length(rest: &str, first: char) -> usize {
    let run = |belongs: &dyn Fn(char) -> bool| rest.find(|c| !belongs(c)).unwrap_or(rest.len());
    let with_fraction = |end: usize| {
        let fraction = rest[end..].strip_prefix('.').unwrap_or_default();
        let digits = fraction.bytes().take_while(u8::is_ascii_digit).count();
        if digits > 0 { end + 1 + digits } else { end }
    };
    match first {
        '#' => run(&|c| !LINE_ENDS.contains(&c)),
        '"' => rest[1..].find('"').map_or(1, |inside| inside + 2),
        '0'..='9' => with_fraction(run(&|c| c.is_ascii_digit())),
        _ if first.is_alphabetic() => {
            with_fraction(run(&|c| c.is_alphanumeric() || c == '_' || is_combining_mark(c)))
        }
        _ => run(&|c| c == first),
    }
}

/// The lexemes from the beginning of the statement that holds the lexeme with this index.
pub(super) fn statement_at(lexemes: &[Lexeme], index: usize) -> &[Lexeme] {
    let first = lexemes.iter().take(index + 1).rposition(|lexeme| lexeme.begins_statement);
    &lexemes[first.unwrap_or(0)..]
}

/// The movement of the part that holds the lexeme with this index, if it stands in a `move`.
pub(super) fn move_kind(lexemes: &[Lexeme], index: usize) -> Option<MoveKind> {
    let statement = statement_at(lexemes, index);
    let before = &statement[..statement.len() - (lexemes.len() - index)];
    let words: Vec<&str> = before.iter().map(|lexeme| lexeme.folded.as_str()).collect();
    kind_stated(&words.join(" "))
}
