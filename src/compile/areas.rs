//! The parts of a region that name cells outright: cells, ranges, rows, columns and floors.

use std::cell::OnceCell;

use super::bands::Bands;
use crate::board::{Cell, CellName, CellSet};
use crate::diagnostic::{Code, Diagnostic};
use crate::layout::Layout;
use crate::messages::{Argument, Message, messages};
use crate::syntax::tree::{Area, CellRef, Number, Spanned};

messages! {
    /// A row, column or floor that the board does not have.
    enum OffAxis {
        Missing { axis: Axis, value: String },
        OnlyHelp { axis: Axis, only: String },
        RangeHelp { axis: Axis, first: String, last: String },
    }

    /// A cell that the board does not have.
    enum MissingCell {
        Named { cell: CellName },
        GapHelp,
        FloorsHelp { floors: u16 },
        ExtentHelp { column: String, row: u16 },
        RowHelp { cells: Message },
        EmptyRowHelp,
    }
}

/// One part of a cell's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Axis {
    Column,
    Row,
    Floor,
}

impl Axis {
    const ALL: [Self; 3] = [Self::Column, Self::Row, Self::Floor];

    fn of(self, name: CellName) -> u32 {
        u32::from(match self {
            Self::Column => name.column,
            Self::Row => name.row,
            Self::Floor => name.floor,
        })
    }

    fn first(self) -> u32 {
        self.of(CellName::new(0, 1))
    }

    fn spell(self, value: u32) -> String {
        match self {
            Self::Column => CellName::column_letters(value as u16),
            Self::Row | Self::Floor => value.to_string(),
        }
    }
}

/// A key by which the catalogues choose their wording.
impl Argument for Axis {
    fn into_message(self) -> Message {
        Message::verbatim(match self {
            Self::Column => "column",
            Self::Row => "row",
            Self::Floor => "floor",
        })
    }
}

pub(super) struct Areas<'s> {
    layout: &'s Layout,
    all: CellSet,
    edge: OnceCell<CellSet>,
    /// For each axis.
    bands: [Bands; 3],
}

impl<'s> Areas<'s> {
    pub fn new(layout: &'s Layout) -> Self {
        let grid = &layout.grid;
        let bands = Axis::ALL.map(|axis| Bands::new(grid, |name| axis.of(name)));
        Self { layout, all: grid.all(), edge: OnceCell::new(), bands }
    }

    pub fn all(&self) -> CellSet {
        self.all.clone()
    }

    /// The cells of anything but a region's name or a player's row, which are for the caller to look up.
    pub fn area(&self, area: &Spanned<Area>) -> Result<CellSet, Diagnostic> {
        match area.value {
            Area::Cell(name) => Ok(CellSet::from_iter([self.cell(Spanned::new(name, area.span))?])),
            Area::Range(first, second) => self.range([first, second]),
            Area::Rows(first, last) => self.band(Axis::Row, first, last),
            Area::Columns(first, last) => self.band(Axis::Column, first, last),
            Area::Floor(floor) => self.band(Axis::Floor, floor, floor),
            Area::Edge => Ok(self.edge.get_or_init(|| self.layout.grid.edge()).clone()),
            Area::All | Area::Named(_) | Area::HomeRow | Area::FarRow => Ok(self.all()),
        }
    }

    fn band(&self, axis: Axis, first: Number, last: Number) -> Result<CellSet, Diagnostic> {
        self.check_within(axis, first)?;
        self.check_within(axis, last)?;
        Ok(self.bands[axis as usize].between(first.value, last.value))
    }

    /// The corners need not be cells: they only name two columns and two rows. A range spans all
    /// floors unless a corner is upstairs.
    pub fn range(&self, corners: [CellRef; 2]) -> Result<CellSet, Diagnostic> {
        for corner in corners {
            for axis in Axis::ALL {
                self.check_within(axis, Spanned::new(axis.of(corner.value), corner.span))?;
            }
        }
        let [a, b] = corners.map(|corner| corner.value);
        let between = |axis: Axis| self.bands[axis as usize].between(axis.of(a), axis.of(b));
        let cells = between(Axis::Column).intersection(&between(Axis::Row));
        let is_upstairs = a.floor.max(b.floor) > 1;
        Ok(if is_upstairs { cells.intersection(&between(Axis::Floor)) } else { cells })
    }

    fn check_within(&self, axis: Axis, written: Number) -> Result<(), Diagnostic> {
        let first = axis.first();
        let last = axis.of(self.layout.extent);
        if (first..=last).contains(&written.value) {
            return Ok(());
        }
        let cause = OffAxis::Missing { axis, value: axis.spell(written.value) };
        let help = if first == last {
            OffAxis::OnlyHelp { axis, only: axis.spell(last) }
        } else {
            OffAxis::RangeHelp { axis, first: axis.spell(first), last: axis.spell(last) }
        };
        Err(Diagnostic::new(Code::UnknownCell, cause, help).at(written.span))
    }

    pub fn cell(&self, written: CellRef) -> Result<Cell, Diagnostic> {
        let name = written.value;
        if let Some(cell) = self.layout.grid.find(name) {
            return Ok(cell);
        }
        let cause = MissingCell::Named { cell: name };
        let guess = self.cell_close_to(name).map(|guess| guess.to_string());
        let fault = Diagnostic::new(Code::UnknownCell, cause, self.where_cells_are(name));
        Err(fault.at(written.span).suggesting(guess))
    }

    fn names(&self) -> impl Iterator<Item = CellName> {
        self.layout.grid.sites().iter().map(|site| site.name)
    }

    fn cell_close_to(&self, missing: CellName) -> Option<CellName> {
        const MOST_STEPS: u32 = 2;
        let steps = |other: &CellName| -> u32 {
            Axis::ALL.iter().map(|axis| axis.of(*other).abs_diff(axis.of(missing))).sum()
        };
        self.names().min_by_key(steps).filter(|nearest| steps(nearest) <= MOST_STEPS)
    }

    fn where_cells_are(&self, missing: CellName) -> MissingCell {
        let extent = self.layout.extent;
        if self.layout.is_gap(missing) {
            return MissingCell::GapHelp;
        }
        if missing.floor > extent.floor {
            return MissingCell::FloorsHelp { floors: extent.floor };
        }
        if missing.column > extent.column || missing.row > extent.row {
            let column = CellName::column_letters(extent.column);
            return MissingCell::ExtentHelp { column, row: extent.row };
        }
        let is_in_row = |name: &CellName| name.row == missing.row && name.floor == missing.floor;
        let row: Vec<CellName> = self.names().filter(is_in_row).collect();
        if row.is_empty() {
            return MissingCell::EmptyRowHelp;
        }
        MissingCell::RowHelp { cells: Message::some_of(row) }
    }
}
