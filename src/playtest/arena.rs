//! Plays a playtest's games, a batch at a time, each into a tally of its own.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::filling::Batch;
use super::random_turn::RandomTurns;
use super::settings::{Settings, are_random};
use super::tally::{Finish, Tally};
use super::{Agent, Dice, Opponent, Progress};
use crate::board::{Board, Colour};
use crate::engine::{NamedMove, State, TooManyMoves};
use crate::messages::Message;

pub(super) struct Arena<'a, 'b> {
    start: State<'b>,
    settings: &'a Settings,
    opponent: Opponent,
    openings: Vec<NamedMove>,
    /// The place among the openings of the one that leads to a position.
    opening_to: FxHashMap<u64, usize>,
    progress: &'a Progress,
}

/// Where games are played, one after another. After the first few they allocate nothing.
pub(super) struct Court<'b> {
    state: State<'b>,
    turns: RandomTurns,
}

/// How a game went. Its moves are still on the court.
pub(super) struct Record {
    opening: usize,
    setup_plies: u64,
    choices: u64,
    finish: Finish,
}

impl<'a, 'b> Arena<'a, 'b> {
    pub fn new(
        board: &'b Board,
        settings: &'a Settings,
        progress: &'a Progress,
    ) -> Result<Self, TooManyMoves> {
        let mut start = State::new(board);
        let openings = start.named_moves()?;
        let mut opening_to = FxHashMap::default();
        for (place, opening) in openings.iter().enumerate() {
            start.make(&opening.played);
            opening_to.entry(start.hash()).or_insert(place);
            start.undo();
        }
        let opponent = Opponent::new(board).stopped_by(progress);
        Ok(Self { start, settings, opponent, openings, opening_to, progress })
    }

    pub fn openings(&self) -> &[NamedMove] {
        &self.openings
    }

    /// Each seat's agent, in words.
    pub fn strengths(&self) -> Vec<Message> {
        self.settings.agents.iter().map(|&agent| self.opponent.describe(agent)).collect()
    }

    /// Cheap games are handed out many at a time, but in enough batches to keep all threads busy.
    pub fn batch_size(&self) -> u64 {
        let has_swap = self.start.board().design().swap;
        if !are_random(&self.settings.agents) {
            1
        } else if self.opponent.joining.is_some() || (self.opponent.fast.is_some() && !has_swap) {
            4096
        } else {
            (self.settings.games / 256).clamp(1, 256)
        }
    }

    pub fn batches(&self) -> u64 {
        self.settings.games.div_ceil(self.batch_size())
    }

    /// Plays the games of one of the [`Self::batches`].
    pub fn batch(&self, number: u64) -> Result<Tally, TooManyMoves> {
        let size = self.batch_size();
        let end = self.settings.games.min((number + 1).saturating_mul(size));
        self.games(number * size..end)
    }

    pub fn court(&self) -> Court<'b> {
        Court { state: self.start.clone(), turns: RandomTurns::default() }
    }

    fn empty_tally(&self) -> Tally {
        Tally::new(self.start.board().grid().len())
    }

    /// If it is stopped, the tally has the games that were played to their end.
    pub fn games(&self, games: Range<u64>) -> Result<Tally, TooManyMoves> {
        let &Settings { seed, most_plies, ref agents, .. } = self.settings;
        let mut tally = self.empty_tally();
        if are_random(agents) {
            let dice = Dice::new(seed, games.start);
            let batch = Batch { dice, games: games.clone(), most_plies, openings: &self.openings };
            let is_played = match (&self.opponent.fast, &self.opponent.joining) {
                (Some(fast), _) => fast.play_at_random(&self.start, batch, &mut tally),
                (_, Some(joining)) => joining.play_at_random(batch, &mut tally),
                (None, None) => false,
            };
            if is_played {
                return Ok(tally);
            }
        }
        let mut court = self.court();
        for number in games {
            let Some(record) = self.play(&mut court, agents, Dice::new(seed, number))? else {
                break;
            };
            let state = &court.state;
            tally.openings.entry(record.opening).or_default().add(record.finish);
            tally.add_game(record.finish, state.position().turn.plies, record.choices);
            tally.setup_plies += record.setup_plies;
            tally.add_path(number, || state.path_hash());
            tally.swaps += u64::from(state.position().turn.is_swapped());
            // A marble that is turned over has not come to its cell.
            let travels = state.all_motions().iter().filter(|it| !it.is_flip() || it.from != it.to);
            for cell in travels.filter_map(|motion| motion.to.cell()) {
                tally.arrivals[cell.index()] += 1;
            }
        }
        Ok(tally)
    }

    /// A game in which one seat keeps its agent, and the others get a weaker one.
    pub fn skill_game(&self, number: u64) -> Result<Tally, TooManyMoves> {
        let agents = &self.settings.agents;
        let stronger = (number % agents.len() as u64) as usize;
        let seated = |(seat, &agent): (usize, &Agent)| {
            if seat == stronger { agent } else { agent.weaker().unwrap_or(agent) }
        };
        let agents: Vec<Agent> = agents.iter().enumerate().map(seated).collect();
        let dice = Dice::new(self.settings.seed, !number);
        let mut tally = self.empty_tally();
        if let Some(record) = self.play(&mut self.court(), &agents, dice)? {
            tally.skill.add(match record.finish {
                Finish::Won(seat, cell) => {
                    Finish::Won(Colour::new(usize::from(seat.index() != stronger)), cell)
                }
                other => other,
            });
        }
        Ok(tally)
    }

    /// `None` if it was stopped.
    pub fn play(
        &self,
        court: &mut Court<'b>,
        agents: &[Agent],
        mut dice: Dice,
    ) -> Result<Option<Record>, TooManyMoves> {
        let Court { state, turns } = court;
        state.copy_from(&self.start);
        turns.survey(state, &mut dice)?;
        let mut record =
            Record { opening: 0, setup_plies: 0, choices: 0, finish: Finish::Unfinished };
        let mut planned = Vec::new().into_iter();
        let mut planned_focus = None;
        for made in 0.. {
            let turn = &state.position().turn;
            if turns.count() == 0 || turn.plies >= self.settings.most_plies {
                break;
            }
            if turn.in_setup {
                record.setup_plies += 1;
            } else {
                record.choices = record.choices.saturating_add(turns.count());
            }
            let agent = agents[turn.person(turn.to_move).index()];
            if agent != Agent::Random && planned.len() == 0 {
                let is_varied = made < agents.len();
                planned = self.opponent.choose(state, agent, is_varied, &mut dice)?.into_iter();
            }
            // After the choice, because one that was cut short is not that agent's.
            if self.progress.is_stopped() {
                return Ok(None);
            }
            planned_focus = None;
            if let Some(played) = planned.next() {
                planned_focus = played.focus();
                state.make(&played);
                turns.survey(state, &mut dice)?;
            } else {
                turns.play_and_survey(state, &mut dice)?;
            }
            if made == 0 {
                record.opening = self.opening_to.get(&state.hash()).copied().unwrap_or(0);
            }
        }
        if let Some(ending) = state.ending() {
            record.finish = match ending.winner {
                Some(colour) => {
                    Finish::Won(state.person(colour), planned_focus.or_else(|| state.last_focus()))
                }
                None => Finish::Drawn,
            };
        }
        Ok(Some(record))
    }
}
