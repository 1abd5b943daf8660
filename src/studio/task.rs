//! The requests that take long. Each runs to its end, unless its watch is told to stop it.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::game::Asked;
use super::refusal::{Answer, Refusal};
use super::request::Context;
use super::watch::Watch;
use super::{solving, trials};
use crate::playtest::{Agent, Dice, Level, Opponent};

#[derive(Deserialize)]
#[serde(tag = "task", rename_all = "kebab-case")]
pub(super) enum Task {
    Move(MoveOrder),
    Solve(Asked),
    Playtest(trials::PlaytestOrder),
}

impl Task {
    pub fn run(&self, context: &Context, watch: &Watch) -> Answer<Value> {
        match self {
            Self::Move(order) => to_json(choose_move(order, watch)?),
            Self::Solve(asked) => to_json(solving::solve(asked, watch)?),
            Self::Playtest(order) => to_json(trials::playtest(order, context, watch)?),
        }
    }
}

fn to_json(result: impl Serialize) -> Answer<Value> {
    serde_json::to_value(result).map_err(|_| Refusal::bug())
}

#[derive(Deserialize)]
pub(super) struct MoveOrder {
    #[serde(flatten)]
    asked: Asked,
    /// Level 0 is random play.
    level: u8,
    seed: u64,
}

#[derive(Serialize)]
struct Chosen {
    #[serde(rename = "move")]
    name: Option<String>,
}

fn choose_move(order: &MoveOrder, watch: &Watch) -> Answer<Chosen> {
    let board = order.asked.text.board()?;
    let game = order.asked.game(&board)?;
    let agent = Level::new(order.level).map_or(Agent::Random, Agent::Computer);
    let opponent = Opponent::new(&board).stopped_by(&watch.progress);
    let moves = opponent.choose(game.state(), agent, false, &mut Dice::new(order.seed, 0))?;
    let named = game.state().name_line(&moves).into_iter().next();
    Ok(Chosen { name: named.map(|named| named.text) })
}
