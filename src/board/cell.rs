//! Cells, their names, and sets of them.

use std::fmt;

use crate::messages::{Argument, Message};
use std::sync::Arc;

use super::bits::{Bits, cells_in};

/// A cell's place in its board's tables.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Cell(u16);

impl Cell {
    pub fn new(index: usize) -> Self {
        Self(index as u16)
    }

    pub fn index(self) -> usize {
        usize::from(self.0)
    }
}

/// A name such as `d4` or `a1.2`. Names sort by floor, then row, then column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct CellName {
    /// From 1.
    pub floor: u16,
    /// From 1.
    pub row: u16,
    /// From 0, which is `a`.
    pub column: u16,
}

impl CellName {
    /// A name on floor 1.
    pub fn new(column: usize, row: usize) -> Self {
        Self { floor: 1, row: row as u16, column: column as u16 }
    }

    /// The name so many columns and rows away.
    pub fn moved(self, (columns, rows): (i32, i32)) -> Option<Self> {
        let column = u16::try_from(i32::from(self.column) + columns).ok()?;
        let row = u16::try_from(i32::from(self.row) + rows).ok()?;
        Some(Self { column, row, ..self })
    }

    pub fn parse(text: &str) -> Option<Self> {
        let (letters, numbers) = text.split_at(text.find(|c: char| c.is_ascii_digit())?);
        let (row, floor) = numbers.split_once('.').unwrap_or((numbers, "1"));
        let from_one = |digits: &str| {
            let number = digits.parse().ok().filter(|&number| number > 0);
            number.filter(|_| digits.bytes().all(|byte| byte.is_ascii_digit()))
        };
        Some(Self {
            floor: from_one(floor)?,
            row: from_one(row)?,
            column: Self::parse_column(letters)?,
        })
    }

    pub fn parse_column(letters: &str) -> Option<u16> {
        let plain =
            (1..=3).contains(&letters.len()) && letters.bytes().all(|b| b.is_ascii_alphabetic());
        let value = |byte: u8| u16::from(byte.to_ascii_lowercase() - b'a') + 1;
        plain.then(|| letters.bytes().fold(0, |sum, byte| sum * 26 + value(byte)) - 1)
    }

    pub fn column_letters(column: u16) -> String {
        let last = char::from(b'a' + (column % 26) as u8);
        match column / 26 {
            0 => last.to_string(),
            rest => format!("{}{last}", Self::column_letters(rest - 1)),
        }
    }
}

impl Argument for CellName {
    fn into_message(self) -> Message {
        Message::verbatim(self)
    }
}

impl fmt::Display for CellName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", Self::column_letters(self.column), self.row)?;
        if self.floor > 1 {
            write!(f, ".{}", self.floor)?;
        }
        Ok(())
    }
}

/// A set of cells, cheap to clone. It never ends in an empty word, so equal sets compare equal.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct CellSet(Arc<[u64]>);

impl CellSet {
    fn from_words(mut words: Vec<u64>) -> Self {
        while words.last() == Some(&0) {
            words.pop();
        }
        Self(words.into())
    }

    /// The cells from `64 * index` on, a bit each.
    pub fn word(&self, index: usize) -> u64 {
        self.0.get(index).copied().unwrap_or(0)
    }

    #[inline(always)]
    pub fn bits<const N: usize>(&self) -> Bits<N> {
        Bits(std::array::from_fn(|index| self.word(index)))
    }

    fn combine(&self, other: &Self, operation: fn(u64, u64) -> u64) -> Self {
        let words = 0..self.0.len().max(other.0.len());
        Self::from_words(
            words.map(|index| operation(self.word(index), other.word(index))).collect(),
        )
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.word(cell.index() / 64) >> (cell.index() % 64) & 1 == 1
    }

    pub fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn union(&self, other: &Self) -> Self {
        self.combine(other, |a, b| a | b)
    }

    pub fn intersection(&self, other: &Self) -> Self {
        self.combine(other, |a, b| a & b)
    }

    pub fn difference(&self, other: &Self) -> Self {
        self.combine(other, |a, b| a & !b)
    }

    pub fn iter(&self) -> impl Iterator<Item = Cell> + '_ {
        cells_in(self.0.iter().copied())
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut words = Vec::new();
        for cell in cells {
            let word = cell.index() / 64;
            words.resize(words.len().max(word + 1), 0);
            words[word] |= 1 << (cell.index() % 64);
        }
        Self::from_words(words)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn columns_go_on_after_z() {
        for (column, letters) in [(0, "a"), (25, "z"), (26, "aa"), (701, "zz"), (702, "aaa")] {
            assert_eq!(CellName::column_letters(column), letters);
            assert_eq!(CellName::parse_column(letters), Some(column));
        }
    }

    #[test]
    fn only_whole_names_parse() {
        assert_eq!(CellName::parse("B12.3"), Some(CellName { floor: 3, row: 12, column: 1 }));
        for text in ["", "a", "1", "a0", "a1.", "a1.+2", "ő1", "a1b", "a70000"] {
            assert_eq!(CellName::parse(text), None, "{text}");
        }
    }
}
