//! The moves of a strategy, from what the last question has left behind. Each position must follow
//! that question's, on a state that counts repetitions as its search did.

use super::aim::{Aim, Clock, Proof};
use super::prover::deepest;
use super::solver::GeneralSolver;
use crate::board::Colours;
use crate::engine::{Move, MoveList, State};
use crate::solve::budget::{Meter, Spent};

fn win_of(side: Colours) -> Aim {
    Aim { side, clock: Clock::Plies }
}

impl GeneralSolver {
    /// A move that brings a side's win nearer, if all positions have been listed.
    pub fn listed_move(&self, state: &State, side: Colours) -> Option<Move> {
        let Proof::Within(plies) = self.listed(state, win_of(side))? else { return None };
        let mut state = state.clone();
        let mut list = MoveList::default();
        state.moves(&mut list).ok()?;
        let is_nearer = |played: &&Move| {
            state.make(played);
            let proof = self.listed(&state, win_of(side));
            state.undo();
            matches!(proof, Some(Proof::Within(left)) if left < plies)
        };
        list.iter().find(is_nearer).cloned()
    }

    /// The move with which a side wins soonest, and the plies that are left after it.
    pub fn quickest_move<'m>(
        &mut self,
        state: &mut State,
        side: Colours,
        moves: &'m [Move],
        meter: &mut Meter,
    ) -> Result<Option<(&'m Move, u32)>, Spent> {
        for depth in 0..=deepest(state.board()) {
            // A listing also knows of wins beyond the depth.
            let mut listed: Option<(&Move, u32)> = None;
            for played in moves {
                match self.probe_after(state, played, side, depth, meter)? {
                    Proof::Within(plies) if plies <= depth => return Ok(Some((played, plies))),
                    Proof::Within(plies) if listed.is_none_or(|(_, least)| plies < least) => {
                        listed = Some((played, plies));
                    }
                    _ => {}
                }
            }
            if listed.is_some() {
                return Ok(listed);
            }
        }
        Ok(None)
    }

    /// A move after which some others cannot force a win: ever, or within so many plies.
    pub fn holding_move<'m>(
        &mut self,
        state: &mut State,
        others: Colours,
        plies: Option<u32>,
        moves: &'m [Move],
        meter: &mut Meter,
    ) -> Result<Option<&'m Move>, Spent> {
        let holds = |proof| match proof {
            Proof::Within(needed) => plies.is_some_and(|plies| needed > plies),
            Proof::NotYet => plies.is_some(),
            Proof::Never => true,
        };
        // The shallow rounds find a move that is in the table, before another is searched in vain.
        let mut depth = plies.unwrap_or(1);
        loop {
            for played in moves {
                if holds(self.probe_after(state, played, others, depth, meter)?) {
                    return Ok(Some(played));
                }
            }
            if plies.is_some() || depth >= deepest(state.board()) {
                return Ok(None);
            }
            depth *= 2;
        }
    }

    fn probe_after(
        &mut self,
        state: &mut State,
        played: &Move,
        side: Colours,
        plies: u32,
        meter: &mut Meter,
    ) -> Result<Proof, Spent> {
        meter.count(1)?;
        state.make(played);
        let proof = self.probe(state, win_of(side), plies, meter)?;
        state.undo();
        Ok(proof)
    }
}
