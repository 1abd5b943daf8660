//! The shades of a chequered board: two where they can alternate, and else a few in a pattern.

use std::collections::BTreeSet;

use kurbo::Vec2;

use crate::board::{Cell, Grid, Shape, Site, Tiling};
use crate::geometry::angle_of;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Shade {
    Light,
    Middle,
    Dark,
}

impl Shade {
    /// The shade with a number, among two or three that begin with the dark one.
    fn nth(number: usize, among: usize) -> Self {
        [Self::Dark, Self::Light, Self::Middle][number % among]
    }
}

/// One for each cell. As on a chessboard, `a1` of a square layout is dark.
pub(super) fn of(grid: &Grid) -> Vec<Shade> {
    let by_name = |rows: usize, among: usize| {
        let number = |site: &Site| {
            usize::from(site.name.column) + rows * usize::from(site.name.row.saturating_sub(1))
        };
        grid.sites().iter().map(|site| Shade::nth(number(site), among)).collect()
    };
    match grid.tiling() {
        Tiling::Square | Tiling::Rings => by_name(1, 2),
        Tiling::Hex => by_name(2, 3),
        Tiling::Triangles => {
            let shade = |site: &Site| Shade::nth((site.shape == Shape::TriangleDown).into(), 2);
            grid.sites().iter().map(shade).collect()
        }
        Tiling::Arcs | Tiling::Free | Tiling::Points => by_distance(grid),
        Tiling::Tiles => {
            let shades = by_distance(grid);
            let differs = |cell: Cell| {
                neighbours(grid, cell).all(|next| shades[next.index()] != shades[cell.index()])
            };
            if grid.cells().all(differs) { shades } else { by_polygon(grid) }
        }
    }
}

fn neighbours(grid: &Grid, cell: Cell) -> impl Iterator<Item = Cell> {
    let links = grid.links_in(cell, grid.tiling().orthogonal());
    links.filter(|link| !grid.line(link).added).filter_map(|link| link.next)
}

/// By whether a cell is an even number of steps from the first, which alternates if anything can.
fn by_distance(grid: &Grid) -> Vec<Shade> {
    let mut steps: Vec<Option<usize>> = vec![None; grid.len()];
    for first in grid.cells() {
        let mut queue = std::collections::VecDeque::from([(first, 0)]);
        while let Some((cell, count)) = queue.pop_front() {
            if steps[cell.index()].is_none() {
                steps[cell.index()] = Some(count);
                queue.extend(neighbours(grid, cell).map(|next| (next, count + 1)));
            }
        }
    }
    steps.into_iter().flatten().map(|count| Shade::nth(count, 2)).collect()
}

/// Like polygons get like shades: by their numbers of sides, or else by the way that they lie.
fn by_polygon(grid: &Grid) -> Vec<Shade> {
    let kinds: [fn(&Site) -> usize; 3] =
        [|site| site.corners.len(), axis, |site| usize::from(site.name.row % 2)];
    for kind_of in kinds {
        let kinds: BTreeSet<usize> = grid.sites().iter().map(kind_of).collect();
        if kinds.len() > 1 {
            let shade = |site| Shade::nth(kinds.range(..kind_of(site)).count(), kinds.len().min(3));
            return grid.sites().iter().map(shade).collect();
        }
    }
    by_distance(grid)
}

/// The slope of a polygon's long axis, in whole degrees from 0 to 179.
fn axis(site: &Site) -> usize {
    // Squaring a vector as a complex number makes opposite ones the same.
    let doubled = |way: Vec2| Vec2::new(way.x * way.x - way.y * way.y, 2.0 * way.x * way.y);
    let sum = site.corners.iter().fold(Vec2::ZERO, |sum, &corner| sum + doubled(corner - site.at));
    (angle_of(sum).to_degrees() / 2.0).round() as usize % 180
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn neighbours_differ_with_as_few_shades_as_the_layout_needs() {
        for (layout, needed) in [
            ("square 8 x 8", 2),
            ("triangles hexagon 3", 2),
            ("rings 3 x 8", 2),
            ("hex 4", 3),
            ("tiling kagome 3 x 3", 2),
            ("tiling wheels 4", 2),
            ("tiling tetrakis 3 x 3", 2),
            ("tiling kisrhombille 2 x 2", 2),
            ("tiling rhombille 3 x 3", 3),
            ("tiling kites 3 x 3", 3),
            ("tiling medallions 2 x 2", 3),
        ] {
            let source = format!("layout {layout}\nmove place\nscore most in all");
            let board = crate::compile(&source, "shades").into_board().unwrap();
            let grid = board.grid();
            let shades = of(grid);
            assert_eq!(shades.iter().collect::<BTreeSet<_>>().len(), needed, "{layout}");
            for cell in grid.cells() {
                let differs = |next: Cell| shades[next.index()] != shades[cell.index()];
                assert!(neighbours(grid, cell).all(differs), "{layout}: {}", grid.name(cell));
            }
        }
    }
}
