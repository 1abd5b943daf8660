//! Looks for any way to a win by playing at random, with a fixed seed.
//!
//! Games begin again from positions of a kind that has seldom been seen, which leads them to
//! places where blind chance would hardly go.

use rustc_hash::FxHashMap;

use super::parts::sample_moves;
use crate::board::{Colour, mix};
use crate::engine::{Move, MoveList, State};
use crate::solve::answer::winner;
use crate::solve::budget::{BYTES_A_MOVE, Meter, Spent};

const PLIES_A_TRY: u64 = 60;

/// Where games begin for one kind of position.
struct Outpost {
    /// How many have begun there.
    visits: u32,
    /// The shortest known way to a position of the kind.
    way: Vec<Move>,
}

pub(super) struct Explorer<'b> {
    start: State<'b>,
    seat: Colour,
    outposts: Vec<Outpost>,
    /// Each kind's place among them.
    indices: FxHashMap<u64, usize>,
    moves_kept: usize,
    memory: usize,
    /// How many random numbers have been drawn.
    draws: u64,
}

impl<'b> Explorer<'b> {
    pub fn new(start: &State<'b>, seat: Colour, memory: usize) -> Self {
        Self {
            start: start.clone(),
            seat,
            outposts: vec![Outpost { visits: 0, way: Vec::new() }],
            indices: FxHashMap::default(),
            moves_kept: 0,
            memory,
            draws: 0,
        }
    }

    fn random(&mut self, below: usize) -> usize {
        self.draws += 1;
        (mix(self.draws) % below as u64) as usize
    }

    /// Positions are of one kind if the same player has as many moves, with as many marbles about.
    fn note(&mut self, state: &State, moves: usize, line: &[Move]) {
        let position = state.position();
        let counts = state.board().colours().map(|colour| u64::from(position.on_board(colour)));
        let first = (moves as u64) << 4 | position.turn.to_move.index() as u64;
        let kind = counts.fold(first, |kind, count| mix(kind) ^ count);
        match self.indices.get(&kind) {
            Some(&index) if self.outposts[index].way.len() > line.len() => {
                self.outposts[index].way = line.to_vec()
            }
            None if self.moves_kept * BYTES_A_MOVE < self.memory => {
                self.indices.insert(kind, self.outposts.len());
                self.outposts.push(Outpost { visits: 0, way: line.to_vec() });
                self.moves_kept += line.len();
            }
            _ => {}
        }
    }

    pub fn run(&mut self, meter: &mut Meter) -> Result<Vec<Move>, Spent> {
        let mut listed = MoveList::default();
        loop {
            let picks = [(); 3].map(|()| self.random(self.outposts.len()));
            let chosen =
                picks.into_iter().min_by_key(|&index| self.outposts[index].visits).unwrap_or(0);
            self.outposts[chosen].visits += 1;
            let mut state = self.start.clone();
            let mut line = self.outposts[chosen].way.clone();
            line.iter().for_each(|played| state.make(played));
            meter.count(line.len() + 1)?;
            for _ in 0..PLIES_A_TRY {
                let sample;
                let list: &[Move] = if state.board().has_parts() {
                    sample = sample_moves(&state, &mut |below| self.random(below))?;
                    &sample
                } else {
                    state.moves(&mut listed)?;
                    &listed
                };
                if list.is_empty() {
                    break;
                }
                meter.count(list.len())?;
                self.note(&state, list.len(), &line);
                for played in list {
                    state.make(played);
                    if winner(&state) == Some(self.seat) {
                        return Ok([line, vec![played.clone()]].concat());
                    }
                    state.undo();
                }
                let played = list[self.random(list.len())].clone();
                state.make(&played);
                line.push(played);
            }
        }
    }
}
