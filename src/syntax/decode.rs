//! Bytes to text, however an editor saved them.

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1250};

use crate::diagnostic::{Code, Diagnostic, Span};

/// Decodes UTF-8 and UTF-16, and falls back on Windows-1250 with a warning.
pub(crate) fn decode(bytes: &[u8]) -> (String, Option<Diagnostic>) {
    let unmarked_utf16 = match bytes {
        [1..=0x7F, 0, _, 0, ..] => Some((UTF_16LE, 0)),
        [0, 1..=0x7F, 0, ..] => Some((UTF_16BE, 0)),
        _ => None,
    };
    if let Some((encoding, mark)) = Encoding::for_bom(bytes).or(unmarked_utf16) {
        return (encoding.decode_without_bom_handling(&bytes[mark..]).0.into_owned(), None);
    }
    if let Ok(text) = std::str::from_utf8(bytes) {
        return (text.to_owned(), None);
    }
    let text = WINDOWS_1250.decode_without_bom_handling(bytes).0.into_owned();
    let first_guess = text.char_indices().find(|(_, c)| !c.is_ascii());
    let warning = Diagnostic::new(
        Code::Encoding,
        "this file is not saved as UTF-8, so it was read as Windows-1250 (Central European)",
        "Check that the accents look right, then save it again and choose the encoding UTF-8.",
    )
    .at(first_guess.map(|(at, c)| Span::new(at, at + c.len_utf8())));
    (text, Some(warning))
}
