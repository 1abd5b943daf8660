//! Applies the patterns of [`slips`](super::slips) to a line.

use std::ops::Range;

use super::forms::is_statement_word;
use super::lists::Context;
use super::options::kind_named;
use super::slips::Slip;
use super::words::{Piece, everyday_direction, is_direction, statement_at};
use crate::board::CellName;
use crate::text;

/// How many pieces before the one that does not fit a slip may end: the grammar takes many a wrong
/// word for a name or a direction, and only stumbles after it.
pub(super) const LOOK_BACK: usize = 3;

/// One change to a line, and the reason for it.
pub(super) struct Edit {
    pub place: Range<usize>,
    pub text: String,
    pub advice: String,
}

impl Edit {
    /// The changed line, with its spaces put right, and where the new text ends in it.
    pub fn apply(&self, line: &str) -> (String, usize) {
        let mut before = &line[..self.place.start];
        let mut after = &line[self.place.end..];
        if before.is_empty() && self.text.is_empty() {
            after = after.trim_start();
        }
        let touches = |text: &str| text.starts_with(|c: char| !c.is_whitespace() && c != ',');
        let is_sign = !line[self.place.clone()].starts_with(char::is_alphanumeric);
        if self.text.is_empty() || self.text.starts_with([',', '\n']) {
            before = before.trim_end_matches([' ', '\t']);
        }
        let is_attached = before.ends_with(|c: char| !c.is_whitespace());
        let space_before = is_attached && is_sign && !self.place.is_empty() && touches(&self.text);
        let has_space = self.text.ends_with(' ') || (before.is_empty() && self.text.is_empty());
        let space_after = !has_space && after.starts_with(char::is_alphanumeric);
        let changed = format!("{before}{}{}", if space_before { " " } else { "" }, self.text);
        (format!("{changed}{}{after}", if space_after { " " } else { "" }), changed.len())
    }
}

/// What some slips would change in a line that goes wrong at the piece with the index `snag`.
pub(super) fn edits(
    slips: &[Slip],
    line: &str,
    pieces: &[Piece],
    snag: usize,
    players: usize,
) -> Vec<Edit> {
    const LONGEST_PATTERN: usize = 6;
    let statement = statement_at(pieces, snag);
    let Some(head) = statement.first() else { return Vec::new() };
    let mut edits = Vec::new();
    for slip in slips.iter().filter(|slip| {
        slip.within.is_empty() || slip.within.split('|').any(|word| word == head.folded)
    }) {
        for (pattern, replacement) in slip.rewrites {
            for first in
                (snag.saturating_sub(LOOK_BACK + LONGEST_PATTERN)..pieces.len().min(snag + 1)).rev()
            {
                let Some(parts) = matched(pattern, &pieces[first..]) else { continue };
                if first + parts.len() + LOOK_BACK > snag
                    && let Some((text, advice)) =
                        in_context(replacement, slip.advice, &Context::new(pieces, first))
                {
                    let filled = |template| fill(template, line, &parts, statement, players);
                    let place = parts[0].start..parts[parts.len() - 1].end;
                    edits.push(Edit { place, text: filled(&text), advice: filled(&advice) });
                }
            }
        }
    }
    edits
}

/// A replacement and its advice with their joint filled in, unless it would change the meaning there.
fn in_context(replacement: &str, advice: &str, context: &Context) -> Option<(String, String)> {
    if replacement.contains("$goal") && context.has_several_conditions() {
        return None;
    }
    let joint = if replacement.contains("$or") { context.joint_for_or()? } else { context.joint() };
    Some((
        replacement.replace("$or", joint.text).replace("$and", joint.text),
        advice.replace("$why", joint.advice),
    ))
}

/// Where each element of a pattern lies, if the pieces begin with it.
fn matched(pattern: &str, pieces: &[Piece]) -> Option<Vec<Range<usize>>> {
    let mut parts = Vec::new();
    for element in pattern.split(' ') {
        let next = pieces.get(parts.len());
        let is_end = next.is_none_or(|piece| piece.begins_statement && !parts.is_empty());
        match element {
            "^" if next?.begins_statement => {}
            _ if is_end && element.ends_with('$') => {}
            "REST" if !is_end => parts.push(next?.place.start..pieces.last()?.place.end),
            _ if !is_end
                && element
                    .split('|')
                    .any(|choice| next.is_some_and(|piece| is_a(choice, piece))) =>
            {
                parts.push(next?.place.clone());
            }
            _ => return None,
        }
    }
    Some(parts)
}

fn is_a(choice: &str, piece: &Piece) -> bool {
    let word = piece.folded.as_str();
    match choice {
        "NUMBER" => word.bytes().all(|byte| byte.is_ascii_digit()),
        "CELL" => CellName::parse(word).is_some(),
        "LETTER" => word.len() == 1 && piece.is_word(),
        "WORD" => piece.is_word(),
        "TEXT" => word.len() > 2 && word.starts_with('"'),
        "DIRECTION" => {
            piece.is_word() && (is_direction(word) || everyday_direction(word).is_some())
        }
        "KIND" => kind_named(word).is_some(),
        "STATEMENT" => !piece.begins_statement && is_statement_word(word),
        literal => word == literal,
    }
}

fn fill(
    template: &str,
    line: &str,
    parts: &[Range<usize>],
    statement: &[Piece],
    players: usize,
) -> String {
    let part = |digit: &str| {
        parts.get(digit.parse::<usize>().ok()?.checked_sub(1)?).map(|part| &line[part.clone()])
    };
    let word = |index: usize| statement.get(index).map(|piece| piece.folded.clone());
    let mut chunks = template.split('$');
    let mut filled = chunks.next().unwrap_or_default().to_owned();
    for chunk in chunks {
        let (value, length) = match chunk.as_bytes() {
            [b'h', ..] => (word(0), "head".len()),
            [b'g', ..] => (word(2), "goal".len()),
            [b'u', ..] => (part(&chunk[1..2]).map(|text| text.trim_matches('"').to_owned()), 2),
            [b'p', ..] => {
                let each = part(&chunk[1..2]).and_then(|digits| digits.parse::<usize>().ok());
                (each.map(|each| each.saturating_mul(players).to_string()), 2)
            }
            [b'c', ..] => {
                let number = part(&chunk[1..2])
                    .and_then(|digits| digits.parse::<u16>().ok()?.checked_sub(1));
                (number.map(CellName::column_letters), 2)
            }
            _ => (part(&chunk[..1]).map(str::to_owned), 1),
        };
        filled += &text::printable(&value.unwrap_or_default());
        filled += &chunk[length..];
    }
    filled
}
