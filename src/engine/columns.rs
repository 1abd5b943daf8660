//! A move as the number of its column, the way that Connect Four games are published.

use super::mover::Mover;
use super::moves::NamedMove;
use crate::board::{Board, Cell, CellName, MoveKind};
use crate::messages::{Message, messages};

messages! {
    /// Why a board's columns have no numbers.
    pub(crate) enum NoDigits {
        NothingRolls,
        TooWide { columns: usize },
        NotAGroove { column: String },
    }

    enum DigitRefusal {
        Unfit { cause: NoDigits, example: String },
        Several,
        Range { columns: usize },
        Full { number: usize },
        Closed { number: usize },
        Ambiguous { number: usize, moves: Message },
    }
}

pub(crate) fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// How many columns the board has, if each is one groove that a digit can name; else why not.
pub(crate) fn digit_columns(board: &Board) -> Result<usize, NoDigits> {
    let grid = board.grid();
    let column_of = |cell: Cell| usize::from(grid.name(cell).column);
    if !board.design().players.iter().any(|player| player.has_move(MoveKind::Roll)) {
        return Err(NoDigits::NothingRolls);
    }
    let columns = grid.cells().map(column_of).max().map_or(0, |last| last + 1);
    if columns > 9 {
        return Err(NoDigits::TooWide { columns });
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
            return Err(NoDigits::NotAGroove { column: CellName::column_letters(column as u16) });
        }
    }
    Ok(columns)
}

/// The one move that brings a marble into the column with this number, from 1.
pub(super) fn read(mover: &Mover, digits: &str, legal: &[NamedMove]) -> Result<NamedMove, Message> {
    let grid = mover.board.grid();
    let columns = digit_columns(mover.board).map_err(|cause| {
        let example = legal.first().map(|first| first.text.clone()).unwrap_or_default();
        DigitRefusal::Unfit { cause, example }
    })?;
    if digits.len() > 1 {
        return Err(DigitRefusal::Several.into());
    }
    let number: usize = digits.parse().unwrap_or(0);
    if !(1..=columns).contains(&number) {
        return Err(DigitRefusal::Range { columns }.into());
    }
    let is_in_it = |cell: &Cell| usize::from(grid.name(*cell).column) + 1 == number;
    let enters = |named: &&NamedMove| {
        named.played.kind.is_some_and(MoveKind::uses_hand) && is_in_it(&named.played.name.first())
    };
    let is_full = grid.cells().filter(is_in_it).all(|cell| !mover.position.is_empty(cell));
    let refusal = match legal.iter().filter(enters).collect::<Vec<_>>()[..] {
        [only] => return Ok(only.clone()),
        [] if is_full => DigitRefusal::Full { number },
        [] => DigitRefusal::Closed { number },
        ref several => {
            let moves = Message::some_of(several.iter().map(|named| named.text.as_str()));
            DigitRefusal::Ambiguous { number, moves }
        }
    };
    Err(refusal.into())
}
