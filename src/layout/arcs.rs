//! Cells wherever curves cross or touch, and where straight ones end.

use rustc_hash::FxHashSet;

use super::course::Course;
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
        StraightHelp,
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

/// The points where curves meet or straight ones end.
struct Crossings {
    points: Vec<Point>,
    known: PointMap<usize>,
    /// For each curve, the indices of its points, from its start on.
    on_curve: Vec<Vec<usize>>,
}

impl Crossings {
    /// Tries every pair of curves, which their limit keeps to a few milliseconds.
    fn of(curves: &[Curve]) -> Result<Self, Diagnostic> {
        let on_curve = vec![Vec::new(); curves.len()];
        let mut crossings = Self { points: Vec::new(), known: PointMap::new(), on_curve };
        for (index, curve) in curves.iter().enumerate() {
            if let Course::Straight(segment) = curve.course {
                crossings.add(segment.from, &[index])?;
                crossings.add(segment.to, &[index])?;
            }
        }
        for (second, curve) in curves.iter().enumerate() {
            for (first, earlier) in curves[..second].iter().enumerate() {
                if earlier.course.runs_along(&curve.course) {
                    return Err(overlap(curve));
                }
                for point in earlier.course.meetings(&curve.course) {
                    crossings.add(point, &[first, second])?;
                }
            }
        }
        for (curve, indices) in curves.iter().zip(&mut crossings.on_curve) {
            indices.sort_unstable();
            indices.dedup();
            let progress = |index: usize| curve.course.progress(crossings.points[index]);
            indices.sort_by(|&a, &b| progress(a).total_cmp(&progress(b)));
        }
        Ok(crossings)
    }

    fn add(&mut self, point: Point, curves: &[usize]) -> Result<(), Diagnostic> {
        let found = self.known.near(point).next();
        let index = found.unwrap_or(self.points.len());
        if found.is_none() {
            self.known.insert(point, index);
            self.points.push(point);
        }
        for &curve in curves {
            self.on_curve[curve].push(index);
        }
        if self.points.len() > limits::CELLS {
            return Err(too_many_cells_so_far(self.points.len()));
        }
        Ok(())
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
            let arc = match curve.course {
                Course::Round(arc) => Some(arc),
                Course::Straight(_) => None,
            };
            lines.push(Line {
                cells: indices.iter().copied().map(Cell::new).collect(),
                closed: arc.is_some_and(|arc| arc.is_full()),
                heading: None,
                bend: arc.map(|arc| Bend { centre: arc.centre, clockwise: false }),
                name: Some(shared.unwrap_or_else(|| name.into())),
                added: false,
            });
        }
        lines
    }
}

fn overlap(later: &Curve) -> Diagnostic {
    let help = match later.course {
        Course::Round(_) => CurveOverlap::Help,
        Course::Straight(_) => CurveOverlap::StraightHelp,
    };
    Diagnostic::new(Code::BadLayout, CurveOverlap::RunsAlong, help).at(later.statement.span)
}
