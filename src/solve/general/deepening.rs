//! Can one side force a win within so many plies?
//!
//! A depth-first search in which the side needs one winning move, and its opponents one escape.
//! A transposition table keeps, for each position, the quickest known win and the depth up to
//! which there is none. Neither depends on the way there, so both serve every later depth.

use rustc_hash::FxHashMap;

use crate::board::Colours;
use crate::engine::{Move, MoveList, State};
use crate::solve::budget::{Meter, Spent};

/// The search recurses once a ply, and a drawn line need never end. So many fit a browser's stack.
pub(in crate::solve) const MOST_PLIES: u32 = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::solve) enum Proof {
    /// Yes, in at most so many.
    Within(u32),
    NotYet,
    /// No, however long the game goes on.
    Never,
}

impl Proof {
    pub fn is_win(self) -> bool {
        matches!(self, Self::Within(_))
    }
}

#[derive(Clone, Copy)]
struct Entry {
    /// `u16::MAX` if no win is known.
    wins_within: u16,
    /// No win takes this many plies or fewer; `u16::MAX` if there is none at all.
    safe_for: u16,
    /// The place in the list of the move that last decided it.
    best: u32,
}

impl Entry {
    const UNKNOWN: Self = Self { wins_within: u16::MAX, safe_for: 0, best: u32::MAX };

    /// The answer for so many plies, if it follows from what is known.
    fn proof(self, plies: u32) -> Option<Proof> {
        if u32::from(self.wins_within) <= plies {
            Some(Proof::Within(self.wins_within.into()))
        } else if self.safe_for == u16::MAX {
            Some(Proof::Never)
        } else if u32::from(self.safe_for) >= plies {
            Some(Proof::NotYet)
        } else {
            None
        }
    }
}

pub(in crate::solve) struct Prover {
    side: Colours,
    table: FxHashMap<u64, Entry>,
    most_entries: usize,
    /// How often moves like each have decided a position, for trying those first.
    history: Vec<u32>,
    /// Lists of moves, each with the order to try them in, kept so that a node allocates nothing.
    spare_lists: Vec<(MoveList, Vec<(u32, u32)>)>,
}

impl Prover {
    pub fn new(side: Colours, memory: usize) -> Self {
        /// With the slack of a hash table, and its copy while it grows.
        const BYTES_AN_ENTRY: usize = 60;
        Self {
            side,
            table: FxHashMap::default(),
            most_entries: memory / BYTES_AN_ENTRY,
            history: vec![0; Move::HISTORY_SIZE],
            spare_lists: Vec::new(),
        }
    }

    /// The state is left as it was only if the search is not cut short.
    pub fn prove(
        &mut self,
        state: &mut State,
        plies: u32,
        meter: &mut Meter,
    ) -> Result<Proof, Spent> {
        let turn = &state.position().turn;
        if let Some(ending) = turn.ending {
            let has_won = self.side.holds(ending.winner);
            return Ok(if has_won { Proof::Within(0) } else { Proof::Never });
        }
        if self.side.difference(turn.out).is_empty() {
            return Ok(Proof::Never);
        }
        if plies == 0 {
            return Ok(Proof::NotYet);
        }
        let key = state.future_hash();
        let mut entry = self.table.get(&key).copied().unwrap_or(Entry::UNKNOWN);
        if let Some(proof) = entry.proof(plies) {
            return Ok(proof);
        }
        let (mut list, mut order) = self.spare_lists.pop().unwrap_or_default();
        state.moves(&mut list)?;
        meter.count(list.len())?;
        let promise = |(index, played): (u32, &Move)| {
            (if index == entry.best { 0 } else { !self.history[played.history_index()] }, index)
        };
        order.clear();
        order.extend((0..).zip(list.iter()).map(promise));
        order.sort_unstable();

        let is_choosing = self.side.contains(state.position().turn.to_move);
        let mut proof = if is_choosing { Proof::Never } else { Proof::Within(0) };
        for &(_, index) in &order {
            let played = &list[index as usize];
            state.make(played);
            let reply = self.prove(state, plies - 1, meter)?;
            state.undo();
            proof = match (reply, proof) {
                (Proof::Within(plies), Proof::Within(longest)) => {
                    Proof::Within(longest.max(plies + 1))
                }
                (Proof::Within(plies), _) => Proof::Within(plies + 1),
                (Proof::Never, _) if is_choosing => proof,
                _ => reply,
            };
            if is_choosing == reply.is_win() {
                entry.best = index;
                let count = &mut self.history[played.history_index()];
                *count = count.saturating_add(plies * plies).min(u32::MAX - 1);
                break;
            }
        }
        self.spare_lists.push((list, order));
        match proof {
            Proof::Within(plies) => entry.wins_within = plies as u16,
            Proof::NotYet => entry.safe_for = plies as u16,
            Proof::Never => entry.safe_for = u16::MAX,
        }
        if self.table.len() >= self.most_entries {
            self.table.clear();
        }
        self.table.insert(key, entry);
        Ok(proof)
    }
}
