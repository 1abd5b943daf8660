//! Who wins a hunt that is far too long for deepening, and too large to list.
//!
//! A proof needs only one good move at each of the winner's turns, so it is small if those moves
//! can be guessed. They are learnt from the rules, by self-play, in the same run. This proves wins
//! alone: a hunt that is a draw stays open.

mod attempt;
mod chase;
mod judgement;
mod opening;
mod practice;
mod reading;
mod search;
#[cfg(test)]
mod tests;

use attempt::Attempt;
use opening::Opening;
use reading::Reading;

use crate::board::Colour;
use crate::engine::{Move, MoveList, State};
use crate::solve::budget::{Budget, Spent};

/// What a hope is multiplied by for each ply that the win is further away.
const DISCOUNT: f32 = 0.99;

/// What it has learnt and proven of one game, in which no position has come twice so far.
pub(super) struct Strategist {
    reading: Reading,
    /// By the side that is to win.
    attempts: [Attempt; 2],
}

impl Strategist {
    /// The room of all but the tables.
    pub const BYTES: usize = 8 << 20;

    /// `None` unless it is a hunt.
    pub fn new(state: &State) -> Option<Self> {
        let reading = Reading::new(state)?;
        let attempts = [0, 1].map(|winner| Attempt::new(&reading.chase, winner));
        Some(Self { reading, attempts })
    }

    /// Whether what it knows holds for the games that follow from a state.
    pub fn suits(&self, state: &State) -> bool {
        self.reading.suits(state)
    }

    /// Works on some multiple of `nodes` positions. Gives the winner, if there is one by then, and
    /// the most plies that they need.
    pub fn work(
        &mut self,
        root: &State,
        nodes: u64,
        memory: usize,
        budget: &Budget,
    ) -> Result<Option<(Colour, u32)>, Spent> {
        let chase = &self.reading.chase;
        let opening = Opening::new(&self.reading, &mut root.clone()).ok_or(Spent::TooManyMoves)?;
        let win = |attempts: &[Attempt; 2]| {
            (0..2)
                .find_map(|side| Some((Colour::new(side), attempts[side].plies(chase, &opening)?)))
        };
        let favourite = usize::from(self.attempts[1].hope > self.attempts[0].hope);
        // Faint hopes say little of who will turn out to win.
        let is_clear = self.attempts[0].is_confident() != self.attempts[1].is_confident();
        let shares = if is_clear { [5, 1] } else { [3, 3] };
        for (side, share) in [favourite, 1 - favourite].into_iter().zip(shares) {
            let nodes = nodes.saturating_mul(share);
            if win(&self.attempts).is_some() {
                break;
            }
            let used = Self::BYTES + self.attempts[1 - side].prospects.bytes();
            self.attempts[side].work(
                chase,
                &opening,
                nodes,
                memory.saturating_sub(used),
                budget,
            )?;
        }
        Ok(win(&self.attempts))
    }

    pub fn wins(&self, state: &State, winner: Colour) -> bool {
        self.plies(&mut state.clone(), winner).is_some()
    }

    /// How long a player's win takes at most, if it is proven.
    fn plies(&self, state: &mut State, winner: Colour) -> Option<u32> {
        let opening = Opening::new(&self.reading, state)?;
        self.attempts[winner.index()].plies(&self.reading.chase, &opening)
    }

    /// In a position that a player is proven to win: the move that brings that nearest, or at the
    /// loser's turn the one that puts it off most. No position comes twice if the winner plays so.
    pub fn best_move(&self, state: &State, winner: Colour) -> Option<Move> {
        let mut state = state.clone();
        let is_winners_turn = state.to_move()? == winner;
        self.plies(&mut state, winner)?;
        let mut moves = MoveList::default();
        state.moves(&mut moves).ok()?;
        let lengths = moves.iter().filter_map(|played| {
            state.make(played);
            let plies = self.plies(&mut state, winner);
            state.undo();
            Some((played, plies?))
        });
        let best = if is_winners_turn {
            lengths.min_by_key(|&(_, plies)| plies)
        } else {
            lengths.max_by_key(|&(_, plies)| plies)
        };
        best.map(|(played, _)| played.clone())
    }

    /// Up to `wanted` of the [best moves](Self::best_move).
    pub fn line(&self, start: &State, winner: Colour, wanted: usize) -> Vec<Move> {
        let mut state = start.clone();
        let next = || self.best_move(&state, winner).inspect(|played| state.make(played));
        std::iter::from_fn(next).take(wanted).collect()
    }
}
