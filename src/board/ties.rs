//! Finds all the cells that some cells are tied to, by looking up eight of them at a time.
//!
//! A [`Shift`](super::shift::Shift) is quicker where most cells move alike. Between floors they do
//! not, since each floor has shorter rows than the one below.

use std::collections::BTreeMap;

use super::{Bits, Cell};

/// What the cells of one byte are tied to in one word, for each value of that byte.
#[derive(Clone, Debug)]
struct Lookup {
    from_byte: u16,
    to_word: u8,
    images: [u64; 256],
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Ties(Box<[Lookup]>);

impl Ties {
    #[inline(always)]
    pub fn of<const N: usize>(&self, cells: Bits<N>) -> Bits<N> {
        let mut image = Bits::NONE;
        for lookup in &self.0 {
            let from_byte = usize::from(lookup.from_byte);
            let byte = (cells.0[from_byte / 8 % N] >> (from_byte % 8 * 8)) as u8;
            image.0[usize::from(lookup.to_word) % N] |= lookup.images[usize::from(byte)];
        }
        image
    }
}

/// From pairs of a cell and one that it is tied to.
impl FromIterator<(Cell, Cell)> for Ties {
    fn from_iter<I: IntoIterator<Item = (Cell, Cell)>>(pairs: I) -> Self {
        let mut ties: BTreeMap<(usize, usize), [u64; 8]> = BTreeMap::new();
        for (from, to) in pairs {
            let by_bit = ties.entry((from.index() / 8, to.index() / 64)).or_default();
            by_bit[from.index() % 8] |= 1 << (to.index() % 64);
        }
        let lookup = |((from_byte, to_word), by_bit): ((usize, usize), [u64; 8])| {
            let mut images = [0; 256];
            for byte in 1..images.len() {
                images[byte] = images[byte & (byte - 1)] | by_bit[byte.trailing_zeros() as usize];
            }
            Lookup { from_byte: from_byte as u16, to_word: to_word as u8, images }
        };
        Self(ties.into_iter().map(lookup).collect())
    }
}
