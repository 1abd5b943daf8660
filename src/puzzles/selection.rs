//! Chooses a sheet's puzzles among all that have been found.

use super::candidate::Candidate;
use crate::sheet::Puzzle;

/// What it counts against a puzzle, beside its flaws, that it resembles one that has been chosen.
const RESEMBLANCE: u32 = 2;

/// The candidates so far, no two of which are images of each other.
#[derive(Default)]
pub(super) struct Pool<'b>(Vec<Candidate<'b>>);

/// Each puzzle has a level, such as its length, and each place on the sheet wants one.
pub(super) type Level = fn(&Puzzle) -> u32;

pub(super) struct Selection<'p, 'b> {
    chosen: Vec<&'p Candidate<'b>>,
    /// The levels of the places for which there was no puzzle of just that level.
    pub unmet: Vec<u32>,
    /// Those of the places that got one with a flaw.
    pub flawed: Vec<u32>,
}

impl<'b> Pool<'b> {
    /// Of two finds of one puzzle the later stays, unless it is worse. It comes from another game,
    /// and so may no longer clash with what the first did.
    pub fn add(&mut self, found: Candidate<'b>) {
        match self.0.iter_mut().find(|old| old.fingerprint == found.fingerprint) {
            Some(old) if found.flaws <= old.flaws => *old = found,
            Some(_) => {}
            None => self.0.push(found),
        }
    }

    pub fn candidates(&self) -> &[Candidate<'b>] {
        &self.0
    }

    /// `wanted` are the places' levels, in rising order. The highest are the rarest, so they choose
    /// first. A place that gets none of its own level then takes the nearest.
    pub fn select(&self, wanted: &[u32], level: Level) -> Selection<'_, 'b> {
        let mut open = Open(self.0.iter().map(|candidate| (candidate.flaws, candidate)).collect());
        let mut selection = Selection { chosen: Vec::new(), unmet: Vec::new(), flawed: Vec::new() };
        for &place in wanted.iter().rev() {
            match open.take(|puzzle| (level(puzzle) == place).then_some(0)) {
                Some((flaws, candidate)) => {
                    selection.chosen.push(candidate);
                    selection.flawed.extend((flaws > 0).then_some(place));
                }
                None => selection.unmet.push(place),
            }
        }
        for &place in &selection.unmet {
            let nearest = open.take(|puzzle| Some(level(puzzle).abs_diff(place)));
            selection.chosen.extend(nearest.map(|(_, candidate)| candidate));
        }
        selection
    }
}

impl<'b> Selection<'_, 'b> {
    pub fn len(&self) -> usize {
        self.chosen.len()
    }

    /// From easy to hard.
    pub fn puzzles(&self) -> Vec<Puzzle<'b>> {
        let mut puzzles: Vec<_> = self.chosen.iter().map(|it| it.puzzle.clone()).collect();
        puzzles.sort_by_key(|puzzle| (puzzle.grade, puzzle.length));
        puzzles
    }
}

/// The candidates that clash with none that has been chosen, each with what counts against it.
struct Open<'p, 'b>(Vec<(u32, &'p Candidate<'b>)>);

impl<'p, 'b> Open<'p, 'b> {
    /// The best of those that have a distance from what is wanted, which counts like a flaw.
    fn take(
        &mut self,
        distance: impl Fn(&Puzzle) -> Option<u32>,
    ) -> Option<(u32, &'p Candidate<'b>)> {
        let fitting = self.0.iter().filter_map(|&(flaws, candidate)| {
            Some((flaws + distance(&candidate.puzzle)?, candidate))
        });
        let (flaws, best) = fitting.min_by_key(|&(flaws, _)| flaws)?;
        self.0.retain(|(_, other)| !other.clashes_with(best));
        for (flaws, other) in &mut self.0 {
            *flaws += if other.resembles(best) { RESEMBLANCE } else { 0 };
        }
        Some((flaws, best))
    }
}
