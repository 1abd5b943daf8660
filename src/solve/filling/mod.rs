//! Two players fill a board and the first line wins: a bitboard search, on any layout and grooves.
//!
//! A score is from the mover's side: 0 for a draw, and otherwise one more than the moves that the
//! winner still had to come. It depends on the position alone, so the table serves every root.

mod node;
mod order;
mod root;
mod search;
mod table;

use root::Root;

use super::{Answer, Budget, Question};
use crate::bitboard::Plan;
use crate::engine::State;

/// What is kept from one question about a board to the next.
#[derive(Default)]
pub(super) struct Memory {
    /// `Some(None)` for a board that is not of this kind.
    root: Option<Option<AnyRoot>>,
}

enum AnyRoot {
    Bits64(Root<1>),
    Bits128(Root<2>),
    Bits256(Root<4>),
}

impl Memory {
    /// `None` if the position is not one for this search.
    pub fn solve(&mut self, state: &State, question: Question, budget: &Budget) -> Option<Answer> {
        let root = self.root.get_or_insert_with(|| {
            let plan = Plan::of(state.board()).filter(|_| state.board().seats().len() == 2)?;
            match plan.cells.len().div_ceil(64) {
                1 => Some(AnyRoot::Bits64(Root::new(plan))),
                2 => Some(AnyRoot::Bits128(Root::new(plan))),
                3 | 4 => Some(AnyRoot::Bits256(Root::new(plan))),
                _ => None,
            }
        });
        match root.as_mut()? {
            AnyRoot::Bits64(root) => root.solve(state, question, budget),
            AnyRoot::Bits128(root) => root.solve(state, question, budget),
            AnyRoot::Bits256(root) => root.solve(state, question, budget),
        }
    }
}
