//! Finds a short way to speak of a set of cells.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use super::lines::{Gaps, has_holes, has_rim};
use super::marks::{self, marked_regions};
use super::sides::Row;
use crate::board::{Board, CellName, CellSet, Grid, Label, NamedRegion, Tiling};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Area {
    Everywhere,
    Named(String),
    /// A region that is another for each player.
    Own(String),
    OwnRow(Row),
    /// The cells in which this is printed.
    Marked {
        text: String,
        is_one: bool,
    },
    Edge {
        has_gaps: bool,
    },
    Floor(u16),
    Rows(u16, u16),
    Rings(u16, u16),
    Columns(String, String),
    Spokes(String, String),
    /// On a board without names, counted from the bottom.
    RowsUp(u16, u16),
    /// On a board without names, counted from the left.
    ColumnsAcross(u16, u16),
    /// Where the cells of one letter do not stand in a column.
    Letters(String, String),
    /// Between two corners of a square layout.
    Block(CellName, CellName),
    /// The cells of a straight line, from one to another.
    Stretch(CellName, CellName),
    Outside(Box<Area>),
    Union(Vec<Area>),
    /// The first without the second.
    Except(Box<Area>, Box<Area>),
    /// What two named regions share.
    Overlap(String, String),
    Cells(Vec<CellName>),
}

/// The signs that a board without names bears, since its rules have no other word for those cells.
pub(crate) fn signs(board: &Board) -> Vec<Label> {
    if board.design().print.names {
        return Vec::new();
    }
    let needs = |seat, cells: &CellSet| {
        let rest = board.grid().all().difference(cells);
        marks::cells_in_rules(board, board.player(seat)).any(|read| read == cells)
            && marks::own_regions(board, seat).all(|own| own.cells != *cells && own.cells != rest)
    };
    let is_needed = |sign: &Label| {
        Area::in_one_phrase(board, &sign.cells).is_none()
            && board.seats().any(|seat| needs(seat, &sign.cells))
    };
    marks::spare_signs(board).filter(is_needed).collect()
}

impl Area {
    pub(super) fn of(board: &Board, cells: &CellSet) -> Self {
        if let Some(area) = Self::in_one_phrase(board, cells) {
            return area;
        }
        if !board.design().print.names
            && !cells.is_empty()
            && let Some(sign) = marks::spare_signs(board).find(|sign| sign.cells == *cells)
        {
            return Self::Marked { text: sign.text, is_one: cells.len() == 1 };
        }
        let rest = board.grid().all().difference(cells);
        let mut others = Self::cut_from_regions(board, cells);
        others.push(Self::Outside(Box::new(Self::pieced(board, &rest))));
        let shorter = |best: Self, other: Self| std::cmp::min_by_key(best, other, Self::length);
        others.into_iter().fold(Self::pieced(board, cells), shorter)
    }

    /// The same cells by their two ends, if they follow a line and have no better name so far.
    pub(super) fn or_stretch(self, board: &Board, cells: &CellSet) -> Self {
        let grid = board.grid();
        let is_straight = matches!(grid.tiling(), Tiling::Square | Tiling::Hex);
        let listed = names(grid, cells);
        let (Self::Cells(_) | Self::Letters(..)) = self else { return self };
        let [first, _, .., last] = listed[..] else { return self };
        let is_step = |pair: &[CellName]| {
            let step = |from: CellName, to: CellName| {
                (i32::from(to.column) - i32::from(from.column), to.row - from.row)
            };
            step(pair[0], pair[1]) == step(listed[0], listed[1])
        };
        let mut pairs = cells.iter().zip(cells.iter().skip(1));
        let follows_line = is_straight
            && grid.floors() == 1
            && !grid.has_added_lines()
            && listed.windows(2).all(is_step)
            && pairs.all(|(from, to)| grid.are_neighbours(from, to));
        if follows_line { Self::Stretch(first, last) } else { self }
    }

    /// One phrase for the cells, or for all the others.
    fn in_one_phrase(board: &Board, cells: &CellSet) -> Option<Self> {
        let rest = board.grid().all().difference(cells);
        if rest.is_empty() {
            return Some(Self::Everywhere);
        }
        let outside = || Some(Self::Outside(Box::new(Self::simple(board, &rest)?)));
        Self::simple(board, cells).or_else(outside)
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
        /// So few cells are as quickly listed as described.
        const FEW: usize = 2;
        let listed = |cells: &CellSet| Self::Cells(names(board.grid(), cells));
        let described = |cells: &CellSet| Self::simple(board, cells).unwrap_or(listed(cells));
        let pieces = pieces_of(board, cells);
        let mut parts = Vec::new();
        let mut left = cells.clone();
        while parts.len() < MOST_PIECES {
            let gain = |piece: &&CellSet| piece.intersection(&left).len();
            // Of equals, the first is wanted.
            let Some(piece) = pieces.iter().rev().max_by_key(gain) else { break };
            if gain(&piece) <= FEW {
                break;
            }
            parts.push(described(piece));
            left = left.difference(piece);
        }
        if !left.is_empty() || parts.is_empty() {
            let has_name = marked_regions(board).any(|(_, region)| region.cells == left);
            parts.push(if left.len() > FEW || has_name { described(&left) } else { listed(&left) });
        }
        if parts.len() == 1 { parts.remove(0) } else { Self::Union(parts) }
    }

    /// The ways to tell the cells as a part of a named region.
    fn cut_from_regions(board: &Board, cells: &CellSet) -> Vec<Self> {
        const MOST_TRIED: usize = 8;
        let regions = || marked_regions(board).map(|(_, region)| region);
        let holds_them = |region: &&NamedRegion| cells.difference(&region.cells).is_empty();
        let wholes: Vec<&NamedRegion> = regions().filter(holds_them).take(MOST_TRIED).collect();
        let mut areas = Vec::new();
        for whole in &wholes {
            let shares_them =
                |other: &&&NamedRegion| whole.cells.intersection(&other.cells) == *cells;
            if let Some(other) = wholes.iter().find(shares_them) {
                areas.push(Self::Overlap(whole.name.clone(), other.name.clone()));
            }
            let leaves_them = |other: &&NamedRegion| whole.cells.difference(&other.cells) == *cells;
            let part = match regions().find(leaves_them) {
                Some(other) => Self::Named(other.name.clone()),
                None => Self::pieced(board, &whole.cells.difference(cells)),
            };
            areas.push(Self::Except(Box::new(Self::Named(whole.name.clone())), Box::new(part)));
        }
        areas
    }

    /// The cells in one phrase, if there is one for them.
    fn simple(board: &Board, cells: &CellSet) -> Option<Self> {
        let grid = board.grid();
        if let Some((_, region)) = marked_regions(board).find(|(_, it)| it.cells == *cells) {
            return Some(Self::Named(region.name.clone()));
        }
        if let Some(text) = marks::label_of(board, cells) {
            return Some(Self::Marked { text, is_one: cells.len() == 1 });
        }
        let has_names = board.design().print.names;
        let names = names(grid, cells);
        let floor = names.first()?.floor;
        let is_on_floor = |name: &CellName| name.floor == floor;
        if names.iter().all(is_on_floor) && count(grid, is_on_floor) == names.len() {
            return Some(Self::Floor(floor));
        }
        if names.len() == 1 && has_names {
            return Some(Self::Cells(names));
        }
        if *cells == board.tables().edge && has_rim(board) {
            let has_gaps = Gaps::of(board).lie_in(grid.tiling().orthogonal());
            return Some(Self::Edge { has_gaps });
        }
        if *cells == board.tables().edge && grid.tiling() == Tiling::Tiles {
            return Some(Self::Edge { has_gaps: has_holes(grid) });
        }
        if !names_rows(board) {
            return None;
        }
        let band = Self::band_or_block(grid, &names)?;
        if has_names { Some(band) } else { band.counted(grid, &names) }
    }

    /// The same rows or columns, for a reader who has to count those that have cells.
    fn counted(&self, grid: &Grid, names: &[CellName]) -> Option<Self> {
        let places = |number_in: fn(&CellName) -> u16| {
            let all: BTreeSet<u16> = grid.sites().iter().map(|it| number_in(&it.name)).collect();
            let own = span(names.iter().map(number_in))?;
            let place = |number: u16| all.range(..=number).count() as u16;
            Some((place(*own.start()), place(*own.end())))
        };
        match self {
            Self::Rows(..) => places(|name| name.row).map(|(a, b)| Self::RowsUp(a, b)),
            Self::Columns(..) => places(|name| name.column).map(|(a, b)| Self::ColumnsAcross(a, b)),
            _ => None,
        }
    }

    /// Some cells are all that their span of rows or columns holds just if they are as many.
    fn band_or_block(grid: &Grid, names: &[CellName]) -> Option<Self> {
        let tiling = grid.tiling();
        let rows = span(names.iter().map(|name| name.row))?;
        let columns = span(names.iter().map(|name| name.column))?;
        let is_in_rows = |name: &CellName| rows.contains(&name.row);
        let is_in_columns = |name: &CellName| columns.contains(&name.column);
        if count(grid, is_in_rows) == names.len() {
            let band = if tiling == Tiling::Rings { Self::Rings } else { Self::Rows };
            return Some(band(*rows.start(), *rows.end()));
        }
        if count(grid, is_in_columns) == names.len() {
            let band = match tiling {
                Tiling::Square | Tiling::Points => Self::Columns,
                Tiling::Rings => Self::Spokes,
                _ => Self::Letters,
            };
            let first = CellName::column_letters(*columns.start());
            let last = CellName::column_letters(*columns.end());
            return Some(band(first, last));
        }
        let has_blocks = tiling == Tiling::Square && grid.floors() == 1;
        let is_block = count(grid, |name| is_in_rows(name) && is_in_columns(name)) == names.len();
        if !has_blocks || !is_block || names.len() <= 3 {
            return None;
        }
        let first = CellName::new((*columns.start()).into(), (*rows.start()).into());
        let last = CellName::new((*columns.end()).into(), (*rows.end()).into());
        Some(Self::Block(first, last))
    }
}

/// Whether the cells that share a number make a row that a reader can find.
fn names_rows(board: &Board) -> bool {
    let tiling = board.grid().tiling();
    tiling.has_rows() || (tiling == Tiling::Tiles && board.design().print.names)
}

fn names(grid: &Grid, cells: &CellSet) -> Vec<CellName> {
    cells.iter().map(|cell| grid.name(cell)).collect()
}

fn count(grid: &Grid, is_counted: impl Fn(&CellName) -> bool) -> usize {
    grid.sites().iter().filter(|site| is_counted(&site.name)).count()
}

fn span(numbers: impl Iterator<Item = u16> + Clone) -> Option<RangeInclusive<u16>> {
    Some(numbers.clone().min()?..=numbers.max()?)
}

/// The named regions, the edge, and the bands of whole rows or columns that lie within some cells.
fn pieces_of(board: &Board, cells: &CellSet) -> Vec<CellSet> {
    let grid = board.grid();
    let mut pieces: Vec<CellSet> =
        marked_regions(board).map(|(_, region)| region.cells.clone()).collect();
    if has_rim(board) {
        pieces.push(board.tables().edge.clone());
    }
    pieces.retain(|piece| piece.difference(cells).is_empty());
    if names_rows(board) {
        pieces.extend(bands(grid, cells, |name| name.row));
        pieces.extend(bands(grid, cells, |name| name.column));
    }
    pieces
}

/// The runs of whole rows, or whole columns, that lie within some cells.
fn bands(grid: &Grid, cells: &CellSet, number_in: fn(CellName) -> u16) -> Vec<CellSet> {
    let number = |cell| number_in(grid.name(cell));
    let numbers = |cells: &CellSet| cells.iter().map(number).collect::<BTreeSet<u16>>();
    let broken = numbers(&grid.all().difference(cells));
    let whole: Vec<u16> = numbers(cells).difference(&broken).copied().collect();
    let cells_of = |band: &[u16]| {
        cells.iter().filter(|&cell| band.binary_search(&number(cell)).is_ok()).collect()
    };
    whole.chunk_by(|a, b| a + 1 == *b).map(cells_of).collect()
}
