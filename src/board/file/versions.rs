//! What each version of the board file added.
//!
//! Every field is named here, so that a new one cannot be written into an old version unseen.

use super::wire::{BoardFile, Cell, Condition, Line, Move, Player, Print, Region, Shape, Tiling};

/// The name of something in the file that version 1 does not have.
pub(super) fn novelty(file: &BoardFile) -> Option<&'static str> {
    let BoardFile {
        translations,
        variant,
        layout,
        frame,
        cells,
        lines,
        regions,
        labels,
        players,
        first,
        print,
        format: _,
        version: _,
        title: _,
        about: _,
        author: _,
        grooves: _,
        colours: _,
        start: _,
        last_starts: _,
        draw_after: _,
        claims: _,
    } = file;
    let fields = first_used([
        ("translations", !translations.is_empty()),
        ("variant", !variant.is_empty()),
        ("frame", frame.is_some()),
        ("labels", !labels.is_empty()),
        ("first", first.is_some()),
    ]);
    of_layout(*layout)
        .or(fields)
        .or_else(|| cells.iter().find_map(of_cell))
        .or_else(|| lines.iter().find_map(of_line))
        .or_else(|| regions.iter().find_map(of_region))
        .or_else(|| players.iter().find_map(of_player))
        .or_else(|| of_print(print))
}

fn first_used<const N: usize>(fields: [(&'static str, bool); N]) -> Option<&'static str> {
    fields.into_iter().find_map(|(name, is_used)| is_used.then_some(name))
}

fn of_layout(layout: Tiling) -> Option<&'static str> {
    match layout {
        Tiling::Square | Tiling::Hex | Tiling::Triangles => None,
        Tiling::Rings | Tiling::Arcs | Tiling::Free => None,
        Tiling::Points => Some("points"),
        Tiling::Tiles => Some("tiling"),
    }
}

fn of_cell(cell: &Cell) -> Option<&'static str> {
    let Cell { shape, corners, name: _, at: _, rank: _, rests_on: _ } = cell;
    first_used([("polygon", matches!(shape, Shape::Polygon)), ("corners", !corners.is_empty())])
}

fn of_line(line: &Line) -> Option<&'static str> {
    let Line { added, heading: _, cells: _, closed: _, bend: _, name: _ } = line;
    added.then_some("added")
}

fn of_region(region: &Region) -> Option<&'static str> {
    let Region { paint, unmarked, name: _, cells: _ } = region;
    first_used([("paint", paint.is_some()), ("unmarked", *unmarked)])
}

fn of_print(print: &Print) -> Option<&'static str> {
    let Print {
        chequered,
        points,
        no_names,
        paper: _,
        landscape: _,
        pitch: _,
        marble: _,
        copies: _,
        overlay: _,
    } = *print;
    first_used([("chequered", chequered), ("points", points), ("no_names", no_names)])
}

fn of_player(player: &Player) -> Option<&'static str> {
    let Player { moves, win, lose, colour: _, supply: _, setup: _, take_back: _, score: _ } =
        player;
    let mut conditions = win.iter().chain(lose).flatten();
    moves.iter().find_map(of_move).or_else(|| conditions.find_map(of_condition))
}

fn of_move(rule: &Move) -> Option<&'static str> {
    match rule {
        Move::Roll { .. } | Move::Place { .. } | Move::Lift {} => None,
        Move::Step { .. } | Move::Jump { .. } | Move::Sidestep { .. } | Move::Turn { .. } => None,
        Move::Push(_) | Move::Shift(_) | Move::Insert(_) => None,
        Move::Fly { .. } => Some("fly"),
    }
}

fn of_condition(condition: &Condition) -> Option<&'static str> {
    use Condition::{Beyond, Fewer, Fill, Left, Line, Reach, Stuck, Surround, Taken};
    match condition {
        Line { .. } | Fill { .. } | Reach { .. } | Surround { .. } | Taken { .. } => None,
        Fewer { .. } | Beyond { .. } | Left { .. } | Stuck {} => None,
    }
}
