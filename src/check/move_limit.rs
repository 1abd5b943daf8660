//! Goals that need more marbles than `draw after` leaves time to bring in.

use super::checker::{Checker, SpannedGoal, Stake};
use super::premises::TURNS_ALTERNATE;
use crate::board::{Board, Colour, Condition, Feature, MoveKind, MoveRule, Requirements};
use crate::diagnostic::{Code, Diagnostic};
use crate::messages::{Message, messages};

messages! {
    enum DrawnTooSoon {
        Goal { needed: u64, player: Message, most: u64 },
        Help,
    }
}

/// A goal for everybody is reported only if it is out of everybody's reach.
pub(super) fn too_short(checker: &mut Checker) {
    let board = checker.board;
    let Some(limit) = board.design().draw_after else { return };
    let mut found = Vec::new();
    let mut settled = checker.settled();
    for seat in board.seats() {
        let most = most_marbles(board, seat, limit.into()).unwrap_or(u64::MAX);
        let wins = checker.goals(seat, Stake::Win);
        for (condition, span) in wins.flat_map(SpannedGoal::spanned_conditions) {
            let needed = marbles_needed(condition);
            if needed <= most {
                settled.add(span);
                continue;
            }
            let cause = DrawnTooSoon::Goal { needed, player: checker.name(seat), most };
            found.push(Diagnostic::new(Code::ImpossibleGoal, cause, DrawnTooSoon::Help).at(span));
        }
    }
    checker.report_all(found.into_iter().filter(|fault| settled.admits(fault)));
}

/// A number of own marbles without which a condition cannot hold.
fn marbles_needed(condition: &Condition) -> u64 {
    match condition {
        Condition::Line { length, .. } => u64::from(*length),
        Condition::Fill(cells) => cells.len() as u64,
        Condition::Shape(pattern) => pattern.offsets().len() as u64,
        _ => 0,
    }
}

/// How many marbles a player can have on the board within so many of the game's moves.
/// `None` for one who brings none in, and whom more moves would therefore not help, and for one
/// who may gain any number by a flip.
fn most_marbles(board: &Board, seat: Colour, limit: u64) -> Option<u64> {
    let traits = board.traits(seat);
    if !(traits.uses_hand || traits.offers) || !traits.flips.is_empty() {
        return None;
    }
    let from_hand = |rule: &MoveRule| rule.parts().filter(|part| part.uses_hand()).count() as u64;
    // An offer is one marble, too.
    let per_turn = board.player(seat).moves.iter().map(from_hand).fold(1, u64::max);
    let before_play = board.start_count(seat) as u64 + u64::from(board.player(seat).setup_count());
    Some(before_play + per_turn * most_turns(board, seat, limit))
}

/// How many of the game's moves one player can make.
fn most_turns(board: &Board, seat: Colour, limit: u64) -> u64 {
    let has_second_turns = !TURNS_ALTERNATE.holds_for(board, seat);
    let rivals_never_pass = board.enemies(seat).iter().all(|it| always_moves(board, it, limit));
    if has_second_turns || !rivals_never_pass {
        return limit;
    }
    let earlier = board.seats_from_first().take_while(|&other| other != seat).count();
    let wait = if board.design().last_starts { 0 } else { earlier as u64 };
    limit.saturating_sub(wait).div_ceil(board.seats().len() as u64)
}

/// Whether a player is sure to have a marble and an empty cell for it, for so many moves.
fn always_moves(board: &Board, seat: Colour, limit: u64) -> bool {
    let player = board.player(seat);
    let set_up: u64 = board.seats().map(|seat| u64::from(board.player(seat).setup_count())).sum();
    let statements = board.design().players.iter().flat_map(|player| &player.moves);
    let most_parts = statements.map(|rule| rule.parts().count() as u64).fold(1, u64::max);
    let most_set = most_parts * limit;
    let most_filled = board.start_total() + set_up + most_set;
    // Any other rule is taken to be able to run out of moves.
    let has_room = |rule: &MoveRule| {
        let from = rule.requirements.from.clone();
        matches!(rule.kind(), MoveKind::Roll | MoveKind::Place)
            && rule.then.is_none()
            && rule.requirements == Requirements { from, ..Requirements::default() }
            && rule.beginnings(&board.tables().all).len() as u64 >= most_filled
    };
    board.grid().floors() == 1
        && player.losses.is_empty()
        && !board.traits(seat).uses(Feature::Enclose)
        && player.supply.is_none_or(|supply| u64::from(supply) >= most_set)
        && player.moves.iter().any(has_room)
}
