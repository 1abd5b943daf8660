//! After each move: who has won or lost, and whose turn it is.

use super::conditions::{goal_is_met, score};
use super::generate::has_move;
use super::moves::Move;
use super::position::{Cause, Ending, Position};
use crate::board::{Board, Colour, Colours, Condition, Goal};

/// Every player in turn order, beginning `skip` places after `seat`.
fn seats_from(
    board: &Board,
    seat: Colour,
    skip: usize,
) -> impl Iterator<Item = Colour> + Clone + use<> {
    let count = board.seats().len();
    (0..count).map(move |offset| {
        let index = seat.index() + skip + offset;
        Colour::new(if index >= count { index - count } else { index })
    })
}

/// Finds who sets the next setup marble, or else begins play.
pub(super) fn continue_setup(board: &Board, position: &mut Position, last: Option<Colour>) {
    let first = Colour::new(0);
    for seat in last.map_or(seats_from(board, first, 0), |last| seats_from(board, last, 1)) {
        position.turn.to_move = seat;
        if has_move(board, position) {
            return;
        }
    }
    begin_play(board, position, last.filter(|_| board.design().last_starts).unwrap_or(first));
}

pub(super) fn begin_play(board: &Board, position: &mut Position, starter: Colour) {
    position.turn.in_setup = false;
    position.turn.ending = pass_turn(board, position, seats_from(board, starter, 0)).err();
}

/// The position's player to move is still the mover.
pub(super) fn judge(
    board: &Board,
    position: &mut Position,
    played: &Move,
    is_third_time: impl FnOnce(&Position) -> bool,
) {
    let mover = position.turn.to_move;
    let verdict = test_goals(board, position, played).and_then(|()| {
        pass_turn(board, position, seats_from(board, mover, usize::from(!played.again)))
    });
    position.turn.ending = match verdict {
        Err(ending) => Some(ending),
        Ok(()) if is_third_time(position) => Some(by_score(board, position, Cause::Repetition)),
        Ok(()) => {
            let is_late =
                board.design().draw_after.is_some_and(|limit| position.turn.plies >= limit);
            is_late.then_some(Ending { winner: None, cause: Cause::MoveLimit })
        }
    };
}

/// The game goes on, or has this ending.
type Verdict = Result<(), Ending>;

fn test_goals(board: &Board, position: &mut Position, played: &Move) -> Verdict {
    // Once a position has been tested, a new line can only be where this move changed something.
    let changes = (position.turn.plies > 1).then_some(played);
    let is_met = |position: &Position, seat: Colour, goals: &[Goal]| {
        !position.turn.out.contains(seat)
            && goals.iter().any(|goal| goal_is_met(board, position, seat, goal, false, changes))
    };
    let everyone = seats_from(board, position.turn.to_move, 0);
    for (skip, take) in [(0, 1), (1, usize::MAX)] {
        let group = everyone.clone().skip(skip).take(take);
        if let Some(seat) =
            group.clone().find(|&seat| is_met(position, seat, &board.player(seat).wins))
        {
            return Err(Ending { winner: Some(seat), cause: Cause::Win });
        }
        for seat in group {
            if is_met(position, seat, &board.player(seat).losses) {
                drop_out(board, position, seat)?;
            }
        }
    }
    Ok(())
}

fn drop_out(board: &Board, position: &mut Position, loser: Colour) -> Verdict {
    position.turn.out = position.turn.out.union(Colours::only(loser));
    let left = Colours::first(board.seats().len()).difference(position.turn.out);
    if left.len() > 1 {
        Ok(())
    } else {
        Err(Ending { winner: left.iter().next(), cause: Cause::Loss })
    }
}

/// Gives the turn to the first of these players who can move.
fn pass_turn(
    board: &Board,
    position: &mut Position,
    seats: impl Iterator<Item = Colour>,
) -> Verdict {
    let mut has_skipped = false;
    for seat in seats {
        if position.turn.out.contains(seat) {
            continue;
        }
        let player = board.player(seat);
        position.turn.to_move = seat;
        if has_move(board, position) {
            position.turn.may_offer = has_skipped && player.jumps().any(|jump| jump.offer);
            position.turn.ban = position.turn.ban.filter(|ban| ban.by != seat);
            return Ok(());
        }
        let is_met = |goal: &Goal| {
            goal.contains(&Condition::Stuck) && goal_is_met(board, position, seat, goal, true, None)
        };
        if player.wins.iter().any(is_met) {
            return Err(Ending { winner: Some(seat), cause: Cause::Win });
        }
        if player.losses.iter().any(is_met) {
            drop_out(board, position, seat)?;
        }
        has_skipped = true;
    }
    Err(by_score(board, position, Cause::NoMoves))
}

fn by_score(board: &Board, position: &Position, cause: Cause) -> Ending {
    let scores = board
        .seats()
        .filter(|&seat| !position.turn.out.contains(seat))
        .map(|seat| (seat, score(board, position, seat)));
    let best = scores.clone().map(|(_, score)| score).max();
    let mut leaders = scores.filter(|&(_, score)| Some(score) == best).map(|(seat, _)| seat);
    let leader = leaders.next().filter(|_| leaders.next().is_none());
    Ending { winner: leader.filter(|_| !board.is_puzzle()), cause }
}
