//! The order in which the engine goes through a player's move rules.

/// A player's distinct move rules, in the order that names moves.
#[derive(Clone, Debug)]
pub(crate) struct Agenda {
    pub compulsory: Vec<Item>,
    /// These are listed only if no compulsory move is possible.
    pub optional: Vec<Item>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Item {
    /// Its place among the player's move rules.
    pub rule: u32,
    /// Whether one of its moves may lead to the same position as another move.
    pub is_merged: bool,
}
