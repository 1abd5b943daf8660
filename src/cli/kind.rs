//! Tells by its contents what a file is, since an output may replace only its own kind.

use std::fmt;

use serde::Deserialize;

use crate::{invent, syntax};

/// What totike writes. A picture or page that another program made, or saved again, is none of these.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// A source that `invent` made.
    Invention,
    BoardFile,
    SavedGame,
    Report,
    Pdf,
    /// With the page's number, which tells page 2 of `n` from page 1 of `n-2`.
    Svg(usize),
    Png(usize),
    Cutter,
}

impl Kind {
    pub fn of(bytes: &[u8]) -> Option<Self> {
        let opening = String::from_utf8_lossy(&bytes[..bytes.len().min(400)]);
        if bytes.starts_with(b"%PDF-") {
            return holds(bytes, "<xmp:CreatorTool>totike<").then_some(Self::Pdf);
        }
        if bytes.starts_with(b"\x89PNG") {
            return page_number(&opening).map(Self::Png);
        }
        if bytes.starts_with(b"<svg ") {
            let root = opening.split('>').next().unwrap_or_default();
            let is_cutter = || holds(bytes, " id=\"cut\"") && holds(bytes, " id=\"engrave\"");
            return page_number(root).map(Self::Svg).or_else(|| is_cutter().then_some(Self::Cutter));
        }
        if bytes.starts_with(b"<!doctype html>") {
            return opening.contains("<title>Playtest of ").then_some(Self::Report);
        }
        let text = syntax::decode(bytes).0;
        if has_format(&text, "totike-board") {
            Some(Self::BoardFile)
        } else if has_format(&text, "totike-game") {
            Some(Self::SavedGame)
        } else {
            invent::is_invented(&text).then_some(Self::Invention)
        }
    }
}

fn holds(bytes: &[u8], mark: &str) -> bool {
    bytes.windows(mark.len()).any(|window| window == mark.as_bytes())
}

fn page_number(text: &str) -> Option<usize> {
    let (_, rest) = text.split_once("data-page=\"")?;
    rest.split('"').next()?.parse().ok()
}

/// Also true of JSON that is damaged further on.
fn has_format(text: &str, format: &str) -> bool {
    #[derive(Deserialize)]
    struct Header {
        format: String,
    }
    let opening: String = text.chars().filter(|c| !c.is_whitespace()).take(40).collect();
    opening.starts_with(&format!(r#"{{"format":"{format}""#))
        || serde_json::from_str::<Header>(text).is_ok_and(|header| header.format == format)
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Invention => f.write_str("an invented board"),
            Self::BoardFile => f.write_str("a board file"),
            Self::SavedGame => f.write_str("a saved game"),
            Self::Report => f.write_str("a playtest report"),
            Self::Pdf => f.write_str("a PDF sheet"),
            Self::Svg(page) => write!(f, "page {page} of an SVG sheet"),
            Self::Png(page) => write!(f, "page {page} of a PNG sheet"),
            Self::Cutter => f.write_str("a drawing for a cutter"),
        }
    }
}
