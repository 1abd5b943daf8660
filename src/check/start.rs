//! Start positions that are over before they begin, or would not stay put.

use super::Checker;
use crate::board::{Cell, Colour, Condition, Goal, MoveKind};
use crate::diagnostic::{Code, Diagnostic};
use crate::engine::{Cause, State, holds};

pub(super) fn decided(checker: &mut Checker) {
    let board = checker.board;
    let state = State::new(board);
    // Setup only adds marbles, so these conditions outlast it.
    let lasts = |condition: &Condition| {
        !state.position().turn.in_setup
            || matches!(
                condition,
                Condition::Line { exactly: false, .. } | Condition::Fill(_) | Condition::Reach(_)
            )
    };
    let first_marble = |seat: Colour| {
        let mut marbles = board.design().start.iter().zip(&checker.spans.start);
        marbles.find(|(marble, _)| **marble == Some(seat)).and_then(|(_, span)| *span)
    };
    for seat in board.seats() {
        let is_met = |goal: &Goal| {
            goal.iter().all(|condition| {
                lasts(condition) && holds(board, state.position(), seat, condition)
            })
        };
        let (player, spans) = (board.player(seat), checker.spans_of(seat));
        for (goals, spans, verb) in
            [(&player.wins, &spans.wins, "won"), (&player.losses, &spans.losses, "lost")]
        {
            if let Some(index) = goals.iter().position(is_met) {
                let written =
                    spans.get(index).and_then(|spans| Some(spans.first()?.to(*spans.last()?)));
                let message = format!("{} has {verb} before the first move", checker.name(seat));
                let fault = Diagnostic::new(
                    Code::AlreadyWon,
                    message,
                    "Change the start position or this goal.",
                );
                return checker.found.push(fault.at(written.or(first_marble(seat))));
            }
        }
    }
    let Some(ending) = state.ending() else { return };
    let stuck = state.position().turn.to_move;
    let fault = match ending.cause {
        Cause::Win => Diagnostic::new(
            Code::AlreadyWon,
            format!("{} is stuck from the start, and so has already won", checker.name(stuck)),
            "Change the start position so that there is a move.",
        ),
        cause => Diagnostic::new(
            Code::NoFirstMove,
            match cause {
                Cause::Loss => {
                    format!("{} has no first move, and so loses at once", checker.name(stuck))
                }
                _ => "nobody has a first move".to_owned(),
            },
            "A move needs marbles (see `start`, `setup` and `supply`) and an empty cell to go to.",
        ),
    };
    let seat = if ending.cause == Cause::NoMoves { Colour::new(0) } else { stuck };
    let spans = checker.spans_of(seat);
    checker
        .found
        .push(fault.at(spans.moves.first().copied().or(first_marble(seat)).or(spans.supply)));
}

/// A marble that rests on one of its grooves could have come that way, so it is left alone.
pub(super) fn rolling(checker: &mut Checker) {
    let (board, design) = (checker.board, checker.board.design());
    if !design.players.iter().any(|player| player.has_move(MoveKind::Roll)) {
        let help = "Write `move roll`, or take the arrows and grooves away.";
        let fault = Diagnostic::new(
            Code::NoEffect,
            "this board has grooves, but no move rolls a marble",
            help,
        );
        let span = checker.spans_of(Colour::new(0)).moves.first().copied();
        return checker.found.extend((!design.grooves.is_empty()).then(|| fault.at(span)));
    }
    let is_filled = |cell: &Cell| design.start[cell.index()].is_some();
    let mut rests = vec![false; board.grid().len()];
    for groove in &design.grooves {
        for (place, cell) in groove.iter().enumerate() {
            rests[cell.index()] |= groove.get(place + 1).is_none_or(is_filled);
        }
    }
    let would_roll = |cell: &Cell| {
        is_filled(cell) && !rests[cell.index()] && !board.tables().flat.contains(*cell)
    };
    let loose: Vec<Cell> = board.grid().cells().filter(would_roll).collect();
    if let Some(first) = loose.first() {
        let help = "In the game start marbles stay put, but on a real slope they would not. \
                    Put them at the bottom of the groove, or erase the arrow under them with `arrows none`.";
        let fault = checker.about_cells(
            Code::StartWouldRoll,
            "a start marble would roll away from",
            &loose,
            help,
        );
        checker.found.push(fault.at(checker.spans.start.get(first.index()).copied().flatten()));
    }
}
