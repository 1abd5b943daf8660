//! Seeded chance, the same on every platform.

use rand_core::Rng;
use rand_pcg::Pcg64Mcg;

use crate::board::mix;

#[derive(Clone)]
pub(crate) struct Dice(Pcg64Mcg);

impl Dice {
    /// Each piece of work has a stream of its own, so no result depends on which thread does it.
    pub fn new(seed: u64, stream: u64) -> Self {
        let high = mix(mix(seed) ^ stream);
        Self(Pcg64Mcg::new(u128::from(high) << 64 | u128::from(mix(high ^ seed))))
    }

    #[inline(always)]
    pub fn bits(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// 0 if `limit` is.
    #[inline(always)]
    pub fn below(&mut self, limit: usize) -> usize {
        (((self.bits() >> 32) * limit as u64) >> 32) as usize
    }

    pub fn pick<'i, T>(&mut self, items: &'i [T]) -> Option<&'i T> {
        items.get(self.below(items.len()))
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        (1..items.len()).for_each(|index| items.swap(index, self.below(index + 1)));
    }
}
