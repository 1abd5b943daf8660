//! Labels, cell names and start marks, each put where nothing else is drawn.
//!
//! Constants are shares of the view's unit, unless they say millimetres.

mod captions;
mod label;
mod labelling;
mod placer;
mod places;
mod position;
mod rim;
mod room;

pub(super) use captions::Captions;
use kurbo::{Rect, Vec2};
use placer::Placer;
pub(super) use position::tag;
pub(super) use rim::width as rim_width;
use room::LEGIBLE_MM;

use super::font::Font;
use super::grooves::GrooveArt;
use super::page::{Canvas, Form, Ink};
use super::view::View;
use crate::board::Piece;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Medium {
    Screen,
    /// Nothing that is engraved can cover anything else.
    Plate,
}

/// The labels, and then names that are small enough to lie beside the marbles.
pub(super) fn small(
    view: &View,
    grooves: &GrooveArt,
    marbles: &[Option<Piece>],
    medium: Medium,
) -> (Canvas, Canvas) {
    let mut placer = Placer::new(view, grooves);
    let mut names = Canvas::default();
    let mut captions = Captions::printed(view.board);
    if rim::is_only_place(view) {
        captions = captions.without_names();
        if medium == Medium::Screen {
            names = placer.reserving(rim::tucked_in(view));
        }
    } else if medium == Medium::Screen {
        captions = captions.with_names();
    }
    let labels = placer.labels(medium == Medium::Screen);
    for cell in view.shown.iter() {
        if marbles[cell.index()].is_some() && view.grid().name(cell).floor == 1 {
            placer.obstacles.add_disc(view.at(cell), 0.8 * view.marble_radius());
        }
    }
    placer.names(&captions, 0.13 * view.unit(), marbles, &mut names);
    (labels, names)
}

/// The letters and numbers round a board of dots, for which [`small`] leaves a plate unnamed.
pub(super) fn round_plate(view: &View) -> Canvas {
    let is_named = rim::is_only_place(view) && view.board.design().print.names;
    if is_named { rim::names(view) } else { Canvas::default() }
}

/// What is written on a printed board.
pub(super) struct Lettering {
    /// The labels and the start marks.
    pub marks: Canvas,
    /// The names, within the bounds of the board.
    pub within: Canvas,
    /// Letters and numbers round the rim, if those would be better.
    pub on_rim: Option<Canvas>,
}

impl Lettering {
    pub fn new(view: &View, grooves: &GrooveArt) -> Self {
        let mut placer = Placer::new(view, grooves);
        let mut within = Canvas::default();
        let mut captions = Captions::printed(view.board);
        if rim::is_only_place(view) && view.board.design().print.names {
            captions = captions.without_names();
            within = placer.reserving(rim::tucked_in(view));
        }
        let start_marks = placer.start_marks();
        let mut marks = placer.labels(true);
        marks.place(start_marks, Vec2::ZERO);
        let size = (0.165 * view.unit()).max(2.6_f64.min(0.27 * view.unit()));
        let smallest = placer.names(&captions, size, &view.board.design().start, &mut within);
        name_outer_rings(view, &captions, 0.8 * size, &mut within);
        let has_rim =
            rim::suits(view) && view.grid().floors() == 1 && view.board.design().print.names;
        let needs_rim = smallest < LEGIBLE_MM || rim::is_only_place(view);
        let on_rim = (has_rim && needs_rim).then(|| rim::names(view));
        Self { marks, within, on_rim }
    }
}

/// A cell of floor 4 is a ring round one of floor 2, so its name goes just below.
fn name_outer_rings(view: &View, captions: &Captions, size: f64, canvas: &mut Canvas) {
    for cell in view.shown.iter().filter(|&cell| view.grid().name(cell).floor == 4) {
        let name = captions.upstairs(cell);
        if name.is_empty() {
            continue;
        }
        let font = Font::bold(size).shrunk(&name, 0.42 * view.unit(), 0.0);
        let outermost = view.grid().floors() / 2 * 2;
        let middle = view.at(cell) + Vec2::new(0.0, view.ring_radius(outermost) + 0.62 * font.size);
        let plate = Rect::from_center_size(middle, (font.width(&name), font.size));
        canvas.draw(Form::Rect(plate), Ink::fill(view.theme.cell));
        canvas.centred_text(middle, &name, font, view.theme.name);
    }
}
