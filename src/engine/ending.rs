//! After each move: who has won or lost, and whose turn it is.

use super::conditions::{is_met_after, is_met_when_stuck, score};
use super::moves::Motion;
use super::position::Position;
use super::turn_state::{Cause, Ending};
use crate::board::{Board, Colour, Colours, Facts, Goal};

pub(super) struct Referee<'r, F> {
    pub board: &'r Board,
    pub position: &'r mut Position,
    /// Whether the position's player to move has a move. It leaves the position as it was.
    pub can_move: F,
}

impl<F: FnMut(&mut Position) -> bool> Referee<'_, F> {
    /// Every player in turn order, beginning `skip` places after `seat`.
    #[inline(always)]
    fn seats_from(&self, seat: Colour, skip: usize) -> impl Iterator<Item = Colour> + use<F> {
        let count = self.board.seats().len();
        (0..count).map(move |offset| {
            let index = seat.index() + skip + offset;
            Colour::new(if index >= count { index - count } else { index })
        })
    }

    /// Finds who sets the next setup marble, or else begins play.
    pub fn continue_setup(&mut self, last: Option<Colour>) {
        let first = self.board.first();
        for seat in self.seats_from(last.unwrap_or(first), usize::from(last.is_some())) {
            self.position.turn.to_move = seat;
            if (self.can_move)(self.position) {
                return;
            }
        }
        self.begin_play(last.filter(|_| self.board.design().last_starts).unwrap_or(first));
    }

    pub fn begin_play(&mut self, starter: Colour) {
        self.position.turn.in_setup = false;
        self.position.turn.ending = self.pass_turn(starter, 0);
    }

    /// Tests the goals and passes the turn. The position's player to move is still the mover.
    #[inline(always)]
    pub fn judge(&mut self, motions: &[Motion], changed: Facts, again: bool) {
        let mover = self.position.turn.to_move;
        self.position.turn.ending = match self.test_goals(motions, changed) {
            None => self.pass_turn(mover, usize::from(!again)),
            ending => ending,
        };
    }

    /// Ends a game that has gone on too long. The position has been on the board so often before.
    #[inline(always)]
    pub fn judge_length(&mut self, earlier_times: usize) {
        let turn = &self.position.turn;
        if turn.ending.is_some() {
            return;
        }
        if earlier_times >= 2 {
            self.position.turn.ending = Some(self.by_score(Cause::Repetition));
        } else if self.board.design().draw_after.is_some_and(|limit| turn.plies >= limit) {
            self.position.turn.ending = Some(Ending { winner: None, cause: Cause::MoveLimit });
        }
    }

    #[inline(always)]
    fn test_goals(&mut self, motions: &[Motion], changed: Facts) -> Option<Ending> {
        let board = self.board;
        let mover = self.position.turn.to_move;
        // Once a position has been tested, a goal can only be met where this move changed
        // something.
        let changes = (self.position.turn.plies > 1).then_some(motions);
        for test in &board.tables().agendas[mover.index()].goals {
            if changes.is_some() && !test.reads.meet(changed) {
                continue;
            }
            let player = board.player(test.seat);
            let goals = if test.is_win { &player.wins } else { &player.losses };
            let goal = &goals[test.goal as usize];
            if !is_met_after(board, self.position, test.seat, goal, changes)
                || self.position.turn.out.contains(test.seat)
            {
                continue;
            }
            if test.is_win {
                return Some(Ending { winner: Some(test.seat), cause: Cause::Win });
            }
            if let Some(ending) = self.drop_out(test.seat) {
                return Some(ending);
            }
        }
        None
    }

    /// Gives the ending, if at most one player is left.
    fn drop_out(&mut self, loser: Colour) -> Option<Ending> {
        let turn = &mut self.position.turn;
        turn.out = turn.out.union(Colours::only(loser));
        let left = Colours::first(self.board.seats().len()).difference(turn.out);
        (left.len() <= 1).then(|| Ending { winner: left.iter().next(), cause: Cause::Loss })
    }

    /// Gives the turn to the first player who can move, `skip` or more places after `from`.
    #[inline(always)]
    fn pass_turn(&mut self, from: Colour, skip: usize) -> Option<Ending> {
        let mut has_skipped = false;
        for seat in self.seats_from(from, skip) {
            if self.position.turn.out.contains(seat) {
                continue;
            }
            self.position.turn.to_move = seat;
            self.position.turn.may_offer = has_skipped && self.board.traits(seat).offers;
            if (self.can_move)(self.position) {
                self.position.turn.ban.take_if(|ban| ban.by == seat);
                return None;
            }
            self.position.turn.may_offer = false;
            if let Some(ending) = self.judge_stuck(seat) {
                return Some(ending);
            }
            has_skipped = true;
        }
        Some(self.by_score(Cause::NoMoves))
    }

    #[cold]
    fn judge_stuck(&mut self, seat: Colour) -> Option<Ending> {
        let player = self.board.player(seat);
        let is_met = |goal: &Goal| is_met_when_stuck(self.board, self.position, seat, goal);
        if player.wins.iter().any(is_met) {
            Some(Ending { winner: Some(seat), cause: Cause::Win })
        } else if player.losses.iter().any(is_met) {
            self.drop_out(seat)
        } else {
            None
        }
    }

    #[cold]
    fn by_score(&self, cause: Cause) -> Ending {
        let playing = self.board.seats().filter(|&seat| !self.position.turn.out.contains(seat));
        let scores = playing.map(|seat| (seat, score(self.board, self.position, seat)));
        let best = scores.clone().map(|(_, score)| score).max();
        let mut leaders = scores.filter(|&(_, score)| Some(score) == best);
        let winner = match (leaders.next(), leaders.next()) {
            (Some((leader, _)), None) if !self.board.is_puzzle() => Some(leader),
            _ => None,
        };
        Ending { winner, cause }
    }
}
