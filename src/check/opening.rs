//! Plays a setup through by each player's liking for the cells, without listing any moves.

use crate::board::{Board, Cell, Colour, Grid, Piece};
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
        let mut setters: Vec<Setter> =
            board.seats().map(|seat| Setter::new(board, seat, |cell| rank(seat, cell))).collect();
        let mut marbles = board.design().start.clone();
        let mut moves = Vec::new();
        let mut last_to_set = board.first();
        loop {
            let before_round = moves.len();
            for seat in board.seats_from_first() {
                if let Some(cell) = setters[seat.index()].choose(board.grid(), &marbles) {
                    marbles[cell.index()] = Some(Piece::plain(seat));
                    moves.push(cell);
                    last_to_set = seat;
                }
            }
            if moves.len() == before_round {
                break;
            }
        }
        let starter = if board.design().last_starts { last_to_set } else { board.first() };
        Self { state: State::after_setup(board, &marbles, starter), moves }
    }
}

/// A player during setup.
struct Setter {
    marbles_left: u32,
    /// The favourite comes last.
    choices: Vec<Cell>,
}

impl Setter {
    fn new<R: Ord>(board: &Board, seat: Colour, rank: impl Fn(Cell) -> R) -> Self {
        let player = board.player(seat);
        let mut choices: Vec<Cell> =
            player.setup.iter().flat_map(|setup| setup.cells.iter()).collect();
        choices.sort_by_cached_key(|&cell| rank(cell));
        choices.reverse();
        Self { marbles_left: player.setup_count(), choices }
    }

    /// Spends a marble on the favourite among the cells that are empty and supported.
    fn choose(&mut self, grid: &Grid, marbles: &[Option<Piece>]) -> Option<Cell> {
        if self.marbles_left == 0 {
            return None;
        }
        let is_filled = |cell: &Cell| marbles[cell.index()].is_some();
        // Forgetting these keeps a long setup from going over the same cells on every turn.
        while self.choices.last().is_some_and(is_filled) {
            self.choices.pop();
        }
        let is_supported = |cell: Cell| grid.site(cell).rests_on.iter().flatten().all(is_filled);
        let cell = *self.choices.iter().rfind(|&cell| !is_filled(cell) && is_supported(*cell))?;
        self.marbles_left -= 1;
        Some(cell)
    }
}
