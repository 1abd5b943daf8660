//! The computer's move.

use serde::{Deserialize, Serialize};

use super::Asked;
use crate::playtest::{Agent, Dice, Level, Opponent};
use crate::studio::refusal::Answer;
use crate::studio::watch::Watch;

#[derive(Deserialize)]
pub(in crate::studio) struct MoveOrder {
    #[serde(flatten)]
    asked: Asked,
    /// Level 0 is random play.
    level: u8,
    seed: u64,
}

#[derive(Serialize)]
pub(in crate::studio) struct Chosen {
    /// `None` if the game is over.
    #[serde(rename = "move")]
    text: Option<String>,
}

pub(in crate::studio) fn choose_move(order: &MoveOrder, watch: &Watch) -> Answer<Chosen> {
    let board = order.asked.text.board()?;
    let game = order.asked.game(&board)?;
    let agent = Level::new(order.level).map_or(Agent::Random, Agent::Computer);
    let opponent = Opponent::new(&board).stopped_by(&watch.progress);
    let moves = opponent.choose(game.state(), agent, false, &mut Dice::new(order.seed, 0))?;
    let named = game.state().name_line(&moves).into_iter().next();
    Ok(Chosen { text: named.map(|named| named.text) })
}
