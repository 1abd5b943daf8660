//! Finds a short way to speak of a set of cells.

use crate::board::{Board, CellName, CellSet, Tiling};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Area {
    Everywhere,
    Named(String),
    Edge,
    Floor(u16),
    Rows(u16, u16),
    Rings(u16, u16),
    Columns(String, String),
    Spokes(String, String),
    /// Where the cells of one letter do not stand in a column.
    Letters(String, String),
    /// Between two corners of a square layout.
    Block(CellName, CellName),
    Outside(Box<Area>),
    Cells(Vec<CellName>),
}

impl Area {
    pub(super) fn of(board: &Board, cells: &CellSet) -> Self {
        let grid = board.grid();
        let names = |cells: &CellSet| cells.iter().map(|cell| grid.name(cell)).collect();
        let rest = grid.all().difference(cells);
        if rest.is_empty() {
            return Self::Everywhere;
        }
        let outside = || {
            let inner =
                Self::simple(board, &rest).or_else(|| (rest.len() < cells.len()).then(|| Self::Cells(names(&rest))));
            inner.map(|inner| Self::Outside(Box::new(inner)))
        };
        Self::simple(board, cells).or_else(outside).unwrap_or_else(|| Self::Cells(names(cells)))
    }

    fn simple(board: &Board, cells: &CellSet) -> Option<Self> {
        let grid = board.grid();
        let tiling = grid.tiling();
        if let Some(region) = board.design().regions.iter().find(|region| region.cells == *cells) {
            return Some(Self::Named(region.name.clone()));
        }
        let names: Vec<CellName> = cells.iter().map(|cell| grid.name(cell)).collect();
        let span = |part: fn(&CellName) -> u16| Some(names.iter().map(part).min()?..=names.iter().map(part).max()?);
        let (floors, rows, columns) = (span(|name| name.floor)?, span(|name| name.row)?, span(|name| name.column)?);
        let is_just =
            |test: &dyn Fn(CellName) -> bool| grid.sites().iter().filter(|site| test(site.name)).count() == names.len();
        let corner = |column: &u16, row: &u16| CellName::new((*column).into(), (*row).into());
        if floors.len() == 1 && is_just(&|name| floors.contains(&name.floor)) {
            Some(Self::Floor(*floors.start()))
        } else if names.len() == 1 {
            Some(Self::Cells(names))
        } else if *cells == board.tables().edge && has_rim(board) {
            Some(Self::Edge)
        } else if !tiling.has_rows() {
            None
        } else if is_just(&|name| rows.contains(&name.row)) {
            let kind = if tiling == Tiling::Rings { Self::Rings } else { Self::Rows };
            Some(kind(*rows.start(), *rows.end()))
        } else if is_just(&|name| columns.contains(&name.column)) {
            let kind = match tiling {
                Tiling::Square => Self::Columns,
                Tiling::Rings => Self::Spokes,
                _ => Self::Letters,
            };
            Some(kind(CellName::column_letters(*columns.start()), CellName::column_letters(*columns.end())))
        } else {
            let is_block = is_just(&|name| rows.contains(&name.row) && columns.contains(&name.column));
            (is_block && names.len() > 3 && tiling == Tiling::Square && grid.floors() == 1)
                .then(|| Self::Block(corner(columns.start(), rows.start()), corner(columns.end(), rows.end())))
        }
    }
}

/// Whether lines end where the board does. On a web of circles, one may end anywhere.
pub(super) fn has_rim(board: &Board) -> bool {
    matches!(board.grid().tiling(), Tiling::Square | Tiling::Hex | Tiling::Triangles)
}
