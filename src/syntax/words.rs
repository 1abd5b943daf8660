//! A line that the grammar cannot read, cut into words, numbers and signs.

use std::ops::Range;

use unicode_normalization::char::is_combining_mark;

use super::options::kind_named;
use crate::board::{MoveKind, Tiling};
use crate::text;

/// What people write for a direction, and what the language calls it.
const EVERYDAY_DIRECTIONS: [(&str, &str); 16] = [
    ("up", "north"),
    ("upwards", "north"),
    ("down", "south"),
    ("downwards", "south"),
    ("left", "west"),
    ("right", "east"),
    ("all", "any"),
    ("anywhere", "any"),
    ("straight", "orthogonal"),
    ("orthogonally", "orthogonal"),
    ("diagonally", "diagonal"),
    ("horizontal", "east west"),
    ("horizontally", "east west"),
    ("sideways", "east west"),
    ("vertical", "north south"),
    ("vertically", "north south"),
];

/// Whether some layout has this direction, or group of them.
pub(super) fn is_direction(folded: &str) -> bool {
    matches!(folded, "any" | "orthogonal" | "diagonal") || Tiling::Rings.direction(folded).is_some()
}

pub(crate) fn everyday_direction(folded: &str) -> Option<&'static str> {
    EVERYDAY_DIRECTIONS.iter().find(|(said, _)| *said == folded).map(|(_, meant)| *meant)
}

/// Whether a character that the grammar has no use for shows as nothing in most editors.
pub(super) fn is_invisible(c: char) -> bool {
    let is_formatting = matches!(c, '\u{AD}' | '\u{200C}'..='\u{200F}' | '\u{2060}');
    is_formatting || (text::is_unprintable(c) && !matches!(c, '\t' | '\n' | '\r'))
}

pub(super) struct Piece {
    pub place: Range<usize>,
    pub folded: String,
    pub begins_statement: bool,
}

impl Piece {
    pub fn is_word(&self) -> bool {
        self.folded.starts_with(char::is_alphabetic)
    }
}

/// Dashes part words, a sign that is repeated is one piece, and so is a text in quotes. Comments are left out.
pub(super) fn pieces(line: &str) -> Vec<Piece> {
    let mut pieces: Vec<Piece> = Vec::new();
    let mut at = 0;
    let mut is_new_line = true;
    while let Some(first) = line[at..].chars().next() {
        let rest = &line[at..];
        let length = piece_length(rest, first);
        if matches!(first, '\n' | '\r') {
            is_new_line |= pieces.last().is_none_or(|last| last.folded != ",");
        } else if !first.is_whitespace() && first != '#' {
            let folded = text::fold(&rest[..length]).replace('…', "...");
            pieces.push(Piece { place: at..at + length, folded, begins_statement: is_new_line });
            is_new_line = false;
        }
        at += length;
    }
    pieces
}

fn piece_length(rest: &str, first: char) -> usize {
    let run = |belongs: &dyn Fn(char) -> bool| rest.find(|c| !belongs(c)).unwrap_or(rest.len());
    let with_fraction = |end: usize| {
        let digits = rest[end..]
            .strip_prefix('.')
            .map_or(0, |after| after.bytes().take_while(u8::is_ascii_digit).count());
        if digits > 0 { end + 1 + digits } else { end }
    };
    match first {
        '#' => run(&|c| !matches!(c, '\n' | '\r')),
        '"' => rest[1..].find('"').map_or(1, |inside| inside + 2),
        '0'..='9' => with_fraction(run(&|c| c.is_ascii_digit())),
        _ if first.is_alphabetic() => {
            with_fraction(run(&|c| c.is_alphanumeric() || c == '_' || is_combining_mark(c)))
        }
        _ => run(&|c| c == first),
    }
}

/// The pieces from the beginning of the statement that holds the piece with this index.
pub(super) fn statement_at(pieces: &[Piece], index: usize) -> &[Piece] {
    let first = pieces.iter().take(index + 1).rposition(|piece| piece.begins_statement);
    &pieces[first.unwrap_or(0)..]
}

pub(super) fn move_kind(statement: &[Piece]) -> Option<MoveKind> {
    let [first, second, ..] = statement else { return None };
    kind_named(&second.folded).filter(|_| first.folded == "move")
}

/// The word, or else the one character, with which some text begins.
pub(super) fn token_at(rest: &str) -> &str {
    let in_word =
        |c: char| c.is_alphanumeric() || matches!(c, '_' | '.' | '-' | '\u{300}'..='\u{36F}');
    let end = match rest.find(|c| !in_word(c)) {
        Some(0) => rest.chars().next().map_or(0, char::len_utf8),
        found => found.unwrap_or(rest.len()),
    };
    &rest[..end]
}
