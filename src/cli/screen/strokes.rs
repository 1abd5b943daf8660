//! The joins between points, in the characters that a source draws them with.

use std::collections::BTreeMap;

use super::canvas::Place;
use crate::board::{Cell, Direction, Grid};

pub(super) type Strokes = BTreeMap<Place, char>;

/// The joins between points, given the line and the middle column of each.
pub(super) fn joins(grid: &Grid, place: impl Fn(Cell) -> Place) -> Strokes {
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
            for at in between(from, to, steps) {
                let here = strokes.entry(at);
                here.and_modify(|other| *other = crossed(*other, stroke)).or_insert(stroke);
            }
        }
    }
    strokes
}

fn crossed(one: char, other: char) -> char {
    if "/\\".contains(one) && "/\\".contains(other) { 'X' } else { '+' }
}

/// The places that divide a way into so many steps.
fn between(from: Place, to: Place, steps: usize) -> impl Iterator<Item = Place> {
    (1..steps).map(move |step| {
        let part = |from: usize, to: usize| (from * (steps - step) + to * step + steps / 2) / steps;
        (part(from.0, to.0), part(from.1, to.1))
    })
}
