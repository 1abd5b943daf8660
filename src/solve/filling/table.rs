//! The table of known bounds, shared by all threads without locks.
//!
//! Keys are exact. A key's first word is scrambled with the others in a way that could be undone;
//! its low 16 bits are implied by the bucket, which leaves them free for the bound.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use memmap2::MmapMut;

use crate::bitboard::Bits;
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

pub(super) struct Table<const N: usize> {
    /// Anonymous pages cost nothing until they are touched, so an easy question stays cheap.
    pages: MmapMut,
    buckets: usize,
}

/// The table as its threads use it.
#[derive(Clone, Copy)]
pub(super) struct Entries<'t, const N: usize> {
    words: &'t [AtomicU64],
    last_bucket: usize,
}

impl<const N: usize> Table<N> {
    const WAYS: usize = if N == 1 { 4 } else { 2 };
    const BUCKET_WORDS: usize = Self::WAYS * 2 * N;

    /// An empty table of the least size, which is the old one if that has never grown.
    pub fn emptied(old: Option<Self>) -> Option<Self> {
        let Some(mut table) = old.filter(|old| old.buckets == LEAST_BUCKETS) else {
            return Self::with_buckets(LEAST_BUCKETS);
        };
        table.pages.fill(0);
        Some(table)
    }

    fn with_buckets(buckets: usize) -> Option<Self> {
        let pages = MmapMut::map_anon(buckets * Self::BUCKET_WORDS * 8).ok()?;
        // Only a hint: without large pages every lookup also misses in the page tables.
        #[cfg(target_os = "linux")]
        let _ = pages.advise(memmap2::Advice::HugePage);
        Some(Self { pages, buckets })
    }

    pub fn capacity(&self) -> u64 {
        (self.buckets * Self::WAYS) as u64
    }

    pub fn entries(&mut self) -> Entries<'_, N> {
        // SAFETY: any eight bytes are a valid `AtomicU64`, and the pages are borrowed exclusively
        // for as long as the slice lives. A `Vec` could not have large pages.
        #[allow(unsafe_code)]
        let (_, words, _) = unsafe { self.pages.align_to_mut::<AtomicU64>() };
        Entries { words, last_bucket: self.buckets - 1 }
    }

    /// The size after the next growth, if the old and the new table fit the memory together.
    fn next_size(&self, memory: usize) -> Option<usize> {
        let fits = |factor: &usize| (factor + 1) * self.pages.len() <= memory;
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
        let start = (key.hash() as usize & self.last_bucket) * Table::<N>::BUCKET_WORDS;
        &self.words[start..start + Table::<N>::BUCKET_WORDS]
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
            None
        } else {
            Some(Bound { score: (data >> 1 & 0x1FF) as i32 - 256, is_lower: data & 1 == 1 })
        }
    }

    /// `work` is how many nodes the bound took: the cheapest entry of a bucket gives way.
    #[inline(always)]
    pub fn set(&self, key: &Key<N>, bound: Bound, work: u64) {
        let effort = u64::from((work | 1).ilog2().min(62) + 1);
        self.put(key, effort << 10 | ((bound.score + 256) as u64) << 1 | u64::from(bound.is_lower));
    }

    #[inline(always)]
    fn put(&self, key: &Key<N>, data: u64) {
        let bucket = self.bucket(key);
        let mut cheapest = u64::MAX;
        for (way, entry) in bucket.chunks_exact(2 * N).enumerate() {
            let first = entry[0].load(Relaxed);
            let worth = if Self::matches(entry, first, key) { 0 } else { (first & DATA) + 1 };
            cheapest = cheapest.min(worth << 2 | way as u64);
        }
        let entry = &bucket[(cheapest & 3) as usize % Table::<N>::WAYS * 2 * N..][..2 * N];
        entry[0].store(key.hash() & !DATA | data, Relaxed);
        for (word, slot) in entry.iter().enumerate().skip(1) {
            slot.store(key.word(word), Relaxed);
        }
    }
}
