//! The arrows that show where marbles go.

use kurbo::{BezPath, ParamCurve, Point, QuadBez};

use crate::board::Paint;
use crate::geometry::{angle_of, distance, unit};
use crate::sheet::grooves::arrowhead;
use crate::sheet::page::{Canvas, Form, Ink};

/// Points that pass beside the marbles between two cells.
pub(super) fn bow(from: Point, to: Point, pitch: f64) -> Vec<Point> {
    const POINTS: u32 = 16;
    if from == to {
        return Vec::new();
    }
    let bulge = unit(angle_of(to - from)).turn_90() * (1.7 * pitch);
    let curve = QuadBez::new(from, from.midpoint(to) + bulge, to);
    (0..=POINTS).map(|step| curve.eval(f64::from(step) / f64::from(POINTS))).collect()
}

/// A line of points without its first `length`, or `None` if it is no longer than that.
fn trimmed(points: &[Point], mut length: f64) -> Option<Vec<Point>> {
    for (index, step) in points.windows(2).enumerate() {
        let span = distance(step[0], step[1]);
        if span > length {
            let start = step[0].lerp(step[1], length / span);
            return Some([&[start], &points[index + 1..]].concat());
        }
        length -= span;
    }
    None
}

/// An arrow through some points, edged in white so that it shows on any marble. Along a dotted one
/// no marble travels.
pub(super) fn draw(
    canvas: &mut Canvas,
    points: &[Point],
    pitch: f64,
    paint: Paint,
    is_dotted: bool,
) {
    let Some(mut points) = trimmed(points, 0.2 * pitch) else { return };
    points.reverse();
    let Some(backward) = trimmed(&points, 0.32 * pitch) else { return };
    let tip = backward[0];
    let heading = unit(angle_of(tip - backward[1]));
    let mut path = BezPath::new();
    path.move_to(tip);
    for &point in &backward[1..] {
        path.line_to(point);
    }
    let head = arrowhead(tip, heading, 0.28 * pitch);
    canvas.draw(Form::Path(path.clone()), Ink::line(Paint::WHITE, 0.16 * pitch));
    canvas.draw(head.clone(), Ink::line(Paint::WHITE, 0.07 * pitch));
    let shaft = Ink::line(paint, 0.09 * pitch);
    canvas.draw(
        Form::Path(path),
        if is_dotted { shaft.dashed(0.01 * pitch, 0.16 * pitch) } else { shaft },
    );
    canvas.draw(head, Ink::fill(paint));
}
