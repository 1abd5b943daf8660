//! Cell names and start marks, each put where nothing else is drawn.
//!
//! Constants are shares of the view's unit, unless they say millimetres.

mod placer;
mod places;
mod rim;

use kurbo::{Rect, Vec2};
use placer::{LEGIBLE_MM, Placer};

use super::font::Font;
use super::grooves::GrooveArt;
use super::page::{Canvas, Form, Ink};
use super::view::View;
use crate::board::{Colour, Tiling};

/// The names for a screen or a cutter, small enough to lie beside the marbles.
pub(super) fn draw_small(
    view: &View,
    grooves: &GrooveArt,
    marbles: &[Option<Colour>],
    canvas: &mut Canvas,
) {
    let mut placer = Placer::new(view, grooves);
    for cell in view.shown.iter() {
        if marbles[cell.index()].is_some() && view.grid().name(cell).floor == 1 {
            placer.obstacles.add_disc(view.at(cell), 0.8 * view.marble_radius());
        }
    }
    placer.names(0.13 * view.unit(), marbles, canvas);
}

/// What is written on a printed board.
pub(super) struct Lettering {
    pub start_marks: Canvas,
    pub in_cells: Canvas,
    /// Letters and numbers round the rim, if the names in the cells are too small to read.
    pub on_rim: Option<Canvas>,
}

impl Lettering {
    pub fn new(view: &View, grooves: &GrooveArt) -> Self {
        let mut placer = Placer::new(view, grooves);
        let start_marks = placer.start_marks();
        let size = (0.165 * view.unit()).max(2.6_f64.min(0.27 * view.unit()));
        let mut in_cells = Canvas::default();
        let smallest = placer.names(size, &view.board.design().start, &mut in_cells);
        name_outer_rings(view, 0.8 * size, &mut in_cells);
        let has_rim = matches!(view.grid().tiling(), Tiling::Square | Tiling::Hex)
            && view.grid().floors() == 1;
        let on_rim = if has_rim && smallest < LEGIBLE_MM { Some(rim::names(view)) } else { None };
        Self { start_marks, in_cells, on_rim }
    }
}

/// A cell of floor 4 is a ring round one of floor 2, so its name goes just below.
fn name_outer_rings(view: &View, size: f64, canvas: &mut Canvas) {
    for cell in view.shown.iter().filter(|&cell| view.grid().name(cell).floor == 4) {
        let name = view.grid().name(cell).to_string();
        let font = Font::bold(size).shrunk(&name, 0.42 * view.unit(), 0.0);
        let outermost = view.grid().floors() / 2 * 2;
        let middle = view.at(cell) + Vec2::new(0.0, view.ring_radius(outermost) + 0.62 * font.size);
        let plate = Rect::from_center_size(middle, (font.width(&name), font.size));
        canvas.draw(Form::Rect(plate), Ink::fill(view.theme.cell));
        canvas.centred_text(middle, &name, font, view.theme.name);
    }
}
