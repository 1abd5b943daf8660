//! Cells that take no part in the game.

use rustc_hash::FxHashMap;

use super::{Checker, Reach};
use crate::board::{Cell, CellSet, Colours, Condition, Goal};
use crate::diagnostic::Code;

pub(super) fn separate_pieces(checker: &mut Checker) {
    let grid = checker.board.grid();
    let mut seen = vec![false; grid.len()];
    let mut pieces: Vec<Vec<Cell>> = Vec::new();
    for first in grid.ground() {
        let (mut piece, mut open) = (Vec::new(), vec![first]);
        while let Some(cell) = open.pop() {
            if !std::mem::replace(&mut seen[cell.index()], true) {
                piece.push(cell);
                open.extend(grid.links(cell).iter().filter_map(|link| link.next));
            }
        }
        pieces.extend((!piece.is_empty()).then_some(piece));
    }
    if pieces.len() > 1 {
        let lead =
            format!("the board is in {} separate pieces; no line joins the rest to", pieces.len());
        let mut smallest = pieces.into_iter().rev().min_by_key(Vec::len).unwrap_or_default();
        smallest.sort_unstable();
        let help = "Join the pieces with a cell or a line, or remove the stray cells.";
        checker.found.push(checker.about_cells(Code::SeparatePieces, &lead, &smallest, help));
    }
}

/// In a game that only fills the board, every cell should be able to take a marble and to count.
pub(super) fn idle(checker: &mut Checker, reach: &Reach) {
    let board = checker.board;
    if !reach.is_filling {
        return;
    }
    let used = reach.of(Colours::first(board.colours().len()));
    let never: Vec<Cell> = board.grid().all().difference(&used).iter().collect();
    if !never.is_empty() {
        let help = "Let marbles be set there or roll there, or take those cells out with `remove`.";
        let rule = board.seats().find_map(|seat| checker.spans_of(seat).moves.first().copied());
        checker.found.push(
            checker
                .about_cells(Code::UnreachableCell, "no marble can ever rest on", &never, help)
                .at(rule),
        );
    }

    let line_of = |goal: &Goal| match goal[..] {
        [Condition::Line { length, along, exactly: _ }] => Some((length, along)),
        _ => None,
    };
    let mut shortest = FxHashMap::default();
    for seat in board.seats() {
        let player = board.player(seat);
        if player.score.is_some()
            || !player.losses.is_empty()
            || player.wins.iter().any(|goal| line_of(goal).is_none())
        {
            return;
        }
        for (length, along) in player.wins.iter().filter_map(line_of) {
            let known = shortest.entry((seat, along)).or_insert(length);
            *known = length.min(*known);
        }
    }
    let on_lines: CellSet = shortest
        .into_iter()
        .flat_map(|((seat, along), length)| reach.stretches(seat, length, along))
        .flatten()
        .collect();
    let is_empty = |cell: &Cell| board.design().start[cell.index()].is_none();
    let useless: Vec<Cell> = used.difference(&on_lines).iter().filter(is_empty).collect();
    if !useless.is_empty() {
        let help = "A marble there is never part of a win. Add cells beside them, shorten the line, or `remove` them.";
        let goal =
            board.seats().find_map(|seat| checker.spans_of(seat).wins.first()?.first().copied());
        checker.found.push(
            checker
                .about_cells(Code::CellOnNoLine, "no winning line passes through", &useless, help)
                .at(goal),
        );
    }
}
