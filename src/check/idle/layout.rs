//! Moves that the layout has no room for, wherever the marbles are.

use std::collections::VecDeque;

use super::{Statements, in_part};
use crate::board::{
    Board, Cell, Colour, Directions, Distance, Fly, Grid, Line, MoveKind, MoveRule, Movement,
    Rotation, Run, Spread, Step, Walk,
};
use crate::check::checker::Checker;
use crate::check::effort;
use crate::diagnostic::{Code, Diagnostic};
use crate::messages::messages;

messages! {
    pub(in crate::check) enum IdleRule {
        Lift,
        LiftHelp,
        Turn,
        TurnHelp,
        Sidestep,
        SidestepHelp,
        Jump,
        JumpHelp,
        Fly,
        FlyHelp,
        Insert,
        InsertOnLoopsHelp,
        InsertElsewhereHelp,
        FarFlight { steps: u32, longest: u32 },
        FarFlightHelp,
        TakeBack,
        TakeBackHelp,
        Centres,
        CentresHelp,
        Step,
        FarStep { least: u32, longest: usize },
    }
}

pub(in crate::check) fn on_this_layout(checker: &mut Checker) {
    let board = checker.board;
    let may_walk = effort::allows_play(board);
    let too_far = |part: &MoveRule| {
        flies_too_far(board.grid(), part).or_else(|| steps_too_far(board.grid(), part))
    };
    let fault_of = |part: &MoveRule| {
        never_applies(board, part).or_else(|| may_walk.then(|| too_far(part)).flatten())
    };
    let mut statements = Statements::default();
    for seat in board.seats() {
        for (index, rule) in board.player(seat).moves.iter().enumerate() {
            let mut parts = rule.parts().enumerate();
            let fault = parts.find_map(|(number, part)| Some(in_part(number, fault_of(part)?)));
            match checker.spans_of(seat).moves.get(index) {
                Some(&span) => statements.note(span, fault),
                None => checker.report_all(fault),
            }
        }
    }
    checker.report_all(statements.idle());
    take_backs(checker);
}

/// A rule that gives no move in any position of this board.
fn never_applies(board: &Board, rule: &MoveRule) -> Option<Diagnostic> {
    let (cause, help) = match &rule.movement {
        Movement::Lift(_) if board.grid().floors() == 1 => (IdleRule::Lift, IdleRule::LiftHelp),
        Movement::Turn(_) if board.tables().rings.iter().all(Vec::is_empty) => {
            (IdleRule::Turn, IdleRule::TurnHelp)
        }
        Movement::Turn(Rotation { around: Some(centres), .. })
            if centres.iter().all(|centre| board.tables().rings[centre.index()].is_empty()) =>
        {
            (IdleRule::Centres, IdleRule::CentresHelp)
        }
        Movement::Step(step) if !step.onto_empty && step.onto.is_empty() => {
            (IdleRule::Step, IdleRule::FlyHelp)
        }
        Movement::Sidestep(sidestep) if sidestep.directions.both_ways().iter().count() <= 2 => {
            (IdleRule::Sidestep, IdleRule::SidestepHelp)
        }
        Movement::Jump(jump) if jump.over.is_empty() => (IdleRule::Jump, IdleRule::JumpHelp),
        Movement::Fly(fly) if !fly.onto_empty && fly.onto.is_empty() => {
            (IdleRule::Fly, IdleRule::FlyHelp)
        }
        Movement::Run(_) => (IdleRule::Insert, why_no_entry(board.grid(), rule)?),
        _ => return None,
    };
    Some(Diagnostic::new(Code::NoEffect, cause, help))
}

/// The cure for an insert that has no start of a line to enter at.
pub(in crate::check) fn why_no_entry(grid: &Grid, rule: &MoveRule) -> Option<IdleRule> {
    let Movement::Run(Run { kind: MoveKind::Insert, directions, .. }) = rule.movement else {
        return None;
    };
    let allowed = rule.beginnings(&grid.all());
    let has_entry = |line: &Line| {
        [(true, line.cells.first()), (false, line.cells.last())].into_iter().any(
            |(forward, end)| {
                directions.contains(line.heading_when(forward))
                    && end.is_some_and(|&cell| allowed.contains(cell))
            },
        )
    };
    if grid.lines().iter().filter(|line| !line.closed).any(has_entry) {
        return None;
    }
    let only_loops = grid.open_and_closed(directions) == (false, true);
    Some(if only_loops { IdleRule::InsertOnLoopsHelp } else { IdleRule::InsertElsewhereHelp })
}

/// A step that is longer than every line in its directions.
fn steps_too_far(grid: &Grid, rule: &MoveRule) -> Option<Diagnostic> {
    let (Movement::Step(Step { directions, distance, .. })
    | Movement::Spread(Spread { directions, distance, .. })) = rule.movement
    else {
        return None;
    };
    let Distance::Range { least: least @ 2.., most: _ } = distance else { return None };
    let lines = grid.lines().iter().filter(|line| line.runs_in(directions));
    let longest = lines.map(|line| line.cells.len().saturating_sub(1)).max().unwrap_or(0);
    let cause = IdleRule::FarStep { least, longest };
    (longest < least as usize)
        .then(|| Diagnostic::new(Code::NoEffect, cause, IdleRule::FarFlightHelp))
}

/// A flight over more steps than lie between any two cells.
fn flies_too_far(grid: &Grid, rule: &MoveRule) -> Option<Diagnostic> {
    let Movement::Fly(Fly { walk: Some(Walk { directions, steps }), .. }) = rule.movement else {
        return None;
    };
    let mut longest = 0;
    for cell in grid.cells() {
        longest = longest.max(steps_to_furthest(grid, cell, directions));
        if longest >= steps {
            return None;
        }
    }
    let cause = IdleRule::FarFlight { steps, longest };
    Some(Diagnostic::new(Code::NoEffect, cause, IdleRule::FarFlightHelp))
}

/// By the shortest walk, among the cells that can be reached at all.
fn steps_to_furthest(grid: &Grid, from: Cell, directions: Directions) -> u32 {
    let mut is_reached = vec![false; grid.len()];
    is_reached[from.index()] = true;
    let mut queue = VecDeque::from([(from, 0)]);
    let mut furthest = 0;
    while let Some((cell, steps)) = queue.pop_front() {
        furthest = steps;
        for next in grid.links_in(cell, directions).filter_map(|link| link.next) {
            if !is_reached[next.index()] {
                is_reached[next.index()] = true;
                queue.push_back((next, steps + 1));
            }
        }
    }
    furthest
}

/// A common `take back` is a mistake only if it is of no use to anybody.
fn take_backs(checker: &mut Checker) {
    let board = checker.board;
    let takers: Vec<Colour> = board.seats().filter(|&seat| board.traits(seat).takes_back).collect();
    let Some(&first) = takers.first() else { return };
    let can_earn_it = |&seat: &Colour| {
        let player = board.player(seat);
        player.has_move(MoveKind::Place) || player.has_move(MoveKind::Lift)
    };
    if takers.iter().any(can_earn_it) {
        return;
    }
    let fault = Diagnostic::new(Code::NoEffect, IdleRule::TakeBack, IdleRule::TakeBackHelp);
    checker.report(fault.at(checker.spans_of(first).take_backs.first().copied()));
}
