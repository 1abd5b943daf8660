//! Whether a position can come again.
//!
//! The moves between two equal positions undo one another. So an action is struck out if no
//! remaining one can undo it, until nothing changes; a repetition needs what is left.

use super::actions::{Action, Carrying, Source};
use super::stakes::has_drop_outs;
use crate::board::{Board, Cell, Colour, Colours, Condition, Directions, Grid};

pub(super) fn is_possible(
    board: &Board,
    actions: &[Action],
    may_be_skipped: impl Fn(Colour) -> bool,
) -> bool {
    let mut left = actions.to_vec();
    loop {
        let undoable: Vec<Action> =
            left.iter().filter_map(|action| undoable_part(board, &left, action)).collect();
        if undoable == left {
            break;
        }
        left = undoable;
    }
    // The turn goes round at least once, unless somebody keeps it.
    let takes_part = |seat: Colour| {
        let may_be_out = has_drop_outs(board) && !board.player(seat).losses.is_empty();
        may_be_out || may_be_skipped(seat) || left.iter().any(|action| action.seat == seat)
    };
    !left.is_empty() && (left.iter().any(|action| action.again) || board.seats().all(takes_part))
}

/// The action, with only those captures that `all` can make good, if `all` can undo the rest.
fn undoable_part(board: &Board, all: &[Action], action: &Action) -> Option<Action> {
    let seat = action.seat;
    let is_endless = |other: &Action| match other.adds {
        Some(Source::Spare) => true,
        Some(Source::Hand) => board.player(other.seat).supply.is_none(),
        None => false,
    };
    let replenished: Colours =
        all.iter().filter(|other| is_endless(other)).map(|other| other.seat).collect();
    let takes = action.takes.intersection(replenished).difference(counted_captures(board, seat));
    let own = || all.iter().filter(|other| other.seat == seat);
    let is_removed = all.iter().any(|other| other.removes(Colours::only(seat)));

    let undoes_capture = action.takes.is_empty() || !takes.is_empty();
    let undoes_return = !action.returns || own().any(|other| other.adds.is_some());
    let undoes_adding = match action.adds {
        None => true,
        Some(_) if is_endless(action) => is_removed,
        Some(_) => own().any(|other| other.returns),
    };
    let only_moves = action.adds.is_none() && !action.removes_any();
    let undoes_movement = !only_moves || is_removed || may_come_back(board.grid(), all, seat);
    let is_undone = undoes_capture && undoes_return && undoes_adding && undoes_movement;
    is_undone.then_some(Action { takes, ..*action })
}

/// The colours whose capture by this player is part of the position, and so can never be undone.
fn counted_captures(board: &Board, seat: Colour) -> Colours {
    let counted = |condition: &Condition| match *condition {
        Condition::Taken { colours, .. } => colours,
        _ => Colours::NONE,
    };
    board.player(seat).conditions().map(counted).fold(Colours::NONE, Colours::union)
}

/// Whether a player's marble may travel in a circuit.
fn may_come_back(grid: &Grid, all: &[Action], seat: Colour) -> bool {
    let mut ways = Directions::NONE;
    for action in all {
        let is_own = action.seat == seat;
        match action.carrying {
            Carrying::AnyRound => return true,
            Carrying::AnyAlong(directions) => ways = ways.union(directions),
            Carrying::OwnAnywhere if is_own => return true,
            Carrying::OwnAlong(directions) if is_own => ways = ways.union(directions),
            Carrying::OwnAnywhere | Carrying::OwnAlong(_) => {}
            Carrying::None | Carrying::OwnUpstairs => {}
        }
    }
    has_circuit(grid, ways)
}

/// Kahn's algorithm: cells that nothing leads to are taken away, and a circuit is what stays.
fn has_circuit(grid: &Grid, directions: Directions) -> bool {
    let onward = |cell: Cell| grid.links_in(cell, directions).filter_map(|link| link.next);
    let mut ways_in = vec![0_usize; grid.len()];
    for next in grid.cells().flat_map(onward) {
        ways_in[next.index()] += 1;
    }
    let mut sources: Vec<Cell> = grid.cells().filter(|cell| ways_in[cell.index()] == 0).collect();
    while let Some(cell) = sources.pop() {
        for next in onward(cell) {
            ways_in[next.index()] -= 1;
            if ways_in[next.index()] == 0 {
                sources.push(next);
            }
        }
    }
    ways_in.iter().any(|&count| count > 0)
}
