//! Chooses the moves of the game in which examples are sought.
//!
//! Chance seldom makes a square or lines marbles up at the rim, so the players steer toward what
//! is still to be shown. Each choice is a place in the list of moves, which is never empty.

use super::order::Listed;
use super::sketch::Sketch;
use super::topic::{Topic, worth_dropping};
use crate::board::{Cell, MoveKind, mix};
use crate::engine::{Motion, State};
use crate::geometry::{Point, distance};

/// The topics that need marbles of several colours to meet.
const SHOVES: [Topic; 4] =
    [Topic::Plain(MoveKind::Push), Topic::Plain(MoveKind::Shift), Topic::Drop, Topic::Wrap];

pub(super) fn choose(state: &State, moves: &[Listed], lacking: &[Topic], ply: u64) -> usize {
    let lacks_shove = SHOVES.iter().any(|topic| lacking.contains(topic));
    if lacking.contains(&Topic::TakeBack) {
        toward_square(state, moves, ply)
    } else if lacks_shove && !state.position().turn.in_setup {
        toward_rim(state, moves, ply)
    } else {
        by_chance(state, moves, ply)
    }
}

/// With floors, the first cells are filled first: marbles must stand close to carry others.
fn by_chance(state: &State, moves: &[Listed], ply: u64) -> usize {
    const EARLY_CELLS: usize = 14;
    let has_floors = state.board().grid().floors() > 1;
    let choices = if has_floors { moves.len().min(EARLY_CELLS) } else { moves.len() };
    (mix(ply) % choices as u64) as usize
}

/// Places a marble beside as many of its own colour as can be.
fn toward_square(state: &State, moves: &[Listed], ply: u64) -> usize {
    let position = state.position();
    let worth = |&index: &usize| {
        let Sketch { kind, anchor, .. } = moves[index].sketch;
        let neighbours = state.board().grid().links(anchor).iter().filter_map(|link| link.next);
        let own = neighbours.filter(|&cell| position.at(cell) == Some(position.turn.to_move));
        (kind == MoveKind::Place, own.count(), mix(ply << 32 | anchor.index() as u64))
    };
    (0..moves.len()).max_by_key(worth).unwrap_or_default()
}

/// Closes in on the outermost marble that is worth pushing off, and shoves such marbles outward.
fn toward_rim(state: &State, moves: &[Listed], ply: u64) -> usize {
    const SHOVE_WEIGHT: f64 = 6.0;
    const NOISE_IN_PITCHES: f64 = 3.0;
    let board = state.board();
    let grid = board.grid();
    let wanted = worth_dropping(board, state.position().turn.to_move);
    let outward = |cell: Cell| distance(grid.at(cell), Point::ZERO);
    let further_out = |a: &Cell, b: &Cell| outward(*a).total_cmp(&outward(*b));
    let Some(target) = state.position().cells_of(wanted).max_by(further_out) else {
        return by_chance(state, moves, ply);
    };
    let away = |cell: Cell| distance(grid.at(cell), grid.at(target));
    let gain = |motion: &Motion| {
        let (Some(from), Some(to)) = (motion.from.cell(), motion.to.cell()) else { return 0.0 };
        if wanted.contains(motion.colour()) {
            SHOVE_WEIGHT * (outward(to) - outward(from))
        } else {
            away(from) - away(to)
        }
    };
    let worth = |&index: &usize| {
        let chance = (mix(ply << 32 | index as u64) % 1000) as f64 / 1000.0;
        let noise = chance * NOISE_IN_PITCHES * board.design().print.pitch;
        (moves[index].sketch.motions.iter().map(gain).sum::<f64>() + noise) as i64
    };
    (0..moves.len()).max_by_key(worth).unwrap_or_default()
}
