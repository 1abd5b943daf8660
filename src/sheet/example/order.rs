//! The moves of a position, in the order in which examples are sought among them.
//!
//! Of equally good moves the first is shown, so the order decides the pictures. The engine lists
//! rolls, placements and lifts in whatever order is fastest, and a sheet should not change with it.

use std::cmp::Reverse;

use super::roll::{GroovesByCell, Roll};
use super::sketch::{Sketch, Sketcher};
use crate::board::{Cell, MoveKind};
use crate::engine::{Move, State};

pub(super) struct Listed<'l, 'b> {
    pub played: &'l Move,
    /// Never empty.
    pub parts: Vec<Sketch<'b>>,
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

/// Without the swap, which no picture can show.
pub(super) fn sorted<'l, 'b>(
    state: &State<'b>,
    grooves: &GroovesByCell,
    moves: &'l [Move],
) -> Vec<Listed<'l, 'b>> {
    let sketcher = Sketcher::new(state);
    let listed = |played| {
        let mut parts = sketcher.parts(played);
        for part in parts.iter_mut().filter(|part| part.kind == MoveKind::Roll) {
            part.roll =
                Roll::ending_on(state.board(), part.mover, &part.before, grooves, part.anchor);
        }
        (!parts.is_empty()).then_some(Listed { played, parts })
    };
    let mut all: Vec<Listed> = moves.iter().filter_map(listed).collect();
    all.sort_by_cached_key(|listed| {
        let first = listed.first();
        let taken_back: Vec<_> = first.taken_back.iter().copied().map(Reverse).collect();
        (first.kind, rank(first), taken_back)
    });
    all
}

impl<'b> Listed<'_, 'b> {
    pub fn first(&self) -> &Sketch<'b> {
        &self.parts[0]
    }
}

fn rank(sketch: &Sketch) -> Rank {
    match (sketch.kind, &sketch.path[..]) {
        (MoveKind::Roll, &[cell]) => sketch.roll.rest.map_or(Rank::OnCell(cell), Rank::InGroove),
        (MoveKind::Place, &[cell]) => Rank::OnCell(cell),
        (MoveKind::Lift, &[from, to]) => Rank::Lifted(Reverse(to), from),
        _ => Rank::AsListed,
    }
}
