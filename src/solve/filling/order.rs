//! Which move to search first. It decides the time, never the answer.
//!
//! The weights were fitted to the node counts of solved middle games.

use super::position::BitPosition;
use super::shared::Shared;
use crate::board::Bits;

/// How good a move looks, from the positions before and just after it.
#[inline(always)]
pub(super) fn promise<const N: usize>(
    shared: &Shared<N>,
    before: &BitPosition<N>,
    after: &BitPosition<N>,
    bit: usize,
) -> i32 {
    let shape = shared.shape;
    let threats = after.other_threats;
    // A threat that rests on one of the opponent's never comes into play.
    let useful = threats & !(shape.stacked & after.own_threats.raised());
    let falls_to_mover = match shared.answers {
        Some(answers) if (after.left + shared.reserve) % 2 == 0 => answers,
        Some(answers) => !answers,
        None => Bits::NONE,
    };
    let forcing = threats & after.playable;
    let waiting = useful & falls_to_mover & !after.playable;
    // The opponent cannot play under a threat, but will block one that the move has opened.
    let closed = shape.under(threats) & after.playable;
    let wasted = before.own_threats & after.playable;
    let weigh = |cells: Bits<N>, weight: i32| cells.count() as i32 * weight;
    weigh(useful, 22) + weigh(forcing, 20) + weigh(waiting, 30) + weigh(closed, 40)
        - weigh(wasted, 120)
        + 2 * shape.places[bit].weight
}

/// What is added once the forced moves after it are played: `lines` are the cells of those that
/// the player who made it could still complete, and `sign` is 1 if they are to move again.
#[inline(always)]
pub(super) fn prospects<const N: usize>(
    node: &BitPosition<N>,
    lines: Bits<N>,
    moves: Bits<N>,
    sign: i32,
) -> i32 {
    let filled = node.own | node.other;
    5 * (lines & !filled).count() as i32
        + 4 * (lines & filled).count() as i32
        + sign * (6 * moves.count() as i32 - 10)
}
