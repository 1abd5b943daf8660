//! The changes that no table lists: respelling a word, and adding a word, a unit or quotes.

use std::ops::Range;

use super::advice::SlipAdvice;
use super::edit::Edit;
use super::lexemes::{Lexeme, move_kind};
use crate::messages::Message;
use crate::syntax::Rule;
use crate::syntax::completion::{Wanted, wanted};
use crate::syntax::expect::{Block, Expected};
use crate::syntax::options::{is_foreign_option, options_of};
use crate::syntax::words::{LINE_ENDS, direction_words, everyday_direction, token_at};
use crate::text;

/// Keywords that only hold a statement together, so that adding one chooses nothing for the writer.
const GLUE: [&str; 20] = [
    "when", "in", "to", "than", "of", "at", "after", "back", "ways", "moves", "radius", "step",
    "along", "and", "as", "over", "behind", "undo", "starts", "player",
];

/// The word that begins at a lexeme, unless it is not one to respell.
pub(super) fn doubtful_word(line: &str, lexeme: &Lexeme) -> Option<Range<usize>> {
    let start = lexeme.bytes.start;
    let word = token_at(&line[start..]).trim_end_matches(['.', '-']);
    let has_digits = word.contains(|c: char| c.is_ascii_digit());
    if !lexeme.is_word() || has_digits || word.eq_ignore_ascii_case("and") {
        return None;
    }
    Some(start..start + word.len())
}

/// The words that could stand in place of the one at `lexemes[index]`, and look like it.
pub(super) fn respellings(
    line: &str,
    block: Block,
    lexemes: &[Lexeme],
    index: usize,
    word: Range<usize>,
) -> Vec<Edit> {
    let written = text::fold(&line[word.clone()]);
    let kind = move_kind(lexemes, index);
    // `edge` is also a region.
    let is_foreign = |keyword: &str| {
        keyword != "edge" && kind.is_some_and(|kind| is_foreign_option(keyword, kind))
    };
    let mut candidates: Vec<String> = Vec::new();
    let mut meant: Vec<String> = Vec::new();
    for wanted in wanted(block, &line[..word.start]) {
        match wanted {
            Wanted::Keyword(keyword) if !is_foreign(&keyword) => candidates.push(keyword),
            Wanted::Direction => {
                candidates.extend(direction_words().map(String::from));
                meant.extend(everyday_direction(&written).map(String::from));
                // Without its comma, a misspelt option is taken for a direction.
                if let Some(option) = text::nearest(&written, kind.into_iter().flat_map(options_of))
                    && option != written
                {
                    meant.push(format!(", {option}"));
                }
            }
            Wanted::Keyword(_) | Wanted::Name | Wanted::Kind | Wanted::Region | Wanted::Tiling => {}
        }
    }
    candidates.retain(|candidate| *candidate != written);
    while let Some(nearest) = text::nearest(&written, &candidates).cloned() {
        candidates.retain(|candidate| *candidate != nearest);
        meant.push(nearest);
    }
    meant.into_iter().map(|text| Edit { bytes: word.clone(), text, advice: None }).collect()
}

pub(super) fn missing_words(line: &str, at: usize, expected: &Expected) -> Vec<Edit> {
    if at == 0 || line[..at].ends_with('\n') {
        return Vec::new();
    }
    let keywords = expected.keywords();
    // `in` is also a unit, `step` a kind of move, and `back` one of several things to take.
    let is_a_choice = |word: &str| {
        expected.has(Rule::unit)
            || (word == "step" && expected.has_move_kinds())
            || (word == "back" && at == line.len())
    };
    let fits = |word: &&str| keywords.iter().any(|known| known == word) && !is_a_choice(word);
    let mut words: Vec<&str> = GLUE.into_iter().filter(fits).collect();
    if expected.has(Rule::equals) {
        words.push("=");
    }
    let space_before = if line[..at].ends_with(char::is_whitespace) { "" } else { " " };
    let space_after = if line[at..].starts_with(|c: char| !c.is_whitespace()) { " " } else { "" };
    let adding = |word: &str| Edit {
        bytes: at..at,
        text: format!("{space_before}{word}{space_after}"),
        advice: Some(SlipAdvice::AddWord { word: Message::quoted(word) }),
    };
    words.into_iter().map(adding).collect()
}

/// The number before an offset, if the grammar wanted a unit there.
pub(in crate::syntax) fn bare_number(
    line: &str,
    at: usize,
    expected: &Expected,
) -> Option<Range<usize>> {
    let before = line[..at].trim_end();
    let start =
        before.trim_end_matches(|c: char| c.is_ascii_digit() || matches!(c, '.' | ',')).len();
    let next = token_at(&line[at..]);
    let is_other_unit = next.starts_with(char::is_alphabetic)
        && !matches!(next, "to" | "x" | "step" | "radius" | "from" | "skip" | "turn");
    let wants_unit = expected.has(Rule::unit) || expected.has(Rule::degrees);
    (wants_unit && !is_other_unit && start < before.len()).then_some(start..before.len())
}

pub(super) fn missing_unit(line: &str, at: usize, expected: &Expected) -> Option<Edit> {
    let bytes = bare_number(line, at, expected)?;
    let units: &[&str] = if expected.has(Rule::unit) { &["mm", "cm", "in"] } else { &["deg"] };
    let digits = &line[bytes.clone()];
    // Inside a point, the comma of `(0,0)` is no decimal mark.
    let is_whole_point = line[..bytes.start].trim_end_matches([' ', '-']).ends_with('(')
        && line[at..].starts_with(')');
    let digits = if is_whole_point { digits.replace(',', "mm, ") } else { digits.to_owned() };
    let advice = SlipAdvice::AddUnit { units: Message::one_of(units.iter().map(Message::quoted)) };
    Some(Edit { bytes, text: digits + units[0], advice: Some(advice) })
}

/// Quotes the end of a statement that takes a text, unless it begins with a whole text.
pub(super) fn missing_quotes(line: &str, lexemes: &[Lexeme]) -> Option<Edit> {
    const QUOTES: [char; 10] = ['"', '“', '”', '„', '\'', '‘', '’', '`', '«', '»'];
    let words_before = match lexemes.first()?.folded.as_str() {
        "board" | "about" if lexemes.get(1)?.folded == "hu" => 2,
        "board" | "about" | "by" => 1,
        "colour" | "color" => 2,
        _ => return None,
    };
    let (head, rest) = lexemes.split_at_checked(words_before)?;
    let first = rest.iter().find(|lexeme| !matches!(lexeme.folded.as_str(), ":" | "="))?;
    let written = &line[first.bytes.start..];
    let has_inner_quotes = written.ends_with('"') && written.matches('"').count() > 2;
    let is_quoted = written.starts_with(['"', '“', '„']) && !has_inner_quotes;
    if is_quoted || written.contains(LINE_ENDS) {
        return None;
    }
    let inner = written.strip_prefix(QUOTES).unwrap_or(written);
    let inner = inner.strip_suffix(QUOTES).unwrap_or(inner);
    let escaped = inner.replace('\\', "\\\\").replace('"', "\\\"");
    let advice = if has_inner_quotes { SlipAdvice::InnerQuote } else { SlipAdvice::QuoteText };
    let bytes = head.last()?.bytes.end..line.len();
    Some(Edit { bytes, text: format!(" \"{escaped}\""), advice: Some(advice) })
}
