//! The cells that a marble passes on a long way, which its move does not record.

use crate::board::{Cell, Distance, Grid, Jump, Link, Piece, Step};

#[derive(Clone, Default)]
pub(super) struct Trail {
    /// From the first to the last, each next to the one before.
    pub cells: Vec<Cell>,
    /// Other cells that decide how far it goes.
    pub gauge: Vec<Cell>,
}

impl Trail {
    /// The shortest way by which a step leads from one cell to another.
    pub fn of_step(grid: &Grid, marbles: &[Option<Piece>], step: Step, ends: [Cell; 2]) -> Self {
        let is_filled = |cell: &Cell| marbles[cell.index()].is_some();
        let is_passable =
            |cell: &Cell| marbles[cell.index()].is_none_or(|it| step.over.contains(it));
        let along = |link: &Link| {
            let passed = passed(grid, link, ends[1])?;
            let length = passed.len() + 1;
            let (fits, gauge) = match step.distance {
                Distance::Range { least, most } => {
                    ((least..=most.unwrap_or(u32::MAX)).contains(&(length as u32)), Vec::new())
                }
                Distance::Furthest => {
                    let next = grid.ray(link).nth(length);
                    (next.as_ref().is_none_or(is_filled), Vec::from_iter(next))
                }
                Distance::Line => {
                    let line = grid.line(link).cells.to_vec();
                    (line.iter().filter(|cell| is_filled(cell)).count() == length, line)
                }
            };
            let is_open = fits && passed.iter().all(is_passable);
            is_open.then(|| Self { cells: [&ends[..1], &passed, &ends[1..]].concat(), gauge })
        };
        let trails = grid.links_in(ends[0], step.directions).filter_map(along);
        trails.min_by_key(|trail| trail.cells.len()).unwrap_or_default()
    }

    /// `path` is where the jumps begin, and each landing.
    pub fn of_jumps(grid: &Grid, marbles: &[Option<Piece>], jump: &Jump, path: &[Cell]) -> Self {
        let has_prey =
            |cells: &Vec<Cell>| cells.iter().any(|cell| jump.over.holds(marbles[cell.index()]));
        let mut cells = path[..1].to_vec();
        for leg in path.windows(2) {
            let links = grid.links_in(leg[0], jump.directions);
            let ways = links.filter_map(|link| passed(grid, link, leg[1]));
            cells.extend(ways.filter(has_prey).min_by_key(Vec::len).unwrap_or_default());
            cells.push(leg[1]);
        }
        Self { cells, gauge: Vec::new() }
    }

    /// How many cells it goes.
    pub fn length(&self) -> usize {
        self.cells.len().saturating_sub(1)
    }

    /// All its cells but the first and the last.
    pub fn between(&self) -> &[Cell] {
        self.cells.get(1..self.length()).unwrap_or_default()
    }
}

/// The cells along a link before it comes to one, if it does.
fn passed(grid: &Grid, link: &Link, to: Cell) -> Option<Vec<Cell>> {
    let count = grid.ray(link).position(|cell| cell == to)?;
    Some(grid.ray(link).take(count).collect())
}
