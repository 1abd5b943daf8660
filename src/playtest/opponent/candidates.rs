//! The moves worth a search, so that no level misses a win in one or a needed block.

use crate::board::Colour;
use crate::engine::{Move, State, TurnList};
use crate::playtest::{Dice, Progress};

pub(super) struct Candidates<'c, 'b> {
    state: State<'b>,
    seat: Colour,
    moves: &'c [Move],
    /// Places among the moves, shuffled.
    pub allowed: Vec<u32>,
    is_sifted: bool,
    replies: TurnList,
    progress: &'c Progress,
}

fn winner(state: &State) -> Option<Colour> {
    state.ending()?.winner
}

impl<'c, 'b> Candidates<'c, 'b> {
    pub fn new(
        state: &State<'b>,
        seat: Colour,
        moves: &'c [Move],
        dice: &mut Dice,
        progress: &'c Progress,
    ) -> Self {
        let mut state = state.clone();
        let wins = |played: &Move| {
            state.make(played);
            let wins = winner(&state) == Some(seat);
            state.undo();
            wins
        };
        let mut allowed: Vec<u32> =
            match moves.iter().take_while(|_| !progress.is_stopped()).position(wins) {
                Some(place) => vec![place as u32],
                None => (0..moves.len() as u32).collect(),
            };
        dice.shuffle(&mut allowed);
        let replies = TurnList::default();
        Self { state, seat, moves, allowed, is_sifted: false, replies, progress }
    }

    fn loses_at_once(&mut self, index: u32) -> bool {
        if self.progress.is_stopped() {
            return false;
        }
        let others = self.state.board().enemies(self.seat);
        self.state.make(&self.moves[index as usize]);
        let mut loses =
            self.state.position().turn.out.contains(self.seat) || others.holds(winner(&self.state));
        if others.holds(self.state.to_move()) && self.state.list(&mut self.replies).is_ok() {
            for reply in self.replies.iter() {
                if loses || self.progress.is_stopped() {
                    break;
                }
                self.state.play(&self.replies, reply);
                loses = others.holds(winner(&self.state));
                self.state.undo();
            }
        }
        self.state.undo();
        loses
    }

    /// Whether a search must choose again. Trying every reply to every move is dear, so it is done
    /// only once a search has picked a move that loses at once.
    pub fn rules_out(&mut self, index: u32) -> bool {
        let was_sifted = std::mem::replace(&mut self.is_sifted, true);
        if was_sifted || !self.loses_at_once(index) {
            return false;
        }
        let all = std::mem::take(&mut self.allowed);
        self.allowed = all.into_iter().filter(|&index| !self.loses_at_once(index)).collect();
        !self.allowed.is_empty()
    }
}
