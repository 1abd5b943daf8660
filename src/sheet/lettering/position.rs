//! Names for a board with marbles on it, where every cell must still be found by its name.

use kurbo::{Point, Rect, Shape, Size, Vec2};

use super::captions::Captions;
use super::placer::Placer;
use super::{Lettering, rim};
use crate::board::{Paint, Piece};
use crate::geometry::distance;
use crate::sheet::font::Font;
use crate::sheet::grooves::GrooveArt;
use crate::sheet::page::{Canvas, Form, Ink};
use crate::sheet::view::View;

/// A name that has room only in smaller type goes on a tag.
const SMALLEST_MM: f64 = 1.9;

impl Lettering {
    /// Only floor 1 is named. The marks are the labels alone.
    pub fn of_position(view: &View, grooves: &GrooveArt, marbles: &[Option<Piece>]) -> Self {
        let mut placer = Placer::new(view, grooves);
        let marks = placer.labels(true);
        let captions = || Captions::printed(view.board);
        let on_rim = rim::suits(view).then(|| {
            let mut names = rim::names(view);
            placer.among_marbles(&captions().without_names(), marbles, &mut names);
            names
        });
        let mut within = Canvas::default();
        placer.among_marbles(&captions().with_names(), marbles, &mut within);
        Self { marks, within, on_rim }
    }
}

impl Placer<'_> {
    fn among_marbles(
        &mut self,
        captions: &Captions,
        marbles: &[Option<Piece>],
        canvas: &mut Canvas,
    ) {
        let view = self.view;
        let size = type_size(view.unit());
        for cell in view.grid().ground() {
            let text = captions.of(cell);
            if text.is_empty() {
                continue;
            }
            let is_empty = marbles[cell.index()].is_none();
            let place = if is_empty { self.name_on(cell, &text, size) } else { None };
            // In a small diagram, a name beside a disc could be taken for another's.
            let is_on_cell = |rect: Rect| {
                !view.has_discs() || distance(rect.center(), view.at(cell)) < view.radius(cell)
            };
            match place
                .filter(|&(rect, font)| font.size >= SMALLEST_MM.min(size) && is_on_cell(rect))
            {
                Some((rect, font)) => self.write(cell, &text, rect, font, canvas),
                None => tag(canvas, &text, view.at(cell), view.unit(), view.theme.name),
            }
        }
    }
}

fn type_size(unit: f64) -> f64 {
    (0.165 * unit).max(2.3_f64.min(0.29 * unit))
}

/// A name on a white plate at the foot of a cell, which leaves the middle of its marble in sight.
pub(in crate::sheet) fn tag(canvas: &mut Canvas, text: &str, cell: Point, unit: f64, paint: Paint) {
    let font = Font::regular(0.9 * type_size(unit));
    let middle = cell + Vec2::new(0.0, 0.33 * unit);
    let size = Size::new(font.width(text) + 0.35 * font.size, 1.1 * font.size);
    let plate = Rect::from_center_size(middle, size).to_rounded_rect(0.3 * font.size);
    let ink = Ink::line(paint, 0.04 * font.size).filled(Some(Paint::WHITE));
    canvas.draw(Form::Path(plate.to_path(0.01)), ink);
    canvas.centred_text(middle, text, font, paint);
}
