//! Finds the example moves by letting the engine play, so that each is made in a position that the
//! game reaches. It is always the same game.

use std::collections::BTreeMap;

use super::roll::Roll;
use super::sample::Sample;
use super::sketch::Sketch;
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
    let mut best = Best::default();
    let mut state = State::new(board);
    let mut list = MoveList::default();
    let mut sketches = Vec::new();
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
        sketches.clear();
        sketches.extend(list.iter().map(Sketch::of));
        if !state.position().turn.in_setup {
            positions_seen += 1;
            for sketch in &sketches {
                best.consider(&state, sketch);
            }
        }
        lacking.retain(|&topic| !best.tells(topic));
        if lacking.is_empty() && positions_seen >= FEWEST_POSITIONS {
            break;
        }
        let chosen = steer::choose(&state, &sketches, &lacking, ply);
        state.make(&list[chosen]);
    }
    best.into_samples()
}

impl Best {
    /// Keeps a move if it shows its topic better than the one so far.
    fn consider(&mut self, state: &State, sketch: &Sketch) {
        let topic = Topic::of(sketch);
        let is_roll = sketch.kind == MoveKind::Roll;
        let roll = if is_roll { Roll::ending_on(state, sketch.anchor) } else { Roll::default() };
        let merit = Candidate { state, sketch, roll: &roll }.merit(topic);
        if self.0.get(&topic).is_some_and(|(known, _)| *known >= merit) {
            return;
        }
        let mover = state.position().turn.to_move;
        let before = state.position().marbles().to_vec();
        self.0.insert(topic, (merit, Sample { mover, sketch: sketch.clone(), before, roll }));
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
