//! Points and joins under a stroke. The layout's picture is written anew from them.

mod lattice;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;

use lattice::Lattice;
pub(super) use lattice::Spot;

use super::{Brush, Stroke};
use crate::board::{CellName, Frame, Grid, Tiling};
use crate::compile::Symmetry;
use crate::edit::carry::{self, LayoutChange};
use crate::edit::document::Document;
use crate::edit::layers::shapes_layout;
use crate::edit::picture;
use crate::edit::refusal::{EditRefusal, Edited};
use crate::geometry::Point;
use crate::syntax::tree::Statement;

/// A larger box has too many free spots to point at, and only its own points are offered.
const MOST_SPOTS: i32 = 2500;

fn frame_of(grid: &Grid) -> Option<Frame> {
    grid.frame().filter(|_| grid.tiling() == Tiling::Points)
}

/// The board's box and one more column and row on each side.
fn is_within_reach(frame: Frame, (x, y): Spot) -> bool {
    (-1..=frame.columns.into()).contains(&x) && (-1..=frame.rows.into()).contains(&y)
}

/// A spot's image about the middle of the box, if that is a spot.
fn image(frame: Frame, symmetry: Symmetry, (x, y): Spot) -> Option<Spot> {
    let (right, top) = (i32::from(frame.columns) - 1, i32::from(frame.rows) - 1);
    match symmetry {
        Symmetry::LeftRight => Some((right - x, y)),
        Symmetry::TopBottom => Some((x, top - y)),
        Symmetry::Ways(2) => Some((right - x, top - y)),
        Symmetry::Ways(4) if right == top => Some((y, top - x)),
        Symmetry::Ways(_) => None,
    }
}

/// Two spots, which may be the same, and all their images.
fn orbit(frame: Frame, symmetries: &[Symmetry], pair: [Spot; 2]) -> BTreeSet<[Spot; 2]> {
    let mut found = BTreeSet::new();
    let mut waiting = vec![pair];
    while let Some([from, to]) = waiting.pop() {
        if found.insert([from, to]) {
            let mapped =
                |&symmetry| Some([image(frame, symmetry, from)?, image(frame, symmetry, to)?]);
            waiting.extend(symmetries.iter().filter_map(mapped));
        }
    }
    found
}

/// The straight stretches of a drag, each from corner to corner.
fn stretches(spots: &[Spot]) -> Result<Vec<[Spot; 2]>, EditRefusal> {
    let mut stretches: Vec<[Spot; 2]> = Vec::new();
    for step in spots.windows(2) {
        let way = lattice::way(step[0], step[1]).ok_or(EditRefusal::Crooked)?;
        match stretches.last_mut() {
            Some([from, to]) if lattice::way(*from, *to) == Some(way) => *to = step[1],
            _ => stretches.push([step[0], step[1]]),
        }
    }
    Ok(stretches)
}

/// A drag along joins that are all there takes them out.
fn after_stroke(
    grid: &Grid,
    spots: &[Spot],
    symmetries: &[Symmetry],
) -> Result<Lattice, EditRefusal> {
    let frame = frame_of(grid).ok_or(EditRefusal::Gone)?;
    let mut spots: Vec<Spot> =
        spots.iter().copied().filter(|&spot| is_within_reach(frame, spot)).collect();
    spots.dedup();
    let mut lattice = Lattice::of(grid);
    if let [spot] = spots[..] {
        let act = if lattice.has_point(spot) { Lattice::remove_point } else { Lattice::add_point };
        for [image, _] in orbit(frame, symmetries, [spot, spot]) {
            act(&mut lattice, image);
        }
        return Ok(lattice);
    }
    let stretches = stretches(&spots)?;
    let are_there = stretches.iter().all(|&[from, to]| lattice.has_join(from, to));
    let act = if are_there { Lattice::part } else { Lattice::join };
    for [from, to] in stretches.into_iter().flat_map(|pair| orbit(frame, symmetries, pair)) {
        act(&mut lattice, from, to);
    }
    Ok(lattice)
}

/// Names count from the lower left corner, so they all move when that does.
fn renaming(lattice: &Lattice) -> LayoutChange {
    let (left, bottom) = lattice.corner().unwrap_or_default();
    LayoutChange::Points(-left, -bottom)
}

impl Document<'_> {
    /// Where a point could be added, each with its place on the paper.
    pub fn free_spots(&self) -> Vec<(Spot, Point)> {
        let Some(board) = self.board() else { return Vec::new() };
        let Some(frame) = frame_of(board.grid()) else { return Vec::new() };
        let (columns, rows) = (i32::from(frame.columns), i32::from(frame.rows));
        if (columns + 2).saturating_mul(rows + 2) > MOST_SPOTS {
            return Vec::new();
        }
        let lattice = Lattice::of(board.grid());
        let pitch = board.design().print.pitch;
        let along =
            |place: i32, count: i32| pitch * (f64::from(place) - f64::from(count - 1) / 2.0);
        let all = (-1..=rows).flat_map(|y| (-1..=columns).map(move |x| (x, y)));
        let free = all.filter(|&spot| !lattice.has_point(spot));
        free.map(|(x, y)| ((x, y), Point::new(along(x, columns), along(y, rows)))).collect()
    }

    /// What a stroke does to the cells and their names.
    pub(in crate::edit) fn layout_change(
        &self,
        brush: Brush,
        stroke: &Stroke,
        symmetries: &[Symmetry],
    ) -> LayoutChange {
        let drawn = self.board().filter(|_| brush == Brush::Points);
        let lattice =
            drawn.and_then(|board| after_stroke(board.grid(), &stroke.spots, symmetries).ok());
        lattice.as_ref().map_or(LayoutChange::Gaps, renaming)
    }

    /// The picture takes the place of any `remove` too.
    pub(super) fn with_points(&self, spots: &[Spot], symmetries: &[Symmetry]) -> Edited {
        let grid = self.whole_board()?.grid();
        let lattice = after_stroke(grid, spots, symmetries)?;
        if lattice == Lattice::of(grid) {
            return Ok(self.text.to_owned());
        }
        lattice.corner().ok_or(EditRefusal::LastPoint)?;
        let rows = lattice.rows().ok_or(EditRefusal::Crossing)?;
        let is_old = |old: &Statement| self.is_removal(old) || matches!(old, Statement::Layout(_));
        let text = self.replace(is_old, &picture::block("layout points", &rows), shapes_layout);
        Ok(carry::carried_over(self, &text, renaming(&lattice)))
    }
}

impl Stroke {
    /// A spot by the name of its cell, or as its column and row with a colon between them.
    pub fn spot(name: &str) -> Option<Spot> {
        match name.split_once(':') {
            Some((x, y)) => x.parse().ok().zip(y.parse().ok()),
            None => CellName::parse(name).map(lattice::spot_of),
        }
    }
}
