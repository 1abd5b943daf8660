//! Compares words as people type them: in any case, through a word processor, and with slips.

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

/// Each character's offset, the character, and what it stands for: `…` gives three dots.
pub(crate) fn with_plain_dots(text: &str) -> impl Iterator<Item = (usize, char, char)> {
    text.char_indices().flat_map(|(at, c)| match c {
        '…' => std::iter::repeat_n((at, c, '.'), 3),
        _ => std::iter::repeat_n((at, c, c), 1),
    })
}

/// The candidate that `word` is most likely a slip for; the first of several that are as near.
///
/// A slip is a letter added, dropped or changed, or two letters swapped. One is forgiven for every
/// three letters of the word, but at least one and at most three, and never the whole word.
pub(crate) fn nearest<S: AsRef<str>>(
    word: &str,
    candidates: impl IntoIterator<Item = S>,
) -> Option<S> {
    // A comparison costs the product of the two lengths.
    const LONGEST_COMPARED: usize = 64;
    let word = fold(word);
    let length = word.chars().count();
    if length > LONGEST_COMPARED {
        return None;
    }
    let forgiven = (length / 3).clamp(1, 3);
    let is_about_as_long = |candidate: &S| {
        let its_length = candidate.as_ref().chars().take(2 * LONGEST_COMPARED).count();
        its_length.abs_diff(length) <= forgiven
    };
    candidates
        .into_iter()
        .filter(is_about_as_long)
        .map(|candidate| (strsim::osa_distance(&word, &fold(candidate.as_ref())), candidate))
        .filter(|(slips, _)| *slips <= forgiven && *slips < length)
        .min_by_key(|(slips, _)| *slips)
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
}
