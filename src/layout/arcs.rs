//! Cells wherever circles and arcs cross or touch.

use rustc_hash::FxHashSet;

use super::curves::{self, Curve};
use super::sizes::too_many_cells_so_far;
use super::{Built, Layout};
use crate::board::{Bend, Cell, CellName, Line, Shape, Site, Tiling};
use crate::diagnostic::{Code, Diagnostic};
use crate::geometry::{Point, PointMap};
use crate::limits;
use crate::messages::messages;
use crate::syntax::tree::{Curves, Spanned};

messages! {
    enum CurveOverlap {
        RunsAlong,
        Help,
    }
}

pub(super) fn arcs(statements: &[Spanned<Curves>]) -> Built {
    let curves = curves::expand(statements)?;
    let crossings = Crossings::of(&curves).map_err(|fault| vec![fault])?;
    let lines = crossings.lines(&curves);
    let layout = Layout::assemble(Tiling::Arcs, crossings.sites(), lines, FxHashSet::default());
    let names = statements.iter().map(|statement| statement.value.name.value.clone());
    Ok(Layout { curves: names.collect(), ..layout })
}

/// The points where curves meet.
struct Crossings {
    points: Vec<Point>,
    /// For each curve, the indices of its points, from its start on.
    on_curve: Vec<Vec<usize>>,
}

impl Crossings {
    fn of(curves: &[Curve]) -> Result<Self, Diagnostic> {
        let mut points = Vec::new();
        let mut known = PointMap::new();
        let mut on_curve = vec![Vec::new(); curves.len()];
        for (second, curve) in curves.iter().enumerate() {
            for (first, earlier) in curves[..second].iter().enumerate() {
                if earlier.runs_along(curve) {
                    let cause = CurveOverlap::RunsAlong;
                    let fault = Diagnostic::new(Code::BadLayout, cause, CurveOverlap::Help);
                    return Err(fault.at(curve.statement.span));
                }
                for point in earlier.meetings(curve) {
                    let found = known.near(point).next();
                    let index = found.unwrap_or(points.len());
                    if found.is_none() {
                        known.insert(point, index);
                        points.push(point);
                    }
                    on_curve[first].push(index);
                    on_curve[second].push(index);
                }
                if points.len() > limits::CELLS {
                    return Err(too_many_cells_so_far(points.len()));
                }
            }
        }
        for (curve, indices) in curves.iter().zip(&mut on_curve) {
            indices.sort_unstable();
            indices.dedup();
            let progress = |index: usize| curve.progress(points[index]);
            indices.sort_by(|&a, &b| progress(a).total_cmp(&progress(b)));
        }
        Ok(Self { points, on_curve })
    }

    /// A cell has the letter of the first curve through it, and a number counted along that curve.
    fn sites(&self) -> Vec<Site> {
        let mut names: Vec<Option<CellName>> = vec![None; self.points.len()];
        for (letter, indices) in self.on_curve.iter().enumerate() {
            let mut number = 0;
            for &index in indices {
                if names[index].is_none() {
                    number += 1;
                    names[index] = Some(CellName::new(letter, number));
                }
            }
        }
        let named = names.into_iter().flatten().zip(&self.points);
        named.map(|(name, &at)| Site::new(name, at, Shape::Round)).collect()
    }

    /// One for each curve that has a cell.
    fn lines(&self, curves: &[Curve]) -> Vec<Line> {
        let mut lines: Vec<Line> = Vec::new();
        for (curve, indices) in curves.iter().zip(&self.on_curve) {
            if indices.is_empty() {
                continue;
            }
            // A family's curves share their name, which may be long.
            let name = curve.statement.value.name.value.as_str();
            let previous = lines.last().and_then(|last| last.name.clone());
            let shared = previous.filter(|previous| **previous == *name);
            lines.push(Line {
                cells: indices.iter().copied().map(Cell::new).collect(),
                closed: curve.is_full(),
                heading: None,
                bend: Some(Bend { centre: curve.centre, clockwise: false }),
                name: Some(shared.unwrap_or_else(|| name.into())),
                added: false,
            });
        }
        lines
    }
}
