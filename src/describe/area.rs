//! Finds a short way to speak of a set of cells.

use crate::board::{Board, CellName, CellSet};

pub(super) enum Area {
    Everywhere,
    Named(String),
    Edge,
    Floor(u16),
    Rows(u16, u16),
    Columns(String, String),
    Block(CellName, CellName),
    Outside(Box<Area>),
    Cells(Vec<CellName>),
}

impl Area {
    pub fn of(board: &Board, cells: &CellSet) -> Self {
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
        } else if *cells == board.tables().edge {
            Some(Self::Edge)
        } else if !grid.tiling().has_rows() {
            None
        } else if is_just(&|name| rows.contains(&name.row)) {
            Some(Self::Rows(*rows.start(), *rows.end()))
        } else if is_just(&|name| columns.contains(&name.column)) {
            Some(Self::Columns(CellName::column_letters(*columns.start()), CellName::column_letters(*columns.end())))
        } else {
            (names.len() > 3 && is_just(&|name| rows.contains(&name.row) && columns.contains(&name.column)))
                .then(|| Self::Block(corner(columns.start(), rows.start()), corner(columns.end(), rows.end())))
        }
    }
}
