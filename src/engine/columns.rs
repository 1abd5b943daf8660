//! A move as the number of its column, the way that Connect Four games are published.

use super::reader::NamedMove;
use super::state::State;
use crate::board::{Board, Cell, CellName, MoveKind};
use crate::text;

pub(crate) fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// How many columns the board has, if each is one groove that a digit can name; else why not.
pub(crate) fn digit_columns(board: &Board) -> Result<usize, String> {
    let grid = board.grid();
    let column_of = |cell: Cell| usize::from(grid.name(cell).column);
    if !board.design().players.iter().any(|player| player.has_move(MoveKind::Roll)) {
        return Err("no marble is rolled here".to_owned());
    }
    let columns = grid.cells().map(column_of).max().map_or(0, |last| last + 1);
    if columns > 9 {
        return Err(format!("this one has {columns} columns"));
    }
    let grooves = &board.design().grooves;
    for column in 0..columns {
        let is_in_it = |cell: &Cell| column_of(*cell) == column;
        let height = grid.cells().filter(is_in_it).count();
        let crossing: Vec<&Vec<Cell>> =
            grooves.iter().filter(|groove| groove.iter().any(is_in_it)).collect();
        let is_one_groove = match crossing[..] {
            [] => height == 1,
            [groove] => groove.len() == height && groove.iter().all(is_in_it),
            _ => false,
        };
        if !is_one_groove {
            return Err(format!("here column {} is not", CellName::column_letters(column as u16)));
        }
    }
    Ok(columns)
}

/// The one move that brings a marble into the column with this number, from 1.
pub(super) fn read(state: &State, digits: &str, legal: &[NamedMove]) -> Result<NamedMove, String> {
    let grid = state.board().grid();
    let columns = digit_columns(state.board()).map_err(|cause| {
        let example = legal.first().map_or(String::new(), |first| format!(", like {}", first.text));
        format!(
            "digits stand for moves only on a board of up to 9 columns, each of them one groove, and {cause}; \
             name the move{example}"
        )
    })?;
    if digits.len() > 1 {
        return Err("each digit is a move of its own".to_owned());
    }
    let Some(number) = digits.parse::<usize>().ok().filter(|number| (1..=columns).contains(number))
    else {
        return Err(format!("the columns are numbered from 1 to {columns}"));
    };
    let is_in_it = |cell: &Cell| usize::from(grid.name(*cell).column) + 1 == number;
    let enters = |named: &&NamedMove| {
        matches!(named.played.kind, MoveKind::Roll | MoveKind::Place | MoveKind::Insert)
            && is_in_it(&named.played.name.first())
    };
    match legal.iter().filter(enters).collect::<Vec<_>>()[..] {
        [only] => Ok(only.clone()),
        [] if grid.cells().filter(is_in_it).all(|cell| !state.position().is_empty(cell)) => {
            Err(format!("column {number} is full"))
        }
        [] => Err(format!("you cannot put a marble into column {number} now")),
        ref several => Err(format!(
            "column {number} has several moves; name one of {}",
            text::some_of(several.iter().map(|named| &named.text))
        )),
    }
}
