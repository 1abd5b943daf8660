//! A computer player for any board. How it thinks follows from the rules.

mod alphabeta;
mod candidates;
mod choices;
mod evaluation;
mod exact;
mod swap;
#[cfg(test)]
mod tests;
pub(super) mod tree;
mod walker;

use std::fmt;

use alphabeta::{AlphaBeta, Conclusion};
use candidates::Candidates;
use evaluation::Evaluation;
use tree::Effort;
use walker::EngineWalker;

use super::filling::{self, FastGame};
use super::joining::{Joining, JoiningWalker};
use super::random_turn::RandomTurns;
use super::strength::Strength;
use super::{Dice, Progress};
use crate::board::Board;
use crate::engine::{Move, State, TooManyMoves, Turn};
use crate::messages::Message;
use crate::solve;

/// How hard the computer thinks, from 1 to 5.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Level(u8);

impl Level {
    pub const HASTY: Self = Self(1);
    pub const QUICK: Self = Self(2);
    /// For playtests, which need a thousand games.
    pub const DEFAULT: Self = Self(3);
    /// For a person, who will wait a moment for each move.
    pub const STRONG: Self = Self(4);

    pub fn new(number: u8) -> Option<Self> {
        (1..=5).contains(&number).then_some(Self(number))
    }

    pub fn number(self) -> u8 {
        self.0
    }

    fn simulations(self) -> u32 {
        [20, 150, 1000, 15_000, 200_000][usize::from(self.0 - 1)]
    }

    /// The same effort for the searches that play no games out, in moves listed.
    fn work(self) -> u32 {
        [600, 6000, 60_000, 900_000, 12_000_000][usize::from(self.0 - 1)]
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Agent {
    /// Picks any legal move, each as likely as another.
    Random,
    Computer(Level),
}

impl Agent {
    pub(super) fn weaker(self) -> Option<Self> {
        let Self::Computer(level) = self else { return None };
        Some(Level::new(level.0 - 1).map_or(Self::Random, Self::Computer))
    }
}

/// Whether the opponent plays a board in bits, which is some ten times as fast.
pub(crate) fn is_fast(board: &Board) -> bool {
    filling::recognise(board).is_some()
}

enum Method {
    Tree,
    AlphaBeta(Evaluation),
    Solver,
}

pub(crate) struct Opponent {
    pub(super) fast: Option<Box<dyn FastGame>>,
    pub(super) joining: Option<Joining>,
    method: Method,
    progress: Progress,
}

impl Opponent {
    pub fn new(board: &Board) -> Self {
        let fast = filling::recognise(board);
        let joining = Joining::recognise(board);
        let method = if board.is_puzzle() {
            Method::Solver
        } else if fast.is_some() || joining.is_some() || walker::random_games_tell(board) {
            Method::Tree
        } else {
            Method::AlphaBeta(Evaluation::new(board))
        };
        Self { fast, joining, method, progress: Progress::default() }
    }

    /// For quick games that look like people's. On a large board where marbles matter only to those
    /// close by, a few random games would scatter them, so it judges positions there.
    pub fn lifelike(board: &Board) -> Self {
        let usual = Self::new(board);
        if board.is_puzzle() || !evaluation::is_local(board) {
            return usual;
        }
        Self { fast: None, method: Method::AlphaBeta(Evaluation::new(board)), ..usual }
    }

    /// Once that work is stopped, it gives up thinking and makes any legal move.
    pub fn stopped_by(self, progress: &Progress) -> Self {
        Self { progress: progress.part(), ..self }
    }

    fn is_fast(&self) -> bool {
        self.fast.is_some() || self.joining.is_some()
    }

    /// The engine's simulations are so much dearer that it gets fewer.
    fn simulations(&self, level: Level, is_fast: bool) -> u32 {
        if is_fast { level.simulations() } else { level.simulations().div_ceil(3) }
    }

    /// An agent's strength, in words.
    pub fn describe(&self, agent: Agent) -> Message {
        let Agent::Computer(effort) = agent else { return Strength::Random.into() };
        let level = effort.number();
        let strength = match self.method {
            Method::Tree => {
                Strength::Tree { level, simulations: self.simulations(effort, self.is_fast()) }
            }
            Method::AlphaBeta(ref evaluation) => {
                let positions = (work(evaluation, effort) / evaluation.cost()).max(1) as u32;
                // To two digits, as it is only about so many.
                let unit = 10_u32.pow(positions.ilog10().saturating_sub(1));
                Strength::AlphaBeta { level, positions: positions / unit * unit }
            }
            Method::Solver => Strength::Solver { level, positions: effort.work() },
        };
        strength.into()
    }

    /// The move to make, or in a puzzle a whole solution; nothing if the game is over.
    /// A varied choice is a good one, but not always the best, so that games differ.
    pub fn choose(
        &self,
        state: &State,
        agent: Agent,
        is_varied: bool,
        dice: &mut Dice,
    ) -> Result<Vec<Move>, TooManyMoves> {
        if state.ending().is_some() {
            return Ok(Vec::new());
        }
        let Agent::Computer(level) = agent else {
            return Ok(RandomTurns::default().pick(state, dice)?.into_iter().collect());
        };
        if let Some(swap) = self.wanted_swap(state, level, dice)? {
            return Ok(vec![swap]);
        }
        let mut line = self.think(state, level, is_varied, dice)?;
        if let Some(best) = line.pop_if(|_| swap::is_opening(state)) {
            line.push(self.even_opening(state, best, level, dice)?);
        }
        Ok(line)
    }

    /// [`Self::choose`], as if there were no swap.
    fn think(
        &self,
        state: &State,
        level: Level,
        is_varied: bool,
        dice: &mut Dice,
    ) -> Result<Vec<Move>, TooManyMoves> {
        if let Some(fast) = &self.fast
            && let Some(played) = fast.choose(state, self.effort(level, true, is_varied), dice)
        {
            return Ok(vec![played]);
        }
        if !is_varied && let Some(played) = exact::winning_move(state, level, &self.progress) {
            return Ok(vec![played]);
        }
        let mut after = state.clone();
        loop {
            let mut open = Candidates::new(&after, dice, &self.progress)?;
            let is_puzzling = open.allowed.len() > 1 && !is_varied && after.hash() == state.hash();
            if is_puzzling && matches!(self.method, Method::Solver) {
                let budget = self.progress.budget(level.work().into());
                let solution = solve::can_win(state, state.position().turn.to_move, &budget).line;
                if !solution.is_empty() {
                    return Ok(solution);
                }
            }
            let mut chosen = self.pick(&after, &open, level, is_varied, dice);
            if chosen.is_some_and(|turn| open.rules_out(turn)) {
                chosen = self.pick(&after, &open, level, is_varied, dice);
            }
            // The engine takes a turn to be possible once it has met too many dead ends.
            if !chosen.is_some_and(|turn| open.options.play(&mut after, turn)) {
                return Err(TooManyMoves);
            }
            if !after.is_mid_turn() {
                return Ok(after.last_move(state).into_iter().collect());
            }
        }
    }

    fn pick(
        &self,
        state: &State,
        open: &Candidates,
        level: Level,
        is_varied: bool,
        dice: &mut Dice,
    ) -> Option<Turn> {
        let Candidates { options, allowed, .. } = open;
        match &self.method {
            Method::Tree if allowed.len() > 1 => {
                let players = state.board().seats().len();
                if let Some(joining) = &self.joining {
                    let mut walker = JoiningWalker::new(joining, state, allowed);
                    let effort = self.effort(level, true, is_varied);
                    let cell = tree::choose(&mut walker, players, effort, dice)? as usize;
                    return allowed.iter().copied().find(|turn| turn.cell().index() == cell);
                }
                let mut walker = EngineWalker::new(state, options, allowed);
                let effort = self.effort(level, false, is_varied);
                let option = tree::choose(&mut walker, players, effort, dice)?;
                allowed.get(walker::place_of(option)).copied()
            }
            Method::AlphaBeta(evaluation) if allowed.len() > 1 && !is_varied => {
                Some(self.search(evaluation, state, open, work(evaluation, level), dice)?.turn)
            }
            _ => allowed.first().copied(),
        }
    }

    fn effort(&self, level: Level, is_fast: bool, is_varied: bool) -> Effort<'_> {
        let simulations = self.simulations(level, is_fast);
        Effort { simulations, is_varied, progress: &self.progress }
    }

    fn search(
        &self,
        evaluation: &Evaluation,
        state: &State,
        open: &Candidates,
        work: i64,
        dice: &mut Dice,
    ) -> Option<Conclusion> {
        AlphaBeta::new(evaluation, state, work, dice.bits(), &self.progress)
            .choose(&open.options, &open.allowed)
    }
}

/// Where judging a position is dear, a search is given more, or it would see next to nothing.
fn work(evaluation: &Evaluation, level: Level) -> i64 {
    i64::from(level.work()) * (evaluation.cost() / 8).clamp(1, 16).isqrt()
}
