//! A computer player for any board. How it thinks follows from the rules.

mod alphabeta;
mod candidates;
mod evaluation;
pub(super) mod tree;
mod walker;

use std::fmt;

use alphabeta::AlphaBeta;
use candidates::Candidates;
use evaluation::Evaluation;
use tree::Effort;
use walker::EngineWalker;

use super::filling::{self, FastGame};
use super::strength::Strength;
use super::{Dice, Progress};
use crate::board::Board;
use crate::engine::{Move, MoveList, State, TooManyMoves};
use crate::messages::Message;
use crate::solve;

/// How hard the computer thinks, from 1 to 5.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Level(u8);

impl Level {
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
    method: Method,
    progress: Progress,
}

impl Opponent {
    pub fn new(board: &Board) -> Self {
        let fast = filling::recognise(board);
        let method = if board.is_puzzle() {
            Method::Solver
        } else if fast.is_some() || walker::random_games_tell(board) {
            Method::Tree
        } else {
            Method::AlphaBeta(Evaluation::new(board))
        };
        Self { fast, method, progress: Progress::default() }
    }

    /// Once that work is stopped, it gives up thinking and makes any legal move.
    pub fn stopped_by(self, progress: &Progress) -> Self {
        Self { progress: progress.part(), ..self }
    }

    pub(super) fn is_fast(&self) -> bool {
        self.fast.is_some()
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
            Method::AlphaBeta(_) => Strength::AlphaBeta { level, positions: effort.work() / 4 },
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
        let mut list = MoveList::default();
        let progress = &self.progress;
        let effort = |level, is_fast| Effort {
            simulations: self.simulations(level, is_fast),
            is_varied,
            progress,
        };
        if let (Some(fast), Agent::Computer(level)) = (&self.fast, agent)
            && let Some(played) = fast.choose(state, effort(level, true), dice)
        {
            return Ok(vec![played]);
        }
        state.moves(&mut list)?;
        let (Agent::Computer(level), Some(seat)) = (agent, state.to_move()) else {
            return Ok(dice.pick(&list).cloned().into_iter().collect());
        };
        let mut open = Candidates::new(state, seat, &list, dice, progress);
        let chosen = loop {
            let index = match &self.method {
                _ if open.allowed.len() == 1 => open.allowed.first().copied(),
                Method::Tree => {
                    let players = state.board().seats().len();
                    tree::choose(
                        &mut EngineWalker::new(state, &list, &open.allowed),
                        players,
                        effort(level, false),
                        dice,
                    )
                }
                _ if is_varied => open.allowed.first().copied(),
                Method::AlphaBeta(evaluation) => {
                    let work = level.work().into();
                    AlphaBeta::new(evaluation, state, seat, work, dice.bits(), progress)
                        .choose(&list, &open.allowed)
                }
                Method::Solver => {
                    match solve::can_win(state, seat, &progress.budget(level.work().into())).line {
                        solution if solution.is_empty() => open.allowed.first().copied(),
                        solution => return Ok(solution),
                    }
                }
            };
            if !index.is_some_and(|index| open.rules_out(index)) {
                break index;
            }
        };
        Ok(chosen.map(|index| list[index as usize].clone()).into_iter().collect())
    }
}
