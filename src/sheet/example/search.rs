//! Finds the example moves by letting the engine play, so that each is made in a position that the
//! game reaches if that can be. It is always the same game.

use std::collections::BTreeMap;

use super::merit::Merit;
use super::order;
use super::roll::GroovesByCell;
use super::sketch::Sketch;
use super::topic::Topic;
use super::{scatter, steer, turns};
use crate::board::{Board, MoveKind};
use crate::engine::{Move, MoveList, State};
use crate::limits;
use crate::sheet::counters;

/// The parts of a move that is to be shown.
pub(super) type Sample<'b> = Vec<Sketch<'b>>;

/// The best move so far for each topic.
#[derive(Default)]
struct Best<'b>(BTreeMap<Topic, (Merit, Sample<'b>)>);

struct Search<'b> {
    board: &'b Board,
    grooves: GroovesByCell,
    best: Best<'b>,
    list: MoveList,
    /// How many moves have been looked at.
    work: usize,
}

pub(super) fn samples(board: &Board) -> Vec<Sample<'_>> {
    let topics: Vec<Topic> = board.seats().flat_map(|seat| Topic::all_of(board, seat)).collect();
    let grooves = GroovesByCell::of(board);
    let mut search =
        Search { board, grooves, best: Best::default(), list: MoveList::default(), work: 0 };
    search.play(topics.clone());
    search.make_up(topics);
    search.best.into_samples()
}

impl<'b> Search<'b> {
    /// Plays until each topic is told well, or the work is used up.
    fn play(&mut self, mut lacking: Vec<Topic>) {
        const FEWEST_POSITIONS: u32 = 16;
        const MOST_PLIES: u64 = 600;
        const MOST_WORK: usize = 60_000;
        let mut state = State::new(self.board);
        let mut positions_seen = 0;
        for ply in 0..MOST_PLIES {
            if state.ending().is_some() {
                state = State::new(self.board);
            }
            if self.work > MOST_WORK {
                break;
            }
            let moves = self.moves(&state, ply);
            let Some(any) = moves.first() else { break };
            let sorted = order::sorted(&state, &self.grooves, &moves);
            if !state.position().turn.in_setup {
                positions_seen += 1;
                for listed in &sorted {
                    self.best.consider(self.board, &listed.parts, |_| true);
                }
            }
            lacking.retain(|&topic| !self.best.tells(topic));
            if lacking.is_empty() && positions_seen >= FEWEST_POSITIONS {
                break;
            }
            // There may be no move but the swap.
            let chosen =
                (!sorted.is_empty()).then(|| steer::choose(&state, &sorted, &lacking, ply));
            state.make(chosen.map_or(any, |index| sorted[index].played));
        }
    }

    /// Looks in made-up positions for the topics that have no example at all.
    fn make_up(&mut self, mut missing: Vec<Topic>) {
        const MOST_POSITIONS: u64 = 400;
        const MOST_WORK: usize = 15_000;
        missing.retain(|topic| topic.may_be_made_up() && !self.best.0.contains_key(topic));
        let counters = counters::needed(self.board);
        let stock: Vec<_> =
            counters.chunk_by(|a, b| a == b).map(|alike| (alike[0], alike.len())).collect();
        self.work = 0;
        for seed in 0..MOST_POSITIONS {
            if missing.iter().all(|&topic| self.best.tells(topic)) || self.work > MOST_WORK {
                break;
            }
            let state = scatter::position(self.board, &stock, seed);
            let moves = self.moves(&state, seed);
            for listed in order::sorted(&state, &self.grooves, &moves) {
                self.best.consider(self.board, &listed.parts, |topic| missing.contains(topic));
            }
        }
    }

    /// None if there are too many.
    fn moves(&mut self, state: &State, seed: u64) -> Vec<Move> {
        /// A turn in parts is as much work as so many moves.
        const TURN_COST: usize = 6;
        if self.board.has_parts() {
            let turns = turns::some(state, seed);
            self.work += TURN_COST * turns.len();
            return turns;
        }
        if state.moves(&mut self.list).is_err() {
            self.work += limits::MOVES;
            return Vec::new();
        }
        self.work += self.list.len();
        self.list.to_vec()
    }
}

impl<'b> Best<'b> {
    /// Keeps a move for each topic that it shows better than the one so far.
    fn consider(
        &mut self,
        board: &Board,
        parts: &[Sketch<'b>],
        is_wanted: impl Fn(&Topic) -> bool,
    ) {
        for topic in Topic::shown_by(parts).into_iter().filter(is_wanted) {
            let merit = Merit::of(board, parts, topic);
            if self.0.get(&topic).is_none_or(|(known, _)| *known < merit) {
                self.0.insert(topic, (merit, parts.to_vec()));
            }
        }
    }

    fn tells(&self, topic: Topic) -> bool {
        self.0.get(&topic).is_some_and(|(merit, _)| merit.is_telling)
    }

    fn into_samples(mut self) -> Vec<Sample<'b>> {
        // A chain shows all that a single jump does.
        if self.0.contains_key(&Topic::Chain) {
            self.0.remove(&Topic::Plain(MoveKind::Jump));
        }
        let topics: Vec<Topic> = self.0.keys().copied().collect();
        for topic in topics {
            if self.is_shown_elsewhere(topic) {
                self.0.remove(&topic);
            }
        }
        self.0.into_values().map(|(_, sample)| sample).collect()
    }

    /// Whether a topic has no example of its own alone, and that for another shows it as well.
    fn is_shown_elsewhere(&self, topic: Topic) -> bool {
        let is_mixed = self.0.get(&topic).is_some_and(|(merit, _)| merit.is_mixed());
        let mut others = self.0.iter().filter(|(other, _)| **other != topic);
        is_mixed && others.any(|(_, (_, parts))| Topic::shown_by(parts).contains(&topic))
    }
}
