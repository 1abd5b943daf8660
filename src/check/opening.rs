//! Plays a setup through by each player's liking for the cells, without listing any moves.

use crate::board::{Board, Cell, Colour};
use crate::engine::State;

/// One way in which setup can go.
pub(super) struct Opening<'o> {
    /// As play begins.
    pub state: State<'o>,
    pub moves: Vec<Cell>,
}

impl<'o> Opening<'o> {
    /// On each turn a player takes the open cell that has the lowest rank for them.
    pub fn by_rank<R: Ord>(board: &'o Board, rank: impl Fn(Colour, Cell) -> R) -> Self {
        let (grid, design) = (board.grid(), board.design());
        let choices_of = |seat: Colour| {
            let mut cells: Vec<Cell> =
                board.player(seat).setup.iter().flat_map(|setup| setup.cells.iter()).collect();
            cells.sort_by_cached_key(|&cell| rank(seat, cell));
            cells.reverse();
            (board.player(seat).setup_count(), cells)
        };
        let mut players: Vec<(u32, Vec<Cell>)> = board.seats().map(choices_of).collect();
        let mut marbles = design.start.clone();
        let mut moves = Vec::new();
        let mut last = Colour::new(0);
        loop {
            let made = moves.len();
            for (seat, (left, choices)) in
                board.seats().zip(&mut players).filter(|(_, (left, _))| *left > 0)
            {
                let is_filled = |cell: &Cell| marbles[cell.index()].is_some();
                while choices.pop_if(|cell| is_filled(cell)).is_some() {}
                let is_open = |cell: &Cell| {
                    !is_filled(cell) && grid.site(*cell).rests_on.iter().flatten().all(is_filled)
                };
                if let Some(cell) = choices.iter().copied().rfind(is_open) {
                    marbles[cell.index()] = Some(seat);
                    moves.push(cell);
                    *left -= 1;
                    last = seat;
                }
            }
            if moves.len() == made {
                break;
            }
        }
        let starter = if design.last_starts { last } else { Colour::new(0) };
        Self { state: State::arranged(board, &marbles, starter), moves }
    }
}
