//! The transposition table: known bounds on scores, shared by all threads without locks.
//!
//! Keys are exact, so a hit is never a guess. A key is both players' marbles, with the first word
//! replaced by a hash of them all. Given the other words that hash could be undone, so it loses
//! nothing. Its low bits choose the bucket, and as there are at least 2^16 buckets, an entry's
//! place implies the low 16. They are used for the entry's data instead: six bits for the work
//! that it took, nine for the score, and one for the kind of bound. An entry is then just as large
//! as its key, and on boards of up to 128 cells a bucket is one cache line.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use super::pages::Pages;
use crate::board::Bits;
use crate::board::mix;

const DATA: u64 = 0xFFFF;
const LEAST_BUCKETS: usize = 1 << 16;

#[derive(Clone, Copy)]
pub(super) struct Key<const N: usize>([[u64; N]; 2]);

impl<const N: usize> Key<N> {
    #[inline(always)]
    pub fn new(first: Bits<N>, second: Bits<N>) -> Self {
        let mut key = Self([first.0, second.0]);
        let mut rest = 0;
        for word in 1..2 * N {
            rest = mix(rest ^ key.word(word));
        }
        key.0[0][0] = mix(first.0[0] ^ rest);
        key
    }

    #[inline(always)]
    fn word(&self, index: usize) -> u64 {
        self.0[index / N][index % N]
    }

    #[inline(always)]
    pub fn hash(&self) -> u64 {
        self.0[0][0]
    }
}

/// A score is at least, or at most, this.
#[derive(Clone, Copy)]
pub(super) struct Bound {
    pub score: i32,
    pub is_lower: bool,
}

pub(super) struct TranspositionTable<const N: usize> {
    pages: Pages,
    buckets: usize,
}

/// The table as its threads use it.
#[derive(Clone, Copy)]
pub(super) struct Entries<'t, const N: usize> {
    words: &'t [AtomicU64],
    last_bucket: usize,
}

impl<const N: usize> TranspositionTable<N> {
    const WAYS: usize = if N == 1 { 4 } else { 2 };
    const BUCKET_WORDS: usize = Self::WAYS * 2 * N;

    /// An empty table of the least size, which is the old one if that has never grown.
    pub fn emptied(old: Option<Self>) -> Option<Self> {
        let Some(mut table) = old.filter(|old| old.buckets == LEAST_BUCKETS) else {
            return Self::with_buckets(LEAST_BUCKETS);
        };
        table.pages.words().fill_with(AtomicU64::default);
        Some(table)
    }

    fn with_buckets(buckets: usize) -> Option<Self> {
        Some(Self { pages: Pages::zeroed(buckets * Self::BUCKET_WORDS)?, buckets })
    }

    pub fn capacity(&self) -> u64 {
        (self.buckets * Self::WAYS) as u64
    }

    pub fn entries(&mut self) -> Entries<'_, N> {
        Entries { words: self.pages.words(), last_bucket: self.buckets - 1 }
    }

    /// The size after the next growth, if the old and the new table fit the memory together.
    fn next_size(&self, memory: usize) -> Option<usize> {
        let bytes = self.buckets * Self::BUCKET_WORDS * size_of::<AtomicU64>();
        let fits = |factor: &usize| bytes <= memory / (factor + 1);
        [4, 2].into_iter().find(fits).map(|factor| factor * self.buckets)
    }

    pub fn can_grow(&self, memory: usize) -> bool {
        self.next_size(memory).is_some()
    }

    /// Moves every entry to a larger table, and says whether there was one to be had.
    pub fn grow(&mut self, memory: usize) -> bool {
        let Some(mut larger) = self.next_size(memory).and_then(Self::with_buckets) else {
            return false;
        };
        let new = larger.entries();
        for (index, entry) in self.entries().words.chunks_exact(2 * N).enumerate() {
            let mut key = Key(std::array::from_fn(|half| {
                std::array::from_fn(|word| entry[half * N + word].load(Relaxed))
            }));
            let data = key.hash() & DATA;
            if data != 0 {
                key.0[0][0] = key.hash() & !DATA | (index / Self::WAYS) as u64 & DATA;
                new.put(&key, data);
            }
        }
        *self = larger;
        true
    }
}

impl<const N: usize> Entries<'_, N> {
    #[inline(always)]
    fn bucket(&self, key: &Key<N>) -> &[AtomicU64] {
        let start =
            (key.hash() as usize & self.last_bucket) * TranspositionTable::<N>::BUCKET_WORDS;
        &self.words[start..start + TranspositionTable::<N>::BUCKET_WORDS]
    }

    #[inline(always)]
    pub fn prefetch(&self, key: &Key<N>) {
        // SAFETY: a prefetch reads nothing and cannot fault, and every x86-64 has the instruction.
        // It lets the lookups of all a node's children wait for memory at the same time.
        #[cfg(target_arch = "x86_64")]
        #[allow(unsafe_code)]
        unsafe {
            use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
            _mm_prefetch::<_MM_HINT_T0>(self.bucket(key).as_ptr().cast());
        }
        #[cfg(not(target_arch = "x86_64"))]
        let _ = key;
    }

    /// The first word holds both the bound and 48 scrambled bits of the whole key, so an entry
    /// that another thread has half overwritten does not match.
    #[inline(always)]
    fn matches(entry: &[AtomicU64], first: u64, key: &Key<N>) -> bool {
        let mut difference = (first ^ key.hash()) & !DATA;
        for (word, stored) in entry.iter().enumerate().skip(1) {
            difference |= stored.load(Relaxed) ^ key.word(word);
        }
        difference == 0
    }

    #[inline(always)]
    pub fn get(&self, key: &Key<N>) -> Option<Bound> {
        let mut data = 0;
        for entry in self.bucket(key).chunks_exact(2 * N) {
            let first = entry[0].load(Relaxed);
            data = if Self::matches(entry, first, key) { first & DATA } else { data };
        }
        if data == 0 {
            return None;
        }
        Some(Bound { score: (data >> 1 & 0x1FF) as i32 - 256, is_lower: data & 1 == 1 })
    }

    /// `work` is how many nodes the bound took: the cheapest entry of a bucket gives way.
    #[inline(always)]
    pub fn set(&self, key: &Key<N>, bound: Bound, work: u64) {
        let effort = u64::from((work | 1).ilog2().min(62) + 1);
        self.put(key, effort << 10 | ((bound.score + 256) as u64) << 1 | u64::from(bound.is_lower));
    }

    /// Takes the key's own entry, or else the cheapest. Each way's number rides in the low bits of
    /// its worth, so that one `min` finds it without a branch.
    #[inline(always)]
    fn put(&self, key: &Key<N>, data: u64) {
        let bucket = self.bucket(key);
        let mut cheapest = u64::MAX;
        for (way, entry) in bucket.chunks_exact(2 * N).enumerate() {
            let first = entry[0].load(Relaxed);
            let worth = if Self::matches(entry, first, key) { 0 } else { (first & DATA) + 1 };
            cheapest = cheapest.min(worth << 2 | way as u64);
        }
        let way = (cheapest & 3) as usize % TranspositionTable::<N>::WAYS;
        let entry = &bucket[way * 2 * N..][..2 * N];
        entry[0].store(key.hash() & !DATA | data, Relaxed);
        for (word, slot) in entry.iter().enumerate().skip(1) {
            slot.store(key.word(word), Relaxed);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_table_on_the_heap_keeps_its_bounds_as_it_grows() {
        type Table = TranspositionTable<2>;
        let pages = Pages::on_the_heap(LEAST_BUCKETS * Table::BUCKET_WORDS).unwrap();
        let mut table = Table { pages, buckets: LEAST_BUCKETS };
        let key = |cell: usize| Key::new(Bits::one(cell), Bits::one(127));
        let score = |cell: usize| cell as i32 - 50;
        for cell in 0..100 {
            table.entries().set(&key(cell), Bound { score: score(cell), is_lower: cell < 9 }, 1);
        }
        assert!(!table.grow(4 << 20), "the table already takes all of that");
        assert!(table.grow(12 << 20));
        for cell in 0..100 {
            let bound = table.entries().get(&key(cell)).unwrap();
            assert_eq!((bound.score, bound.is_lower), (score(cell), cell < 9));
        }
        assert!(table.entries().get(&key(100)).is_none());
    }
}
