//! What a colour looks like: as written, as its name suggests, or from a spare set.

use crate::board::Paint;
use crate::diagnostic::{Code, Diagnostic};
use crate::limits;
use crate::messages::{Message, messages};
use crate::syntax::tree::Word;
use crate::text::{self, fold};

messages! {
    enum BadPaint {
        Unknown { word: Message },
        UnknownHelp,
    }
}

/// Names that are colours to a designer but not to CSS, and gentler shades of its harshest.
const OTHER_NAMES: [(&str, &str); 19] = [
    ("red", "#d1342f"),
    ("blue", "#2563c0"),
    ("green", "#2e8b47"),
    ("yellow", "#f7ce2b"),
    ("light", "#f6efdc"),
    ("dark", "#3b3f4a"),
    ("világos", "#f6efdc"),
    ("sötét", "#3b3f4a"),
    ("fehér", "white"),
    ("fekete", "black"),
    ("piros", "#d1342f"),
    ("vörös", "firebrick"),
    ("kék", "#2563c0"),
    ("zöld", "#2e8b47"),
    ("sárga", "#f7ce2b"),
    ("lila", "purple"),
    ("narancs", "orange"),
    ("barna", "saddlebrown"),
    ("szürke", "gray"),
];

/// For names that say nothing about colour.
const SPARE_PAINTS: [u32; limits::COLOURS] = [
    0x2f6fb5, 0xe69f00, 0x1a936f, 0xc8372d, 0x8e5ea2, 0x56b4e9, 0xf0e442, 0x7a4b2a, 0xe78ac3,
    0x666666, 0xa6d854, 0x003f5c, 0xffb59e, 0x005f3c, 0xcccccc, 0x6a0d3b,
];

/// Paints that are easy to tell apart, one for each colour that a board may have.
pub(super) fn spares() -> impl Iterator<Item = Paint> {
    SPARE_PAINTS.into_iter().map(Paint::hex)
}

fn css_names() -> impl Iterator<Item = &'static str> {
    csscolorparser::NAMED_COLORS.keys().map(|name| name.as_str())
}

/// Only a name: CSS would also read a player called `bee` as a hexadecimal colour.
pub(crate) fn named_paint(folded: &str) -> Option<Paint> {
    let other = OTHER_NAMES.iter().find(|(name, _)| *name == folded).map(|(_, css)| *css);
    other.or_else(|| css_names().find(|name| *name == folded)).and_then(Paint::parse)
}

/// The text of a `colour` statement.
pub(super) fn written_paint(css: &Word) -> Result<Paint, Diagnostic> {
    let name = fold(&css.value).replace([' ', '-'], "");
    if let Some(paint) = Paint::parse(&css.value).or_else(|| named_paint(&name)) {
        return Ok(paint);
    }
    let cause = BadPaint::Unknown { word: Message::quoted(&css.value) };
    let guess = text::nearest(&name, css_names()).map(|name| format!("\"{name}\""));
    Err(Diagnostic::new(Code::BadValue, cause, BadPaint::UnknownHelp)
        .at(css.span)
        .suggesting(guess))
}
