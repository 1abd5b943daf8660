//! Alpha-beta on an evaluation, deepened until its work is spent. All the others are one enemy.

use rustc_hash::FxHashMap;

use super::evaluation::Evaluation;
use crate::board::{Colour, mix};
use crate::engine::{Move, MoveList, Spot, State};
use crate::playtest::Progress;

const WIN: i32 = 1 << 28;
const MOST_DEPTH: i32 = 40;
/// Captures are followed so many plies past the depth, so that none is judged half done.
const CAPTURE_PLIES: i32 = 2;
/// What coming back to an earlier position costs: a side that is ahead must get on.
const REPEAT: i32 = 30;

struct Search<'s> {
    evaluation: &'s Evaluation,
    seat: Colour,
    /// Jitters the evaluation a little, so that games differ.
    salt: u64,
    /// A draw is worth a little less than the position at the root, if that is bad, and else less than nothing.
    draw: i32,
    work: i64,
    progress: &'s Progress,
    /// The place in its list of the move that was last best in each position.
    best: FxHashMap<u64, u32>,
    history: Vec<u32>,
    spare_lists: Vec<(MoveList, Vec<(u32, u32)>)>,
}

fn captures(played: &Move) -> bool {
    played.motions.iter().any(|motion| motion.to == Spot::Taken)
}

/// The best of some moves, given by their places in the list.
pub(super) fn choose(
    evaluation: &Evaluation,
    state: &State,
    moves: &[Move],
    allowed: &[u32],
    work: i64,
    salt: u64,
    progress: &Progress,
) -> Option<u32> {
    let (seat, mut state) = (state.to_move()?, state.clone());
    let mut search = Search {
        evaluation,
        seat,
        salt,
        draw: evaluation.value(&state, seat) - 4 * REPEAT,
        work,
        progress,
        best: FxHashMap::default(),
        history: vec![0; Move::LIKENESSES],
        spare_lists: Vec::new(),
    };
    let mut order = allowed.to_vec();
    for depth in 0..MOST_DEPTH {
        let mut alpha = -2 * WIN;
        for place in 0..order.len() {
            let played = &moves[order[place] as usize];
            state.make(played);
            let cost = if state.is_repeated() { REPEAT } else { 0 };
            // Even with no work left, every move is looked at once.
            let value = search.value(
                &mut state,
                if depth == 0 { -CAPTURE_PLIES } else { depth },
                [alpha + cost, 2 * WIN],
            );
            state.unmake(played);
            let Some(value) = value else { return order.first().copied() };
            if value - cost > alpha {
                alpha = value - cost;
                order[..=place].rotate_right(1);
            }
        }
        if alpha.abs() > WIN / 2 {
            break;
        }
    }
    order.first().copied()
}

impl Search<'_> {
    fn estimate(&mut self, state: &State) -> i32 {
        self.work -= self.evaluation.cost();
        self.evaluation.value(state, self.seat)
            + (mix(state.position().hash() ^ self.salt) % 4) as i32
    }

    /// `None` once the work is spent, or stopped.
    fn value(
        &mut self,
        state: &mut State,
        depth: i32,
        [mut alpha, mut beta]: [i32; 2],
    ) -> Option<i32> {
        if self.progress.is_stopped() {
            return None;
        }
        let turn = state.position().turn;
        // More depth to spare means sooner.
        let decided = WIN + (2 * REPEAT) * (depth + CAPTURE_PLIES);
        match turn.ending.map(|ending| ending.winner) {
            _ if turn.out.contains(self.seat) => return Some(-decided),
            Some(Some(winner)) => {
                return Some(if winner == self.seat { decided } else { -decided });
            }
            Some(None) => return Some(self.draw),
            None if depth <= -CAPTURE_PLIES
                || (depth <= 0 && !self.evaluation.has_jumps(turn.to_move)) =>
            {
                return Some(self.estimate(state));
            }
            None if self.work < 0 => return None,
            None => {}
        }
        let (mut list, mut order) = self.spare_lists.pop().unwrap_or_default();
        state.moves(&mut list).ok()?;
        self.work -= 2 + list.len() as i64;
        let (key, is_own) = (state.position().hash(), turn.to_move == self.seat);
        let known = self.best.get(&key).copied();
        let urgency = |(index, played): (u32, &Move)| match () {
            () if Some(index) == known => (0, index),
            () if captures(played) => (1, index),
            () => (!self.history[played.likeness()], index),
        };
        order.clear();
        order.extend(
            (0..).zip(list.iter()).filter(|(_, played)| depth > 0 || captures(played)).map(urgency),
        );
        order.sort_unstable();

        let mut best = if is_own { -2 * WIN } else { 2 * WIN };
        if order.len() < list.len() {
            best = self.estimate(state);
        }
        let mut chosen = None;
        for &(_, index) in &order {
            (alpha, beta) = if is_own { (alpha.max(best), beta) } else { (alpha, beta.min(best)) };
            if alpha >= beta {
                break;
            }
            let played = &list[index as usize];
            state.make(played);
            let value = self.value(state, depth - 1, [alpha, beta]);
            state.unmake(played);
            if if is_own { value? > best } else { value? < best } {
                (best, chosen) = (value?, Some(index));
            }
        }
        if let Some(index) = chosen.filter(|_| depth > 0) {
            self.best.insert(key, index);
            let count = &mut self.history[list[index as usize].likeness()];
            *count = count.saturating_add((depth * depth) as u32).min(u32::MAX - 2);
        }
        self.spare_lists.push((list, order));
        Some(best)
    }
}
