//! The small text in each cell: its name, and any signs by which the rules know it.

use crate::board::{Board, Cell, Label};
use crate::describe;

pub(in crate::sheet) struct Captions<'c> {
    board: &'c Board,
    has_names: bool,
    signs: Vec<Label>,
}

impl<'c> Captions<'c> {
    pub fn printed(board: &'c Board) -> Self {
        Self { board, has_names: board.design().print.names, signs: describe::signs(board) }
    }

    /// Moves are listed by name beside a board on a screen, whatever its sheet leaves out.
    pub fn with_names(self) -> Self {
        Self { has_names: true, ..self }
    }

    pub fn without_names(self) -> Self {
        Self { has_names: false, ..self }
    }

    /// Empty if the cell has none.
    pub fn of(&self, cell: Cell) -> String {
        let mut text = String::new();
        if self.has_names {
            text = self.board.grid().name(cell).to_string();
        }
        let signs = self.signs.iter().filter(|sign| sign.cells.contains(cell));
        text.extend(signs.map(|sign| sign.text.as_str()));
        text
    }

    /// The ring of an upper floor has room for one text, so a label takes the place of the name.
    pub fn upstairs(&self, cell: Cell) -> String {
        let label = self.board.design().labels.iter().find(|label| label.cells.contains(cell));
        label.map_or_else(|| self.of(cell), |label| label.text.trim().to_owned())
    }
}
