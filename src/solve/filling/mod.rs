//! Two players fill a board and the first line wins: a bitboard search, on any layout and grooves.
//!
//! A score is from the mover's side: 0 for a draw, and otherwise one more than the moves that the
//! winner still had to come. It depends on the position alone, so the table serves every root.

mod order;
mod pages;
mod position;
mod root;
mod search;
mod shared;
mod table;

use root::Root;

use super::answer::{Answer, Question};
use super::budget::Budget;
use crate::bitboard::Plan;
use crate::board::Board;
use crate::engine::State;

/// Keeps its table from one question about a board to the next.
#[derive(Default)]
pub(super) enum FillingSolver {
    /// It has not seen the board yet.
    #[default]
    New,
    /// The board is not of this kind.
    Unfit,
    Bits64(Root<1>),
    Bits128(Root<2>),
    Bits256(Root<4>),
}

impl FillingSolver {
    fn for_board(board: &Board) -> Self {
        if board.seats().len() != 2 {
            return Self::Unfit;
        }
        let Some(plan) = Plan::of(board) else { return Self::Unfit };
        match plan.cells.len().div_ceil(64) {
            1 => Self::Bits64(Root::new(plan)),
            2 => Self::Bits128(Root::new(plan)),
            3 | 4 => Self::Bits256(Root::new(plan)),
            _ => Self::Unfit,
        }
    }

    fn prepared(&mut self, board: &Board) -> &mut Self {
        if let Self::New = self {
            *self = Self::for_board(board);
        }
        self
    }

    /// Whether the position is one for this search.
    pub fn suits(&mut self, state: &State) -> bool {
        match self.prepared(state.board()) {
            Self::New | Self::Unfit => false,
            Self::Bits64(root) => root.suits(state),
            Self::Bits128(root) => root.suits(state),
            Self::Bits256(root) => root.suits(state),
        }
    }

    /// `None` if the position is not one for this search, and for no other reason. No swap may be
    /// still to come.
    pub fn solve(&mut self, state: &State, question: Question, budget: &Budget) -> Option<Answer> {
        match self.prepared(state.board()) {
            Self::New | Self::Unfit => None,
            Self::Bits64(root) => root.solve(state, question, budget),
            Self::Bits128(root) => root.solve(state, question, budget),
            Self::Bits256(root) => root.solve(state, question, budget),
        }
    }
}
