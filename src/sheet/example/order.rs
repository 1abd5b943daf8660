//! The moves of a position, in the order in which examples are sought among them.
//!
//! Of equally good moves the first is shown, so the order decides the pictures. The engine lists
//! rolls, placements and lifts in whatever order is fastest, and a sheet should not change with it.

use std::cmp::Reverse;

use super::roll::{GroovesByCell, Roll};
use super::sketch::Sketch;
use crate::board::{Cell, MoveKind};
use crate::engine::{Move, State};

pub(super) struct Listed<'l> {
    pub played: &'l Move,
    pub sketch: Sketch,
    /// Empty, unless the move is a roll.
    pub roll: Roll,
}

/// Where a move stands among those of its kind.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    /// By groove, and from its top down.
    InGroove((usize, usize)),
    OnCell(Cell),
    /// The highest destination first.
    Lifted(Reverse<Cell>, Cell),
    AsListed,
}

pub(super) fn sorted<'l>(
    state: &State,
    grooves: &GroovesByCell,
    moves: &'l [Move],
) -> Vec<Listed<'l>> {
    let mut all: Vec<Listed> =
        moves.iter().map(|played| Listed::new(state, grooves, played)).collect();
    all.sort_by_cached_key(|listed| {
        let taken_back: Vec<_> = listed.sketch.taken_back.iter().copied().map(Reverse).collect();
        (listed.sketch.kind, listed.rank(), taken_back)
    });
    all
}

impl<'l> Listed<'l> {
    fn new(state: &State, grooves: &GroovesByCell, played: &'l Move) -> Self {
        let sketch = Sketch::of(played);
        let is_roll = sketch.kind == MoveKind::Roll;
        let roll =
            if is_roll { Roll::ending_on(state, grooves, sketch.anchor) } else { Roll::default() };
        Self { played, sketch, roll }
    }

    fn rank(&self) -> Rank {
        match (self.sketch.kind, &self.sketch.path[..]) {
            (MoveKind::Roll, &[cell]) => self.roll.rest.map_or(Rank::OnCell(cell), Rank::InGroove),
            (MoveKind::Place, &[cell]) => Rank::OnCell(cell),
            (MoveKind::Lift, &[from, to]) => Rank::Lifted(Reverse(to), from),
            _ => Rank::AsListed,
        }
    }
}
