//! Each cell's name, placed where neither a marble nor an arrow covers it.

use std::f64::consts::TAU;

use kurbo::{Point, Rect, Size, Vec2};

use super::font::Font;
use super::grooves::GrooveArt;
use super::page::Canvas;
use super::view::View;
use crate::board::{Cell, Colour, Shape};
use crate::geometry::{distance, unit};

pub(super) fn draw(view: &View, grooves: &GrooveArt, marbles: &[Option<Colour>], canvas: &mut Canvas) {
    let grid = view.grid();
    let obstacles = grooves.obstacles();
    for cell in view.shown.iter() {
        let (name, is_filled) = (grid.name(cell), marbles[cell.index()].is_some());
        let text = name.to_string();
        let (at, font) = match grid.site(cell).shape {
            // The floor maps name the cells that lie over others, or under a marble.
            Shape::Round if name.floor > 3 || (name.floor > 1 && is_filled) => continue,
            Shape::Round if !is_filled => {
                let size = view.unit() * if name.floor == 1 { 0.19 } else { 0.11 };
                (view.at(cell), Font::regular(size).shrunk(&text, 1.7 * view.radius(cell), 0.0))
            }
            shape => {
                let size = view.unit() * if matches!(shape, Shape::Square | Shape::Hexagon) { 0.118 } else { 0.15 };
                let font = Font::regular(size).shrunk(&text, 0.3 * view.unit(), 0.0);
                (clearest_place(view, cell, Size::new(font.width(&text), 0.76 * font.size), &obstacles), font)
            }
        };
        canvas.centred_text(at, &text, font, view.theme.faint_text);
    }
}

/// The middles that a label might have, the usual one first.
fn candidates(view: &View, cell: Cell, label: Size) -> Vec<Point> {
    let (centre, pitch) = (view.at(cell), view.unit());
    let inset = Vec2::new(0.455 * pitch - label.width / 2.0, 0.455 * pitch - label.height / 2.0);
    let toward_corners = |reach: f64| view.corners(cell).into_iter().map(|corner| centre.lerp(corner, reach)).collect();
    match view.grid().site(cell).shape {
        Shape::Square if view.grid().floors() > 1 => vec![centre - Vec2::new(0.0, inset.y + 0.01 * pitch)],
        Shape::Square => [(-1.0, -1.0), (1.0, -1.0), (-1.0, 1.0), (1.0, 1.0)]
            .map(|(x, y)| centre + Vec2::new(x * inset.x, y * inset.y))
            .to_vec(),
        Shape::Hexagon => toward_corners(0.76),
        Shape::TriangleUp | Shape::TriangleDown => toward_corners(0.59),
        Shape::Round => (0..16)
            .map(|index| unit(TAU * (f64::from(index) / 16.0 - 0.375)))
            .map(|way| centre + way * (0.4 * pitch) + Vec2::new(way.x * label.width, way.y * label.height) / 2.0)
            .collect(),
    }
}

fn clearest_place(view: &View, cell: Cell, label: Size, obstacles: &[Vec<(Point, f64)>]) -> Point {
    let grid = view.grid();
    let mut near = obstacles[cell.index()].clone();
    for link in grid.links(cell) {
        let Some(next) = link.next else { continue };
        near.extend(&obstacles[next.index()]);
        if view.is_web() {
            let trace = view.trace(grid.line(link), cell, next, link.forward);
            near.extend(
                [0.4, 0.55, 0.7].map(|reach| (trace.point(reach * view.unit() / trace.length()), 0.05 * view.unit())),
            );
            near.push((view.at(next), view.marble_radius()));
        }
    }
    let clearance = |middle: Point| {
        let rect = Rect::from_center_size(middle, label);
        let gap = |&(at, radius): &(Point, f64)| {
            distance(at, Point::new(at.x.max(rect.x0).min(rect.x1), at.y.max(rect.y0).min(rect.y1))) - radius
        };
        near.iter().map(gap).fold(0.005 * view.unit(), f64::min)
    };
    let places = candidates(view, cell, label).into_iter().map(|middle| (middle, clearance(middle)));
    places
        .reduce(|best, other| if other.1 > best.1 + 1e-6 { other } else { best })
        .map_or(view.at(cell), |(middle, _)| middle)
}
