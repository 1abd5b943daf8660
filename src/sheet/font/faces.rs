//! Which face prints which character.

use std::sync::Arc;

use icu_segmenter::GraphemeClusterSegmenter;
use unicode_normalization::UnicodeNormalization;
use unicode_script::{Script, UnicodeScript};

use super::face::{BUILT_IN, Face};
use super::supplied::SheetFont;
use crate::text;

/// The built-in faces and then the supplied ones. A face is known by its number in this list.
pub(super) struct Faces(Vec<Arc<Face>>);

/// Whether a character only says which way its neighbours run.
pub(super) fn is_direction_mark(c: char) -> bool {
    let is_mark = matches!(c, '\u{61C}' | '\u{200E}' | '\u{200F}');
    let is_bracket = matches!(c, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    is_mark || is_bracket
}

/// Joiners, variation selectors and the like, which need no glyph.
fn is_invisible(c: char) -> bool {
    is_direction_mark(c)
        || matches!(c, '\u{AD}' | '\u{34F}' | '\u{FEFF}')
        || matches!(c, '\u{180B}'..='\u{180E}' | '\u{200B}'..='\u{200D}' | '\u{2060}'..='\u{2064}')
        || matches!(c, '\u{FE00}'..='\u{FE0F}' | '\u{E0000}'..='\u{E0FFF}')
}

/// The script of a letter. Spaces, digits and signs have none.
pub(super) fn script_of(piece: &str) -> Option<Script> {
    let is_specific =
        |script: &Script| !matches!(script, Script::Common | Script::Inherited | Script::Unknown);
    piece.chars().map(|c| c.script()).find(is_specific)
}

/// What a reader takes for single characters: each letter with its marks.
pub(super) fn graphemes(text: &str) -> impl Iterator<Item = &str> {
    let ends = GraphemeClusterSegmenter::new().segment_str(text).skip(1);
    ends.scan(0, |start, end| Some(&text[std::mem::replace(start, end)..end]))
}

/// Shaping composes or decomposes a letter to suit the face, so either form will do.
fn covers(face: &Face, piece: &str) -> bool {
    let has = |c: char| is_invisible(c) || (!text::is_unprintable(c) && face.glyph(c).is_some());
    piece.chars().all(has) || piece.nfc().all(has) || piece.nfd().all(has)
}

/// Whether a text is all in the printable ASCII that the built-in faces surely have.
pub(super) fn is_plain(text: &str) -> bool {
    text.bytes().all(|byte| matches!(byte, b' '..=b'~'))
}

impl Faces {
    pub fn new(fonts: &[SheetFont]) -> Self {
        Self(BUILT_IN.iter().chain(fonts.iter().flat_map(SheetFont::faces)).cloned().collect())
    }

    pub fn get(&self, number: usize) -> &Arc<Face> {
        &self.0[number]
    }

    pub fn can_print(&self, piece: &str) -> bool {
        is_plain(piece) || self.0.iter().any(|face| covers(face, piece))
    }

    /// The text's graphemes, but one that no single face has whole comes character by character.
    pub fn pieces<'t>(&self, text: &'t str) -> impl Iterator<Item = &'t str> {
        graphemes(text).flat_map(|grapheme| {
            let is_split = !self.can_print(grapheme);
            grapheme.split_inclusive(move |_| is_split)
        })
    }

    /// The text with a space or a replacement sign for each character that no face has.
    pub fn displayable(&self, text: &str) -> String {
        let stand_in = |piece: &str| if piece.trim().is_empty() { " " } else { "\u{FFFD}" };
        self.pieces(text)
            .map(|piece| if self.can_print(piece) { piece } else { stand_in(piece) })
            .collect()
    }

    /// The number of the face for each piece of a stretch of text in one script.
    ///
    /// The sheet's own scripts keep to the built-in font. Any other goes to a supplied font
    /// first, and to one face throughout if there is one, since letters of two faces do not join.
    pub fn choose(&self, pieces: &[&str], script: Script, bold: bool) -> Vec<usize> {
        let is_native =
            matches!(script, Script::Latin | Script::Greek | Script::Cyrillic | Script::Common);
        let has_every_letter = |face: &Face| {
            pieces.iter().all(|piece| script_of(piece).is_none() || covers(face, piece))
        };
        let mut order: Vec<usize> = (0..self.0.len()).collect();
        order.sort_by_cached_key(|&number| {
            let face = self.get(number);
            let is_built_in = number < BUILT_IN.len();
            (!is_native && !has_every_letter(face), is_built_in != is_native, face.is_bold != bold)
        });
        let built_in = usize::from(bold);
        let face_for = |piece: &&str| {
            if is_plain(piece) && (is_native || *piece != " ") {
                return built_in;
            }
            order
                .iter()
                .copied()
                .find(|&number| covers(self.get(number), piece))
                .unwrap_or(built_in)
        };
        pieces.iter().map(face_for).collect()
    }
}
