//! The sides of a board that meet round the back. Each pair has a band of its own.
//!
//! Constants are shares of the view's unit.

use kurbo::{Point, Rect, Vec2};

use super::page::{Canvas, Form, Ink};
use super::theme::Theme;
use super::view::View;
use crate::board::{Cell, Paint};

const WIDTH: f64 = 0.15;
/// How far a groove or an arrow goes on beyond the side that it crosses.
pub(super) const OVERSHOOT: f64 = 0.14;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Seam {
    EastWest,
    NorthSouth,
}

/// The stretch of a seam beside one cell.
#[derive(Clone, Copy)]
pub(super) struct Band {
    pub seam: Seam,
    pub area: Rect,
}

pub(super) fn bands(view: &View) -> Vec<Band> {
    let Some(frame) = view.grid().frame().filter(|frame| frame.wrap.is_any()) else {
        return Vec::new();
    };
    let print = &view.board.design().print;
    let pitch = print.pitch * view.scale;
    let width = WIDTH * view.unit();
    // An overlay may be cut out right at the side.
    let reach = (pitch + if print.overlay { -0.5 * width } else { width }) / 2.0;
    let beside = |cell: Cell| {
        let name = view.grid().name(cell);
        let band = |seam, x: f64, y: f64| {
            let size = if seam == Seam::EastWest { (width, pitch) } else { (pitch, width) };
            Band { seam, area: Rect::from_center_size(view.at(cell) + Vec2::new(x, y), size) }
        };
        let (across, up) = (frame.wrap.east_west, frame.wrap.north_south);
        [
            (across && name.column == 0).then(|| band(Seam::EastWest, -reach, 0.0)),
            (across && name.column + 1 == frame.columns).then(|| band(Seam::EastWest, reach, 0.0)),
            (up && name.row == 1).then(|| band(Seam::NorthSouth, 0.0, reach)),
            (up && name.row == frame.rows).then(|| band(Seam::NorthSouth, 0.0, -reach)),
        ]
    };
    view.shown.iter().flat_map(beside).flatten().collect()
}

impl Band {
    /// Beads for one pair of sides and bars for the other, so that they differ without colour.
    pub fn marks(self) -> [Form; 4] {
        let width = self.area.size().min_side();
        [0.125, 0.375, 0.625, 0.875].map(|share| {
            let Rect { x0, y0, x1, y1 } = self.area;
            let middle = self.area.center();
            match self.seam {
                Seam::EastWest => {
                    Form::Circle(Point::new(middle.x, y0 + share * (y1 - y0)), 0.28 * width)
                }
                Seam::NorthSouth => {
                    let at = Point::new(x0 + share * (x1 - x0), middle.y);
                    Form::Rect(Rect::from_center_size(at, (0.14 * (x1 - x0), 0.34 * width)))
                }
            }
        })
    }

    pub fn draw(self, canvas: &mut Canvas, theme: Theme) {
        let (floor, marks) = match (theme.is_low_ink, self.seam) {
            (true, _) => (Paint::hex(0xe8e8e8), Paint::BLACK),
            (false, Seam::EastWest) => (Paint::hex(0x1c8577), Paint::WHITE),
            (false, Seam::NorthSouth) => (Paint::hex(0xc96a14), Paint::WHITE),
        };
        canvas.draw(Form::Rect(self.area), Ink::fill(floor));
        for form in self.marks() {
            canvas.draw(form, Ink::fill(marks));
        }
    }
}

/// A way that may run out over the sides that meet, as the pieces that it makes on the board.
/// Each goes on a little beyond the side. The points must lie close together.
pub(super) fn fold(view: &View, points: Vec<Point>) -> Vec<Vec<Point>> {
    const BEYOND: f64 = 0.48;
    let Some(frame) = view.wrapped_frame() else { return vec![points] };
    let near = frame.inflate(BEYOND * view.unit(), BEYOND * view.unit());
    let mut pieces = Vec::new();
    let mut start = 0;
    for on_board in points.chunk_by(|a, b| view.laps(*a) == view.laps(*b)) {
        let laps = view.laps(on_board[0]);
        let is_near = |point: &&Point| near.contains(**point - laps);
        let end = start + on_board.len();
        let before = points[..start].iter().rev().take_while(is_near).count();
        let after = points[end..].iter().take_while(is_near).count();
        // A way that only grazes a corner leaves no piece there.
        if on_board.len() > 1 {
            pieces.push(points[start - before..end + after].iter().map(|&at| at - laps).collect());
        }
        start = end;
    }
    pieces
}
