//! Games that cannot get through their first round, for having too many ways to move.

use super::checker::Checker;
use super::opening::Opening;
use crate::board::{Colour, Feature, MoveRule};
use crate::diagnostic::{Code, Diagnostic, Span};
use crate::engine::Census;
use crate::limits;
use crate::messages::{Message, messages};

/// How many motions of marbles may be looked at in all.
const MOST_MOTIONS: usize = 30_000_000;

messages! {
    enum TooManyChoices {
        FirstMove { player: Message, limit: usize },
        FirstRound { player: Message, limit: usize },
        Help,
        PartsHelp,
    }
}

/// Has the engine count the moves along two lines of play, until everybody has had a turn.
pub(super) fn too_many(checker: &mut Checker) {
    let board = checker.board;
    let opening = Opening::by_rank(board, |_, cell| cell);
    let has_setup = !opening.moves.is_empty();
    let mut motions_left = MOST_MOTIONS;
    let mut open = vec![(opening.state, 0)];
    while let Some((state, ply)) = open.pop() {
        let moves = match state.census(&mut motions_left) {
            Census::Few(moves) => moves,
            Census::Unfinished => return,
            Census::TooMany => {
                let is_first_move = ply == 0 && !has_setup;
                report(checker, state.position().turn.to_move, is_first_move);
                return;
            }
        };
        if ply + 1 == board.seats().len() {
            continue;
        }
        // One first move may happen to spoil the next player's chances, so two are followed.
        let followed = if ply == 0 { 2 } else { 1 };
        for played in moves.iter().take(followed) {
            let mut next = state.clone();
            next.make(played);
            open.push((next, ply + 1));
        }
    }
}

fn report(checker: &mut Checker, seat: Colour, is_first_move: bool) {
    let player = checker.name(seat);
    let cause = if is_first_move {
        TooManyChoices::FirstMove { player, limit: limits::MOVES }
    } else {
        TooManyChoices::FirstRound { player, limit: limits::MOVES }
    };
    let has_parts = checker.board.traits(seat).uses(Feature::Parts);
    let help = if has_parts { TooManyChoices::PartsHelp } else { TooManyChoices::Help };
    let fault = Diagnostic::new(Code::TooManyMoves, cause, help);
    checker.report(fault.at(likeliest_cause(checker, seat)));
}

/// Take-backs, chains and parts multiply the moves, so they are pointed at before any other rule.
fn likeliest_cause(checker: &Checker, seat: Colour) -> Option<Span> {
    let spans = checker.spans_of(seat);
    let is_chain = |rule: &MoveRule| rule.as_jump().is_some_and(|jump| jump.chain);
    let multiplies = |rule: &MoveRule| rule.then.is_some() || is_chain(rule);
    let rule = checker.board.player(seat).moves.iter().position(multiplies).unwrap_or(0);
    spans.take_backs.first().or(spans.moves.get(rule)).copied()
}
