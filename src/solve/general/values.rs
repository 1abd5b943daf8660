//! The value of every position of a complete graph, by retrograde analysis.
//!
//! A position is won once one child is, if the side moves there, and else once all its children
//! are. Won positions are taken in the order of their distance, so the child that completes a
//! parent is the winner's quickest and the loser's slowest. Whatever is never reached cannot be
//! forced, endless play included.

use std::collections::VecDeque;

use rustc_hash::FxHashMap;

use super::aim::{Aim, Clock, Proof};
use super::graph::{Graph, Link, Stage};
use super::keys::Keys;
use crate::board::Colours;
use crate::engine::State;

const NEVER: u32 = u32::MAX;

pub(super) struct Values {
    sides: [Colours; 2],
    clock: Clock,
    links: FxHashMap<u64, Link>,
    /// For each vertex, the moves in which each side wins. Exchanging the colours exchanges the
    /// two, so a side's place is a link's exclusive or with its number.
    distances: Vec<u32>,
}

impl Values {
    /// The sides must be all the players between them.
    pub fn new(graph: Graph, sides: [Colours; 2], clock: Clock) -> Self {
        let distances = distances(&graph, sides, clock);
        Self { sides, clock, links: graph.into_links(), distances }
    }

    /// For the position that the graph grew from. The rest of a turn is not counted.
    pub fn at_root(&self, side: usize) -> Proof {
        self.at(side)
    }

    /// The quickest win, or `Never`. `None` if the position was not listed, or for another aim.
    pub fn of(&self, state: &State, keys: &Keys, aim: Aim) -> Option<Proof> {
        let side = self.sides.iter().position(|&side| side == aim.side)?;
        if aim.clock != self.clock || state.is_mid_turn() {
            return None;
        }
        aim.outcome(state).or_else(|| {
            let key = keys.of(state);
            let link = self.links.get(&key.hash)? ^ u32::from(key.is_exchanged);
            Some(self.at(link as usize ^ side))
        })
    }

    fn at(&self, place: usize) -> Proof {
        match self.distances[place] {
            NEVER => Proof::Never,
            moves => Proof::Within(moves),
        }
    }
}

/// The links to every vertex's parents, one vertex after another, and where each vertex's begin.
fn parents(graph: &Graph) -> (Vec<Link>, Vec<u32>) {
    let vertices = graph.stages().len();
    let mut starts = vec![0_u32; vertices + 1];
    for &child in (0..vertices).flat_map(|vertex| graph.children_of(vertex)) {
        starts[child as usize / 2] += 1;
    }
    for vertex in 1..starts.len() {
        starts[vertex] += starts[vertex - 1];
    }
    let mut parents = vec![0; starts[vertices] as usize];
    for vertex in 0..vertices {
        for &child in graph.children_of(vertex) {
            let start = &mut starts[child as usize / 2];
            *start -= 1;
            parents[*start as usize] = 2 * vertex as u32 + child % 2;
        }
    }
    (parents, starts)
}

fn distances(graph: &Graph, sides: [Colours; 2], clock: Clock) -> Vec<u32> {
    let (parents, starts) = parents(graph);
    let mut distances = vec![NEVER; 2 * graph.stages().len()];
    // For each place, how many more children must be won, and what its move adds to the clock.
    let mut waiting = Vec::with_capacity(distances.len());
    let mut costs = Vec::with_capacity(distances.len());
    let mut queue = VecDeque::new();
    for (vertex, stage) in graph.stages().enumerate() {
        for (place, side) in (2 * vertex..).zip(sides) {
            let (is_choosing, cost) = match stage {
                Stage::ToMove(seat) => (side.contains(seat), clock.cost(side.contains(seat))),
                Stage::MidTurn(seat) => (side.contains(seat), 0),
                Stage::Over { winner } => {
                    if side.holds(winner) {
                        distances[place] = 0;
                        queue.push_back(place as u32);
                    }
                    (false, 0)
                }
            };
            waiting.push(if is_choosing { 1 } else { graph.children_of(vertex).len() as u32 });
            costs.push(cost as u8);
        }
    }
    while let Some(won) = queue.pop_front() {
        let vertex = won as usize / 2;
        for &link in &parents[starts[vertex] as usize..starts[vertex + 1] as usize] {
            let parent = link ^ (won % 2);
            let place = parent as usize;
            if waiting[place] == 1 {
                distances[place] = distances[won as usize] + u32::from(costs[place]);
                if costs[place] == 0 { queue.push_front(parent) } else { queue.push_back(parent) }
            }
            waiting[place] = waiting[place].saturating_sub(1);
        }
    }
    distances
}
