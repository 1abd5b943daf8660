//! The swap rule: who opens makes a move that favours nobody, and who answers takes the better side.
//!
//! The searches go by colours, and leave the swap to this.

use super::candidates::Candidates;
use super::tree::{self, Effort};
use super::walker::EngineWalker;
use super::{Agent, Level, Method, Opponent, work};
use crate::engine::{Move, State, TooManyMoves, TurnList};
use crate::playtest::Dice;
use crate::playtest::joining::JoiningWalker;

/// So many random first moves are weighed beside the best one.
const OPENINGS: usize = 8;
/// An answer is worth the work of so many moves, since it picks a side for the whole game.
const ANSWER_EFFORT: u32 = 4;

/// Whether the next move may be answered by a swap.
pub(super) fn is_opening(state: &State) -> bool {
    let turn = &state.position().turn;
    state.board().design().swap && !turn.in_setup && turn.plies == 0
}

/// The state after a swap, if one is open.
fn swapped<'b>(state: &State<'b>) -> Result<Option<State<'b>>, TooManyMoves> {
    if !state.position().turn.may_swap() {
        return Ok(None);
    }
    let mut after = state.clone();
    let mut turns = TurnList::default();
    after.list_parts(&mut turns)?;
    let swap = turns.iter().find(|turn| turn.is_swap());
    Ok(swap.is_some_and(|swap| after.play_part(&turns, swap)).then_some(after))
}

impl Opponent {
    /// The swap, if it is open, and the other colour has the better game.
    pub(super) fn wanted_swap(
        &self,
        state: &State,
        level: Level,
        dice: &mut Dice,
    ) -> Result<Option<Move>, TooManyMoves> {
        let Some(after) = swapped(state)? else { return Ok(None) };
        let seat = state.position().turn.to_move;
        let is_forced = after.to_move() != Some(seat);
        let is_wanted = is_forced || self.outlook(&after, level, ANSWER_EFFORT, dice)? < 0.0;
        Ok(after.last_move(state).filter(|_| is_wanted))
    }

    /// Of the move that would be `best` without a swap and some others, the one that leaves the
    /// other player least to choose.
    pub(super) fn even_opening(
        &self,
        state: &State,
        best: Move,
        level: Level,
        dice: &mut Dice,
    ) -> Result<Move, TooManyMoves> {
        let mut others = Vec::new();
        for _ in 0..OPENINGS {
            let drawn = self.choose(state, Agent::Random, false, dice)?.pop();
            let new = drawn.filter(|other| *other != best && !others.contains(other));
            others.extend(new);
        }
        let mut most = self.worth_of_opening(state, &best, level, dice)?;
        let mut chosen = best;
        for other in others {
            let worth = self.worth_of_opening(state, &other, level, dice)?;
            if worth > most {
                most = worth;
                chosen = other;
            }
        }
        Ok(chosen)
    }

    /// From -1 to 1, for the person who makes it.
    fn worth_of_opening(
        &self,
        state: &State,
        opening: &Move,
        level: Level,
        dice: &mut Dice,
    ) -> Result<f32, TooManyMoves> {
        let mut after = state.clone();
        after.make(opening);
        if let Some(swapped) = swapped(&after)? {
            return Ok(-self.outlook(&swapped, level, 1, dice)?.abs());
        }
        let outlook = self.outlook(&after, level, 1, dice)?;
        let is_own = after.position().turn.to_move == state.position().turn.to_move;
        Ok(if is_own { outlook } else { -outlook })
    }

    /// How a game for two stands for the colour that is to move, or would have been, from -1 for a
    /// loss to 1 for a win. It gets the work of so many `moves`.
    fn outlook(
        &self,
        state: &State,
        level: Level,
        moves: u32,
        dice: &mut Dice,
    ) -> Result<f32, TooManyMoves> {
        if let Some(ending) = state.ending() {
            return Ok(tree::worth(ending.winner, state.position().turn.to_move));
        }
        // More would keep a person waiting, and seldom tip the scales.
        let level = level.min(Level::STRONG);
        let effort = |is_fast| Effort {
            simulations: moves * self.simulations(level, is_fast),
            ..self.effort(level, is_fast, false)
        };
        if let Some(outlook) =
            self.fast.as_ref().and_then(|it| it.outlook(state, effort(true), dice))
        {
            return Ok(outlook);
        }
        let open = Candidates::new(state, dice, &self.progress)?;
        Ok(match (&self.method, &self.joining) {
            (Method::AlphaBeta(evaluation), _) => {
                let work = i64::from(moves) * work(evaluation, level);
                self.search(evaluation, state, &open, work, dice).map_or(0.0, |it| it.outlook)
            }
            (_, Some(joining)) => {
                let mut walker = JoiningWalker::new(joining, state, &open.allowed);
                tree::outlook(&mut walker, effort(true), dice)
            }
            (_, None) => {
                let mut walker = EngineWalker::new(state, &open.options, &open.allowed);
                tree::outlook(&mut walker, effort(false), dice)
            }
        })
    }
}
