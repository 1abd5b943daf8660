//! Pieces of styled text, set at lines and columns.

use std::collections::BTreeMap;

use crate::board::Cell;
use crate::cli::console::{self, FAINT};

/// How many columns a cell takes, unless it has to show a kind.
pub(super) const CELL_WIDTH: usize = 3;
/// The widest picture that is drawn to scale.
pub(super) const MOST_COLUMNS: u32 = 150;

/// A line and a column.
pub(super) type Place = (usize, usize);

pub(super) struct Patch {
    pub text: String,
    /// In columns, which the styles do not take.
    pub width: usize,
}

impl Patch {
    pub fn faint(text: &str) -> Self {
        Self { text: format!("{FAINT}{text}{FAINT:#}"), width: console::width(text) }
    }

    pub fn followed_by(self, next: Self) -> Self {
        Self { text: self.text + &next.text, width: self.width + next.width }
    }
}

/// What the cells show.
#[derive(Clone, Copy)]
pub(super) struct Contents<'c> {
    /// The columns that each of them takes.
    pub width: usize,
    pub text: &'c dyn Fn(Cell) -> String,
}

impl Contents<'_> {
    pub fn of(self, cell: Cell) -> Patch {
        Patch { text: (self.text)(cell), width: self.width }
    }
}

/// Patches by their line and their first column.
#[derive(Default)]
pub(super) struct Canvas(BTreeMap<Place, Patch>);

impl Canvas {
    /// Replaces any patch that begins at the same place.
    pub fn put(&mut self, line: usize, column: usize, patch: Patch) {
        self.0.insert((line, column), patch);
    }

    /// Draws a faint stroke of one column, unless a patch is there.
    pub fn put_beneath(&mut self, line: usize, column: usize, stroke: char) {
        if !self.covers((line, column)) {
            self.put(line, column, Patch::faint(&stroke.to_string()));
        }
    }

    pub fn covers(&self, (line, column): Place) -> bool {
        let before = self.0.range((line, 0)..=(line, column)).next_back();
        before.is_some_and(|(&(_, start), patch)| column < start + patch.width)
    }

    /// Whether so many patches can all be seen whole.
    pub fn shows(&self, count: usize) -> bool {
        let mut neighbours = self.0.iter().zip(self.0.keys().skip(1));
        self.0.len() == count
            && neighbours.all(|((&(line, column), patch), &(next_line, next_column))| {
                line < next_line || column + patch.width <= next_column
            })
    }

    /// From the first line that has a patch.
    pub fn text(&self) -> String {
        let mut text = String::new();
        let mut at_line = self.0.keys().next().map_or(0, |&(line, _)| line);
        let mut at_column = 0;
        for (&(line, column), patch) in &self.0 {
            if line > at_line {
                text.push_str(&"\n".repeat(line - at_line));
                at_line = line;
                at_column = 0;
            }
            text.push_str(&" ".repeat(column.saturating_sub(at_column)));
            text.push_str(&patch.text);
            at_column = column.max(at_column) + patch.width;
        }
        text
    }
}
