//! One polygon of a tiling. Angles are in degrees, anticlockwise from east.
//!
//! The unit of length is the side of the regular polygons, which in a dual tiling is the distance
//! between two neighbours.

use std::f64::consts::PI;

use crate::geometry::{Point, SAME_POINT, Vec2, angle_of, unit};

/// A polygon whose sides all touch one circle.
#[derive(Clone, Debug)]
pub(super) struct Tile {
    /// The centre of that circle.
    pub at: Point,
    pub radius: f64,
    /// From `at`, anticlockwise.
    pub corners: Vec<Vec2>,
}

impl Tile {
    /// A regular polygon with a side that faces this way.
    pub fn regular(sides: usize, at: Point, facing: f64) -> Self {
        let turn = 360.0 / sides as f64;
        let corner = |index| polar(circumradius(sides), facing + turn * (index as f64 + 0.5));
        Self { at, radius: apothem(sides), corners: (0..sides).map(corner).collect() }
    }

    /// The dual of a vertex: its corners are the centres of the regular polygons round it.
    /// `figure` lists their numbers of sides, anticlockwise from an edge that leaves this way.
    pub fn dual(figure: &[usize], at: Point, mut edge: f64) -> Self {
        let mut corners = Vec::new();
        for &sides in figure {
            let angle = 180.0 - 360.0 / sides as f64;
            corners.push(polar(circumradius(sides), edge + angle / 2.0));
            edge += angle;
        }
        Self { at, radius: 0.5, corners }
    }

    /// The dual of the corner that lies this way on `figure`'s first polygon, centred on (0, 0).
    pub fn petal(figure: &[usize], angle: f64) -> Self {
        let at = polar(circumradius(figure[0]), angle).to_point();
        Self::dual(figure, at, angle + 90.0 + 180.0 / figure[0] as f64)
    }

    /// The regular polygon on the side of this one that faces this way.
    pub fn beside(&self, sides: usize, facing: f64) -> Self {
        let at = self.at + polar(self.radius + apothem(sides), facing);
        Self::regular(sides, at, facing + 180.0)
    }

    pub fn moved(&self, by: Vec2) -> Self {
        Self { at: self.at + by, ..self.clone() }
    }

    /// Turned about (0, 0).
    pub fn turned(&self, angle: f64) -> Self {
        let east = polar(1.0, angle);
        let turn = |way: Vec2| east * way.x + east.turn_90() * way.y;
        let corners = self.corners.iter().map(|&corner| turn(corner)).collect();
        Self { at: turn(self.at.to_vec2()).to_point(), radius: self.radius, corners }
    }

    /// The turn that makes its left and right alike, if any does: none at all for choice, then one
    /// that stands it on a side, then one that stands it on a corner.
    pub fn upright_turn(&self) -> Option<f64> {
        let feet = self.sides().map(|(middle, _)| middle - self.at).chain(self.corners.clone());
        let turns = feet.map(|foot| 270.0 - angle_of(foot).to_degrees());
        std::iter::once(0.0).chain(turns).find(|&turn| self.turned(turn).is_upright())
    }

    fn is_upright(&self) -> bool {
        let has = |image: Vec2| {
            self.corners.iter().any(|&corner| (corner - image).hypot2() < SAME_POINT * SAME_POINT)
        };
        self.corners.iter().all(|corner| has(Vec2::new(-corner.x, corner.y)))
    }

    /// The middle of each side, and the way along it, anticlockwise.
    pub fn sides(&self) -> impl Iterator<Item = (Point, Vec2)> + '_ {
        let ends = self.corners.iter().zip(self.corners.iter().cycle().skip(1));
        ends.map(|(&from, &to)| (self.at + (from + to) / 2.0, to - from))
    }
}

pub(super) fn polar(length: f64, angle: f64) -> Vec2 {
    unit(angle.to_radians()) * length
}

/// From the centre of a regular polygon to the middle of a side.
pub(super) fn apothem(sides: usize) -> f64 {
    0.5 / libm::tan(PI / sides as f64)
}

fn circumradius(sides: usize) -> f64 {
    0.5 / libm::sin(PI / sides as f64)
}
