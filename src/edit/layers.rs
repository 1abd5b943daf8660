//! The arrows, the grooves and the start, each written anew in place of all that drew it.

use std::collections::BTreeSet;
use std::iter::successors;

use super::document::Document;
use super::slope::Slope;
use super::spelling;
use crate::board::{Cell, Grid, Piece};
use crate::syntax::tree::{Drawing, Image, Layer, Statement};

pub(super) fn layer_of(statement: &Statement) -> Option<Layer> {
    let Statement::Drawing(drawing) = statement else { return None };
    Some(match drawing {
        Drawing::Arrows { .. } | Drawing::ArrowPicture(_) => Layer::Arrows,
        Drawing::Groove(_) | Drawing::Grooves { .. } | Drawing::Slope { .. } => Layer::Grooves,
        Drawing::Start { .. } | Drawing::StartPicture(_) => Layer::Start,
        Drawing::Image(Image { layer, .. }) => *layer,
    })
}

pub(super) fn shapes_layout(statement: &Statement) -> bool {
    use Statement::{Floors, Layout, Line, Remove, Wrap};
    matches!(statement, Layout(_) | Floors(_) | Remove(_) | Wrap(_) | Line(_))
}

fn names_colours(statement: &Statement) -> bool {
    matches!(statement, Statement::Players(_) | Statement::Neutrals(_) | Statement::Colour { .. })
}

/// The stretches of two cells or more that are left of a path when some steps are taken out.
pub(super) fn pieces(path: &[Cell], keeps_step: impl Fn(Cell, Cell) -> bool) -> Vec<Vec<Cell>> {
    let stretches = path.chunk_by(|&from, &to| keeps_step(from, to));
    stretches.filter(|stretch| stretch.len() > 1).map(<[Cell]>::to_vec).collect()
}

/// The fewest cells that lead along one line to a cell, without the first.
pub(super) fn leg(grid: &Grid, from: Cell, to: Cell) -> Option<Vec<Cell>> {
    let reaching = |link| Some((grid.ray(link).position(|cell| cell == to)?, link));
    let (passed, link) = grid.links(from).iter().filter_map(reaching).min_by_key(|way| way.0)?;
    Some(grid.ray(link).take(passed + 1).collect())
}

impl Document<'_> {
    pub(super) fn with_layer(&self, layer: Layer, lines: &str) -> String {
        let follows = |statement: &Statement| {
            shapes_layout(statement) || (layer == Layer::Start && names_colours(statement))
        };
        self.replace(|statement| layer_of(statement) == Some(layer), lines, follows)
    }

    pub(super) fn has_error_in_layer(&self, layer: Layer) -> bool {
        let spans = self.spans(|statement| layer_of(statement) == Some(layer));
        spans.into_iter().any(|span| self.has_error_in(span))
    }

    /// With these start marbles, and no others.
    pub fn with_start(&self, marble: impl Fn(Cell) -> Option<Piece>) -> Option<String> {
        Some(self.with_layer(Layer::Start, &spelling::start(self.board()?, marble)))
    }

    /// The grooves that are not made of arrows.
    pub(super) fn drawn_grooves(&self) -> Vec<Vec<Cell>> {
        if self.spans(|statement| layer_of(statement) == Some(Layer::Grooves)).is_empty() {
            return Vec::new();
        }
        let without_arrows = self.with_layer(Layer::Arrows, "");
        let document = Document::new(&without_arrows);
        document.board().map(|board| board.design().grooves.clone()).unwrap_or_default()
    }

    /// With these slopes and these further grooves in place of all its arrows and grooves.
    pub fn with_slopes(&self, slopes: &[Option<Slope>], grooves: &[Vec<Cell>]) -> Option<String> {
        let grid = self.board()?.grid();
        let next = |cell: Cell| match slopes[cell.index()] {
            Some(Slope::Toward(next)) => Some(next),
            _ => None,
        };
        let fed: BTreeSet<Cell> = grid.cells().filter_map(next).collect();
        let tops = grid.cells().filter(|cell| next(*cell).is_some() && !fed.contains(cell));
        // One cell more than the board has ends a loop, and lets the compiler find it.
        let path_from = |top| successors(Some(top), |&cell| next(cell)).take(grid.len() + 1);
        let paths: Vec<Vec<Cell>> = tops.map(|top| path_from(top).collect()).collect();

        let arrows = spelling::arrows(grid, |cell| slopes[cell.index()]?.arrow());
        let grooves = spelling::grooves(grid, paths.iter().chain(grooves));
        let lines = format!("{arrows}\n{grooves}");
        let is_old = |statement: &Statement| {
            matches!(layer_of(statement), Some(Layer::Arrows | Layer::Grooves))
        };
        Some(self.replace(is_old, lines.trim(), shapes_layout))
    }
}
