//! Measuring, wrapping and shaping text. Every exporter draws the same positioned glyphs, so a
//! line looks the same in all of them.

mod breaks;
mod face;
mod faces;
mod paragraph;
mod shaped;
mod supplied;

use std::cell::RefCell;
use std::ops::Range;
use std::sync::Arc;

pub(super) use face::{Face, UNITS_PER_EM};
use faces::Faces;
use paragraph::Paragraph;
use rustc_hash::FxHashMap;
pub(super) use shaped::Shaped;
#[cfg(feature = "export")]
pub(super) use shaped::{Glyph, GlyphRun};
pub use supplied::{FontError, SheetFont};

/// The cache starts afresh when it holds this many bytes of text: more than any one source has.
const CACHED_BYTES: usize = 2 * crate::limits::SOURCE_BYTES;

/// The faces in use, and what has been shaped with them. Laying out a sheet measures each text
/// many times, at several sizes.
struct Typesetter {
    faces: Faces,
    /// By whether the text is bold, and whether it is prose.
    cache: [[FxHashMap<String, Arc<Paragraph>>; 2]; 2],
    cached_bytes: usize,
}

thread_local! {
    static TYPESETTER: RefCell<Typesetter> = RefCell::new(Typesetter::new(&[]));
}

impl Typesetter {
    fn new(fonts: &[SheetFont]) -> Self {
        Self { faces: Faces::new(fonts), cache: Default::default(), cached_bytes: 0 }
    }

    fn paragraph(&mut self, text: &str, font: Font) -> Arc<Paragraph> {
        let weight = usize::from(font.bold);
        let kind = usize::from(font.is_prose);
        if let Some(known) = self.cache[weight][kind].get(text) {
            return Arc::clone(known);
        }
        if self.cached_bytes > CACHED_BYTES {
            self.cache = Default::default();
            self.cached_bytes = 0;
        }
        let paragraph = Arc::new(Paragraph::new(text, font.bold, font.is_prose, &self.faces));
        self.cache[weight][kind].insert(text.to_owned(), Arc::clone(&paragraph));
        self.cached_bytes += text.len();
        paragraph
    }
}

/// Does some layout in which every [`Font`] can draw on these fonts too. Text that is put on a
/// canvas meanwhile keeps its faces, so it can be exported afterwards.
pub(super) fn with_fonts<T>(fonts: &[SheetFont], layout: impl FnOnce() -> T) -> T {
    struct Outer(Typesetter);

    impl Drop for Outer {
        fn drop(&mut self) {
            TYPESETTER.with_borrow_mut(|current| std::mem::swap(current, &mut self.0));
        }
    }

    let _outer = Outer(TYPESETTER.replace(Typesetter::new(fonts)));
    layout()
}

/// The characters of a text that would print as a replacement sign, each once.
pub(crate) fn missing_glyphs(text: &str, fonts: &[SheetFont]) -> Vec<char> {
    let faces = Faces::new(fonts);
    let lacking = faces.pieces(text).filter(|piece| !faces.can_print(piece));
    let mut missing: Vec<char> =
        lacking.flat_map(str::chars).filter(|c| !c.is_whitespace()).collect();
    missing.sort_unstable();
    missing.dedup();
    missing
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Font {
    /// The height of an em, in millimetres.
    pub size: f64,
    pub bold: bool,
    /// See [`Font::prose`]. Other text runs the way that its first letter does.
    pub is_prose: bool,
}

/// One line of a wrapped paragraph. It is shaped only if it comes to be drawn.
#[derive(Clone)]
pub(super) struct WrappedLine {
    paragraph: Arc<Paragraph>,
    bytes: Range<usize>,
    pub font: Font,
    /// The width to which the paragraph was wrapped.
    pub room: f64,
}

impl WrappedLine {
    pub fn shaped(&self) -> Shaped {
        self.paragraph.shape(self.bytes.clone())
    }
}

impl Font {
    pub fn regular(size: f64) -> Self {
        Self { size, bold: false, is_prose: false }
    }

    pub fn bold(size: f64) -> Self {
        Self { size, bold: true, is_prose: false }
    }

    /// For our own sentences. They run from left to right even if they begin with a player's
    /// Hebrew name, and such a name does not draw the numbers and commas beside it its own way.
    pub fn prose(self) -> Self {
        Self { is_prose: true, ..self }
    }

    fn paragraph(self, text: &str) -> Arc<Paragraph> {
        TYPESETTER.with_borrow_mut(|typesetter| typesetter.paragraph(text, self))
    }

    /// The text as one line.
    pub fn shape(self, text: &str) -> Arc<Shaped> {
        Arc::clone(&self.paragraph(text).whole)
    }

    /// Millimetres to a font unit.
    pub fn scale(self) -> f64 {
        self.size / UNITS_PER_EM
    }

    pub fn width(self, text: &str) -> f64 {
        self.shape(text).advance * self.scale()
    }

    /// Breaks a text into lines between words, or inside a word that is wider than a line.
    pub fn lines(self, text: &str, width: f64) -> Vec<WrappedLine> {
        let paragraph = self.paragraph(text);
        let line = |bytes| WrappedLine {
            paragraph: Arc::clone(&paragraph),
            bytes,
            font: self,
            room: width,
        };
        breaks::lines(&paragraph, width / self.scale()).into_iter().map(line).collect()
    }

    /// The text, cut short with an ellipsis if it is wider.
    pub fn clipped(self, text: &str, width: f64) -> String {
        let paragraph = self.paragraph(text);
        if paragraph.whole.advance * self.scale() <= width + 1e-6 {
            return text.to_owned();
        }
        let mut shortened = String::new();
        // A letter can be wider at the end of a word than within it, so each cut is measured.
        for end in breaks::cuts(&paragraph, (width - self.width("…")) / self.scale()) {
            shortened = format!("{}…", text[..paragraph.place_in(text, end)].trim_end());
            if self.width(&shortened) <= width {
                break;
            }
        }
        shortened
    }

    /// The same font, made smaller if the text would be wider, but not below `least`.
    pub fn shrunk(self, text: &str, width: f64, least: f64) -> Self {
        Self { size: (self.size * width / self.width(text).max(width)).max(least), ..self }
    }
}
