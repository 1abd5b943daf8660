//! The ways of drawing a slope on which a marble would never come to rest.

use std::iter::once;

use crate::board::{Cell, CellName, Grid};
use crate::diagnostic::{Code, Diagnostic};
use crate::messages::{Message, messages};

messages! {
    enum EndlessRoll {
        Round { cells: Message },
        ArrowsHelp,
        RingHelp { cell: CellName },
        Groove { cells: Message },
        GrooveHelp { cell: CellName },
    }
}

/// Arrows that lead round these cells.
pub(super) fn of_arrows(grid: &Grid, cells: &[Cell]) -> Diagnostic {
    roll_loop(grid, cells, |cells| EndlessRoll::Round { cells }, EndlessRoll::ArrowsHelp)
}

/// A groove all the way round a closed line.
pub(super) fn of_ring(grid: &Grid, ring: &[Cell]) -> Diagnostic {
    let help = EndlessRoll::RingHelp { cell: grid.name(ring[0]) };
    roll_loop(grid, ring, |cells| EndlessRoll::Round { cells }, help)
}

/// A groove that passes the cell `again` twice.
pub(super) fn of_groove(grid: &Grid, groove: &[Cell], again: Cell) -> Diagnostic {
    let onward = groove.iter().copied().skip_while(|&cell| cell != again).skip(1);
    let round: Vec<Cell> = once(again).chain(onward.take_while(|&cell| cell != again)).collect();
    let help = EndlessRoll::GrooveHelp { cell: grid.name(again) };
    roll_loop(grid, &round, |cells| EndlessRoll::Groove { cells }, help)
}

fn roll_loop(
    grid: &Grid,
    cells: &[Cell],
    cause: fn(Message) -> EndlessRoll,
    help: EndlessRoll,
) -> Diagnostic {
    let names = cells.iter().map(|&cell| grid.name(cell));
    Diagnostic::new(Code::RollLoop, cause(Message::some_of(names.clone())), help).on_cells(names)
}
