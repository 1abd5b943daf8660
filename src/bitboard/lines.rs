//! Winning lines as masks, eight abreast, so that the compiler makes vector code of each loop.
//!
//! Nothing here depends on how the lines lie, so an irregular board is as fast as a rectangle.

use crate::board::Bits;

const LANES: usize = 8;

/// Word by word, the masks of eight lines. Spare lanes are empty, and add nothing to a union.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Batch<const N: usize>([[u64; LANES]; N]);

pub(crate) struct Lines<const N: usize>(Box<[Batch<N>]>);

#[inline(always)]
fn all_or_none(condition: bool) -> u64 {
    u64::from(condition).wrapping_neg()
}

impl<const N: usize> Batch<N> {
    const EMPTY: Self = Self([[0; LANES]; N]);

    #[inline(always)]
    fn union(&self) -> Bits<N> {
        let mut union = Bits::NONE;
        for word in 0..N {
            for lane in 0..LANES {
                union.0[word] |= self.0[word][lane];
            }
        }
        union
    }

    /// Adds those of some lines that have no cell among `blocked`.
    #[inline(always)]
    fn add_clear(&mut self, lines: &Self, blocked: Bits<N>) {
        for lane in 0..LANES {
            let mut hit = 0;
            for word in 0..N {
                hit |= lines.0[word][lane] & blocked.0[word];
            }
            for word in 0..N {
                self.0[word][lane] |= lines.0[word][lane] & all_or_none(hit == 0);
            }
        }
    }
}

impl<const N: usize> Lines<N> {
    pub fn new(masks: &[Bits<N>]) -> Self {
        Self::with_room(masks, masks.len())
    }

    /// As long as if there were so many lines: a loop whose length never varies is never
    /// mispredicted.
    pub fn with_room(masks: &[Bits<N>], room: usize) -> Self {
        let mask = |index: usize, word: usize| masks.get(index).map_or(0, |mask| mask.0[word]);
        let batch = |first: usize| {
            Batch(std::array::from_fn(|word| std::array::from_fn(|lane| mask(first + lane, word))))
        };
        Self((0..room.max(masks.len())).step_by(LANES).map(batch).collect())
    }

    /// The cells of all the lines that avoid some cells.
    #[inline(always)]
    pub fn clear_of(&self, blocked: Bits<N>) -> Bits<N> {
        let mut found = Batch::EMPTY;
        for batch in &self.0 {
            found.add_clear(batch, blocked);
            keep_loop_whole();
        }
        found.union()
    }

    /// Whether some line lies wholly among some cells.
    #[inline(always)]
    pub fn has_one_in(&self, own: Bits<N>) -> bool {
        !self.clear_of(!own).is_empty()
    }

    /// The cells that are the only one of some line that `own` lacks.
    #[inline(always)]
    pub fn completions(&self, own: Bits<N>) -> Bits<N> {
        let mut found = Batch::<N>::EMPTY;
        for batch in &self.0 {
            for lane in 0..LANES {
                let mut earlier = 0;
                let mut extra = 0;
                for word in 0..N {
                    let missing = batch.0[word][lane] & !own.0[word];
                    extra |=
                        missing & missing.wrapping_sub(1) | missing & all_or_none(earlier != 0);
                    earlier |= missing;
                }
                for word in 0..N {
                    found.0[word][lane] |=
                        batch.0[word][lane] & !own.0[word] & all_or_none(extra == 0);
                }
            }
            keep_loop_whole();
        }
        found.union()
    }
}

/// Emits no instruction, but stops the compiler from vectorising across batches, which it would
/// do with slow gathers instead of across the lanes of one.
#[inline(always)]
fn keep_loop_whole() {
    std::hint::black_box(());
}
