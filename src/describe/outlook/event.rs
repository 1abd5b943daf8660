//! The things that may happen in a game, and then need a sentence.

use std::collections::BTreeSet;

use crate::board::Colour;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::describe) enum Event {
    /// A move meets a winning goal. Here and below, goals with `stuck` do not count.
    Wins {
        mover: Colour,
        seat: Colour,
    },
    Loses {
        mover: Colour,
        seat: Colour,
    },
    MoverAndOtherWin,
    /// A move meets winning goals of several players, and not of the mover.
    OthersWin,
    /// A move meets a winning and a losing goal of the same player.
    WinAndLoss,
    /// A move meets a losing goal of everybody who is still in the game.
    AllLose,
    /// Setup ends with a goal met.
    GoalInSetup,
    /// A player cannot move, stays in the game, and the turn goes on to decide something.
    Skip(Colour),
    NoMoves,
    Repetition,
    /// The scores decide, and the highest is shared.
    Tie,
    MoveLimit,
}

pub(super) type Events = BTreeSet<Event>;
