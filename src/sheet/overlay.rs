//! The sheet that goes under the transparent board: its unused holes, cut marks and advice.

use kurbo::{Point, Rect, Vec2};

use super::font::Font;
use super::page::{Canvas, Form, Ink, union};
use super::theme::Theme;
use super::view::View;
use super::words::{SheetAdvice, say};
use crate::board::Overlay;
use crate::geometry::PointMap;
use crate::messages::{Language, Message};

/// How far the cut marks reach beyond the sheet.
pub(super) const MARK: f64 = 4.5;

fn square(view: &View, hole: Point) -> Rect {
    Rect::from_center_size(view.place(hole), (Overlay::PITCH, Overlay::PITCH))
}

pub(super) fn frame(view: &View, overlay: Overlay) -> Rect {
    union(overlay.holes().map(|hole| square(view, hole)))
}

pub(super) fn unused_holes(view: &View, overlay: Option<Overlay>) -> Vec<Rect> {
    let Some(overlay) = overlay else { return Vec::new() };
    let mut cells = PointMap::new();
    for cell in view.grid().ground() {
        cells.insert(view.grid().at(cell), ());
    }
    overlay
        .holes()
        .filter(|&hole| cells.near(hole).next().is_none())
        .map(|hole| square(view, hole))
        .collect()
}

pub(super) fn hatch(canvas: &mut Canvas, square: Rect, theme: Theme) {
    let side = square.width();
    let corner = square.origin();
    let ink = Ink::line(theme.grid, 0.15);
    for offset in (1..8).map(|index| side * f64::from(index) / 4.0) {
        let near = offset.min(side);
        let far = (offset - side).max(0.0);
        canvas.draw(Form::line(corner + Vec2::new(near, far), corner + Vec2::new(far, near)), ink);
    }
}

/// How to cut the sheet, and how to lay it.
pub(super) struct Advice {
    cutting: String,
    laying: String,
}

impl Advice {
    pub fn new(language: Language, has_unused_holes: bool) -> Self {
        let mut laying = Message::from(SheetAdvice::Laying);
        if has_unused_holes {
            laying = laying.then(SheetAdvice::UnusedHoles);
        }
        Self { cutting: say(SheetAdvice::Cutting, language), laying: laying.word(language) }
    }

    pub fn whole(&self) -> String {
        format!("{} {}", self.cutting, self.laying)
    }

    /// Between the cut marks it takes no room: over the frame, and under it unless the names of
    /// the columns are there.
    pub fn draw(&self, canvas: &mut Canvas, frame: Rect, theme: Theme) {
        let strip = Rect::new(frame.x0, frame.y1 + 1.0, frame.x1, frame.y1 + MARK);
        let is_free_below = canvas.items.iter().all(|item| !item.bounds().overlaps(strip));
        let mut write = |text: &str, y: f64| {
            let font = Font::regular(3.0).shrunk(text, frame.width() - 4.0, 0.0);
            canvas.centred_text(Point::new(frame.center().x, y), text, font, theme.faint_text);
        };
        let above = frame.y0 - 0.62 * MARK;
        if is_free_below {
            write(&self.cutting, above);
            write(&self.laying, frame.y1 + 0.56 * MARK);
        } else {
            write(&self.whole(), above);
        }
    }
}

/// The frame itself is the cut line, so whichever edge is trimmed first, the others still show.
pub(super) fn cut_marks(canvas: &mut Canvas, frame: Rect, theme: Theme) {
    let ink = Ink::line(theme.text, 0.2);
    canvas.draw(Form::Rect(frame), ink);
    for (x, outward_x) in [(frame.x0, -1.0), (frame.x1, 1.0)] {
        for (y, outward_y) in [(frame.y0, -1.0), (frame.y1, 1.0)] {
            let corner = Point::new(x, y);
            for outward in [Vec2::new(outward_x, 0.0), Vec2::new(0.0, outward_y)] {
                canvas.draw(Form::line(corner, corner + outward * (MARK - 0.1)), ink);
            }
        }
    }
}
