//! Puzzles for any board, each proven by the solver.
//!
//! The search goes in rounds. In each, some games are played, every one from a stream of chance of
//! its own, and searched for puzzles; then the best of all so far are chosen. Effort is counted in
//! nodes, so a seed gives the same puzzles on any machine and any number of threads.

mod candidate;
mod defence;
mod fingerprint;
mod flaws;
mod forced_wins;
mod grade;
mod judge;
mod lengths;
mod prospector;
mod selection;
mod selfplay;
mod solitaire;
#[cfg(test)]
mod tests;

pub(crate) use defence::{Advice, advise};
pub(crate) use lengths::Lengths;

use crate::board::Board;
use crate::messages::{Message, messages};
use crate::playtest::Progress;
use crate::sheet::Puzzle;

#[derive(Clone, Copy)]
pub(crate) struct Wishes {
    pub seed: u64,
    pub count: u8,
    /// For a game.
    pub lengths: Lengths,
    /// For one player: the marbles on the board. By default, those of a puzzle of a few moves.
    pub size: Option<usize>,
    /// For one player: whether the marbles are set out freely, and not by play from the start.
    pub is_composed: bool,
}

impl Wishes {
    pub const COUNT: u8 = 8;
    pub const MOST_COUNT: u8 = 100;

    /// How many times the usual effort it is worth. Fewer puzzles get no less, as they may be rare.
    fn effort(self) -> u64 {
        self.count.div_ceil(Self::COUNT).into()
    }

    /// How many games a round has.
    fn round(self) -> u64 {
        8 * self.effort()
    }
}

messages! {
    /// Why there are fewer puzzles than were wished for.
    pub(crate) enum PuzzleShortage {
        Stopped,
        NoWins { games: u64, lengths: String },
        TooDeep { games: u64, lengths: String },
        FewWins { games: u64, lengths: String },
        Unsolvable,
        NeverSize { size: usize },
        FewPositions { size: usize, tries: u64 },
        TooLarge { cells: usize },
    }

    enum PuzzleCount {
        Short { found: usize, count: u8, cause: PuzzleShortage },
        Unpolished { count: u8 },
    }
}

impl PuzzleShortage {
    /// With how many were found.
    pub fn report(self, found: usize, wishes: Wishes) -> Message {
        if found == usize::from(wishes.count) {
            return PuzzleCount::Unpolished { count: wishes.count }.into();
        }
        PuzzleCount::Short { found, count: wishes.count, cause: self }.into()
    }
}

/// After each round it is given the best puzzles so far, from easy to hard.
pub(crate) type Keep<'k, 'b> = dyn FnMut(Vec<Puzzle<'b>>) + Send + 'k;

/// Fails if it ends with too few.
pub(crate) fn search<'b>(
    board: &'b Board,
    wishes: Wishes,
    progress: &Progress,
    keep: &mut Keep<'_, 'b>,
) -> Result<(), PuzzleShortage> {
    progress.expect(STEPS);
    let result = if board.is_puzzle() {
        solitaire::search(board, wishes, progress, keep)
    } else {
        forced_wins::search(board, wishes, progress, keep)
    };
    result.map_err(|cause| if progress.is_stopped() { PuzzleShortage::Stopped } else { cause })
}

/// Those that the progress counts in.
const STEPS: u64 = 1000;

/// Shows that the search is at least so far on.
fn show_progress(progress: &Progress, part: u64, whole: u64) {
    let steps = STEPS * part.min(whole) / whole;
    progress.advance(steps.saturating_sub(progress.done()));
}
