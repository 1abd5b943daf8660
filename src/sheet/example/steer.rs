//! Chooses the moves of the game in which examples are sought.
//!
//! Chance seldom makes a square or lines marbles up at the rim, so the players steer toward what
//! is still to be shown. Each choice is a place in the list of moves, which is never empty.

use super::merit::worth_dropping;
use super::order::Listed;
use super::sketch::Sketch;
use super::topic::Topic;
use crate::board::{Cell, MoveKind, Piece, mix};
use crate::engine::{Motion, State};
use crate::geometry::{Point, distance};

/// The topics that need marbles of several colours to meet.
const SHOVES: [Topic; 4] =
    [Topic::Plain(MoveKind::Push), Topic::Plain(MoveKind::Shift), Topic::Drop, Topic::Wrap];

pub(super) fn choose(state: &State, moves: &[Listed], lacking: &[Topic], ply: u64) -> usize {
    /// So many plies go to one aim, which may be out of reach, before the others have their turn.
    const SPELL: u64 = 60;
    let lacks = |test: fn(Topic) -> bool| lacking.iter().copied().any(test);
    let lacks_square = lacks(|it| matches!(it, Topic::Sequel(reason) if reason.takes_back()));
    let lacks_shove = lacks(|it| SHOVES.contains(&it)) && !state.position().turn.in_setup;
    let lacks_kind = lacks(|it| matches!(it, Topic::Promotion | Topic::OfKind(..)));
    let aims: [(bool, Steering); 3] = [
        (lacks(needs_company), toward_crowd),
        (lacks_square || lacks_shove, if lacks_square { toward_square } else { toward_rim }),
        (lacks_kind && awaits_promotion(state), toward_promotion),
    ];
    let aims = aims.into_iter().filter(|(is_due, _)| *is_due).map(|(_, steering)| steering);
    let steering = aims.cycle().nth((ply / SPELL) as usize).unwrap_or(by_chance);
    steering(state, moves, ply)
}

type Steering = fn(&State, &[Listed], u64) -> usize;

/// Whether a topic is about marbles that stand close, and seldom comes up on a large board.
fn needs_company(topic: Topic) -> bool {
    match topic {
        Topic::Sequel(reason) => !reason.takes_back(),
        _ => matches!(topic, Topic::Hop | Topic::Pass | Topic::Strike(MoveKind::Step)),
    }
}

fn awaits_promotion(state: &State) -> bool {
    let mover = state.position().turn.to_move;
    let is_promoted = |piece: &Piece| piece.colour() == mover && piece.kind().is_some();
    !state.board().player(mover).promotions.is_empty()
        && !state.position().pieces().iter().flatten().any(is_promoted)
}

/// From 0 to 1.
fn luck(ply: u64, index: usize) -> f64 {
    (mix(ply << 32 | index as u64) % 1000) as f64 / 1000.0
}

fn best(moves: &[Listed], worth: impl Fn(usize) -> f64) -> usize {
    (0..moves.len()).max_by_key(|&index| (1000.0 * worth(index)) as i64).unwrap_or_default()
}

/// Brings marbles next to others.
fn toward_crowd(state: &State, moves: &[Listed], ply: u64) -> usize {
    const ENOUGH: usize = 3;
    const NOISE: f64 = 4.0;
    let grid = state.board().grid();
    best(moves, |index| {
        let Sketch { anchor, .. } = *moves[index].first();
        let neighbours = grid.links(moves[index].first().goal()).iter().filter_map(|it| it.next);
        let company = neighbours.filter(|&cell| cell != anchor && !state.position().is_empty(cell));
        company.take(ENOUGH).count() as f64 + NOISE * luck(ply, index)
    })
}

/// Moves the marble that gets nearest to where it would be promoted.
fn toward_promotion(state: &State, moves: &[Listed], ply: u64) -> usize {
    const NOISE_IN_PITCHES: f64 = 1.5;
    let board = state.board();
    let grid = board.grid();
    let promotions = &board.player(state.position().turn.to_move).promotions;
    let target = |from: Cell| {
        let cells = promotions.iter().flat_map(|promotion| promotion.cells.iter());
        cells.map(|cell| distance(grid.at(cell), grid.at(from))).fold(f64::INFINITY, f64::min)
    };
    best(moves, |index| {
        let away = target(moves[index].first().goal()) / board.design().print.pitch;
        NOISE_IN_PITCHES * luck(ply, index) - away
    })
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
        let Sketch { kind, anchor, .. } = *moves[index].first();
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
        let noise = luck(ply, index) * NOISE_IN_PITCHES * board.design().print.pitch;
        (moves[index].first().motions.iter().map(gain).sum::<f64>() + noise) as i64
    };
    (0..moves.len()).max_by_key(worth).unwrap_or_default()
}
