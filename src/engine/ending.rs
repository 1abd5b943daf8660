//! After each move: who has won or lost, and whose turn it is.

use super::conditions::{is_met_after, is_met_when_stuck, score};
use super::moves::{Interim, Motion, Traces};
use super::position::Position;
use super::turn_state::{Cause, Ending, Swap};
use crate::board::{Board, Colour, Colours, Facts, Goal};

/// Once so many moves have been made, every goal has been tested with `first move` false.
const TESTED_AFTER: u32 = 2;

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
        self.position.turn.ending = self.pass_turn(starter, 0, false);
    }

    /// Tests the goals and passes the turn. The position's player to move is still the mover.
    #[inline(always)]
    pub fn judge(&mut self, motions: &[Motion], changed: Facts, traces: &Traces) {
        let turn = &mut self.position.turn;
        let mover = turn.to_move;
        let opens_swap = turn.is_first && self.board.design().swap;
        // A turn that is cut short is judged as it was between its parts.
        turn.is_first &= traces.interim.is_cut;
        let changes = (turn.plies > TESTED_AFTER).then_some((motions, changed));
        let ending =
            if traces.swaps { None } else { test_goals(self.board, self.position, changes) };
        self.position.turn.is_first = false;
        self.position.turn.ending = match ending {
            None => self.pass_turn(mover, usize::from(!traces.again && !traces.swaps), opens_swap),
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

    /// Gives the turn to the first player who can move, `skip` or more places after `from`.
    #[inline(always)]
    fn pass_turn(&mut self, from: Colour, skip: usize, opens_swap: bool) -> Option<Ending> {
        let mut has_skipped = false;
        for seat in self.seats_from(from, skip) {
            if self.position.turn.out.contains(seat) {
                continue;
            }
            self.position.turn.to_move = seat;
            if opens_swap && seat != from {
                self.position.turn.swap = Swap::Open;
            }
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
            drop_out(self.board, self.position, seat)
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

/// Step 1 of the order of tests. A goal that was not met can only be met by `changes`, if given.
#[inline(always)]
fn test_goals(
    board: &Board,
    position: &mut Position,
    changes: Option<(&[Motion], Facts)>,
) -> Option<Ending> {
    for test in &board.tables().agendas[position.turn.to_move.index()].goals {
        if changes.is_some_and(|(_, changed)| !test.reads.meet(changed)) {
            continue;
        }
        let player = board.player(test.seat);
        let goals = if test.is_win { &player.wins } else { &player.losses };
        let goal = &goals[test.goal as usize];
        if !is_met_after(board, position, test.seat, goal, changes.map(|(motions, _)| motions))
            || position.turn.out.contains(test.seat)
        {
            continue;
        }
        if test.is_win {
            return Some(Ending { winner: Some(test.seat), cause: Cause::Win });
        }
        if let Some(ending) = drop_out(board, position, test.seat) {
            return Some(ending);
        }
    }
    None
}

/// Gives the ending, if at most one player is left.
fn drop_out(board: &Board, position: &mut Position, loser: Colour) -> Option<Ending> {
    let turn = &mut position.turn;
    turn.out = turn.out.union(Colours::only(loser));
    let left = Colours::first(board.seats().len()).difference(turn.out);
    (left.len() <= 1).then(|| Ending { winner: left.iter().next(), cause: Cause::Loss })
}

/// Runs the tests after a part that is not the last, given the motions since they last ran, and
/// says whether the turn ends there. If so, they are left to be run again at its end.
pub(super) fn cuts_turn(board: &Board, position: &mut Position, motions: &[Motion]) -> bool {
    let out = position.turn.out;
    let changed = motions.iter().map(Motion::changes).fold(Facts::default(), Facts::union);
    let changes = (position.turn.plies >= TESTED_AFTER).then_some((motions, changed));
    let is_over = test_goals(board, position, changes).is_some();
    let is_cut = is_over || position.turn.out.contains(position.turn.to_move);
    if is_cut {
        position.turn.out = out;
    }
    is_cut
}

/// What the tests between the parts of a finished turn have decided, unless the tests at its end
/// would decide the same without them. `out` are those who were out before it.
#[inline(always)]
pub(super) fn interim(
    board: &Board,
    position: &mut Position,
    out: Colours,
    is_cut: bool,
) -> Interim {
    let interim = Interim { out: position.turn.out.difference(out), is_cut };
    let may_matter = !interim.out.is_empty() || (is_cut && position.turn.is_first);
    if may_matter && makes_a_difference(board, position, interim) {
        interim
    } else {
        Interim::default()
    }
}

#[cold]
fn makes_a_difference(board: &Board, position: &mut Position, interim: Interim) -> bool {
    let turn = position.turn;
    let mut verdict = |out: Colours, is_first: bool| {
        position.turn.out = out;
        position.turn.is_first = is_first;
        let ending = test_goals(board, position, None);
        let out = std::mem::replace(&mut position.turn, turn).out;
        (ending, out)
    };
    verdict(turn.out, turn.is_first && interim.is_cut)
        != verdict(turn.out.difference(interim.out), false)
}
