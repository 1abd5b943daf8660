//! Best play in a puzzle: the winner hurries, and the others hold out as long as they can.

use super::judge::{Judge, Proven, Unproven, after, mover};
use crate::board::Colour;
use crate::engine::{Move, MoveList, State};
use crate::playtest::Progress;

/// The whole line to the win, from a key move that wins in exactly `length`.
pub(super) fn solution(
    judge: &mut Judge,
    start: &State,
    key: Move,
    length: u32,
) -> Proven<Vec<Move>> {
    let seat = mover(start);
    let mut state = start.clone();
    state.make(&key);
    let mut line = vec![key];
    let mut left = length - 1;
    while state.ending().is_none() {
        let is_own = mover(&state) == seat;
        let best = choose(judge, &state, seat, left, None)?.ok_or(Unproven)?;
        left -= u32::from(is_own);
        state.make(&best);
        line.push(best);
    }
    if left == 0 { Ok(line) } else { Err(Unproven) }
}

/// For whoever is to move while `seat` must win within `left` more moves of their own. It is
/// `favourite` if that is as good as any. `None` if the solver has nothing to say.
pub(crate) fn best_move(
    state: &State,
    seat: Colour,
    left: u32,
    favourite: &Move,
    progress: &Progress,
) -> Option<Move> {
    /// More than any puzzle's proof is allowed.
    const NODES: u64 = 20_000_000;
    choose(Judge::new(progress).allow(NODES), state, seat, left, Some(favourite)).ok()?
}

fn choose(
    judge: &mut Judge,
    state: &State,
    seat: Colour,
    left: u32,
    favourite: Option<&Move>,
) -> Proven<Option<Move>> {
    if mover(state) == seat {
        let Some(length) = judge.pace(state, seat, left)? else { return Ok(None) };
        return Ok(judge.winning_moves(state, length, 1)?.pop());
    }
    let replies = judge.moves(state)?;
    let mut state = state.clone();
    let mut best = None;
    for reply in favourite.into_iter().chain(replies.iter()) {
        let weigh = |next: &mut State| resistance(judge, next, seat, left);
        let Some(resistance) = after(&mut state, reply, weigh)? else {
            return Ok(Some(reply.clone()));
        };
        if best.is_none_or(|(most, _)| resistance > most) {
            best = Some((resistance, reply));
        }
    }
    Ok(best.map(|(_, reply)| reply.clone()))
}

/// How long the win takes from here, and then how few moves win at once: a defender who is lost
/// still blocks one threat of two. `None` if there is no win within `left`.
fn resistance(
    judge: &mut Judge,
    state: &mut State,
    seat: Colour,
    left: u32,
) -> Proven<Option<(u32, i64)>> {
    let Some(length) = judge.pace(state, seat, left)? else { return Ok(None) };
    let is_last = left == 1 && mover(state) == seat;
    let moves = if is_last { judge.moves(state)? } else { MoveList::default() };
    let wins = moves.iter().filter(|played| after(state, played, |end| end.ending().is_some()));
    Ok(Some((length, -(wins.count() as i64))))
}
