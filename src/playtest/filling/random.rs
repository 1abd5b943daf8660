//! Random filling games. Each move waits for the one before it, so the loop is built to keep that
//! wait short: all else that it does, the processor does alongside.

use super::{Batch, Filling, any_of, next_seat};
use crate::bitboard::{Cpu, Filled};
use crate::board::{Bits, Colour, mix};
use crate::engine::State;
use crate::playtest::tally::{Finish, Results, Tally};

/// What the games come to, by the plan's numbers of the cells.
struct Counts<'c> {
    by_opening: Vec<Results>,
    arrivals: Vec<u64>,
    tally: &'c mut Tally,
}

/// Where each game begins.
#[derive(Clone, Copy)]
struct Start<const N: usize> {
    filled: Filled<N>,
    mover: usize,
    players: usize,
}

pub(super) fn play<const N: usize>(
    game: &Filling<N>,
    state: &State,
    filled: Filled<N>,
    mut batch: Batch,
    tally: &mut Tally,
) {
    let cells = &game.plan.cells;
    let mover = state.position().turn.to_move.index();
    let start = Start { filled, mover, players: state.board().seats().len() };
    let by_opening = vec![Results::default(); cells.len()];
    let mut counts = Counts { by_opening, arrivals: vec![0; cells.len()], tally };
    let is_simple = game.shape.tangled.is_empty() && game.twists.is_none();
    let by_masks = |bit: usize, own| game.shape.places[bit].lines.has_one_in(own);
    Cpu::detect().run(
        #[inline(always)]
        |cpu| match (is_simple, game.strides) {
            (true, Some(strides)) if N == 1 => {
                let wins = |_, own: Bits<N>| strides.has_one_in(own.0[0]);
                play_all::<N, true>(game, &start, &mut batch, cpu, &mut counts, wins);
            }
            (true, _) => play_all::<N, true>(game, &start, &mut batch, cpu, &mut counts, by_masks),
            (false, _) => {
                play_all::<N, false>(game, &start, &mut batch, cpu, &mut counts, by_masks)
            }
        },
    );
    for (bit, &cell) in cells.iter().enumerate() {
        counts.tally.arrivals[cell.index()] += counts.arrivals[bit];
        let results = &counts.by_opening[bit];
        if results.games() > 0 {
            let opening = batch.openings.iter().position(|named| named.played.name.first() == cell);
            counts.tally.openings.entry(opening.unwrap_or(0)).or_default().merge(results);
        }
    }
}

/// `IS_SIMPLE` if the game has no twists, and each cell rests on no other or on the bit before it.
/// `wins` says whether a marble on a bit has made a line of some marbles.
#[inline(always)]
fn play_all<const N: usize, const IS_SIMPLE: bool>(
    game: &Filling<N>,
    start: &Start<N>,
    batch: &mut Batch,
    cpu: Cpu,
    counts: &mut Counts,
    wins: impl Fn(usize, Bits<N>) -> bool,
) {
    let places = &game.shape.places[..];
    let arrivals = &mut counts.arrivals[..places.len()];
    let stacked = game.shape.stacked;
    let twists = game.twists.as_ref().filter(|_| !IS_SIMPLE);
    let mut dice = batch.dice.clone();
    for number in batch.games.clone() {
        let Filled { mut marbles, mut empty, mut playable, left } = start.filled;
        let mut mover = start.mover;
        let mut plies = 0;
        let mut choices = 0;
        let mut path = 0_u64;
        let (mut bit, mut chosen) = any_of(playable, cpu, &mut dice);
        let opening = bit;
        let winner = loop {
            plies += 1;
            choices += u64::from(playable.count());
            path = path.wrapping_mul(257).wrapping_add(bit as u64 + 1);
            arrivals[bit] += 1;
            let own = marbles[mover] | chosen;
            marbles[mover] = own;
            let next = next_seat(mover, start.players);
            match twists {
                None if wins(bit, own) => break Some(mover),
                Some(twists) if twists.wins.is_made(bit, own) => break Some(mover),
                Some(twists) if twists.losses.is_made(bit, own) => break Some(next),
                _ if plies == left => break None,
                _ => {}
            }
            let opened = if IS_SIMPLE { chosen.raised() & stacked } else { places[bit].opens };
            playable = playable ^ chosen | opened & empty;
            empty = empty ^ chosen;
            mover = next;
            (bit, chosen) = any_of(playable, cpu, &mut dice);
        };
        let won = |seat| Finish::Won(Colour::new(seat), Some(game.plan.cells[bit]));
        let finish = winner.map_or(Finish::Drawn, won);
        counts.by_opening[opening].add(finish);
        counts.tally.add_game(finish, plies, choices);
        counts.tally.add_path(number, || mix(path));
    }
}
