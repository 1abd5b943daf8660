//! Byte offsets as people, editors and JavaScript count them.
//!
//! An offset past the end of the text is taken as its end, and one inside a character as its start.

use std::borrow::Cow;
use std::cell::Cell;

use line_index::{LineCol, LineIndex, TextSize, WideEncoding, WideLineCol};

/// A line and a column in UTF-16 units, both from 0.
pub(crate) type Utf16Position = WideLineCol;

/// The lines of a text, which may end in LF, CRLF or a lone CR.
pub(crate) struct Lines<'t> {
    text: &'t str,
    index: LineIndex,
}

impl<'t> Lines<'t> {
    pub fn new(text: &'t str) -> Self {
        // The index counts in 32 bits. No file that long is ever read.
        let text = &text[..text.floor_char_boundary(i32::MAX as usize)];
        Self { text, index: LineIndex::new(&with_line_feeds(text)) }
    }

    /// As people count: both from 1, and the column in characters, without a byte order mark.
    pub fn line_and_column(&self, offset: usize) -> (usize, usize) {
        let WideLineCol { line, col } = self.position(offset, WideEncoding::Utf32);
        let follows_mark = line == 0 && col > 0 && self.text.starts_with('\u{FEFF}');
        (line as usize + 1, col as usize + 1 - usize::from(follows_mark))
    }

    pub fn utf16_position(&self, offset: usize) -> Utf16Position {
        self.position(offset, WideEncoding::Utf16)
    }

    /// A position past the end of its line, or of the text, is taken as that end.
    pub fn offset(&self, position: Utf16Position) -> usize {
        let Some(line) = self.index.line(position.line) else { return self.text.len() };
        let content = self.text[line].trim_end_matches(['\n', '\r']);
        let in_bytes = self.index.to_utf8(WideEncoding::Utf16, position);
        let column = in_bytes.map_or(content.len(), |LineCol { col, .. }| col as usize);
        usize::from(line.start()) + content.floor_char_boundary(column)
    }

    fn position(&self, offset: usize, encoding: WideEncoding) -> WideLineCol {
        let offset = TextSize::new(self.text.floor_char_boundary(offset) as u32);
        let LineCol { line, col } = self.index.line_col(offset);
        self.index.to_wide(encoding, LineCol { line, col }).unwrap_or(WideLineCol { line, col })
    }
}

/// The index knows only LF, so it is given one for each lone CR. Every offset stays as it is.
fn with_line_feeds(text: &str) -> Cow<'_, str> {
    if !text.contains('\r') {
        return text.into();
    }
    text.replace("\r\n", " \n").replace('\r', "\n").into()
}

/// Offsets in UTF-16 units from the start of a text. Each is measured from the one before, so
/// those of all its words, in order, cost one pass.
pub(crate) struct Utf16Offsets<'t> {
    text: &'t str,
    /// The last offset that was asked for, in bytes and in units.
    last: Cell<(usize, usize)>,
}

impl<'t> Utf16Offsets<'t> {
    pub fn new(text: &'t str) -> Self {
        Self { text, last: Cell::default() }
    }

    pub fn of(&self, offset: usize) -> usize {
        let offset = self.text.floor_char_boundary(offset);
        let (last_offset, last_units) = self.last.get();
        let units = if offset >= last_offset {
            last_units + WideEncoding::Utf16.measure(&self.text[last_offset..offset])
        } else {
            last_units - WideEncoding::Utf16.measure(&self.text[offset..last_offset])
        };
        self.last.set((offset, units));
        units
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const ENDINGS: [&str; 3] = ["\n", "\r\n", "\r"];

    #[test]
    fn people_count_characters_and_editors_count_units() {
        for ending in ENDINGS {
            let text = format!("one{ending}{ending}ő🙂!");
            let lines = Lines::new(&text);
            let mark = text.len() - 1;
            assert_eq!(lines.line_and_column(1), (1, 2));
            assert_eq!(lines.line_and_column(mark), (3, 3));
            assert_eq!(lines.utf16_position(mark), Utf16Position { line: 2, col: 3 });
            assert_eq!(lines.offset(Utf16Position { line: 2, col: 3 }), mark);
        }
    }

    #[test]
    fn only_people_overlook_a_byte_order_mark() {
        let lines = Lines::new("\u{FEFF}ab\ncd");
        let places = [0, 3, 4, 7].map(|offset| lines.line_and_column(offset));
        assert_eq!(places, [(1, 1), (1, 1), (1, 2), (2, 2)]);
        assert_eq!(lines.utf16_position(4).col, 2);
    }

    #[test]
    fn what_lies_outside_the_text_or_inside_a_character_is_moved_back() {
        for ending in ENDINGS {
            let text = format!("a🙂{ending}b");
            let lines = Lines::new(&text);
            let offset = |line, col| lines.offset(Utf16Position { line, col });
            assert_eq!([offset(0, 2), offset(0, 4), offset(0, u32::MAX)], [1, 5, 5]);
            assert_eq!([offset(1, 9), offset(2, 0), offset(u32::MAX, 0)], [text.len(); 3]);
            assert_eq!(lines.line_and_column(3), (1, 2));
            assert_eq!(lines.line_and_column(usize::MAX), (2, 2));
        }
    }

    #[test]
    fn utf16_offsets_come_in_any_order() {
        let offsets = Utf16Offsets::new("aő\r\n🙂€!");
        assert_eq!([12, 1, 9, 3, 99, 6, 0].map(|offset| offsets.of(offset)), [7, 1, 6, 2, 8, 4, 0]);
    }
}
