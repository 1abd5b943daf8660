//! Cells wherever circles and arcs cross or touch.

use std::f64::consts::{FRAC_PI_2, TAU};

use rustc_hash::FxHashSet;

use super::{Built, Layout, positive, too_many_cells};
use crate::board::{Bend, Cell, CellName, Line, Shape, Site, Tiling};
use crate::diagnostic::{Code, Diagnostic};
use crate::geometry::{Point, PointMap, SAME_POINT, angle_of, distance, unit};
use crate::limits;
use crate::syntax::tree::{Curves, Family, Spanned};

struct Curve<'t> {
    centre: Point,
    radius: f64,
    /// Radians: where it begins, and how far it goes anticlockwise.
    start: f64,
    sweep: f64,
    statement: &'t Spanned<Curves>,
}

impl Curve<'_> {
    fn is_full(&self) -> bool {
        self.sweep >= TAU
    }

    /// The angle from the start to a point of the circle. Just short of the start counts as on it.
    fn progress(&self, point: Point) -> f64 {
        let slack = SAME_POINT / self.radius;
        (angle_of(point - self.centre) - self.start + slack).rem_euclid(TAU) - slack
    }

    fn holds(&self, point: Point) -> bool {
        self.progress(point) <= self.sweep + SAME_POINT / self.radius
    }

    fn point(&self, progress: f64) -> Point {
        self.centre + unit(self.start + progress) * self.radius
    }

    /// Where two curves meet, or `None` if they run along each other.
    fn meetings(&self, other: &Self) -> Option<Vec<Point>> {
        let apart = distance(self.centre, other.centre);
        let (outer, inner) = (self.radius + other.radius, (self.radius - other.radius).abs());
        let mut points = if apart <= SAME_POINT && inner <= SAME_POINT {
            let begins_within =
                |a: &Self, b: &Self| b.progress(a.point(0.0)) < b.sweep - SAME_POINT / b.radius;
            if begins_within(self, other) || begins_within(other, self) {
                return None;
            }
            vec![self.point(0.0), self.point(self.sweep)]
        } else if apart <= SAME_POINT || apart > outer + SAME_POINT || apart < inner - SAME_POINT {
            Vec::new()
        } else {
            let toward = (other.centre - self.centre) / apart;
            let along = (apart * apart + self.radius * self.radius - other.radius * other.radius)
                / (2.0 * apart);
            let aside = (self.radius * self.radius - along * along).max(0.0).sqrt();
            let foot = self.centre + toward * along.clamp(-self.radius, self.radius);
            if aside <= SAME_POINT / 2.0 {
                vec![foot]
            } else {
                vec![foot + toward.turn_90() * aside, foot - toward.turn_90() * aside]
            }
        };
        points.retain(|&point| self.holds(point) && other.holds(point));
        Some(points)
    }
}

pub(super) fn arcs(statements: &[Spanned<Curves>]) -> Built {
    let (mut curves, mut faults) = (Vec::new(), Vec::new());
    for statement in statements {
        match expand(statement, limits::CURVES - curves.len()) {
            Ok(family) => curves.extend(family),
            Err(fault) if fault.code() == Code::TooLarge => {
                return Err([faults, vec![fault]].concat());
            }
            Err(fault) => faults.push(fault),
        }
    }
    if !faults.is_empty() {
        return Err(faults);
    }
    let (points, mut on_curve) = crossings(&curves).map_err(|fault| vec![fault])?;
    let mut names: Vec<Option<CellName>> = vec![None; points.len()];
    let mut lines: Vec<Line> = Vec::new();
    for (letter, (curve, cells)) in curves.iter().zip(&mut on_curve).enumerate() {
        cells.sort_unstable();
        cells.dedup();
        cells.sort_by(|&a, &b| curve.progress(points[a]).total_cmp(&curve.progress(points[b])));
        let mut row = 0;
        for &cell in cells.iter() {
            names[cell].get_or_insert_with(|| {
                row += 1;
                CellName::new(letter, row)
            });
        }
        // A family's curves share their name, which may be long.
        let name = curve.statement.value.name.value.as_str();
        let shared = lines.last().and_then(|last| last.name.clone()).filter(|last| **last == *name);
        lines.push(Line {
            cells: cells.iter().copied().map(Cell::new).collect(),
            closed: curve.is_full(),
            heading: None,
            bend: Some(Bend { centre: curve.centre, clockwise: false }),
            name: Some(shared.unwrap_or_else(|| name.into())),
        });
    }
    lines.retain(|line| !line.cells.is_empty());
    let sites =
        names.into_iter().flatten().zip(points).map(|(name, at)| Site::new(name, at, Shape::Round));
    let layout = Layout::assemble(Tiling::Arcs, sites.collect(), lines, FxHashSet::default());
    let curves = statements.iter().map(|statement| statement.value.name.value.clone()).collect();
    Ok(Layout { curves, ..layout })
}

/// The points where curves meet, and for each curve the indices of its points.
fn crossings(curves: &[Curve]) -> Result<(Vec<Point>, Vec<Vec<usize>>), Diagnostic> {
    let mut points = Vec::new();
    let mut known = PointMap::new();
    let mut on_curve = vec![Vec::new(); curves.len()];
    for (second, curve) in curves.iter().enumerate() {
        for (first, earlier) in curves[..second].iter().enumerate() {
            let meetings = earlier.meetings(curve).ok_or_else(|| {
                let help = "Two curves that lie on each other have no single crossing. Move one, or change its radius.";
                Diagnostic::new(Code::BadLayout, "this curve runs along another one", help).at(curve.statement.span)
            })?;
            for point in meetings {
                let found = known.near(point).next();
                let cell = found.unwrap_or_else(|| {
                    known.insert(point, points.len());
                    points.push(point);
                    points.len() - 1
                });
                on_curve[first].push(cell);
                on_curve[second].push(cell);
            }
            if points.len() > limits::CELLS {
                return Err(too_many_cells(format!("at least {}", points.len())));
            }
        }
    }
    Ok((points, on_curve))
}

/// The curves of one statement, if there are no more than `room`.
fn expand(statement: &Spanned<Curves>, room: usize) -> Result<Vec<Curve<'_>>, Diagnostic> {
    let bad_value =
        |message: &str, help: &str, span| Diagnostic::new(Code::BadValue, message, help).at(span);
    let within_room = |count: f64| {
        let message = format!("this makes more than {} curves", limits::CURVES);
        let fault = || {
            Diagnostic::new(Code::TooLarge, message, "That is the limit; use fewer.")
                .at(statement.span)
        };
        (count <= room as f64).then_some(0..count as u32).ok_or_else(fault)
    };
    let circles: Vec<(Point, f64)> = match statement.value.family {
        Family::Circle { centre, radius } => {
            within_room(1.0)?;
            vec![(centre, positive(radius, "radius")?)]
        }
        Family::Circles { centre, first, last, step } => {
            let (smallest, largest) = (first.value.min(last.value), first.value.max(last.value));
            positive(first, "radius")?;
            positive(last, "radius")?;
            if step.value <= 0.0 {
                return Err(bad_value(
                    "the step must be more than 0",
                    "Use a length like `20mm`.",
                    step.span,
                ));
            }
            let count = ((largest - smallest) / step.value + 1e-6).floor() + 1.0;
            within_room(count)?
                .map(|index| (centre, smallest + f64::from(index) * step.value))
                .collect()
        }
        Family::Rosette { petals, distance, radius } => {
            if petals.value == 0 {
                return Err(bad_value(
                    "a rosette needs at least one circle",
                    "Use 1 or more.",
                    petals.span,
                ));
            }
            let (count, radius) = (f64::from(petals.value), positive(radius, "radius")?);
            let centre = |index| {
                (unit(FRAC_PI_2 - TAU * f64::from(index) / count) * distance.value).to_point()
            };
            within_room(count)?.map(|index| (centre(index), radius)).collect()
        }
    };
    let (start, sweep) = match statement.value.sweep {
        Some(Spanned { value: (from, to), span }) if from == to => {
            let help = "Make the angles differ, or leave them out for a full circle.";
            return Err(bad_value("this arc ends where it begins", help, span));
        }
        Some(Spanned { value: (from, to), .. }) if (to - from).abs() < 360.0 => {
            (from.to_radians(), (to - from).rem_euclid(360.0).to_radians())
        }
        _ => (0.0, TAU),
    };
    Ok(circles
        .into_iter()
        .map(|(centre, radius)| Curve { centre, radius, start, sweep, statement })
        .collect())
}
