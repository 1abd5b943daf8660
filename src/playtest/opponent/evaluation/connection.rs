//! How far marbles are from making one group, or one that joins some regions.

use super::MARBLE;
use crate::board::{Bits, Board, CellSet, Directions, Marbles};
use crate::engine::Position;
use crate::engine::groups::{group, groups, neighbours};

/// The cells that a chain may use.
pub(super) struct Ground<'b, const N: usize> {
    board: &'b Board,
    along: Directions,
    own: Bits<N>,
    empty: Bits<N>,
}

impl<'b, const N: usize> Ground<'b, N> {
    pub fn new(board: &'b Board, position: &Position, marbles: Marbles, along: Directions) -> Self {
        let empty = board.tables().all.bits() & !position.filled();
        Self { board, along: along.both_ways(), own: position.bits_of(marbles), empty }
    }

    /// The cells that a chain from a region can end on with no new marble, with one, and so on.
    /// A marble on the cell itself is not counted.
    fn waves(&self, region: Bits<N>) -> impl Iterator<Item = Bits<N>> {
        let mut rest = self.own | self.empty;
        let mut touched = region;
        std::iter::from_fn(move || {
            let mut wave = touched & rest;
            if wave.meets(self.own) {
                let joined = group(self.board, self.along, wave, self.own);
                wave = wave | (joined | neighbours(self.board, self.along, joined)) & rest;
            }
            rest = rest & !wave;
            touched = neighbours(self.board, self.along, wave & self.empty);
            (!wave.is_empty()).then_some(wave)
        })
    }
}

/// Room to work in: for each cell, how far it is from each region that it can reach.
#[derive(Default)]
pub(super) struct Distances(Vec<u16>);

/// Falls with each marble that is missing from a group that has a cell in `count` of the regions.
/// Of two positions that lack as many, the one with more ways to add them is the harder to block.
///
/// The group is taken to be shortest paths from one cell, which is exact for up to three regions.
pub(super) fn nearness<const N: usize>(
    ground: &Ground<N>,
    count: u32,
    regions: &[CellSet],
    Distances(distances): &mut Distances,
) -> i64 {
    /// About what it takes to clear a way that is cut.
    const CUT_OFF: u16 = 100;
    const MISSING_MARBLE: i64 = MARBLE as i64 / 2;
    distances.clear();
    distances.resize(ground.board.grid().len() * regions.len(), CUT_OFF);
    for (place, region) in regions.iter().enumerate() {
        for (steps, wave) in (0..CUT_OFF).zip(ground.waves(region.bits())) {
            for cell in wave.iter() {
                distances[cell * regions.len() + place] = steps;
            }
        }
    }

    let mut fewest = i64::from(CUT_OFF) * i64::from(count) + 1;
    let mut ways = 0;
    for cell in (ground.own | ground.empty).cells() {
        let paths = &mut distances[cell.index() * regions.len()..][..regions.len()];
        if paths.len() > count as usize {
            paths.sort_unstable();
        }
        let is_empty = i64::from(ground.empty.contains(cell));
        let steps: i64 = paths.iter().take(count as usize).map(|&steps| i64::from(steps)).sum();
        if steps + is_empty < fewest {
            fewest = steps + is_empty;
            ways = 0;
        }
        ways += if steps + is_empty == fewest { is_empty } else { 0 };
    }
    let spare_ways = (MISSING_MARBLE / 4 * ways / fewest.max(1)).min(MISSING_MARBLE - 1);
    spare_ways - MISSING_MARBLE * fewest
}

/// The steps that all the other marbles are from the largest group, and one for each other group.
pub(super) fn scatter<const N: usize>(board: &Board, along: Directions, marbles: Bits<N>) -> i64 {
    let mut reached = Bits::NONE;
    let mut total = -1;
    for found in groups(board, along, marbles, marbles) {
        total += 1;
        if found.count() > reached.count() {
            reached = found;
        }
    }
    loop {
        let outside = marbles & !reached;
        let wider = reached | neighbours(board, along.both_ways(), reached);
        if outside.is_empty() || wider == reached {
            return total;
        }
        total += i64::from(outside.count());
        reached = wider;
    }
}
