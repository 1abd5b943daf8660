//! Makes a user's text safe and short enough to show.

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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn escapes_never_reach_a_terminal() {
        assert_eq!(printable("a\u{1b}[2J\n"), "a\u{FFFD}[2J ");
    }
}
