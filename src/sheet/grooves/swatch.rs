//! Pieces of groove for the key.

use kurbo::{Point, Vec2};

use super::shapes::{Arrow, block, draw_mouth, inks, outline};
use crate::sheet::page::{Canvas, Form, Ink};
use crate::sheet::theme::Theme;

#[derive(Clone, Copy)]
pub(in crate::sheet) enum Swatch {
    Arrow,
    End,
    /// Two side by side.
    Choice,
    /// One that ends beside one that goes on.
    EndingChoice,
}

impl Swatch {
    /// Fills a square of this side.
    pub fn draw(self, canvas: &mut Canvas, theme: Theme, middle: Point, side: f64) {
        let east = Vec2::new(1.0, 0.0);
        let onward = |canvas: &mut Canvas, at: Point, tint: usize, width: f64| {
            let reach = east * (0.56 * side - width / 2.0);
            for ink in inks(theme, tint, width) {
                canvas.draw(Form::line(at - reach, at + reach), ink);
            }
            let arrow = Arrow { middle: at, heading: east, length: 0.8 * side, barb: 0.37 * width };
            canvas.draw(arrow.form(), Ink::fill(theme.arrow));
        };
        let ending = |canvas: &mut Canvas, at: Point, width: f64| {
            for ink in inks(theme, 0, width) {
                canvas.draw(Form::line(at - east * (0.56 * side - width / 2.0), at), ink);
                draw_mouth(canvas, at, east, 0.58 * width, ink);
            }
            let bar = block(at + east * (0.52 * width), east, 0.35 * width, 1.7 * width);
            canvas.draw(outline(bar.to_vec()), Ink::fill(theme.arrow));
        };
        let apart = Vec2::new(0.0, 0.27 * side);
        match self {
            Self::Arrow => onward(canvas, middle, 0, 0.52 * side),
            Self::End => ending(canvas, middle, 0.52 * side),
            Self::Choice => {
                onward(canvas, middle - apart, 0, 0.38 * side);
                onward(canvas, middle + apart, 1, 0.38 * side);
            }
            Self::EndingChoice => {
                ending(canvas, middle - apart, 0.32 * side);
                onward(canvas, middle + 1.2 * apart, 1, 0.38 * side);
            }
        }
    }
}
