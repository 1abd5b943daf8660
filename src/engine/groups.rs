//! Groups of cells that are joined by steps, found a whole frontier at a time.

use super::mover::bearings;
use crate::board::{Bits, Board, Directions};

/// The cells that one step in some directions leads to.
#[inline(always)]
pub(crate) fn neighbours<const N: usize>(
    board: &Board,
    along: Directions,
    cells: Bits<N>,
) -> Bits<N> {
    bearings(board, along).fold(Bits::NONE, |all, bearing| all | bearing.after.of(cells))
}

/// The cells of `within` that steps either way, all within it, join to a `seed` in it.
#[inline(always)]
pub(crate) fn group<const N: usize>(
    board: &Board,
    along: Directions,
    seed: Bits<N>,
    within: Bits<N>,
) -> Bits<N> {
    let along = along.both_ways();
    let mut frontier = seed & within;
    let mut rest = within & !frontier;
    while !frontier.is_empty() {
        frontier = neighbours(board, along, frontier) & rest;
        rest = rest & !frontier;
    }
    within & !rest
}

/// The groups of `within` that have a cell among `seeds`.
#[inline(always)]
pub(crate) fn groups<const N: usize>(
    board: &Board,
    along: Directions,
    seeds: Bits<N>,
    within: Bits<N>,
) -> impl Iterator<Item = Bits<N>> {
    let mut seeds = seeds & within;
    std::iter::from_fn(move || {
        let found = group(board, along, Bits::one(seeds.pop()?), within);
        seeds = seeds & !found;
        Some(found)
    })
}

/// The cells that cannot reach the edge by steps that avoid a `wall`.
pub(crate) fn ringed<const N: usize>(board: &Board, wall: Bits<N>) -> Bits<N> {
    let along = board.grid().any();
    let all: Bits<N> = board.tables().all.bits();
    let edge = board.tables().edge.bits();
    let outside = group(board, along, edge, all & !wall);
    all & !edge & !neighbours(board, along, outside)
}

/// The empty cells whose group borders on `own` marbles, and on none of the `rivals`.
pub(crate) fn territory<const N: usize>(
    board: &Board,
    empty: Bits<N>,
    own: Bits<N>,
    rivals: Bits<N>,
) -> Bits<N> {
    let along = board.grid().orthogonal();
    let bordering = |marbles| group(board, along, neighbours(board, along, marbles), empty);
    bordering(own) & !bordering(rivals)
}
