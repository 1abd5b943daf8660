//! Draws a board: cells, lines, regions, grooves, marbles and names, in that order.

use kurbo::{Shape, Vec2};

use super::fills::{self, Fills};
use super::grooves::GrooveArt;
use super::lettering::{self, Lettering, Medium};
use super::page::{Canvas, Form, Ink, Item};
use super::trace::Thread;
use super::view::{Side, View};
use super::{gaps, marble, regions, seams};
use crate::board::{Cell, CellSet, Piece, Tiling};

/// A diagram: the board with some marbles on it, and no names.
pub(super) fn diagram(view: &View, marbles: &[Option<Piece>]) -> Canvas {
    let mut canvas = ground(view, &GrooveArt::new(view), false);
    draw_marbles(view, marbles, &mut canvas);
    canvas
}

/// The real board for a screen, with its upper floors and some marbles on it, and then its names.
pub(super) fn for_screen(view: &View, marbles: &[Option<Piece>]) -> (Canvas, Canvas) {
    let grooves = GrooveArt::new(view);
    let mut canvas = ground(view, &grooves, true);
    let (labels, names) = lettering::small(view, &grooves, marbles, Medium::Screen);
    canvas.place(labels, Vec2::ZERO);
    draw_stacked(view, marbles, &mut canvas);
    (canvas, names)
}

/// The marbles of floor 1, and over them the upper floors with theirs.
fn draw_stacked(view: &View, marbles: &[Option<Piece>], canvas: &mut Canvas) {
    let (upstairs, downstairs): (Vec<Cell>, Vec<Cell>) =
        view.shown.iter().partition(|&cell| view.grid().name(cell).floor > 1);
    let radius = view.marble_radius();
    draw_some(view, downstairs, marbles, radius, canvas);
    upper_floors(view, marbles.iter().all(Option::is_none), canvas);
    draw_some(view, upstairs, marbles, 0.6 * radius, canvas);
}

/// A diagram to solve a puzzle from, and then its names.
pub(super) fn position(view: &View, marbles: &[Option<Piece>]) -> (Canvas, Canvas) {
    let (canvas, lettering) = with_marbles(view, marbles, false);
    (canvas, lettering.on_rim.unwrap_or(lettering.within))
}

/// The board with a position on it, in place of the start marks.
pub(super) fn with_marbles(
    view: &View,
    marbles: &[Option<Piece>],
    is_real: bool,
) -> (Canvas, Lettering) {
    let grooves = GrooveArt::new(view);
    let mut canvas = ground(view, &grooves, is_real);
    let mut lettering = Lettering::of_position(view, &grooves, marbles);
    canvas.place(std::mem::take(&mut lettering.marks), Vec2::ZERO);
    draw_stacked(view, marbles, &mut canvas);
    (canvas, lettering)
}

/// The board to play on, with marks where marbles start. Its names come apart from it.
pub(super) fn printed(view: &View) -> (Canvas, Lettering) {
    let grooves = GrooveArt::new(view);
    let mut canvas = ground(view, &grooves, true);
    upper_floors(view, true, &mut canvas);
    let mut lettering = Lettering::new(view, &grooves);
    canvas.place(std::mem::take(&mut lettering.marks), Vec2::ZERO);
    (canvas, lettering)
}

/// Sets marbles on a diagram.
pub(super) fn draw_marbles(view: &View, marbles: &[Option<Piece>], canvas: &mut Canvas) {
    draw_some(view, view.shown.iter(), marbles, view.marble_radius(), canvas);
}

fn draw_some(
    view: &View,
    cells: impl IntoIterator<Item = Cell>,
    marbles: &[Option<Piece>],
    radius: f64,
    canvas: &mut Canvas,
) {
    for cell in cells {
        if let Some(piece) = marbles[cell.index()] {
            marble::draw(canvas, view.board, view.theme, piece, view.at(cell), radius);
        }
    }
}

/// Floor 1, empty. On the real board, each shape names its cell.
fn ground(view: &View, grooves: &GrooveArt, is_real: bool) -> Canvas {
    let grid = view.grid();
    let theme = view.theme;
    let unit = view.unit();
    // An overlay hatches its unused holes itself.
    let is_overlay = is_real && view.board.design().print.overlay;
    let cells: CellSet = grid.ground().filter(|&cell| view.shown.contains(cell)).collect();
    let edge =
        if view.has_discs() { Ink::line(theme.border, 0.025 * unit) } else { Ink::default() };
    let fills = Fills::new(view);
    let shapes = cells.iter().map(|cell| Item::Shape {
        form: view.form(cell),
        ink: edge.filled(Some(fills.of(cell))),
        cell: is_real.then(|| grid.name(cell)),
    });
    let mut canvas = Canvas::default();
    if view.has_discs() {
        draw_web(view, &mut canvas);
        canvas.items.extend(shapes);
    } else if view.has_dots() {
        if !is_overlay && !theme.is_low_ink {
            let plate = view.bounds().to_rounded_rect(0.15 * unit).to_path(0.01);
            canvas.draw(Form::Path(plate), Ink::fill(theme.cell));
        }
        canvas.items.extend(shapes);
        draw_web(view, &mut canvas);
    } else {
        if !is_overlay {
            draw_gaps(view, &mut canvas);
        }
        canvas.items.extend(shapes);
        draw_sides(view, &cells, &mut canvas);
        draw_web(view, &mut canvas);
    }
    for layer in regions::layers(view) {
        let (_, ink) = fills::of_zone(theme, layer.look, unit);
        for form in layer.outline(view) {
            canvas.draw(form, ink);
        }
    }
    for band in seams::bands(view) {
        band.draw(&mut canvas, theme);
    }
    grooves.draw(&mut canvas);
    for (cell, radius) in view.dots() {
        let paint = fills::ink_on(fills.of(cell), theme.border);
        canvas.draw(Form::Circle(view.at(cell), radius), Ink::fill(paint));
    }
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
    let main = if view.grid().tiling() == Tiling::Points { 0.04 } else { 0.022 };
    web.sort_by_key(|(_, thread)| *thread);
    let inks = |thread| match thread {
        Thread::Minor => vec![Ink::line(view.theme.grid, 0.014 * view.unit())],
        Thread::Main => vec![Ink::line(view.theme.border, main * view.unit())],
        Thread::Marked(index) => vec![view.theme.marked_line(index, view.unit())],
        Thread::Added(index) => view.theme.added_line(index, view.unit()).into(),
    };
    // A light edge keeps a line in sight where it runs over a dark cell.
    if !view.has_discs() && fills::has_dark(view) {
        for (trace, thread) in &web {
            let widths = inks(*thread).into_iter().filter_map(|ink| Some(ink.stroke?.1));
            let width = widths.fold(0.0, f64::max) + 0.04 * view.unit();
            canvas.draw(trace.form(), Ink::line(view.theme.cell, width));
        }
    }
    for (trace, thread) in web {
        for ink in inks(thread) {
            canvas.draw(trace.form(), ink);
        }
    }
}

fn draw_sides(view: &View, cells: &CellSet, canvas: &mut Canvas) {
    // A cut-out part of a board has no border where the board goes on.
    let is_whole = view.shown.len() == view.grid().len();
    let rim = if is_whole { Vec::new() } else { view.boundary(&view.grid().ground().collect()) };
    let is_border = |side: &Side| side.is_boundary && (is_whole || rim.contains(side));
    let (border, inner): (Vec<_>, Vec<_>) = view.sides(cells).into_iter().partition(is_border);
    // The eye cannot guess the sides of a tiling as it does those of squares.
    let width = if view.grid().tiling() == Tiling::Tiles { 0.028 } else { 0.015 };
    for Side { from, to, .. } in inner {
        canvas.draw(Form::line(from, to), Ink::line(view.theme.grid, width * view.unit()));
    }
    for Side { from, to, .. } in border {
        canvas.draw(Form::line(from, to), Ink::line(view.theme.border, 0.055 * view.unit()));
    }
}

/// The cells above floor 1, as rings. Unless `is_empty`, those that lie over a marble let it show.
fn upper_floors(view: &View, is_empty: bool, canvas: &mut Canvas) {
    let grid = view.grid();
    let fills = Fills::new(view);
    // Wider rings go first, so that the narrower ones over the same point stay visible.
    for cell in grid.cells().rev() {
        let name = grid.name(cell);
        if name.floor == 1 || !view.shown.contains(cell) {
            continue;
        }
        let fill = if name.floor == 2 || is_empty { Some(fills.of(cell)) } else { None };
        let ink = Ink::line(view.theme.grid, 0.015 * view.unit()).filled(fill);
        canvas.items.push(Item::Shape { form: view.form(cell), ink, cell: Some(name) });
    }
}
