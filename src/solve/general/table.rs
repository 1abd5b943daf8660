//! The prover's transposition table. It grows as it fills, and at its full size keeps the entries
//! that took the most work.

use super::aim::Proof;

/// The history index that no move has.
pub(super) const NO_MOVE: u16 = u16::MAX;

#[derive(Clone, Copy)]
pub(super) struct Entry {
    key: u64,
    /// `u16::MAX` if no win is known.
    wins_within: u16,
    /// No win takes fewer moves; `u16::MAX` if there is none at all.
    takes_at_least: u16,
    /// The history index of the move that last decided it.
    pub best: u16,
    /// The logarithm of the positions searched for it, from 1. It is 0 in a free slot.
    work: u8,
}

impl Entry {
    const FREE: Self =
        Self { key: 0, wins_within: u16::MAX, takes_at_least: 0, best: NO_MOVE, work: 0 };

    /// The answer for so many moves, if it follows from what is known.
    pub fn proof(self, moves: u32) -> Option<Proof> {
        if u32::from(self.wins_within) <= moves {
            Some(Proof::Within(self.wins_within.into()))
        } else if self.takes_at_least == u16::MAX {
            Some(Proof::Never)
        } else if u32::from(self.takes_at_least) > moves {
            Some(Proof::NotYet)
        } else {
            None
        }
    }

    /// Takes in the answer for so many moves, which took so many positions to find.
    pub fn learn(&mut self, proof: Proof, moves: u32, positions: u64) {
        match proof {
            Proof::Within(needed) => self.wins_within = needed as u16,
            Proof::NotYet => self.takes_at_least = moves as u16 + 1,
            Proof::Never => self.takes_at_least = u16::MAX,
        }
        self.work = self.work.max(positions.max(1).ilog2() as u8 + 1);
    }

    fn is_free(self) -> bool {
        self.work == 0
    }
}

const FEWEST_SLOTS: usize = 1 << 10;
/// In a table that can grow no more, an entry lies within so many slots of its own.
const REACH: usize = 4;

pub(super) struct Table {
    /// A power of two of them.
    slots: Vec<Entry>,
    filled: usize,
    most_slots: usize,
}

impl Default for Table {
    fn default() -> Self {
        Self { slots: vec![Entry::FREE; FEWEST_SLOTS], filled: 0, most_slots: FEWEST_SLOTS }
    }
}

impl Table {
    pub fn allow(&mut self, bytes: usize) {
        /// With its copy while the table grows.
        const BYTES_A_SLOT: usize = 24;
        self.most_slots = bytes / BYTES_A_SLOT;
    }

    fn can_grow(&self) -> bool {
        2 * self.slots.len() <= self.most_slots
    }

    /// The slot that has this key, or else the one that it is to get.
    #[inline]
    fn place(&self, key: u64) -> usize {
        let mask = self.slots.len() - 1;
        let reach = if self.can_grow() { self.slots.len() } else { REACH };
        let home = key as usize & mask;
        let mut cheapest = home;
        for place in (home..home + reach).map(|place| place & mask) {
            let slot = self.slots[place];
            if slot.key == key || slot.is_free() {
                return place;
            }
            if slot.work < self.slots[cheapest].work {
                cheapest = place;
            }
        }
        cheapest
    }

    #[inline]
    pub fn get(&self, key: u64) -> Entry {
        let slot = self.slots[self.place(key)];
        if slot.key == key { slot } else { Entry { key, ..Entry::FREE } }
    }

    pub fn put(&mut self, entry: Entry) {
        let place = self.place(entry.key);
        self.filled += usize::from(self.slots[place].is_free());
        self.slots[place] = entry;
        if 2 * self.filled > self.slots.len() && self.can_grow() {
            self.grow();
        }
    }

    #[cold]
    fn grow(&mut self) {
        let larger = vec![Entry::FREE; 2 * self.slots.len()];
        let old = std::mem::replace(&mut self.slots, larger);
        self.filled = 0;
        old.into_iter().filter(|entry| !entry.is_free()).for_each(|entry| self.put(entry));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::mix;

    /// How many of some entries a table of so many bytes still has. None may come back changed.
    fn kept(bytes: usize, entries: u32) -> usize {
        let mut table = Table::default();
        table.allow(bytes);
        for number in 0..entries {
            let mut entry = table.get(mix(number.into()));
            entry.learn(Proof::Within(number % 100), 100, number.into());
            table.put(entry);
        }
        let is_kept = |&number: &u32| {
            let proof = table.get(mix(number.into())).proof(100);
            assert!(proof.is_none_or(|proof| proof == Proof::Within(number % 100)));
            proof.is_some()
        };
        (0..entries).filter(is_kept).count()
    }

    #[test]
    fn nothing_is_lost_until_the_memory_is_full() {
        assert_eq!(kept(1 << 22, 10_000), 10_000);
        assert_eq!(kept(0, 10_000), FEWEST_SLOTS);
    }
}
