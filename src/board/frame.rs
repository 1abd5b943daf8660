//! The box of columns and rows round a layout, and the sides of it that meet.

use super::CellName;

/// Which opposite sides of a square layout meet.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Wrap {
    pub east_west: bool,
    pub north_south: bool,
}

impl Wrap {
    /// With fewer cells across, a cell would have the same neighbour on both sides.
    pub const LEAST_ACROSS: u16 = 3;

    pub fn is_any(self) -> bool {
        self.east_west || self.north_south
    }
}

/// The box from `a1` to the last column and row, gaps included. Its middle is (0, 0).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Frame {
    pub columns: u16,
    pub rows: u16,
    pub wrap: Wrap,
}

impl Frame {
    pub fn holds(self, name: CellName) -> bool {
        name.floor == 1 && name.column < self.columns && name.row <= self.rows
    }

    pub fn has_on_border(self, name: CellName) -> bool {
        [0, self.columns - 1].contains(&name.column) || [1, self.rows].contains(&name.row)
    }

    /// The name so many columns and rows away, round the back where the sides meet.
    pub fn moved(self, name: CellName, (columns, rows): (i32, i32)) -> Option<CellName> {
        let within = |place: i32, size: u16, wraps: bool| {
            let size = i32::from(size);
            let round = place.checked_rem_euclid(size)?;
            (wraps || round == place).then_some(round as usize)
        };
        let column = within(i32::from(name.column) + columns, self.columns, self.wrap.east_west)?;
        let row = within(i32::from(name.row) - 1 + rows, self.rows, self.wrap.north_south)?;
        Some(CellName::new(column, row + 1))
    }
}
