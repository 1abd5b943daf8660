//! The image of a layout, and of the things that rules name, under what may be a symmetry.

use super::Symmetry;
use crate::board::{Board, Cell, CellSet, Direction, Directions, Grid, Marbles};

pub(super) struct Mirror<'m> {
    pub board: &'m Board,
    pub symmetry: &'m Symmetry,
    /// In the order of [`Direction::ALL`].
    headings: [Direction; 8],
}

/// All that rules can tell of a layout, in a form that does not depend on how it is listed.
#[derive(PartialEq)]
pub(super) struct Ground {
    /// Each line both ways: its cells, whether it is closed, whether it was added, and its heading.
    lines: Vec<(Vec<Cell>, bool, bool, Option<Direction>)>,
    grooves: Vec<Vec<Cell>>,
    edge: CellSet,
    orthogonal: Directions,
}

/// Read off the steps between cells. If they are wrong, the image of the ground will differ.
fn headings(grid: &Grid, symmetry: &Symmetry) -> [Direction; 8] {
    let mut headings = Direction::ALL;
    if symmetry.cells.is_sorted() {
        return headings;
    }
    for cell in grid.cells() {
        for link in grid.links(cell) {
            let (Some(heading), Some(next)) = (link.heading, link.next) else { continue };
            let images = grid.links(symmetry.cell(cell)).iter();
            let mut images = images.filter(|image| image.next == Some(symmetry.cell(next)));
            if let Some(image) = images.find_map(|image| image.heading) {
                headings[heading as usize] = image;
            }
        }
    }
    headings
}

impl<'m> Mirror<'m> {
    pub fn new(board: &'m Board, symmetry: &'m Symmetry) -> Self {
        Self { board, symmetry, headings: headings(board.grid(), symmetry) }
    }

    pub fn marbles(&self, marbles: Marbles) -> Marbles {
        let pieces = self.board.pieces().filter(|&piece| marbles.contains(piece));
        pieces.map(|piece| self.symmetry.piece(piece)).collect()
    }

    pub fn region(&self, cells: &CellSet) -> CellSet {
        cells.iter().map(|cell| self.symmetry.cell(cell)).collect()
    }

    fn heading(&self, heading: Option<Direction>) -> Option<Direction> {
        heading.map(|heading| self.headings[heading as usize])
    }

    pub fn directions(&self, directions: Directions) -> Directions {
        directions.iter().map(|heading| self.heading(heading)).collect()
    }

    fn path(&self, cells: &[Cell]) -> Vec<Cell> {
        cells.iter().map(|&cell| self.symmetry.cell(cell)).collect()
    }

    /// A path one way or the other. A closed one begins at its least cell.
    pub fn way(&self, cells: &[Cell], is_closed: bool, is_forward: bool) -> Vec<Cell> {
        let mut cells = self.path(cells);
        if !is_forward {
            cells.reverse();
        }
        let least = (0..cells.len()).min_by_key(|&place| cells[place]);
        cells.rotate_left(least.filter(|_| is_closed).unwrap_or(0));
        cells
    }

    pub fn ground(&self, grooves: &[Vec<Cell>]) -> Ground {
        let grid = self.board.grid();
        let mut lines = Vec::new();
        for line in grid.lines() {
            for is_forward in [true, false] {
                let cells = self.way(&line.cells, line.closed, is_forward);
                let heading = self.heading(line.heading_when(is_forward));
                lines.push((cells, line.closed, line.added, heading));
            }
        }
        lines.sort_unstable();
        let mut grooves: Vec<_> = grooves.iter().map(|groove| self.path(groove)).collect();
        grooves.sort_unstable();
        let orthogonal = self.directions(grid.orthogonal());
        Ground { lines, grooves, edge: self.region(&grid.edge()), orthogonal }
    }
}
