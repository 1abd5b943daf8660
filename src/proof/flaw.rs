//! Why a file proves nothing.

use crate::engine::TooManyMoves;
use crate::messages::{Message, messages};

messages! {
    pub(crate) enum ProofFlaw {
        Empty,
        Foreign,
        Newer { version: u64, newest: u64 },
        Cut,
        Unended,
        LineEnds,
        LongLine,
        NotText,
        Expected { wanted: Message, found: Message },
        Board { cause: Message },
        Claim { text: Message },
        Altered,
        Trailing,
        Illegal { text: Message, reason: Message },
        Unlisted { cause: Message },

        Misplaced { ply: u64 },
        SecondMove,
        Needless,
        NoMove { player: Message },
        Unanswered,
        Cycle,
        WonByOther { player: Message },
        NobodyWins,
        TooLong { plies: u32 },
        MoveLimit { plies: u32 },
        Unsolved,
        Memory,
        Positions { most: usize },

        NoPegs,
        BadCell { word: Message },
        Invariants { most: usize },
        ParityChanges { from: String, over: String, to: String },
        WeightRises { from: String, over: String, to: String },
        OpenFinish { cells: Message },
        OpenGoal,
    }
}

impl From<TooManyMoves> for ProofFlaw {
    fn from(fault: TooManyMoves) -> Self {
        Self::Unlisted { cause: fault.into() }
    }
}
