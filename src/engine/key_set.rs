//! The results that a listing has come to so far.
//!
//! A general hash set took a fifth of the time of a Pylos playout. These keys are hashes already,
//! and the set is emptied at every ply, so it is a plain open table that remembers its used slots.

#[derive(Clone, Debug, Default)]
pub(super) struct KeySet {
    /// A power of two of them. An empty slot holds 0, so each key is kept with its lowest bit set.
    slots: Vec<u64>,
    used: Vec<u32>,
}

impl KeySet {
    #[inline(always)]
    pub fn clear(&mut self) {
        while let Some(slot) = self.used.pop() {
            self.slots[slot as usize] = 0;
        }
    }

    /// Says whether the key is new. Keys must be well mixed, and differ in more than the lowest
    /// bit.
    #[inline(always)]
    pub fn insert(&mut self, key: u64) -> bool {
        if self.used.len() * 2 >= self.slots.len() {
            self.grow();
        }
        let key = key | 1;
        let mask = self.slots.len() - 1;
        let mut slot = (key >> 32) as usize & mask;
        while self.slots[slot] != 0 {
            if self.slots[slot] == key {
                return false;
            }
            slot = (slot + 1) & mask;
        }
        self.slots[slot] = key;
        self.used.push(slot as u32);
        true
    }

    #[cold]
    fn grow(&mut self) {
        /// Enough that the keys of a usual position seldom meet.
        const FEWEST_SLOTS: usize = 2048;
        let slots = vec![0; FEWEST_SLOTS.max(2 * self.slots.len())];
        let old = std::mem::replace(self, Self { slots, used: Vec::new() });
        for slot in old.used {
            self.insert(old.slots[slot as usize]);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::board::mix;

    #[test]
    fn it_agrees_with_a_hash_set() {
        let mut keys = KeySet::default();
        for round in 0..3 {
            let mut plain = HashSet::new();
            for key in (0..20_000).map(|draw| mix(mix(round << 32 | draw) % 9000)).chain([0, 0]) {
                assert_eq!(keys.insert(key), plain.insert(key));
            }
            keys.clear();
        }
    }
}
