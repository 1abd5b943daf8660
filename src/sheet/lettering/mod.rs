//! Labels, cell names and start marks, each put where nothing else is drawn.
//!
//! Constants are shares of the view's unit, unless they say millimetres.

mod captions;
mod label;
mod labelling;
mod placer;
mod places;
mod rim;
mod room;

pub(super) use captions::Captions;
use kurbo::{Rect, Vec2};
use placer::Placer;
use room::LEGIBLE_MM;

use super::font::Font;
use super::grooves::GrooveArt;
use super::page::{Canvas, Form, Ink};
use super::view::View;
use crate::board::{Colour, Tiling};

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
    marbles: &[Option<Colour>],
    medium: Medium,
) -> (Canvas, Canvas) {
    let mut placer = Placer::new(view, grooves);
    let labels = placer.labels(medium == Medium::Screen);
    for cell in view.shown.iter() {
        if marbles[cell.index()].is_some() && view.grid().name(cell).floor == 1 {
            placer.obstacles.add_disc(view.at(cell), 0.8 * view.marble_radius());
        }
    }
    let captions = match medium {
        Medium::Screen => Captions::printed(view.board).with_names(),
        Medium::Plate => Captions::printed(view.board),
    };
    let mut names = Canvas::default();
    placer.names(&captions, 0.13 * view.unit(), marbles, &mut names);
    (labels, names)
}

/// What is written on a printed board.
pub(super) struct Lettering {
    /// The labels and the start marks.
    pub marks: Canvas,
    pub in_cells: Canvas,
    /// Letters and numbers round the rim, if the names in the cells are too small to read.
    pub on_rim: Option<Canvas>,
}

impl Lettering {
    pub fn new(view: &View, grooves: &GrooveArt) -> Self {
        let mut placer = Placer::new(view, grooves);
        let start_marks = placer.start_marks();
        let mut marks = placer.labels(true);
        marks.place(start_marks, Vec2::ZERO);
        let size = (0.165 * view.unit()).max(2.6_f64.min(0.27 * view.unit()));
        let captions = Captions::printed(view.board);
        let mut in_cells = Canvas::default();
        let smallest = placer.names(&captions, size, &view.board.design().start, &mut in_cells);
        name_outer_rings(view, &captions, 0.8 * size, &mut in_cells);
        let has_rim = matches!(view.grid().tiling(), Tiling::Square | Tiling::Hex | Tiling::Points)
            && view.grid().floors() == 1
            && view.board.design().print.names;
        let on_rim = if has_rim && smallest < LEGIBLE_MM { Some(rim::names(view)) } else { None };
        Self { marks, in_cells, on_rim }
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
