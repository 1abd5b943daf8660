//! Alpha-beta on an evaluation, deepened until its work is spent. All the others are one enemy.
//!
//! Most of a search is spent on moves that turn out to be bad. So it tries first the move that was
//! best in a position before, and then the others by what they are worth at a glance. Those that
//! come late get a shallower search first (late move reductions), and the last ones none at
//! all. A turn in parts is searched part by part, and counts as one ply.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::candidates::Options;
use super::choices::Choices;
use super::evaluation::{Evaluation, MARBLE, Reading, Worths};
use crate::board::{Colour, Feature, mix};
use crate::engine::{Motion, State, Turn};
use crate::playtest::Progress;

const WIN: i32 = 1 << 28;
/// Any value beyond it is a win.
const DECIDED: i32 = WIN / 2;
const MOST_DEPTH: i32 = 40;
/// Captures are followed so many plies past the depth, so that none is judged half done; twice as
/// far where they can be forced.
const CAPTURE_PLIES: i32 = 2;
/// From this turn of a position on, each is late.
const FIRST_LATE: usize = 3;
/// If so many of a position's last turns end nothing, all will likely be tried, in whatever order.
const ORDERED_LEAVES: usize = 8;
/// What coming back to an earlier position costs: a side that is ahead must get on.
const REPEAT: i32 = 30;
const MOST_JITTER: i32 = 3;
/// Foreseeing what a turn is worth takes about as long as listing two.
const FORESIGHT_WORK: i64 = 2;

/// The values that still matter to one side.
#[derive(Clone, Copy)]
struct Window {
    alpha: i32,
    beta: i32,
}

impl Window {
    fn for_the_other_side(self) -> Self {
        Self { alpha: -self.beta, beta: -self.alpha }
    }
}

/// A position whose turns are being tried. Its values are from the side that is to move.
struct Node {
    /// Whether that is the searching player.
    is_own: bool,
    depth: i32,
    window: Window,
    best: i32,
    chosen: Option<u32>,
}

impl Node {
    fn new(is_own: bool, depth: i32, window: Window) -> Self {
        Self { is_own, depth, window, best: -2 * WIN, chosen: None }
    }

    #[inline(always)]
    fn note(&mut self, value: i32, number: Option<u32>) {
        if value > self.best {
            self.best = value;
            self.chosen = number;
            self.window.alpha = self.window.alpha.max(value);
        }
    }

    fn is_refuted(&self) -> bool {
        self.best >= self.window.beta
    }

    /// Whether the turn that comes so late is left out. None is while all so far have lost, so
    /// that a win which the search finds is a real one.
    fn leaves_out(&self, rank: usize) -> bool {
        rank >= (4 + 2 * self.depth) as usize && self.best > -DECIDED
    }
}

/// What a search of one position has found.
#[derive(Clone, Copy)]
struct Finding {
    chosen: Option<u32>,
    depth: i32,
    least: i32,
    most: i32,
}

pub(super) struct Conclusion {
    pub turn: Turn,
    /// From -1 for a loss to 1 for a win.
    pub outlook: f32,
}

pub(super) struct AlphaBeta<'s, 'b> {
    evaluation: &'s Evaluation,
    state: State<'b>,
    reading: Reading<'s>,
    /// Room for those of a turn that is not played.
    motions: Vec<Motion>,
    seat: Colour,
    first_ply: u32,
    /// Jitters the evaluation a little, so that games differ.
    salt: u64,
    /// A draw is worth a little less than the position at the root.
    draw: i32,
    /// Whether nobody can be made to capture.
    are_captures_free: bool,
    work: i64,
    progress: &'s Progress,
    findings: FxHashMap<u64, Finding>,
    /// How well turns have done, for the others and for the searching player.
    history: [Vec<i32>; 2],
    spare: Vec<Choices>,
}

impl<'s, 'b> AlphaBeta<'s, 'b> {
    pub fn new(
        evaluation: &'s Evaluation,
        state: &State<'b>,
        work: i64,
        salt: u64,
        progress: &'s Progress,
    ) -> Self {
        let board = state.board();
        let seat = state.position().turn.to_move;
        let mut reading = Reading::new(evaluation, state);
        let is_bound = |seat| {
            board.traits(seat).uses(Feature::Compulsory)
                || board.traits(seat).uses(Feature::MustTake)
        };
        Self {
            evaluation,
            state: state.clone(),
            draw: reading.worths(state).lead(state, seat) - 4 * REPEAT,
            reading,
            motions: Vec::new(),
            seat,
            first_ply: state.position().turn.plies,
            salt,
            are_captures_free: !board.seats().any(is_bound),
            work,
            progress,
            findings: FxHashMap::default(),
            history: [(); 2].map(|()| vec![0; Turn::HISTORY_SIZE]),
            spare: Vec::new(),
        }
    }

    /// The best of some options. Even with no work, each is looked at once.
    pub fn choose(mut self, options: &Options, allowed: &[Turn]) -> Option<Conclusion> {
        let mut order = Vec::new();
        for &turn in allowed {
            if (order.is_empty() || !self.progress.is_stopped()) && self.play_option(options, turn)
            {
                order.push((turn, self.glance(true) - self.repetition()));
                self.undo();
            }
        }
        order.sort_by_key(|&(_, worth)| Reverse(worth));
        let mut values = [order.first()?.1; 2];
        for depth in 1..MOST_DEPTH {
            let work_before = self.work;
            let Some(value) = self.round(options, &mut order, depth) else { break };
            values = [values[1], value];
            // Each ply multiplies the cost by about the root of the number of moves, and a round
            // that would not get halfway seldom changes the choice.
            let next_cost = (work_before - self.work) * order.len().isqrt().min(7) as i64;
            if value.abs() > DECIDED || next_cost > 2 * self.work {
                break;
            }
        }
        Some(Conclusion { turn: order.first()?.0, outlook: outlook(values) })
    }

    /// Searches the root to a depth, and brings each better turn to the front as it is found.
    fn round(&mut self, options: &Options, order: &mut [(Turn, i32)], depth: i32) -> Option<i32> {
        let mut node = Node::new(true, depth, Window { alpha: -2 * WIN, beta: 2 * WIN });
        for rank in 0..order.len() {
            // The root has twice the room.
            if node.leaves_out(rank / 2) {
                break;
            }
            self.play_option(options, order[rank].0);
            let cost = self.repetition();
            let window = Window { alpha: node.window.alpha + cost, ..node.window };
            let value = self.try_turn(&Node { window, ..node }, rank);
            self.undo();
            if value? - cost > node.best {
                node.note(value? - cost, None);
                order[..=rank].rotate_right(1);
            }
        }
        Some(node.best)
    }

    fn repetition(&self) -> i32 {
        if self.state.is_repeated() { REPEAT } else { 0 }
    }

    fn play_option(&mut self, options: &Options, turn: Turn) -> bool {
        let is_played = options.play(&mut self.state, turn);
        if is_played {
            self.reading.follow(self.state.last_motions());
        }
        is_played
    }

    /// Says whether it has: a part may lead nowhere.
    #[inline(always)]
    fn play(&mut self, choices: &Choices, number: u32) -> bool {
        let is_played = self.state.play_part(&choices.turns, choices.turns.at(number));
        if is_played {
            self.reading.follow(self.state.last_motions());
        }
        is_played
    }

    #[inline(always)]
    fn undo(&mut self) {
        self.reading.retract(self.state.last_motions());
        self.state.undo();
    }

    /// For the searching player, if the game is over for them. A win is the better the sooner.
    #[inline(always)]
    fn result(&self) -> Option<i32> {
        let turn = &self.state.position().turn;
        let win = || WIN - 2 * REPEAT * (turn.plies - self.first_ply) as i32;
        if turn.out.contains(self.seat) {
            return Some(-win());
        }
        Some(match turn.ending?.winner {
            Some(winner) if winner == self.seat => win(),
            Some(_) => -win(),
            None => self.draw,
        })
    }

    /// What the position is worth to one side, without a search.
    #[inline(always)]
    fn glance(&mut self, is_own: bool) -> i32 {
        self.work -= self.evaluation.cost();
        let value = self.result().unwrap_or_else(|| {
            let jitter = (mix(self.state.hash() ^ self.salt) % (MOST_JITTER as u64 + 1)) as i32;
            self.reading.worths(&self.state).lead(&self.state, self.seat) + jitter
        });
        if is_own { value } else { -value }
    }

    /// The value of a turn that has just been played, as the `rank`th that its node tries.
    fn try_turn(&mut self, node: &Node, rank: usize) -> Option<i32> {
        let Node { is_own, window, .. } = *node;
        let depth = node.depth - i32::from(!self.state.is_mid_turn());
        if rank == 0 || depth <= 0 {
            return self.value(is_own, depth, window);
        }
        // It is cheaper to ask only whether it is any better.
        let narrow = Window { beta: window.alpha + 1, ..window };
        let is_late = rank >= FIRST_LATE && !self.has_captured();
        if is_late && depth >= 2 {
            // By two plies, since whoever has moved last looks better than they are.
            let value = self.value(is_own, depth - 2, narrow)?;
            if value <= window.alpha && value > -DECIDED {
                return Some(value);
            }
        }
        let value = self.value(is_own, depth, narrow)?;
        if value <= window.alpha || value >= window.beta {
            return Some(value);
        }
        self.value(is_own, depth, window)
    }

    fn has_captured(&self) -> bool {
        self.state.last_motions().iter().any(Motion::is_capture)
    }

    /// What the position is worth to one side. `None` once the work is spent, or stopped.
    #[inline(always)]
    fn value(&mut self, is_own: bool, depth: i32, window: Window) -> Option<i32> {
        let mover = self.state.position().turn.to_move;
        let is_leaf = depth <= 0 && !self.state.is_mid_turn() && !self.follows_captures(depth);
        if is_leaf || self.result().is_some() {
            return Some(self.glance(is_own));
        }
        if self.work < 0 || self.progress.is_stopped() {
            return None;
        }
        let is_to_move = is_own == (mover == self.seat);
        let window = if is_to_move { window } else { window.for_the_other_side() };
        let node = Node::new(mover == self.seat, depth, window);
        let mut choices = self.spare.pop().unwrap_or_default();
        let value = if depth > 0 {
            self.search(node, &mut choices)
        } else {
            self.search_captures(node, &mut choices)
        };
        self.spare.push(choices);
        Some(if is_to_move { value? } else { -value? })
    }

    #[inline(always)]
    fn follows_captures(&self, depth: i32) -> bool {
        let board = self.state.board();
        let traits = board.traits(self.state.position().turn.to_move);
        let plies = if self.are_captures_free { CAPTURE_PLIES } else { 2 * CAPTURE_PLIES };
        // Where every move captures, there is no quiet position to get to.
        traits.strikes && traits.moves_without_taking && depth > -plies && !board.has_parts()
    }

    fn list(&mut self, choices: &mut Choices) -> Option<()> {
        self.state.list_parts(&mut choices.turns).ok()?;
        self.work -= 2 + choices.turns.len() as i64;
        Some(())
    }

    /// Past the depth, a player who need not capture may leave the position as it is.
    fn search_captures(&mut self, mut node: Node, choices: &mut Choices) -> Option<i32> {
        let standing = self.glance(node.is_own);
        if self.are_captures_free && standing >= node.window.beta {
            return Some(standing);
        }
        self.list(choices)?;
        choices.line_up(|_, turn| turn.may_capture().then_some(0));
        if choices.waiting() < choices.turns.len() {
            node.note(standing, None);
        }
        while let Some(number) = choices.any().filter(|_| !node.is_refuted()) {
            self.play(choices, number);
            let value = if self.has_captured() {
                self.value(node.is_own, node.depth - 1, node.window)
            } else {
                self.work -= FORESIGHT_WORK;
                Some(standing)
            };
            self.undo();
            node.note(value?, None);
        }
        Some(node.best)
    }

    fn search(&mut self, mut node: Node, choices: &mut Choices) -> Option<i32> {
        let Node { is_own, depth, window, .. } = node;
        let hash = self.state.hash();
        let known = self.findings.get(&hash).copied();
        match known {
            Some(it) if it.depth >= depth && it.least >= window.beta => return Some(it.least),
            Some(it) if it.depth >= depth && it.most <= window.alpha => return Some(it.most),
            _ => {}
        }
        self.list(choices)?;
        self.line_up(choices, is_own, known.and_then(|it| it.chosen));
        let tried = self.look_over(&mut node, choices)?;
        for rank in tried.. {
            if node.is_refuted() || node.leaves_out(rank) {
                break;
            }
            let Some(number) = choices.most_promising() else { break };
            self.play(choices, number);
            let value = self.try_turn(&node, rank);
            self.undo();
            node.note(value?, Some(number));
        }

        let Node { best, chosen, .. } = node;
        let least = if best > window.alpha { best } else { -2 * WIN };
        let most = if best < window.beta { best } else { 2 * WIN };
        self.findings.insert(hash, Finding { chosen, depth, least, most });
        if let Some(number) = chosen.filter(|_| best > window.alpha) {
            let turn = choices.turns.at(number);
            let count = &mut self.history[usize::from(is_own)][turn.history_index()];
            *count = (*count + depth * depth).min(WIN);
        }
        Some(best)
    }

    fn line_up(&self, choices: &mut Choices, is_own: bool, known: Option<u32>) {
        let history = &self.history[usize::from(is_own)];
        let urgency = |number: u32, turn: Turn| {
            if Some(number) == known {
                WIN + 2
            } else if turn.may_capture() {
                WIN + 1
            } else {
                history[turn.history_index()]
            }
        };
        if let Some(scene) = self.evaluation.scene(&self.state) {
            choices
                .line_up(|number, turn| scene.contains(turn.cell()).then(|| urgency(number, turn)));
            if choices.waiting() > 0 {
                return;
            }
        }
        choices.line_up(|number, turn| Some(urgency(number, turn)));
    }

    /// Goes through the turns once. It searches the most urgent, and those that lead to a leaf.
    /// The others are put off, with what they are worth at a glance. Says how many it has searched.
    fn look_over(&mut self, node: &mut Node, choices: &mut Choices) -> Option<usize> {
        let worths = self.evaluation.is_material().then(|| self.reading.worths(&self.state));
        let is_frontier = node.depth == 1;
        let mut tried = 0;
        for seen in 0.. {
            let is_urgent = if is_frontier { seen < ORDERED_LEAVES } else { tried == 0 };
            let next = if is_urgent { choices.most_urgent() } else { choices.any() };
            let Some(number) = next.filter(|_| !node.is_refuted()) else { break };

            let turn = choices.turns.at(number);
            if let Some(most) = worths.and_then(|worths| self.foresee(worths, turn, node.is_own)) {
                // The reply can only make it worse (futility pruning).
                if is_frontier && self.are_captures_free && most <= node.window.alpha {
                    node.note(most, Some(number));
                    continue;
                }
                if !is_frontier && !is_urgent {
                    choices.put_off(number, most);
                    continue;
                }
            }
            if self.progress.is_stopped() {
                return None;
            }
            if !self.play(choices, number) {
                continue;
            }
            let leads_to_leaf = is_frontier && !self.state.is_mid_turn();
            if leads_to_leaf || (is_urgent && tried == 0) {
                let value = self.try_turn(node, tried);
                self.undo();
                node.note(value?, Some(number));
                tried += usize::from(!leads_to_leaf);
            } else {
                choices.put_off(number, self.glance(node.is_own));
                self.undo();
            }
        }
        Some(tried)
    }

    /// The most that a quiet turn can be worth at a glance, found without playing it, and so
    /// without seeing if it repeats a position.
    #[inline(always)]
    fn foresee(&mut self, mut worths: Worths, turn: Turn, is_own: bool) -> Option<i32> {
        let motions = self.state.preview(turn, &mut self.motions)?;
        if !motions.iter().all(|motion| motion.changes().counts.is_empty()) {
            return None;
        }
        self.work -= FORESIGHT_WORK;
        self.evaluation.shift(&mut worths, motions, 1);
        let lead = worths.lead(&self.state, self.seat);
        Some(if is_own { lead + MOST_JITTER } else { -lead })
    }
}

/// From the values of the last two rounds, of which one favours each side.
fn outlook([before, last]: [i32; 2]) -> f32 {
    if last.abs() > DECIDED {
        return last.signum() as f32;
    }
    let lead = (before / 2 + last / 2) as f32;
    lead / (lead.abs() + MARBLE as f32)
}
