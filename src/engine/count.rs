//! Counts move sequences and distinct positions, ply by ply.

use rustc_hash::{FxHashMap, FxHashSet};

use super::state::State;
use super::turn_list::TurnList;
use crate::diagnostic::{Code, Diagnostic};
use crate::messages::messages;

messages! {
    enum CountLimit {
        Depth { most: usize },
        Sequences,
        Cure,
    }
}

/// Deeper than this, the recursion could overflow a thread's stack.
const MOST_PLIES: usize = 4096;
/// How many numbers are remembered for positions that may come up again (half a gigabyte).
const MOST_REMEMBERED: usize = 1 << 24;

/// The counts after some number of moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PlyCount {
    /// How many moves were made, from 1.
    pub ply: usize,
    /// How many sequences of that many moves there are.
    pub sequences: u128,
    /// How many arrangements of marbles they lead to, finished games included, if asked for.
    pub positions: Option<usize>,
}

struct Counter<'b> {
    state: State<'b>,
    lists: Vec<TurnList>,
    /// For each ply, the sequences found so far.
    totals: Vec<u128>,
    arrangements: Option<Vec<FxHashSet<u64>>>,
    /// For each ply, the states already counted, and where in `remembered` their counts begin.
    known: Vec<FxHashMap<u64, usize>>,
    remembered: Vec<u128>,
}

pub(super) fn count(
    state: &State,
    depth: usize,
    with_positions: bool,
) -> Result<Vec<PlyCount>, Diagnostic> {
    if depth > MOST_PLIES {
        let message = CountLimit::Depth { most: MOST_PLIES };
        return Err(Diagnostic::new(Code::TooLarge, message, CountLimit::Cure));
    }
    let mut counter = Counter {
        state: state.clone(),
        lists: vec![TurnList::default(); depth],
        totals: vec![0; depth],
        arrangements: with_positions.then(|| vec![FxHashSet::default(); depth]),
        known: vec![FxHashMap::default(); depth],
        remembered: Vec::new(),
    };
    if depth > 0 {
        counter.expand(0)?;
    }
    let at = |ply: usize| PlyCount {
        ply: ply + 1,
        sequences: counter.totals[ply],
        positions: counter.arrangements.as_ref().map(|sets| sets[ply].len()),
    };
    Ok((0..depth).map(at).collect())
}

fn add(total: &mut u128, more: u128) -> Result<(), Diagnostic> {
    let overflow = || Diagnostic::new(Code::TooLarge, CountLimit::Sequences, CountLimit::Cure);
    *total = total.checked_add(more).ok_or_else(overflow)?;
    Ok(())
}

impl Counter<'_> {
    fn expand(&mut self, ply: usize) -> Result<(), Diagnostic> {
        let mut list = std::mem::take(&mut self.lists[ply]);
        self.state.list(&mut list)?;
        add(&mut self.totals[ply], list.len() as u128)?;
        let is_last = ply + 1 == self.totals.len();
        if !is_last || self.arrangements.is_some() {
            for turn in list.iter() {
                self.state.play(&list, turn);
                if let Some(sets) = &mut self.arrangements {
                    sets[ply].insert(self.state.position().arrangement());
                }
                if !is_last && self.state.ending().is_none() {
                    self.recall_or_expand(ply + 1)?;
                }
                self.state.undo();
            }
        }
        self.lists[ply] = list;
        Ok(())
    }

    fn recall_or_expand(&mut self, ply: usize) -> Result<(), Diagnostic> {
        let hash = self.state.future_hash();
        if let Some(&start) = self.known[ply].get(&hash) {
            return self.totals[ply..]
                .iter_mut()
                .zip(&self.remembered[start..])
                .try_for_each(|(total, &more)| add(total, more));
        }
        let start = self.remembered.len();
        if start >= MOST_REMEMBERED {
            return self.expand(ply);
        }
        // What this state adds is the difference between the totals before and after it.
        self.remembered.extend_from_slice(&self.totals[ply..]);
        self.expand(ply)?;
        for (before, after) in self.remembered[start..].iter_mut().zip(&self.totals[ply..]) {
            *before = after - *before;
        }
        self.known[ply].insert(hash, start);
        Ok(())
    }
}
