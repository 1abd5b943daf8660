//! A board's geometry at some scale, with y growing downward as on a page.

use std::f64::consts::{PI, TAU};
use std::sync::LazyLock;

use kurbo::{Point, Rect, Size, Vec2};
use rustc_hash::FxHashMap;

use super::joints::Joints;
use super::page::Form;
use super::theme::Theme;
use super::trace::Trace;
use crate::board::{Board, Cell, CellSet, Grid, Line, Shape, Tiling};
use crate::geometry::{angle_of, unit};

pub(super) struct View<'v> {
    pub board: &'v Board,
    pub theme: Theme,
    pub scale: f64,
    /// The cells to draw.
    pub shown: CellSet,
}

/// A side of a tile, with the tile on its right.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Side {
    pub from: Point,
    pub to: Point,
    /// Whether no other tile of the set lies beyond it.
    pub is_boundary: bool,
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

    pub fn shows_both(&self, one: Cell, other: Cell) -> bool {
        self.shown.contains(one) && self.shown.contains(other)
    }

    /// Whether the cells are circles on a web of lines, rather than tiles.
    pub fn is_web(&self) -> bool {
        self.has_dots()
            || matches!(self.grid().tiling(), Tiling::Rings | Tiling::Arcs | Tiling::Free)
    }

    /// Whether the web's lines run right up to a dot in each circle, as on a morris board.
    pub fn has_dots(&self) -> bool {
        self.grid().tiling() == Tiling::Points || self.board.design().print.points
    }

    /// Whether the web's lines stop at an outlined circle.
    pub fn has_discs(&self) -> bool {
        self.is_web() && !self.has_dots()
    }

    /// The shape that a cell is drawn in.
    pub fn shape(&self, cell: Cell) -> Shape {
        if self.has_dots() { Shape::Round } else { self.grid().site(cell).shape }
    }

    /// The length to which strokes, arrows and labels are in proportion.
    pub fn unit(&self) -> f64 {
        let print = &self.board.design().print;
        let real = if self.is_web() { print.pitch.min(print.marble * 1.25) } else { print.pitch };
        self.scale * real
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

    /// Clockwise.
    pub fn corners(&self, cell: Cell) -> Vec<Point> {
        // Worked out once, since every diagram asks for the corners of every cell.
        static WAYS: LazyLock<[Vec<Vec2>; 4]> = LazyLock::new(|| {
            let ways = |count: u32, first: f64| {
                (0..count)
                    .map(|index| unit(first + TAU * f64::from(index) / f64::from(count)))
                    .collect()
            };
            [ways(4, PI / 4.0), ways(6, -PI / 2.0), ways(3, -PI / 2.0), ways(3, PI / 2.0)]
        });
        let [square, hexagon, up, down] = &*WAYS;
        let (ways, radius) = match self.shape(cell) {
            Shape::Square => (square, 0.5_f64.sqrt()),
            Shape::Hexagon => (hexagon, 1.0 / 3_f64.sqrt()),
            Shape::TriangleUp => (up, 1.0),
            Shape::TriangleDown => (down, 1.0),
            Shape::Round => return Vec::new(),
            Shape::Polygon => {
                let corners = self.grid().site(cell).corners.iter().rev();
                return corners.map(|&corner| self.place(corner)).collect();
            }
        };
        let centre = self.at(cell);
        let radius = radius * self.unit();
        ways.iter().map(|&way| centre + way * radius).collect()
    }

    pub fn form(&self, cell: Cell) -> Form {
        match self.shape(cell) {
            Shape::Square => {
                Form::Rect(Rect::from_center_size(self.at(cell), (self.unit(), self.unit())))
            }
            Shape::Round => Form::Circle(self.at(cell), self.radius(cell)),
            _ => Form::Polygon(self.corners(cell)),
        }
    }

    /// Each side of some tiles once.
    pub fn sides(&self, cells: &CellSet) -> Vec<Side> {
        // Midpoints fall on a lattice of these steps, which rounding cannot confuse.
        let lattice = match self.grid().tiling() {
            Tiling::Hex => Vec2::new(0.25, 3_f64.sqrt() / 4.0),
            Tiling::Triangles => Vec2::new(3_f64.sqrt() / 4.0, 0.25),
            _ => Vec2::new(0.5, 0.5),
        };
        let step = lattice * self.unit();
        let origin = self.at(Cell::new(0));
        // Those of a tiling's polygons fall on none.
        let mut joints = (self.grid().tiling() == Tiling::Tiles).then(Joints::default);
        let mut index: FxHashMap<(i64, i64), usize> = FxHashMap::default();
        index.reserve(3 * cells.len());
        let mut sides: Vec<Side> = Vec::with_capacity(3 * cells.len());
        for corners in cells.iter().map(|cell| self.corners(cell)) {
            for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
                let middle = from.midpoint(to) - origin;
                let key = ((middle.x / step.x).round() as i64, (middle.y / step.y).round() as i64);
                let place = match &mut joints {
                    Some(joints) => joints.number((middle / self.unit()).to_point()),
                    None => *index.entry(key).or_insert(sides.len()),
                };
                match sides.get_mut(place) {
                    Some(shared) => shared.is_boundary = false,
                    None => sides.push(Side { from, to, is_boundary: true }),
                }
            }
        }
        sides
    }

    /// The way between two neighbours on a line, travelling with its order or against it.
    pub fn trace(&self, line: &Line, from: Cell, to: Cell, forward: bool) -> Trace {
        let start = self.at(from);
        let end = self.at(to);
        let clockwise_about =
            |centre: Point| (angle_of(end - centre) - angle_of(start - centre)).rem_euclid(TAU);
        if let Some(bend) = line.bend {
            let centre = self.place(bend.centre);
            let sweep = if from == to {
                TAU
            } else if bend.clockwise == forward {
                clockwise_about(centre)
            } else {
                clockwise_about(centre) - TAU
            };
            return Trace::winding(start, end, centre, sweep);
        }
        let has_rings = self.grid().tiling() == Tiling::Rings;
        if has_rings && !line.added && !line.runs_in(Tiling::Rings.orthogonal()) {
            let shorter_way = (clockwise_about(Point::ZERO) + PI).rem_euclid(TAU) - PI;
            return Trace::winding(start, end, Point::ZERO, shorter_way);
        }
        if self.goes_round_the_back(line, from, to, forward) {
            return self.shortest_way(from, to);
        }
        Trace::straight(start, end)
    }

    pub fn goes_round_the_back(&self, line: &Line, from: Cell, to: Cell, forward: bool) -> bool {
        self.grid().wrap().is_any()
            && self.grid().crosses_seam(from, to, line.heading_when(forward))
    }

    /// The box round a board whose sides meet, gaps included.
    pub fn wrapped_frame(&self) -> Option<Rect> {
        let frame = self.grid().frame().filter(|frame| frame.wrap.is_any())?;
        let pitch = self.board.design().print.pitch * self.scale;
        let size = Size::new(frame.columns.into(), frame.rows.into()) * pitch;
        Some(Rect::from_center_size(Point::ZERO, size))
    }

    /// How far a point is from where it would be in the frame, by going round the back.
    pub fn laps(&self, at: Point) -> Vec2 {
        let Some(frame) = self.wrapped_frame() else { return Vec2::ZERO };
        let wrap = self.grid().wrap();
        let lap = |wraps, at: f64, size: f64| if wraps { (at / size).round() * size } else { 0.0 };
        let across = lap(wrap.east_west, at.x, frame.width());
        Vec2::new(across, lap(wrap.north_south, at.y, frame.height()))
    }

    /// The straight way between two cells, round the back if that is shorter.
    pub fn shortest_way(&self, from: Cell, to: Cell) -> Trace {
        let start = self.at(from);
        let end = self.at(to);
        // Just half way round, the front is plainer.
        Trace::leaping(start, end, self.laps(((end - start) * 0.999).to_point()))
    }

    /// The sides of some tiles that have no other of them beyond.
    pub fn boundary(&self, cells: &CellSet) -> Vec<Side> {
        self.sides(cells).into_iter().filter(|side| side.is_boundary).collect()
    }

    /// How far a cell's drawing reaches beyond its shape: its border, or its name.
    pub fn fringe(&self) -> f64 {
        let share = if self.is_web() { 0.22 } else { 0.03 };
        self.unit() * share
    }
}
