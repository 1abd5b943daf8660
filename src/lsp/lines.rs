//! Byte offsets as the protocol's positions, whose columns count UTF-16 units, and back.

use serde_json::{Value, json};

use crate::diagnostic::Span;

pub(super) struct Lines<'l> {
    text: &'l str,
    starts: Vec<usize>,
    /// The last place that was found: offset, line and column. Most are asked for in order.
    last: std::cell::Cell<(usize, usize, usize)>,
}

impl<'l> Lines<'l> {
    pub fn new(text: &'l str) -> Self {
        let ends = text.match_indices(['\n', '\r']).filter(|&(at, _)| !text[at..].starts_with("\r\n"));
        Self { text, starts: [0].into_iter().chain(ends.map(|(at, _)| at + 1)).collect(), last: Default::default() }
    }

    pub fn place(&self, offset: usize) -> (usize, usize) {
        let line = self.starts.partition_point(|&start| start <= offset) - 1;
        let (from, column) = match self.last.get() {
            (earlier, same, column) if same == line && earlier <= offset => (earlier, column),
            _ => (self.starts[line], 0),
        };
        let column = column + self.text.get(from..offset).map_or(0, |text| text.encode_utf16().count());
        self.last.set((offset, line, column));
        (line, column)
    }

    pub fn range(&self, span: Span) -> Value {
        let position = |(line, character): (usize, usize)| json!({ "line": line, "character": character });
        json!({ "start": position(self.place(span.start)), "end": position(self.place(span.end)) })
    }

    /// A position past the end of its line, or of the text, is taken as that end.
    pub fn offset(&self, position: &Value) -> Option<usize> {
        let (line, column) = (position["line"].as_u64()?, position["character"].as_u64()?);
        let start =
            usize::try_from(line).ok().and_then(|line| self.starts.get(line)).copied().unwrap_or(self.text.len());
        let mut units = 0;
        let passed = self.text[start..].chars().take_while(|c| {
            units += c.len_utf16() as u64;
            units <= column && !matches!(c, '\n' | '\r')
        });
        Some(start + passed.map(char::len_utf8).sum::<usize>())
    }
}
