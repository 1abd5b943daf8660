//! The results that a listing has come to so far.
//!
//! A general hash set took a fifth of the time of a Pylos playout. These keys are hashes already,
//! and the set is emptied at every ply, so it is a plain open table that is emptied by counting up.

/// A slot holds its key only in the round in which it was written.
#[derive(Clone, Copy, Debug, Default)]
struct Slot {
    key: u64,
    round: u64,
}

#[derive(Clone, Debug, Default)]
pub(super) struct KeySet {
    /// A power of two of them.
    slots: Vec<Slot>,
    round: u64,
    length: usize,
}

impl KeySet {
    #[inline(always)]
    pub fn clear(&mut self) {
        self.round += 1;
        self.length = 0;
    }

    /// Says whether the key is new. Keys must be well mixed.
    #[inline(always)]
    pub fn insert(&mut self, key: u64) -> bool {
        if self.length * 2 >= self.slots.len() {
            self.grow();
        }
        let mask = self.slots.len() - 1;
        let mut place = key as usize & mask;
        while self.slots[place].round == self.round {
            if self.slots[place].key == key {
                return false;
            }
            place = (place + 1) & mask;
        }
        self.slots[place] = Slot { key, round: self.round };
        self.length += 1;
        true
    }

    #[cold]
    fn grow(&mut self) {
        /// Enough that the keys of a usual position seldom meet.
        const FEWEST_SLOTS: usize = 1024;
        let slots = vec![Slot::default(); FEWEST_SLOTS.max(2 * self.slots.len())];
        let old = std::mem::replace(self, Self { slots, round: 1, length: 0 });
        for slot in old.slots.iter().filter(|slot| slot.round == old.round) {
            self.insert(slot.key);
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
