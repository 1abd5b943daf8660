//! Plays many games on all the threads of the current pool, into one tally.

use std::sync::{Mutex, MutexGuard, PoisonError};

use super::arena::Arena;
use super::settings::Settings;
use super::tally::{Results, Tally};
use super::{Progress, Share};
use crate::board::{Board, Cell, Colour};
use crate::engine::{NamedMove, State, TooManyMoves};
use crate::messages::Message;
use crate::parallel;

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

    /// Takes note of what only the arena knows.
    pub(super) fn begin(&self, arena: &Arena) {
        self.so_far().openings = arena.openings().to_vec();
        self.so_far().strengths = arena.strengths();
    }

    pub(super) fn add(&self, tally: Tally, progress: &Progress) {
        let played = tally.results().games() + tally.skill.games();
        self.so_far().tally.merge(tally);
        progress.advance(played);
    }

    /// A game that is under way when it is stopped counts for nothing.
    pub fn play(&self, progress: &Progress) -> Result<(), TooManyMoves> {
        let board = self.so_far().board;
        let settings = self.so_far().settings.clone();
        progress.expect(settings.games.saturating_add(settings.skill_games));
        let arena = Arena::new(board, &settings, progress)?;
        self.begin(&arena);

        let batches = arena.batches();
        let play_batch = |number: u64| {
            let tally = match number.checked_sub(batches) {
                Some(number) => arena.skill_game(number)?,
                None => arena.batch(number)?,
            };
            self.add(tally, progress);
            Ok(())
        };
        let count = batches.saturating_add(settings.skill_games);
        parallel::try_for_each(count, || progress.is_stopped(), play_batch)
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
