//! Goals, scores and claims.

use super::Pattern;
use crate::board::{Board, CellSet, Colour, Direction, Directions, Marbles};

/// Conditions that must all hold.
pub(crate) type Goal = Vec<Condition>;

/// "Own" marbles are those of the player's colour, of any kind.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Condition {
    Line {
        length: u32,
        exactly: bool,
        along: Directions,
    },
    Fill(CellSet),
    Reach(CellSet),
    Surround(Marbles),
    Taken {
        count: u32,
        marbles: Marbles,
    },
    Fewer {
        count: u32,
        marbles: Marbles,
    },
    Beyond {
        side: Direction,
        marbles: Marbles,
    },
    Left {
        count: u32,
        cells: CellSet,
    },
    Stuck,
    /// One group has a cell in at least `count` of the regions.
    Connect {
        count: u32,
        regions: Vec<CellSet>,
        along: Directions,
    },
    OneGroup {
        along: Directions,
    },
    Ring,
    Shape(Pattern),
    HandEmpty,
    FirstMove,
    /// A condition that [takes other marbles](Self::takes_other_marbles) in place of own ones.
    With(Marbles, Box<Condition>),
    /// Never of `stuck`, nor of another `not`.
    Not(Box<Condition>),
}

impl Condition {
    /// Without its `not` and its `with`.
    pub fn bare(&self) -> &Self {
        match self {
            Self::With(_, inner) | Self::Not(inner) => inner.bare(),
            other => other,
        }
    }

    /// Whether `with` may follow it.
    pub fn takes_other_marbles(&self) -> bool {
        matches!(
            self,
            Self::Line { .. }
                | Self::Fill(_)
                | Self::Reach(_)
                | Self::Connect { .. }
                | Self::OneGroup { .. }
                | Self::Shape(_)
        )
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Score {
    /// Own marbles in a region.
    Most(CellSet),
    /// How far toward a side the foremost own marble in a region is.
    Furthest {
        side: Direction,
        cells: CellSet,
    },
    /// Enemy marbles captured.
    Taken,
    LargestGroup {
        along: Directions,
    },
    Territory,
}

/// A player is the person who began with that colour, whatever a swap does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Claim {
    Wins(Colour),
    /// With at most so many moves of their own.
    WinsIn(Colour, u32),
    Draw,
    CanWin(Colour),
    CannotWin(Colour),
    Solvable,
    Unsolvable,
}

impl Claim {
    /// The claim as the language words it.
    pub fn text(self, board: &Board) -> String {
        match self {
            Self::Wins(seat) => format!("{} wins", board.colour_name(seat)),
            Self::WinsIn(seat, moves) => format!("{} wins in {moves}", board.colour_name(seat)),
            Self::Draw => "draw".to_owned(),
            Self::CanWin(seat) => format!("{} can win", board.colour_name(seat)),
            Self::CannotWin(seat) => format!("{} cannot win", board.colour_name(seat)),
            Self::Solvable => "solvable".to_owned(),
            Self::Unsolvable => "unsolvable".to_owned(),
        }
    }
}
