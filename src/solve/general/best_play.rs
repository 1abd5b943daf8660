//! The line of best play, once the game's fate is known: the winner hurries, and the loser delays.

use super::aim::{Aim, Fate, Proof};
use super::{for_search, mover, parts};
use crate::engine::{Move, State};
use crate::solve::budget::Spent;

/// A drawn game need never end, and a won one may be very long.
const MOST_DRAWN_PLIES: usize = 1000;
const MOST_WON_PLIES: usize = 100_000;

/// Whether an aim can be forced within so many moves.
pub(super) type Oracle<'o> = dyn FnMut(&mut State, Aim, u32) -> Result<Proof, Spent> + 'o;

/// Up to `wanted` moves, as far as the budget lasts. The real game, which remembers its
/// repetitions, says when the line is over.
pub(super) fn line(
    start: &State,
    aims: [Aim; 2],
    mut fate: Fate,
    wanted: usize,
    oracle: &mut Oracle,
) -> Vec<Move> {
    let longest = match fate {
        _ if start.is_mid_turn() => 0,
        Fate::Won { .. } => MOST_WON_PLIES,
        Fate::Drawn { .. } => MOST_DRAWN_PLIES,
    };
    let mut real = start.clone();
    let mut state = for_search(start);
    let mut line = Vec::new();
    while line.len() < wanted.min(longest) && real.ending().is_none() {
        let movers_side = usize::from(aims[1].side.contains(mover(&real)));
        if let Fate::Won { side, moves, .. } = &mut fate {
            *moves = moves.saturating_sub(aims[*side].clock.cost(*side == movers_side));
        }
        let mut keeps_fate = |after: &mut State| match fate {
            Fate::Won { side, moves, .. } if side == movers_side => {
                Ok(oracle(after, aims[side], moves)?.is_win())
            }
            Fate::Won { moves: 0, .. } | Fate::Won { is_quickest: false, .. } => Ok(true),
            Fate::Won { side, moves, .. } => Ok(!oracle(after, aims[side], moves - 1)?.is_win()),
            // A move that does not lose within the depth could still lose beyond it.
            Fate::Drawn { depth } => {
                Ok(oracle(after, aims[1 - movers_side], depth)? == Proof::Never)
            }
        };
        let Ok(Some(best)) = parts::make_first(&mut state, &mut keeps_fate) else { break };
        real.make(&best);
        line.push(best);
    }
    line
}
