//! What the goals make of losing, and of having no move.

use crate::board::{Board, Condition, Goal, Player};

/// The winning goals, then the losing ones.
pub(in crate::describe) fn goals_of(player: &Player) -> impl Iterator<Item = &Goal> {
    player.wins.iter().chain(&player.losses)
}

pub(in crate::describe) fn needs_stuck(goal: &Goal) -> bool {
    goal.contains(&Condition::Stuck)
}

/// Whether having no move is enough to make a player win or lose.
pub(in crate::describe) fn ends_when_stuck(player: &Player) -> bool {
    goals_of(player).any(|goal| goal.iter().all(|condition| *condition == Condition::Stuck))
}

/// Whether play can go on without a player who has lost.
pub(in crate::describe) fn has_drop_outs(board: &Board) -> bool {
    board.seats().len() > 2 && board.design().players.iter().any(|player| !player.losses.is_empty())
}
