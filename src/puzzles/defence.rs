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

/// What the solver has to say to whoever is to move.
pub(crate) enum Advice {
    Play(Box<Move>),
    /// To the one who was to win.
    TooLate,
    Unknown,
}

/// While `seat` must win within `left` more moves of their own. A defender plays `favourite` if that
/// is as good as any.
pub(crate) fn advise(
    state: &State,
    seat: Colour,
    left: u32,
    favourite: &Move,
    progress: &Progress,
) -> Advice {
    /// More than any puzzle's proof is allowed.
    const NODES: u64 = 20_000_000;
    match choose(Judge::new(progress).allow(NODES), state, seat, left, Some(favourite)) {
        Ok(Some(best)) => Advice::Play(Box::new(best)),
        Ok(None) => Advice::TooLate,
        Err(Unproven) => Advice::Unknown,
    }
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
    let mut weighed = Vec::new();
    for reply in favourite.into_iter().chain(replies.iter()) {
        let weigh = |next: &mut State| resistance(judge, next, seat, left);
        let Some(resistance) = after(&mut state, reply, weigh)? else {
            return Ok(Some(reply.clone()));
        };
        weighed.push((resistance, reply));
    }
    let Some(most) = weighed.iter().map(|&(resistance, _)| resistance).max() else {
        return Ok(None);
    };
    let best: Vec<&Move> = weighed.iter().filter(|it| it.0 == most).map(|it| it.1).collect();
    let parry = parry(judge, &mut state, seat, most.0, &best).unwrap_or(None);
    Ok(parry.or(best.first().copied()).cloned())
}

/// Of some replies that all lose in `length`, one that stops the threat, which is the move that wins
/// against most of them. To ignore that would look like a blunder, though it loses no sooner.
fn parry<'m>(
    judge: &mut Judge,
    state: &mut State,
    seat: Colour,
    length: u32,
    replies: &[&'m Move],
) -> Proven<Option<&'m Move>> {
    /// The threat wins against one of the first so many, unless they all stop it.
    const GUESSES: usize = 3;
    for reply in replies.iter().take(GUESSES).filter(|_| length > 0) {
        let answer = |next: &mut State| {
            if mover(next) == seat { judge.winning_moves(next, length, 1) } else { Ok(Vec::new()) }
        };
        let Some(threat) = after(state, reply, answer)?.pop() else { continue };
        let mut parries = Vec::new();
        for &other in replies {
            if !after(state, other, |next| wins_with(judge, next, seat, &threat, length))? {
                parries.push(other);
            }
        }
        if 2 * parries.len() <= replies.len() {
            return Ok(parries.first().copied());
        }
    }
    Ok(None)
}

/// Whether `seat` may make a move here, and so wins within `length`.
fn wins_with(
    judge: &mut Judge,
    state: &mut State,
    seat: Colour,
    played: &Move,
    length: u32,
) -> Proven<bool> {
    let moves = judge.moves(state)?;
    match moves.iter().find(|legal| legal.name == played.name).filter(|_| mover(state) == seat) {
        Some(legal) => after(state, legal, |next| judge.wins_within(next, seat, length - 1)),
        None => Ok(false),
    }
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
