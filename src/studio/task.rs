//! The requests that take long. Each runs to its end, unless its watch is told to stop it.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::game::Asked;
use super::game::opponent::{MoveOrder, choose_move};
use super::refusal::{Answer, Refusal};
use super::request::Context;
use super::watch::Watch;
use super::{puzzles, solving, trials};

#[derive(Deserialize)]
#[serde(tag = "task", rename_all = "kebab-case")]
pub(super) enum Task {
    Move(MoveOrder),
    Solve(Asked),
    Playtest(trials::PlaytestOrder),
    Compare(trials::ComparisonOrder),
    Claim(trials::ClaimOrder),
    Invent(trials::InventOrder),
    Puzzles(puzzles::Order),
}

impl Task {
    pub fn run(&self, context: &Context, watch: &Watch) -> Answer<Value> {
        match self {
            Self::Move(order) => to_json(choose_move(order, watch)?),
            Self::Solve(asked) => to_json(solving::solve(asked, context, watch)?),
            Self::Playtest(order) => to_json(trials::playtest(order, context, watch)?),
            Self::Compare(order) => to_json(trials::compare(order, context, watch)?),
            Self::Claim(order) => to_json(trials::try_claim(order, watch)?),
            Self::Invent(order) => to_json(trials::invent(order, context, watch)?),
            Self::Puzzles(order) => to_json(puzzles::search(order, watch)?),
        }
    }
}

fn to_json(result: impl Serialize) -> Answer<Value> {
    serde_json::to_value(result).map_err(|_| Refusal::bug())
}
