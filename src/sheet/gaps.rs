//! The gaps inside a board of tiles, which are hatched so that they do not look like cells.

use kurbo::{BezPath, Point, Shape, Vec2};

use super::obstacles::bounds;
use super::page::{Canvas, Form, Ink};
use super::theme::Theme;
use super::view::View;
use crate::geometry::PointMap;

/// The polygons of the gaps that have cells all round them.
pub(super) fn enclosed(view: &View) -> Vec<Vec<Point>> {
    let sides = view.boundary(&view.grid().ground().collect());
    // In units, since `PointMap` tells points apart by a fixed distance.
    let in_units = |at: Point| (at.to_vec2() / view.unit()).to_point();

    let mut starts = PointMap::new();
    for (index, side) in sides.iter().enumerate() {
        starts.insert(in_units(side.from), index);
    }
    let way = |index: usize| sides[index].to - sides[index].from;
    // Each side has its cell on the right. Turning left where gaps touch keeps them apart.
    let next = |this: usize| {
        let turn =
            |other: &usize| libm::atan2(way(this).cross(way(*other)), way(this).dot(way(*other)));
        starts.near(in_units(sides[this].to)).min_by(|a, b| turn(a).total_cmp(&turn(b)))
    };
    let mut is_walked = vec![false; sides.len()];
    let mut gaps = Vec::new();
    for first in 0..sides.len() {
        let mut corners = Vec::new();
        let mut side = Some(first);
        while let Some(this) = side
            && !is_walked[this]
        {
            is_walked[this] = true;
            corners.push(sides[this].from);
            side = next(this);
        }
        let is_closed = corners.len() > 2 && side == Some(first);
        // The rim of the board runs the other way round.
        if is_closed && Form::Polygon(corners.clone()).path().area() < 0.0 {
            gaps.push(corners);
        }
    }
    gaps
}

/// Darkens and hatches a polygon.
pub(super) fn draw(canvas: &mut Canvas, corners: &[Point], theme: Theme, unit: f64) {
    canvas.draw(Form::Polygon(corners.to_vec()), Ink::fill(theme.gap));
    let mut lines = BezPath::new();
    for across in [Vec2::new(1.0, 1.0), Vec2::new(1.0, -1.0)] {
        hatch(&mut lines, corners, across / (0.17 * unit));
    }
    canvas.draw(Form::Path(lines), Ink::line(theme.border, 0.012 * unit));
}

/// Adds the lines inside a polygon on which a point's product with `across` is a whole number.
fn hatch(lines: &mut BezPath, corners: &[Point], across: Vec2) {
    let middle = bounds(corners).center();
    let level = |point: Point| (point - middle).dot(across) + 0.501;
    let mut crossings: Vec<(i64, Point)> = Vec::new();
    for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
        let first = level(from);
        let last = level(to);
        for line in first.min(last).ceil() as i64..first.max(last).ceil() as i64 {
            crossings.push((line, from.lerp(to, (line as f64 - first) / (last - first))));
        }
    }
    crossings.sort_by(|a, b| a.0.cmp(&b.0).then(a.1.x.total_cmp(&b.1.x)));
    for pair in crossings.chunks_exact(2) {
        lines.move_to(pair[0].1);
        lines.line_to(pair[1].1);
    }
}
