//! Draws a board: cells, lines, grooves, regions, marbles and labels, in that order.

use super::grooves::GrooveArt;
use super::page::{Canvas, Form, Ink, Item};
use super::view::View;
use super::{labels, marble};
use crate::board::{Cell, CellSet, Colour, Paint};

/// The board with some marbles on it. Only the real board has labels, and names its shapes.
pub(super) fn draw(view: &View, marbles: &[Option<Colour>], is_real: bool) -> Canvas {
    let (grid, theme, unit) = (view.grid(), view.theme, view.unit());
    let mut canvas = Canvas::default();
    let regions = &view.board.design().regions;
    let tint = |cell: Cell| {
        let smallest = regions
            .iter()
            .enumerate()
            .filter(|(_, region)| region.cells.contains(cell))
            .min_by_key(|(_, region)| region.cells.len());
        smallest.map_or(theme.cell, |(index, _)| theme.region(index, unit).0)
    };
    let shape =
        |cell: Cell, ink: Ink| Item::Shape { form: view.form(cell), ink, cell: is_real.then(|| grid.name(cell)) };
    let ground: CellSet = grid.ground().filter(|&cell| view.shown.contains(cell)).collect();
    let grooves = GrooveArt::new(view);

    if view.is_web() {
        let mut web = view.web();
        web.sort_by_key(|(_, is_orthogonal)| *is_orthogonal);
        for (trace, is_orthogonal) in web {
            let ink =
                if is_orthogonal { Ink::line(theme.border, 0.022 * unit) } else { Ink::line(theme.grid, 0.014 * unit) };
            canvas.draw(trace.form(), ink);
        }
        grooves.channels(&mut canvas);
        let ink = Ink::line(theme.border, 0.025 * unit);
        canvas.items.extend(ground.iter().map(|cell| shape(cell, ink.filled(Some(tint(cell))))));
    } else {
        canvas.items.extend(ground.iter().map(|cell| shape(cell, Ink::fill(tint(cell)))));
        let sides = view.sides(&ground);
        for &(from, to, _) in sides.iter().filter(|side| !side.2) {
            canvas.draw(Form::line(from, to), Ink::line(theme.grid, 0.015 * unit));
        }
        grooves.channels(&mut canvas);
        // A cut-out part of a board has no border where the board goes on.
        let is_whole = view.shown.len() == grid.len();
        let rim = if is_whole { Vec::new() } else { view.sides(&grid.ground().collect()) };
        for &(from, to, _) in sides.iter().filter(|side| side.2) {
            let is_rim = is_whole || rim.iter().any(|side| side.2 && (side.0, side.1) == (from, to));
            let ink = if is_rim { Ink::line(theme.border, 0.04 * unit) } else { Ink::line(theme.grid, 0.015 * unit) };
            canvas.draw(Form::line(from, to), ink);
        }
    }
    for (index, region) in regions.iter().enumerate() {
        outline_region(view, &region.cells.intersection(&ground), theme.region(index, unit).1, &mut canvas);
    }
    grooves.arrows(&mut canvas);

    let upstairs: Vec<Cell> = view.shown.iter().filter(|&cell| !ground.contains(cell)).collect();
    let filled = |cell: Cell| Some((cell, marbles[cell.index()]?));
    for (cell, colour) in ground.iter().filter_map(filled) {
        marble::draw(&mut canvas, view.board, theme, colour, view.at(cell), view.marble_radius());
    }
    if is_real {
        // Wider rings go first, so that the narrower ones over the same point stay visible.
        for &cell in upstairs.iter().rev() {
            let fill = Some(tint(cell)).filter(|_| grid.name(cell).floor == 2 || marbles.iter().all(Option::is_none));
            canvas.items.push(shape(cell, Ink::line(theme.grid, 0.015 * unit).filled(fill)));
        }
    }
    for (cell, colour) in upstairs.into_iter().filter_map(filled) {
        marble::draw(
            &mut canvas,
            view.board,
            theme,
            colour,
            view.at(cell),
            view.marble_radius() * if is_real { 0.6 } else { 1.0 },
        );
    }
    if is_real {
        labels::draw(view, &grooves, marbles, &mut canvas);
    }
    canvas
}

fn outline_region(view: &View, cells: &CellSet, ink: Ink, canvas: &mut Canvas) {
    if view.is_web() {
        for cell in cells.iter() {
            canvas.draw(Form::Circle(view.at(cell), 0.41 * view.unit()), ink);
        }
    }
    let boundary: Vec<_> = view.sides(cells).into_iter().filter(|side| side.2).collect();
    // White first, so that the dashes show on the board's own border too.
    for ink in [Ink::line(Paint::WHITE, 0.045 * view.unit()), ink] {
        for &(from, to, _) in &boundary {
            canvas.draw(Form::line(from, to), ink);
        }
    }
}
