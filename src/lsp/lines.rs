//! Byte offsets as the protocol's positions, whose columns count UTF-16 units, and back.

use gen_lsp_types::{Position, Range};

use crate::diagnostic::Span;

pub(super) struct Lines<'l> {
    text: &'l str,
    starts: Vec<usize>,
    /// The last place that was found: offset, line and column. Most are asked for in order.
    last: std::cell::Cell<(usize, usize, usize)>,
}

impl<'l> Lines<'l> {
    pub fn new(text: &'l str) -> Self {
        let ends =
            text.match_indices(['\n', '\r']).filter(|&(at, _)| !text[at..].starts_with("\r\n"));
        Self {
            text,
            starts: [0].into_iter().chain(ends.map(|(at, _)| at + 1)).collect(),
            last: Default::default(),
        }
    }

    pub fn position(&self, offset: usize) -> Position {
        let line = self.starts.partition_point(|&start| start <= offset) - 1;
        let (from, column) = match self.last.get() {
            (earlier, same, column) if same == line && earlier <= offset => (earlier, column),
            _ => (self.starts[line], 0),
        };
        let column =
            column + self.text.get(from..offset).map_or(0, |text| text.encode_utf16().count());
        self.last.set((offset, line, column));
        Position::new(line as u32, column as u32)
    }

    pub fn range(&self, span: Span) -> Range {
        Range::new(self.position(span.start), self.position(span.end))
    }

    /// A position past the end of its line, or of the text, is taken as that end.
    pub fn offset(&self, position: Position) -> usize {
        let start = self.starts.get(position.line as usize).copied().unwrap_or(self.text.len());
        let mut units = 0;
        let passed = self.text[start..].chars().take_while(|c| {
            units += c.len_utf16();
            units <= position.character as usize && !matches!(c, '\n' | '\r')
        });
        start + passed.map(char::len_utf8).sum::<usize>()
    }

    /// A range that ends before it starts is taken as empty.
    pub fn span(&self, range: Range) -> Span {
        let start = self.offset(range.start);
        Span::new(start, self.offset(range.end).max(start))
    }
}
