//! Looks for any way to a win by playing at random, with a fixed seed.
//!
//! Games begin again from positions of a kind that has seldom been seen, which leads them to
//! places where blind chance would hardly go.

use rustc_hash::FxHashMap;

use crate::board::{Colour, mix};
use crate::engine::{Move, MoveList, State};
use crate::solve::Spent;
use crate::solve::budget::Meter;

const PLIES_A_TRY: u64 = 60;

pub(super) struct Explorer<'b> {
    start: State<'b>,
    seat: Colour,
    /// For each kind of position, how often a game has begun there and the way to it.
    kinds: Vec<(u32, Vec<Move>)>,
    indices: FxHashMap<u64, usize>,
    moves_kept: usize,
    memory: usize,
    clock: u64,
}

impl<'b> Explorer<'b> {
    pub fn new(start: &State<'b>, seat: Colour, memory: usize) -> Self {
        Self {
            start: start.clone(),
            seat,
            kinds: vec![(0, Vec::new())],
            indices: FxHashMap::default(),
            moves_kept: 0,
            memory,
            clock: 0,
        }
    }

    fn random(&mut self, below: usize) -> usize {
        self.clock += 1;
        (mix(self.clock) % below as u64) as usize
    }

    /// Positions are of one kind if the same player has as many moves, with as many marbles about.
    fn note(&mut self, state: &State, moves: usize, line: &[Move]) {
        let position = state.position();
        let counts = state.board().colours().map(|colour| u64::from(position.on_board(colour)));
        let kind = counts
            .fold((moves << 4 | position.turn.to_move.index()) as u64, |kind, count| {
                mix(kind) ^ count
            });
        match self.indices.get(&kind) {
            Some(&index) if self.kinds[index].1.len() > line.len() => {
                self.kinds[index].1 = line.to_vec()
            }
            None if self.moves_kept * size_of::<Move>() < self.memory => {
                self.indices.insert(kind, self.kinds.len());
                self.kinds.push((0, line.to_vec()));
                self.moves_kept += line.len();
            }
            _ => {}
        }
    }

    pub fn run(&mut self, meter: &mut Meter) -> Result<Vec<Move>, Spent> {
        let mut list = MoveList::default();
        loop {
            let picks = [(); 3].map(|()| self.random(self.kinds.len()));
            let chosen = picks.into_iter().min_by_key(|&index| self.kinds[index].0).unwrap_or(0);
            self.kinds[chosen].0 += 1;
            let (mut state, mut line) = (self.start.clone(), self.kinds[chosen].1.clone());
            line.iter().for_each(|played| state.make(played));
            meter.count(line.len() + 1)?;
            for _ in 0..PLIES_A_TRY {
                state.moves(&mut list)?;
                if list.is_empty() {
                    break;
                }
                meter.count(list.len())?;
                self.note(&state, list.len(), &line);
                for played in list.iter() {
                    state.make(played);
                    if state.ending().is_some_and(|ending| ending.winner == Some(self.seat)) {
                        return Ok([line, vec![played.clone()]].concat());
                    }
                    state.unmake(played);
                }
                let played = list[self.random(list.len())].clone();
                state.make(&played);
                line.push(played);
            }
        }
    }
}
