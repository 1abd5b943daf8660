//! Every position that can be reached, listed breadth first, and valued backward from the ends.

use std::collections::VecDeque;
use std::num::NonZeroU32;

use rustc_hash::FxHashMap;

use crate::board::{Colour, Colours};
use crate::engine::{Move, MoveList, State};
use crate::solve::Spent;
use crate::solve::budget::Meter;

/// A position is kept as the way to it, which takes far less room than its marbles.
#[derive(Clone, Copy)]
struct Node {
    parent: u32,
    /// The place of the move in the parent's list.
    by: u32,
    /// The player to move, or else the winner if there is one.
    role: Result<Colour, Option<Colour>>,
}

pub(super) struct Graph<'b> {
    state: State<'b>,
    /// The nodes from the root's child down to the state, each with the move to it.
    path: Vec<(u32, Move)>,
    nodes: Vec<Node>,
    indices: FxHashMap<u64, u32>,
    /// The children of every expanded node, one after another, and where each node's end.
    children: Vec<u32>,
    ends: Vec<usize>,
    memory: usize,
}

fn role(state: &State) -> Result<Colour, Option<Colour>> {
    state.to_move().ok_or_else(|| state.ending().and_then(|ending| ending.winner))
}

/// The same position may be over or not, by how often it has been played.
fn key(state: &State) -> u64 {
    let ending =
        state.ending().map_or(0, |ending| ending.winner.map_or(1, |seat| seat.index() as u64 + 2));
    state.future_hash().wrapping_add(ending)
}

impl<'b> Graph<'b> {
    pub fn new(root: &State<'b>, memory: usize) -> Self {
        Self {
            state: root.clone(),
            path: Vec::new(),
            nodes: vec![Node { parent: 0, by: 0, role: role(root) }],
            indices: [(key(root), 0)].into_iter().collect(),
            children: Vec::new(),
            ends: Vec::new(),
            memory,
        }
    }

    pub fn len(&self) -> usize {
        self.nodes.len()
    }

    pub fn index(&self, state: &State) -> Option<usize> {
        self.indices.get(&key(state)).map(|&index| index as usize)
    }

    /// Neighbours in the list are close relatives, so this takes few moves.
    fn go_to(&mut self, target: u32, list: &mut MoveList) -> Result<(), Spent> {
        let mut descent = Vec::new();
        let mut node = target;
        // A parent always comes before its child, so the later of the two cannot be the common one.
        while node != self.path.last().map_or(0, |(last, _)| *last) {
            match self.path.pop_if(|(last, _)| *last > node) {
                Some((_, played)) => self.state.unmake(&played),
                None => {
                    descent.push(node);
                    node = self.nodes[node as usize].parent;
                }
            }
        }
        for node in descent.into_iter().rev() {
            self.state.moves(list)?;
            let played = list[self.nodes[node as usize].by as usize].clone();
            self.state.make(&played);
            self.path.push((node, played));
        }
        Ok(())
    }

    /// Lists positions until there are no more, or gives a shortest way to a win for `wanted`.
    pub fn grow(
        &mut self,
        wanted: Option<Colour>,
        meter: &mut Meter,
    ) -> Result<Option<Vec<Move>>, Spent> {
        /// With the slack of growing lists, and what `distances` needs.
        const BYTES: (usize, usize) = (110, 14);
        let mut list = MoveList::default();
        while let Some(node) = self.nodes.get(self.ends.len()) {
            let parent = self.ends.len() as u32;
            if node.role.is_ok() {
                self.go_to(parent, &mut list)?;
                self.state.moves(&mut list)?;
                meter.count(list.len())?;
                if self.nodes.len() * BYTES.0 + self.children.len() * BYTES.1 > self.memory
                    || self.nodes.len() >> 31 > 0
                {
                    return Err(Spent::Memory);
                }
                for (by, played) in (0..).zip(list.iter()) {
                    self.state.make(played);
                    let (key, role) = (key(&self.state), role(&self.state));
                    self.state.unmake(played);
                    if wanted.is_some() && role == Err(wanted) {
                        return Ok(Some(
                            self.path
                                .iter()
                                .map(|(_, played)| played)
                                .chain([played])
                                .cloned()
                                .collect(),
                        ));
                    }
                    let child = *self.indices.entry(key).or_insert_with(|| {
                        self.nodes.push(Node { parent, by, role });
                        self.nodes.len() as u32 - 1
                    });
                    self.children.extend(wanted.is_none().then_some(child));
                }
            }
            self.ends.push(self.children.len());
        }
        Ok(None)
    }

    /// For each position of a complete graph, one more than the plies in which a side forces a win.
    pub fn distances(&self, side: Colours) -> Vec<Option<NonZeroU32>> {
        let children_of = |node: usize| {
            &self.children
                [node.checked_sub(1).map_or(0, |before| self.ends[before])..self.ends[node]]
        };
        let mut starts = vec![0; self.len() + 1];
        self.children.iter().for_each(|&child| starts[child as usize] += 1);
        (1..starts.len()).for_each(|node| starts[node] += starts[node - 1]);
        let mut parents = vec![0; self.children.len()];
        for (node, &child) in (0..self.len())
            .flat_map(|node| children_of(node).iter().map(move |child| (node, child)))
        {
            starts[child as usize] -= 1;
            parents[starts[child as usize]] = node as u32;
        }
        // The side needs one won child, and its opponents must have nothing else.
        let needed = |node: usize| {
            if side.holds(self.nodes[node].role.ok()) { 1 } else { children_of(node).len() as u32 }
        };
        let mut waiting: Vec<u32> = (0..self.len()).map(needed).collect();
        let is_won = |node: &Node| node.role.is_err_and(|winner| side.holds(winner));
        let mut distances: Vec<_> =
            self.nodes.iter().map(|node| is_won(node).then_some(NonZeroU32::MIN)).collect();
        let mut queue: VecDeque<usize> =
            (0..self.len()).filter(|&node| distances[node].is_some()).collect();
        while let Some(node) = queue.pop_front() {
            for parent in
                parents[starts[node]..starts[node + 1]].iter().map(|&parent| parent as usize)
            {
                if waiting[parent] == 1 {
                    distances[parent] = distances[node].map(|distance| distance.saturating_add(1));
                    queue.push_back(parent);
                }
                waiting[parent] = waiting[parent].saturating_sub(1);
            }
        }
        distances
    }
}
