//! Small helpers for comparing names and wording messages.

use std::fmt::Display;

use unicode_normalization::UnicodeNormalization;

/// The form in which names are compared: lower case, NFC, with plain hyphens.
pub(crate) fn fold(name: &str) -> String {
    if name.is_ascii() {
        return name.to_ascii_lowercase();
    }
    let plain = |c| if is_dash(c) { '-' } else { c };
    name.to_lowercase().nfc().map(plain).collect()
}

/// A hyphen, or what a word processor makes of one.
pub(crate) fn is_dash(c: char) -> bool {
    matches!(c, '-' | '‐' | '‑' | '–' | '—' | '−')
}

/// Each character's place, the character, and what it stands for: a word processor's `…` gives three dots.
pub(crate) fn with_plain_dots(text: &str) -> impl Iterator<Item = (usize, char, char)> {
    text.char_indices().flat_map(|(at, c)| {
        if c == '…' {
            std::iter::repeat_n((at, c, '.'), 3)
        } else {
            std::iter::repeat_n((at, c, c), 1)
        }
    })
}

/// Whether a terminal or an XML reader would act on a character instead of showing it.
pub(crate) fn is_unprintable(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}' | '\u{FFFE}' | '\u{FFFF}')
}

/// A user's text, made safe to show on one line.
pub(crate) fn printable(text: &str) -> String {
    let safe = |c: char| match c {
        '\t' | '\n' | '\r' => ' ',
        c if is_unprintable(c) => '\u{FFFD}',
        c => c,
    };
    text.chars().map(safe).collect()
}

/// Printable text of at most `most` characters, and an ellipsis if there was more.
pub(crate) fn shorten(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((end, _)) => printable(&text[..end]) + "…",
        None => printable(text),
    }
}

/// A user's word as a message quotes it.
pub(crate) fn quote(text: &str) -> String {
    format!("`{}`", shorten(text, 40))
}

/// "1 cell", "2 cells".
pub(crate) fn counted(count: impl Display, noun: &str) -> String {
    let count = count.to_string();
    let ending = if count == "1" { "" } else { "s" };
    format!("{count} {noun}{ending}")
}

/// "a, b and c".
pub(crate) fn join(items: impl IntoIterator<Item = impl Display>, last_word: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        None => String::new(),
        Some((only, [])) => only.clone(),
        Some((last, others)) => format!("{} {last_word} {last}", others.join(", ")),
    }
}

/// Like [`join`] with "and", but a long list ends in "and 30 more".
pub(crate) fn some_of(items: impl IntoIterator<Item = impl Display>) -> String {
    let items: Vec<_> = items.into_iter().collect();
    some_among(items.iter(), items.len())
}

/// [`some_of`] for a list whose length is known, so that only its beginning is looked at.
pub(crate) fn some_among(items: impl Iterator<Item = impl Display>, count: usize) -> String {
    const SHOWN: usize = 12;
    let more = (count > SHOWN).then(|| format!("{} more", count - SHOWN));
    join(items.take(SHOWN).map(|item| item.to_string()).chain(more), "and")
}

/// A length for people: "16 mm", "14.14 mm".
pub(crate) fn millimetres(length: f64) -> String {
    format!("{} mm", (length * 100.0).round() / 100.0)
}

pub(crate) fn capitalise(text: &str) -> String {
    let mut chars = text.chars();
    chars.next().into_iter().flat_map(char::to_uppercase).chain(chars).collect()
}

/// The candidate that `word` is most likely a slip for.
pub(crate) fn nearest<S: AsRef<str>>(
    word: &str,
    candidates: impl IntoIterator<Item = S>,
) -> Option<S> {
    const LONGEST_COMPARED: usize = 64;
    let word = fold(word);
    let length = word.chars().count();
    if length > LONGEST_COMPARED {
        return None;
    }
    let allowed = (length / 3).clamp(1, 3);
    candidates
        .into_iter()
        .filter(|candidate| {
            candidate.as_ref().chars().take(2 * LONGEST_COMPARED).count().abs_diff(length)
                <= allowed
        })
        .map(|candidate| (strsim::osa_distance(&word, &fold(candidate.as_ref())), candidate))
        .filter(|(distance, _)| *distance <= allowed && *distance < length)
        .min_by_key(|(distance, _)| *distance)
        .map(|(_, candidate)| candidate)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_compare_without_case_or_composition() {
        assert_eq!(fold("VILA\u{301}GOS"), "világos");
    }

    #[test]
    fn suggestions_forgive_slips_but_not_other_words() {
        assert_eq!(nearest("suoth", ["north", "south"]), Some("south"));
        assert_eq!(nearest("banana", ["north", "south"]), None);
    }

    #[test]
    fn escapes_never_reach_a_terminal() {
        assert_eq!(printable("a\u{1b}[2J\n"), "a\u{FFFD}[2J ");
    }
}
