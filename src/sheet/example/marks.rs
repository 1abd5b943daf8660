//! Arrows and rings that show a move on the picture of the position before it.

use kurbo::{BezPath, ParamCurve, Point, QuadBez};

use crate::board::{Cell, Grid, Link, MoveKind, Paint};
use crate::engine::{Move, NameForm, Spot, Way};
use crate::geometry::{angle_of, distance, unit};
use crate::sheet::grooves::arrowhead;
use crate::sheet::marble;
use crate::sheet::page::{Canvas, Form, Ink};
use crate::sheet::view::View;

/// How far from the middle of its last cell an arrow that crosses the rim reaches, in pitches.
const BEYOND: f64 = 1.05;

/// `roll` is the way that a marble rolls.
pub(in crate::sheet) fn annotate(canvas: &mut Canvas, view: &View, played: &Move, roll: &[Cell]) {
    let paint = if view.theme.is_low_ink { Paint::BLACK } else { Paint::hex(0xc2185b) };
    let pitch = view.unit();
    let ring = Ink::line(paint, 0.06 * pitch);
    let wrapped = wrapped(played);
    for motion in &played.motions {
        match (motion.from, motion.to) {
            (Spot::Cell(_), Spot::Cell(_)) if played.kind == MoveKind::Jump => {
                arrow(canvas, &way(view, played.name.cells().0), pitch, paint);
            }
            (Spot::Cell(from), Spot::Cell(to)) if wrapped == Some(from) => {
                arrow(canvas, &bow(view.at(from), view.at(to), pitch), pitch, paint);
            }
            (Spot::Cell(from), Spot::Cell(to)) => arrow(canvas, &way(view, &[from, to]), pitch, paint),
            (Spot::Cell(from), _) if played.kind != MoveKind::Jump => {
                canvas.draw(Form::Circle(view.at(from), 0.44 * pitch), ring);
            }
            (_, Spot::Cell(to)) if played.kind != MoveKind::Insert || played.motions.len() == 1 => {
                let entry = view.at(roll.first().copied().unwrap_or(to));
                if roll.len() > 1 || played.motions.iter().any(|motion| motion.to == Spot::Hand) {
                    marble::draw(canvas, view.board, view.theme, motion.colour, entry, view.marble_radius());
                }
                canvas.draw(Form::Circle(entry, 0.44 * pitch), ring.dashed(0.1 * pitch, 0.12 * pitch));
                arrow(canvas, &way(view, roll), pitch, paint);
            }
            _ => {}
        }
    }
    for crossing in rim_crossings(view, played) {
        arrow(canvas, &crossing, pitch, paint);
    }
}

/// The link along which a run sets off, and the cells from there on.
fn track<'g>(grid: &'g Grid, played: &Move) -> Option<(&'g Link, Vec<Cell>)> {
    let (NameForm::Run(way, _) | NameForm::Insert(way)) = played.name.form else { return None };
    let first = played.name.first();
    let link = grid.links(first).iter().find(|link| Way::of(link) == way)?;
    Some((link, std::iter::once(first).chain(grid.ray(link)).collect()))
}

/// The cell of the marble that comes round to the back of its run.
pub(super) fn wrapped(played: &Move) -> Option<Cell> {
    // A run's motions are listed from its back, as it stands afterwards.
    let rear = played.motions.first()?;
    let (Spot::Cell(from), Spot::Cell(to), NameForm::Run(..)) = (rear.from, rear.to, played.name.form) else {
        return None;
    };
    (from != played.name.first() || from == to).then_some(from)
}

/// Whether a chain of jumps leaves the line on which it began.
pub(super) fn turns(grid: &Grid, played: &Move) -> bool {
    let [first, second, .., last] = *played.name.cells().0 else { return false };
    let link = grid.links(first).iter().find(|link| link.beyond == Some(second));
    link.is_some_and(|link| !grid.line(link).cells.contains(&last))
}

/// The arrows of a marble that is slid in, and of one that falls off.
fn rim_crossings(view: &View, played: &Move) -> Vec<[Point; 2]> {
    let Some((link, cells)) = track(view.grid(), played) else { return Vec::new() };
    let line = view.grid().line(link);
    let heading = |step: Option<&[Cell]>, along: f64| match (step, link.heading) {
        (Some(&[from, to]), _) => Some(view.trace(line, from, to, link.forward).heading(along)),
        (_, Some(direction)) if !view.is_web() => Some(unit(-view.grid().tiling().angle(direction))),
        _ => None,
    };
    let mut crossings = Vec::new();
    if played.kind == MoveKind::Insert
        && let Some(inward) = heading(cells.windows(2).next(), 0.0)
    {
        let entry = view.at(played.name.first());
        crossings.push([entry - inward * (BEYOND * view.unit()), entry]);
    }
    if played.motions.iter().any(|motion| motion.to == Spot::Taken)
        && let (Some(outward), Some(&last)) = (heading(cells.windows(2).next_back(), 1.0), cells.last())
    {
        crossings.push([view.at(last), view.at(last) + outward * (BEYOND * view.unit())]);
    }
    crossings
}

/// Where an inserted marble waits to be slid in.
pub(super) fn entrance(view: &View, played: &Move) -> Option<Point> {
    let is_insert = played.kind == MoveKind::Insert;
    rim_crossings(view, played).first().filter(|_| is_insert).map(|[outside, _]| *outside)
}

/// The points that [`annotate`] may reach outside the cells.
pub(super) fn beyond_rim(view: &View, played: &Move) -> Vec<Point> {
    let mut points = rim_crossings(view, played).concat();
    if let (Some(from), Some(Spot::Cell(to))) = (wrapped(played), played.motions.first().map(|motion| motion.to)) {
        points.extend(bow(view.at(from), view.at(to), view.unit()));
    }
    points
}

/// Points through some cells, along the board's own curves where they share one.
fn way(view: &View, cells: &[Cell]) -> Vec<Point> {
    const POINTS_A_STEP: u32 = 6;
    let grid = view.grid();
    let mut points = Vec::from_iter(cells.first().map(|&cell| view.at(cell)));
    for (&from, &to) in cells.iter().zip(cells.iter().skip(1)) {
        let links = grid.links(from).iter().filter(|_| view.is_web());
        let reaching = links.filter_map(|link| Some((link, grid.ray(link).position(|cell| cell == to)?)));
        let Some((link, between)) = reaching.min_by_key(|(_, between)| *between) else {
            points.push(view.at(to));
            continue;
        };
        let mut here = from;
        for next in grid.ray(link).take(between + 1) {
            let trace = view.trace(grid.line(link), here, next, link.forward);
            points.extend((1..=POINTS_A_STEP).map(|step| trace.point(f64::from(step) / f64::from(POINTS_A_STEP))));
            here = next;
        }
    }
    points
}

/// Points that pass beside the marbles between two cells.
fn bow(from: Point, to: Point, pitch: f64) -> Vec<Point> {
    const POINTS: u32 = 16;
    if from == to {
        return Vec::new();
    }
    let aside = unit(angle_of(to - from)).turn_90() * (1.7 * pitch);
    let curve = QuadBez::new(from, from.midpoint(to) + aside, to);
    (0..=POINTS).map(|step| curve.eval(f64::from(step) / f64::from(POINTS))).collect()
}

/// A line of points without its first `length`, or `None` if it is no longer than that.
fn trimmed(points: &[Point], mut length: f64) -> Option<Vec<Point>> {
    for (index, step) in points.windows(2).enumerate() {
        let span = distance(step[0], step[1]);
        if span > length {
            let start = step[0].lerp(step[1], length / span);
            return Some(std::iter::once(start).chain(points[index + 1..].iter().copied()).collect());
        }
        length -= span;
    }
    None
}

/// An arrow through some points, edged in white so that it shows on any marble.
fn arrow(canvas: &mut Canvas, points: &[Point], pitch: f64, paint: Paint) {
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
    canvas.draw(Form::Path(path), Ink::line(paint, 0.09 * pitch));
    canvas.draw(head, Ink::fill(paint));
}
