//! Tiny diagrams for the tiles of a form, as data that the page draws.

use serde::Serialize;

use crate::board::{Grid, Tiling};
use crate::geometry::{Point, distance};

/// How wide a layout of lines is drawn, so that the points of all are equally large.
const LINES_ACROSS: f64 = 6.0;

/// Places are in cell widths, and y grows downward.
#[derive(Clone, Debug, Default, Serialize)]
pub(crate) struct Sketch {
    dots: Vec<Dot>,
    arrows: Vec<Arrow>,
    /// Polygons, by their corners.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    faces: Vec<Vec<[f64; 2]>>,
    /// Straight lines, by their ends.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    joins: Vec<[[f64; 2]; 2]>,
    /// The radii of circles round the middle.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    rings: Vec<f64>,
}

#[derive(Clone, Debug, Serialize)]
struct Dot {
    at: [f64; 2],
    kind: DotKind,
}

#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "lowercase")]
enum DotKind {
    /// A cell of a layout.
    Cell,
    /// A cell where lines meet.
    Point,
    Empty,
    Own,
    Enemy,
    Neutral,
    /// An empty cell that matters.
    Goal,
    /// An own marble on such a cell.
    Reached,
    /// An enemy marble that leaves the board.
    Taken,
    /// An enemy marble that becomes an own one.
    Flipped,
    /// An own marble of a kind.
    King,
}

#[derive(Clone, Debug, Serialize)]
struct Arrow {
    from: [f64; 2],
    to: [f64; 2],
    is_curved: bool,
}

impl Sketch {
    /// From rows of `.` for an empty cell, `o`, `x` and `n` for an own, an enemy and a neutral
    /// marble, `*` and `@` for a cell that matters, without a marble and with one, `/` for a
    /// marble that is taken, `%` for one that is flipped, `K` for one of a kind, and `#` for a cell
    /// of a layout. Anything else is left blank.
    pub fn new(rows: &[&str]) -> Self {
        let mut dots = Vec::new();
        for (y, row) in (0_u8..).zip(rows) {
            for (x, symbol) in (0_u8..).zip(row.chars()) {
                let kind = match symbol {
                    '.' => DotKind::Empty,
                    'o' => DotKind::Own,
                    'x' => DotKind::Enemy,
                    'n' => DotKind::Neutral,
                    '@' => DotKind::Reached,
                    '*' => DotKind::Goal,
                    '/' => DotKind::Taken,
                    '%' => DotKind::Flipped,
                    'K' => DotKind::King,
                    '#' => DotKind::Cell,
                    _ => continue,
                };
                dots.push(Dot { at: [x, y].map(f64::from), kind });
            }
        }
        Self { dots, ..Self::default() }
    }

    pub fn of_layout(grid: &Grid) -> Self {
        let (straight, curved): (Vec<_>, Vec<_>) =
            grid.lines().iter().partition(|line| line.bend.is_none());
        let is_of_lines =
            matches!(grid.tiling(), Tiling::Points | Tiling::Arcs) && !straight.is_empty();
        let width = if is_of_lines {
            let reach = |cell| grid.at(cell).x.abs().max(grid.at(cell).y.abs());
            2.0 * grid.cells().map(reach).fold(1.0, f64::max) / LINES_ACROSS
        } else {
            grid.closest_cells().map_or(1.0, |(_, _, apart)| apart)
        };
        let spot = |at: Point| [at.x, -at.y].map(|length| (length / width * 100.0).round() / 100.0);
        if grid.tiling() == Tiling::Tiles {
            let face = |cell| grid.site(cell).corners.iter().copied().map(spot).collect();
            return Self { faces: grid.cells().map(face).collect(), ..Self::default() };
        }

        let dots = |kind| grid.ground().map(|cell| Dot { at: spot(grid.at(cell)), kind }).collect();
        if !is_of_lines {
            return Self { dots: dots(DotKind::Cell), ..Self::default() };
        }
        let steps = straight.iter().flat_map(|line| line.steps());
        let joins = steps.map(|(from, to)| [from, to].map(|cell| spot(grid.at(cell))));
        let rings = curved.iter().map(|line| distance(grid.at(line.cells[0]), Point::ZERO) / width);
        Self {
            dots: dots(DotKind::Point),
            joins: joins.collect(),
            rings: rings.collect(),
            ..Self::default()
        }
    }

    pub fn arrow(self, from: [u8; 2], to: [u8; 2]) -> Self {
        self.with_arrow(from, to, false)
    }

    pub fn hop(self, from: [u8; 2], to: [u8; 2]) -> Self {
        self.with_arrow(from, to, true)
    }

    fn with_arrow(mut self, from: [u8; 2], to: [u8; 2], is_curved: bool) -> Self {
        self.arrows.push(Arrow { from: from.map(f64::from), to: to.map(f64::from), is_curved });
        self
    }
}
