//! Alpha-beta on an evaluation, deepened until its work is spent. All the others are one enemy.
//!
//! Most of a search is spent on moves that turn out to be bad, so it tries first the move that was
//! best in a position before, then captures, then the moves that have done well elsewhere.

use rustc_hash::FxHashMap;

use super::evaluation::{Evaluation, Worths};
use crate::board::{Colour, mix};
use crate::engine::{Motion, Move, State, Turn, TurnList};
use crate::playtest::Progress;

const WIN: i32 = 1 << 28;
const MOST_DEPTH: i32 = 40;
/// Captures are followed so many plies past the depth, so that none is judged half done.
const CAPTURE_PLIES: i32 = 2;
/// If so many of a position's last turns end nothing, all will likely be tried, in whatever order.
const ORDERED_LEAVES: u32 = 8;
/// What coming back to an earlier position costs: a side that is ahead must get on.
const REPEAT: i32 = 30;
const MOST_JITTER: i32 = 3;
/// Finding that a turn cannot matter takes about as long as listing two.
const FUTILE_WORK: i64 = 2;

/// The values that still matter, from the searching player's side.
#[derive(Clone, Copy)]
struct Window {
    alpha: i32,
    beta: i32,
}

/// The turns of one position, and those still to be tried with how urgent each is.
#[derive(Default)]
struct Choices {
    turns: TurnList,
    /// The urgency in the upper half, and the turn's number in the lower.
    waiting: Vec<u64>,
}

impl Choices {
    /// Most positions are left after a move or two, so nothing is sorted ahead.
    fn most_urgent(&mut self) -> Option<Turn> {
        let highest = self.waiting.iter().copied().max()?;
        let place = self.waiting.iter().position(|&other| other == highest)?;
        Some(self.turns.at(self.waiting.swap_remove(place) as u32))
    }

    fn any(&mut self) -> Option<Turn> {
        Some(self.turns.at(self.waiting.pop()? as u32))
    }
}

pub(super) struct AlphaBeta<'s, 'b> {
    evaluation: &'s Evaluation,
    state: State<'b>,
    /// Of the state's position.
    placing: Worths,
    /// Room for those of a turn that is not played.
    motions: Vec<Motion>,
    seat: Colour,
    /// Jitters the evaluation a little, so that games differ.
    salt: u64,
    /// A draw is worth a little less than the position at the root.
    draw: i32,
    work: i64,
    progress: &'s Progress,
    /// The turn that was last best in each position.
    best: FxHashMap<u64, Turn>,
    /// How well turns have done, for the searching player and for the others.
    history: [Vec<u32>; 2],
    spare: Vec<Choices>,
}

impl<'s, 'b> AlphaBeta<'s, 'b> {
    pub fn new(
        evaluation: &'s Evaluation,
        state: &State<'b>,
        seat: Colour,
        work: i64,
        salt: u64,
        progress: &'s Progress,
    ) -> Self {
        let placing = evaluation.placing(state);
        Self {
            evaluation,
            state: state.clone(),
            placing,
            motions: Vec::new(),
            seat,
            salt,
            draw: evaluation.worths(state, placing).lead(state, seat) - 4 * REPEAT,
            work,
            progress,
            best: FxHashMap::default(),
            history: [(); 2].map(|()| vec![0; Turn::HISTORY_SIZE]),
            spare: Vec::new(),
        }
    }

    /// The best of some moves, given by their places in the list.
    pub fn choose(mut self, moves: &[Move], allowed: &[u32]) -> Option<u32> {
        let mut order = allowed.to_vec();
        for depth in 0..MOST_DEPTH {
            // Even with no work left, every move is looked at once.
            let depth = if depth == 0 { -CAPTURE_PLIES } else { depth };
            let work_before = self.work;
            let mut alpha = -2 * WIN;
            for place in 0..order.len() {
                self.state.make(&moves[order[place] as usize]);
                let cost = if self.state.is_repeated() { REPEAT } else { 0 };
                let value =
                    self.value_and_undo(depth, Window { alpha: alpha + cost, beta: 2 * WIN });
                let Some(value) = value else { return order.first().copied() };
                if value - cost > alpha {
                    alpha = value - cost;
                    order[..=place].rotate_right(1);
                }
            }
            // Each ply multiplies the cost by about the root of the number of moves, and a round
            // that would not get halfway seldom changes the choice.
            let next_cost = (work_before - self.work) * moves.len().isqrt() as i64;
            if alpha.abs() > WIN / 2 || next_cost > 2 * self.work {
                break;
            }
        }
        order.first().copied()
    }

    fn estimate(&mut self) -> i32 {
        self.work -= self.evaluation.cost();
        let jitter = (mix(self.state.hash() ^ self.salt) % (MOST_JITTER as u64 + 1)) as i32;
        self.evaluation.worths(&self.state, self.placing).lead(&self.state, self.seat) + jitter
    }

    /// [`Self::value`] for a move that has just been made, and is then taken back.
    #[inline(always)]
    fn value_and_undo(&mut self, depth: i32, window: Window) -> Option<i32> {
        let before = self.placing;
        self.evaluation.follow(&mut self.placing, self.state.last_motions());
        let value = self.value(depth, window);
        self.state.undo();
        self.placing = before;
        value
    }

    /// `None` once the work is spent, or stopped.
    #[inline(always)]
    fn value(&mut self, depth: i32, window: Window) -> Option<i32> {
        let turn = &self.state.position().turn;
        // More depth to spare means sooner.
        let decided = WIN + (2 * REPEAT) * (depth + CAPTURE_PLIES);
        if turn.out.contains(self.seat) {
            return Some(-decided);
        }
        if let Some(ending) = turn.ending {
            return Some(match ending.winner {
                Some(winner) if winner == self.seat => decided,
                Some(_) => -decided,
                None => self.draw,
            });
        }
        if self.progress.is_stopped() {
            return None;
        }
        let horizon =
            if self.state.board().traits(turn.to_move).strikes { -CAPTURE_PLIES } else { 0 };
        if depth <= horizon {
            return Some(self.estimate());
        }
        if self.work < 0 {
            return None;
        }
        let mut choices = self.spare.pop().unwrap_or_default();
        let value = self.expand(&mut choices, depth, window);
        self.spare.push(choices);
        value
    }

    fn expand(&mut self, choices: &mut Choices, depth: i32, mut window: Window) -> Option<i32> {
        self.state.list(&mut choices.turns).ok()?;
        self.work -= 2 + choices.turns.len() as i64;
        let hash = self.state.hash();
        let is_own = self.state.position().turn.to_move == self.seat;
        self.weigh(choices, depth, is_own);

        let mut best = if is_own { -2 * WIN } else { 2 * WIN };
        // Past the depth, a player who need not capture may leave the position as it is.
        if choices.waiting.len() < choices.turns.len() {
            best = self.estimate();
        }
        let worths =
            self.is_frontier(depth).then(|| self.evaluation.worths(&self.state, self.placing));
        let mut chosen = None;
        for tried in 0.. {
            if is_own {
                window.alpha = window.alpha.max(best);
            } else {
                window.beta = window.beta.min(best);
            }
            if window.alpha >= window.beta {
                break;
            }
            let is_ordered = depth > 1 || tried < ORDERED_LEAVES;
            let next = if is_ordered { choices.most_urgent() } else { choices.any() };
            let Some(turn) = next else { break };
            let value = match worths.and_then(|worths| self.futile(worths, turn, window)) {
                Some(bound) => bound,
                None => {
                    self.state.play(&choices.turns, turn);
                    self.value_and_undo(depth - 1, window)?
                }
            };
            let is_better = if is_own { value > best } else { value < best };
            if is_better {
                best = value;
                chosen = Some(turn);
            }
        }
        if let Some(turn) = chosen
            && depth > 0
        {
            self.best.insert(hash, turn);
            let count = &mut self.history[usize::from(is_own)][turn.history_index()];
            *count = count.saturating_add((depth * depth) as u32).min(u32::MAX - 2);
        }
        Some(best)
    }

    /// Whether the positions after this one are only estimated, and can be foreseen.
    fn is_frontier(&self, depth: i32) -> bool {
        let board = self.state.board();
        depth == 1
            && self.evaluation.is_material()
            && !board.seats().any(|seat| board.traits(seat).strikes)
    }

    /// The best that a quiet turn can be for its player, if that is too little to matter. Such a
    /// turn is not played (futility pruning), though it might have repeated a position.
    #[inline(always)]
    fn futile(&mut self, mut worths: Worths, turn: Turn, window: Window) -> Option<i32> {
        let motions = self.state.preview(turn, &mut self.motions)?;
        if !self.evaluation.are_quiet(motions) {
            return None;
        }
        self.evaluation.follow(&mut worths, motions);
        let least = worths.lead(&self.state, self.seat);
        let most = least + MOST_JITTER;
        let bound = if self.state.position().turn.to_move == self.seat {
            (most <= window.alpha).then_some(most)?
        } else {
            (least >= window.beta).then_some(least)?
        };
        self.work -= FUTILE_WORK;
        Some(bound)
    }

    fn weigh(&self, choices: &mut Choices, depth: i32, is_own: bool) {
        let known = self.best.get(&self.state.hash()).copied();
        let history = &self.history[usize::from(is_own)];
        let urgency = |turn: Turn| {
            if Some(turn) == known {
                u32::MAX
            } else if turn.may_capture() {
                u32::MAX - 1
            } else {
                history[turn.history_index()]
            }
        };
        choices.waiting.clear();
        choices.turns.each_numbered(|number, turn| {
            if depth > 0 || turn.may_capture() {
                choices.waiting.push(u64::from(urgency(turn)) << 32 | u64::from(number));
            }
        });
    }
}
