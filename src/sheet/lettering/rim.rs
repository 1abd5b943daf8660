//! Letters and numbers round the rim, for a board whose cells have no good place for their names.

use std::collections::BTreeMap;
use std::f64::consts::TAU;

use kurbo::{Point, Rect};

use crate::board::{CellName, Tiling};
use crate::geometry::unit;
use crate::sheet::font::Font;
use crate::sheet::page::{Canvas, Item};
use crate::sheet::view::View;

/// Whether the cells are dots in rows and columns. A name among those could be taken for any of
/// the dots around it, so they are only ever named at the rim.
pub(super) fn is_only_place(view: &View) -> bool {
    let grid = view.grid();
    view.has_dots()
        && matches!(grid.tiling(), Tiling::Square | Tiling::Points)
        && grid.floors() == 1
        && !grid.wrap().is_any()
}

/// Whether the cells of floor 1 lie in rows and columns.
pub(super) fn suits(view: &View) -> bool {
    matches!(view.grid().tiling(), Tiling::Square | Tiling::Hex | Tiling::Points)
}

/// The room that [`names`] take beside cells so far apart; none where they do not suit.
pub(in crate::sheet) fn width(view: &View, unit: f64) -> f64 {
    if suits(view) { 1.5 * type_size(unit) } else { 0.0 }
}

fn type_size(unit: f64) -> f64 {
    (0.45 * unit).min(3.6)
}

/// The first cell of each column, and the last of each row.
fn ends(view: &View) -> [BTreeMap<u16, Point>; 2] {
    let grid = view.grid();
    let mut column_starts = BTreeMap::new();
    let mut row_ends = BTreeMap::new();
    for cell in grid.ground() {
        column_starts.entry(grid.name(cell).column).or_insert(view.at(cell));
        row_ends.insert(grid.name(cell).row, view.at(cell));
    }
    [column_starts, row_ends]
}

/// Smaller letters and numbers, which keep within the bounds of a board of dots.
pub(super) fn tucked_in(view: &View) -> Canvas {
    let [column_starts, row_ends] = ends(view);
    let bounds = view.bounds();
    let font = Font::bold(0.135 * view.unit());
    let mut canvas = Canvas::default();
    for (column, first) in column_starts {
        let middle = Point::new(first.x, bounds.y1 - 0.64 * font.size);
        canvas.centred_text(middle, &CellName::column_letters(column), font, view.theme.name);
    }
    for (row, last) in row_ends {
        let number = row.to_string();
        let middle = Point::new(bounds.x1 - 0.1 * font.size - font.width(&number) / 2.0, last.y);
        canvas.centred_text(middle, &number, font, view.theme.name);
    }
    canvas
}

/// A letter under each column, which on hexagons slants, and a number after each row.
pub(super) fn names(view: &View) -> Canvas {
    let grid = view.grid();
    let [column_starts, row_ends] = ends(view);
    let is_square = grid.tiling() != Tiling::Hex;
    let bounds = view.bounds();
    let font = Font::bold(type_size(view.unit()));
    let mut canvas = Canvas::default();
    for (column, first) in column_starts {
        let middle = if is_square {
            Point::new(first.x, bounds.y1 + 0.65 * font.size)
        } else {
            first + unit(TAU / 3.0) * (0.53 * view.unit() + 0.7 * font.size)
        };
        let letters = CellName::column_letters(column);
        let font = font.shrunk(&letters, 0.8 * view.unit(), 0.0);
        canvas.centred_text(middle, &letters, font, view.theme.name);
    }
    let letters: Vec<Rect> = canvas.items.iter().map(Item::bounds).collect();
    for (row, last) in row_ends {
        // A slanting column may begin beside the end of a row.
        let level = letters.iter().filter(|letter| (letter.center().y - last.y).abs() < font.size);
        let edge = if is_square { bounds.x1 } else { last.x + 0.53 * view.unit() };
        let edge = level.map(|letter| letter.x1).fold(edge, f64::max);
        let start = Point::new(edge + 0.25 * font.size, last.y + 0.36 * font.size);
        canvas.text(start, &row.to_string(), font, view.theme.name);
    }
    canvas
}
