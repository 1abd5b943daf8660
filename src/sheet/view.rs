//! A board's geometry at some scale, with y growing downward as on a page.

use std::f64::consts::{PI, TAU};

use kurbo::{BezPath, Point, Rect, Vec2};
use rustc_hash::FxHashMap;

use super::free_lines;
use super::page::{Form, spiral, union};
use super::theme::Theme;
use crate::board::{Board, Cell, CellSet, Grid, Line, Shape, Tiling};
use crate::geometry::{angle_of, distance, unit};

pub(super) struct View<'v> {
    pub board: &'v Board,
    pub theme: Theme,
    pub scale: f64,
    /// The cells to draw.
    pub shown: CellSet,
}

/// How a line of a web is drawn.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Thread {
    Minor,
    Main,
    /// In a pattern of its own, which has this number.
    Marked(usize),
}

/// The way from one cell to the next: straight, or winding about a centre.
#[derive(Clone, Copy)]
pub(super) struct Trace {
    from: Point,
    to: Point,
    /// The centre, and the angle swept.
    bend: Option<(Point, f64)>,
}

impl Trace {
    pub fn straight(from: Point, to: Point) -> Self {
        Self { from, to, bend: None }
    }

    /// An arc whose middle lies so far to the right of the straight way.
    pub fn bowed(from: Point, to: Point, bulge: f64) -> Self {
        let half = distance(from, to) / 2.0;
        let right = (to - from).turn_90() / (2.0 * half);
        let radius = (half * half + bulge * bulge) / (2.0 * bulge);
        let centre = from.midpoint(to) + right * (bulge - radius);
        Self { from, to, bend: Some((centre, -4.0 * libm::atan(bulge / half))) }
    }

    /// The angle that it winds through.
    pub fn sweep(&self) -> f64 {
        self.bend.map_or(0.0, |(_, sweep)| sweep)
    }

    /// The stretch between two fractions of the way.
    pub fn part(&self, start: f64, end: f64) -> Self {
        let bend = self.bend.map(|(centre, sweep)| (centre, sweep * (end - start)));
        Self { from: self.point(start), to: self.point(end), bend }
    }

    fn radii(&self, centre: Point) -> [f64; 2] {
        [distance(self.from, centre), distance(self.to, centre)]
    }

    /// The point a fraction of the way along.
    pub fn point(&self, along: f64) -> Point {
        let Some((centre, sweep)) = self.bend else { return self.from.lerp(self.to, along) };
        let [first, last] = self.radii(centre);
        centre
            + unit(angle_of(self.from - centre) + sweep * along) * (first + (last - first) * along)
    }

    /// The direction of travel there, as a unit vector.
    pub fn heading(&self, along: f64) -> Vec2 {
        unit(angle_of(self.point(along + 1e-3) - self.point(along - 1e-3)))
    }

    pub fn length(&self) -> f64 {
        let Some((centre, sweep)) = self.bend else { return distance(self.from, self.to) };
        let [first, last] = self.radii(centre);
        Vec2::new(f64::midpoint(first, last) * sweep, last - first).hypot2().sqrt()
    }

    pub fn form(&self) -> Form {
        let Some((centre, sweep)) = self.bend else { return Form::line(self.from, self.to) };
        let mut path = BezPath::new();
        path.move_to(self.from);
        spiral(&mut path, centre, self.radii(centre), angle_of(self.from - centre), sweep);
        Form::Path(path)
    }
}

impl<'v> View<'v> {
    pub fn whole(board: &'v Board, theme: Theme) -> Self {
        Self { board, theme, scale: 1.0, shown: board.grid().all() }
    }

    pub fn grid(&self) -> &'v Grid {
        self.board.grid()
    }

    pub fn place(&self, at: Point) -> Point {
        Point::new(at.x * self.scale, -at.y * self.scale)
    }

    pub fn at(&self, cell: Cell) -> Point {
        self.place(self.grid().at(cell))
    }

    /// Whether the cells are circles on a web of lines, rather than tiles.
    pub fn is_web(&self) -> bool {
        matches!(self.grid().tiling(), Tiling::Rings | Tiling::Arcs | Tiling::Free)
    }

    /// The length to which strokes, arrows and labels are in proportion.
    pub fn unit(&self) -> f64 {
        let print = &self.board.design().print;
        self.scale * if self.is_web() { print.pitch.min(print.marble * 1.25) } else { print.pitch }
    }

    /// A little smaller than the real marble, so that it hides nothing around it.
    pub fn marble_radius(&self) -> f64 {
        (self.board.design().print.marble * self.scale * 0.44).min(self.unit() * 0.37)
    }

    pub fn radius(&self, cell: Cell) -> f64 {
        match self.grid().name(cell).floor {
            1 => 0.37 * self.unit(),
            floor => self.ring_radius(floor),
        }
    }

    /// Every second floor lies over the same points, and is drawn as a wider ring.
    pub fn ring_radius(&self, floor: u16) -> f64 {
        self.unit() * (0.36 - 0.15 / f64::from(floor / 2).sqrt())
    }

    pub fn corners(&self, cell: Cell) -> Vec<Point> {
        let (count, radius, first) = match self.grid().site(cell).shape {
            Shape::Square => (4, 0.5_f64.sqrt(), PI / 4.0),
            Shape::Hexagon => (6, 1.0 / 3_f64.sqrt(), -PI / 2.0),
            Shape::TriangleUp => (3, 1.0, -PI / 2.0),
            Shape::TriangleDown => (3, 1.0, PI / 2.0),
            Shape::Round => return Vec::new(),
        };
        let corner = |index| {
            self.at(cell)
                + unit(first + TAU * f64::from(index) / f64::from(count)) * (radius * self.unit())
        };
        (0..count).map(corner).collect()
    }

    pub fn form(&self, cell: Cell) -> Form {
        match self.grid().site(cell).shape {
            Shape::Square => {
                Form::Rect(Rect::from_center_size(self.at(cell), (self.unit(), self.unit())))
            }
            Shape::Round => Form::Circle(self.at(cell), self.radius(cell)),
            _ => Form::Polygon(self.corners(cell)),
        }
    }

    /// Each side of some tiles once, and whether it is on their boundary.
    pub fn sides(&self, cells: &CellSet) -> Vec<(Point, Point, bool)> {
        // Midpoints fall on a lattice of these steps, which rounding cannot confuse.
        let step = match self.grid().tiling() {
            Tiling::Hex => Vec2::new(0.25, 3_f64.sqrt() / 4.0),
            Tiling::Triangles => Vec2::new(3_f64.sqrt() / 4.0, 0.25),
            _ => Vec2::new(0.5, 0.5),
        } * self.unit();
        let origin = self.at(Cell::new(0));
        let mut index: FxHashMap<(i64, i64), usize> = FxHashMap::default();
        let mut sides: Vec<(Point, Point, bool)> = Vec::new();
        for corners in cells.iter().map(|cell| self.corners(cell)) {
            for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
                let middle = from.midpoint(to) - origin;
                let key = ((middle.x / step.x).round() as i64, (middle.y / step.y).round() as i64);
                let place = *index.entry(key).or_insert(sides.len());
                match sides.get_mut(place) {
                    Some(shared) => shared.2 = false,
                    None => sides.push((from, to, true)),
                }
            }
        }
        sides
    }

    /// The way between two neighbours on a line, travelling with its order or against it.
    pub fn trace(&self, line: &Line, from: Cell, to: Cell, forward: bool) -> Trace {
        let (start, end) = (self.at(from), self.at(to));
        let turn =
            |centre: Point| (angle_of(end - centre) - angle_of(start - centre)).rem_euclid(TAU);
        let bend = match line.bend {
            Some(bend) => {
                let centre = self.place(bend.centre);
                let turn = if from == to { TAU } else { turn(centre) };
                Some((
                    centre,
                    if bend.clockwise == forward || from == to { turn } else { turn - TAU },
                ))
            }
            None if self.grid().tiling() == Tiling::Rings
                && !line.runs_in(Tiling::Rings.orthogonal()) =>
            {
                Some((Point::ZERO, (turn(Point::ZERO) + PI).rem_euclid(TAU) - PI))
            }
            None => None,
        };
        Trace { from: start, to: end, bend }
    }

    /// The lines of a web between shown cells.
    pub fn web(&self) -> Vec<(Trace, Thread)> {
        if self.grid().tiling() == Tiling::Free {
            return free_lines::web(self);
        }
        let lines = self.grid().lines().iter().filter(|_| self.is_web());
        let traces = lines.flat_map(|line| {
            let lone = line
                .cells
                .first()
                .filter(|_| line.closed && line.cells.len() == 1)
                .map(|&cell| (cell, cell));
            let steps = line
                .steps()
                .chain(lone)
                .filter(|&(from, to)| self.shown.contains(from) && self.shown.contains(to));
            let thread = if line.runs_in(self.grid().tiling().orthogonal()) {
                Thread::Main
            } else {
                Thread::Minor
            };
            steps.map(move |(from, to)| (self.trace(line, from, to, true), thread))
        });
        traces.collect()
    }

    /// How far a cell's drawing reaches beyond its shape: its border, or its name.
    pub fn fringe(&self) -> f64 {
        self.unit() * if self.is_web() { 0.22 } else { 0.03 }
    }

    pub fn bounds(&self) -> Rect {
        let cells = self.shown.iter().map(|cell| self.form(cell).bounds());
        union(cells.chain(self.web().iter().map(|(trace, _)| trace.form().bounds())))
            .inflate(self.fringe(), self.fringe())
    }
}
