//! Byte offsets as lines and columns.

/// Walks a source once for any number of rising offsets. A line may end in LF, CRLF or CR.
#[derive(Clone)]
pub(crate) struct Places<'s> {
    source: &'s str,
    offset: usize,
    line: usize,
    column: usize,
}

impl<'s> Places<'s> {
    pub fn new(source: &'s str) -> Self {
        Self { source, offset: 0, line: 1, column: 1 }
    }

    /// Both count from 1, and the column counts characters.
    pub fn find(&mut self, offset: usize) -> (usize, usize) {
        if offset < self.offset {
            *self = Self::new(self.source);
        }
        for c in self.source[self.offset..].chars() {
            if self.offset >= offset {
                break;
            }
            match c {
                '\n' if self.source[..self.offset].ends_with('\r') => {}
                '\n' | '\r' => (self.line, self.column) = (self.line + 1, 1),
                '\u{FEFF}' if self.offset == 0 => {}
                _ => self.column += 1,
            }
            self.offset += c.len_utf8();
        }
        (self.line, self.column)
    }
}

#[cfg(test)]
mod tests {
    use super::Places;

    #[test]
    fn columns_count_characters_after_any_line_ending() {
        for ending in ["\n", "\r\n", "\r"] {
            let source = format!("one{ending}{ending}őű!");
            let mut places = Places::new(&source);
            assert_eq!(places.find(source.len() - 1), (3, 3));
            assert_eq!(places.find(1), (1, 2));
        }
    }
}
