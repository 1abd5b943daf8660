//! Whether a position can come again.
//!
//! The moves between two equal positions undo one another. So an action is struck out if no
//! remaining one can undo it, until nothing changes; a repetition needs what is left.

use super::actions::{Action, Carrying, Part, Source};
use super::stakes::has_drop_outs;
use crate::board::{Board, Cell, Colour, Colours, Condition, Directions, Feature, Grid, Score};
use crate::describe::kinds::whole_colours;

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

/// The action, with only those captures and flips that `all` can make good, if `all` can undo the
/// rest.
fn undoable_part(board: &Board, all: &[Action], action: &Action) -> Option<Action> {
    let seat = action.seat;
    let is_endless = |other: &Action| match other.adds {
        Some(Source::Spare | Source::Stock(_)) => true,
        Some(Source::Hand) => board.player(other.seat).supply.is_none(),
        None => false,
    };
    let added = all.iter().filter(|other| is_endless(other)).filter_map(Action::added);
    let flipped_to = all.iter().filter(|other| !other.flips.is_empty()).map(|other| other.seat);
    let replenished: Colours = added.chain(flipped_to).collect();
    let takes = action.takes.intersection(replenished).difference(counted_captures(board, seat));
    let flips = action.flips.intersection(replenished);
    let own = || all.iter().filter(|other| other.seat == seat);
    let is_removed = |colour| all.iter().any(|other| other.removes(Colours::only(colour)));

    let is_refilled = all.iter().any(|other| other.adds.is_some());
    let undoes_capture = action.takes.is_empty() || (!takes.is_empty() && is_refilled);
    let undoes_flip = action.flips.is_empty() || !flips.is_empty();
    let undoes_return = !action.returns || own().any(|other| other.adds.is_some());
    let undoes_adding = match action.added() {
        None => true,
        Some(colour) if is_endless(action) => {
            is_removed(colour) && all.iter().any(Action::removes_any)
        }
        Some(_) => own().any(|other| other.returns),
    };
    let only_moves = action.adds.is_none() && !action.returns && !action.captures_or_flips();
    let undoes_movement = !only_moves || may_be_carried_back(board, all, action, is_removed);
    let is_undone = undoes_capture
        && undoes_flip
        && undoes_return
        && undoes_adding
        && undoes_movement
        && has_all_its_parts(all, action);
    is_undone.then_some(Action { takes, flips, ..*action })
}

/// Whether what an action moves may be replaced by another marble, or travel in a circuit.
fn may_be_carried_back(
    board: &Board,
    all: &[Action],
    action: &Action,
    is_removed: impl Fn(Colour) -> bool,
) -> bool {
    // Only `with` and `same marble` can move other marbles and none of the mover's.
    let traits = board.traits(action.seat);
    let moves_others = traits.uses(Feature::With) || traits.uses(Feature::Parts);
    let may_come_back = |colour| is_removed(colour) || has_way_round(board.grid(), all, colour);
    may_come_back(action.seat) || (moves_others && board.colours().any(may_come_back))
}

/// A turn is as irreversible as any one of its parts.
fn has_all_its_parts(all: &[Action], action: &Action) -> bool {
    let Some(part) = action.part else { return true };
    let is_left = |number| {
        let wanted = Some(Part { number, ..part });
        all.iter().any(|other| other.seat == action.seat && other.part == wanted)
    };
    (0..part.count).all(is_left)
}

/// The colours whose capture by this player is part of the position, and so can never be undone.
fn counted_captures(board: &Board, seat: Colour) -> Colours {
    let player = board.player(seat);
    let counted = |condition: &Condition| match *condition {
        Condition::Taken { marbles, .. } => whole_colours(board, marbles),
        _ => Colours::NONE,
    };
    let scored =
        if player.score == Some(Score::Taken) { board.enemies(seat) } else { Colours::NONE };
    player.conditions().map(counted).fold(scored, Colours::union)
}

/// Whether a marble of a colour may travel in a circuit.
fn has_way_round(grid: &Grid, all: &[Action], seat: Colour) -> bool {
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
