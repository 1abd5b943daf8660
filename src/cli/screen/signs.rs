//! What each cell shows: a marble or its slope, between brackets for the last move or a region.

use std::f64::consts::FRAC_PI_4;

use super::marbles::Marbles;
use crate::board::{Board, Cell, Direction, Directions, Grid, Shape, Tiling};
use crate::describe::marked_regions;
use crate::engine::{NamedMove, Position};
use crate::geometry::angle_of;

pub(super) struct Signs<'s> {
    board: &'s Board,
    position: &'s Position,
    marbles: &'s Marbles,
    /// For each cell, the ways in which marbles roll from it.
    rolls: Vec<Directions>,
    /// Where the last move set marbles down.
    arrivals: Vec<Cell>,
}

impl<'s> Signs<'s> {
    pub fn new(
        board: &'s Board,
        position: &'s Position,
        latest: &[NamedMove],
        marbles: &'s Marbles,
    ) -> Self {
        let motions = latest.iter().flat_map(|named| &named.played.motions);
        Self {
            board,
            position,
            marbles,
            rolls: rolls(board),
            arrivals: motions.filter_map(|motion| motion.to.cell()).collect(),
        }
    }

    pub fn of(&self, cell: Cell) -> String {
        let [left, right] = self.brackets(cell);
        match self.position.piece(cell) {
            Some(piece) => self.marbles.draw(piece, [left, right]),
            None => self.marbles.padded(format!("{left}{}{right}", self.floor_sign(cell))),
        }
    }

    fn brackets(&self, cell: Cell) -> [char; 2] {
        // A marble may have been set down and then moved on, or taken.
        if self.arrivals.contains(&cell) && self.position.piece(cell).is_some() {
            ['[', ']']
        } else if marked_regions(self.board).any(|(_, region)| region.cells.contains(cell)) {
            ['(', ')']
        } else {
            [' ', ' ']
        }
    }

    /// What an empty cell looks like.
    fn floor_sign(&self, cell: Cell) -> char {
        let rolls: Vec<Direction> = self.rolls[cell.index()].iter().flatten().collect();
        match rolls[..] {
            [only] => only.arrow(),
            [Direction::North, Direction::South] => '↕',
            [Direction::East, Direction::West] => '↔',
            [_, _, ..] => '+',
            [] if !self.board.tables().flat.contains(cell) => '○',
            [] if !self.position.is_supported(self.board, cell) => '-',
            [] => match self.board.grid().site(cell).shape {
                Shape::TriangleUp => '△',
                Shape::TriangleDown => '▽',
                _ if self.board.grid().tiling() == Tiling::Points => 'o',
                _ => '·',
            },
        }
    }
}

fn rolls(board: &Board) -> Vec<Directions> {
    let mut rolls = vec![Directions::NONE; board.grid().len()];
    for groove in &board.design().grooves {
        for (&from, &to) in groove.iter().zip(groove.iter().skip(1)) {
            let heading = Directions::only(Some(heading(board.grid(), from, to)));
            rolls[from.index()] = rolls[from.index()].union(heading);
        }
    }
    rolls
}

/// The step's own direction if it has one, and else the nearest on paper. A strip of triangles
/// has one direction but zigzags, so there the paper decides too.
fn heading(grid: &Grid, from: Cell, to: Cell) -> Direction {
    let link = grid.links(from).iter().find(|link| link.next == Some(to));
    if grid.tiling() != Tiling::Triangles
        && let Some(heading) = link.and_then(|link| link.heading)
    {
        return heading;
    }
    // Angles run anticlockwise from east, and directions clockwise from north.
    let eighths = (angle_of(grid.at(to) - grid.at(from)) / FRAC_PI_4).round() as usize % 8;
    Direction::ALL[(10 - eighths) % 8]
}
