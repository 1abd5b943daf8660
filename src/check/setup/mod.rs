//! Games that are decided during setup, where goals are not tested.

mod certain;
mod trials;
mod wishes;

use rustc_hash::FxHashSet;

use super::checker::{Checker, SpannedGoal, Stake};
use super::opening::Opening;
use crate::board::Colour;
use crate::diagnostic::{Code, Diagnostic};
use crate::engine::State;
use crate::messages::{Message, messages};
use certain::Certain;
use trials::Trials;

/// A longer setup is not spelt out.
const MOST_SHOWN: usize = 16;

messages! {
    enum SetupDecides {
        AlwaysWins { player: Message },
        AlwaysLoses { player: Message },
        AlwaysHelp,
        CanWin { player: Message },
        Example { moves: String },
        CanWinHelp,
        NoMove,
        NoMoveHelp,
    }
}

pub(super) fn decided(checker: &mut Checker) {
    let board = checker.board;
    if !State::new(board).position().turn.in_setup {
        return;
    }
    let certain = Certain::new(board);
    let mut trials = Trials::new(board);
    let mut reported = FxHashSet::default();
    for seat in board.seats() {
        for goal in checker.all_goals(seat) {
            if reported.contains(&goal.span()) || !trials.afford_pass() {
                continue;
            }
            if let Some(fault) = met_in_setup(checker, &certain, &mut trials, seat, goal) {
                reported.insert(goal.span());
                checker.report(fault.at(goal.span().or(checker.spans_of(seat).setup)));
            }
        }
    }
    if reported.is_empty() && trials.all_end_at_once() {
        let span = board.seats().find_map(|seat| checker.spans_of(seat).setup);
        let fault =
            Diagnostic::new(Code::DecidedInSetup, SetupDecides::NoMove, SetupDecides::NoMoveHelp);
        checker.report(fault.at(span));
    }
}

fn met_in_setup(
    checker: &Checker,
    certain: &Certain,
    trials: &mut Trials,
    seat: Colour,
    goal: SpannedGoal,
) -> Option<Diagnostic> {
    let player = checker.name(seat);
    let is_certain = goal.conditions.iter().all(|condition| certain.holds(seat, condition));
    let (cause, help) = match goal.stake {
        Stake::Win if is_certain => {
            (SetupDecides::AlwaysWins { player }, SetupDecides::AlwaysHelp.into())
        }
        Stake::Loss if is_certain => {
            (SetupDecides::AlwaysLoses { player }, SetupDecides::AlwaysHelp.into())
        }
        Stake::Win => {
            let opening = trials.meeting(seat, goal.conditions)?;
            (SetupDecides::CanWin { player }, can_win_help(checker, &opening))
        }
        // A player can see to it that they do not lose in setup.
        Stake::Loss => return None,
    };
    Some(Diagnostic::new(Code::DecidedInSetup, cause, help))
}

fn can_win_help(checker: &Checker, opening: &Opening) -> Message {
    if opening.moves.len() > MOST_SHOWN {
        return SetupDecides::CanWinHelp.into();
    }
    let grid = checker.board.grid();
    let names: Vec<String> =
        opening.moves.iter().map(|&cell| grid.name(cell).to_string()).collect();
    Message::from(SetupDecides::Example { moves: names.join(" ") }).then(SetupDecides::CanWinHelp)
}
