//! Pictures, laid out so that each symbol stands where its cell lies.

use rustc_hash::FxHashMap;

use crate::board::{Cell, Grid, Tiling};

/// The rows of floor 1, top first.
pub(super) fn rows<S: AsRef<str>>(grid: &Grid, symbol: impl Fn(Cell) -> S) -> Vec<String> {
    let tiling = grid.tiling();
    let cells: Vec<Cell> = grid.ground().collect();
    let symbols: Vec<S> = cells.iter().map(|&cell| symbol(cell)).collect();
    let widest = symbols.iter().map(|symbol| symbol.as_ref().chars().count()).max().unwrap_or(1);
    // Rows of hexagons are set off by half a step.
    let step = if tiling == Tiling::Hex { (widest + 1).next_multiple_of(2) } else { widest + 1 };
    let place = |cell: &Cell| {
        let site = grid.site(*cell);
        let column = usize::from(site.name.column);
        match tiling {
            Tiling::Hex => step * column + step / 2 * usize::from(site.name.row),
            Tiling::Triangles => step * usize::from(site.rank[0]),
            _ => step * column,
        }
    };
    // Only a table shows the gaps at the ends of its rows.
    let is_table = matches!(tiling, Tiling::Square | Tiling::Rings | Tiling::Points);
    let left = if is_table { 0 } else { cells.iter().map(place).min().unwrap_or(0) };
    let right = cells.iter().map(place).max().unwrap_or(0);

    let row = |row: &[Cell]| {
        let by_place: FxHashMap<usize, &str> =
            row.iter().map(|cell| (place(cell), symbols[cell.index()].as_ref())).collect();
        let first = if is_table { left } else { place(&row[0]) };
        let last = if is_table { right } else { place(&row[row.len() - 1]) };
        let mut line = " ".repeat(first - left);
        for place in (first..=last).step_by(step) {
            line += &format!("{:step$}", by_place.get(&place).unwrap_or(&"-"));
        }
        line.trim_end().to_owned()
    };
    cells.chunk_by(|&a, &b| grid.name(a).row == grid.name(b).row).rev().map(row).collect()
}

pub(super) fn block(head: &str, rows: &[String]) -> String {
    let body: String =
        rows.iter().map(|row| format!("  {row}").trim_end().to_owned() + "\n").collect();
    format!("{head} {{\n{body}}}")
}
