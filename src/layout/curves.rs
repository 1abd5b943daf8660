//! Circles and arcs: those that a statement stands for, and where two of them meet.

use std::f64::consts::{FRAC_PI_2, TAU};

use super::sizes::positive;
use crate::diagnostic::{Code, Diagnostic, Span};
use crate::geometry::{Point, SAME_POINT, angle_of, distance, unit};
use crate::limits;
use crate::messages::messages;
use crate::syntax::tree::{Curves, Family, Spanned};

messages! {
    enum BadCurve {
        TooMany { limit: usize },
        TooManyHelp,
        Step,
        StepHelp,
        NoPetals,
        NoPetalsHelp,
        NoSweep,
        NoSweepHelp,
    }
}

pub(super) struct Curve<'t> {
    pub centre: Point,
    radius: f64,
    /// Radians: where it begins, and how far it goes anticlockwise.
    start: f64,
    sweep: f64,
    pub statement: &'t Spanned<Curves>,
}

impl Curve<'_> {
    pub fn is_full(&self) -> bool {
        self.sweep >= TAU
    }

    /// The angle from the start to a point of the circle. Just short of the start counts as on it.
    pub fn progress(&self, point: Point) -> f64 {
        (angle_of(point - self.centre) - self.start + self.slack()).rem_euclid(TAU) - self.slack()
    }

    /// The angle within which two points of the circle are the same.
    fn slack(&self) -> f64 {
        SAME_POINT / self.radius
    }

    fn holds(&self, point: Point) -> bool {
        self.progress(point) <= self.sweep + self.slack()
    }

    fn point(&self, progress: f64) -> Point {
        self.centre + unit(self.start + progress) * self.radius
    }

    fn shares_circle(&self, other: &Self) -> bool {
        distance(self.centre, other.centre) <= SAME_POINT
            && (self.radius - other.radius).abs() <= SAME_POINT
    }

    /// Whether two curves have a stretch in common, and not only points.
    pub fn runs_along(&self, other: &Self) -> bool {
        let begins_within = |a: &Self, b: &Self| b.progress(a.point(0.0)) < b.sweep - b.slack();
        self.shares_circle(other) && (begins_within(self, other) || begins_within(other, self))
    }

    /// Where two curves that do not run along each other cross or touch.
    pub fn meetings(&self, other: &Self) -> Vec<Point> {
        let mut points = if self.shares_circle(other) {
            vec![self.point(0.0), self.point(self.sweep)]
        } else {
            self.circle_meetings(other)
        };
        points.retain(|&point| self.holds(point) && other.holds(point));
        points
    }

    /// Two circles meet at the ends of their common chord, which crosses the line between their
    /// centres at right angles. Where the chord is too short to tell its ends apart, they touch.
    fn circle_meetings(&self, other: &Self) -> Vec<Point> {
        let apart = distance(self.centre, other.centre);
        let lie_apart = apart > self.radius + other.radius + SAME_POINT;
        let lie_nested = apart < (self.radius - other.radius).abs() - SAME_POINT;
        if apart <= SAME_POINT || lie_apart || lie_nested {
            return Vec::new();
        }
        let toward = (other.centre - self.centre) / apart;
        let to_chord = (apart * apart + self.radius * self.radius - other.radius * other.radius)
            / (2.0 * apart);
        let half_chord = (self.radius * self.radius - to_chord * to_chord).max(0.0).sqrt();
        let middle = self.centre + toward * to_chord.clamp(-self.radius, self.radius);
        if half_chord <= SAME_POINT / 2.0 {
            return vec![middle];
        }
        let to_end = toward.turn_90() * half_chord;
        vec![middle + to_end, middle - to_end]
    }
}

/// The curves of all the statements.
pub(super) fn expand(statements: &[Spanned<Curves>]) -> Result<Vec<Curve<'_>>, Vec<Diagnostic>> {
    let mut curves = Vec::new();
    let mut faults = Vec::new();
    for statement in statements {
        match family(statement, limits::CURVES - curves.len()) {
            Ok(family) => curves.extend(family),
            Err(fault) => {
                let is_over_limit = fault.code() == Code::TooLarge;
                faults.push(fault);
                if is_over_limit {
                    break;
                }
            }
        }
    }
    if faults.is_empty() { Ok(curves) } else { Err(faults) }
}

/// The curves of one statement, if there are no more than `room`.
fn family(statement: &Spanned<Curves>, room: usize) -> Result<Vec<Curve<'_>>, Diagnostic> {
    let circles = circles(statement, room)?;
    let (start, sweep) = angles(&statement.value)?;
    let curve = |(centre, radius)| Curve { centre, radius, start, sweep, statement };
    Ok(circles.into_iter().map(curve).collect())
}

/// The centre and radius of each of a statement's circles.
fn circles(statement: &Spanned<Curves>, room: usize) -> Result<Vec<(Point, f64)>, Diagnostic> {
    let within_room = |count: f64| {
        if count <= room as f64 {
            return Ok(count as u32);
        }
        let cause = BadCurve::TooMany { limit: limits::CURVES };
        Err(Diagnostic::new(Code::TooLarge, cause, BadCurve::TooManyHelp).at(statement.span))
    };
    match statement.value.family {
        Family::Circle { centre, radius } => {
            within_room(1.0)?;
            Ok(vec![(centre, positive(radius, "radius")?)])
        }
        Family::Circles { centre, first, last, step } => {
            /// Keeps rounding from losing the last circle.
            const NUDGE: f64 = 1e-6;
            let first = positive(first, "radius")?;
            let last = positive(last, "radius")?;
            if step.value <= 0.0 {
                return Err(bad_value(BadCurve::Step, BadCurve::StepHelp, step.span));
            }
            let count = within_room(((last - first).abs() / step.value + NUDGE).floor() + 1.0)?;
            let radius = |index: u32| first.min(last) + f64::from(index) * step.value;
            Ok((0..count).map(|index| (centre, radius(index))).collect())
        }
        Family::Rosette { petals, distance, radius } => {
            if petals.value == 0 {
                return Err(bad_value(BadCurve::NoPetals, BadCurve::NoPetalsHelp, petals.span));
            }
            let radius = positive(radius, "radius")?;
            let count = within_room(f64::from(petals.value))?;
            let centre = |index: u32| {
                let angle = FRAC_PI_2 - TAU * f64::from(index) / f64::from(count);
                (unit(angle) * distance.value).to_point()
            };
            Ok((0..count).map(|index| (centre(index), radius)).collect())
        }
        _ => Ok(Vec::new()),
    }
}

/// Where a statement's curves begin and how far they go, in radians.
fn angles(curves: &Curves) -> Result<(f64, f64), Diagnostic> {
    const FULL_CIRCLE: (f64, f64) = (0.0, TAU);
    let Some(Spanned { value: (from, to), span }) = curves.sweep else { return Ok(FULL_CIRCLE) };
    if from == to {
        return Err(bad_value(BadCurve::NoSweep, BadCurve::NoSweepHelp, span));
    }
    if (to - from).abs() < 360.0 {
        return Ok((from.to_radians(), (to - from).rem_euclid(360.0).to_radians()));
    }
    Ok(FULL_CIRCLE)
}

fn bad_value(cause: BadCurve, help: BadCurve, span: Span) -> Diagnostic {
    Diagnostic::new(Code::BadValue, cause, help).at(span)
}
