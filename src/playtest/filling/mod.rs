//! Filling games played in bits, for any layout and any number of players.

mod random;
mod walker;

use std::ops::Range;

use super::dice::Dice;
use super::opponent::tree::{self, Effort};
use super::tally::Tally;
use crate::bitboard::{Cpu, Plan, Shape, Strides, Twists};
use crate::board::{Bits, Board};
use crate::engine::{Move, NamedMove, State};
use walker::BitWalker;

/// Each method declines a position that only the engine can play on. None ever swaps.
pub(super) trait FastGame: Send + Sync {
    fn choose(&self, state: &State, effort: Effort, dice: &mut Dice) -> Option<Move>;

    /// [`tree::outlook`].
    fn outlook(&self, state: &State, effort: Effort, dice: &mut Dice) -> Option<f32>;

    /// Says whether it played them.
    fn play_at_random(&self, start: &State, batch: Batch, tally: &mut Tally) -> bool;
}

/// Some random games that share a stream of chance.
pub(super) struct Batch<'b> {
    pub dice: Dice,
    pub games: Range<u64>,
    pub most_plies: u32,
    /// The start's moves, as the tally numbers them.
    pub openings: &'b [NamedMove],
}

pub(super) fn recognise(board: &Board) -> Option<Box<dyn FastGame>> {
    let plan = Plan::with_twists(board)?;
    Some(match plan.cells.len().div_ceil(64) {
        0 | 1 => Box::new(Filling::<1>::new(plan)),
        2 => Box::new(Filling::<2>::new(plan)),
        _ => Box::new(Filling::<4>::new(plan)),
    })
}

struct Filling<const N: usize> {
    plan: Plan,
    shape: Shape<N>,
    strides: Option<Strides>,
    twists: Option<Twists<N>>,
}

impl<const N: usize> Filling<N> {
    fn new(plan: Plan) -> Self {
        let strides = Strides::new(&plan.lines);
        Self { shape: Shape::new(&plan), strides, twists: Twists::new(&plan), plan }
    }
}

impl<const N: usize> FastGame for Filling<N> {
    fn choose(&self, state: &State, effort: Effort, dice: &mut Dice) -> Option<Move> {
        let filled = self.shape.read(&self.plan, state)?;
        let mover = state.to_move()?.index();
        let players = state.board().seats().len();
        let bit = Cpu::detect().run(
            #[inline(always)]
            |cpu| {
                let mut walker = BitWalker::new(self, cpu, filled, mover, players);
                tree::choose(&mut walker, players, effort, dice)
            },
        )?;
        self.plan.moves(state, &[bit as usize]).pop()
    }

    fn outlook(&self, state: &State, effort: Effort, dice: &mut Dice) -> Option<f32> {
        let filled = self.shape.read(&self.plan, state)?;
        let mover = state.to_move()?.index();
        Some(Cpu::detect().run(
            #[inline(always)]
            |cpu| tree::outlook(&mut BitWalker::new(self, cpu, filled, mover, 2), effort, dice),
        ))
    }

    fn play_at_random(&self, start: &State, batch: Batch, tally: &mut Tally) -> bool {
        match self.shape.read(&self.plan, start) {
            Some(filled) if filled.left <= batch.most_plies && !start.board().design().swap => {
                random::play(self, start, filled, batch, tally);
                true
            }
            _ => false,
        }
    }
}

/// One of some cells, each as likely as another, as its place and as a set.
#[inline(always)]
fn any_of<const N: usize>(cells: Bits<N>, cpu: Cpu, dice: &mut Dice) -> (usize, Bits<N>) {
    let mut skipped = dice.below(cells.count() as usize) as u32;
    let mut word = 0;
    while word + 1 < N && skipped >= cells.0[word].count_ones() {
        skipped -= cells.0[word].count_ones();
        word += 1;
    }
    let mut chosen = Bits::NONE;
    chosen.0[word] = cpu.nth_bit(cells.0[word], skipped);
    (word * 64 + chosen.0[word].trailing_zeros() as usize, chosen)
}

#[inline(always)]
fn next_seat(seat: usize, players: usize) -> usize {
    if seat + 1 == players { 0 } else { seat + 1 }
}
