//! Games that cannot get through their first round, for having too many ways to move.

use super::Checker;
use super::opening::Opening;
use crate::board::MoveRule;
use crate::diagnostic::{Code, Diagnostic};
use crate::engine::{Census, State};
use crate::limits;

/// How many motions of marbles may be looked at in all.
const MOST_MOTIONS: usize = 30_000_000;

pub(super) fn too_many(checker: &mut Checker) {
    let board = checker.board;
    let Opening { state, moves } = Opening::by_rank(board, |_, cell| cell);
    let mut motions = MOST_MOTIONS;
    let mut open = vec![(state, 0)];
    while let Some((state, ply)) = open.pop() {
        let ends = match state.census(&mut motions) {
            Census::Few(ends) => ends,
            Census::Unfinished => return,
            Census::TooMany => return report(checker, &state, ply == 0 && moves.is_empty()),
        };
        // One first move may happen to spoil the next player's chances, so two are followed.
        let followed = if ply == 0 { 2 } else { 1 };
        for played in ends.iter().take(followed).filter(|_| ply + 1 < board.seats().len()) {
            let mut next = state.clone();
            next.make(played);
            open.push((next, ply + 1));
        }
    }
}

fn report(checker: &mut Checker, state: &State, is_start: bool) {
    let seat = state.position().turn.to_move;
    let name = checker.name(seat);
    let message = match is_start {
        true => format!("{name} has more than {} ways to make the first move", limits::MOVES),
        false => {
            format!("{name} can have more than {} ways to move in the first round", limits::MOVES)
        }
    };
    let help = "That is the limit, so no command can play on from there. Use fewer marbles, or shorter chains and take-backs.";
    let player = checker.board.player(seat);
    let spans = checker.spans_of(seat);
    let chain =
        player.moves.iter().position(|rule| matches!(rule, MoveRule::Jump(jump) if jump.chain));
    let span = spans.take_backs.first().or(spans.moves.get(chain.unwrap_or(0))).copied();
    checker.found.push(Diagnostic::new(Code::TooManyMoves, message, help).at(span));
}
