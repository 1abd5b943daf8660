//! The parts of a region that name cells outright: cells, ranges, rows, columns and floors.

use std::cell::OnceCell;

use super::bands::Bands;
use crate::board::{Cell, CellName, CellSet};
use crate::diagnostic::{Code, Diagnostic};
use crate::layout::Layout;
use crate::syntax::tree::{Area, CellRef, Spanned};
use crate::text;

pub(super) struct Areas<'s> {
    layout: &'s Layout,
    all: CellSet,
    edge: OnceCell<CellSet>,
    columns: Bands,
    rows: Bands,
    floors: Bands,
}

impl<'s> Areas<'s> {
    pub fn new(layout: &'s Layout) -> Self {
        let grid = &layout.grid;
        Self {
            layout,
            all: grid.all(),
            edge: OnceCell::new(),
            columns: Bands::new(grid, |name| name.column),
            rows: Bands::new(grid, |name| name.row),
            floors: Bands::new(grid, |name| name.floor),
        }
    }

    pub fn all(&self) -> CellSet {
        self.all.clone()
    }

    pub fn area(&self, area: &Spanned<Area>) -> Result<CellSet, Diagnostic> {
        Ok(match area.value {
            Area::Cell(name) => [self.cell(Spanned::new(name, area.span))?].into_iter().collect(),
            Area::Range(first, second) => self.range([first, second])?,
            Area::Rows(first, last) => {
                self.within("row", first)?;
                self.within("row", last)?;
                self.rows.between(first.value, last.value)
            }
            Area::Columns(first, last) => {
                self.within("column", first)?;
                self.within("column", last)?;
                self.columns.between(first.value, last.value)
            }
            Area::Floor(floor) => {
                self.within("floor", floor)?;
                self.floors.between(floor.value, floor.value)
            }
            Area::Edge => self.edge.get_or_init(|| self.layout.grid.edge()).clone(),
            Area::All | Area::Named(_) => self.all(),
        })
    }

    /// The corners need not be cells: they only name two columns and two rows.
    pub fn range(&self, corners: [CellRef; 2]) -> Result<CellSet, Diagnostic> {
        for Spanned { value: name, span } in corners {
            for (kind, value) in [("column", name.column), ("row", name.row), ("floor", name.floor)]
            {
                self.within(kind, Spanned::new(value.into(), span))?;
            }
        }
        let [a, b] = corners.map(|corner| corner.value);
        let cells =
            self.columns.between(a.column, b.column).intersection(&self.rows.between(a.row, b.row));
        let is_upstairs = a.floor.max(b.floor) > 1;
        Ok(if is_upstairs {
            cells.intersection(&self.floors.between(a.floor, b.floor))
        } else {
            cells
        })
    }

    fn within(&self, kind: &str, Spanned { value, span }: Spanned<u32>) -> Result<(), Diagnostic> {
        let extent = self.layout.extent;
        let (first, last) = match kind {
            "column" => (0, extent.column),
            "row" => (1, extent.row),
            _ => (1, extent.floor),
        };
        if (first..=last.into()).contains(&value) {
            return Ok(());
        }
        let show = |value: u32| match kind {
            "column" => CellName::column_letters(value as u16),
            _ => value.to_string(),
        };
        let help = match show(last.into()) {
            only if first == u32::from(last) => format!("This board has only {kind} {only}."),
            last => format!("This board's {kind}s go from {} to {last}.", show(first)),
        };
        Err(Diagnostic::new(Code::UnknownCell, format!("there is no {kind} {}", show(value)), help)
            .at(span))
    }

    pub fn cell(&self, Spanned { value: name, span }: CellRef) -> Result<Cell, Diagnostic> {
        let grid = &self.layout.grid;
        grid.find(name).ok_or_else(|| {
            let gap = |other: &CellName| {
                let apart = [
                    other.column.abs_diff(name.column),
                    other.row.abs_diff(name.row),
                    other.floor.abs_diff(name.floor),
                ];
                apart.map(u32::from).iter().sum::<u32>()
            };
            let nearest = grid
                .sites()
                .iter()
                .map(|site| site.name)
                .min_by_key(gap)
                .filter(|other| gap(other) <= 2);
            Diagnostic::new(
                Code::UnknownCell,
                format!("there is no cell {name}"),
                self.where_cells_are(name),
            )
            .at(span)
            .suggesting(nearest.map(|name| name.to_string()))
        })
    }

    fn where_cells_are(&self, missing: CellName) -> String {
        let extent = self.layout.extent;
        if self.layout.gaps.contains(&missing) {
            return "There is a gap in that place. Name another cell.".to_owned();
        } else if missing.floor > extent.floor {
            return format!("This board has only {}.", text::counted(extent.floor, "floor"));
        } else if missing.column > extent.column || missing.row > extent.row {
            let last = CellName::column_letters(extent.column);
            return format!(
                "This board's columns go from a to {last}, and its rows from 1 to {}.",
                extent.row
            );
        }
        let names = self.layout.grid.sites().iter().map(|site| site.name);
        let mut in_row =
            names.filter(|name| name.row == missing.row && name.floor == missing.floor).peekable();
        match in_row.peek() {
            Some(_) => format!("The cells with that number are {}.", text::some_of(in_row)),
            None => "No cell there has that number; the sheet shows their names.".to_owned(),
        }
    }
}
