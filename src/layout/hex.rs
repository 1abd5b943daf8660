//! Hexagons in horizontal rows. A column letter stays the same going northeast.

use super::picture::{self, Drawn, RowFit};
use super::{Built, Layout, PITCH, lattice, sizes};
use crate::board::{CellName, Shape, Site, Tiling};
use crate::geometry::Point;
use crate::syntax::tree::{Number, Picture};

pub(super) fn hexagon(side: Number) -> Built {
    let side = sizes::side(side, |side| 3 * side * (side - 1) + 1)?;
    let lengths = (0..2 * side - 1).map(|row| 2 * side - 1 - row.abs_diff(side - 1));
    Ok(centred(lengths.map(|length| vec![true; length]).collect()))
}

pub(super) fn triangle(side: Number) -> Built {
    let side = sizes::side(side, |side| side * (side + 1) / 2)?;
    Ok(centred((0..side).map(|row| vec![true; side - row]).collect()))
}

pub(super) fn rhombus(across: Number, up: Number) -> Built {
    let (across, up) = sizes::sides(across, up, |across, up| across * up)?;
    Ok(from_rows(&vec![vec![true; across]; up], &vec![0; up]))
}

pub(super) fn picture(picture: &Picture, drawn: Drawn) -> Built {
    picture::read(picture, RowFit::Interlocked, drawn).map(centred)
}

fn centred(rows: Vec<Vec<bool>>) -> Layout {
    // Twice the column at which each row begins; all are even or all odd.
    let doubled: Vec<isize> =
        rows.iter().enumerate().map(|(row, cells)| -((cells.len() + row) as isize)).collect();
    let leftmost = doubled.iter().copied().min().unwrap_or(0);
    let first_columns: Vec<usize> =
        doubled.iter().map(|start| start.abs_diff(leftmost) / 2).collect();
    from_rows(&rows, &first_columns)
}

fn from_rows(rows: &[Vec<bool>], first_columns: &[usize]) -> Layout {
    let rise = PITCH * 3_f64.sqrt() / 2.0;
    let places = rows.iter().zip(first_columns).enumerate().flat_map(|(row, (cells, &first))| {
        (first..).zip(cells).map(move |(column, &is_cell)| {
            let at = Point::new((column as f64 + row as f64 / 2.0) * PITCH, row as f64 * rise);
            (Site::new(CellName::new(column, row + 1), at, Shape::Hexagon), is_cell)
        })
    });
    lattice::from_places(Tiling::Hex, places.collect())
}
