//! Goals that need more marbles than `draw after` leaves time to bring in.

use rustc_hash::FxHashSet;

use super::Checker;
use crate::board::{Board, Colour, Condition, MoveRule};
use crate::diagnostic::{Code, Diagnostic};
use crate::text::counted;

/// A goal for everybody is reported only if it is out of everybody's reach.
pub(super) fn too_short(checker: &mut Checker) {
    let board = checker.board;
    let Some(limit) = board.design().draw_after else { return };
    let mut found = Vec::new();
    let mut settled: FxHashSet<_> = checker.found.iter().map(Diagnostic::span).collect();
    for seat in board.seats() {
        let turns = most_turns(board, seat, limit.into());
        // A move brings in one marble at most, and only of the mover's colour.
        let most =
            board.start_count(seat) as u64 + u64::from(board.player(seat).setup_count()) + turns;
        let spans = &checker.spans_of(seat).wins;
        for (index, goal) in board.player(seat).wins.iter().enumerate() {
            for (place, condition) in goal.iter().enumerate() {
                let span = spans.get(index).and_then(|spans| spans.get(place)).copied();
                let needed = match condition {
                    Condition::Line { length, .. } => u64::from(*length),
                    Condition::Fill(cells) => cells.len() as u64,
                    _ => 0,
                };
                if needed <= most {
                    settled.insert(span.map(|span| span.start..span.end));
                    continue;
                }
                let message = format!(
                    "this goal takes {}, but {} has at most {most} on the board before the game is drawn",
                    counted(needed, "marble"),
                    checker.name(seat),
                );
                let help = "`draw after` counts the moves of all the players together. Allow more, or ask for less.";
                found.push(Diagnostic::new(Code::ImpossibleGoal, message, help).at(span));
            }
        }
    }
    checker.found.extend(found.into_iter().filter(|fault| settled.insert(fault.span())));
}

/// How many of the game's moves one player can make.
fn most_turns(board: &Board, seat: Colour, limit: u64) -> u64 {
    let has_second_turns = board.player(seat).runs().any(|run| run.again);
    if has_second_turns
        || !board.enemies(seat).iter().all(|other| always_moves(board, other, limit))
    {
        return limit;
    }
    let wait = if board.design().last_starts { 0 } else { seat.index() as u64 };
    limit.saturating_sub(wait).div_ceil(board.seats().len() as u64)
}

/// Whether a player is sure to have a marble and an empty cell for it, for so many moves.
fn always_moves(board: &Board, seat: Colour, limit: u64) -> bool {
    let player = board.player(seat);
    let at_start = board.start_total();
    let set_up = board.seats().map(|seat| u64::from(board.player(seat).setup_count())).sum::<u64>();
    let has_room = |rule: &MoveRule| match rule {
        MoveRule::Roll { from: cells } | MoveRule::Place { cells } => {
            cells.len() as u64 >= at_start + set_up + limit
        }
        _ => false,
    };
    board.grid().floors() == 1
        && player.losses.is_empty()
        && player.supply.is_none_or(|supply| u64::from(supply) >= limit)
        && player.moves.iter().any(has_room)
}
