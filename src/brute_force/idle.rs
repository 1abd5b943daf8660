//! The warnings that a statement does nothing, or that some marbles have no move.

use super::listing::{Listing, moves};
use crate::board::{
    Board, Condition, Design, Effect, Kind, Marbles, MoveRule, Movement, Piece, Player, Score,
};
use crate::compile::{PlayerSpans, SourceMap};
use crate::diagnostic::{Diagnostic, Span};
use crate::engine::{Cause, Move, Spot, State, score};

/// How many of the listed positions are played again on the board without the statement.
const COMPARED: usize = 150;

/// The place of the first of some statements that a diagnostic points at, or into.
fn blamed<'s>(spans: impl IntoIterator<Item = &'s Span>, diagnostic: &Diagnostic) -> Option<usize> {
    let blamed = diagnostic.span()?;
    spans.into_iter().position(|span| span.start <= blamed.start && blamed.end <= span.end)
}

pub(super) fn changes_nothing(listing: &Listing, spans: &SourceMap, found: &Diagnostic) -> bool {
    let board = listing.board();
    if let Some(kind) = blamed(&spans.kinds, found).map(Kind::new) {
        let is_of_kind = |piece: &Piece| piece.kind() == Some(kind);
        return !listing
            .states()
            .any(|state| state.position().pieces().iter().flatten().any(is_of_kind));
    }
    let mut design: Design = board.design().clone();
    if found.message().contains("no move rolls") {
        design.grooves.clear();
        return plays_alike(listing, &Board::new(design));
    }
    for ((seat, player), spans) in board.seats().zip(&mut design.players).zip(&spans.players) {
        if blamed(&spans.score, found).is_some() && player.score == Some(Score::Taken) {
            if listing.states().any(|state| score(board, state.position(), seat) > 0) {
                return false;
            }
        } else {
            leave_out(player, spans, found);
        }
    }
    plays_alike(listing, &Board::new(design))
}

/// Takes away the blamed statement, part or option, if this player has it.
fn leave_out(player: &mut Player, spans: &PlayerSpans, found: &Diagnostic) {
    if let Some(index) = blamed(&spans.promotions, found) {
        player.promotions.remove(index);
    } else if blamed(&spans.must_take, found).is_some() {
        player.must_take = None;
    } else if let Some(index) = blamed(&spans.effects, found) {
        if Some(spans.effects[index].start) == found.span().map(|span| span.start) {
            player.effects.remove(index);
        }
    } else if let Some(index) = blamed(&spans.take_backs, found) {
        if let Some(Effect::TakeBack(rules)) = player.effects.last_mut() {
            rules.remove(index);
        }
        if player.take_backs().is_empty() {
            player.effects.pop();
        }
    } else if let Some(index) = blamed(&spans.moves, found) {
        let rule = &mut player.moves[index];
        if found.span() == Some(spans.moves[index].start..spans.moves[index].end) {
            forbid_part(rule, found.message());
        } else if rule.then.is_none() {
            leave_out_option(rule, found.message());
        }
    }
}

/// The parts before it stay, since they may end the game.
fn forbid_part(mut rule: &mut MoveRule, message: &str) {
    let number = message.strip_prefix("part ").map_or(1, |rest| rest[..1].parse().unwrap());
    for _ in 1..number {
        rule = rule.then.as_mut().unwrap();
    }
    rule.requirements.when.push(Condition::Fewer { count: 0, marbles: Marbles::NONE });
}

fn leave_out_option(rule: &mut MoveRule, message: &str) {
    let is_about = |option: &str| message.starts_with(&format!("`{option}`"));
    match &mut rule.movement {
        Movement::Jump(jump) if is_about("longest") => jump.longest = false,
        Movement::Jump(jump) if is_about("take last") => jump.take_last = false,
        Movement::Run(run) if is_about("keep") => run.keep = Marbles::NONE,
        Movement::Run(run) if is_about("again") => run.again = false,
        Movement::Step(step) if is_about("over") => step.over = Marbles::NONE,
        _ => {}
    }
}

/// Whether another board has the same moves in the first positions of a listing.
fn plays_alike(listing: &Listing, other: &Board) -> bool {
    let mut twins: Vec<Option<State>> = vec![None; COMPARED];
    twins[0] = Some(State::new(other));
    for (index, node) in listing.nodes.iter().enumerate().take(COMPARED) {
        // The listing may have dropped the history that ends the twin's game.
        let is_repeated =
            |twin: &State| twin.ending().is_some_and(|it| it.cause == Cause::Repetition);
        let Some(twin) = twins[index].take().filter(|twin| !is_repeated(twin)) else { continue };
        let played = moves(&node.state);
        let motions = |all: &[Move]| all.iter().map(|it| it.motions.clone()).collect::<Vec<_>>();
        let twins_moves = moves(&twin);
        if motions(&played) != motions(&twins_moves) {
            return false;
        }
        for (played, &child) in twins_moves.iter().zip(&node.children) {
            if (index + 1..COMPARED).contains(&child) && twins[child].is_none() {
                let mut next = twin.clone();
                next.make(played);
                twins[child] = Some(next);
            }
        }
    }
    true
}

/// No marble of the blamed kind, or no plain one of the named player, goes from cell to cell.
pub(super) fn never_move(listing: &Listing, spans: &SourceMap, found: &Diagnostic) -> bool {
    let board = listing.board();
    let is_named = |&seat: &_| found.message().contains(&format!("`{}`", board.colour_name(seat)));
    let marbles = match blamed(&spans.kinds, found) {
        Some(kind) => Marbles::of_kind(board.seats().collect(), Kind::new(kind)),
        None => Marbles::plain(board.seats().filter(is_named).collect()),
    };
    let mut motions = listing.states().flat_map(State::last_motions);
    !marbles.is_empty()
        && !motions.any(|motion| match (motion.from, motion.to) {
            (Spot::Cell(from), Spot::Cell(to)) => from != to && marbles.contains(motion.was),
            _ => false,
        })
}
