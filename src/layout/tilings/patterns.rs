//! The sixteen tilings, each as a patch and the way that it repeats.
//!
//! Boards name their cells by these patches, so none may ever change.

use super::patch::Patch;
use super::tile::{Tile, apothem, polar};
use crate::geometry::Point;

/// One of the sixteen tilings.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Pattern {
    pub name: &'static str,
    pub(super) patch: fn() -> Patch,
}

impl Pattern {
    /// The semi-regular tilings, then their duals in the same order.
    pub const ALL: [Self; 16] = [
        Self { name: "octagons", patch: octagons },
        Self { name: "kagome", patch: kagome },
        Self { name: "dodecagons", patch: dodecagons },
        Self { name: "wheels", patch: wheels },
        Self { name: "medallions", patch: medallions },
        Self { name: "snub-hexagons", patch: snub_hexagons },
        Self { name: "snub-squares", patch: snub_squares },
        Self { name: "stripes", patch: stripes },
        Self { name: "tetrakis", patch: tetrakis },
        Self { name: "rhombille", patch: rhombille },
        Self { name: "triakis", patch: triakis },
        Self { name: "kites", patch: kites },
        Self { name: "kisrhombille", patch: kisrhombille },
        Self { name: "florets", patch: florets },
        Self { name: "cairo", patch: cairo },
        Self { name: "houses", patch: houses },
    ];

    pub fn named(word: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|pattern| pattern.name.eq_ignore_ascii_case(word))
    }
}

/// Two octagons and two squares, like the corner of a chessboard.
fn octagons() -> Patch {
    let octagon = Tile::regular(8, Point::ZERO, 0.0);
    let others = [octagon.beside(4, 0.0), octagon.beside(8, 45.0), octagon.beside(4, 90.0)];
    Patch::in_squares(across_two(8, 4), hub_and(octagon, others))
}

/// A rhombus, so that the board has straight sides.
fn kagome() -> Patch {
    let hexagon = Tile::regular(6, Point::ZERO, 30.0);
    let triangles = [30.0, 210.0].map(|facing| hexagon.beside(3, facing));
    Patch::in_hexagons(2.0, hub_and(hexagon, triangles)).leaning()
}

fn dodecagons() -> Patch {
    let dodecagon = Tile::regular(12, Point::ZERO, 0.0);
    let triangles = [30.0, 210.0].map(|facing| dodecagon.beside(3, facing));
    Patch::in_hexagons(2.0 * apothem(12), hub_and(dodecagon, triangles))
}

fn wheels() -> Patch {
    wheel(6, 3)
}

fn medallions() -> Patch {
    wheel(12, 6)
}

/// A hub in a whole ring of squares and the polygons between them. Neighbours share their rings.
fn wheel(hub_sides: usize, between: usize) -> Patch {
    let hub = Tile::regular(hub_sides, Point::ZERO, 0.0);
    let ring = evenly(6, 0.0).flat_map(|facing| {
        let square = hub.beside(4, facing);
        [square.beside(between, facing + 90.0), square]
    });
    let ring: Vec<Tile> = ring.collect();
    Patch::in_hexagons(across_two(hub_sides, 4), hub_and(hub, ring))
}

/// A six-pointed star, with a triangle in two opposite notches.
fn snub_hexagons() -> Patch {
    let facing = 30.0 - snub_tilt();
    let hexagon = Tile::regular(6, Point::ZERO, facing);
    let points = evenly(6, facing).map(|facing| hexagon.beside(3, facing));
    let notches = evenly(2, facing).map(|way| hexagon.beside(3, way).beside(3, way + 60.0));
    let triangles: Vec<Tile> = points.chain(notches).collect();
    Patch::in_hexagons(7_f64.sqrt(), hub_and(hexagon, triangles))
}

/// Two squares and two pairs of triangles, like the corner of a chessboard.
fn snub_squares() -> Patch {
    let square = Tile::regular(4, Point::ZERO, 15.0);
    let east = square.beside(3, 15.0);
    let north = square.beside(3, 105.0);
    let others = [east.beside(4, 75.0), east.beside(3, 315.0), north.beside(3, 45.0), east, north];
    Patch::in_squares(snub_width(), hub_and(square, others))
}

fn stripes() -> Patch {
    let square = Tile::regular(4, Point::ZERO, 0.0);
    let triangles = [90.0, 270.0].map(|facing| square.beside(3, facing));
    in_stripes(hub_and(square, triangles))
}

fn tetrakis() -> Patch {
    Patch::in_squares(2.0 * apothem(8), flower(&[4, 8, 8], 0.0))
}

fn rhombille() -> Patch {
    Patch::in_hexagons(2.0, flower(&[3, 6, 3, 6], 90.0))
}

/// A triangle of three tiles, with one more on each of its sides.
fn triakis() -> Patch {
    let mut tiles = flower(&[3, 12, 12], 30.0);
    for (index, way) in evenly(3, 30.0).enumerate() {
        tiles.push(Tile::dual(&[12, 3, 12], tiles[index].at + polar(1.0, way), way + 180.0));
    }
    Patch::in_hexagons(2.0 * apothem(12), tiles)
}

fn kites() -> Patch {
    Patch::in_hexagons(across_two(6, 4), flower(&[6, 4, 3, 4], 30.0))
}

/// Every other tile is the mirror image of the one before.
fn kisrhombille() -> Patch {
    let pair = |angle| [Tile::petal(&[12, 4, 6], angle), Tile::petal(&[12, 6, 4], angle + 30.0)];
    Patch::in_hexagons(across_two(12, 4), evenly(6, 15.0).flat_map(pair).collect())
}

fn florets() -> Patch {
    Patch::in_hexagons(7_f64.sqrt(), flower(&[6, 3, 3, 3, 3], -snub_tilt()))
}

fn cairo() -> Patch {
    Patch::in_squares(snub_width(), flower(&[4, 3, 4, 3, 3], 60.0))
}

/// Two houses, floor to floor.
fn houses() -> Patch {
    let house = |way| Tile::dual(&[4, 3, 3, 3, 4], polar(0.5, way).to_point(), way + 180.0);
    in_stripes([90.0, 270.0].map(house).into())
}

fn hub_and(hub: Tile, others: impl IntoIterator<Item = Tile>) -> Vec<Tile> {
    std::iter::once(hub).chain(others).collect()
}

/// The duals of all the corners of `figure`'s first polygon, which meet at (0, 0).
fn flower(figure: &[usize], first: f64) -> Vec<Tile> {
    evenly(figure[0], first).map(|angle| Tile::petal(figure, angle)).collect()
}

/// So many angles that share a full turn between them.
fn evenly(count: usize, first: f64) -> impl Iterator<Item = f64> {
    (0..count).map(move |index| first + 360.0 * index as f64 / count as f64)
}

/// The width of two regular polygons that stand side to side.
fn across_two(sides: usize, other_sides: usize) -> f64 {
    2.0 * (apothem(sides) + apothem(other_sides))
}

/// How far the snub hexagons are turned clockwise, so that their rows are level.
fn snub_tilt() -> f64 {
    libm::atan2(3_f64.sqrt(), 5.0).to_degrees()
}

/// From one snub square to the next that leans the same way.
fn snub_width() -> f64 {
    (2.0 + 3_f64.sqrt()).sqrt()
}

/// Rows as high as a square and a triangle.
fn in_stripes(tiles: Vec<Tile>) -> Patch {
    Patch::in_bricks(1.0, 1.0 + 3_f64.sqrt() / 2.0, tiles)
}
