//! How dear a board is to play, so that checking even the largest source stays quick.

use crate::board::{Board, MoveKind, MoveRule, Player};

/// Well under a second's work, counted in cells looked at.
const AFFORDABLE: u64 = 200_000_000;

/// A generous guess at the work of listing one position's moves and testing its goals.
pub(super) fn per_position(board: &Board) -> u64 {
    let grid = board.grid();
    let line_lengths = || grid.lines().iter().map(|line| line.cells.len() as u64);
    // One look at every cell, and one along every line.
    let sweep = grid.len() as u64 + line_lengths().sum::<u64>();
    let longest_line = line_lengths().max().unwrap_or(1);
    let groove_steps: u64 = board.design().grooves.iter().map(|groove| groove.len() as u64).sum();

    let of_rule = |rule: &MoveRule| match rule.kind() {
        MoveKind::Roll => sweep + groove_steps,
        MoveKind::Push | MoveKind::Shift | MoveKind::Insert => sweep * longest_line,
        MoveKind::Fly => sweep * grid.len() as u64,
        MoveKind::Place
        | MoveKind::Lift
        | MoveKind::Step
        | MoveKind::Jump
        | MoveKind::Sidestep
        | MoveKind::Turn => sweep,
    };
    let of_player = |player: &Player| {
        let listing: u64 = player.moves.iter().map(of_rule).sum();
        let tests = (player.conditions().count() + player.take_backs().len()) as u64;
        listing + tests * sweep
    };
    board.design().players.iter().map(of_player).sum()
}

/// Whether the checks that play a few positions can be afforded.
pub(super) fn allows_play(board: &Board) -> bool {
    per_position(board) <= AFFORDABLE
}
