//! The shapes and inks that grooves are drawn with.

use kurbo::{Point, Vec2};

use crate::sheet::page::{Canvas, Form, Ink};
use crate::sheet::theme::Theme;

/// A barbed head on a shaft, which has one direction however it is turned.
#[derive(Clone, Copy)]
pub(super) struct Arrow {
    pub middle: Point,
    pub heading: Vec2,
    pub length: f64,
    /// Half the width of the head.
    pub barb: f64,
}

impl Arrow {
    /// A point so far back from the tip, and so many barbs to the side.
    fn point(&self, back: f64, sideways: f64) -> Point {
        self.middle
            + self.heading * (self.length / 2.0 - back)
            + self.heading.turn_90() * (sideways * self.barb)
    }

    /// A polygon from the points of one side.
    fn mirrored(&self, side: &[(f64, f64)]) -> Vec<Point> {
        let right = side.iter().map(|&(back, sideways)| self.point(back, sideways));
        let left = side.iter().rev().map(|&(back, sideways)| self.point(back, -sideways));
        [self.point(0.0, 0.0)].into_iter().chain(right).chain(left).collect()
    }

    fn head_length(&self) -> f64 {
        (2.4 * self.barb).min(0.62 * self.length)
    }

    pub fn hull(&self) -> Vec<Point> {
        self.mirrored(&[(self.head_length(), 1.0), (self.length, 0.24)])
    }

    pub fn form(&self) -> Form {
        let head = self.head_length();
        outline(self.mirrored(&[(head, 1.0), (0.8 * head, 0.24), (self.length, 0.24)]))
    }
}

pub(super) fn outline(corners: Vec<Point>) -> Form {
    Form::Path(Form::Polygon(corners).path())
}

/// A rectangle that begins at a point and lies along a heading.
pub(super) fn block(start: Point, heading: Vec2, length: f64, width: f64) -> [Point; 4] {
    let end = start + heading * length;
    let sideways = heading.turn_90() * (width / 2.0);
    [start - sideways, end - sideways, end + sideways, start + sideways]
}

/// A head alone, notched and longer than it is wide.
pub(in crate::sheet) fn arrowhead(middle: Point, heading: Vec2, length: f64) -> Form {
    let tip = middle + heading * (0.6 * length);
    let back = middle - heading * (0.6 * length);
    let barb = heading.turn_90() * (0.5 * length);
    outline(vec![tip, back + barb, back + heading * (0.28 * length), back - barb])
}

/// The inks of a channel's outline and of its floor.
pub(super) fn inks(theme: Theme, tint: usize, width: f64) -> [Ink; 2] {
    let (floor, edge) = theme.channel(tint);
    [Ink::line(edge, width), Ink::line(floor, width - 2.0 * edge_width(width))]
}

fn edge_width(width: f64) -> f64 {
    (0.1 * width).min(0.28)
}

/// Strokes have round ends, so a channel stops short, and this squares it off against its bar.
pub(super) fn draw_mouth(canvas: &mut Canvas, start: Point, heading: Vec2, length: f64, ink: Ink) {
    if let Some((paint, width)) = ink.stroke {
        canvas.draw(Form::Polygon(block(start, heading, length, width).to_vec()), Ink::fill(paint));
    }
}
