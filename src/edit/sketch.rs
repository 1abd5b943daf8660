//! Tiny diagrams for the tiles of a form, as data that the page draws.

use serde::Serialize;

use crate::board::Grid;

/// Places are in cell widths, and y grows downward.
#[derive(Clone, Debug, Default, Serialize)]
pub(crate) struct Sketch {
    dots: Vec<Dot>,
    arrows: Vec<Arrow>,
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
}

#[derive(Clone, Debug, Serialize)]
struct Arrow {
    from: [f64; 2],
    to: [f64; 2],
    is_curved: bool,
}

impl Sketch {
    /// From rows of `.` for an empty cell, `o`, `x` and `n` for an own, an enemy and a neutral
    /// marble, `*` and `@` for a cell that matters, without a marble and with one, and `/` for a
    /// marble that is taken. Anything else is left blank.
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
                    _ => continue,
                };
                dots.push(Dot { at: [x, y].map(f64::from), kind });
            }
        }
        Self { dots, arrows: Vec::new() }
    }

    pub fn of_layout(grid: &Grid) -> Self {
        let width = grid.closest_cells().map_or(1.0, |(_, _, apart)| apart);
        let short = |length: f64| (length / width * 100.0).round() / 100.0;
        let dot = |cell| Dot {
            at: [short(grid.at(cell).x), short(-grid.at(cell).y)],
            kind: DotKind::Cell,
        };
        Self { dots: grid.ground().map(dot).collect(), arrows: Vec::new() }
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
