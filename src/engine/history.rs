//! The moves made so far: enough to take them back, and to see a position come again.

use super::moves::Motion;
use super::turn_state::TurnState;

const BUCKETS: usize = 256;

/// A position before a move.
#[derive(Clone, Copy, Debug)]
pub(super) struct Frame {
    pub hash: u64,
    first_motion: u32,
    /// How many frames there were once the one before it in its bucket had come; 0 for none.
    earlier: u32,
}

/// Frames with much the same hash are chained, latest first, so that looking for a repetition reads
/// a few of them and not the whole game.
#[derive(Clone, Debug)]
pub(super) struct History {
    frames: Vec<Frame>,
    /// One for each frame, kept apart so that each is copied in one go.
    turns: Vec<TurnState>,
    /// Those of every move, one move after another.
    pub motions: Vec<Motion>,
    latest: [u32; BUCKETS],
}

#[inline(always)]
fn bucket(hash: u64) -> usize {
    (hash % BUCKETS as u64) as usize
}

impl History {
    pub fn new() -> Self {
        Self { frames: Vec::new(), turns: Vec::new(), motions: Vec::new(), latest: [0; BUCKETS] }
    }

    /// Becomes a copy of another history, without allocating.
    pub fn copy_from(&mut self, other: &Self) {
        self.frames.clone_from(&other.frames);
        self.turns.clone_from(&other.turns);
        self.motions.clone_from(&other.motions);
        self.latest = other.latest;
    }

    #[inline(always)]
    pub fn frames(&self) -> &[Frame] {
        &self.frames
    }

    /// Begins a move, whose motions are to be added next.
    #[inline(always)]
    pub fn push(&mut self, turn: &TurnState, hash: u64) {
        self.turns.extend_from_slice(std::slice::from_ref(turn));
        let first_motion = self.motions.len() as u32;
        let latest = &mut self.latest[bucket(hash)];
        self.frames.push(Frame { hash, first_motion, earlier: *latest });
        *latest = self.frames.len() as u32;
    }

    /// The position before the last move.
    #[inline(always)]
    pub fn last(&self) -> Option<(&TurnState, u64)> {
        Some((self.turns.last()?, self.frames.last()?.hash))
    }

    #[inline(always)]
    pub fn last_motions(&self) -> &[Motion] {
        self.frames.last().map_or(&[], |frame| &self.motions[frame.first_motion as usize..])
    }

    #[inline(always)]
    pub fn pop(&mut self) {
        if let Some(frame) = self.frames.pop() {
            self.turns.pop();
            self.latest[bucket(frame.hash)] = frame.earlier;
            self.motions.truncate(frame.first_motion as usize);
        }
    }

    /// How often a position is among the last `recent` frames, counting only the first `counted`.
    #[inline(always)]
    pub fn occurrences(&self, hash: u64, recent: u32, counted: usize) -> usize {
        let oldest = self.frames.len().saturating_sub(recent as usize);
        let mut found = 0;
        let mut number = self.latest[bucket(hash)] as usize;
        while number > oldest {
            let frame = &self.frames[number - 1];
            found += usize::from(frame.hash == hash && number <= counted);
            number = frame.earlier as usize;
        }
        found
    }
}
