//! Draws a board: cells, lines, regions, grooves, marbles and names, in that order.

use kurbo::Vec2;

use super::grooves::GrooveArt;
use super::lettering::{self, Lettering};
use super::page::{Canvas, Form, Ink, Item};
use super::trace::Thread;
use super::view::{Side, View};
use super::{gaps, marble, regions};
use crate::board::{Cell, CellSet, Colour, Paint};

/// A diagram: the board with some marbles on it, and no names.
pub(super) fn diagram(view: &View, marbles: &[Option<Colour>]) -> Canvas {
    let mut canvas = ground(view, &GrooveArt::new(view), false);
    draw_marbles(view, marbles, &mut canvas);
    canvas
}

/// The real board for a screen, with its names and upper floors, and some marbles on it.
pub(super) fn for_screen(view: &View, marbles: &[Option<Colour>]) -> Canvas {
    let grooves = GrooveArt::new(view);
    let mut canvas = ground(view, &grooves, true);
    let (upstairs, downstairs): (Vec<Cell>, Vec<Cell>) =
        view.shown.iter().partition(|&cell| view.grid().name(cell).floor > 1);
    let radius = view.marble_radius();
    draw_some(view, downstairs, marbles, radius, &mut canvas);
    upper_floors(view, marbles.iter().all(Option::is_none), &mut canvas);
    draw_some(view, upstairs, marbles, 0.6 * radius, &mut canvas);
    lettering::draw_small(view, &grooves, marbles, &mut canvas);
    canvas
}

/// The board to play on, with marks where marbles start. Its names come apart from it.
pub(super) fn printed(view: &View) -> (Canvas, Lettering) {
    let grooves = GrooveArt::new(view);
    let mut canvas = ground(view, &grooves, true);
    upper_floors(view, true, &mut canvas);
    let mut lettering = Lettering::new(view, &grooves);
    canvas.place(std::mem::take(&mut lettering.start_marks), Vec2::ZERO);
    (canvas, lettering)
}

/// Sets marbles on a diagram.
pub(super) fn draw_marbles(view: &View, marbles: &[Option<Colour>], canvas: &mut Canvas) {
    draw_some(view, view.shown.iter(), marbles, view.marble_radius(), canvas);
}

fn draw_some(
    view: &View,
    cells: impl IntoIterator<Item = Cell>,
    marbles: &[Option<Colour>],
    radius: f64,
    canvas: &mut Canvas,
) {
    for cell in cells {
        if let Some(colour) = marbles[cell.index()] {
            marble::draw(canvas, view.board, view.theme, colour, view.at(cell), radius);
        }
    }
}

/// The colour of a cell: that of the smallest region that holds it.
fn tint(view: &View, cell: Cell) -> Paint {
    let regions = view.board.design().regions.iter().enumerate();
    let smallest = regions
        .filter(|(_, region)| region.cells.contains(cell))
        .min_by_key(|(_, region)| region.cells.len());
    smallest.map_or(view.theme.cell, |(index, _)| view.theme.region(index, view.unit()).0)
}

/// Floor 1, empty. On the real board, each shape names its cell.
fn ground(view: &View, grooves: &GrooveArt, is_real: bool) -> Canvas {
    let grid = view.grid();
    let theme = view.theme;
    let unit = view.unit();
    let cells: CellSet = grid.ground().filter(|&cell| view.shown.contains(cell)).collect();
    let edge = if view.is_web() { Ink::line(theme.border, 0.025 * unit) } else { Ink::default() };
    let shapes = cells.iter().map(|cell| Item::Shape {
        form: view.form(cell),
        ink: edge.filled(Some(tint(view, cell))),
        cell: is_real.then(|| grid.name(cell)),
    });
    let mut canvas = Canvas::default();
    if view.is_web() {
        draw_web(view, &mut canvas);
        canvas.items.extend(shapes);
    } else {
        // An overlay hatches its unused holes itself.
        if !(is_real && view.board.design().print.overlay) {
            draw_gaps(view, &mut canvas);
        }
        canvas.items.extend(shapes);
        draw_sides(view, &cells, &mut canvas);
    }
    for layer in regions::layers(view) {
        for form in layer.outline(view) {
            canvas.draw(form, theme.region(layer.region, unit).1);
        }
    }
    grooves.draw(&mut canvas);
    canvas
}

fn draw_gaps(view: &View, canvas: &mut Canvas) {
    let bounds = view.bounds();
    for gap in gaps::enclosed(view) {
        if gap.iter().all(|&corner| bounds.contains(corner)) {
            gaps::draw(canvas, &gap, view.theme, view.unit());
        }
    }
}

fn draw_web(view: &View, canvas: &mut Canvas) {
    let mut web = view.web();
    web.sort_by_key(|(_, thread)| *thread);
    for (trace, thread) in web {
        let ink = match thread {
            Thread::Minor => Ink::line(view.theme.grid, 0.014 * view.unit()),
            Thread::Main => Ink::line(view.theme.border, 0.022 * view.unit()),
            Thread::Marked(index) => view.theme.marked_line(index, view.unit()),
        };
        canvas.draw(trace.form(), ink);
    }
}

fn draw_sides(view: &View, cells: &CellSet, canvas: &mut Canvas) {
    // A cut-out part of a board has no border where the board goes on.
    let is_whole = view.shown.len() == view.grid().len();
    let rim = if is_whole { Vec::new() } else { view.boundary(&view.grid().ground().collect()) };
    let is_border = |side: &Side| side.is_boundary && (is_whole || rim.contains(side));
    let (border, inner): (Vec<_>, Vec<_>) = view.sides(cells).into_iter().partition(is_border);
    for Side { from, to, .. } in inner {
        canvas.draw(Form::line(from, to), Ink::line(view.theme.grid, 0.015 * view.unit()));
    }
    for Side { from, to, .. } in border {
        canvas.draw(Form::line(from, to), Ink::line(view.theme.border, 0.055 * view.unit()));
    }
}

/// The cells above floor 1, as rings. Unless `is_empty`, those that lie over a marble let it show.
fn upper_floors(view: &View, is_empty: bool, canvas: &mut Canvas) {
    let grid = view.grid();
    // Wider rings go first, so that the narrower ones over the same point stay visible.
    for cell in grid.cells().rev() {
        let name = grid.name(cell);
        if name.floor == 1 || !view.shown.contains(cell) {
            continue;
        }
        let fill = if name.floor == 2 || is_empty { Some(tint(view, cell)) } else { None };
        let ink = Ink::line(view.theme.grid, 0.015 * view.unit()).filled(fill);
        canvas.items.push(Item::Shape { form: view.form(cell), ink, cell: Some(name) });
    }
}
