//! Spans of a text as the protocol's ranges, and back.

use gen_lsp_types::{Position, Range};

use crate::diagnostic::Span;
use crate::text::{Lines, Utf16Position};

pub(super) struct Positions<'t>(Lines<'t>);

impl<'t> Positions<'t> {
    pub fn new(text: &'t str) -> Self {
        Self(Lines::new(text))
    }

    pub fn position(&self, offset: usize) -> Position {
        let Utf16Position { line, col } = self.0.utf16_position(offset);
        Position::new(line, col)
    }

    pub fn range(&self, span: Span) -> Range {
        Range::new(self.position(span.start), self.position(span.end))
    }

    pub fn offset(&self, position: Position) -> usize {
        self.0.offset(Utf16Position { line: position.line, col: position.character })
    }

    /// A range that ends before it starts is taken as empty.
    pub fn span(&self, range: Range) -> Span {
        let start = self.offset(range.start);
        Span::new(start, self.offset(range.end).max(start))
    }
}
