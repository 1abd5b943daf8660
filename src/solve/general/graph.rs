//! Every position that can be reached, listed breadth first, and valued backward from the ends.

use std::collections::VecDeque;
use std::num::NonZeroU32;

use rustc_hash::FxHashMap;

use crate::board::{Colour, Colours};
use crate::engine::{Move, MoveList, State};
use crate::solve::budget::{Meter, Spent};

/// A position is kept as the way to it, which takes far less room than its marbles.
#[derive(Clone, Copy)]
struct Vertex {
    parent: u32,
    /// The place of the move in the parent's list.
    by: u32,
    stage: Stage,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    ToMove(Colour),
    Won(Colour),
    Drawn,
}

pub(super) struct Graph<'b> {
    state: State<'b>,
    /// The vertices from the root's child down to the state, each with the move to it.
    path: Vec<(u32, Move)>,
    vertices: Vec<Vertex>,
    indices: FxHashMap<u64, u32>,
    /// The children of every expanded vertex, one after another, and where each vertex's end.
    children: Vec<u32>,
    ends: Vec<usize>,
    memory: usize,
}

fn stage(state: &State) -> Stage {
    if let Some(seat) = state.to_move() {
        return Stage::ToMove(seat);
    }
    state.ending().and_then(|ending| ending.winner).map_or(Stage::Drawn, Stage::Won)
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
            vertices: vec![Vertex { parent: 0, by: 0, stage: stage(root) }],
            indices: [(key(root), 0)].into_iter().collect(),
            children: Vec::new(),
            ends: Vec::new(),
            memory,
        }
    }

    pub fn len(&self) -> usize {
        self.vertices.len()
    }

    pub fn index(&self, state: &State) -> Option<usize> {
        self.indices.get(&key(state)).map(|&index| index as usize)
    }

    /// Neighbours in the list are close relatives, so this takes few moves.
    fn go_to(&mut self, target: u32, list: &mut MoveList) -> Result<(), Spent> {
        let mut descent = Vec::new();
        let mut vertex = target;
        // A parent always comes before its child, so the later of the two cannot be the common one.
        while vertex != self.path.last().map_or(0, |(last, _)| *last) {
            match self.path.pop_if(|(last, _)| *last > vertex) {
                Some(_) => self.state.undo(),
                None => {
                    descent.push(vertex);
                    vertex = self.vertices[vertex as usize].parent;
                }
            }
        }
        for vertex in descent.into_iter().rev() {
            self.state.moves(list)?;
            let played = list[self.vertices[vertex as usize].by as usize].clone();
            self.state.make(&played);
            self.path.push((vertex, played));
        }
        Ok(())
    }

    /// Lists positions until there are no more, or gives a shortest way to a win for `wanted`.
    pub fn grow(
        &mut self,
        wanted: Option<Colour>,
        meter: &mut Meter,
    ) -> Result<Option<Vec<Move>>, Spent> {
        let mut list = MoveList::default();
        let goal = wanted.map(Stage::Won);
        while let Some(vertex) = self.vertices.get(self.ends.len()) {
            let parent = self.ends.len() as u32;
            if let Stage::ToMove(_) = vertex.stage {
                self.go_to(parent, &mut list)?;
                self.state.moves(&mut list)?;
                meter.count(list.len())?;
                if self.is_full() {
                    return Err(Spent::Memory);
                }
                for (by, played) in (0..).zip(list.iter()) {
                    self.state.make(played);
                    let key = key(&self.state);
                    let stage = stage(&self.state);
                    self.state.undo();
                    if Some(stage) == goal {
                        let so_far = self.path.iter().map(|(_, played)| played);
                        return Ok(Some(so_far.chain([played]).cloned().collect()));
                    }
                    let child = *self.indices.entry(key).or_insert_with(|| {
                        self.vertices.push(Vertex { parent, by, stage });
                        self.vertices.len() as u32 - 1
                    });
                    // Only `distances` reads the edges, and a search for one way never calls it.
                    if goal.is_none() {
                        self.children.push(child);
                    }
                }
            }
            self.ends.push(self.children.len());
        }
        Ok(None)
    }

    fn is_full(&self) -> bool {
        // With the slack of growing lists, and what `distances` needs.
        const BYTES_A_VERTEX: usize = 110;
        const BYTES_AN_EDGE: usize = 14;
        self.vertices.len() * BYTES_A_VERTEX + self.children.len() * BYTES_AN_EDGE > self.memory
            || self.vertices.len() > i32::MAX as usize
    }

    fn children_of(&self, vertex: usize) -> &[u32] {
        let start = if vertex == 0 { 0 } else { self.ends[vertex - 1] };
        &self.children[start..self.ends[vertex]]
    }

    /// The parents of every vertex, one after another, and where each vertex's begin.
    fn parents(&self) -> (Vec<u32>, Vec<usize>) {
        let mut starts = vec![0; self.len() + 1];
        for &child in &self.children {
            starts[child as usize] += 1;
        }
        for vertex in 1..starts.len() {
            starts[vertex] += starts[vertex - 1];
        }
        let mut parents = vec![0; self.children.len()];
        for vertex in 0..self.len() {
            for &child in self.children_of(vertex) {
                starts[child as usize] -= 1;
                parents[starts[child as usize]] = vertex as u32;
            }
        }
        (parents, starts)
    }

    /// For each position of a complete graph, one more than the plies in which a side forces a win.
    ///
    /// This is retrograde analysis. A position is won once one child is, if the side moves there,
    /// and else once all its children are. Won positions are taken in the order of their distance,
    /// so the child that completes a parent is the winner's quickest and the loser's slowest.
    /// Whatever is never reached cannot be forced, endless play included.
    pub fn distances(&self, side: Colours) -> Vec<Option<NonZeroU32>> {
        let (parents, starts) = self.parents();
        let needed = |vertex: usize| match self.vertices[vertex].stage {
            Stage::ToMove(seat) if side.contains(seat) => 1,
            _ => self.children_of(vertex).len() as u32,
        };
        let mut waiting: Vec<u32> = (0..self.len()).map(needed).collect();
        let mut distances = vec![None; self.len()];
        let mut queue = VecDeque::new();
        for (index, vertex) in self.vertices.iter().enumerate() {
            if matches!(vertex.stage, Stage::Won(seat) if side.contains(seat)) {
                distances[index] = Some(NonZeroU32::MIN);
                queue.push_back(index);
            }
        }
        while let Some(vertex) = queue.pop_front() {
            for &parent in &parents[starts[vertex]..starts[vertex + 1]] {
                let parent = parent as usize;
                if waiting[parent] == 1 {
                    distances[parent] =
                        distances[vertex].map(|distance| distance.saturating_add(1));
                    queue.push_back(parent);
                }
                waiting[parent] = waiting[parent].saturating_sub(1);
            }
        }
        distances
    }
}
