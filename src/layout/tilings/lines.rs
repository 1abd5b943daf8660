//! Lines across tiles: in by one side, and out by the opposite one if there is such a side.

use super::tile::Tile;
use crate::board::{Cell, Line};
use crate::geometry::PointMap;

/// A tile, and one of its sides by number.
type Side = (usize, usize);

/// Each side that two tiles share is one step of one line.
pub(super) fn trace(tiles: &[Tile]) -> Vec<Line> {
    let mut tracer = Tracer { tiles, uncrossed: shared_sides(tiles) };
    let sides = || {
        let of =
            |(index, tile): (usize, &Tile)| std::iter::repeat(index).zip(0..tile.corners.len());
        tiles.iter().enumerate().flat_map(of)
    };
    // Once the lines with ends are gone, only loops are left.
    let ends: Vec<Side> = sides().filter(|&side| tracer.begins_a_line(side)).collect();
    ends.into_iter().chain(sides()).filter_map(|side| tracer.line_from(side)).collect()
}

/// For each side of each tile, the neighbour's side that lies on it.
fn shared_sides(tiles: &[Tile]) -> Vec<Vec<Option<Side>>> {
    let mut shared: Vec<_> = tiles.iter().map(|tile| vec![None; tile.corners.len()]).collect();
    let mut by_middle: PointMap<Side> = PointMap::new();
    for (index, tile) in tiles.iter().enumerate() {
        for (number, (middle, _)) in tile.sides().enumerate() {
            if let Some(other) = by_middle.near(middle).next() {
                shared[index][number] = Some(other);
                shared[other.0][other.1] = Some((index, number));
            }
            by_middle.insert(middle, (index, number));
        }
    }
    shared
}

struct Tracer<'t> {
    tiles: &'t [Tile],
    /// The shared sides that no line has crossed yet.
    uncrossed: Vec<Vec<Option<Side>>>,
}

impl Tracer<'_> {
    fn opposite(&self, (tile, number): Side) -> Option<Side> {
        let sides = self.tiles[tile].corners.len();
        sides.is_multiple_of(2).then_some((tile, (number + sides / 2) % sides))
    }

    fn begins_a_line(&self, side: Side) -> bool {
        self.opposite(side).is_none_or(|(tile, number)| self.uncrossed[tile][number].is_none())
    }

    /// Goes out by a side, and gives the side by which the neighbour is entered.
    fn cross(&mut self, (tile, number): Side) -> Option<Side> {
        let entry = self.uncrossed[tile][number].take()?;
        self.uncrossed[entry.0][entry.1] = None;
        Some(entry)
    }

    fn line_from(&mut self, first: Side) -> Option<Line> {
        let mut cells = vec![Cell::new(first.0)];
        let mut exit = Some(first);
        while let Some(entry) = exit.and_then(|side| self.cross(side)) {
            exit = self.opposite(entry);
            if exit == Some(first) {
                return Some(Line { closed: true, ..Line::straight(cells, None) });
            }
            cells.push(Cell::new(entry.0));
        }
        (cells.len() > 1).then(|| Line::straight(cells, None))
    }
}
