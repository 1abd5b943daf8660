//! A picture of each shape that the rules speak of.

use std::f64::consts::{PI, TAU};

use kurbo::{Point, Rect, Size, Vec2};

use super::flow::{Draw, Note, side_by_side};
use super::page::{Canvas, Form, Ink, union};
use super::style::Style;
use super::words::SheetHeading;
use crate::board::{Pattern, Tiling};
use crate::describe;
use crate::geometry::unit;

pub(super) fn note(style: Style<'_>) -> Note<'_> {
    let shapes = describe::shapes(style.board);
    let heading = |number| match shapes.len() {
        1 => SheetHeading::Shape,
        _ => SheetHeading::NumberedShape { number },
    };
    let figures = (1..).zip(&shapes).map(|(number, shape)| figure(style, shape, heading(number)));
    let text = style.measure.text;
    side_by_side(figures, style.measure.width, Vec2::new(2.0 * text, 0.6 * text))
}

fn figure<'f>(style: Style<'f>, shape: &Pattern, heading: SheetHeading) -> (Size, Draw<'f>) {
    let Style { board, theme, measure, .. } = style;
    let is_hex = board.grid().tiling() == Tiling::Hex;
    let place = move |(column, row): (i32, i32)| {
        let (column, row) = (f64::from(column), f64::from(row));
        if is_hex {
            Point::new(column + row / 2.0, -row * 0.75_f64.sqrt())
        } else {
            Point::new(column, -row)
        }
    };
    let marbles: Vec<Point> = shape.offsets().iter().copied().map(place).collect();
    let hull = union(marbles.iter().map(|&at| Rect::from_points(at, at)));
    let cells: Vec<Point> =
        span(shape).map(place).filter(|&at| hull.inflate(0.1, 0.1).contains(at)).collect();
    let extent = hull.inflate(0.55, 0.6);
    let top = 1.9 * measure.text;
    let largest =
        (measure.width / extent.width()).min((measure.height - 2.0 * top) / extent.height());
    let pitch = (1.7 * measure.text).min(largest);
    let heading = style.say(heading);
    let font = style.heading_font().shrunk(&heading, measure.width, 0.0);
    let size = Size::new(
        (extent.width() * pitch).max(font.width(&heading)),
        top + extent.height() * pitch,
    );
    let draw = move |canvas: &mut Canvas, at: Point| {
        canvas.text(at + Vec2::new(0.0, 1.3 * measure.text), &heading, font, theme.arrow);
        let middle = |cell: Point| at + (cell - extent.origin()) * pitch + Vec2::new(0.0, top);
        for &cell in &cells {
            let ink = Ink::line(theme.grid, 0.03 * pitch).filled(Some(theme.cell));
            canvas.draw(tile(middle(cell), pitch, is_hex), ink);
        }
        for &marble in &marbles {
            canvas.draw(Form::Circle(middle(marble), 0.33 * pitch), Ink::fill(theme.faint_text));
        }
    };
    (size, Box::new(draw))
}

/// Every offset between the least and the greatest column and row of a shape.
fn span(shape: &Pattern) -> impl Iterator<Item = (i32, i32)> {
    let range = |number: fn(&(i32, i32)) -> i32| {
        let numbers = || shape.offsets().iter().map(number);
        numbers().min().unwrap_or(0)..=numbers().max().unwrap_or(0)
    };
    let columns = range(|offset| offset.0);
    range(|offset| offset.1).flat_map(move |row| columns.clone().map(move |column| (column, row)))
}

fn tile(middle: Point, pitch: f64, is_hex: bool) -> Form {
    if !is_hex {
        return Form::Rect(Rect::from_center_size(middle, (pitch, pitch)));
    }
    let corner =
        |number| middle + unit(PI / 2.0 + TAU * f64::from(number) / 6.0) * (pitch / 3_f64.sqrt());
    Form::Polygon((0..6).map(corner).collect())
}
