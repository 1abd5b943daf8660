//! A set of cells in `N` machine words.

use std::ops::{BitAnd, BitOr, BitXor, Not};

use super::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Bits<const N: usize>(pub [u64; N]);

macro_rules! operator {
    ($($name:ident $method:ident $assign:tt;)*) => {$(
        impl<const N: usize> $name for Bits<N> {
            type Output = Self;

            #[inline(always)]
            fn $method(mut self, other: Self) -> Self {
                for word in 0..N {
                    self.0[word] $assign other.0[word];
                }
                self
            }
        }
    )*};
}

operator! { BitAnd bitand &=; BitOr bitor |=; BitXor bitxor ^=; }

impl<const N: usize> Not for Bits<N> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        self ^ Self([u64::MAX; N])
    }
}

impl<const N: usize> Bits<N> {
    pub const NONE: Self = Self([0; N]);

    #[inline(always)]
    pub fn one(bit: usize) -> Self {
        let mut bits = Self::NONE;
        for word in 0..N {
            bits.0[word] = u64::from(N == 1 || bit / 64 == word) << (bit % 64);
        }
        bits
    }

    /// All the places before one.
    #[inline(always)]
    pub fn below(bit: usize) -> Self {
        let word = |word: usize| match bit.saturating_sub(word * 64) {
            count @ ..64 => (1 << count) - 1,
            _ => u64::MAX,
        };
        Self(std::array::from_fn(word))
    }

    #[inline(always)]
    pub fn only(cell: Cell) -> Self {
        Self::one(cell.index())
    }

    #[inline(always)]
    pub fn contains(&self, cell: Cell) -> bool {
        self.0[cell.index() / 64 % N] >> (cell.index() % 64) & 1 == 1
    }

    #[inline(always)]
    pub fn insert(&mut self, cell: Cell) {
        self.0[cell.index() / 64 % N] |= 1 << (cell.index() % 64);
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self == Self::NONE
    }

    #[inline(always)]
    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    #[inline(always)]
    pub fn has(self, bit: usize) -> bool {
        self.meets(Self::one(bit))
    }

    #[inline(always)]
    pub fn count(self) -> u32 {
        let mut count = 0;
        for word in self.0 {
            count += word.count_ones();
        }
        count
    }

    /// Each bit moved to the next lower place.
    #[inline(always)]
    pub fn lowered(mut self) -> Self {
        for word in 0..N {
            self.0[word] =
                self.0[word] >> 1 | if word + 1 < N { self.0[word + 1] << 63 } else { 0 };
        }
        self
    }

    /// Each bit moved to the next higher place.
    #[inline(always)]
    pub fn raised(mut self) -> Self {
        for word in (0..N).rev() {
            self.0[word] = self.0[word] << 1 | if word > 0 { self.0[word - 1] >> 63 } else { 0 };
        }
        self
    }

    /// Takes out the lowest bit, and gives its place.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<usize> {
        for word in 0..N {
            let bits = self.0[word];
            if bits != 0 {
                self.0[word] = bits & (bits - 1);
                return Some(word * 64 + bits.trailing_zeros() as usize);
            }
        }
        None
    }

    pub fn iter(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || self.pop())
    }

    /// For a set whose bits are in cell order.
    #[inline(always)]
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        self.iter().map(Cell::new)
    }

    /// Without a branch, for a condition that is hard to guess.
    #[inline(always)]
    pub fn insert_if(&mut self, is_wanted: bool, cell: Cell) {
        self.0[cell.index() / 64 % N] |= u64::from(is_wanted) << (cell.index() % 64);
    }

    #[inline(always)]
    pub fn filter(self, mut keeps: impl FnMut(Cell) -> bool) -> Self {
        let mut kept = Self::NONE;
        for cell in self.cells() {
            kept.insert_if(keeps(cell), cell);
        }
        kept
    }
}

/// The place of a word's set bit that has `n` others below it, found without a loop: the counts
/// of all eight bytes are summed up at once, which shows the byte, and a table does the rest.
#[inline(always)]
pub(crate) fn nth_bit(word: u64, n: u32) -> usize {
    const ONES: u64 = 0x0101_0101_0101_0101;
    const TOPS: u64 = ONES << 7;
    static IN_BYTE: [[u8; 8]; 256] = {
        let mut table = [[0; 8]; 256];
        let mut index = 0;
        while index < 256 * 8 {
            let (byte, bit) = (index / 8, index % 8);
            table[byte][(byte & ((1 << bit) - 1)).count_ones() as usize] = bit as u8;
            index += 1;
        }
        table
    };
    // A few bits are sooner cleared one by one.
    if n < 4 {
        let clear = |rest: u64, passed| rest & (rest - u64::from(passed < n));
        return (0..3).fold(word, clear).trailing_zeros() as usize;
    }
    let pairs = word - (word >> 1 & (0x55 * ONES));
    let nibbles = (pairs & (0x33 * ONES)) + (pairs >> 2 & (0x33 * ONES));
    let sums = ((nibbles + (nibbles >> 4)) & (0x0f * ONES)).wrapping_mul(ONES);
    let passed = (((u64::from(n) * ONES) | TOPS) - sums) & TOPS;
    let first = (!passed & TOPS).trailing_zeros() & 56;
    let rest = n - u32::from((sums << 8 >> first) as u8);
    first as usize + usize::from(IN_BYTE[usize::from((word >> first) as u8)][rest as usize % 8])
}

/// The cells of a set that is given word by word.
#[inline(always)]
pub(crate) fn cells_in(words: impl Iterator<Item = u64>) -> impl Iterator<Item = Cell> {
    let mut words = words.enumerate();
    let mut first = 0;
    let mut rest = Bits::<1>::NONE;
    std::iter::from_fn(move || {
        while rest.is_empty() {
            let (index, word) = words.next()?;
            first = index * 64;
            rest = Bits([word]);
        }
        Some(Cell::new(first + rest.pop()?))
    })
}

impl<const N: usize> FromIterator<usize> for Bits<N> {
    fn from_iter<I: IntoIterator<Item = usize>>(bits: I) -> Self {
        bits.into_iter().map(Self::one).fold(Self::NONE, BitOr::bitor)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::mix;

    #[test]
    fn the_nth_bit_is_the_one_that_counting_finds() {
        let words = (0..300).map(|seed| mix(seed) & mix(seed / 3) >> (seed % 7));
        for word in words.chain([1, 1 << 63, u64::MAX]) {
            for (n, bit) in (0..).zip(Bits([word]).iter()) {
                assert_eq!(nth_bit(word, n), bit);
            }
        }
    }
}
