//! A few tiles that cover the plane when they are repeated in level rows.

use super::tile::Tile;
use crate::geometry::{PointMap, SAME_POINT, Vec2};

pub(super) struct Patch {
    /// The first is the one that a round board has in its middle.
    tiles: Vec<Tile>,
    width: f64,
    height: f64,
    /// How far every other row is moved to the right.
    indent: f64,
    /// Whether each row is moved on instead, which makes the board a parallelogram.
    leans: bool,
}

impl Patch {
    pub fn in_squares(width: f64, tiles: Vec<Tile>) -> Self {
        Self { tiles, width, height: width, indent: 0.0, leans: false }
    }

    pub fn in_bricks(width: f64, height: f64, tiles: Vec<Tile>) -> Self {
        Self { tiles, width, height, indent: width / 2.0, leans: false }
    }

    pub fn in_hexagons(width: f64, tiles: Vec<Tile>) -> Self {
        Self::in_bricks(width, width * 3_f64.sqrt() / 2.0, tiles)
    }

    pub fn leaning(self) -> Self {
        Self { leans: true, ..self }
    }

    /// The width of the circle that fits in the smallest tile.
    pub fn pitch(&self) -> f64 {
        2.0 * self.tiles.iter().map(|tile| tile.radius).fold(f64::INFINITY, f64::min)
    }

    /// The tiles of so many patches. One that lies in several is given once.
    pub fn repeated(&self, across: usize, up: usize) -> Vec<Tile> {
        let mut laid = Laid::new();
        for row in 0..up {
            let indents = if self.leans { row } else { row % 2 };
            for column in 0..across {
                let x = column as f64 * self.width + indents as f64 * self.indent;
                let by = Vec2::new(x, row as f64 * self.height);
                self.tiles.iter().for_each(|tile| laid.add(tile.moved(by)));
            }
        }
        laid.tiles
    }

    /// How many tiles [`repeated`](Self::repeated) gives, for sizes from 1 up.
    pub fn count(&self, across: u128, up: u128) -> u128 {
        // Each further column adds as many as the second, and so does each further row.
        let in_rows = |up| {
            let [one, two] = [1, 2].map(|across| self.repeated(across, up).len() as u128);
            one + (across - 1) * (two - one)
        };
        in_rows(1) + (up - 1) * (in_rows(2) - in_rows(1))
    }

    /// The tiles within so many steps of the first, turned so that it stands upright. It gives up
    /// as soon as they are more than `most`.
    pub fn around(&self, steps: u32, most: usize) -> Vec<Tile> {
        let mut laid = Laid::new();
        laid.add(self.tiles[0].clone());
        let mut inner = 0;
        for _ in 0..steps {
            let ring = &laid.tiles[inner..];
            let next: Vec<Tile> = ring.iter().flat_map(|tile| self.neighbours(tile)).collect();
            inner = laid.tiles.len();
            next.into_iter().for_each(|tile| laid.add(tile));
            if laid.tiles.len() > most {
                break;
            }
        }
        let turn = self.tiles[0].upright_turn().unwrap_or(0.0);
        laid.tiles.iter().map(|tile| tile.turned(turn)).collect()
    }

    /// The tile beyond each side: the one that runs along that side the other way.
    fn neighbours<'p>(&'p self, tile: &'p Tile) -> impl Iterator<Item = Tile> + 'p {
        tile.sides().filter_map(|(middle, way)| {
            self.tiles.iter().find_map(|other| {
                let (own, _) = other.sides().find(|&(_, back)| is_nothing(way + back))?;
                self.is_period(middle - own).then(|| other.moved(middle - own))
            })
        })
    }

    /// Whether moving so far takes the tiling onto itself.
    fn is_period(&self, by: Vec2) -> bool {
        let rows = (by.y / self.height).round();
        let rest = by - Vec2::new(self.indent, self.height) * rows;
        let columns = (rest.x / self.width).round();
        is_nothing(rest - Vec2::new(self.width * columns, 0.0))
    }
}

fn is_nothing(vector: Vec2) -> bool {
    vector.hypot2() < SAME_POINT * SAME_POINT
}

/// Tiles in the order in which they came, none of them twice.
struct Laid {
    tiles: Vec<Tile>,
    centres: PointMap<()>,
}

impl Laid {
    fn new() -> Self {
        Self { tiles: Vec::new(), centres: PointMap::new() }
    }

    fn add(&mut self, tile: Tile) {
        if self.centres.near(tile.at).next().is_none() {
            self.centres.insert(tile.at, ());
            self.tiles.push(tile);
        }
    }
}
