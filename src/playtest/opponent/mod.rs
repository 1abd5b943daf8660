//! A computer player for any board. How it thinks follows from the rules.

mod alphabeta;
mod evaluation;
mod plain;
pub(super) mod tree;

use std::fmt;

use evaluation::Evaluation;
use plain::EngineWalker;
use tree::Search;

use super::filling::{self, FastGame};
use super::strength::Strength;
use super::{Dice, Progress};
use crate::board::{Board, Colour};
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

impl std::str::FromStr for Level {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse().ok().and_then(Self::new).ok_or("the levels are 1, 2, 3, 4 and 5")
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
        let method = match () {
            () if board.is_puzzle() => Method::Solver,
            () if fast.is_some() || plain::random_games_tell(board) => Method::Tree,
            () => Method::AlphaBeta(Evaluation::new(board)),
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
        let search = |level, is_fast| Search {
            simulations: self.simulations(level, is_fast),
            is_varied,
            progress,
        };
        if let (Some(fast), Agent::Computer(level)) = (&self.fast, agent)
            && let Some(played) = fast.choose(state, search(level, true), dice)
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
                        &mut EngineWalker::new(state, &open.allowed),
                        players,
                        search(level, false),
                        dice,
                    )
                }
                _ if is_varied => open.allowed.first().copied(),
                Method::AlphaBeta(evaluation) => alphabeta::choose(
                    evaluation,
                    state,
                    &list,
                    &open.allowed,
                    level.work().into(),
                    dice.bits(),
                    progress,
                ),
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

/// The moves worth a search, so that no level misses a win in one or a needed block.
struct Candidates<'c, 'b> {
    state: State<'b>,
    seat: Colour,
    moves: &'c [Move],
    allowed: Vec<u32>,
    is_sifted: bool,
    progress: &'c Progress,
}

impl<'c, 'b> Candidates<'c, 'b> {
    fn new(
        state: &State<'b>,
        seat: Colour,
        moves: &'c [Move],
        dice: &mut Dice,
        progress: &'c Progress,
    ) -> Self {
        let mut state = state.clone();
        let mut tried = (0..).zip(moves).take_while(|_| !progress.is_stopped());
        let win = tried.find(|(_, played)| winner_after(&mut state, played) == Some(seat));
        let mut allowed: Vec<u32> =
            win.map_or_else(|| (0..moves.len() as u32).collect(), |(index, _)| vec![index]);
        dice.shuffle(&mut allowed);
        Self { state, seat, moves, allowed, is_sifted: false, progress }
    }

    fn loses_at_once(&mut self, index: u32) -> bool {
        if self.progress.is_stopped() {
            return false;
        }
        let (played, mut replies) = (&self.moves[index as usize], MoveList::default());
        let others = self.state.board().enemies(self.seat);
        self.state.make(played);
        let mut loses = self.state.position().turn.out.contains(self.seat)
            || self.state.ending().is_some_and(|ending| others.holds(ending.winner));
        if others.holds(self.state.to_move()) && self.state.moves(&mut replies).is_ok() {
            let mut tried = replies.iter().take_while(|_| !self.progress.is_stopped());
            loses |= tried.any(|reply| others.holds(winner_after(&mut self.state, reply)));
        }
        self.state.unmake(played);
        loses
    }

    /// Whether a search must choose again. Trying every reply to every move is dear, so it is done
    /// only once a search has picked a move that loses at once.
    fn rules_out(&mut self, index: u32) -> bool {
        if std::mem::replace(&mut self.is_sifted, true) || !self.loses_at_once(index) {
            return false;
        }
        let all = std::mem::take(&mut self.allowed);
        self.allowed = all.into_iter().filter(|&index| !self.loses_at_once(index)).collect();
        !self.allowed.is_empty()
    }
}

fn winner_after(state: &mut State, played: &Move) -> Option<Colour> {
    state.make(played);
    let winner = state.ending().and_then(|ending| ending.winner);
    state.unmake(played);
    winner
}
