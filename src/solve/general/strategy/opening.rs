//! The setup that is still to come, as a tree whose leaves are the positions in which play begins.

use super::chase::{Node, Sequel};
use super::reading::Reading;
use super::search::{Prospect, choice};
use crate::engine::{MoveList, State};

const MOST_LEAVES: usize = 5000;

pub(super) enum Opening {
    Over(Sequel),
    Choice { mover: usize, options: Vec<Opening> },
}

impl Opening {
    /// `None` if there are too many ways to set up.
    pub fn new(reading: &Reading, state: &mut State) -> Option<Self> {
        Self::within(reading, state, &mut { MOST_LEAVES })
    }

    fn within(reading: &Reading, state: &mut State, leaves: &mut usize) -> Option<Self> {
        let turn = state.position().turn;
        if !turn.in_setup {
            *leaves = leaves.checked_sub(1)?;
            return reading.sequel(state).map(Self::Over);
        }
        let mut moves = MoveList::default();
        state.moves(&mut moves).ok()?;
        let mut options = Vec::new();
        for played in moves.iter() {
            state.make(played);
            let option = Self::within(reading, state, leaves);
            state.undo();
            options.push(option?);
        }
        Some(Self::Choice { mover: turn.to_move.index(), options })
    }

    pub fn starts(&self) -> Vec<Node> {
        match self {
            Self::Over(Sequel::Goes(node)) => vec![*node],
            Self::Over(Sequel::Won(_) | Sequel::Drawn) => Vec::new(),
            Self::Choice { options, .. } => options.iter().flat_map(Self::starts).collect(),
        }
    }

    /// A side's prospect if both choose as it seems best, and the leaf to which that leads.
    pub fn prospect(
        &self,
        winner: usize,
        of_leaf: &impl Fn(Sequel) -> Prospect,
    ) -> (Prospect, Sequel) {
        match self {
            Self::Over(sequel) => (of_leaf(*sequel), *sequel),
            Self::Choice { mover, options } => {
                let (prospects, leaves): (Vec<_>, Vec<_>) =
                    options.iter().map(|option| option.prospect(winner, of_leaf)).unzip();
                let best = choice(&prospects, *mover == winner);
                (prospects[best].a_ply_before(), leaves[best])
            }
        }
    }
}
