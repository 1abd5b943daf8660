//! Cells that take no part in the game.

use rustc_hash::FxHashMap;

use super::checker::Checker;
use super::reach::Reach;
use crate::board::{Board, Cell, CellSet, Colour, Condition, Directions, Grid, Marbles};
use crate::diagnostic::{Code, Diagnostic};
use crate::messages::{Message, messages};

messages! {
    enum IdleCells {
        Apart { pieces: usize, cells: Message },
        ApartHelp,
        Unreachable { cells: Message },
        UnreachableHelp,
        OnNoLine { cells: Message },
        OnNoLineHelp,
    }
}

pub(super) fn separate_pieces(checker: &mut Checker) {
    let mut all = components(checker.board.grid());
    let pieces = all.len();
    if pieces < 2 {
        return;
    }
    // Of equal pieces, the last is taken for the stray one.
    let Some(smallest) = all.iter_mut().rev().min_by_key(|piece| piece.len()) else { return };
    smallest.sort_unstable();
    checker.report(checker.about_cells(smallest, |cells| {
        let cause = IdleCells::Apart { pieces, cells };
        Diagnostic::new(Code::SeparatePieces, cause, IdleCells::ApartHelp)
    }));
}

/// The groups of ground cells that lines join.
fn components(grid: &Grid) -> Vec<Vec<Cell>> {
    let mut is_seen = vec![false; grid.len()];
    let mut components = Vec::new();
    for first in grid.ground() {
        let mut component = Vec::new();
        let mut open = vec![first];
        while let Some(cell) = open.pop() {
            if is_seen[cell.index()] {
                continue;
            }
            is_seen[cell.index()] = true;
            component.push(cell);
            open.extend(grid.links(cell).iter().filter_map(|link| link.next));
        }
        if !component.is_empty() {
            components.push(component);
        }
    }
    components
}

/// In a game that only fills the board, every cell should be able to take a marble and to count.
pub(super) fn idle(checker: &mut Checker, reach: &Reach) {
    if reach.is_filling {
        unreachable(checker, reach);
        on_no_line(checker, reach);
    }
}

fn unreachable(checker: &mut Checker, reach: &Reach) {
    let board = checker.board;
    let never: Vec<Cell> = board.grid().all().difference(&reach.of_anybody()).iter().collect();
    if never.is_empty() {
        return;
    }
    let fault = checker.about_cells(&never, |cells| {
        let cause = IdleCells::Unreachable { cells };
        Diagnostic::new(Code::UnreachableCell, cause, IdleCells::UnreachableHelp)
    });
    let first_move = board.seats().find_map(|seat| checker.spans_of(seat).moves.first().copied());
    checker.report(fault.at(first_move));
}

fn on_no_line(checker: &mut Checker, reach: &Reach) {
    let board = checker.board;
    let Some(shortest) = shortest_winning_lines(board) else { return };
    let on_lines: CellSet = shortest
        .into_iter()
        .flat_map(|((seat, along), length)| {
            reach.stretches(Marbles::of_colour(seat), length, along)
        })
        .flatten()
        .collect();
    let off_lines = reach.of(Marbles::of(board.seats().collect())).difference(&on_lines);
    let useless: Vec<Cell> =
        off_lines.iter().filter(|cell| board.design().start[cell.index()].is_none()).collect();
    if useless.is_empty() {
        return;
    }
    let fault = checker.about_cells(&useless, |cells| {
        Diagnostic::new(Code::CellOnNoLine, IdleCells::OnNoLine { cells }, IdleCells::OnNoLineHelp)
    });
    let first_goal =
        board.seats().find_map(|seat| checker.spans_of(seat).wins.first()?.first().copied());
    checker.report(fault.at(first_goal));
}

/// The shortest line that wins, for each player and set of directions. `None` if anything but a
/// line can decide the game, since a cell may then count in another way.
fn shortest_winning_lines(board: &Board) -> Option<FxHashMap<(Colour, Directions), u32>> {
    let mut shortest = FxHashMap::default();
    for seat in board.seats() {
        let player = board.player(seat);
        if player.score.is_some() || !player.losses.is_empty() {
            return None;
        }
        for goal in &player.wins {
            let [Condition::Line { length, along, exactly: _ }] = goal[..] else { return None };
            let known = shortest.entry((seat, along)).or_insert(length);
            *known = length.min(*known);
        }
    }
    Some(shortest)
}
