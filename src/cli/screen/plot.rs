//! Pictures to scale that have lines in them: the polygons of a tiling, or cells on their curves.

use std::f64::consts::TAU;

use kurbo::{Point, Rect, Vec2};

use super::canvas::{Canvas, Contents, MOST_COLUMNS, Patch, Place};
use super::dots::{self, Dots};
use crate::board::{Cell, Grid, Line, Site};
use crate::cli::console::COLUMNS;
use crate::geometry::{angle_of, closest_pair, distance, unit};

pub(super) struct Plot<'p> {
    pub grid: &'p Grid,
    pub contents: Contents<'p>,
}

/// From the paper to the screen, whose characters are twice as high as they are wide.
#[derive(Clone, Copy)]
struct Projection {
    bounds: Rect,
    /// Columns to a millimetre.
    scale: f64,
}

impl Projection {
    /// Each whole width from one scale down to another, as far as it is within `room` columns.
    fn shrinking(bounds: Rect, from: f64, to: f64, room: usize) -> impl Iterator<Item = Self> {
        let side = bounds.size().max_side();
        let most = from.min(room as f64 / bounds.width()).min(f64::from(MOST_COLUMNS) / side);
        let sizes = (to * side).ceil().max(1.0) as u32..=((most * side) as u32).min(MOST_COLUMNS);
        sizes.rev().map(move |size| Self { bounds, scale: f64::from(size) / side })
    }

    fn of(self, at: Point) -> Point {
        let way = Vec2::new(at.x - self.bounds.x0, (self.bounds.y1 - at.y) / 2.0);
        Point::new(1.5, 0.5) + way * self.scale
    }
}

impl Plot<'_> {
    /// The outlines of the polygons, if each can hold its cell within so many columns.
    pub fn polygons(&self, columns: usize) -> Option<String> {
        /// The columns across the circle that fits in the smallest polygon.
        const ROOMY: f64 = 8.0;
        const TIGHT: f64 = 4.5;
        let width = |site: &Site| match site.corners[..] {
            [from, to, ..] => 2.0 * (to - from).cross(site.at - from) / distance(from, to),
            _ => 0.0,
        };
        let sites = self.grid.sites();
        let least = sites.iter().map(width).reduce(f64::min).filter(|&least| least > 0.0)?;
        let bounds = bounds(sites.iter().flat_map(|site| &site.corners).copied())?;
        Projection::shrinking(bounds, ROOMY / least, TIGHT / least, columns - 2)
            .find_map(|projection| self.polygons_in(projection))
    }

    fn polygons_in(&self, projection: Projection) -> Option<String> {
        let mut dots = Dots::default();
        for corners in self.grid.sites().iter().map(|site| &site.corners) {
            for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
                dots.draw(projection.of(from), projection.of(to));
            }
        }
        let mut canvas = Canvas::default();
        for cell in self.grid.cells() {
            let middle = projection.of(self.grid.at(cell));
            let (sign, name) = (self.contents.of(cell), self.name(cell));
            if let Some((line, column)) = room_at(middle, sign.width + name.width, 1, &dots) {
                canvas.put(line, column, sign.followed_by(name));
            } else {
                let (line, column) = room_at(middle, sign.width.max(name.width), 2, &dots)?;
                canvas.put(line, column, sign);
                canvas.put(line + 1, column + usize::from(name.width < self.contents.width), name);
            }
        }
        dots.put_beneath(&mut canvas);
        Some(canvas.text())
    }

    /// The cells on the layout's own lines, if some of every step can be seen on a usual screen.
    pub fn web(&self) -> Option<String> {
        /// The columns between the two closest cells.
        const ROOMY: f64 = 12.0;
        const TIGHT: f64 = 3.0;
        /// The columns across a board of few cells.
        const SMALL: f64 = 32.0;
        let grid = self.grid;
        let centres: Vec<Point> = grid.cells().map(|cell| grid.at(cell)).collect();
        let (.., least) = closest_pair(&centres)?;
        let own = grid.lines().iter().filter(|line| !line.added);
        let steps: Vec<Vec<Point>> =
            own.flat_map(|line| line.steps().map(move |step| course(grid, line, step))).collect();
        let bounds = bounds(steps.iter().flatten().chain(&centres).copied())?;
        let longest_name = grid.cells().map(|cell| self.name(cell).width).max()?;
        let room = COLUMNS - self.contents.width - longest_name;
        let largest = (ROOMY / least).max(SMALL / bounds.size().max_side());
        Projection::shrinking(bounds, largest, TIGHT / least, room)
            .find_map(|projection| self.web_in(projection, &steps))
    }

    fn web_in(&self, projection: Projection, steps: &[Vec<Point>]) -> Option<String> {
        let mut canvas = Canvas::default();
        for cell in self.grid.cells() {
            let (line, middle) = dots::place(projection.of(self.grid.at(cell)));
            canvas.put(
                line,
                middle.saturating_sub(1),
                self.contents.of(cell).followed_by(self.name(cell)),
            );
        }
        if !canvas.shows(self.grid.len()) {
            return None;
        }
        let mut dots = Dots::default();
        for step in steps {
            let points: Vec<Point> = step.iter().map(|&at| projection.of(at)).collect();
            if points.iter().all(|&at| canvas.covers(dots::place(at))) {
                return None;
            }
            points.windows(2).for_each(|pair| dots.draw(pair[0], pair[1]));
        }
        dots.put_beneath(&mut canvas);
        Some(canvas.text())
    }

    fn name(&self, cell: Cell) -> Patch {
        Patch::faint(&self.grid.name(cell).to_string())
    }
}

fn bounds(points: impl Iterator<Item = Point>) -> Option<Rect> {
    points.map(|at| Rect::from_points(at, at)).reduce(|all, next| all.union(next))
}

/// The upper left of the box that holds a point most nearly in its middle, and touches no line.
fn room_at(middle: Point, width: usize, height: usize, dots: &Dots) -> Option<Place> {
    let (line, column) = dots::place(middle);
    let boxes = (line.saturating_sub(height - 1)..=line)
        .flat_map(|top| (column.saturating_sub(width - 1)..=column).map(move |left| (top, left)));
    let is_clear = |&(top, left): &Place| {
        (top..top + height).all(|line| (left..left + width).all(|at| !dots.touch((line, at))))
    };
    let off_centre = |&(top, left): &Place| {
        let across = left as f64 + width as f64 / 2.0 - middle.x;
        let down = top as f64 + height as f64 / 2.0 - middle.y;
        across.abs() + 2.0 * down.abs()
    };
    boxes.filter(is_clear).min_by(|a, b| off_centre(a).total_cmp(&off_centre(b)))
}

/// Points along a step of a line, from end to end.
fn course(grid: &Grid, line: &Line, (from, to): (Cell, Cell)) -> Vec<Point> {
    let (start, end) = (grid.at(from), grid.at(to));
    let shares = |pieces: u32| (0..=pieces).map(move |piece| f64::from(piece) / f64::from(pieces));
    let Some(bend) = line.bend else {
        return shares(4).map(|share| start.lerp(end, share)).collect();
    };
    let first = angle_of(start - bend.centre);
    let anticlockwise = (angle_of(end - bend.centre) - first).rem_euclid(TAU);
    let sweep = if bend.clockwise { anticlockwise - TAU } else { anticlockwise };
    let radius = distance(start, bend.centre);
    shares(16).map(|share| bend.centre + unit(first + share * sweep) * radius).collect()
}
