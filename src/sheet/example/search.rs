//! Finds the example moves by letting the engine play, so that each is made in a position that the
//! game reaches. It is always the same game.

use std::collections::BTreeMap;

use super::order::{self, Listed};
use super::roll::GroovesByCell;
use super::sample::Sample;
use super::steer;
use super::topic::{Candidate, Merit, Topic};
use crate::board::{Board, MoveKind};
use crate::engine::{MoveList, State};

/// The best move so far for each topic.
#[derive(Default)]
struct Best(BTreeMap<Topic, (Merit, Sample)>);

pub(super) fn samples(board: &Board) -> Vec<Sample> {
    const FEWEST_POSITIONS: u32 = 16;
    const MOST_PLIES: u64 = 600;
    const MOST_MOVES: usize = 60_000;
    let mut lacking: Vec<Topic> = board.design().players.iter().flat_map(Topic::all_of).collect();
    let grooves = GroovesByCell::of(board);
    let mut best = Best::default();
    let mut state = State::new(board);
    let mut list = MoveList::default();
    let mut moves_seen = 0;
    let mut positions_seen = 0;
    for ply in 0..MOST_PLIES {
        if state.ending().is_some() {
            state = State::new(board);
        }
        if state.moves(&mut list).is_err() || list.is_empty() || moves_seen > MOST_MOVES {
            break;
        }
        moves_seen += list.len();
        let moves = order::sorted(&state, &grooves, &list);
        if !state.position().turn.in_setup {
            positions_seen += 1;
            for listed in &moves {
                best.consider(&state, listed);
            }
        }
        lacking.retain(|&topic| !best.tells(topic));
        if lacking.is_empty() && positions_seen >= FEWEST_POSITIONS {
            break;
        }
        let chosen = steer::choose(&state, &moves, &lacking, ply);
        state.make(moves[chosen].played);
    }
    best.into_samples()
}

impl Best {
    /// Keeps a move if it shows its topic better than the one so far.
    fn consider(&mut self, state: &State, Listed { sketch, roll, .. }: &Listed) {
        let topic = Topic::of(sketch);
        let merit = Candidate { state, sketch, roll }.merit(topic);
        if self.0.get(&topic).is_some_and(|(known, _)| *known >= merit) {
            return;
        }
        let mover = state.position().turn.to_move;
        let before = state.position().pieces().to_vec();
        let sample = Sample { mover, sketch: sketch.clone(), before, roll: roll.clone() };
        self.0.insert(topic, (merit, sample));
    }

    fn tells(&self, topic: Topic) -> bool {
        self.0.get(&topic).is_some_and(|(merit, _)| merit.is_telling)
    }

    fn into_samples(mut self) -> Vec<Sample> {
        // A chain shows all that a single jump does.
        if self.0.contains_key(&Topic::Chain) {
            self.0.remove(&Topic::Plain(MoveKind::Jump));
        }
        self.0.into_values().map(|(_, sample)| sample).collect()
    }
}
