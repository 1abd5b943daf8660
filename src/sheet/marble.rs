//! A marble or counter. Each colour has its own mark, so that they differ in black and white.
//!
//! On a white or black marble the mark is a thin outline, so that the marble looks like its name.
//! On a hue it is solid, since many hues are much the same grey. A marble of a kind bears a letter.

use std::f64::consts::TAU;

use kurbo::{Point, Vec2};

use super::font::Font;
use super::page::{Canvas, Form, Ink};
use super::theme::{Theme, blend, has_hue};
use crate::board::{Board, Colour, Kind, Paint, Piece};
use crate::describe;
use crate::geometry::unit;

pub(super) fn draw(
    canvas: &mut Canvas,
    board: &Board,
    theme: Theme,
    piece: Piece,
    at: Point,
    radius: f64,
) {
    let paint = paint_of(board, theme, piece.colour());
    disc(canvas, at, radius, paint, theme.text);
    face(canvas, board, piece, at, radius, paint);
}

/// A marble to cut out. Where grey stands for a hue, a plain one bears the colour's name.
pub(super) fn draw_counter(
    canvas: &mut Canvas,
    board: &Board,
    theme: Theme,
    piece: Piece,
    name: &str,
    at: Point,
    radius: f64,
) {
    const SMALLEST_TYPE: f64 = 1.8;
    let colour = piece.colour();
    let font = Font::bold(0.42 * radius).shrunk(name, 1.5 * radius, 0.0);
    let needs_name = theme.is_low_ink && has_hue(board.colour(colour).paint);
    if !needs_name || piece.kind().is_some() || font.size < SMALLEST_TYPE {
        return draw(canvas, board, theme, piece, at, radius);
    }
    let paint = paint_of(board, theme, colour);
    disc(canvas, at, radius, paint, theme.text);
    mark(canvas, board, colour, at - Vec2::new(0.0, 0.33 * radius), 0.8 * radius, paint);
    canvas.centred_text(at + Vec2::new(0.0, 0.36 * radius), name, font, paint.contrast());
}

/// The dot on a printed board where a marble starts.
pub(super) fn draw_start_mark(
    canvas: &mut Canvas,
    board: &Board,
    theme: Theme,
    piece: Piece,
    at: Point,
    radius: f64,
) {
    let paint = paint_of(board, theme, piece.colour());
    disc(canvas, at, radius, paint, theme.faint_text);
    face(canvas, board, piece, at, radius, paint);
}

fn face(canvas: &mut Canvas, board: &Board, piece: Piece, at: Point, radius: f64, ground: Paint) {
    match piece.kind() {
        None => mark(canvas, board, piece.colour(), at, radius, ground),
        Some(kind) => badge(canvas, board, (piece.colour(), kind), at, radius, ground),
    }
}

/// A kind's letter in a ring. A hue keeps its own mark above it, if the marble is large enough.
fn badge(
    canvas: &mut Canvas,
    board: &Board,
    (colour, kind): (Colour, Kind),
    at: Point,
    radius: f64,
    ground: Paint,
) {
    const SMALLEST_WITH_MARK: f64 = 4.0;
    let ink = ground.contrast();
    canvas.draw(Form::Circle(at, 0.82 * radius), Ink::line(ink, 0.06 * radius));
    let has_mark = has_hue(board.colour(colour).paint) && radius >= SMALLEST_WITH_MARK;
    let (size, drop) = if has_mark { (0.85, 0.22) } else { (1.15, 0.0) };
    if has_mark {
        mark(canvas, board, colour, at - Vec2::new(0.0, 0.45 * radius), 0.45 * radius, ground);
    }
    let letters = describe::badge(board, kind);
    let font = Font::bold(size * radius).shrunk(&letters, 1.15 * radius, 0.0);
    canvas.centred_text(at + Vec2::new(0.0, drop * radius), &letters, font, ink);
}

/// In low ink, a board's hues get greys as far apart as there is room for, in their own order.
fn paint_of(board: &Board, theme: Theme, colour: Colour) -> Paint {
    const DARKEST: usize = 0x6c;
    const LIGHTEST: usize = 0xe0;
    let paint = |colour: Colour| board.colour(colour).paint;
    let mut hues: Vec<Colour> = board.colours().filter(|&colour| has_hue(paint(colour))).collect();
    hues.sort_by_key(|&colour| theme.marble(paint(colour)).0);
    match hues.iter().position(|&hue| hue == colour) {
        Some(rank) if theme.is_low_ink && hues.len() > 1 => {
            Paint([(DARKEST + (LIGHTEST - DARKEST) * rank / (hues.len() - 1)) as u8; 3])
        }
        _ => theme.marble(paint(colour)),
    }
}

fn disc(canvas: &mut Canvas, at: Point, radius: f64, paint: Paint, edge: Paint) {
    let rim = (0.1 * radius).min(0.3);
    canvas.draw(Form::Circle(at, radius - rim / 2.0), Ink::line(edge, rim).filled(Some(paint)));
}

fn mark(canvas: &mut Canvas, board: &Board, colour: Colour, at: Point, radius: f64, ground: Paint) {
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
    let thin = (0.055 * radius).max(0.14_f64.min(0.1 * radius));
    let contrast = ground.contrast();
    let ink = Ink::line(blend(ground, contrast, 0.8), thin);
    let bold = if !has_hue(board.colour(colour).paint) {
        ink
    } else if matches!(form, Form::Circle(..)) {
        Ink::line(contrast, 0.16 * radius)
    } else {
        Ink::line(contrast, 0.055 * radius).filled(Some(contrast))
    };
    canvas.draw(form, bold);
    if colour.index() >= 8 {
        canvas.draw(Form::Circle(at, 0.68 * radius), ink);
    }
}
