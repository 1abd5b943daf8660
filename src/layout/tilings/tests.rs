//! The tilings against what is known of them, and their names against the day they were chosen.

use std::collections::BTreeSet;
use std::fmt::Write;

use super::*;
use crate::board::{Cell, Grid};
use crate::diagnostic::Span;
use crate::geometry::{PointMap, angle_of, distance};
use crate::syntax::tree::Spanned;

/// The polygons round each vertex of a semi-regular tiling, in the order of [`Pattern::ALL`].
const FIGURES: [&[usize]; 8] = [
    &[4, 8, 8],
    &[3, 6, 3, 6],
    &[3, 12, 12],
    &[3, 4, 6, 4],
    &[4, 6, 12],
    &[3, 3, 3, 3, 6],
    &[3, 3, 4, 3, 4],
    &[3, 3, 3, 4, 4],
];

/// Their coordination sequences: how many vertices are 0, 1, 2, … edges from any one.
const COORDINATION: [[usize; 6]; 8] = [
    [1, 3, 5, 8, 11, 13],
    [1, 4, 8, 14, 18, 22],
    [1, 3, 4, 6, 8, 12],
    [1, 4, 8, 12, 16, 20],
    [1, 3, 5, 7, 9, 12],
    [1, 5, 9, 15, 19, 24],
    [1, 5, 11, 16, 21, 27],
    [1, 5, 10, 15, 20, 25],
];

fn written<T>(value: T) -> Spanned<T> {
    Spanned { value, span: Span::new(0, 1) }
}

fn try_block(pattern: Pattern, across: u32, up: u32) -> Built {
    patches(&written(pattern.name.to_owned()), written(across), written(up))
}

fn try_round(pattern: Pattern, steps: u32) -> Built {
    around(&written(pattern.name.to_owned()), written(steps))
}

fn block(pattern: Pattern, across: u32, up: u32) -> Grid {
    try_block(pattern, across, up).unwrap().grid
}

fn round(pattern: Pattern, steps: u32) -> Grid {
    try_round(pattern, steps).unwrap().grid
}

fn corners(grid: &Grid, cell: Cell) -> &[Point] {
    &grid.site(cell).corners
}

fn sides(grid: &Grid, cell: Cell) -> impl Iterator<Item = (Point, Point)> {
    let corners = corners(grid, cell);
    corners.iter().copied().zip(corners.iter().copied().cycle().skip(1))
}

fn neighbours(grid: &Grid, cell: Cell) -> Vec<Cell> {
    grid.links(cell).iter().filter_map(|link| link.next).collect()
}

/// The cells that have a corner at each point.
fn by_corner(grid: &Grid) -> PointMap<Cell> {
    let mut map = PointMap::new();
    for cell in grid.cells() {
        corners(grid, cell).iter().for_each(|&corner| map.insert(corner, cell));
    }
    map
}

/// The cells near the centre of a board of 7 x 7 patches: some of each kind, and none at the rim.
fn inner_cells(grid: &Grid) -> Vec<Cell> {
    let mut cells: Vec<Cell> = grid.cells().collect();
    let reach = |cell: &Cell| distance(grid.at(*cell), Point::ZERO);
    cells.sort_by(|a, b| reach(a).total_cmp(&reach(b)));
    cells.truncate(grid.len() / 8);
    cells
}

/// Whether two lists are the same from some start, one way round or the other.
fn is_same_cycle(found: &[usize], known: &[usize]) -> bool {
    let forward = known.repeat(2);
    let backward: Vec<usize> = forward.iter().rev().copied().collect();
    let holds = |twice: &[usize]| twice.windows(known.len()).any(|turned| turned == found);
    holds(&forward) || holds(&backward)
}

#[test]
fn semi_regular_tilings_have_their_vertex_figures() {
    for (pattern, figure) in Pattern::ALL.into_iter().zip(FIGURES) {
        let grid = block(pattern, 7, 7);
        let by_corner = by_corner(&grid);
        for &vertex in inner_cells(&grid).iter().flat_map(|&cell| corners(&grid, cell)) {
            let mut cells: Vec<Cell> = by_corner.near(vertex).collect();
            let angle = |cell: &Cell| angle_of(grid.at(*cell) - vertex);
            cells.sort_by(|a, b| angle(a).total_cmp(&angle(b)));
            let found: Vec<usize> = cells.iter().map(|&cell| corners(&grid, cell).len()).collect();
            assert!(is_same_cycle(&found, figure), "{}: {found:?}", pattern.name);
        }
    }
}

#[test]
fn so_many_cells_meet_at_the_corners_of_a_dual() {
    for (pattern, figure) in Pattern::ALL.into_iter().skip(8).zip(FIGURES) {
        let grid = block(pattern, 7, 7);
        let by_corner = by_corner(&grid);
        for cell in inner_cells(&grid) {
            let meeting = |&corner: &Point| by_corner.near(corner).count();
            let found: Vec<usize> = corners(&grid, cell).iter().map(meeting).collect();
            assert!(is_same_cycle(&found, figure), "{}: {found:?}", pattern.name);
        }
    }
}

#[test]
fn inner_cells_have_the_known_numbers_of_neighbours() {
    let of_semi_regular = FIGURES.map(|figure| figure.iter().copied().collect::<BTreeSet<_>>());
    let of_duals = FIGURES.map(|figure| BTreeSet::from([figure.len()]));
    for (pattern, known) in Pattern::ALL.into_iter().zip([of_semi_regular, of_duals].concat()) {
        let grid = block(pattern, 7, 7);
        let counts = inner_cells(&grid).into_iter().map(|cell| neighbours(&grid, cell).len());
        assert_eq!(counts.collect::<BTreeSet<_>>(), known, "{}", pattern.name);
    }
}

#[test]
fn round_boards_grow_by_the_coordination_sequences() {
    for (pattern, sequence) in Pattern::ALL.into_iter().skip(8).zip(COORDINATION) {
        for steps in 0..sequence.len() {
            let known: usize = sequence[..=steps].iter().sum();
            assert_eq!(round(pattern, steps as u32).len(), known, "{} {steps}", pattern.name);
        }
    }
}

#[test]
fn a_round_board_is_what_a_walk_on_a_larger_one_reaches() {
    for pattern in Pattern::ALL.into_iter().take(8) {
        let grid = block(pattern, 13, 13);
        let inner = inner_cells(&grid).into_iter().rev();
        let mut reached = BTreeSet::from_iter(inner.max_by_key(|&c| corners(&grid, c).len()));
        for steps in 1..=4 {
            reached.extend(reached.clone().into_iter().flat_map(|cell| neighbours(&grid, cell)));
            assert_eq!(round(pattern, steps).len(), reached.len(), "{} {steps}", pattern.name);
        }
    }
}

#[test]
fn lines_cross_each_shared_side_once_and_go_on_through_the_opposite_one() {
    for grid in Pattern::ALL.into_iter().flat_map(|it| [block(it, 3, 2), round(it, 3)]) {
        let shares = |(from, to): (Point, Point), other: Cell| {
            sides(&grid, other).any(|back| distance(back.0, to) + distance(back.1, from) < 1e-6)
        };
        for cell in grid.cells() {
            let beyond = |side| grid.cells().find(|&other| shares(side, other));
            let beyond: Vec<Option<Cell>> = sides(&grid, cell).map(beyond).collect();
            let (ahead, behind) = beyond.split_at(beyond.len() / 2);
            let mut wanted: Vec<[Option<Cell>; 2]> = if ahead.len() == behind.len() {
                ahead.iter().zip(behind).map(|(&one, &other)| [one, other]).collect()
            } else {
                beyond.iter().map(|&one| [one, None]).collect()
            };
            wanted.retain(|pair| *pair != [None, None]);
            let mut found: Vec<[Option<Cell>; 2]> =
                grid.links(cell).chunks(2).map(|ways| [ways[0].next, ways[1].next]).collect();
            for pairs in [&mut wanted, &mut found] {
                pairs.iter_mut().for_each(|pair| pair.sort());
                pairs.sort();
            }
            assert_eq!(found, wanted);
        }
    }
}

#[test]
fn only_kites_have_loops_and_each_has_twelve_cells() {
    for pattern in Pattern::ALL {
        let grid = block(pattern, 5, 5);
        let loops = grid.lines().iter().filter(|line| line.closed).map(|line| line.cells.len());
        let known = if pattern.name == "kites" { vec![12] } else { Vec::new() };
        assert_eq!(loops.collect::<BTreeSet<_>>(), BTreeSet::from_iter(known), "{}", pattern.name);
    }
}

#[test]
fn a_circle_one_pitch_wide_just_fits_in_the_smallest_polygon() {
    for pattern in Pattern::ALL {
        let grid = block(pattern, 1, 1);
        let depth = |cell: Cell| {
            let at = grid.at(cell);
            sides(&grid, cell).map(move |(a, b)| (b - a).cross(at - a) / distance(a, b))
        };
        let least = grid.cells().flat_map(depth).fold(f64::INFINITY, f64::min);
        assert!((2.0 * least - PITCH).abs() < 1e-9, "{}: {least}", pattern.name);
    }
}

#[test]
fn every_block_is_in_one_piece_and_its_size_is_known_beforehand() {
    for pattern in Pattern::ALL {
        for (across, up) in [(1, 1), (1, 4), (4, 1), (2, 3), (5, 4), (4, 5)] {
            let grid = block(pattern, across, up);
            let counted = (pattern.patch)().count(across.into(), up.into());
            assert_eq!(counted, grid.len() as u128, "{} {across} x {up}", pattern.name);
            let mut reached = BTreeSet::new();
            let mut open = vec![Cell::new(0)];
            while let Some(cell) = open.pop() {
                if reached.insert(cell) {
                    open.extend(neighbours(&grid, cell));
                }
            }
            assert_eq!(reached.len(), grid.len(), "{} {across} x {up}", pattern.name);
        }
    }
}

#[test]
fn huge_tilings_are_refused() {
    for pattern in Pattern::ALL {
        for built in [try_block(pattern, u32::MAX, u32::MAX), try_round(pattern, u32::MAX)] {
            assert_eq!(built.unwrap_err()[0].code(), Code::TooLarge, "{}", pattern.name);
        }
    }
}

/// Boards and saved games depend on these, so the snapshot must never change.
#[test]
fn cells_keep_their_names_and_places() {
    let mut listing = String::new();
    for pattern in Pattern::ALL {
        for (size, grid) in [("2 x 2", block(pattern, 2, 2)), ("1", round(pattern, 1))] {
            write!(listing, "{} {size}:", pattern.name).unwrap();
            for Site { name, at, .. } in grid.sites() {
                let [x, y] = [at.x, at.y].map(|length| (length + 1e-6).round() as i32);
                write!(listing, " {name}({x},{y})").unwrap();
            }
            listing.push('\n');
        }
    }
    insta::assert_snapshot!(listing);
}
