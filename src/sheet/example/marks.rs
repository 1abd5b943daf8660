//! Arrows and rings that show a move on the picture of the position before it.

use kurbo::{BezPath, ParamCurve, Point, QuadBez, Vec2};

use crate::board::{Cell, Grid, Link, MoveKind, Paint};
use crate::engine::{Move, NameForm, Spot, Way};
use crate::geometry::{angle_of, distance, unit};
use crate::sheet::grooves::arrowhead;
use crate::sheet::page::{Canvas, Form, Ink};
use crate::sheet::view::View;
use crate::sheet::{lanes, marble};

/// How far from the middle of its last cell an arrow that crosses the rim reaches, in pitches.
const BEYOND: f64 = 1.05;

fn paint(view: &View) -> Paint {
    if view.theme.is_low_ink { Paint::BLACK } else { Paint::hex(0xc2185b) }
}

/// Marks the empty cell that a turn goes round.
pub(super) fn pivot(canvas: &mut Canvas, view: &View, played: &Move) {
    if played.kind != MoveKind::Turn {
        return;
    }
    let centre = view.at(played.name.first());
    let pitch = view.unit();
    for arm in [Vec2::new(0.2, 0.2), Vec2::new(0.2, -0.2)] {
        canvas.draw(
            Form::line(centre - arm * pitch, centre + arm * pitch),
            Ink::line(paint(view), 0.09 * pitch),
        );
    }
}

/// `roll` is the way that a marble rolls.
pub(in crate::sheet) fn annotate(canvas: &mut Canvas, view: &View, played: &Move, roll: &[Cell]) {
    let paint = paint(view);
    let pitch = view.unit();
    let ring = Ink::line(paint, 0.06 * pitch);
    let wrapped = wrapped(played);
    pivot(canvas, view, played);
    for motion in &played.motions {
        match (motion.from, motion.to) {
            (Spot::Cell(_), Spot::Cell(_)) if played.kind == MoveKind::Jump => {
                arrow(canvas, &way(view, played, played.name.cells().0), pitch, paint);
            }
            (Spot::Cell(from), Spot::Cell(to)) if wrapped == Some(from) => {
                arrow(canvas, &bow(view.at(from), view.at(to), pitch), pitch, paint);
            }
            (Spot::Cell(from), Spot::Cell(to)) => {
                arrow(canvas, &way(view, played, &[from, to]), pitch, paint)
            }
            (Spot::Cell(from), _) if played.kind != MoveKind::Jump => {
                canvas.draw(Form::Circle(view.at(from), 0.44 * pitch), ring);
            }
            (_, Spot::Cell(to)) if played.kind != MoveKind::Insert || played.motions.len() == 1 => {
                let entry = view.at(roll.first().copied().unwrap_or(to));
                if roll.len() > 1 || played.motions.iter().any(|motion| motion.to == Spot::Hand) {
                    marble::draw(
                        canvas,
                        view.board,
                        view.theme,
                        motion.colour,
                        entry,
                        view.marble_radius(),
                    );
                }
                canvas.draw(
                    Form::Circle(entry, 0.44 * pitch),
                    ring.dashed(0.1 * pitch, 0.12 * pitch),
                );
                arrow(canvas, &way(view, played, roll), pitch, paint);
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
    let touched = || {
        played.motions.iter().flat_map(|motion| [motion.from.cell(), motion.to.cell()]).flatten()
    };
    let links = grid.links(first).iter().filter(|link| Way::of(link) == way);
    let tracks = links
        .map(|link| (link, std::iter::once(first).chain(grid.ray(link)).collect::<Vec<Cell>>()));
    // Two curves may lead to the same next cell. The run is on the one that holds its cells closest together.
    let reach = |cells: &[Cell]| {
        touched()
            .map(|cell| cells.iter().position(|&other| other == cell).unwrap_or(usize::MAX))
            .max()
    };
    tracks.min_by_key(|(_, cells)| reach(cells))
}

/// The cell of the marble that comes round to the back of its run.
pub(super) fn wrapped(played: &Move) -> Option<Cell> {
    // A run's motions are listed from its back, as it stands afterwards.
    let rear = played.motions.first()?;
    let (Spot::Cell(from), Spot::Cell(to), NameForm::Run(..)) =
        (rear.from, rear.to, played.name.form)
    else {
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
        (_, Some(direction)) if !view.is_web() => {
            Some(unit(-view.grid().tiling().angle(direction)))
        }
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
        && let (Some(outward), Some(&last)) =
            (heading(cells.windows(2).next_back(), 1.0), cells.last())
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
    if let (Some(from), Some(Spot::Cell(to))) =
        (wrapped(played), played.motions.first().map(|motion| motion.to))
    {
        points.extend(bow(view.at(from), view.at(to), view.unit()));
    }
    points
}

/// The link by which a marble of a move leaves one cell for another, and how many
/// cells it passes. Several curves may join the two.
fn link_taken<'v>(
    view: &View<'v>,
    played: &Move,
    from: Cell,
    to: Cell,
) -> Option<(&'v Link, usize)> {
    let grid = view.grid();
    if played.kind == MoveKind::Roll {
        let is_rolled = |groove: &&Vec<Cell>| {
            groove.contains(&played.name.first())
                && groove.windows(2).any(|step| step == [from, to])
        };
        let groove = view.board.design().grooves.iter().find(is_rolled)?;
        return lanes::links_of(view, groove)
            .into_iter()
            .find(|step| step.0 == from)
            .map(|(.., link)| (link, 0));
    }
    let run = track(grid, played).map(|(link, _)| (link.line, link.forward));
    let is_jumped = |cell| played.motions[1..].iter().any(|motion| motion.from.cell() == cell);
    let suits = |link: &&Link| match run {
        Some(run) => run == (link.line, link.forward),
        None => played.kind != MoveKind::Jump || (link.beyond == Some(to) && is_jumped(link.next)),
    };
    let reaching = grid
        .links(from)
        .iter()
        .filter(suits)
        .filter_map(|link| Some((link, grid.ray(link).position(|cell| cell == to)?)));
    let length = |link: &Link| {
        link.next.map_or(0.0, |next| view.trace(grid.line(link), from, next, link.forward).length())
    };
    reaching.min_by(|a, b| a.1.cmp(&b.1).then(length(a.0).total_cmp(&length(b.0))))
}

/// Points through some cells of a move, along the board's own curves where they share one.
fn way(view: &View, played: &Move, cells: &[Cell]) -> Vec<Point> {
    const POINTS_A_STEP: u32 = 6;
    let grid = view.grid();
    let mut points = Vec::from_iter(cells.first().map(|&cell| view.at(cell)));
    for (&from, &to) in cells.iter().zip(cells.iter().skip(1)) {
        let Some((link, between)) =
            view.is_web().then(|| link_taken(view, played, from, to)).flatten()
        else {
            points.push(view.at(to));
            continue;
        };
        let mut here = from;
        for next in grid.ray(link).take(between + 1) {
            let trace = view.trace(grid.line(link), here, next, link.forward);
            points.extend(
                (1..=POINTS_A_STEP)
                    .map(|step| trace.point(f64::from(step) / f64::from(POINTS_A_STEP))),
            );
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
            return Some(
                std::iter::once(start).chain(points[index + 1..].iter().copied()).collect(),
            );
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Colour;
    use crate::engine::{MoveList, State};
    use crate::sheet::page::{Item, union};
    use crate::sheet::theme::Theme;

    #[test]
    fn the_arrows_of_a_push_or_jump_keep_to_one_circle_through_all_its_cells() {
        let source =
            "layout arcs {\nrosette petals 6 at 40mm radius 40mm\n}\nsetup 4\nmove push\nmove jump";
        let board = crate::compile(source, "petals").into_board().unwrap();
        let view = View::whole(&board, Theme::COLOUR);
        let centres: Vec<Point> = (0..6)
            .map(|petal| Point::ZERO + unit(f64::from(30 + 60 * petal).to_radians()) * 40.0)
            .collect();
        let mut checked = 0;
        for seed in 0..30 {
            let marble = |cell: Cell| {
                [None, Some(0), Some(1)]
                    [(crate::board::mix(seed << 8 | cell.index() as u64) % 3) as usize]
            };
            let marbles: Vec<_> =
                board.grid().cells().map(|cell| marble(cell).map(Colour::new)).collect();
            let mut list = MoveList::default();
            State::arranged(&board, &marbles, Colour::new(0)).moves(&mut list).unwrap();
            for played in list.iter() {
                let mut points = Vec::new();
                for motion in &played.motions {
                    let cells: Vec<Cell> =
                        [motion.from.cell(), motion.to.cell()].into_iter().flatten().collect();
                    points.extend(way(&view, played, &cells));
                }
                let holds_all = |centre: &Point| {
                    points.iter().all(|&point| (distance(point, *centre) - 40.0).abs() < 0.1)
                };
                assert!(centres.iter().any(holds_all), "{}", played.name.text(board.grid()));
                checked += 1;
            }
        }
        assert!(checked > 200, "{checked}");
    }

    #[test]
    fn a_turn_marks_its_centre() {
        let source = "layout square 3 x 3\nstart light in a1\nstart dark in c3\nmove turn\nwin when reach b1";
        let board = crate::compile(source, "turn").into_board().unwrap();
        let view = View::whole(&board, Theme::COLOUR);
        let mut list = MoveList::default();
        State::new(&board).moves(&mut list).unwrap();
        let mut canvas = Canvas::default();
        pivot(&mut canvas, &view, &list[0]);
        let bounds = union(canvas.items.iter().map(Item::bounds));
        assert!(
            distance(bounds.center(), Point::ZERO) < 0.01 && bounds.width() > 0.3 * view.unit()
        );
    }
}
