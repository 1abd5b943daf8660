//! The sheet that goes under the transparent board: its unused holes and its cut marks.

use kurbo::{Point, Rect, Vec2};

use super::page::{Canvas, Form, Ink, union};
use super::theme::Theme;
use super::view::View;
use crate::board::Overlay;
use crate::geometry::PointMap;

/// How far the cut marks reach beyond the sheet.
pub(super) const MARK: f64 = 4.5;

fn square(view: &View, hole: Point) -> Rect {
    Rect::from_center_size(view.place(hole), (Overlay::PITCH, Overlay::PITCH))
}

pub(super) fn frame(view: &View, overlay: Overlay) -> Rect {
    union(overlay.holes().map(|hole| square(view, hole)))
}

pub(super) fn unused_holes(view: &View, overlay: Overlay) -> Vec<Rect> {
    let mut cells = PointMap::new();
    for cell in view.grid().ground() {
        cells.insert(view.grid().at(cell), ());
    }
    overlay.holes().filter(|&hole| cells.near(hole).next().is_none()).map(|hole| square(view, hole)).collect()
}

pub(super) fn hatch(canvas: &mut Canvas, square: Rect, theme: Theme) {
    let (side, ink) = (square.width(), Ink::line(theme.grid, 0.15));
    for offset in (1..8).map(|index| side * f64::from(index) / 4.0) {
        let (near, far) = (offset.min(side), (offset - side).max(0.0));
        canvas.draw(Form::line(square.origin() + Vec2::new(near, far), square.origin() + Vec2::new(far, near)), ink);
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
