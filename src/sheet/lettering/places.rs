//! The places in a cell at which its name is tried, as ways from the centre to the name's middle.

use std::f64::consts::TAU;

use kurbo::{Point, Size, Vec2};

use crate::board::{Cell, Shape};
use crate::geometry::{distance, unit};
use crate::sheet::view::View;

/// Points all round a centre, from the upper left.
pub(super) fn around(centre: Point, radius: f64, count: u32) -> impl Iterator<Item = Point> {
    (0..count).map(move |index| {
        centre + unit(TAU * (f64::from(index) / f64::from(count) - 0.375)) * radius
    })
}

#[derive(Clone, Copy)]
pub(super) struct Places<'p> {
    pub view: &'p View<'p>,
    pub cell: Cell,
    /// How far from the cell's sides a name may begin.
    pub inset: f64,
    /// The size of the name.
    pub label: Size,
}

impl Places<'_> {
    fn shape(self) -> Shape {
        self.view.shape(self.cell)
    }

    /// The few that like cells can share. None is at the bottom of a cell, where a name would
    /// pair up with those of the next row.
    pub fn steady(self) -> Vec<Vec2> {
        let pitch = self.view.unit();
        match self.shape() {
            Shape::Square => self.usual()[..2].to_vec(),
            Shape::Hexagon => {
                let side = 0.485 * pitch - self.inset - self.label.width / 2.0;
                let beside = [-side, side].map(|x| [-0.16, 0.16].map(|y| Vec2::new(x, y * pitch)));
                [&self.usual()[..1], beside.as_flattened()].concat()
            }
            Shape::Polygon => self.along_the_sides(7),
            Shape::Round if self.view.has_dots() => self.usual(),
            Shape::TriangleUp | Shape::TriangleDown | Shape::Round => Vec::new(),
        }
    }

    /// Those at which a name looks best.
    pub fn usual(self) -> Vec<Vec2> {
        let Self { view, cell, inset, label } = self;
        let pitch = view.unit();
        match self.shape() {
            Shape::Square => self.along_top_and_bottom(),
            Shape::Hexagon => {
                let top = (0.49 * pitch - inset) * 2.0 / 3_f64.sqrt() - label.width / 12_f64.sqrt();
                let up = Vec2::new(0.0, label.height / 2.0 - top);
                vec![up, -up]
            }
            Shape::TriangleUp | Shape::TriangleDown => {
                let corners = view.corners(cell);
                let toward =
                    |share: f64| corners.iter().map(move |&at| (at - view.at(cell)) * share);
                toward(0.56).chain(toward(0.5)).collect()
            }
            Shape::Polygon => self.along_the_sides(24),
            Shape::Round if view.has_dots() => {
                let corner = Vec2::new(label.width, label.height) / 2.0;
                let corner = corner + Vec2::new(0.125 * pitch, 0.1 * pitch);
                let quarters = [(-1.0, -1.0), (1.0, -1.0), (-1.0, 1.0), (1.0, 1.0)];
                quarters.map(|(x, y)| Vec2::new(x * corner.x, y * corner.y)).into()
            }
            Shape::Round => {
                let inside = [0.13, 0.19, -0.19].map(|y| Vec2::new(0.0, y * pitch));
                let sides = [-0.2, 0.2].map(|x| Vec2::new(x * pitch, 0.0));
                let slanting = around(Point::ZERO, 0.215 * pitch, 48).map(Point::to_vec2);
                inside.into_iter().chain(sides).chain(slanting).collect()
            }
        }
    }

    /// In a polygon: as far out as the name can go, straight up and then ever further from that.
    fn along_the_sides(self, count: u32) -> Vec<Vec2> {
        let centre = self.view.at(self.cell);
        let corners = self.view.corners(self.cell);
        let sides = || corners.iter().zip(corners.iter().cycle().skip(1));
        let furthest = |way: Vec2| {
            let until_side = |(&from, &to): (&Point, &Point)| {
                let outward = -(to - from).turn_90() / distance(from, to);
                let half = outward.x.abs() * self.label.width + outward.y.abs() * self.label.height;
                let room = (from - centre).dot(outward) - half / 2.0 - self.inset;
                (way.dot(outward) > 1e-6).then(|| room / way.dot(outward))
            };
            let reach = sides().filter_map(until_side).fold(f64::INFINITY, f64::min);
            way * (reach - 0.03 * self.view.unit())
        };
        let turn = |index: u32| {
            f64::from(index.div_ceil(2)) / 24.0 * if index.is_multiple_of(2) { 1.0 } else { -1.0 }
        };
        (0..count).map(|index| furthest(unit(TAU * (turn(index) - 0.25)))).collect()
    }

    /// In a square: the corners, unless upper floors cover them, then the middles, then between.
    fn along_top_and_bottom(self) -> Vec<Vec2> {
        let pitch = self.view.unit();
        let reach = 0.485 * pitch - self.inset;
        let corner = Vec2::new(reach - self.label.width / 2.0, reach - self.label.height / 2.0);
        let has_floors = self.view.grid().floors() > 1;
        let ends = if has_floors { [0.0; 2] } else { [-corner.x, corner.x] };
        let between = [-0.2, 0.2, -0.25, 0.25].map(|x| x * pitch);
        let mut ways = Vec::new();
        for across in [&ends[..], &[0.0], &between] {
            for y in [-corner.y, corner.y] {
                ways.extend(across.iter().map(|&x| Vec2::new(x, y)));
            }
        }
        ways
    }

    /// The usual ones, and then circles of others.
    pub fn all(self) -> impl Iterator<Item = Vec2> {
        let label = self.label;
        let pitch = self.view.unit();
        let shape = self.shape();
        let reaches: &[f64] = match shape {
            Shape::Square => &[0.42, 0.38, 0.33],
            Shape::Hexagon => &[0.38, 0.41, 0.35, 0.3],
            Shape::TriangleUp | Shape::TriangleDown => &[0.6, 0.45, 0.33],
            Shape::Polygon => &[0.33],
            Shape::Round if self.view.has_dots() => &[0.16, 0.22, 0.28, 0.35, 0.45],
            Shape::Round => &[0.4, 0.44, 0.49],
        };
        // The lines at a dot leave room only in a few wedges.
        let count = if self.view.has_dots() { 16 } else { 48 };
        let circle = move |&reach: &f64| {
            around(Point::ZERO, 1.0, count).map(Point::to_vec2).map(move |way| {
                // Beside a disc, it is the nearest point of the name that keeps its distance.
                let half = (way.x.abs() * label.width + way.y.abs() * label.height) / 2.0;
                let clearance = if shape == Shape::Round { half } else { 0.0 };
                way * (reach * pitch + clearance)
            })
        };
        self.usual().into_iter().chain(reaches.iter().flat_map(circle))
    }
}
