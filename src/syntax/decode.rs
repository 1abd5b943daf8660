//! Bytes to text, however an editor saved them.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1250};

use crate::diagnostic::{Code, Diagnostic, Span};

/// The encoding, and the length of the byte order mark.
fn sniff(bytes: &[u8]) -> (&'static Encoding, usize) {
    Encoding::for_bom(bytes).unwrap_or_else(|| match bytes {
        [1..=0x7F, 0, _, 0, ..] => (UTF_16LE, 0),
        [0, 1..=0x7F, 0, ..] => (UTF_16BE, 0),
        _ => (if str::from_utf8(bytes).is_ok() { UTF_8 } else { WINDOWS_1250 }, 0),
    })
}

/// A text with its lines ended as the first line of another is.
pub(crate) fn with_line_ends_of(model: &str, text: &str) -> String {
    let first = model.find(['\n', '\r']).map_or("", |at| &model[at..]);
    let end = ["\r\n", "\r"].into_iter().find(|end| first.starts_with(end)).unwrap_or("\n");
    text.replace("\r\n", "\n").replace(['\r', '\n'], end)
}

/// A new text for a file, in that file's encoding and line ends; in UTF-8 if those cannot hold it.
pub(crate) fn encode_like(old: &[u8], text: &str) -> Vec<u8> {
    let ((encoding, mark), text) = (sniff(old), with_line_ends_of(&decode(old).0, text));
    let body = match encoding.encode(&text) {
        _ if encoding == UTF_16LE => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        _ if encoding == UTF_16BE => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        (bytes, _, false) => bytes.into_owned(),
        _ => text.clone().into_bytes(),
    };
    [&old[..mark], &body].concat()
}

/// Decodes UTF-8 and UTF-16, and falls back on Windows-1250 with a warning.
pub(crate) fn decode(bytes: &[u8]) -> (String, Option<Diagnostic>) {
    let (encoding, mark) = sniff(bytes);
    let text = encoding.decode_without_bom_handling(&bytes[mark..]).0.into_owned();
    if encoding != WINDOWS_1250 {
        return (text, None);
    }
    let first_guess = text.char_indices().find(|(_, c)| !c.is_ascii());
    let warning = Diagnostic::new(
        Code::Encoding,
        "this file is not saved as UTF-8, so it was read as Windows-1250 (Central European)",
        "Check that the accents look right, then save it again and choose the encoding UTF-8.",
    )
    .at(first_guess.map(|(at, c)| Span::new(at, at + c.len_utf8())));
    (text, Some(warning))
}
