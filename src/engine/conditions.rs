//! The conditions of `win` and `lose`, and scores, each read from one player's side.

use super::moves::Move;
use super::position::Position;
use crate::board::{Board, Cell, Colour, Colours, Condition, Directions, Goal, Line};

/// `changes`, if given, is the only thing that has happened since this goal was found not met.
pub(super) fn goal_is_met(
    board: &Board,
    position: &Position,
    seat: Colour,
    goal: &Goal,
    is_stuck: bool,
    changes: Option<&Move>,
) -> bool {
    match (goal.as_slice(), changes) {
        (&[Condition::Line { length, exactly, along }], Some(played)) => {
            let grid = board.grid();
            let own = played.motions.iter().filter(|motion| motion.colour == seat);
            // Taking a marble away can leave a line of exactly the right length.
            let touched = own
                .flat_map(|motion| [motion.to.cell(), motion.from.cell().filter(|_| exactly)])
                .flatten();
            let mut links = touched.flat_map(|cell| grid.links(cell).iter().step_by(2));
            links.any(|link| has_run(grid.line(link), position, seat, length, exactly, along))
        }
        _ if !is_stuck && goal.contains(&Condition::Stuck) => false,
        _ => goal.iter().all(|condition| {
            *condition == Condition::Stuck || holds(board, position, seat, condition)
        }),
    }
}

/// Whether a condition holds. `stuck` depends on whose turn it is, and here never does.
pub(crate) fn holds(
    board: &Board,
    position: &Position,
    seat: Colour,
    condition: &Condition,
) -> bool {
    let (grid, tables) = (board.grid(), board.tables());
    let is_own = |cell: Cell| position.at(cell) == Some(seat);
    match *condition {
        Condition::Line { length, exactly, along } => {
            position.on_board(seat) >= length
                && grid
                    .lines()
                    .iter()
                    .any(|line| has_run(line, position, seat, length, exactly, along))
        }
        Condition::Fill(ref cells) => cells.iter().all(is_own),
        Condition::Reach(ref cells) => cells.iter().any(is_own),
        Condition::Surround(colours) => position.cells_of(colours).any(|cell| {
            let mut neighbours = grid.guards(cell).peekable();
            !tables.edge.contains(cell) && neighbours.peek().is_some() && neighbours.all(is_own)
        }),
        Condition::Taken { count, colours } => {
            colours.iter().map(|colour| u64::from(position.taken(seat, colour))).sum::<u64>()
                >= count.into()
        }
        Condition::Fewer { count, colours } => {
            let owned = |colour: Colour| {
                let hand = match board.design().players.get(colour.index()) {
                    Some(player) => {
                        position.hand(board, colour).or((!player.uses_hand()).then_some(0))?
                    }
                    None => 0,
                };
                Some(hand + u64::from(position.on_board(colour)))
            };
            colours.iter().map(owned).sum::<Option<u64>>().is_some_and(|owned| owned < count.into())
        }
        Condition::Beyond { side, colours } => {
            let foremost = |colours| {
                position.cells_of(colours).map(|cell| tables.depth(grid, cell, side)).max()
            };
            foremost(Colours::only(seat)) > foremost(colours)
        }
        Condition::Left { count, ref cells } => {
            board.colours().map(|colour| position.on_board(colour)).sum::<u32>() == count
                && grid.cells().all(|cell| position.is_empty(cell) || cells.contains(cell))
        }
        Condition::Stuck => false,
    }
}

fn has_run(
    line: &Line,
    position: &Position,
    seat: Colour,
    length: u32,
    exactly: bool,
    along: Directions,
) -> bool {
    let length = length as usize;
    if line.cells.len() < length || !line.runs_in(along) {
        return false;
    }
    let is_own = |cell: &Cell| position.at(*cell) == Some(seat);
    // A closed line is read from a gap, so that no run is cut in two.
    let gap =
        if line.closed { line.cells.iter().position(|cell| !is_own(cell)).unwrap_or(0) } else { 0 };
    let (before, after) = line.cells.split_at(gap);
    let mut run = 0;
    let mut is_found = false;
    for cell in after.iter().chain(before) {
        let continues = is_own(cell);
        is_found |= (run == length) & !(exactly & continues);
        run = if continues { run + 1 } else { 0 };
    }
    is_found || run == length
}

/// 0 for a player without a `score` rule.
pub(crate) fn score(board: &Board, position: &Position, seat: Colour) -> usize {
    let Some(rule) = &board.player(seat).score else { return 0 };
    let counted = position.cells_of(Colours::only(seat)).filter(|&cell| rule.cells.contains(cell));
    match rule.furthest {
        Some(side) => counted
            .map(|cell| board.tables().depth(board.grid(), cell, side).into())
            .max()
            .unwrap_or(0),
        None => counted.count(),
    }
}
