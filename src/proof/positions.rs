//! Whole positions, numbered as they come. A hash only says where to look for one.

use std::hash::BuildHasher;

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

#[derive(Default)]
pub(super) struct Positions {
    /// One after another.
    bytes: Vec<u8>,
    ends: Vec<usize>,
    numbers: HashTable<u32>,
}

fn position<'p>(bytes: &'p [u8], ends: &[usize], number: u32) -> &'p [u8] {
    let number = number as usize;
    let start = if number == 0 { 0 } else { ends[number - 1] };
    &bytes[start..ends[number]]
}

impl Positions {
    pub fn len(&self) -> usize {
        self.ends.len()
    }

    /// The memory that they take, counted the same on every platform.
    pub fn bytes(&self) -> u64 {
        /// With the slack of the hash table, and its copy while it grows.
        const BESIDE_EACH: u64 = 26;
        self.bytes.len() as u64 + self.len() as u64 * BESIDE_EACH
    }

    pub fn find(&self, wanted: &[u8]) -> Option<u32> {
        let is_it = |&number: &u32| position(&self.bytes, &self.ends, number) == wanted;
        self.numbers.find(FxBuildHasher.hash_one(wanted), is_it).copied()
    }

    /// It must not be among them yet.
    pub fn add(&mut self, new: &[u8]) -> u32 {
        let Self { bytes, ends, numbers } = self;
        let number = ends.len() as u32;
        bytes.extend_from_slice(new);
        ends.push(bytes.len());
        let hash = |&number: &u32| FxBuildHasher.hash_one(position(bytes, ends, number));
        numbers.insert_unique(hash(&number), number, hash);
        number
    }
}
