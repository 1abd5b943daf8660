//! Points on a square grid, and the lines that a picture's joins make of them.

mod sketch;

use rustc_hash::{FxHashMap, FxHashSet};

use super::picture::too_wide;
use super::{Built, Layout, PITCH, lattice};
use crate::board::{CellName, Frame, Line, Shape, Site, Tiling, Wrap};
use crate::geometry::Point;
use crate::limits;
use crate::syntax::tree::PointsPicture;
use sketch::{Place, Sketch};

pub(super) fn picture(picture: &PointsPicture) -> Built {
    let sketch = Sketch::read(picture)?;
    let joins = sketch.joins()?;
    let places = sketch.cells();

    let left = places.iter().map(|place| place.across).min().unwrap_or(0);
    let bottom = places.iter().map(|place| place.down).max().unwrap_or(0);
    let column = |place: &Place| (place.across - left) / 2;
    let row = |place: &Place| (bottom - place.down) / 2;
    let last_column = places.iter().map(column).max().unwrap_or(0);
    let last_row = places.iter().map(row).max().unwrap_or(0);
    if last_column.max(last_row) >= limits::CELLS {
        return Err(vec![too_wide()]);
    }
    let from_middle = |index: usize, last: usize| (index as f64 - last as f64 / 2.0) * PITCH;
    let site = |place: &Place| {
        let x = from_middle(column(place), last_column);
        let y = from_middle(row(place), last_row);
        Site::new(CellName::new(column(place), row(place) + 1), Point::new(x, y), Shape::Round)
    };
    let sites = places.iter().map(site).collect();

    let index: FxHashMap<Place, usize> = places.iter().copied().zip(0..).collect();
    let next = |heading, cell: usize| index.get(joins.get(&(places[cell], heading))?).copied();
    let lines: Vec<Line> = lattice::axes(Tiling::Points)
        .flat_map(|heading| lattice::trace(places.len(), heading, |cell| next(heading, cell)))
        .filter(|line| line.cells.len() > 1)
        .collect();

    let frame =
        Frame { columns: last_column as u16 + 1, rows: last_row as u16 + 1, wrap: Wrap::default() };
    Ok(Layout::assemble(Tiling::Points, sites, lines, FxHashSet::default()).framed(frame))
}
