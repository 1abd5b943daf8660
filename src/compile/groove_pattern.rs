//! What a `grooves` statement draws on each line, wherever its region may be.

use std::iter::once;

use super::loops;
use super::tilt::Tilt;
use crate::board::{Cell, CellSet, Directions, Grid, Line};
use crate::diagnostic::Diagnostic;

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum GroovePattern {
    /// Whole stretches of the lines that run in these directions.
    Runs(Directions),
    /// The downhill stretches of some lines.
    Slope(Tilt, ChosenLines),
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum ChosenLines {
    Heading(Directions),
    /// By their rising indexes in the grid.
    Listed(Vec<usize>),
}

impl GroovePattern {
    /// The lines of the pattern that pass through any of the cells, in the grid's order.
    pub fn lines_through<'g>(
        &self,
        grid: &'g Grid,
        cells: &CellSet,
    ) -> impl Iterator<Item = &'g Line> + use<'g> {
        let mut is_seen = vec![false; grid.lines().len()];
        let mut lines = Vec::new();
        // A cell has two links for each of its lines.
        for link in cells.iter().flat_map(|cell| grid.links(cell).iter().step_by(2)) {
            let line = link.line as usize;
            if !is_seen[line] && self.uses(grid, line) {
                lines.push(line);
            }
            is_seen[line] = true;
        }
        lines.sort_unstable();
        lines.into_iter().map(|line| &grid.lines()[line])
    }

    fn uses(&self, grid: &Grid, line: usize) -> bool {
        match self {
            Self::Runs(directions) | Self::Slope(_, ChosenLines::Heading(directions)) => {
                grid.lines()[line].runs_in(*directions)
            }
            Self::Slope(_, ChosenLines::Listed(lines)) => lines.binary_search(&line).is_ok(),
        }
    }

    pub fn grooves_on(
        &self,
        line: &Line,
        grid: &Grid,
        region: &CellSet,
    ) -> Result<Vec<Vec<Cell>>, Diagnostic> {
        match *self {
            Self::Runs(directions) => runs(line, directions, grid, region),
            Self::Slope(tilt, _) => Ok(descents(line, tilt, grid, region)),
        }
    }

    /// Whether it is a slope, and some step of it within the region leads downhill.
    pub fn descends_in(&self, grid: &Grid, region: &CellSet) -> bool {
        let Self::Slope(tilt, _) = self else { return false };
        region.iter().any(|from| {
            let links = grid.links(from).iter().filter(|link| self.uses(grid, link.line as usize));
            let mut neighbours = links.filter_map(|link| link.next);
            neighbours.any(|to| region.contains(to) && tilt.descends(grid, from, to))
        })
    }
}

fn runs(
    line: &Line,
    directions: Directions,
    grid: &Grid,
    region: &CellSet,
) -> Result<Vec<Vec<Cell>>, Diagnostic> {
    let mut grooves: Vec<Vec<Cell>> = Vec::new();
    for run in line.runs(|cell| region.contains(cell)) {
        if directions.contains(line.heading) {
            grooves.push(run.clone());
        }
        if directions.contains(line.heading_when(false)) {
            grooves.push(run.into_iter().rev().collect());
        }
    }
    let is_whole_ring =
        |run: &[Cell]| line.closed && run.len() == line.cells.len() && run.len() > 1;
    match grooves.first() {
        Some(run) if is_whole_ring(run) => Err(loops::of_ring(grid, run)),
        _ => Ok(grooves),
    }
}

fn descents(line: &Line, tilt: Tilt, grid: &Grid, region: &CellSet) -> Vec<Vec<Cell>> {
    let is_break = |&(from, to): &(Cell, Cell)| {
        !(region.contains(from) && region.contains(to) && tilt.descends(grid, from, to))
    };
    let forward: Vec<(Cell, Cell)> = line.steps().collect();
    let backward = forward.iter().rev().map(|&(from, to)| (to, from)).collect();
    let mut grooves = Vec::new();
    for mut steps in [forward, backward] {
        // A descent may cross the place where a closed line happens to begin.
        if line.closed
            && let Some(first_break) = steps.iter().position(is_break)
        {
            steps.rotate_left(first_break);
        }
        for descent in steps.split(is_break) {
            let Some(&(top, _)) = descent.first() else { continue };
            grooves.push(once(top).chain(descent.iter().map(|&(_, to)| to)).collect());
        }
    }
    grooves
}
