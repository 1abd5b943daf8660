//! Start positions that are over before they begin, or would not stay put.

use super::checker::{Checker, Stake};
use super::idle;
use crate::board::{Board, Cell, Colour, Condition, Feature, Marbles, MoveKind};
use crate::diagnostic::{Code, Diagnostic, Span};
use crate::engine::{Cause, State, holds};
use crate::messages::{Message, messages};

messages! {
    enum BadStart {
        Won { player: Message },
        Lost { player: Message },
        GoalHelp,
        WinsStuck { player: Message },
        WinsStuckHelp,
        LosesStuck { player: Message },
        NoMove,
        NoMoveHelp,
        RequirementsHelp,
        PartsHelp,
        IdleGrooves,
        IdleGroovesHelp,
        WouldRoll { cells: Message },
        WouldRollHelp,
    }
}

pub(super) fn decided(checker: &mut Checker) {
    let start = State::new(checker.board);
    let fault = goal_met(checker, &start).or_else(|| no_first_move(checker, &start));
    if let Some(fault) = fault {
        checker.report_with_cure(fault);
    }
}

fn goal_met(checker: &Checker, start: &State) -> Option<Diagnostic> {
    let board = checker.board;
    let position = start.position();
    for seat in board.seats() {
        let holds_as_play_begins = |condition: &Condition| {
            let will_last = !position.turn.in_setup || outlasts_setup(condition);
            will_last && holds(board, position, seat, condition)
        };
        let mut goals = checker.all_goals(seat);
        let Some(goal) = goals.find(|goal| goal.conditions.iter().all(holds_as_play_begins)) else {
            continue;
        };
        let player = checker.name(seat);
        let cause = match goal.stake {
            Stake::Win => BadStart::Won { player },
            Stake::Loss => BadStart::Lost { player },
        };
        let span = goal.span().or_else(|| first_marble(checker, seat));
        return Some(Diagnostic::new(Code::AlreadyWon, cause, BadStart::GoalHelp).at(span));
    }
    None
}

/// Setup only adds marbles, which cannot undo these.
pub(super) fn outlasts_setup(condition: &Condition) -> bool {
    match condition {
        Condition::With(_, inner) => outlasts_setup(inner),
        Condition::Line { exactly, .. } => !exactly,
        Condition::Fill(_)
        | Condition::Reach(_)
        | Condition::Connect { .. }
        | Condition::Ring
        | Condition::Shape(_) => true,
        _ => false,
    }
}

/// With no goal met, a game that the engine has ended already is over for want of a move.
fn no_first_move(checker: &Checker, start: &State) -> Option<Diagnostic> {
    let ending = start.ending()?;
    let stuck = start.position().turn.to_move;
    let player = checker.name(stuck);
    let seat = if ending.cause == Cause::NoMoves { checker.board.first() } else { stuck };
    let cure = || how_to_move(checker.board, seat);
    let (code, cause, help) = match ending.cause {
        Cause::Win => {
            (Code::AlreadyWon, BadStart::WinsStuck { player }, BadStart::WinsStuckHelp.into())
        }
        Cause::Loss => (Code::NoFirstMove, BadStart::LosesStuck { player }, cure()),
        _ => (Code::NoFirstMove, BadStart::NoMove, cure()),
    };
    let spans = checker.spans_of(seat);
    let span = spans.moves.first().copied().or(first_marble(checker, seat)).or(spans.supply);
    Some(Diagnostic::new(code, cause, help).at(span))
}

/// The likeliest cure for a player who has no move.
fn how_to_move(board: &Board, seat: Colour) -> Message {
    let first_rule = board.player(seat).moves.first();
    if let Some(cure) = first_rule.and_then(|rule| idle::why_no_entry(board.grid(), rule)) {
        return cure.into();
    }
    let traits = board.traits(seat);
    let requirements =
        [Feature::From, Feature::To, Feature::Beside, Feature::When, Feature::Capturing];
    let has_marbles = board.marbles_of(seat) != Some(0);
    if has_marbles && requirements.into_iter().any(|feature| traits.uses(feature)) {
        BadStart::RequirementsHelp.into()
    } else if has_marbles && traits.uses(Feature::Parts) {
        BadStart::PartsHelp.into()
    } else {
        BadStart::NoMoveHelp.into()
    }
}

/// Where a player's first start marble was written.
fn first_marble(checker: &Checker, seat: Colour) -> Option<Span> {
    checker.first_at_start(Marbles::of_colour(seat))
}

/// Grooves that nothing rolls in, and start marbles that would roll in them.
pub(super) fn rolling(checker: &mut Checker) {
    let design = checker.board.design();
    if design.players.iter().any(|player| player.has_move(MoveKind::Roll)) {
        report_loose_marbles(checker);
    } else if !design.grooves.is_empty() {
        let fault =
            Diagnostic::new(Code::NoEffect, BadStart::IdleGrooves, BadStart::IdleGroovesHelp);
        checker.report(fault.at(checker.spans_of(Colour::new(0)).moves.first().copied()));
    }
}

fn report_loose_marbles(checker: &mut Checker) {
    let loose = loose_marbles(checker.board);
    let Some(first) = loose.first() else { return };
    let fault = checker.about_cells(&loose, |cells| {
        let cause = BadStart::WouldRoll { cells };
        Diagnostic::new(Code::StartWouldRoll, cause, BadStart::WouldRollHelp)
    });
    checker.report(fault.at(checker.spans.start.get(first.index()).copied().flatten()));
}

/// A marble that rests on one of its grooves could have come that way, so it is not loose.
fn loose_marbles(board: &Board) -> Vec<Cell> {
    let design = board.design();
    let is_filled = |cell: &Cell| design.start[cell.index()].is_some();
    let mut rests = vec![false; board.grid().len()];
    for groove in &design.grooves {
        for (index, cell) in groove.iter().enumerate() {
            rests[cell.index()] |= groove.get(index + 1).is_none_or(is_filled);
        }
    }
    let would_roll = |cell: &Cell| {
        is_filled(cell) && !rests[cell.index()] && !board.tables().flat.contains(*cell)
    };
    board.grid().cells().filter(would_roll).collect()
}
