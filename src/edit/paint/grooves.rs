//! Grooves under a stroke. They may cross and share cells, so each is kept as a path of its own.

use rustc_hash::FxHashSet;

use crate::board::{Cell, CellSet, Grid};
use crate::compile::Symmetries;
use crate::edit::document::Document;
use crate::edit::layers::{self, layer_of, shapes_layout};
use crate::edit::spelling;
use crate::syntax::tree::{Layer, Statement};

type Steps = FxHashSet<(Cell, Cell)>;

/// With a groove along a route and its images, and none that runs against them.
pub(super) fn laid(
    document: &Document,
    grid: &Grid,
    route: &[Cell],
    images: &Symmetries,
) -> String {
    let route = before_its_image(grid, route, images);
    if route.len() < 2 {
        return document.text.to_owned();
    }
    let mut paths = orbit(grid, route, images);
    let steps = paths.iter().flat_map(|path| path.windows(2)).map(|step| (step[0], step[1]));
    let text = without_steps_against(document, grid, &steps.collect());

    let document = Document::new(&text);
    let existing = document.drawn_grooves();
    let holds = |groove: &[Cell], path: &[Cell]| groove.windows(path.len()).any(|run| run == path);
    paths.retain(|path| !existing.iter().any(|groove| holds(groove, path)));
    let follows =
        |other: &Statement| shapes_layout(other) || layer_of(other) == Some(Layer::Grooves);
    document.replace(|_| false, &spelling::grooves(grid, &paths), follows)
}

/// With some cells taken out of every groove. The rest of each groove stays.
pub(super) fn erased(document: &Document, grid: &Grid, cells: &CellSet) -> String {
    let is_clear = |cell| !cells.contains(cell);
    cut(document, grid, |from, to| is_clear(from) && is_clear(to))
}

pub(super) fn without_steps_against(document: &Document, grid: &Grid, steps: &Steps) -> String {
    cut(document, grid, |from, to| !steps.contains(&(to, from)))
}

/// Leaves the text as it is unless some groove loses a step.
fn cut(document: &Document, grid: &Grid, keeps_step: impl Fn(Cell, Cell) -> bool) -> String {
    let grooves = document.drawn_grooves();
    let mut kept = Vec::new();
    for groove in &grooves {
        match groove[..] {
            [only] if keeps_step(only, only) => kept.push(vec![only]),
            _ => kept.extend(layers::pieces(groove, &keeps_step)),
        }
    }
    if kept == grooves {
        return document.text.to_owned();
    }
    kept.sort_unstable();
    kept.dedup();
    document.with_layer(Layer::Grooves, &spelling::grooves(grid, &kept))
}

/// A path, and those of its images that lie on lines.
fn orbit(grid: &Grid, path: &[Cell], images: &Symmetries) -> Vec<Vec<Cell>> {
    let mut paths = images
        .orbit(path.to_vec(), |image, path| path.iter().map(|&cell| image.cell(cell)).collect());
    paths.retain(|path| path.windows(2).all(|step| grid.are_neighbours(step[0], step[1])));
    paths
}

/// The part of a route before it first runs against one of its own images.
fn before_its_image<'r>(grid: &Grid, route: &'r [Cell], images: &Symmetries) -> &'r [Cell] {
    let mut taken = Steps::default();
    for (index, step) in route.windows(2).enumerate() {
        taken.extend(orbit(grid, step, images).iter().map(|image| (image[0], image[1])));
        if taken.contains(&(step[1], step[0])) {
            return &route[..=index];
        }
    }
    route
}
