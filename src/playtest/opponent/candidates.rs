//! The moves worth a search, so that no level misses a win in one or a needed block.
//!
//! Where turns in parts are too many to go through, the candidates are the next parts.

use crate::board::Colour;
use crate::engine::{State, TooManyMoves, Turn, TurnList};
use crate::playtest::{Dice, Progress};

/// So many turns in parts are still taken whole.
const FEW_TURNS: usize = 400;

/// What can be played next: whole turns, or parts.
#[derive(Default)]
pub(super) struct Options {
    turns: TurnList,
    are_parts: bool,
}

impl Options {
    fn list(&mut self, state: &mut State) -> Result<(), TooManyMoves> {
        self.are_parts = state.board().has_parts() && !state.has_at_most(FEW_TURNS);
        if self.are_parts { state.list_parts(&mut self.turns) } else { state.list(&mut self.turns) }
    }

    /// Says whether it has: a part may lead nowhere.
    #[inline(always)]
    pub fn play(&self, state: &mut State, turn: Turn) -> bool {
        if self.are_parts {
            return state.play_part(&self.turns, turn);
        }
        state.play(&self.turns, turn);
        true
    }
}

pub(super) struct Candidates<'c, 'b> {
    state: State<'b>,
    seat: Colour,
    pub options: Options,
    /// Shuffled. A swap is none of them.
    pub allowed: Vec<Turn>,
    is_sifted: bool,
    replies: Options,
    progress: &'c Progress,
}

fn winner(state: &State) -> Option<Colour> {
    state.ending()?.winner
}

impl<'c, 'b> Candidates<'c, 'b> {
    pub fn new(
        state: &State<'b>,
        dice: &mut Dice,
        progress: &'c Progress,
    ) -> Result<Self, TooManyMoves> {
        let mut state = state.clone();
        let seat = state.position().turn.to_move;
        let mut options = Options::default();
        options.list(&mut state)?;
        let mut allowed = Vec::new();
        for turn in options.turns.iter().filter(|turn| !turn.is_swap()) {
            if progress.is_stopped() && !allowed.is_empty() {
                break;
            }
            if !options.play(&mut state, turn) {
                continue;
            }
            let wins = winner(&state) == Some(seat);
            state.undo();
            if wins {
                allowed = vec![turn];
                break;
            }
            allowed.push(turn);
        }
        dice.shuffle(&mut allowed);
        let replies = Options::default();
        Ok(Self { state, seat, options, allowed, is_sifted: false, replies, progress })
    }

    fn loses_at_once(&mut self, turn: Turn) -> bool {
        if self.progress.is_stopped() || !self.options.play(&mut self.state, turn) {
            return false;
        }
        let others = self.state.board().enemies(self.seat);
        let mut loses =
            self.state.position().turn.out.contains(self.seat) || others.holds(winner(&self.state));
        if others.holds(self.state.to_move()) && self.replies.list(&mut self.state).is_ok() {
            for reply in self.replies.turns.iter() {
                if loses || self.progress.is_stopped() {
                    break;
                }
                if self.replies.play(&mut self.state, reply) {
                    loses = others.holds(winner(&self.state));
                    self.state.undo();
                }
            }
        }
        self.state.undo();
        loses
    }

    /// Whether a search must choose again. Trying every reply to every move is dear, so it is done
    /// only once a search has picked a move that loses at once.
    pub fn rules_out(&mut self, turn: Turn) -> bool {
        let was_sifted = std::mem::replace(&mut self.is_sifted, true);
        if was_sifted || !self.loses_at_once(turn) {
            return false;
        }
        let all = std::mem::take(&mut self.allowed);
        self.allowed = all.into_iter().filter(|&turn| !self.loses_at_once(turn)).collect();
        !self.allowed.is_empty()
    }
}
