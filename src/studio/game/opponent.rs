//! The computer's move.

use serde::{Deserialize, Serialize};

use super::Asked;
use super::parts::Part;
use crate::engine::{Move, State};
use crate::playtest::{Agent, Dice, Level, Opponent};
use crate::puzzles;
use crate::studio::refusal::{Answer, Refusal};
use crate::studio::watch::Watch;

#[derive(Deserialize)]
pub(in crate::studio) struct MoveOrder {
    #[serde(flatten)]
    asked: Asked,
    /// Level 0 is random play.
    level: u8,
    seed: u64,
    puzzle: Option<Challenge>,
}

/// A player must win within so many more moves of their own, and the solver plays for either side.
#[derive(Clone, Copy, Deserialize)]
struct Challenge {
    seat: usize,
    left: u32,
}

impl Challenge {
    /// The solver's move, if it has a better one than the opponent's.
    fn improve(self, state: &State, played: &Move, watch: &Watch) -> Option<Move> {
        let seat = state.board().seats().nth(self.seat)?;
        puzzles::best_move(state, seat, self.left, played, &watch.progress)
    }
}

#[derive(Default, Serialize)]
pub(in crate::studio) struct Chosen {
    /// The whole turn; `None` if the game is over.
    #[serde(rename = "move")]
    text: Option<String>,
    /// In the order in which they are made, from those that were given on.
    parts: Vec<Part>,
}

pub(in crate::studio) fn choose_move(order: &MoveOrder, watch: &Watch) -> Answer<Chosen> {
    let board = order.asked.text.board()?;
    let turn = order.asked.turn(&order.asked.game(&board)?)?;
    let state = turn.draft.branches().first().unwrap_or(&turn.start);
    if turn.is_begun() && !state.is_mid_turn() {
        return Ok(Chosen { text: turn.draft.finish().map(|named| named.text), parts: turn.made });
    }
    let agent = Level::new(order.level).map_or(Agent::Random, Agent::Computer);
    let opponent = Opponent::new(&board).stopped_by(&watch.progress);
    let moves = opponent.choose(state, agent, false, &mut Dice::new(order.seed, 0))?;
    let Some(played) = moves.first() else { return Ok(Chosen::default()) };
    if !turn.is_begun() {
        let best = order.puzzle.and_then(|puzzle| puzzle.improve(state, played, watch));
        let named = state.name_move(best.unwrap_or_else(|| played.clone()))?;
        return Ok(Chosen { parts: Part::all_of(state, &named.played), text: Some(named.text) });
    }
    let whole = turn.continued(state, played).and_then(|draft| draft.finish());
    let parts = [turn.made.clone(), Part::all_of(state, played)].concat();
    Ok(Chosen { text: Some(whole.ok_or_else(Refusal::bug)?.text), parts })
}
