//! A marble or counter. Each colour has its own mark, so that they differ in black and white.

use std::f64::consts::TAU;

use kurbo::Point;

use super::page::{Canvas, Form, Ink};
use super::theme::Theme;
use crate::board::{Board, Colour, Paint};
use crate::geometry::unit;

pub(super) fn draw(canvas: &mut Canvas, board: &Board, theme: Theme, colour: Colour, at: Point, radius: f64) {
    let paint = if theme.is_low_ink { Paint::WHITE } else { board.colour(colour).paint };
    let rim = (0.05 * radius).min(0.3);
    canvas.draw(Form::Circle(at, radius - rim / 2.0), Ink::line(theme.text, rim).filled(Some(paint)));
    // Corners as (how many, their distances in turn, where the first points).
    let polygon = |count: u32, reach: &[f64], first: f64| {
        let corner = |(index, reach): (u32, &f64)| {
            at + unit(TAU * (first + f64::from(index) / f64::from(count))) * (radius * reach)
        };
        Form::Polygon((0..count).zip(reach.iter().cycle()).map(corner).collect())
    };
    let form = match colour.index() % 8 {
        0 => Form::Circle(at, 0.4 * radius),
        1 => polygon(10, &[0.56, 0.24], -0.25),
        2 => polygon(3, &[0.54], -0.25),
        3 => polygon(4, &[0.5], 0.125),
        4 => polygon(4, &[0.58, 0.34], -0.25),
        5 => polygon(8, &[0.6, 0.17], 0.125),
        6 => polygon(3, &[0.54], 0.25),
        _ => polygon(16, &[0.58, 0.3], 0.0),
    };
    let is_hollow = (colour.index() >= 8) != colour.index().is_multiple_of(8);
    canvas.draw(form, if is_hollow { Ink::line(paint.contrast(), 0.1 * radius) } else { Ink::fill(paint.contrast()) });
}
