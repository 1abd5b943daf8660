//! The order in which the engine goes through the rules in a player's turn.

use super::{Colour, Colours, Marbles, MustTake};

#[derive(Clone, Debug)]
pub(crate) struct Agenda {
    /// The legal moves are those of the first tier that has any.
    pub tiers: Vec<Tier>,
    /// What is tested after the move: the mover's wins, the mover's losses, the others' wins, and
    /// the others' losses. Goals with `stuck` are not among them.
    pub goals: Vec<GoalTest>,
}

/// Moves that rank alike under `compulsory` and `must take`.
#[derive(Clone, Debug)]
pub(crate) struct Tier {
    pub is_compulsory: bool,
    /// If present, only the moves that capture so belong to the tier.
    pub must_take: Option<MustTake>,
    /// Distinct move rules, in the order that names moves.
    pub items: Vec<Item>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct GoalTest {
    pub seat: Colour,
    pub is_win: bool,
    /// Its place among that player's wins, or losses.
    pub goal: u32,
    /// A goal that was not met stays so until a move changes one of these.
    pub reads: Facts,
}

/// Parts of a position, colour by colour.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Facts {
    /// On which cells the marbles stand.
    pub places: Colours,
    /// How many of them are on the board, in hand and taken.
    pub counts: Colours,
}

impl Facts {
    #[inline(always)]
    pub fn union(self, other: Self) -> Self {
        Self { places: self.places.union(other.places), counts: self.counts.union(other.counts) }
    }

    #[inline(always)]
    pub fn meet(self, other: Self) -> bool {
        let places = self.places.intersection(other.places);
        !places.union(self.counts.intersection(other.counts)).is_empty()
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Item {
    /// Its place among the player's move rules.
    pub rule: u32,
    /// The marbles without which it has no move, if they are often absent.
    pub needs: Option<Marbles>,
    pub overlap: Overlap,
    /// The rules that make all its moves too, so that it adds none while the `when` of one holds.
    /// Such a pair is not counted as an overlap.
    pub wider: Vec<u32>,
    /// Whether it is one part, whose movement cannot but capture.
    pub always_takes: bool,
    /// Whether it is one part that is always open, overlaps no other and need not capture.
    pub is_plain: bool,
}

/// Whether one of a rule's moves may lead to the same position as another move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Overlap {
    Never,
    /// Only while the `when` of one of these rules holds.
    While(Vec<u32>),
    Always,
}
