//! A board with so few positions that solving it costs no more than searching it.
//!
//! Its wins can be far longer than a search is deep, as in a hunt that turns on spare moves.

use super::Level;
use crate::board::{Board, Feature, MoveKind};
use crate::engine::{Move, State};
use crate::playtest::Progress;
use crate::solve::{Question, Solver, Value};

/// About what the solver spends on one position, in moves listed.
const WORK_EACH: u64 = 10;

/// At most so many, if two players only step the start marbles about.
fn positions(board: &Board) -> Option<u64> {
    use Feature::{Beside, From, Move, Slide, To};
    let only_shifts = board.only_uses(&[Move(MoveKind::Step), From, To, Beside, Slide]);
    let has_setup = board.seats().any(|seat| board.player(seat).setup.is_some());
    if !only_shifts || has_setup || board.seats().len() != 2 {
        return None;
    }
    let mut free = board.grid().len() as u64;
    let mut positions = 2_u64;
    for colour in board.colours() {
        for placed in 1..=board.start_count(colour) as u64 {
            positions = positions.checked_mul(free)? / placed;
            free -= 1;
        }
    }
    Some(positions)
}

/// The first move of the quickest forced win, if the board is that small and there is one.
pub(super) fn winning_move(state: &State, level: Level, progress: &Progress) -> Option<Move> {
    let work = u64::from(level.min(Level::STRONG).work());
    if positions(state.board())? > work / WORK_EACH {
        return None;
    }
    let question = Question { line: 1, ..Question::exact(state.to_move()?) };
    let answer = Solver::default().solve(state, question, &progress.budget(work));
    let is_won = answer.value == Value::Win && answer.plies.is_some();
    answer.line.into_iter().next().filter(|_| is_won)
}
