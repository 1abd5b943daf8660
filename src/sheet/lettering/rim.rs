//! Letters and numbers round the rim, for a board whose cells have no room for their names.

use std::collections::BTreeMap;
use std::f64::consts::TAU;

use kurbo::{Point, Rect};

use crate::board::{CellName, Tiling};
use crate::geometry::unit;
use crate::sheet::font::Font;
use crate::sheet::page::{Canvas, Item};
use crate::sheet::view::View;

/// A letter under each column, which on hexagons slants, and a number after each row.
pub(super) fn names(view: &View) -> Canvas {
    let grid = view.grid();
    let mut column_starts: BTreeMap<u16, Point> = BTreeMap::new();
    let mut row_ends: BTreeMap<u16, Point> = BTreeMap::new();
    for cell in grid.cells() {
        column_starts.entry(grid.name(cell).column).or_insert(view.at(cell));
        row_ends.insert(grid.name(cell).row, view.at(cell));
    }
    let is_square = grid.tiling() != Tiling::Hex;
    let bounds = view.bounds();
    let font = Font::bold((0.45 * view.unit()).min(3.6));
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
