//! Parts of a board, as the language writes them.

use std::collections::BTreeSet;

use super::picture;
use crate::board::{Board, Cell, CellName, CellSet, Direction, Grid, Piece, Tiling};
use crate::text;

/// A text as the language quotes it.
pub(crate) fn quoted(words: &str) -> String {
    format!("\"{}\"", text::printable(words).replace('\\', "\\\\").replace('"', "\\\""))
}

pub(super) fn words_of(statement: &str) -> Vec<&str> {
    statement.split([' ', '\t', ',']).filter(|word| !word.is_empty()).collect()
}

pub(super) fn listed(grid: &Grid, cells: impl IntoIterator<Item = Cell>, between: &str) -> String {
    let names: Vec<String> = cells.into_iter().map(|cell| grid.name(cell).to_string()).collect();
    names.join(between)
}

/// A picture of arrows, or nothing if there are none.
pub(super) fn arrows(grid: &Grid, arrow: impl Fn(Cell) -> Option<Direction>) -> String {
    if grid.cells().all(|cell| arrow(cell).is_none()) {
        return String::new();
    }
    let symbol = |cell| match arrow(cell) {
        Some(Direction::North) => '^',
        Some(Direction::East) => '>',
        Some(Direction::South) => 'v',
        Some(Direction::West) => '<',
        Some(slanting) => slanting.arrow(),
        None => '.',
    };
    picture::block("arrows", &picture::rows(grid, |cell| symbol(cell).to_string()))
}

/// The start marbles: a picture if one can show them, and else a line for each sort of marble.
pub(super) fn start(board: &Board, marble: impl Fn(Cell) -> Option<Piece>) -> String {
    let grid = board.grid();
    let symbol_of = |piece: Piece| {
        let kind = piece.kind().map_or("", |kind| &board.kind(kind).symbol);
        format!("{}{kind}", board.colour(piece.colour()).symbol)
    };
    let sorts = board.pieces().count();
    let symbols: BTreeSet<String> = board.pieces().map(|it| text::fold(&symbol_of(it))).collect();
    let has_marbles = grid.cells().any(|cell| marble(cell).is_some());
    let is_flat = grid.tiling().has_rows() && grid.floors() == 1;
    if has_marbles && is_flat && symbols.len() == sorts {
        let symbol = |cell| match marble(cell) {
            None => ".".to_owned(),
            Some(_) if sorts == 1 => "o".to_owned(),
            Some(piece) => symbol_of(piece),
        };
        return picture::block("start", &picture::rows(grid, symbol));
    }
    let mut lines = Vec::new();
    for piece in board.pieces() {
        let cells = listed(grid, grid.cells().filter(|&cell| marble(cell) == Some(piece)), " + ");
        if !cells.is_empty() {
            let colour = board.colour_name(piece.colour());
            lines.push(match piece.kind() {
                Some(kind) => format!("start {colour} {} in {cells}", board.kind(kind).name),
                None => format!("start {colour} in {cells}"),
            });
        }
    }
    lines.join("\n")
}

/// A `line` statement; nothing if the cells are too few. Two cells make no ring.
pub(super) fn line(names: &[CellName], is_closed: bool) -> String {
    let listed: Vec<String> = names.iter().map(CellName::to_string).collect();
    match names.len() {
        0 | 1 => String::new(),
        3.. if is_closed => format!("line {}, closed", listed.join(" ")),
        _ => format!("line {}", listed.join(" ")),
    }
}

/// A line for each groove.
pub(super) fn grooves<'g>(grid: &Grid, paths: impl IntoIterator<Item = &'g Vec<Cell>>) -> String {
    let lines: Vec<String> = paths.into_iter().map(|path| groove(grid, path)).collect();
    lines.join("\n")
}

fn groove(grid: &Grid, path: &[Cell]) -> String {
    let stops = match *path {
        [only] => {
            let way = if grid.tiling().has_rows() && grid.tiling() != Tiling::Points {
                "east"
            } else {
                "any"
            };
            return format!("grooves {way} in {}", grid.name(only));
        }
        [first, .., last] if is_straight(grid, path) => &[first, last],
        _ => path,
    };
    format!("groove {}", listed(grid, stops.iter().copied(), " to "))
}

/// Whether its ends alone tell a path. On other layouts two lines may join the same two cells.
fn is_straight(grid: &Grid, path: &[Cell]) -> bool {
    let Some((&first, rest)) = path.split_first() else { return false };
    let runs_along = |link| grid.ray(link).take(rest.len()).eq(rest.iter().copied());
    let has_one_way = !grid.wrap().is_any() && !grid.has_added_lines();
    matches!(grid.tiling(), Tiling::Square | Tiling::Hex | Tiling::Points)
        && has_one_way
        && grid.links(first).iter().any(runs_along)
}

/// A short way to write some cells; nothing if there are none.
pub(super) fn region(grid: &Grid, cells: &CellSet) -> String {
    let others = grid.all().difference(cells);
    if others.is_empty() {
        return "all".to_owned();
    }
    if let Some(block) = block(grid, cells) {
        return block;
    }
    if cells.len() > 3 * others.len() {
        return format!("all except {}", listed(grid, others.iter(), " except "));
    }
    listed(grid, cells.iter(), " + ")
}

/// The whole rows, whole columns or rectangle that some cells make, if they make one.
fn block(grid: &Grid, cells: &CellSet) -> Option<String> {
    if cells.len() < 3 || !grid.tiling().has_rows() || grid.floors() > 1 {
        return None;
    }
    let names = || cells.iter().map(|cell| grid.name(cell));
    let rows = names().map(|name| name.row).min()?..=names().map(|name| name.row).max()?;
    let columns = names().map(|name| name.column).min()?..=names().map(|name| name.column).max()?;
    let are_all = |is_inside: &dyn Fn(CellName) -> bool| {
        grid.cells().all(|cell| is_inside(grid.name(cell)) == cells.contains(cell))
    };
    let stretch = |noun: &str, first: String, last: String| {
        if first == last { format!("{noun} {first}") } else { format!("{noun}s {first} to {last}") }
    };

    if are_all(&|name| rows.contains(&name.row)) {
        return Some(stretch("row", rows.start().to_string(), rows.end().to_string()));
    }
    if are_all(&|name| columns.contains(&name.column)) {
        let [first, last] = [*columns.start(), *columns.end()].map(CellName::column_letters);
        return Some(stretch("column", first, last));
    }
    let first = CellName { floor: 1, row: *rows.start(), column: *columns.start() };
    let last = CellName { floor: 1, row: *rows.end(), column: *columns.end() };
    let has_corners = grid.find(first).is_some() && grid.find(last).is_some();
    let is_full = are_all(&|name| rows.contains(&name.row) && columns.contains(&name.column));
    (has_corners && is_full).then(|| format!("{first}:{last}"))
}
