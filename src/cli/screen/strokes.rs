//! Lines drawn in characters: the joins between points, and the sides of polygons.

use std::collections::BTreeMap;

use kurbo::Point;

use crate::board::{Cell, Direction, Grid};

/// Characters by their line and column.
pub(super) type Strokes = BTreeMap<(usize, usize), char>;

/// From one column of points to the next. Their rows are two lines apart.
pub(super) const POINT_STEP: usize = 4;

/// The joins between points, given the line and the middle column of each.
pub(super) fn joins(grid: &Grid, place: impl Fn(Cell) -> (usize, usize)) -> Strokes {
    let mut strokes = Strokes::new();
    for line in grid.lines() {
        let Some(heading) = line.heading else { continue };
        let stroke = match heading {
            Direction::North | Direction::South => '|',
            Direction::Northeast | Direction::Southwest => '/',
            Direction::East | Direction::West => '-',
            Direction::Southeast | Direction::Northwest => '\\',
        };
        for (from, to) in line.steps().map(|(from, to)| (place(from), place(to))) {
            let steps = if from.0 == to.0 { from.1.abs_diff(to.1) } else { from.0.abs_diff(to.0) };
            for step in 1..steps {
                let between = |from: usize, to: usize| (from * (steps - step) + to * step) / steps;
                let here = strokes.entry((between(from.0, to.0), between(from.1, to.1)));
                here.and_modify(|other| *other = crossed(*other, stroke)).or_insert(stroke);
            }
        }
    }
    strokes
}

fn crossed(one: char, other: char) -> char {
    if "/\\".contains(one) && "/\\".contains(other) { 'X' } else { '+' }
}

/// The sides of all polygons, given where a point falls on the screen, as its column and line.
pub(super) fn sides(grid: &Grid, place: impl Fn(Point) -> Point) -> Strokes {
    let mut strokes = Strokes::new();
    for corners in grid.sites().iter().map(|site| &site.corners) {
        for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
            let way = to - from;
            let (start, end) = (place(from), place(to));
            let (stroke, span) = if way.y.abs() < 0.4 * way.x.abs() {
                ('-', end.x - start.x)
            } else if way.x.abs() < 0.4 * way.y.abs() {
                ('|', end.y - start.y)
            } else {
                (if way.x * way.y > 0.0 { '/' } else { '\\' }, end.y - start.y)
            };
            let steps = span.abs().round().max(1.0);
            for step in 0..steps as u32 {
                let at = start.lerp(end, (f64::from(step) + 0.5) / steps);
                // Rounding goes the same way from both sides.
                let [line, column] = [at.y, at.x].map(|place| (place + 0.001).round() as usize);
                strokes.insert((line, column), stroke);
            }
        }
    }
    strokes
}
