//! Plays many games on all the threads of the current pool, into one tally.

use std::sync::{Mutex, MutexGuard, PoisonError};

use rayon::prelude::*;

use super::filling::Run;
use super::tally::{Finish, Results, Tally};
use super::{Agent, Dice, Opponent, Progress, Share};
use crate::board::{Board, Cell, Colour, mix};
use crate::engine::{Move, MoveList, NamedMove, State, TooManyMoves};
use crate::messages::Message;

#[derive(Clone, Debug)]
pub(crate) struct Settings {
    pub games: u64,
    /// Further games, in which one seat in turn keeps its agent and the others get a weaker one.
    pub skill_games: u64,
    pub seed: u64,
    /// One for each seat.
    pub agents: Vec<Agent>,
    /// Of play; setup always ends.
    pub most_plies: u32,
}

impl Settings {
    /// `agents` is repeated to fill the seats.
    pub fn new(board: &Board, agents: &[Agent], games: u64, seed: u64) -> Self {
        let players = board.seats().len();
        let agents: Vec<Agent> = agents.iter().copied().cycle().take(players).collect();
        let is_ladder =
            players > 1 && agents.iter().all(|&agent| agent == agents[0] && agent != Agent::Random);
        let skill_games = if is_ladder {
            (games / 5).clamp(games.min(20), 1000).next_multiple_of(players as u64)
        } else {
            0
        };
        Self { games, skill_games, seed, most_plies: Self::usual_plies(board, &agents), agents }
    }

    pub(super) fn usual_plies(board: &Board, agents: &[Agent]) -> u32 {
        // Random games are cheap, and take longer to end.
        let usual = if are_random(agents) { 2000 } else { 400 };
        usual.max(2 * board.grid().len() as u32)
    }
}

fn are_random(agents: &[Agent]) -> bool {
    agents.iter().all(|&agent| agent == Agent::Random)
}

pub(crate) struct Playtest<'b> {
    pub board: &'b Board,
    pub settings: Settings,
    /// Each seat's agent, in words.
    pub strengths: Vec<Message>,
    pub first_player: Colour,
    pub openings: Vec<NamedMove>,
    pub tally: Tally,
}

/// A playtest that grows game by game, and that another thread may read at any time.
pub(crate) struct Running<'b>(Mutex<Playtest<'b>>);

impl<'b> Running<'b> {
    /// No game is played yet.
    pub fn new(board: &'b Board, settings: Settings) -> Self {
        Self(Mutex::new(Playtest {
            board,
            strengths: settings.agents.iter().map(|agent| agent.strength().into()).collect(),
            settings,
            first_player: State::new(board).position().turn.to_move,
            openings: Vec::new(),
            tally: Tally::new(board.grid().len()),
        }))
    }

    /// No game is added while this is held.
    pub fn so_far(&self) -> MutexGuard<'_, Playtest<'b>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// A game that is under way when it is stopped counts for nothing.
    pub fn play(&self, progress: &Progress) -> Result<(), TooManyMoves> {
        let board = self.so_far().board;
        let settings = self.so_far().settings.clone();
        progress.expect(settings.games.saturating_add(settings.skill_games));
        let start = State::new(board);
        let openings = start.named_moves()?;
        let first_moves: Vec<Move> = openings.iter().map(|named| named.played.clone()).collect();
        self.so_far().openings = openings;
        let opponent = Opponent::new(board).stopped_by(progress);
        self.so_far().strengths =
            settings.agents.iter().map(|&agent| opponent.describe(agent)).collect();

        let batch = if are_random(&settings.agents) && opponent.is_fast() { 4096 } else { 1 };
        let batches = settings.games.div_ceil(batch);
        let table =
            Table { start, settings: &settings, opponent, first_moves, progress, test: self };
        (0..batches.saturating_add(settings.skill_games))
            .into_par_iter()
            .map(|number| (!progress.is_stopped()).then_some(number))
            .while_some()
            .try_for_each(|number| match number.checked_sub(batches) {
                Some(number) => table.skill_game(number),
                None => table
                    .games(number * batch..settings.games.min((number + 1).saturating_mul(batch))),
            })
    }
}

impl<'b> Playtest<'b> {
    /// If it is stopped, the tally has the games that were played to their end.
    pub fn run(
        board: &'b Board,
        settings: Settings,
        progress: &Progress,
    ) -> Result<Self, TooManyMoves> {
        let running = Running::new(board, settings);
        running.play(progress)?;
        Ok(running.0.into_inner().unwrap_or_else(PoisonError::into_inner))
    }

    /// The stronger agent's share of the decided games against weaker ones.
    pub fn skill(&self) -> Option<Share> {
        (self.tally.skill.games() > 0).then(|| self.tally.skill.share(Colour::new(0)))
    }

    /// The cells on which no marble stood in any of the games, if there were any.
    pub fn unused_cells(&self) -> Vec<Cell> {
        if self.tally.results().games() == 0 {
            return Vec::new();
        }
        let is_unused = |cell: &Cell| {
            self.tally.arrivals[cell.index()] == 0
                && self.board.design().start[cell.index()].is_none()
        };
        self.board.grid().cells().filter(is_unused).collect()
    }

    /// The first moves that were played, best first by what is sure of the first player's share.
    pub fn ranked_openings(&self) -> Vec<(&NamedMove, &Results)> {
        let named = |(&opening, results)| Some((self.openings.get(opening)?, results));
        let mut played: Vec<(&NamedMove, &Results)> =
            self.tally.openings.iter().filter_map(named).collect();
        let seat = self.first_player;
        let sure = |results: &Results| results.of_all(results.wins[seat.index()]).interval().low;
        played.sort_by(|a, b| sure(b.1).total_cmp(&sure(a.1)));
        played
    }
}

struct Table<'t, 'b> {
    start: State<'b>,
    settings: &'t Settings,
    opponent: Opponent,
    first_moves: Vec<Move>,
    progress: &'t Progress,
    test: &'t Running<'b>,
}

/// A game as it went.
struct Record {
    moves: Vec<Move>,
    /// How many of the moves came after setup.
    plies: u32,
    choices: u64,
    path: u64,
    finish: Finish,
}

impl Table<'_, '_> {
    fn games(&self, games: std::ops::Range<u64>) -> Result<(), TooManyMoves> {
        let &Settings { seed, most_plies, ref agents, .. } = self.settings;
        if let Some(fast) = self.opponent.fast.as_ref().filter(|_| are_random(agents)) {
            let run = Run { dice: Dice::new(seed, games.start), games: games.clone(), most_plies };
            let mut tally = Tally::new(self.start.board().grid().len());
            if fast.play_at_random(&self.start, &self.first_moves, run, &mut tally).is_some() {
                self.test.so_far().tally.merge(tally);
                self.progress.advance(games.end - games.start);
                return Ok(());
            }
        }
        for number in games {
            let Some(record) = self.play(agents, Dice::new(seed, number))? else { break };
            self.count(number, &record);
        }
        Ok(())
    }

    fn count(&self, number: u64, record: &Record) {
        let opening = self.first_moves.iter().position(|first| Some(first) == record.moves.first());
        let tally = &mut self.test.so_far().tally;
        tally.openings.entry(opening.unwrap_or(0)).or_default().add(record.finish);
        tally.add_game(record.finish, record.plies, record.choices);
        tally.setup_plies += record.moves.len() as u64 - u64::from(record.plies);
        tally.add_path(number, || record.path);
        let reached = record
            .moves
            .iter()
            .flat_map(|played| &played.motions)
            .filter_map(|motion| motion.to.cell());
        reached.for_each(|cell| tally.arrivals[cell.index()] += 1);
        self.progress.advance(1);
    }

    fn skill_game(&self, number: u64) -> Result<(), TooManyMoves> {
        let agents = &self.settings.agents;
        let stronger = (number % agents.len() as u64) as usize;
        let seated = |(seat, agent): (usize, &Agent)| {
            agent.weaker().filter(|_| seat != stronger).unwrap_or(*agent)
        };
        let agents: Vec<Agent> = agents.iter().enumerate().map(seated).collect();
        let Some(record) = self.play(&agents, Dice::new(self.settings.seed, !number))? else {
            return Ok(());
        };
        self.test.so_far().tally.skill.add(match record.finish {
            Finish::Won(seat, cell) => {
                Finish::Won(Colour::new(usize::from(seat.index() != stronger)), cell)
            }
            other => other,
        });
        self.progress.advance(1);
        Ok(())
    }

    /// `None` if it was stopped.
    fn play(&self, agents: &[Agent], mut dice: Dice) -> Result<Option<Record>, TooManyMoves> {
        let mut state = self.start.clone();
        let mut list = MoveList::default();
        let mut planned = Vec::new().into_iter();
        let mut record =
            Record { moves: Vec::new(), plies: 0, choices: 0, path: 0, finish: Finish::Unfinished };
        while let Some(seat) = state.to_move().filter(|_| record.plies < self.settings.most_plies) {
            state.moves(&mut list)?;
            let agent = agents[seat.index()];
            if agent != Agent::Random && planned.len() == 0 {
                let is_varied = record.moves.len() < agents.len();
                planned = self.opponent.choose(&state, agent, is_varied, &mut dice)?.into_iter();
            }
            // After the choice, because one that was cut short is not that agent's.
            if self.progress.is_stopped() {
                return Ok(None);
            }
            let Some(played) = planned.next().or_else(|| dice.pick(&list).cloned()) else { break };
            if !state.position().turn.in_setup {
                record.plies += 1;
                record.choices += list.len() as u64;
            }
            state.make(&played);
            record.path = mix(record.path ^ state.position().hash());
            record.moves.push(played);
        }
        if let Some(ending) = state.ending() {
            let last_cell = record.moves.last().map(Move::focus);
            record.finish =
                ending.winner.map_or(Finish::Drawn, |seat| Finish::Won(seat, last_cell));
        }
        Ok(Some(record))
    }
}
