//! Cells and lines exactly as listed.

use rustc_hash::{FxHashMap, FxHashSet};

use super::sizes::too_many_cells;
use super::{Built, Layout, PITCH};
use crate::board::{Cell, CellName, Line, Shape, Site, Tiling};
use crate::diagnostic::{Code, Diagnostic, Span};
use crate::geometry::{Point, PointMap};
use crate::limits;
use crate::messages::messages;
use crate::syntax::tree::{CellRef, FreeLine};

messages! {
    enum FreeLayout {
        SameName { cell: CellName },
        SameNameHelp,
        Floors,
        FloorsHelp,
        SamePlace { cell: CellName, other: CellName },
        SamePlaceHelp,
        PassesTwice { cell: CellName },
        PassesTwiceHelp,
        NoCell { cell: CellName },
        NoCellHelp { cell: CellName, x: String },
    }
}

pub(super) fn free(cells: &[(CellRef, Point)], lines: &[FreeLine]) -> Built {
    if cells.len() > limits::CELLS {
        return Err(vec![too_many_cells(cells.len() as u128)]);
    }
    let rightmost = cells.iter().map(|(_, at)| at.x).fold(-PITCH, f64::max);
    let mut listing = Listing {
        sites: Vec::new(),
        by_name: FxHashMap::default(),
        by_place: PointMap::new(),
        vacant_x: rightmost.ceil() + PITCH,
        faults: Vec::new(),
    };
    for &(name, at) in cells {
        listing.add_cell(name, at);
    }
    let lines = lines.iter().map(|line| listing.line(line)).collect();
    if !listing.faults.is_empty() {
        return Err(listing.faults);
    }
    Ok(Layout::assemble(Tiling::Free, listing.sites, lines, FxHashSet::default()))
}

/// The cells that have been listed so far.
struct Listing {
    sites: Vec<Site>,
    by_name: FxHashMap<CellName, Cell>,
    by_place: PointMap<CellName>,
    /// To the right of every cell, where a missing one is suggested.
    vacant_x: f64,
    faults: Vec<Diagnostic>,
}

impl Listing {
    fn add_cell(&mut self, CellRef { value: cell, span }: CellRef, at: Point) {
        if self.by_name.contains_key(&cell) {
            let cause = FreeLayout::SameName { cell };
            self.report(Code::SaidTwice, cause, FreeLayout::SameNameHelp, span);
            return;
        }
        let neighbour = self.by_place.near(at).next();
        if cell.floor > 1 {
            self.report(Code::BadLayout, FreeLayout::Floors, FreeLayout::FloorsHelp, span);
        } else if let Some(other) = neighbour {
            let cause = FreeLayout::SamePlace { cell, other };
            self.report(Code::BadLayout, cause, FreeLayout::SamePlaceHelp, span);
        }
        self.by_name.insert(cell, Cell::new(self.sites.len()));
        self.by_place.insert(at, cell);
        self.sites.push(Site::new(cell, at, Shape::Round));
    }

    fn line(&mut self, written: &FreeLine) -> Line {
        let mut seen = FxHashSet::default();
        let mut cells = Vec::new();
        for &CellRef { value: name, span } in &written.cells {
            if self.faults.len() > limits::MISTAKES {
                break;
            }
            let Some(&cell) = self.by_name.get(&name) else {
                let help = FreeLayout::NoCellHelp { cell: name, x: self.vacant_x.to_string() };
                self.report(Code::UnknownCell, FreeLayout::NoCell { cell: name }, help, span);
                continue;
            };
            if seen.insert(cell) {
                cells.push(cell);
            } else {
                self.faults.push(passes_twice(CellRef::new(name, span)));
            }
        }
        Line { closed: written.closed, ..Line::straight(cells, None) }
    }

    fn report(&mut self, code: Code, cause: FreeLayout, help: FreeLayout, span: Span) {
        self.faults.push(Diagnostic::new(code, cause, help).at(span));
    }
}

/// The fault of a line that names a cell for the second time.
pub(crate) fn passes_twice(again: CellRef) -> Diagnostic {
    let cause = FreeLayout::PassesTwice { cell: again.value };
    Diagnostic::new(Code::BadLayout, cause, FreeLayout::PassesTwiceHelp).at(again.span)
}
