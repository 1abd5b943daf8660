//! Cells and lines exactly as listed.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Built, Layout, PITCH, too_many_cells};
use crate::board::{Cell, CellName, Line, Shape, Site, Tiling};
use crate::diagnostic::{Code, Diagnostic};
use crate::geometry::{Point, PointMap};
use crate::limits;
use crate::syntax::tree::{CellRef, FreeLine};

pub(super) fn free(cells: &[(CellRef, Point)], lines: &[FreeLine]) -> Built {
    if cells.len() > limits::CELLS {
        return Err(vec![too_many_cells(cells.len())]);
    }
    let mut faults = Vec::new();
    let mut index: FxHashMap<CellName, Cell> = FxHashMap::default();
    let mut places: PointMap<CellName> = PointMap::new();
    let mut sites = Vec::new();
    for &(CellRef { value: name, span }, at) in cells {
        let mut fault = |code, message: String, help| {
            faults.push(Diagnostic::new(code, message, help).at(span))
        };
        if index.contains_key(&name) {
            fault(
                Code::SaidTwice,
                format!("there is already a cell {name}"),
                "Give this one another name.",
            );
            continue;
        }
        if name.floor > 1 {
            fault(
                Code::BadLayout,
                "a free layout has no floors".into(),
                "Name the cell without a dot, like `a1`.",
            );
        } else if let Some(other) = places.near(at).next() {
            fault(
                Code::BadLayout,
                format!("{name} lies in the same place as {other}"),
                "Move one of the two.",
            );
        }
        index.insert(name, Cell::new(sites.len()));
        places.insert(at, name);
        sites.push(Site::new(name, at, Shape::Round));
    }
    let free_place = cells.iter().map(|(_, at)| at.x).fold(-PITCH, f64::max).ceil() + PITCH;
    let mut line = |written: &FreeLine| {
        let mut seen = FxHashSet::default();
        let mut cells = Vec::new();
        for &CellRef { value: name, span } in &written.cells {
            match index.get(&name) {
                _ if faults.len() > limits::MISTAKES => break,
                Some(&cell) if seen.insert(cell) => cells.push(cell),
                Some(_) => {
                    let help = "Name each cell once. To join a line's ends, add `, closed`.";
                    faults.push(
                        Diagnostic::new(
                            Code::BadLayout,
                            format!("this line passes {name} twice"),
                            help,
                        )
                        .at(span),
                    );
                }
                None => {
                    let help = format!("Add it, like `cell {name} at ({free_place}mm, 0mm)`.");
                    faults.push(
                        Diagnostic::new(
                            Code::UnknownCell,
                            format!("there is no cell {name}"),
                            help,
                        )
                        .at(span),
                    );
                }
            }
        }
        Line { closed: written.closed, ..Line::straight(cells, None) }
    };
    let lines = lines.iter().map(&mut line).collect();
    if !faults.is_empty() {
        return Err(faults);
    }
    Ok(Layout::assemble(Tiling::Free, sites, lines, FxHashSet::default()))
}
