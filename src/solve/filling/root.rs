//! Narrows a position's score with null-window tests, and finds the best line.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

use super::node::Node;
use super::search::{Shared, Worker};
use crate::bitboard::{Filled, Plan, Shape, Symmetry, symmetries};

use super::table::Table;

use crate::bitboard::Bits;
use crate::engine::State;
use crate::solve::budget::{Meter, unless_sliced};
use crate::solve::{Answer, Budget, Question, Spent, Value};

/// A test that takes fewer nodes is not worth starting threads for.
const THREADED_FROM: u64 = 8000;
/// The table grows only when each entry has been written so often: the dear ones stay, and a
/// small table is read so much faster that it makes up for the rest.
const WRITES_AN_ENTRY: u64 = 6;
/// Threads tell each other where they are only within so many plies of the root.
const SHARED_PLIES: i32 = 16;

pub(super) struct Root<const N: usize> {
    plan: Plan,
    shape: Shape<N>,
    symmetries: Vec<Symmetry<N>>,
    table: Option<Table<N>>,
    /// How many entries have been written to the table.
    stores: u64,
    /// The table's scores hold only for this many cells left over at the end.
    reserve: i32,
}

/// What is known of the root's score.
struct Bounds {
    least: i32,
    most: i32,
    /// A move that reaches `least`.
    best: Option<usize>,
}

impl Bounds {
    fn is_settled(&self, weak: bool) -> bool {
        self.least >= self.most || (weak && (self.least > 0 || self.most < 0))
    }
}

/// How many plies a game with so many moves left lasts, if it ends with a score.
fn plies(left: i32, score: i32) -> u32 {
    (if score > 0 { 2 * ((left + 1) / 2 - score) + 1 } else { 2 * (left / 2 + score) + 2 }) as u32
}

impl<const N: usize> Root<N> {
    pub fn new(plan: Plan) -> Self {
        Self {
            shape: Shape::new(&plan),
            symmetries: symmetries(&plan),
            plan,
            table: None,
            stores: 0,
            reserve: 0,
        }
    }

    /// `None` unless the players can only take strict turns from here.
    fn node(&self, state: &State) -> Option<Node<N>> {
        let Filled { marbles, empty, playable, left } = self.shape.read(&self.plan, state)?;
        let mover = state.to_move()?.index();
        let (own, other) = (marbles[mover], marbles[1 - mover]);
        let [own_threats, other_threats] =
            [own, other].map(|marbles| self.shape.lines.completions(marbles) & empty);
        Some(Node { own, other, playable, own_threats, other_threats, left: left as i32 })
    }

    pub fn solve(&mut self, state: &State, question: Question, budget: &Budget) -> Option<Answer> {
        let node = self.node(state)?;
        let reserve = (self.shape.all & !(node.own | node.other)).count() as i32 - node.left;
        // Old entries are still true, but a table full of them has no room for new ones.
        let is_stale = |table: &Table<N>| {
            self.stores > 0 && (reserve != self.reserve || self.stores > table.capacity() / 2)
        };
        if self.table.as_ref().is_none_or(is_stale) {
            (self.table, self.stores) = (Some(Table::emptied(self.table.take())?), 0);
        }
        self.reserve = reserve;

        let mut bounds = self.first_bounds(&node);
        let spent = self.narrow(&node, &mut bounds, question, budget).err();
        let is_mover = Some(question.seat) == state.to_move();
        let value = match (bounds.least, bounds.most) {
            (1.., _) if is_mover => Value::Win,
            (_, ..0) if !is_mover => Value::Win,
            (1.., _) | (_, ..0) => Value::Loss,
            (0, 0) => Value::Draw,
            _ => {
                let mut open = Answer::open(spent, horizon(&node, &bounds));
                let known = [(bounds.least == 0, "lose"), (bounds.most == 0, "force a win")]
                    .into_iter()
                    .find(|known| known.0);
                if let (Some((_, verb)), Some(reason)) = (known, &mut open.reason) {
                    let name = state.board().colour_name(state.position().turn.to_move);
                    reason.insert_str(0, &format!("with best play {name} cannot {verb}; "));
                }
                return Some(open);
            }
        };
        let is_exact = bounds.least >= bounds.most;
        let mut answer = Answer::new(value);
        answer.plies = (is_exact && !question.weak && value != Value::Draw)
            .then(|| plies(node.left, bounds.least));
        answer.reason = spent.map(|spent| format!("how long it takes is not known: {spent}"));
        let bits = self.best_line(node, &bounds, question, budget);
        answer.line = self.plan.moves(state, &bits);
        Some(answer)
    }

    /// What can be seen without searching.
    fn first_bounds(&self, node: &Node<N>) -> Bounds {
        let exactly =
            |score, mut moves: Bits<N>| Bounds { least: score, most: score, best: moves.pop() };
        let (safe, blocks) = (node.safe_moves(&self.shape), node.playable & node.other_threats);
        if node.playable.meets(node.own_threats) {
            exactly((node.left + 1) / 2, node.playable & node.own_threats)
        } else if node.left == 1 {
            exactly(0, node.playable)
        } else if safe.is_empty() {
            exactly(-(node.left / 2), if blocks.is_empty() { node.playable } else { blocks })
        } else {
            Bounds {
                least: -((node.left - 2) / 2),
                most: (node.left - 1) / 2,
                best: safe.iter().next(),
            }
        }
    }

    /// Two ways of narrowing take turns, with growing slices. Trying quick wins first finds them on
    /// boards of any size, and gives a bound if time runs out; asking who wins is faster otherwise.
    fn narrow(
        &mut self,
        node: &Node<N>,
        bounds: &mut Bounds,
        question: Question,
        budget: &Budget,
    ) -> Result<(), Spent> {
        /// With more moves left than this, a full solution is not to be expected soon.
        const SOLVABLE: i32 = 56;
        let quickest = |bounds: &Bounds| {
            let is_win_sooner = bounds.most > 0
                && plies(node.left, bounds.most) < plies(node.left, bounds.least.min(-1));
            if is_win_sooner || bounds.least >= 0 { bounds.most } else { bounds.least + 1 }
        };
        let is_done = |bounds: &Bounds| {
            let is_open = bounds.least <= 0 && bounds.most >= 0;
            bounds.is_settled(question.weak)
                || question.within.is_some_and(|within| is_open && horizon(node, bounds) >= within)
        };
        let mut slice: u64 = 1 << 16;
        loop {
            let shares = match question.within {
                Some(_) => [u64::MAX, 0],
                None if node.left > SOLVABLE => [slice, slice / 8],
                None => [(slice / 32).max(1 << 13), slice],
            };
            for (way, share) in shares.into_iter().enumerate() {
                let end = budget.nodes().saturating_add(share);
                while !is_done(bounds) && budget.nodes() < end {
                    let beta = match (way, bounds.least, bounds.most) {
                        (0, ..) => quickest(bounds),
                        (_, least @ 0.., _) => least + 1,
                        (_, _, most @ ..=0) => most,
                        _ => (node.left + self.reserve + 1) % 2,
                    };
                    match unless_sliced(self.test(node, beta, budget, end - budget.nodes()))? {
                        Some((score, best)) if score >= beta => {
                            (bounds.least, bounds.best) = (score, Some(best))
                        }
                        Some((score, _)) => bounds.most = score,
                        None => break,
                    }
                    budget.reach_horizon(horizon(node, bounds));
                }
            }
            if is_done(bounds) {
                return Ok(());
            }
            slice = slice.saturating_mul(4);
        }
    }

    /// One null-window test, begun again whenever the table must grow or threads should join in.
    fn test(
        &mut self,
        node: &Node<N>,
        beta: i32,
        budget: &Budget,
        slice: u64,
    ) -> Result<(i32, usize), Spent> {
        let (start, mut may_grow) = (budget.nodes(), true);
        loop {
            let used = budget.nodes() - start;
            let is_alone = budget.threads > 1 && used < THREADED_FROM;
            let (threads, share) = if is_alone {
                (1, THREADED_FROM.min(slice))
            } else {
                (budget.threads, slice.saturating_sub(used))
            };
            match self.race(node, beta, budget, (threads, share), may_grow) {
                Err(Spent::Slice) if is_alone && share < slice => {}
                Err(Spent::Memory) => {
                    may_grow = self.table.as_mut().is_some_and(|table| table.grow(budget.memory))
                }
                result => return result,
            }
        }
    }

    /// Every thread runs the same test; the first to end it ends it for all.
    fn race(
        &mut self,
        node: &Node<N>,
        beta: i32,
        budget: &Budget,
        (threads, slice): (usize, u64),
        may_grow: bool,
    ) -> Result<(i32, usize), Spent> {
        let table = self.table.as_mut().ok_or(Spent::Nodes)?;
        let room = if may_grow && table.can_grow(budget.memory) {
            (table.capacity() * WRITES_AN_ENTRY).saturating_sub(self.stores)
        } else {
            u64::MAX
        };
        // A symmetry that puts one player's marble on the other's can hardly ever apply.
        let is_useful = |symmetry: &&Symmetry<N>| {
            !symmetry.apply(node.own).meets(node.other)
                && !symmetry.apply(node.other).meets(node.own)
        };
        let shared = Shared {
            shape: &self.shape,
            table: table.entries(),
            symmetries: &self.symmetries.iter().filter(is_useful).collect::<Vec<_>>(),
            answers: self.shape.answers(self.shape.all & !(node.own | node.other)),
            reserve: self.reserve,
            shared_from: node.left - SHARED_PLIES,
            busy: &(0..if threads > 1 { 1 << 12 } else { 0 })
                .map(|_| AtomicU64::new(0))
                .collect::<Vec<_>>(),
            is_over: AtomicBool::new(false),
        };
        let run = || {
            let mut worker = Worker::new(
                &shared,
                Meter::with_slice(budget, slice / threads as u64),
                room / threads as u64,
            );
            let result = worker.test(*node, beta);
            (!shared.is_over.swap(true, Relaxed), result, worker.stores)
        };
        let results: Vec<_> = std::thread::scope(|scope| {
            let spawn = |_| std::thread::Builder::new().spawn_scoped(scope, run).ok();
            let helpers: Vec<_> = (1..threads).filter_map(spawn).collect();
            [run()]
                .into_iter()
                .chain(helpers.into_iter().filter_map(|helper| helper.join().ok()))
                .collect()
        });
        self.stores += results.iter().map(|(_, _, stores)| stores).sum::<u64>();
        results
            .into_iter()
            .max_by_key(|(was_first, result, _)| (result.is_ok(), *was_first))
            .map_or(Err(Spent::Slice), |(_, result, _)| result)
    }

    /// As far as the budget lasts. Without an exact score, each side only keeps its value.
    fn best_line(
        &mut self,
        mut node: Node<N>,
        bounds: &Bounds,
        question: Question,
        budget: &Budget,
    ) -> Vec<usize> {
        let mut score = (bounds.least >= bounds.most)
            .then_some(bounds.least)
            .ok_or(if bounds.least > 0 { 1 } else { -1 });
        let (mut line, mut next) = (Vec::new(), bounds.best);
        while let Some(bit) = next.filter(|_| line.len() < question.line) {
            line.push(bit);
            if node.own_threats.has(bit) || node.left == 1 || line.len() == question.line {
                break;
            }
            (node, score) =
                (node.after(&self.shape, bit), score.map(|exact| -exact).map_err(|sign| -sign));
            let known = self.first_bounds(&node);
            next = match score {
                Ok(wanted) | Err(wanted @ 1) if known.least < wanted => {
                    self.test(&node, wanted, budget, u64::MAX).ok().map(|(_, best)| best)
                }
                _ => known.best,
            };
        }
        line
    }
}

/// Within how many plies neither side can force a win.
fn horizon<const N: usize>(node: &Node<N>, bounds: &Bounds) -> u32 {
    let soonest = [bounds.most.max(0), bounds.least.min(0)]
        .into_iter()
        .filter(|&score| score != 0)
        .map(|score| plies(node.left, score))
        .min();
    soonest.map_or(node.left as u32, |soonest| soonest - 1)
}
