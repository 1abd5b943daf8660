//! The computer's move.

use serde::{Deserialize, Serialize};

use super::Asked;
use super::parts::Part;
use crate::engine::{Move, State};
use crate::playtest::{Agent, Dice, Level, Opponent};
use crate::puzzles::{self, Advice};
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
    /// `played` is the opponent's choice.
    fn advice(self, state: &State, played: &Move, watch: &Watch) -> Advice {
        let Some(seat) = state.board().seats().nth(self.seat) else { return Advice::Unknown };
        puzzles::advise(state, seat, self.left, played, &watch.progress)
    }
}

#[derive(Default, Serialize)]
pub(in crate::studio) struct Chosen {
    /// The whole turn; `None` if the game is over.
    #[serde(rename = "move")]
    text: Option<String>,
    /// In the order in which they are made, from those that were given on.
    parts: Vec<Part>,
    /// The puzzle can no longer be won in time, so there is no move.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    too_late: bool,
}

pub(in crate::studio) fn choose_move(order: &MoveOrder, watch: &Watch) -> Answer<Chosen> {
    let board = order.asked.text.board()?;
    let turn = order.asked.turn(&order.asked.game(&board)?)?;
    let state = turn.draft.branches().first().unwrap_or(&turn.start);
    if turn.is_begun() && !state.is_mid_turn() {
        let text = turn.draft.finish().map(|named| named.text);
        return Ok(Chosen { text, parts: turn.made, too_late: false });
    }
    let agent = Level::new(order.level).map_or(Agent::Random, Agent::Computer);
    let opponent = Opponent::new(&board).stopped_by(&watch.progress);
    let moves = opponent.choose(state, agent, false, &mut Dice::new(order.seed, 0))?;
    let Some(played) = moves.first() else { return Ok(Chosen::default()) };
    if !turn.is_begun() {
        let best = match order.puzzle.map(|puzzle| puzzle.advice(state, played, watch)) {
            Some(Advice::Play(best)) => *best,
            Some(Advice::TooLate) => return Ok(Chosen { too_late: true, ..Chosen::default() }),
            Some(Advice::Unknown) | None => played.clone(),
        };
        let named = state.name_move(best)?;
        let parts = Part::all_of(state, &named.played);
        return Ok(Chosen { text: Some(named.text), parts, too_late: false });
    }
    let whole = turn.continued(state, played).and_then(|draft| draft.finish());
    let parts = [turn.made.clone(), Part::all_of(state, played)].concat();
    Ok(Chosen { text: Some(whole.ok_or_else(Refusal::bug)?.text), parts, too_late: false })
}
