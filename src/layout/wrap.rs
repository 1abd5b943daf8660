//! A square layout whose opposite sides meet.

use super::{Layout, lattice};
use crate::board::{Cell, Direction, Frame, Grid, Tiling, Wrap};
use crate::diagnostic::{Code, Diagnostic};
use crate::messages::messages;
use crate::syntax::tree;

messages! {
    enum BadWrap {
        NotSquare,
        NotSquareHelp,
        Floors,
        FloorsHelp,
        Narrow { columns: u16, least: u16 },
        Low { rows: u16, least: u16 },
        SmallHelp,
    }
}

impl Layout {
    /// Lets the lines go on across one more pair of sides. Gaps count toward the size.
    pub fn wrapped(&self, sides: tree::Wrap) -> Result<Self, Diagnostic> {
        let grid = &self.grid;
        let refuse = |cause, help| Err(Diagnostic::new(Code::WrongLayout, cause, help));
        if grid.tiling() != Tiling::Square {
            return refuse(BadWrap::NotSquare, BadWrap::NotSquareHelp);
        }
        if grid.floors() > 1 {
            return refuse(BadWrap::Floors, BadWrap::FloorsHelp);
        }
        let columns = self.extent.column + 1;
        let rows = self.extent.row;
        let least = Wrap::LEAST_ACROSS;
        let wrap = match sides {
            tree::Wrap::EastWest if columns < least => {
                return refuse(BadWrap::Narrow { columns, least }, BadWrap::SmallHelp);
            }
            tree::Wrap::NorthSouth if rows < least => {
                return refuse(BadWrap::Low { rows, least }, BadWrap::SmallHelp);
            }
            tree::Wrap::EastWest => Wrap { east_west: true, ..grid.wrap() },
            tree::Wrap::NorthSouth => Wrap { north_south: true, ..grid.wrap() },
        };
        let frame = Frame { columns, rows, wrap };
        let next = |heading: Direction, cell: usize| {
            let name = frame.moved(grid.name(Cell::new(cell)), heading.on_squares())?;
            grid.find(name).map(Cell::index)
        };
        let lines = lattice::axes(Tiling::Square)
            .flat_map(|heading| lattice::trace(grid.len(), heading, |cell| next(heading, cell)))
            .collect();
        let grid = Grid::new(Tiling::Square, grid.sites().to_vec(), lines);
        Ok(Self { grid, ..self.clone() }.framed(frame))
    }
}
