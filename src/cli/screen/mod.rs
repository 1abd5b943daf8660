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
use crate::engine::{Draft, NamedMove, Position};
use crate::{Game, Language};
use canvas::{CELL_WIDTH, Contents};
use marbles::Marbles;
use signs::Signs;

pub(super) fn position(game: &Game, language: Language) -> String {
    let last_move = game.moves().last().map_or(&[][..], std::slice::from_ref);
    let picture = picture(game.board(), game.state().position(), last_move, language);
    format!("{picture}\n\n{}", status::line(game, language))
}

/// The position between two parts of a turn.
pub(super) fn mid_turn(game: &Game, draft: &Draft, language: Language) -> String {
    let picture = picture(game.board(), draft.position(), draft.parts(), language);
    format!("{picture}\n\n{}", status::mid_turn(game, draft, language))
}

/// The diagram, with the marbles of the `latest` moves marked, and its key.
fn picture(board: &Board, position: &Position, latest: &[NamedMove], language: Language) -> String {
    let marbles = Marbles::new(board);
    let signs = Signs::new(board, position, latest, &marbles);
    let contents = Contents { width: marbles.width(), text: &|cell| signs.of(cell) };
    let diagram = diagram::draw(board.grid(), contents, language);
    format!("{diagram}\n\n{}", key::lines(board, position, &marbles, language))
}

/// The layout with one sign on each cell.
pub(super) fn map(board: &Board, signs: &[char], language: Language) -> String {
    let text = |cell: Cell| format!(" {} ", signs[cell.index()]);
    diagram::draw(board.grid(), Contents { width: CELL_WIDTH, text: &text }, language)
}
