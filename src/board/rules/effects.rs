//! What happens once a marble has arrived.

use crate::board::{CellSet, Directions, Kind, Marbles};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Promotion {
    pub kind: Kind,
    pub cells: CellSet,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Effect {
    /// One that leaves the mover no choice.
    Capture(Capture),
    TakeOne(TakeOne),
    /// All the player's `take back` statements, since a move takes back only once. It comes last.
    TakeBack(Vec<TakeBack>),
}

/// `take` or `flip`, with `flanked`, `neighbours` or `enclosed`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Capture {
    pub fate: Fate,
    pub victims: Victims,
    /// The enemy's marbles, or those of them that `only` leaves.
    pub prey: Marbles,
    pub along: Directions,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Fate {
    Take,
    Flip,
}

/// How the victims are found.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Victims {
    /// A row of just so many, if given. An empty cell of `against` closes it as well.
    Flanked {
        length: Option<u32>,
        against: Option<CellSet>,
    },
    Neighbours,
    /// Only with [`Fate::Take`].
    Enclosed,
}

/// `take 1 after line N`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct TakeOne {
    pub length: u32,
    pub spare_lines: bool,
    /// The enemy's marbles, or those of them that `only` leaves.
    pub prey: Marbles,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct TakeBack {
    pub least: u32,
    pub most: u32,
    pub after: Figure,
    pub cells: CellSet,
}

/// What a marble must finish, to earn a [`TakeBack`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Figure {
    Square,
    Line { length: u32, along: Directions },
}
