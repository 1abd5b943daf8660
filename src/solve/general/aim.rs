//! What a side tries to do, and whether it can.

use crate::board::Colours;
use crate::engine::State;
use crate::solve::answer::winner;

/// Which moves count toward the length of a win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Clock {
    Plies,
    /// Only the winner's.
    OwnMoves,
}

impl Clock {
    pub fn cost(self, is_winners_move: bool) -> u32 {
        u32::from(self == Self::Plies || is_winners_move)
    }
}

/// A win for one of some players, who play together against all the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Aim {
    pub side: Colours,
    pub clock: Clock,
}

impl Aim {
    /// The answer, if the game is over or the whole side has left it.
    pub fn outcome(self, state: &State) -> Option<Proof> {
        if self.side.holds(winner(state)) {
            return Some(Proof::Within(0));
        }
        // Only a game of three or more goes on without a player, and it has no swap.
        let is_out = self.side.difference(state.position().turn.out).is_empty();
        (state.ending().is_some() || is_out).then_some(Proof::Never)
    }
}

/// Whether an aim can be forced within so many moves of its clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Proof {
    /// Yes, in at most so many.
    Within(u32),
    NotYet,
    /// No, however long the game goes on.
    Never,
}

impl Proof {
    pub fn is_win(self) -> bool {
        matches!(self, Self::Within(_))
    }

    /// The same answer, seen from so many moves before.
    pub fn after(self, moves: u32) -> Self {
        match self {
            Self::Within(needed) => Self::Within(needed + moves),
            other => other,
        }
    }
}

/// What best play comes to. Side 0 is the player asked about, and side 1 all the others.
#[derive(Clone, Copy)]
pub(super) enum Fate {
    /// In at most so many moves of the clock, and if it `is_quickest`, in no fewer.
    Won { side: usize, moves: u32, is_quickest: bool },
    /// No side that was asked about can force a win, as a search of this depth shows.
    Drawn { depth: u32 },
}
