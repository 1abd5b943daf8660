//! The colour of each cell: its region's tint, in the shade that a chequered board gives it.

use super::page::Ink;
use super::shades::{self, Shade};
use super::theme::{Theme, blend};
use super::view::View;
use super::zones::{self, Look, Purpose, Zone};
use crate::board::{Cell, Paint, Tint};

/// The tint and the outline of a zone, for cells `unit` apart.
pub(super) fn of_zone(theme: Theme, Look { style, tint }: Look, unit: f64) -> (Paint, Ink) {
    let (usual, ink) = theme.region(style, unit);
    match tint {
        Tint::Paint(paint) if !theme.is_low_ink => {
            let line = blend(paint, paint.contrast(), 0.55);
            (paint, Ink { stroke: ink.stroke.map(|(_, width)| (line, width)), ..ink })
        }
        _ => (usual, ink),
    }
}

/// What shows on a fill, where `usual` shows on a light one.
pub(super) fn ink_on(fill: Paint, usual: Paint) -> Paint {
    if fill.is_light() { usual } else { Paint::WHITE }
}

/// Whether dark marks may lie on a dark fill.
pub(super) fn has_dark(view: &View) -> bool {
    let is_dark = |tint| matches!(tint, Tint::Paint(paint) if !paint.is_light());
    !view.theme.is_low_ink && zones::all(view.board).iter().any(|zone| is_dark(zone.look.tint))
}

pub(super) struct Fills<'f> {
    view: &'f View<'f>,
    /// Empty, unless the board is chequered.
    shades: Vec<Shade>,
    zones: Vec<Zone<'f>>,
}

impl<'f> Fills<'f> {
    pub fn new(view: &'f View<'f>) -> Self {
        let is_chequered = view.board.design().print.chequered;
        let shades = if is_chequered { shades::of(view.grid()) } else { Vec::new() };
        Self { view, shades, zones: zones::all(view.board) }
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

    /// That of the smallest zone that holds the cell. Where two sides meet, their tints mix.
    fn tint(&self, cell: Cell) -> Paint {
        let theme = self.view.theme;
        let size = |zone: &Zone| Some(zone.parts.iter().find(|cells| cells.contains(cell))?.len());
        let holding = || self.zones.iter().filter(|zone| size(zone).is_some());
        let Some(smallest) = holding().min_by_key(|zone| size(zone)) else { return theme.cell };
        let tint = |zone: &Zone| of_zone(theme, zone.look, 1.0).0;
        let is_side = |zone: &&Zone| matches!(zone.purpose, Purpose::ToJoin(_));
        let mut others = holding().filter(is_side).filter(|zone| zone.look != smallest.look);
        match others.next() {
            Some(other) if is_side(&smallest) => blend(tint(smallest), tint(other), 0.5),
            _ => tint(smallest),
        }
    }
}
