//! Conditions that ask for a group, a ring or a shape.

use std::collections::VecDeque;

use super::{GoalObstacle, Judge, Purpose, Subject, impossible};
use crate::board::{Cell, CellSet, Colour, Directions, Grid, Pattern};
use crate::diagnostic::Diagnostic;

impl Judge<'_> {
    pub(super) fn connect(
        &mut self,
        subject: Subject,
        count: usize,
        regions: &[CellSet],
        along: Directions,
    ) -> Option<Diagnostic> {
        if !self.afford(2 * regions.len()) {
            return None;
        }
        let grid = self.checker.board.grid();
        let fewest_among = |cells: &CellSet| fewest_to_connect(grid, cells, count, regions, along);
        if let Some(needed) = fewest_among(&self.reach.of(subject.marbles)) {
            return self.too_few(subject, needed, Purpose::Connect);
        }
        if fewest_among(&grid.all()).is_none() {
            return Some(impossible(GoalObstacle::RegionsApart, GoalObstacle::RegionsApartHelp));
        }
        Some(self.out_of_reach(subject, |player| GoalObstacle::NeverJoined { player }))
    }

    /// More marbles never open a ring, so it is enough to try all the cells in reach at once.
    pub(super) fn ring(&self, seat: Colour) -> Option<Diagnostic> {
        let board = self.checker.board;
        let grid = board.grid();
        let edge = &board.tables().edge;
        let open = grid.all().difference(&self.reach.of_colour(seat));
        let lengths = path_lengths(grid, &open, edge, grid.any());
        let gets_out = |cell: Cell| {
            let mut neighbours = grid.links_in(cell, grid.any()).filter_map(|link| link.next);
            edge.contains(cell) || neighbours.any(|next| lengths[next.index()].is_some())
        };
        let cause = GoalObstacle::NoRing { player: self.checker.name(seat) };
        grid.cells().all(gets_out).then(|| impossible(cause, GoalObstacle::NoRingHelp))
    }

    pub(super) fn shape(&mut self, subject: Subject, pattern: &Pattern) -> Option<Diagnostic> {
        let size = pattern.offsets().len();
        if !self.afford(size) {
            return None;
        }
        let grid = self.checker.board.grid();
        if pattern.placements(grid).next().is_none() {
            return Some(impossible(GoalObstacle::ShapeMisfit, GoalObstacle::ShapeMisfitHelp));
        }
        if let Some(fault) = self.too_few(subject, size, Purpose::Shape) {
            return Some(fault);
        }
        let reached = self.reach.of(subject.marbles);
        if pattern.placements(grid).any(|cells| cells.iter().all(|&cell| reached.contains(cell))) {
            return None;
        }
        Some(self.out_of_reach(subject, |player| GoalObstacle::ShapeOutOfReach { player }))
    }
}

/// At least how many marbles a group on these cells needs, to touch `count` of the regions.
///
/// Such a group has a cell in some region, and holds a path from that cell to each of the others.
fn fewest_to_connect(
    grid: &Grid,
    cells: &CellSet,
    count: usize,
    regions: &[CellSet],
    along: Directions,
) -> Option<usize> {
    let Some(last) = count.checked_sub(1) else { return Some(0) };
    let lengths: Vec<_> =
        regions.iter().map(|region| path_lengths(grid, cells, region, along)).collect();
    let longest_path_from = |cell: Cell| {
        let mut paths: Vec<usize> = lengths.iter().filter_map(|to| to[cell.index()]).collect();
        paths.sort_unstable();
        paths.get(last).copied()
    };
    let in_a_region = |&cell: &Cell| regions.iter().any(|region| region.contains(cell));
    cells.iter().filter(in_a_region).filter_map(longest_path_from).min()
}

/// For each cell, how many cells its shortest path to the goal has, if one lies `within` these.
fn path_lengths(
    grid: &Grid,
    within: &CellSet,
    goal: &CellSet,
    along: Directions,
) -> Vec<Option<usize>> {
    let mut lengths = vec![None; grid.len()];
    let mut queue: VecDeque<(Cell, usize)> = goal.iter().map(|cell| (cell, 1)).collect();
    while let Some((cell, length)) = queue.pop_front() {
        if !within.contains(cell) || lengths[cell.index()].is_some() {
            continue;
        }
        lengths[cell.index()] = Some(length);
        let neighbours = grid.links_in(cell, along.both_ways()).filter_map(|link| link.next);
        queue.extend(neighbours.map(|next| (next, length + 1)));
    }
    lengths
}
