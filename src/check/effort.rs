//! How dear a board is to play, so that checking even the largest source stays quick.

use crate::board::{Board, Distance, MoveRule, Movement, Player};

/// Well under a second's work, counted in cells looked at.
const AFFORDABLE: u64 = 200_000_000;

/// A generous guess at the work of listing one position's turns and testing its goals.
pub(super) fn per_position(board: &Board) -> u64 {
    estimate(board, board.grid().len() as u64)
}

/// Each part of a turn is taken to be listed `branching` times as often as the one before.
fn estimate(board: &Board, branching: u64) -> u64 {
    let grid = board.grid();
    let line_lengths = || grid.lines().iter().map(|line| line.cells.len() as u64);
    // One look at every cell, and one along every line.
    let sweep = grid.len() as u64 + line_lengths().sum::<u64>();
    let longest_line = line_lengths().max().unwrap_or(1);
    let groove_steps: u64 = board.design().grooves.iter().map(|groove| groove.len() as u64).sum();

    let of_slide = |distance| if distance == Distance::ONE { sweep } else { sweep * longest_line };
    let of_part = |rule: &MoveRule| match &rule.movement {
        Movement::Roll(_) => sweep + groove_steps,
        Movement::Step(step) => of_slide(step.distance),
        Movement::Spread(spread) => of_slide(spread.distance),
        Movement::Jump(jump) if jump.flying => sweep * longest_line,
        Movement::Run(_) => sweep * longest_line,
        Movement::Fly(_) => sweep * grid.len() as u64,
        Movement::Place(_)
        | Movement::Lift(_)
        | Movement::Jump(_)
        | Movement::Sidestep(_)
        | Movement::Turn(_) => sweep,
    };
    let of_statement = |rule: &MoveRule| {
        let times =
            std::iter::successors(Some(1_u64), |times| Some(times.saturating_mul(branching)));
        total(rule.parts().zip(times).map(|(part, times)| of_part(part).saturating_mul(times)))
    };
    let of_player = |player: &Player| {
        let listing = total(player.moves.iter().map(of_statement));
        let tests = player.bare_conditions().count()
            + player.effects.len()
            + player.take_backs().len().saturating_sub(1);
        listing.saturating_add(tests as u64 * sweep)
    };
    total(board.design().players.iter().map(of_player))
}

fn total(amounts: impl Iterator<Item = u64>) -> u64 {
    amounts.fold(0, u64::saturating_add)
}

/// Whether the checks that play a few positions can be afforded. They never list all the
/// turns of several parts without a budget.
pub(super) fn allows_play(board: &Board) -> bool {
    estimate(board, 1) <= AFFORDABLE
}
