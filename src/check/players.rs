//! Players who cannot move or cannot set up, and rules that never apply.

use std::collections::VecDeque;

use super::checker::Checker;
use super::effort;
use crate::board::{
    Board, Cell, CellSet, Colour, Directions, Fly, Grid, Line, MoveKind, MoveRule, Movement, Run,
    Setup, Walk,
};
use crate::diagnostic::{Code, Diagnostic};
use crate::messages::{Message, messages};
use crate::text;

messages! {
    pub(super) enum IdleRule {
        NoMoves { player: Message },
        NoMovesHelp { name: String },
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
    }

    enum CrowdedSetup {
        NoRoom { players: Message, group: usize, marbles: u64, room: u64 },
        Help,
    }
}

pub(super) fn without_moves(checker: &mut Checker) {
    let board = checker.board;
    for seat in board.seats().filter(|&seat| board.player(seat).moves.is_empty()) {
        let cause = IdleRule::NoMoves { player: checker.name(seat) };
        let help = IdleRule::NoMovesHelp { name: text::shorten(board.colour_name(seat), 40) };
        let fault = Diagnostic::new(Code::PlayerWithoutMoves, cause, help);
        checker.report(fault.at(checker.spans_of(seat).name));
    }
}

pub(super) fn idle_rules(checker: &mut Checker) {
    let board = checker.board;
    let may_walk = effort::allows_play(board);
    for seat in board.seats() {
        let rules = &board.player(seat).moves;
        let spans = checker.spans_of(seat);
        for (index, rule) in rules.iter().enumerate() {
            let too_far = || if may_walk { flies_too_far(board.grid(), rule) } else { None };
            if let Some(fault) = never_applies(board, rule).or_else(too_far) {
                checker.report(fault.at(spans.moves.get(index).copied()));
            }
        }
    }
    take_backs(checker);
}

/// A rule that gives no move in any position of this board.
fn never_applies(board: &Board, rule: &MoveRule) -> Option<Diagnostic> {
    let (cause, help) = match &rule.movement {
        Movement::Lift(_) if board.grid().floors() == 1 => (IdleRule::Lift, IdleRule::LiftHelp),
        Movement::Turn(_) if board.tables().rings.iter().all(Vec::is_empty) => {
            (IdleRule::Turn, IdleRule::TurnHelp)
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
pub(super) fn why_no_entry(grid: &Grid, rule: &MoveRule) -> Option<IdleRule> {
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
    let can_make_square = |&seat: &Colour| {
        let player = board.player(seat);
        player.has_move(MoveKind::Place) || player.has_move(MoveKind::Lift)
    };
    if takers.iter().any(can_make_square) {
        return;
    }
    let fault = Diagnostic::new(Code::NoEffect, IdleRule::TakeBack, IdleRule::TakeBackHelp);
    checker.report(fault.at(checker.spans_of(first).take_backs.first().copied()));
}

/// Every group of players must find room for all its marbles in the union of its regions.
///
/// By Hall's marriage theorem, that is also enough for some way of setting them all down. The
/// smallest group that fails is reported.
pub(super) fn setup(checker: &mut Checker) {
    let board = checker.board;
    let setups: Vec<(Colour, &Setup)> =
        board.seats().filter_map(|seat| Some((seat, board.player(seat).setup.as_ref()?))).collect();
    let open = open_in_setup(board, &cells_of(&setups));
    for group in groups(&setups) {
        let marbles: u64 = group.iter().map(|(_, setup)| u64::from(setup.count)).sum();
        let room = cells_of(&group).intersection(&open).len() as u64;
        if marbles <= room {
            continue;
        }
        let players = Message::all_of(group.iter().map(|&(seat, _)| checker.name(seat)));
        let cause = CrowdedSetup::NoRoom { players, group: group.len(), marbles, room };
        let span = group.iter().find_map(|&(seat, _)| checker.spans_of(seat).setup);
        checker.report(Diagnostic::new(Code::SetupTooBig, cause, CrowdedSetup::Help).at(span));
        return;
    }
}

fn cells_of(setups: &[(Colour, &Setup)]) -> CellSet {
    setups.iter().fold(CellSet::default(), |all, (_, setup)| all.union(&setup.cells))
}

/// The empty cells among the allowed ones that can get their support during setup.
fn open_in_setup(board: &Board, allowed: &CellSet) -> CellSet {
    let grid = board.grid();
    let has_start_marble = |cell: Cell| board.design().start[cell.index()].is_some();
    let mut is_fillable = vec![false; grid.len()];
    // Lower floors come first.
    for cell in grid.cells() {
        let mut supports = grid.site(cell).rests_on.iter().flatten();
        let is_carried = supports.all(|below| is_fillable[below.index()]);
        is_fillable[cell.index()] =
            has_start_marble(cell) || (allowed.contains(cell) && is_carried);
    }
    grid.cells().filter(|&cell| is_fillable[cell.index()] && !has_start_marble(cell)).collect()
}

/// Every subset but the empty one, the smaller ones first.
fn groups<T: Copy>(members: &[T]) -> Vec<Vec<T>> {
    let group = |mask: usize| {
        let chosen = (0..members.len()).filter(|index| mask >> index & 1 == 1);
        chosen.map(|index| members[index]).collect()
    };
    let mut groups: Vec<Vec<T>> = (1..1 << members.len()).map(group).collect();
    groups.sort_by_key(Vec::len);
    groups
}
