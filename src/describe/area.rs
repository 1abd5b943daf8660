//! Finds a short way to speak of a set of cells.

use std::collections::BTreeSet;

use super::lines::{Gaps, has_rim};
use crate::board::{Board, CellName, CellSet, Tiling};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Area {
    Everywhere,
    Named(String),
    Edge {
        has_gaps: bool,
    },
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
    Union(Vec<Area>),
    /// The first without the second.
    Except(Box<Area>, Box<Area>),
    /// What two named regions share.
    Overlap(String, String),
    Cells(Vec<CellName>),
}

impl Area {
    pub(super) fn of(board: &Board, cells: &CellSet) -> Self {
        let rest = board.grid().all().difference(cells);
        if rest.is_empty() {
            return Self::Everywhere;
        }
        let outside = |inner| Self::Outside(Box::new(inner));
        if let Some(area) =
            Self::simple(board, cells).or_else(|| Self::simple(board, &rest).map(outside))
        {
            return area;
        }
        let plain = Self::pieced(board, cells);
        let others = Self::cut_from_regions(board, cells)
            .into_iter()
            .chain([outside(Self::pieced(board, &rest))]);
        others.fold(plain, |best, other| if other.length() < best.length() { other } else { best })
    }

    /// About how long it takes to say, with a cell's name as 1.
    fn length(&self) -> usize {
        match self {
            Self::Cells(cells) => cells.len(),
            Self::Outside(inner) => inner.length(),
            Self::Union(parts) => parts.iter().map(Self::length).sum(),
            Self::Except(whole, part) => whole.length() + part.length(),
            Self::Overlap(..) => 4,
            _ => 2,
        }
    }

    /// A few large pieces and the cells left over, or just the cells if that is no longer.
    fn pieced(board: &Board, cells: &CellSet) -> Self {
        const MOST_PIECES: usize = 6;
        let listed = |cells: &CellSet| {
            Self::Cells(cells.iter().map(|cell| board.grid().name(cell)).collect())
        };
        let pieces = pieces_of(board, cells);
        let mut parts = Vec::new();
        let mut left = cells.clone();
        while parts.len() < MOST_PIECES {
            let gain = |piece: &&CellSet| piece.intersection(&left).len();
            // Of equals, the first is wanted.
            let Some(piece) = pieces.iter().rev().max_by_key(gain).filter(|piece| gain(piece) > 2)
            else {
                break;
            };
            parts.push(Self::simple(board, piece).unwrap_or_else(|| listed(piece)));
            left = left.difference(piece);
        }
        if !left.is_empty() || parts.is_empty() {
            parts.push(
                Self::simple(board, &left)
                    .filter(|_| left.len() > 2)
                    .unwrap_or_else(|| listed(&left)),
            );
        }
        if parts.len() == 1 { parts.remove(0) } else { Self::Union(parts) }
    }

    /// The ways to tell the cells as a part of a named region.
    fn cut_from_regions(board: &Board, cells: &CellSet) -> Vec<Self> {
        const MOST_TRIED: usize = 8;
        let regions = &board.design().regions;
        let wholes = || {
            regions
                .iter()
                .filter(|region| cells.difference(&region.cells).is_empty())
                .take(MOST_TRIED)
        };
        let mut areas = Vec::new();
        for whole in wholes() {
            let shares = wholes().find(|other| whole.cells.intersection(&other.cells) == *cells);
            areas.extend(shares.map(|other| Self::Overlap(whole.name.clone(), other.name.clone())));
            let part =
                match regions.iter().find(|other| whole.cells.difference(&other.cells) == *cells) {
                    Some(other) => Self::Named(other.name.clone()),
                    None => Self::pieced(board, &whole.cells.difference(cells)),
                };
            areas.push(Self::Except(Box::new(Self::Named(whole.name.clone())), Box::new(part)));
        }
        areas
    }

    fn simple(board: &Board, cells: &CellSet) -> Option<Self> {
        let grid = board.grid();
        let tiling = grid.tiling();
        if let Some(region) = board.design().regions.iter().find(|region| region.cells == *cells) {
            return Some(Self::Named(region.name.clone()));
        }
        let names: Vec<CellName> = cells.iter().map(|cell| grid.name(cell)).collect();
        let span = |part: fn(&CellName) -> u16| {
            Some(names.iter().map(part).min()?..=names.iter().map(part).max()?)
        };
        let (floors, rows, columns) =
            (span(|name| name.floor)?, span(|name| name.row)?, span(|name| name.column)?);
        let is_just = |test: &dyn Fn(CellName) -> bool| {
            grid.sites().iter().filter(|site| test(site.name)).count() == names.len()
        };
        let corner = |column: &u16, row: &u16| CellName::new((*column).into(), (*row).into());
        if floors.len() == 1 && is_just(&|name| floors.contains(&name.floor)) {
            Some(Self::Floor(*floors.start()))
        } else if names.len() == 1 {
            Some(Self::Cells(names))
        } else if *cells == board.tables().edge && has_rim(board) {
            Some(Self::Edge { has_gaps: Gaps::of(board).lie_in(tiling.orthogonal()) })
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
            Some(kind(
                CellName::column_letters(*columns.start()),
                CellName::column_letters(*columns.end()),
            ))
        } else {
            let is_block =
                is_just(&|name| rows.contains(&name.row) && columns.contains(&name.column));
            (is_block && names.len() > 3 && tiling == Tiling::Square && grid.floors() == 1).then(
                || {
                    Self::Block(
                        corner(columns.start(), rows.start()),
                        corner(columns.end(), rows.end()),
                    )
                },
            )
        }
    }
}

/// The named regions, the edge, and the bands of whole rows or columns that lie within some cells.
fn pieces_of(board: &Board, cells: &CellSet) -> Vec<CellSet> {
    let grid = board.grid();
    let mut pieces: Vec<CellSet> =
        board.design().regions.iter().map(|region| region.cells.clone()).collect();
    if has_rim(board) {
        pieces.push(board.tables().edge.clone());
    }
    pieces.retain(|piece| piece.difference(cells).is_empty());
    let parts: [fn(CellName) -> u16; 2] = [|name| name.row, |name| name.column];
    for part in parts.into_iter().filter(|_| grid.tiling().has_rows()) {
        let numbers = |cells: &CellSet| {
            cells.iter().map(|cell| part(grid.name(cell))).collect::<BTreeSet<u16>>()
        };
        let broken = numbers(&grid.all().difference(cells));
        let whole: Vec<u16> = numbers(cells).difference(&broken).copied().collect();
        for band in whole.chunk_by(|a, b| a + 1 == *b) {
            pieces.push(
                cells
                    .iter()
                    .filter(|&cell| band.binary_search(&part(grid.name(cell))).is_ok())
                    .collect(),
            );
        }
    }
    pieces
}
