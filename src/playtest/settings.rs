//! What a playtest is asked to play.

use super::Agent;
use crate::board::Board;

#[derive(Clone, Debug)]
pub(crate) struct Settings {
    pub games: u64,
    /// Further games, in which one seat in turn keeps its agent and the others get a weaker one.
    pub skill_games: u64,
    pub seed: u64,
    /// One for each seat.
    pub agents: Vec<Agent>,
    /// Of play; setup always ends.
    pub most_plies: u32,
}

impl Settings {
    /// `agents` is repeated to fill the seats.
    pub fn new(board: &Board, agents: &[Agent], games: u64, seed: u64) -> Self {
        let players = board.seats().len();
        let agents: Vec<Agent> = agents.iter().copied().cycle().take(players).collect();
        let is_ladder =
            players > 1 && agents.iter().all(|&agent| agent == agents[0] && agent != Agent::Random);
        let skill_games = if is_ladder {
            (games / 5).clamp(games.min(20), 1000).next_multiple_of(players as u64)
        } else {
            0
        };
        Self { games, skill_games, seed, most_plies: Self::usual_plies(board, &agents), agents }
    }

    pub(super) fn usual_plies(board: &Board, agents: &[Agent]) -> u32 {
        // Random games are cheap, and take longer to end.
        let usual = if are_random(agents) { 2000 } else { 400 };
        usual.max(2 * board.grid().len() as u32)
    }
}

pub(super) fn are_random(agents: &[Agent]) -> bool {
    agents.iter().all(|&agent| agent == Agent::Random)
}
