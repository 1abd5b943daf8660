//! A position as text: the board, the hands and captures, and whose turn it is.

mod canvas;
mod diagram;
mod dots;
mod key;
mod marbles;
mod plot;
mod signs;
mod status;
mod strokes;

use crate::board::{Board, Cell};
use crate::{Game, Language};
use marbles::Marbles;
use signs::Signs;

pub(super) fn position(game: &Game, language: Language) -> String {
    let marbles = Marbles::new(game.board());
    let signs = Signs::new(game, &marbles);
    let diagram = diagram::draw(game.board().grid(), &|cell| signs.of(cell), language);
    [diagram, key::lines(game, &marbles, language), status::line(game, language)].join("\n\n")
}

/// The layout with one sign on each cell.
pub(super) fn map(board: &Board, signs: &[char], language: Language) -> String {
    diagram::draw(board.grid(), &|cell: Cell| format!(" {} ", signs[cell.index()]), language)
}
