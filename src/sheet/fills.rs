//! The colour of each cell: its region's tint, in the shade that a chequered board gives it.

use super::page::Ink;
use super::shades::{self, Shade};
use super::theme::{Theme, blend};
use super::view::View;
use crate::board::{Board, Cell, Paint, Tint};
use crate::describe::marked_regions;

/// The tint and the outline of a board's `index`th region, for cells `unit` apart.
pub(super) fn of_region(board: &Board, theme: Theme, index: usize, unit: f64) -> (Paint, Ink) {
    let (tint, ink) = theme.region(index, unit);
    match board.design().regions[index].tint {
        Tint::Paint(paint) if !theme.is_low_ink => {
            let line = blend(paint, paint.contrast(), 0.55);
            (paint, Ink { stroke: ink.stroke.map(|(_, width)| (line, width)), ..ink })
        }
        _ => (tint, ink),
    }
}

/// What shows on a fill, where `usual` shows on a light one.
pub(super) fn ink_on(fill: Paint, usual: Paint) -> Paint {
    if fill.is_light() { usual } else { Paint::WHITE }
}

/// Whether dark marks may lie on a dark fill.
pub(super) fn has_dark(view: &View) -> bool {
    let is_dark = |tint| matches!(tint, Tint::Paint(paint) if !paint.is_light());
    !view.theme.is_low_ink && marked_regions(view.board).any(|(_, region)| is_dark(region.tint))
}

pub(super) struct Fills<'f> {
    view: &'f View<'f>,
    /// Empty, unless the board is chequered.
    shades: Vec<Shade>,
}

impl<'f> Fills<'f> {
    pub fn new(view: &'f View<'f>) -> Self {
        let is_chequered = view.board.design().print.chequered;
        Self { view, shades: if is_chequered { shades::of(view.grid()) } else { Vec::new() } }
    }

    pub fn of(&self, cell: Cell) -> Paint {
        let (dark, share) = match self.view.theme.is_low_ink {
            true => (Paint::BLACK, 0.14),
            false => (Paint::hex(0x8a5a1e), 0.3),
        };
        match self.shades.get(cell.index()) {
            None | Some(Shade::Light) => self.tint(cell),
            Some(Shade::Middle) => blend(self.tint(cell), dark, share / 2.0),
            Some(Shade::Dark) => blend(self.tint(cell), dark, share),
        }
    }

    /// The colour of a cell's name.
    pub fn lettering(&self, cell: Cell) -> Paint {
        ink_on(self.of(cell), self.view.theme.name)
    }

    /// That of the smallest region that holds the cell.
    fn tint(&self, cell: Cell) -> Paint {
        let View { board, theme, .. } = *self.view;
        let smallest = marked_regions(board)
            .filter(|(_, region)| region.cells.contains(cell))
            .min_by_key(|(_, region)| region.cells.len());
        smallest.map_or(theme.cell, |(index, _)| of_region(board, theme, index, 1.0).0)
    }
}
