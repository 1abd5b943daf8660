//! Tells by its contents what a file is, since an output may replace only its own kind.

use std::fmt;

use serde::Deserialize;

use crate::sheet::Purpose;
use crate::syntax;

const PURPOSES: [Purpose; 4] =
    [Purpose::Board, Purpose::Booklet, Purpose::Solution, Purpose::Contact];

/// What totike writes, known by the marks that it leaves. The sheets of version 0.1 do not state their purpose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    BoardFile,
    SavedGame,
    Report,
    Pdf(Option<Purpose>),
    /// With the page's number, which tells page 2 of `n` from page 1 of `n-2`.
    Svg(usize, Option<Purpose>),
    Png(usize),
    Cutter,
}

impl Kind {
    pub fn of(bytes: &[u8]) -> Option<Self> {
        let opening = String::from_utf8_lossy(&bytes[..bytes.len().min(400)]);
        if bytes.starts_with(b"%PDF-") {
            let is_stated = |purpose: &Purpose| {
                holds(bytes, &format!("<pdf:Keywords>totike {}<", purpose.name()))
            };
            return holds(bytes, "<xmp:CreatorTool>totike<")
                .then(|| Self::Pdf(PURPOSES.into_iter().find(is_stated)));
        }
        if bytes.starts_with(b"\x89PNG") {
            return page_number(&opening).map(Self::Png);
        }
        if bytes.starts_with(b"<svg ") {
            let root = opening.split('>').next().unwrap_or_default();
            let is_cutter = || holds(bytes, " id=\"cut\"") && holds(bytes, " id=\"engrave\"");
            let is_stated =
                |purpose: &Purpose| root.contains(&format!("data-sheet=\"{}\"", purpose.name()));
            let page = page_number(root)
                .map(|number| Self::Svg(number, PURPOSES.into_iter().find(is_stated)));
            return page.or_else(|| is_cutter().then_some(Self::Cutter));
        }
        if bytes.starts_with(b"<!doctype html>") {
            return opening.contains("<title>Playtest of ").then_some(Self::Report);
        }
        let text = syntax::decode(bytes).0;
        if has_format(&text, "totike-board") {
            Some(Self::BoardFile)
        } else {
            has_format(&text, "totike-game").then_some(Self::SavedGame)
        }
    }

    pub fn may_replace(self, old: Self) -> bool {
        match (self, old) {
            (Self::Pdf(_), Self::Pdf(None)) => true,
            (Self::Svg(page, _), Self::Svg(old_page, None)) => page == old_page,
            _ => self == old,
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

fn sheet_name(purpose: Option<Purpose>) -> &'static str {
    match purpose {
        Some(Purpose::Board) => "a board's sheet",
        Some(Purpose::Booklet) => "a booklet",
        Some(Purpose::Solution) => "a solution",
        Some(Purpose::Contact) => "a sheet of invented boards",
        None => "a sheet",
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::BoardFile => f.write_str("a board file"),
            Self::SavedGame => f.write_str("a saved game"),
            Self::Report => f.write_str("a playtest report"),
            Self::Pdf(purpose) => write!(f, "{} in PDF", sheet_name(*purpose)),
            Self::Svg(page, purpose) => write!(f, "page {page} of {} in SVG", sheet_name(*purpose)),
            Self::Png(page) => write!(f, "page {page} of a PNG sheet"),
            Self::Cutter => f.write_str("a drawing for a cutter"),
        }
    }
}
