//! Byte offsets as lines and columns.

use std::rc::Rc;

/// Bytes between two milestones, and so the most that one search walks.
const STRIDE: usize = 256;

#[derive(Clone, Copy)]
struct Place {
    offset: usize,
    line: usize,
    column: usize,
}

/// Walks a source once for any number of offsets, in any order. A line may end in LF, CRLF or CR.
#[derive(Clone)]
pub(crate) struct Places<'s> {
    source: &'s str,
    /// The first character at or after each multiple of [`STRIDE`].
    milestones: Rc<[Place]>,
}

impl<'s> Places<'s> {
    pub fn new(source: &'s str) -> Self {
        let mut place = Place { offset: 0, line: 1, column: 1 };
        let milestones = (0..=source.len()).step_by(STRIDE).map(|offset| {
            place = walk(source, place, offset);
            place
        });
        Self { source, milestones: milestones.collect() }
    }

    /// Both count from 1, and the column counts characters.
    pub fn find(&mut self, offset: usize) -> (usize, usize) {
        let milestone = self.milestones[offset.min(self.source.len()) / STRIDE];
        let place = walk(self.source, milestone, offset);
        (place.line, place.column)
    }
}

fn walk(source: &str, mut place: Place, offset: usize) -> Place {
    for c in source[place.offset..].chars() {
        if place.offset >= offset {
            break;
        }
        match c {
            '\n' if source[..place.offset].ends_with('\r') => {}
            '\n' | '\r' => (place.line, place.column) = (place.line + 1, 1),
            '\u{FEFF}' if place.offset == 0 => {}
            _ => place.column += 1,
        }
        place.offset += c.len_utf8();
    }
    place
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

    #[test]
    fn places_are_right_on_both_sides_of_every_milestone() {
        let source = "aő€\r\n".repeat(300) + "!";
        let source = format!("x{source}");
        let mut places = Places::new(&source);
        for (offset, _) in source.char_indices().rev().filter(|(_, c)| *c != '\n') {
            let lines: Vec<&str> = source[..offset].split("\r\n").collect();
            assert_eq!(
                places.find(offset),
                (lines.len(), lines[lines.len() - 1].chars().count() + 1)
            );
        }
    }
}
