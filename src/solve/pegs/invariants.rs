//! The position classes and pagoda functions that a proof file needs.

use super::classes;
use super::pagoda::Pagoda;
use super::puzzle::Puzzle;
use crate::board::{Bits, Cell};
use crate::engine::State;
use crate::proof::{Invariant, MOST_INVARIANTS, PegPuzzle};
use crate::solve::budget::{Meter, Spent};

const WORDS: usize = 8;

/// Some that rule out every finish within so many moves, or ever. `None` if one stays open.
pub(in crate::solve) fn invariants(
    state: &State,
    within: Option<u32>,
    meter: &mut Meter,
) -> Result<Option<Vec<Invariant>>, Spent> {
    let cells = state.board().grid().len();
    if cells > 64 * WORDS {
        return Ok(None);
    }
    let (Some((puzzle, _)), Some(checked)) = (Puzzle::<WORDS>::of(state), PegPuzzle::of(state))
    else {
        return Ok(None);
    };
    let class = |marks: Bits<WORDS>| {
        Invariant::Class((0..cells).map(|bit| marks.has(bit).into()).collect())
    };
    let classes: Vec<Invariant> = classes::invariants(&puzzle).into_iter().map(class).collect();
    let mut found = Vec::new();
    for finish in checked.finishes(within) {
        meter.count(1 + found.len())?;
        let rules_out = |invariant: &Invariant| checked.rules_out(invariant, &finish);
        if found.iter().any(rules_out) {
            continue;
        }
        meter.count(puzzle.jumps.len() * cells / 4)?;
        let pagoda = || {
            let later = finish.marbles.iter().map(Cell::index).collect();
            let pagoda = Pagoda::separating(&puzzle, puzzle.start.filled, later, !finish.is_exact)?;
            Some(Invariant::Pagoda(pagoda.0))
        };
        let invariant = classes.iter().find(|class| rules_out(class)).cloned().or_else(pagoda);
        match invariant.filter(|it| rules_out(it) && checked.keeps(it).is_ok()) {
            Some(invariant) if found.len() < MOST_INVARIANTS => found.push(invariant),
            _ => return Ok(None),
        }
    }
    Ok(Some(found))
}
