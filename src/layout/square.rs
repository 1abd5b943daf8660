//! Squares, in a rectangle or a picture.

use super::picture::{self, Drawn, RowFit};
use super::{Built, Layout, PITCH, lattice, sizes};
use crate::board::{CellName, Shape, Site, Tiling};
use crate::geometry::Point;
use crate::syntax::tree::{Number, Picture};

pub(super) fn rectangle(across: Number, up: Number) -> Built {
    let (across, up) = sizes::sides(across, up, |across, up| across * up)?;
    Ok(of_size(across, up))
}

pub(super) fn of_size(across: usize, up: usize) -> Layout {
    from_rows(vec![vec![true; across]; up])
}

pub(super) fn picture(picture: &Picture, drawn: Drawn) -> Built {
    picture::read(picture, RowFit::Flush, drawn).map(from_rows)
}

fn from_rows(rows: Vec<Vec<bool>>) -> Layout {
    let places = rows.iter().enumerate().flat_map(|(row, cells)| {
        cells.iter().enumerate().map(move |(column, &is_cell)| {
            let at = Point::new(column as f64 * PITCH, row as f64 * PITCH);
            (Site::new(CellName::new(column, row + 1), at, Shape::Square), is_cell)
        })
    });
    lattice::from_places(Tiling::Square, places.collect())
}
