//! A marble or counter. Each colour has its own mark, so that they differ in black and white.
//!
//! The mark is a thin outline: a white marble stays white, and a black one black.

use std::f64::consts::TAU;

use kurbo::{Point, Vec2};

use super::font::Font;
use super::page::{Canvas, Form, Ink};
use super::theme::{Theme, has_hue, mix};
use crate::board::{Board, Colour, Paint};
use crate::geometry::unit;

pub(super) fn draw(canvas: &mut Canvas, board: &Board, theme: Theme, colour: Colour, at: Point, radius: f64) {
    let paint = theme.marble(board.colour(colour).paint);
    disc(canvas, at, radius, paint, theme.text);
    mark(canvas, colour, at, radius, paint);
}

/// A marble to cut out. Where grey stands for a hue, it bears the colour's name.
pub(super) fn draw_counter(canvas: &mut Canvas, board: &Board, theme: Theme, colour: Colour, at: Point, radius: f64) {
    const SMALLEST_TYPE: f64 = 1.8;
    let name = board.colour_name(colour);
    let font = Font::bold(0.42 * radius).shrunk(name, 1.5 * radius, 0.0);
    if !theme.is_low_ink || !has_hue(board.colour(colour).paint) || font.size < SMALLEST_TYPE {
        return draw(canvas, board, theme, colour, at, radius);
    }
    let paint = theme.marble(board.colour(colour).paint);
    disc(canvas, at, radius, paint, theme.text);
    mark(canvas, colour, at - Vec2::new(0.0, 0.33 * radius), 0.8 * radius, paint);
    canvas.centred_text(at + Vec2::new(0.0, 0.36 * radius), name, font, paint.contrast());
}

/// The dot on a printed board where a marble starts.
pub(super) fn draw_start_mark(
    canvas: &mut Canvas,
    board: &Board,
    theme: Theme,
    colour: Colour,
    at: Point,
    radius: f64,
) {
    let paint = theme.marble(board.colour(colour).paint);
    disc(canvas, at, radius, paint, theme.faint_text);
    mark(canvas, colour, at, radius, paint);
}

fn disc(canvas: &mut Canvas, at: Point, radius: f64, paint: Paint, edge: Paint) {
    let rim = (0.1 * radius).min(0.3);
    canvas.draw(Form::Circle(at, radius - rim / 2.0), Ink::line(edge, rim).filled(Some(paint)));
}

fn mark(canvas: &mut Canvas, colour: Colour, at: Point, radius: f64, ground: Paint) {
    // Corners as (how many, their distances in turn, where the first points).
    let polygon = |count: u32, reach: &[f64], first: f64| {
        let corner = |(index, reach): (u32, &f64)| {
            at + unit(TAU * (first + f64::from(index) / f64::from(count))) * (radius * reach)
        };
        Form::Polygon((0..count).zip(reach.iter().cycle()).map(corner).collect())
    };
    let form = match colour.index() % 8 {
        0 => Form::Circle(at, 0.34 * radius),
        1 => polygon(10, &[0.5, 0.22], -0.25),
        2 => polygon(3, &[0.48], -0.25),
        3 => polygon(4, &[0.46], 0.125),
        4 => polygon(4, &[0.52, 0.3], -0.25),
        5 => polygon(8, &[0.54, 0.16], 0.125),
        6 => polygon(3, &[0.48], 0.25),
        _ => polygon(16, &[0.52, 0.3], 0.0),
    };
    let ink = Ink::line(mix(ground, ground.contrast(), 0.8), (0.055 * radius).max(0.14_f64.min(0.1 * radius)));
    canvas.draw(form, ink);
    if colour.index() >= 8 {
        canvas.draw(Form::Circle(at, 0.68 * radius), ink);
    }
}
