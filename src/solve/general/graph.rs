//! Every position that can be reached, listed breadth first.
//!
//! The parts of a turn make a little tree of vertices, which are never merged with others.

use rustc_hash::FxHashMap;

use super::keys::{Key, Keys};
use super::{DEAD_END, mover, parts};
use crate::board::{Colour, mix};
use crate::engine::{Move, State, TurnList};
use crate::solve::answer::winner;
use crate::solve::budget::{Meter, Spent};

/// A position is kept as the way to it, which takes far less room than its marbles.
#[derive(Clone, Copy)]
struct Vertex {
    parent: u32,
    /// The number of the part in the parent's list.
    by: u32,
    stage: Stage,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Stage {
    ToMove(Colour),
    MidTurn(Colour),
    Over { winner: Option<Colour> },
}

impl Stage {
    fn of(state: &State) -> Self {
        if state.ending().is_some() {
            Self::Over { winner: winner(state) }
        } else if state.is_mid_turn() {
            Self::MidTurn(mover(state))
        } else {
            Self::ToMove(mover(state))
        }
    }
}

/// Twice the number of a vertex, and one more if it is meant with the colours exchanged.
pub(super) type Link = u32;

/// What a listing is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Purpose {
    /// A shortest game that this player wins. If there is none, every position has been counted.
    WayFor(Colour),
    /// The values of the positions, for which the links between them are kept.
    Values,
}

pub(super) struct Graph<'g> {
    root: State<'g>,
    keys: &'g Keys,
    purpose: Purpose,
    state: State<'g>,
    /// The vertices from the root's child down to the state.
    path: Vec<u32>,
    list: TurnList,
    vertices: Vec<Vertex>,
    /// For each key, the position that it stands for.
    links: FxHashMap<u64, Link>,
    /// The children of every expanded vertex, one after another, and where each vertex's end.
    children: Vec<Link>,
    ends: Vec<u32>,
    memory: usize,
}

impl<'g> Graph<'g> {
    pub fn new(root: &State<'g>, keys: &'g Keys, purpose: Purpose, memory: usize) -> Self {
        let mut graph = Self {
            root: root.clone(),
            keys,
            purpose,
            state: root.clone(),
            path: Vec::new(),
            list: TurnList::default(),
            vertices: Vec::new(),
            links: FxHashMap::default(),
            children: Vec::new(),
            ends: Vec::new(),
            memory,
        };
        let stage = Stage::of(root);
        graph.link(Vertex { parent: 0, by: 0, stage }, graph.key(stage));
        graph
    }

    /// How many there are between turns.
    pub fn positions(&self) -> usize {
        self.links.len()
    }

    /// Whether more than half of the positions found have been gone through. While a game still
    /// branches out, most have not.
    pub fn is_closing(&self) -> bool {
        2 * self.ends.len() > self.vertices.len()
    }

    pub fn stages(&self) -> impl ExactSizeIterator<Item = Stage> {
        self.vertices.iter().map(|vertex| vertex.stage)
    }

    pub fn children_of(&self, vertex: usize) -> &[Link] {
        let start = if vertex == 0 { 0 } else { self.ends[vertex - 1] };
        &self.children[start as usize..self.ends[vertex] as usize]
    }

    pub fn into_links(self) -> FxHashMap<u64, Link> {
        self.links
    }

    /// That of the state, which is at this stage.
    fn key(&self, stage: Stage) -> Option<Key> {
        let winner = match stage {
            Stage::ToMove(_) => return Some(self.keys.of(&self.state)),
            Stage::MidTurn(_) => return None,
            Stage::Over { winner } => winner.map_or(0, |seat| seat.index() as u64 + 1),
        };
        // To a value, all that matters of an end is who has won.
        let position = if self.purpose == Purpose::Values { 0 } else { self.state.future_hash() };
        Some(Key { hash: position.wrapping_add(mix(mix(winner))), is_exchanged: false })
    }

    /// The link to a position, which gets this vertex if it is new.
    #[inline]
    fn link(&mut self, vertex: Vertex, key: Option<Key>) -> Link {
        let mut add = || {
            self.vertices.push(vertex);
            2 * (self.vertices.len() as u32 - 1)
        };
        let Some(key) = key else { return add() };
        let exchange = u32::from(key.is_exchanged);
        *self.links.entry(key.hash).or_insert_with(|| add() ^ exchange) ^ exchange
    }

    /// Neighbours in the list are close relatives, so this takes few moves.
    fn go_to(&mut self, target: u32, descent: &mut Vec<u32>) -> Result<(), Spent> {
        let mut vertex = target;
        // A parent always comes before its child, so the later of the two cannot be the common one.
        while vertex != self.path.last().copied().unwrap_or(0) {
            match self.path.pop_if(|last| *last > vertex) {
                Some(_) => self.state.undo(),
                None => {
                    descent.push(vertex);
                    vertex = self.vertices[vertex as usize].parent;
                }
            }
        }
        while let Some(vertex) = descent.pop() {
            self.state.list_parts(&mut self.list)?;
            self.state.play_part(&self.list, self.list.at(self.vertices[vertex as usize].by));
            self.path.push(vertex);
        }
        Ok(())
    }

    /// Lists positions until there are no more, or gives the way that it is looking for.
    pub fn grow(&mut self, meter: &mut Meter) -> Result<Option<Vec<Move>>, Spent> {
        let mut descent = Vec::new();
        let mut found = Vec::new();
        while let Some(vertex) = self.vertices.get(self.ends.len()) {
            if let Stage::ToMove(mover) | Stage::MidTurn(mover) = vertex.stage {
                self.go_to(self.ends.len() as u32, &mut descent)?;
                self.state.list_parts(&mut self.list)?;
                meter.count(self.list.len())?;
                if self.is_full() {
                    return Err(Spent::Memory);
                }
                if let Some(last) = self.expand(mover, &mut found)? {
                    let way = self.path.iter().map(|&vertex| self.vertices[vertex as usize].by);
                    return parts::as_moves(&self.root, &way.chain([last]).collect::<Vec<_>>())
                        .map(Some);
                }
            }
            self.ends.push(self.children.len() as u32);
        }
        Ok(None)
    }

    /// Adds the children of the state, or gives the part that ends the way that is looked for.
    /// `found` is only room to work in.
    fn expand(
        &mut self,
        mover: Colour,
        found: &mut Vec<(Vertex, Option<Key>)>,
    ) -> Result<Option<u32>, Spent> {
        let parent = self.ends.len() as u32;
        let list = std::mem::take(&mut self.list);
        list.each_numbered(|by, turn| {
            if self.state.play_part(&list, turn) {
                let stage = Stage::of(&self.state);
                found.push((Vertex { parent, by, stage }, self.key(stage)));
                self.state.undo();
            }
        });
        self.list = list;
        if found.is_empty() {
            return Err(DEAD_END);
        }
        let won_by = |seat| {
            found.iter().find(|(child, _)| child.stage == Stage::Over { winner: Some(seat) })
        };
        match self.purpose {
            Purpose::WayFor(seat) => {
                if let Some((child, _)) = won_by(seat) {
                    return Ok(Some(child.by));
                }
            }
            // No other move can be better than one that wins at once.
            Purpose::Values => {
                if let Some(&win) = won_by(mover) {
                    found.clear();
                    found.push(win);
                }
            }
        }
        // Looked up one after another, their waits for the memory overlap.
        for (child, key) in found.drain(..) {
            let link = self.link(child, key);
            if self.purpose == Purpose::Values {
                self.children.push(link);
            }
        }
        Ok(None)
    }

    fn is_full(&self) -> bool {
        // With the slack of growing lists, and what valuing them needs.
        const BYTES_A_VERTEX: u64 = 110;
        const BYTES_AN_EDGE: u64 = 12;
        /// So that links and places still fit their numbers after one more position.
        const MOST: u64 = 1 << 30;
        let [vertices, edges] = [self.vertices.len(), self.children.len()].map(|it| it as u64);
        vertices * BYTES_A_VERTEX + edges * BYTES_AN_EDGE > self.memory as u64
            || vertices.max(edges / 2) > MOST
    }
}
