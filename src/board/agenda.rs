//! The order in which the engine goes through the rules in a player's turn.

use super::Colour;

/// A player's distinct move rules, in the order that names moves.
#[derive(Clone, Debug)]
pub(crate) struct Agenda {
    pub compulsory: Vec<Item>,
    /// These are listed only if no compulsory move is possible.
    pub optional: Vec<Item>,
    /// What is tested after the move: the mover's wins, the mover's losses, the others' wins, and
    /// the others' losses. Goals with `stuck` are not among them.
    pub goals: Vec<GoalTest>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct GoalTest {
    pub seat: Colour,
    pub is_win: bool,
    /// Its place among that player's wins, or losses.
    pub goal: u32,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Item {
    /// Its place among the player's move rules.
    pub rule: u32,
    /// Whether one of its moves may lead to the same position as another move.
    pub is_merged: bool,
}
