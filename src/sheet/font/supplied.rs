//! Fonts that the user supplies, checked before anything is drawn with them.

use std::fmt;
use std::sync::Arc;

use rustc_hash::FxHashSet;
use skrifa::raw::tables::compute_checksum;
use skrifa::raw::{FileRef, TableProvider};
use skrifa::{FontRef, MetadataProvider, Tag};

use super::face::{Face, FontData};
use crate::messages::{Language, Message, messages};

/// How TrueType and OpenType fonts and their collections begin.
const SIGNATURES: [&[u8]; 4] = [b"\0\x01\0\0", b"true", b"OTTO", b"ttcf"];
const WEB_SIGNATURES: [&[u8]; 2] = [b"wOFF", b"wOF2"];
/// The tables on which the look of a text depends.
const DRAWING_TABLES: [&[u8; 4]; 10] =
    [b"cmap", b"hmtx", b"loca", b"glyf", b"gvar", b"CFF ", b"CFF2", b"GDEF", b"GSUB", b"GPOS"];
/// More than any real collection has.
const MOST_FACES: u32 = 1024;

/// A font for scripts that the built-in one lacks. It is cheap to clone.
///
/// ```
/// # let bytes = dejavu::serif::regular().to_vec();
/// let mut options = totike::SheetOptions::default();
/// options.fonts.push(totike::SheetFont::from_bytes(bytes)?);
/// # Ok::<(), totike::FontError>(())
/// ```
#[derive(Clone, Debug)]
pub struct SheetFont {
    faces: Vec<Arc<Face>>,
}

/// Why some bytes cannot serve as a font.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FontError {
    /// It is no TrueType or OpenType file.
    NotAFont,
    /// It is packed as WOFF or WOFF2.
    WebFont,
    /// It is cut short, lacks a table or fails a checksum.
    Damaged,
    /// Its glyphs are only bitmaps.
    NoOutlines,
}

messages! {
    enum SuppliedFont {
        NotFont,
        ForWeb,
        Damaged,
        NoOutlines,
    }
}

impl FontError {
    /// What is wrong, and what to do about it.
    pub(crate) fn to_message(self) -> Message {
        Message::from(match self {
            Self::NotAFont => SuppliedFont::NotFont,
            Self::WebFont => SuppliedFont::ForWeb,
            Self::Damaged => SuppliedFont::Damaged,
            Self::NoOutlines => SuppliedFont::NoOutlines,
        })
    }
}

impl fmt::Display for FontError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.to_message().word(Language::English))
    }
}

impl std::error::Error for FontError {}

impl SheetFont {
    /// Reads a TrueType or OpenType font, or a collection of them.
    ///
    /// # Errors
    /// If it is no such font, is damaged, or has no outlines.
    pub fn from_bytes(bytes: Vec<u8>) -> Result<Self, FontError> {
        if WEB_SIGNATURES.iter().any(|signature| bytes.starts_with(signature)) {
            return Err(FontError::WebFont);
        }
        if !SIGNATURES.iter().any(|signature| bytes.starts_with(signature)) {
            return Err(FontError::NotAFont);
        }
        let data: FontData = Arc::new(bytes.into());
        let count = match FileRef::new(&data).map_err(|_| FontError::Damaged)? {
            FileRef::Font(_) => 1,
            FileRef::Collection(collection) => collection.len().clamp(1, MOST_FACES),
        };
        let mut summed = FxHashSet::default();
        let mut faces = Vec::new();
        for index in 0..count {
            let font = FontRef::from_index(&data, index).map_err(|_| FontError::Damaged)?;
            check(&font, &mut summed)?;
            // A variable font may well be at its thinnest until it is told otherwise.
            let is_variable = font.axes().get_by_tag(Tag::new(b"wght")).is_some();
            let weights: &[Option<f32>] =
                if is_variable { &[Some(400.0), Some(700.0)] } else { &[None] };
            for &weight in weights {
                let face = Face::new(Arc::clone(&data), index, weight).ok_or(FontError::Damaged)?;
                faces.push(Arc::new(face));
            }
        }
        Ok(Self { faces })
    }

    pub(super) fn faces(&self) -> &[Arc<Face>] {
        &self.faces
    }
}

/// `summed` has the offsets of the tables already checked, which a collection's faces share.
fn check(font: &FontRef, summed: &mut FxHashSet<u32>) -> Result<(), FontError> {
    for record in font.table_directory.table_records().iter().filter(|record| record.length() > 0) {
        let table = font.table_data(record.tag()).ok_or(FontError::Damaged)?;
        let matters = DRAWING_TABLES.contains(&&record.tag().to_be_bytes());
        // Some tools leave the checksums at zero.
        let is_stated = record.checksum() != 0;
        if matters
            && is_stated
            && summed.insert(record.offset())
            && compute_checksum(table.as_bytes()) != record.checksum()
        {
            return Err(FontError::Damaged);
        }
    }
    let has_table = |tag: &[u8; 4]| font.table_data(Tag::new(tag)).is_some();
    let has_outlines = font.outline_glyphs().format().is_some();
    let has_bitmaps = [b"CBDT", b"EBDT", b"bdat"].into_iter().any(has_table);
    if has_table(b"sbix") || (has_bitmaps && !has_outlines) {
        return Err(FontError::NoOutlines);
    }
    let has_glyphs = font.maxp().is_ok_and(|table| table.num_glyphs() > 0);
    let is_whole = has_outlines && has_glyphs && font.cmap().is_ok() && font.hmtx().is_ok();
    if is_whole { Ok(()) } else { Err(FontError::Damaged) }
}
