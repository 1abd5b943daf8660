//! Plays a few likely setups, in search of one that decides the game.

use rustc_hash::FxHashSet;

use super::wishes::{self, Wish};
use crate::board::{Board, Cell, Colour, Condition, Direction, mix};
use crate::check::opening::Opening;
use crate::engine::holds;

/// How many cells may be gone through in all, so that a huge board with many goals stays quick.
const MOST_WORK: usize = 400_000;

/// An order in which players take the cells that they like equally.
#[derive(Clone, Copy)]
enum Sweep {
    Toward(Direction),
    Scattered { seed: u64 },
}

const SWEEPS: [Sweep; 6] = [
    Sweep::Toward(Direction::North),
    Sweep::Toward(Direction::South),
    Sweep::Toward(Direction::East),
    Sweep::Toward(Direction::West),
    Sweep::Scattered { seed: 0 },
    Sweep::Scattered { seed: 1 },
];

/// What a wish makes of a cell for one player. The earlier is taken first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Liking {
    Wished,
    UnderWished,
    Indifferent,
    WishedForAnother,
}

pub(super) struct Trials<'t> {
    board: &'t Board,
    work: usize,
}

impl<'t> Trials<'t> {
    pub fn new(board: &'t Board) -> Self {
        Self { board, work: 0 }
    }

    /// Counts one pass over the board, and says whether it can still be afforded.
    pub fn afford_pass(&mut self) -> bool {
        self.work = self.work.saturating_add(self.board.grid().len());
        self.work < MOST_WORK
    }

    /// A setup after which all the conditions hold, if a few likely ones include it.
    pub fn meeting(&mut self, seat: Colour, conditions: &[Condition]) -> Option<Opening<'t>> {
        let board = self.board;
        for wish in self.wishes(seat, conditions) {
            for sweep in SWEEPS {
                if !self.afford_pass() {
                    return None;
                }
                let opening = play(board, &wish, sweep);
                let position = opening.state.position();
                if conditions.iter().all(|condition| holds(board, position, seat, condition)) {
                    return Some(opening);
                }
            }
        }
        None
    }

    /// Wishes for a whole goal: the first of each condition's joined, then the second, and so on.
    fn wishes(&mut self, seat: Colour, conditions: &[Condition]) -> Vec<Wish> {
        let mut by_condition = Vec::new();
        for condition in conditions {
            if !self.afford_pass() {
                return Vec::new();
            }
            let wishes = wishes::toward(self.board, seat, condition);
            if wishes.is_empty() {
                return Vec::new();
            }
            by_condition.push(wishes);
        }
        let attempts = by_condition.iter().map(Vec::len).max().unwrap_or(0);
        let joined = |attempt: usize| {
            by_condition.iter().flat_map(|wishes| wishes[attempt % wishes.len()].clone()).collect()
        };
        (0..attempts).map(joined).collect()
    }

    /// Whether the game is over after each of the setups in which nobody wishes for anything.
    pub fn all_end_at_once(&self) -> bool {
        let ends = |sweep| play(self.board, &Wish::default(), sweep).state.ending().is_some();
        SWEEPS.into_iter().all(ends)
    }
}

/// The setup in which everybody helps to grant a wish.
fn play<'b>(board: &'b Board, wish: &Wish, sweep: Sweep) -> Opening<'b> {
    let grid = board.grid();
    let supports: FxHashSet<Cell> =
        wish.keys().flat_map(|&cell| grid.site(cell).rests_on).flatten().collect();
    Opening::by_rank(board, |seat, cell| {
        let liking = match wish.get(&cell) {
            Some(&owner) if owner == seat => Liking::Wished,
            Some(_) => Liking::WishedForAnother,
            None if supports.contains(&cell) => Liking::UnderWished,
            None => Liking::Indifferent,
        };
        let rank = match sweep {
            Sweep::Toward(side) => board.tables().depth(grid, cell, side).into(),
            Sweep::Scattered { seed } => mix(mix(seed) ^ cell.index() as u64),
        };
        (liking, rank, cell)
    })
}
