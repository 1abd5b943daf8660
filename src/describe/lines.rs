//! What a player cannot see of a board's lines: that they end at gaps, and how loose ones run.

use std::f64::consts::PI;

use kurbo::{ParamCurveNearest, Vec2};

use crate::board::{Board, Cell, CellName, Direction, Directions, Grid, Line, Link, Tiling};
use crate::geometry::{PointMap, angle_of, unit};

/// Whether the layout's lines end where the board does. On a web, one may end anywhere.
pub(super) fn has_rim(board: &Board) -> bool {
    matches!(board.grid().tiling(), Tiling::Square | Tiling::Hex | Tiling::Triangles)
}

/// Whether a marble that leaves its line always leaves the board.
pub(crate) fn all_end_at_rim(board: &Board) -> bool {
    has_rim(board) && !board.grid().has_added_lines()
}

/// Whether a tiling has a gap inside it. Without one, Euler's formula gives 1.
pub(super) fn has_holes(grid: &Grid) -> bool {
    let mut seen = PointMap::new();
    let mut corners = 0;
    let mut sides = 0;
    for &corner in grid.sites().iter().flat_map(|site| &site.corners) {
        sides += 1;
        if seen.near(corner).next().is_none() {
            seen.insert(corner, ());
            corners += 1;
        }
    }
    let shared = grid.lines().iter().filter(|line| !line.added).flat_map(Line::steps).count();
    corners + grid.len() + shared != sides + 1
}

/// Where a line of tiles breaks off and goes on further along: a cell, and the way to the gap.
pub(super) struct Gaps(Vec<(Cell, Direction)>);

impl Gaps {
    pub fn of(board: &Board) -> Self {
        let mut gaps = Vec::new();
        if has_rim(board) {
            for way in board.grid().tiling().any().iter().flatten() {
                gaps.extend(cells_before_gaps(board, way).into_iter().map(|cell| (cell, way)));
            }
        }
        Self(gaps)
    }

    /// The cells from which one of these directions leads into a gap.
    pub fn entered_from(&self, directions: Directions) -> impl Iterator<Item = Cell> + '_ {
        self.0.iter().filter(move |(_, way)| directions.contains(Some(*way))).map(|(cell, _)| *cell)
    }

    pub fn lie_in(&self, directions: Directions) -> bool {
        self.entered_from(directions).next().is_some()
    }
}

/// A gap cuts a straight line of tiles into several of the board's lines. So the cells where a
/// line ends are grouped by the straight line that they lie on: the foremost of a group is at
/// the rim, and each of the others has a gap ahead of it.
fn cells_before_gaps(board: &Board, way: Direction) -> Vec<Cell> {
    let grid = board.grid();
    let ahead = unit(grid.tiling().angle(way));
    let along = |cell: &Cell| grid.at(*cell).to_vec2().dot(ahead);
    let across = |cell: &Cell| grid.at(*cell).to_vec2().cross(ahead);
    let is_last = |cell: &Cell| {
        grid.links(*cell).iter().any(|link| link.heading == Some(way) && link.next.is_none())
    };
    let mut ends: Vec<Cell> = grid.ground().filter(is_last).collect();
    // Round the back, the foremost has a gap ahead of it too.
    if let (Some(frame), Some(offset)) = (grid.frame(), grid.tiling().offset(way)) {
        ends.retain(|&cell| frame.moved(grid.name(cell), offset).is_some());
        return ends;
    }
    ends.sort_by(|a, b| across(a).total_cmp(&across(b)));
    // A strip of triangles zigzags by half a pitch, and no two parallel lines lie closer than 0.7.
    let tolerance = 0.6 * board.design().print.pitch;
    let mut cells = Vec::new();
    for in_line in ends.chunk_by_mut(|a, b| across(b) - across(a) < tolerance) {
        in_line.sort_by(|a, b| along(b).total_cmp(&along(a)));
        cells.extend(&in_line[1..]);
    }
    cells
}

/// A line's cells, in order.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Route {
    cells: Vec<CellName>,
    pub is_loop: bool,
}

impl Route {
    pub fn of(grid: &Grid, line: &Line) -> Self {
        let cells = line.cells.iter().map(|&cell| grid.name(cell)).collect();
        Self { cells, is_loop: line.closed }
    }

    /// "a1–b1–c1". A loop ends on the cell where it began.
    pub fn text(&self) -> String {
        let again = if self.is_loop { self.cells.first() } else { None };
        self.cells.iter().chain(again).map(CellName::to_string).collect::<Vec<_>>().join("–")
    }
}

/// Directions that differ by less than this many radians look the same.
const SLIGHT: f64 = 0.1;

/// The layout's lines that are not just the straight strokes that they seem to be.
pub(super) fn unclear_routes(board: &Board) -> Vec<Route> {
    let grid = board.grid();
    let is_unclear: Vec<bool> = match grid.tiling() {
        Tiling::Free => {
            let strays =
                |line: &Line| line.closed || bends(grid, line) || passes_a_cell(board, line);
            let lines = grid.lines().iter().zip(merging_lines(grid));
            lines.map(|(line, merges)| merges || strays(line)).collect()
        }
        Tiling::Arcs => grid.lines().iter().map(|line| is_prolonged(grid, line)).collect(),
        _ => return Vec::new(),
    };
    let unclear = grid.lines().iter().zip(is_unclear).filter(|(line, is)| *is && !line.added);
    unclear.map(|(line, _)| Route::of(grid, line)).collect()
}

/// Whether a straight curve has another that goes straight on from its end, so that they look one.
pub(crate) fn is_prolonged(grid: &Grid, line: &Line) -> bool {
    let is_straight = |line: &Line| line.bend.is_none() && !line.added;
    let way = |from: Cell, to: Cell| unit(angle_of(grid.at(to) - grid.at(from)));
    let goes_on = |inner: Cell, end: Cell| {
        let straight = grid.links(end).iter().filter(|link| is_straight(grid.line(link)));
        let mut onward = straight.filter_map(|link| link.next);
        onward.any(|next| way(end, next).dot(way(inner, end)) > libm::cos(SLIGHT))
    };
    is_straight(line)
        && (line.cells.first_chunk().is_some_and(|&[end, inner]| goes_on(inner, end))
            || line.cells.last_chunk().is_some_and(|&[inner, end]| goes_on(inner, end)))
}

/// What the lines among the arcs are.
#[derive(Clone, Copy)]
pub(super) enum Curves {
    Round,
    Straight,
    Both,
}

impl Curves {
    pub fn of(grid: &Grid) -> Self {
        let own = || grid.lines().iter().filter(|line| !line.added);
        match (own().any(|line| line.bend.is_some()), own().any(|line| line.bend.is_none())) {
            (true, true) => Self::Both,
            (false, true) => Self::Straight,
            (_, false) => Self::Round,
        }
    }
}

fn bends(grid: &Grid, line: &Line) -> bool {
    let ways: Vec<Vec2> =
        line.steps().map(|(from, to)| unit(angle_of(grid.at(to) - grid.at(from)))).collect();
    ways.iter().any(|way| way.dot(ways[0]) < libm::cos(SLIGHT))
}

/// Whether it runs under a cell on its way between two others.
fn passes_a_cell(board: &Board, line: &Line) -> bool {
    let grid = board.grid();
    let reach = board.design().print.marble / 2.0;
    line.steps().any(|(from, to)| {
        let stroke = kurbo::Line::new(grid.at(from), grid.at(to));
        let is_under = |cell: Cell| stroke.nearest(grid.at(cell), 0.0).distance_sq < reach * reach;
        grid.cells().filter(|&cell| cell != from && cell != to).any(is_under)
    })
}

/// For each line, whether another leaves one of its cells the same way, or the opposite way.
///
/// Sorted by slope, such lines are neighbours. Slopes go round in half a turn, so the first is
/// listed again after the last.
fn merging_lines(grid: &Grid) -> Vec<bool> {
    let mut merges = vec![false; grid.lines().len()];
    for cell in grid.cells() {
        let slope = |next: Cell| angle_of(grid.at(next) - grid.at(cell)).rem_euclid(PI);
        let sloped = |link: &Link| Some((slope(link.next?), link.line as usize));
        let mut slopes: Vec<(f64, usize)> = grid.links(cell).iter().filter_map(sloped).collect();
        slopes.sort_by(|a, b| a.0.total_cmp(&b.0));
        slopes.extend(slopes.first().map(|&(slope, line)| (slope + PI, line)));
        for pair in slopes.windows(2) {
            let (slope, line) = pair[0];
            let (next_slope, next_line) = pair[1];
            if line != next_line && next_slope - slope < SLIGHT {
                merges[line] = true;
                merges[next_line] = true;
            }
        }
    }
    merges
}
