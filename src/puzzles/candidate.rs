//! A proven puzzle, with what tells whether it belongs on a sheet beside others.

use super::fingerprint::fingerprint;
use crate::sheet::Puzzle;

pub(super) struct Candidate<'b> {
    pub puzzle: Puzzle<'b>,
    /// The number of the game that it comes from.
    pub game: u64,
    /// What counts against it, added up.
    pub flaws: u32,
    pub fingerprint: u64,
    /// The fingerprints of the positions just before it, and of those on the way to its end.
    before: Vec<u64>,
    after: Vec<u64>,
}

impl<'b> Candidate<'b> {
    pub fn new(puzzle: Puzzle<'b>, game: u64, flaws: u32) -> Self {
        let mut state = puzzle.position.clone();
        let mut before = Vec::new();
        while before.len() < 2 * state.board().seats().len() && state.last_mover().is_some() {
            state.undo();
            before.push(fingerprint(&state));
        }
        let mut state = puzzle.position.clone();
        let mut after = Vec::new();
        for named in &puzzle.solution {
            state.make(&named.played);
            after.push(fingerprint(&state));
        }
        Self { fingerprint: fingerprint(&puzzle.position), puzzle, game, flaws, before, after }
    }

    /// Whether the two are one puzzle, or one of them would give the other away.
    pub fn clashes_with(&self, other: &Self) -> bool {
        let looks_the_same =
            self.puzzle.position.position().pieces() == other.puzzle.position.position().pieces();
        looks_the_same
            || self.game == other.game
            || self.passes(other.fingerprint)
            || other.passes(self.fingerprint)
    }

    fn passes(&self, position: u64) -> bool {
        self.fingerprint == position
            || self.before.contains(&position)
            || self.after.contains(&position)
    }

    /// Whether the two branched off just now, soon run together, or begin with the same move.
    pub fn resembles(&self, other: &Self) -> bool {
        let key_move = |candidate: &Self| Some(candidate.puzzle.solution.first()?.text.clone());
        self.before.iter().any(|position| other.before.contains(position))
            || self.after[..self.after.len() / 2].iter().any(|it| other.after.contains(it))
            || key_move(self) == key_move(other)
    }
}
