//! The curves that each statement of an arcs layout stands for.

use std::f64::consts::{FRAC_PI_2, TAU};

use super::course::{Arc, Course, Segment};
use super::sizes::positive;
use crate::diagnostic::{Code, Diagnostic, Span};
use crate::geometry::{Point, SAME_POINT, unit};
use crate::limits;
use crate::messages::messages;
use crate::syntax::tree::{Curves, Family, Length, Number, Spanned};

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
        NoLength,
        SegmentHelp,
        SpokeHelp,
        RadiusHelp,
        NoSpokes,
        NegativeRadius,
        NegativeRadiusHelp,
        FewCorners,
        FewCornersHelp,
        SkipsAll { skip: u32, corners: u32 },
        SkipsHalf { skip: u32, corners: u32 },
        SkipHelp { most: u32 },
        SkipsHalfHelp { corners: u32 },
    }
}

pub(super) struct Curve<'t> {
    pub course: Course,
    pub statement: &'t Spanned<Curves>,
}

/// The curves of all the statements.
pub(super) fn expand(statements: &[Spanned<Curves>]) -> Result<Vec<Curve<'_>>, Vec<Diagnostic>> {
    let mut curves = Vec::new();
    let mut faults = Vec::new();
    for statement in statements {
        let maker = Maker { statement, room: limits::CURVES - curves.len() };
        match maker.courses() {
            Ok(courses) => {
                curves.extend(courses.into_iter().map(|course| Curve { course, statement }))
            }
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

type Made = Result<Vec<Course>, Diagnostic>;

/// Makes the curves of one statement, if there are no more than `room`.
struct Maker<'t> {
    statement: &'t Spanned<Curves>,
    room: usize,
}

impl Maker<'_> {
    fn courses(&self) -> Made {
        match self.statement.value.family {
            Family::Circle { centre, radius } => {
                self.within_room(1.0)?;
                self.arcs([(centre, positive(radius, "radius")?)])
            }
            Family::Circles { centre, first, last, step } => {
                self.circles(centre, [first, last], step)
            }
            Family::Rosette { petals, distance, radius } => self.rosette(petals, distance, radius),
            Family::Segment { from, to } => {
                self.within_room(1.0)?;
                self.segments([Segment { from, to }], BadCurve::SegmentHelp)
            }
            Family::Spokes { count, inner, outer, turn } => {
                self.spokes(count, [inner, outer], turn)
            }
            Family::Polygon { corners, radius, turn } => {
                self.star(corners, radius, Number::new(1, corners.span), turn)
            }
            Family::Star { corners, radius, skip, turn } => self.star(corners, radius, skip, turn),
        }
    }

    fn within_room(&self, count: f64) -> Result<u32, Diagnostic> {
        if count <= self.room as f64 {
            return Ok(count as u32);
        }
        let cause = BadCurve::TooMany { limit: limits::CURVES };
        Err(Diagnostic::new(Code::TooLarge, cause, BadCurve::TooManyHelp).at(self.statement.span))
    }

    fn circles(&self, centre: Point, [first, last]: [Length; 2], step: Length) -> Made {
        /// Keeps rounding from losing the last circle.
        const NUDGE: f64 = 1e-6;
        let first = positive(first, "radius")?;
        let last = positive(last, "radius")?;
        if step.value <= 0.0 {
            return Err(bad_value(BadCurve::Step, BadCurve::StepHelp, step.span));
        }
        let count = self.within_room(((last - first).abs() / step.value + NUDGE).floor() + 1.0)?;
        let radius = |index: u32| first.min(last) + f64::from(index) * step.value;
        self.arcs((0..count).map(|index| (centre, radius(index))))
    }

    fn rosette(&self, petals: Number, distance: Length, radius: Length) -> Made {
        if petals.value == 0 {
            return Err(bad_value(BadCurve::NoPetals, BadCurve::NoPetalsHelp, petals.span));
        }
        let radius = positive(radius, "radius")?;
        let count = self.within_room(f64::from(petals.value))?;
        let dial = Dial { places: count, turn: 0.0 };
        self.arcs((0..count).map(|index| (dial.point(index, distance.value), radius)))
    }

    fn spokes(&self, count: Number, radii: [Length; 2], turn: f64) -> Made {
        if count.value == 0 {
            return Err(bad_value(BadCurve::NoSpokes, BadCurve::NoPetalsHelp, count.span));
        }
        if let Some(negative) = radii.iter().find(|radius| radius.value < 0.0) {
            let help = BadCurve::NegativeRadiusHelp;
            return Err(bad_value(BadCurve::NegativeRadius, help, negative.span));
        }
        let inner = radii[0].value.min(radii[1].value);
        let outer = radii[0].value.max(radii[1].value);
        let (curves, first, last) = if inner == 0.0 && count.value.is_multiple_of(2) {
            (count.value / 2, outer, -outer)
        } else {
            (count.value, inner, outer)
        };
        let dial = Dial { places: count.value, turn };
        let spoke = |index| Segment { from: dial.point(index, first), to: dial.point(index, last) };
        self.segments((0..self.within_room(curves.into())?).map(spoke), BadCurve::SpokeHelp)
    }

    fn star(&self, corners: Number, radius: Length, skip: Number, turn: f64) -> Made {
        if corners.value < 3 {
            return Err(bad_value(BadCurve::FewCorners, BadCurve::FewCornersHelp, corners.span));
        }
        let radius = positive(radius, "radius")?;
        let corners = self.within_room(corners.value.into())?;
        let places_on = skip.value % corners;
        if places_on == 0 {
            let cause = BadCurve::SkipsAll { skip: skip.value, corners };
            return Err(bad_value(
                cause,
                BadCurve::SkipHelp { most: (corners - 1) / 2 },
                skip.span,
            ));
        }
        if 2 * places_on == corners {
            let cause = BadCurve::SkipsHalf { skip: skip.value, corners };
            return Err(bad_value(cause, BadCurve::SkipsHalfHelp { corners }, skip.span));
        }
        let dial = Dial { places: corners, turn };
        let corner = |index: u32| dial.point(index % corners, radius);
        let side = |index| Segment { from: corner(index), to: corner(index + places_on) };
        self.segments((0..corners).map(side), BadCurve::RadiusHelp)
    }

    /// From the centre and radius of each circle.
    fn arcs(&self, circles: impl IntoIterator<Item = (Point, f64)>) -> Made {
        let (start, sweep) = angles(&self.statement.value)?;
        let arc = |(centre, radius)| Course::Round(Arc { centre, radius, start, sweep });
        Ok(circles.into_iter().map(arc).collect())
    }

    /// `help` says how to lengthen one that is too short.
    fn segments(&self, segments: impl IntoIterator<Item = Segment>, help: BadCurve) -> Made {
        let segments: Vec<Segment> = segments.into_iter().collect();
        if segments.iter().any(|segment| segment.length() <= SAME_POINT) {
            return Err(bad_value(BadCurve::NoLength, help, self.statement.span));
        }
        Ok(segments.into_iter().map(Course::Straight).collect())
    }
}

/// Evenly spaced places round (0, 0), clockwise from the north.
struct Dial {
    places: u32,
    /// Degrees clockwise.
    turn: f64,
}

impl Dial {
    fn point(&self, place: u32, radius: f64) -> Point {
        let angle = FRAC_PI_2 - TAU * f64::from(place) / f64::from(self.places);
        (unit(angle - self.turn.to_radians()) * radius).to_point()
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
