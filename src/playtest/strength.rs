//! How well an agent plays, in words, and how many games it is worth waiting for.

use super::{Agent, is_fast};
use crate::board::Board;
use crate::messages::messages;

messages! {
    pub(crate) enum Strength {
        Random,
        Level { level: u8 },
        Tree { level: u8, simulations: u32 },
        AlphaBeta { level: u8, positions: u32 },
        Solver { level: u8, positions: u32 },
    }
}

impl Agent {
    /// As far as it can be told without knowing the board.
    pub fn strength(self) -> Strength {
        match self {
            Self::Random => Strength::Random,
            Self::Computer(level) => Strength::Level { level: level.number() },
        }
    }
}

/// How many games to play if nobody says: fewer where each takes long.
pub(crate) fn usual_games(board: &Board, agents: &[Agent]) -> u64 {
    let is_cheap = agents.iter().all(|&agent| agent == Agent::Random) || is_fast(board);
    if is_cheap { 1000 } else { 100 }
}
