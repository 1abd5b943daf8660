//! Playtests, for the page.

use serde::Deserialize;
use serde_json::{Value, json};

use super::refusal::Answer;
use super::request::{Context, Text};
use super::watch::Watch;
use crate::playtest::{Agent, Level, Playtest, Settings};

#[derive(Deserialize)]
pub(super) struct PlaytestOrder {
    #[serde(flatten)]
    text: Text,
    /// Level 0 is random play.
    level: u8,
    games: u32,
    seed: u64,
}

pub(super) fn playtest(order: &PlaytestOrder, context: &Context, watch: &Watch) -> Answer<Value> {
    let board = &order.text.board()?;
    let agent = Level::new(order.level).map_or(Agent::Random, Agent::Computer);
    let settings = Settings::new(board, &[agent], order.games.into(), order.seed);
    let test = watch.in_pool(|| Playtest::run(board, settings, &watch.progress))??;
    let spot = |heat: &crate::sheet::Heat| json!({ "cell": board.grid().name(heat.cell).to_string(), "label": heat.label, "fill": heat.paint().to_string(), "ink": heat.paint().contrast().to_string() });
    let mut result = json!(test.to_json(context.language));
    result["maps"] = test
        .heat_maps()
        .iter()
        .map(|map| (map.name, map.heat.iter().map(spot).collect::<Value>()))
        .collect();
    result["html"] = test.to_html(context.language).into();
    Ok(result)
}
