//! One thread's null-window search: is this position's score at least `beta`?
//!
//! A node is expanded in two passes. The first makes every move, plays out the forced replies,
//! and tries the cheap bounds and the table on what is left; most nodes end there. The second
//! searches the remaining children, the most promising first. Children wait on one stack of frames
//! that all depths share, so that a node allocates nothing.

use std::sync::atomic::Ordering::Relaxed;

use super::order;
use super::position::BitPosition;
use super::shared::Shared;
use super::table::{Bound, Key};
use crate::bitboard::Cpu;
use crate::board::Bits;
use crate::solve::budget::{Meter, Spent};

/// A position that needs searching: where a move, and any forced moves after it, lead.
#[derive(Clone, Copy)]
struct Frame<const N: usize> {
    node: BitPosition<N>,
    moves: Bits<N>,
    key: Key<N>,
    /// 1 if the player who made the move is to move again here, and else -1.
    sign: i32,
    /// How promising the move is, above the low byte, which is its bit.
    rank: i32,
}

pub(super) struct Worker<'w, const N: usize> {
    shared: &'w Shared<'w, N>,
    cpu: Cpu,
    meter: Meter<'w>,
    frames: Vec<Frame<N>>,
    nodes: u64,
    pub stores: u64,
    /// After so many stores the search ends with `Spent::Memory`, to let the table grow.
    room: u64,
    halt: Option<Spent>,
    /// The move that made the latest cut-off.
    best: usize,
}

/// The window of the same question, asked from the side that `sign` gives.
#[inline(always)]
fn window(sign: i32, beta: i32) -> i32 {
    if sign > 0 { beta } else { 1 - beta }
}

impl<'w, const N: usize> Worker<'w, N> {
    pub fn new(shared: &'w Shared<'w, N>, meter: Meter<'w>, room: u64) -> Self {
        Self {
            shared,
            cpu: Cpu::detect(),
            meter,
            frames: Vec::with_capacity(256),
            nodes: 0,
            stores: 0,
            room,
            halt: None,
            best: 0,
        }
    }

    /// A bound on the score: a lower one, with a move that reaches it, if it is `beta` or more.
    /// The node must have a safe move.
    pub fn test(&mut self, node: BitPosition<N>, beta: i32) -> Result<(i32, usize), Spent> {
        let moves = node.safe_moves(self.shared.shape);
        let frame = Frame { node, moves, key: Key::new(node.own, node.other), sign: 1, rank: 0 };
        let score = self.descend(&frame, beta);
        self.halt.map_or(Ok((score, self.best)), Err)
    }

    #[inline(always)]
    fn descend(&mut self, frame: &Frame<N>, beta: i32) -> i32 {
        self.cpu.run(
            #[inline(always)]
            |_| self.expand(frame, beta),
        )
    }

    #[inline(always)]
    fn expand(&mut self, frame: &Frame<N>, beta: i32) -> i32 {
        let base = self.frames.len();
        let score = match self.list_children(frame, beta) {
            score if score >= beta || self.halt.is_some() => score,
            score => self.search_children(frame, beta, base, score),
        };
        self.frames.truncate(base);
        score
    }

    /// Pushes the children that need searching, and gives the best score among the others.
    #[inline(always)]
    fn list_children(&mut self, frame: &Frame<N>, beta: i32) -> i32 {
        let Shared { shape, table, .. } = *self.shared;
        let base = self.frames.len();
        let mut moves = frame.moves;
        let mut best = i32::MIN;
        self.nodes += 1;
        if let Err(spent) = self.meter.count(moves.count() as usize) {
            self.halt = Some(spent);
        } else if self.stores > self.room {
            self.halt = Some(Spent::Memory);
        } else if self.shared.is_over.load(Relaxed) {
            self.halt = Some(Spent::Slice);
        }
        while let Some(bit) = moves.pop() {
            let child = frame.node.after(shape, bit);
            let promise = order::promise(self.shared, &frame.node, &child, bit);
            if let Some(score) = self.settle(child, beta, promise << 8 | bit as i32) {
                if score >= beta {
                    self.best = bit;
                    return score;
                }
                best = best.max(score);
            }
        }
        // Every child is looked up before any is searched.
        let mut index = base;
        while let Some(child) = self.frames.get(index) {
            match table.get(&child.key) {
                Some(bound) if decides(bound, window(child.sign, beta)) => {
                    let score = child.sign * bound.score;
                    if score >= beta {
                        self.best = usize::from(child.rank as u8);
                        return score;
                    }
                    best = best.max(score);
                    self.frames.swap_remove(index);
                }
                _ => index += 1,
            }
        }
        best
    }

    /// Plays out forced moves, and gives the score for the player who moved to `node` if that
    /// or a cheap bound decides the question. Otherwise it pushes a frame.
    #[inline(always)]
    fn settle(&mut self, mut node: BitPosition<N>, beta: i32, rank: i32) -> Option<i32> {
        let shape = self.shared.shape;
        let mut sign = -1;
        loop {
            if node.left <= 1 {
                return Some(0);
            }
            let moves = node.safe_moves(shape);
            let wanted = window(sign, beta);
            // Neither side wins with its next move.
            let least = -((node.left - 2) / 2);
            let most = (node.left - 1) / 2;
            if moves.is_empty() {
                return Some(sign * -(node.left / 2));
            }
            if most < wanted {
                return Some(sign * most);
            }
            if least >= wanted {
                return Some(sign * least);
            }
            let mut rest = moves;
            if let Some(only) = rest.pop()
                && rest.is_empty()
            {
                node = node.after(shape, only);
                sign = -sign;
                continue;
            }
            // Most positions of a search for a quick win are these, and cost less than a lookup.
            if wanted == most && most > 0 {
                return Some(sign * (most - i32::from(!node.wins_in_two(shape, moves))));
            }
            if wanted >= 0
                && let Some(most) = self.pairing_bound(&node)
                && most < wanted
            {
                return Some(sign * most);
            }
            let own_lines = shape.lines.clear_of(node.other);
            let other_lines = shape.lines.clear_of(node.own);
            if (own_lines.is_empty() && wanted > 0) || (other_lines.is_empty() && wanted <= 0) {
                return Some(0);
            }
            let key = self.key(&node, own_lines, other_lines);
            self.shared.table.prefetch(&key);
            let lines = if sign > 0 { own_lines } else { other_lines };
            let rank = rank + (order::prospects(&node, lines, moves, sign) << 8);
            self.frames.push(Frame { node, moves, key, sign, rank });
            return None;
        }
    }

    /// If the opponent answers every move in the same groove, and a move in a groove with an odd
    /// number of empty cells in another such, they are sure of certain cells. Where those leave
    /// the mover no line, the mover at best draws; and if they make a line, loses.
    #[inline(always)]
    fn pairing_bound(&self, node: &BitPosition<N>) -> Option<i32> {
        let Shared { shape, answers, reserve, .. } = *self.shared;
        if (node.left + reserve) % 2 == 1 {
            return None;
        }
        let sure = answers? & !(node.own | node.other | node.playable);
        let mut denied = node.other | sure;
        let mut threats = node.other_threats & sure;
        while let Some(bit) = threats.pop() {
            denied = denied | shape.places[bit].shadow & !node.own;
        }
        if !shape.lines.clear_of(denied).is_empty() {
            return None;
        }
        let loses = reserve == 0 && !shape.lines.clear_of(!(node.other | sure)).is_empty();
        Some(-i32::from(loses))
    }

    /// A marble on none of its owner's open lines only blocks, and the lines that it blocks are
    /// known from the rest: it goes into both halves of the key, whoever it belongs to.
    #[inline(always)]
    fn key(&self, node: &BitPosition<N>, own_lines: Bits<N>, other_lines: Bits<N>) -> Key<N> {
        let dead = node.own & !own_lines | node.other & !other_lines;
        let plain = (node.own | dead, node.other | dead);
        let mut least = plain;
        if node.left as usize * 2 >= self.shared.shape.places.len() {
            for symmetry in self.shared.symmetries {
                least = least.min((symmetry.apply(plain.0), symmetry.apply(plain.1)));
            }
        }
        Key::new(least.0, least.1)
    }

    /// Threads run the same search, and spread out by marking the child that they are in. After a
    /// node's first child, a marked one is put off to the end, by when the table may answer it.
    #[inline(always)]
    fn search_children(&mut self, frame: &Frame<N>, beta: i32, base: usize, mut best: i32) -> i32 {
        /// Ranks below this mark a child that was put off once, because another thread was in it.
        const PUT_OFF: i32 = -(1 << 28);
        let Shared { table, busy, .. } = *self.shared;
        let is_shared = frame.node.left >= self.shared.shared_from && !busy.is_empty();
        let mut is_first = true;
        while self.frames.len() > base {
            let mut chosen = base;
            for index in base + 1..self.frames.len() {
                chosen =
                    if self.frames[index].rank > self.frames[chosen].rank { index } else { chosen };
            }
            let hash = self.frames[chosen].key.hash();
            let flag = if is_shared { Some(&busy[hash as usize % busy.len()]) } else { None };
            if let Some(flag) = flag {
                if !is_first && self.frames[chosen].rank > PUT_OFF && flag.load(Relaxed) == hash {
                    self.frames[chosen].rank += 2 * PUT_OFF;
                    continue;
                }
                flag.store(hash, Relaxed);
            }
            let child = self.frames.swap_remove(chosen);
            let wanted = window(child.sign, beta);
            let known = if is_first { None } else { table.get(&child.key) };
            let score = match known {
                Some(bound) if decides(bound, wanted) => bound.score,
                _ => {
                    let before = self.nodes;
                    let score = self.descend(&child, wanted);
                    if self.halt.is_some() {
                        return 0;
                    }
                    let bound = Bound { score, is_lower: score >= wanted };
                    table.set(&child.key, bound, self.nodes - before);
                    self.stores += 1;
                    score
                }
            };
            let score = child.sign * score;
            if let Some(flag) = flag {
                flag.store(0, Relaxed);
            }
            if score >= beta {
                self.best = usize::from(child.rank as u8);
                return score;
            }
            best = best.max(score);
            is_first = false;
        }
        best
    }
}

#[inline(always)]
fn decides(bound: Bound, beta: i32) -> bool {
    bound.is_lower == (bound.score >= beta)
}
