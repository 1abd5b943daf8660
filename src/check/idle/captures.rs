//! Effects that never find a victim, and the rules that wait for a capture in vain.

#![deny(clippy::wildcard_enum_match_arm)]

use super::{Statements, because};
use crate::board::{Capture, Colour, Directions, Effect, Figure, Grid, Marbles, Score, Victims};
use crate::check::checker::Checker;
use crate::check::obstacles::{Judge, never_takes, never_there};
use crate::check::reach::Reach;
use crate::diagnostic::{Code, Diagnostic};
use crate::messages::{Message, messages};

messages! {
    enum IdleCapture {
        Never { cause: Message },
        LongFlank { cells: u64, longest: usize },
        LongFlankHelp,
        MustTake,
        MustTakeHelp,
        Score { cause: Message },
    }
}

fn idle(cause: IdleCapture, help: IdleCapture) -> Diagnostic {
    Diagnostic::new(Code::NoEffect, cause, help)
}

pub(super) fn check(
    checker: &Checker,
    reach: &Reach,
    judge: &mut Judge,
    seat: Colour,
    statements: &mut Statements,
) {
    let board = checker.board;
    let player = board.player(seat);
    let spans = checker.spans_of(seat);
    let never = |obstacle: Diagnostic| because(&obstacle, |cause| IdleCapture::Never { cause });

    // The compiler reports an effect that follows no move of anybody's.
    if player.parts().any(|rule| rule.kind().arrives()) {
        for (effect, &span) in player.effects.iter().zip(&spans.effects) {
            statements.note(span, obstacle(checker, reach, judge, seat, effect).map(never));
        }
    }
    for (rule, &span) in player.take_backs().iter().zip(&spans.take_backs) {
        if let Figure::Line { length, along } = rule.after {
            statements.note(span, judge.own_line(seat, length, along).map(never));
        }
    }

    let prey = reach.prey(seat);
    if let Some(span) = spans.must_take {
        let is_idle = !prey.meets(reach.present());
        statements
            .note(span, is_idle.then(|| idle(IdleCapture::MustTake, IdleCapture::MustTakeHelp)));
    }
    if let Some(span) = spans.score.filter(|_| player.score == Some(Score::Taken)) {
        let enemies = Marbles::of(board.enemies(seat));
        let obstacle = (!prey.meets(enemies)).then(|| never_takes(checker, seat, enemies));
        let fault = obstacle.map(|fault| because(&fault, |cause| IdleCapture::Score { cause }));
        statements.note(span, fault);
    }
}

fn obstacle(
    checker: &Checker,
    reach: &Reach,
    judge: &mut Judge,
    seat: Colour,
    effect: &Effect,
) -> Option<Diagnostic> {
    let grid = checker.board.grid();
    // It also reports one that names no enemy at all.
    let lacking = |prey: Marbles| never_there(checker, reach, prey).filter(|_| !prey.is_empty());
    match *effect {
        Effect::Capture(Capture { ref victims, prey, along, fate: _ }) => match *victims {
            Victims::Flanked { length, against: _ } => {
                lacking(prey).or_else(|| too_long(grid, length.unwrap_or(1), along))
            }
            Victims::Neighbours => lacking(prey),
            // Even with no victims, it forbids enclosing the marble that arrives.
            Victims::Enclosed => None,
        },
        Effect::TakeOne(take) => {
            lacking(take.prey).or_else(|| judge.own_line(seat, take.length, grid.any()))
        }
        Effect::TakeBack(_) => None,
    }
}

/// A flanked row needs a cell at each of its ends as well.
fn too_long(grid: &Grid, victims: u32, along: Directions) -> Option<Diagnostic> {
    let cells = u64::from(victims) + 2;
    let lines = grid.lines().iter().filter(|line| line.runs_in(along));
    let longest = lines.map(|line| line.cells.len()).max().unwrap_or(0);
    let cause = IdleCapture::LongFlank { cells, longest };
    (cells > longest as u64).then(|| idle(cause, IdleCapture::LongFlankHelp))
}
