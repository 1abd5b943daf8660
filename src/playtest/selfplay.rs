//! Plays many games on all the threads of the current pool, into one tally.

use rayon::prelude::*;

use super::filling::Run;
use super::tally::{Finish, Results, Share, Tally};
use super::{Agent, Dice, Opponent, Progress};
use crate::board::{Board, Cell, Colour, mix};
use crate::engine::{Move, MoveList, NamedMove, State, TooManyMoves};

#[derive(Clone, Debug)]
pub(crate) struct Settings {
    pub games: u64,
    /// Further games, in which one seat in turn keeps its agent and the others get a weaker one.
    pub skill_games: u64,
    pub seed: u64,
    /// One for each seat.
    pub agents: Vec<Agent>,
    pub most_plies: u32,
}

impl Settings {
    /// `agents` is repeated to fill the seats.
    pub fn new(board: &Board, agents: &[Agent], games: u64, seed: u64) -> Self {
        let players = board.seats().len();
        let agents: Vec<Agent> = agents.iter().copied().cycle().take(players).collect();
        let is_ladder = players > 1 && agents.iter().all(|&agent| agent == agents[0] && agent != Agent::Random);
        let skill_games =
            if is_ladder { (games / 5).clamp(games.min(20), 1000).next_multiple_of(players as u64) } else { 0 };
        // Random games are cheap, and take longer to end.
        let usual = if agents.iter().all(|&agent| agent == Agent::Random) { 2000 } else { 400 };
        Self { games, skill_games, seed, agents, most_plies: usual.max(2 * board.grid().len() as u32) }
    }
}

pub(crate) struct Playtest<'b> {
    pub board: &'b Board,
    pub settings: Settings,
    pub opponent: Opponent,
    pub openings: Vec<NamedMove>,
    pub tally: Tally,
}

impl<'b> Playtest<'b> {
    /// If it is stopped, the tally has the games that were played to their end.
    pub fn run(board: &'b Board, settings: Settings, progress: &Progress) -> Result<Self, TooManyMoves> {
        let (start, opponent) = (State::new(board), Opponent::new(board));
        let openings = start.named_moves()?;
        let first_moves: Vec<Move> = openings.iter().map(|named| named.played.clone()).collect();
        let table =
            Table { start: &start, settings: &settings, opponent: &opponent, first_moves: &first_moves, progress };
        let is_random = settings.agents.iter().all(|&agent| agent == Agent::Random);
        let batch = if is_random && opponent.is_fast() { 4096 } else { 1 };
        let batches = settings.games.div_ceil(batch);
        progress.expect(settings.games.saturating_add(settings.skill_games));
        let empty = || Tally::new(board.grid().len(), openings.len());
        let tally = (0..batches.saturating_add(settings.skill_games))
            .into_par_iter()
            .map(|number| (!progress.is_stopped()).then_some(number))
            .while_some()
            .try_fold(empty, |mut tally, number| {
                match number.checked_sub(batches) {
                    Some(number) => table.skill_game(number, &mut tally)?,
                    None => table
                        .games(number * batch..settings.games.min((number + 1).saturating_mul(batch)), &mut tally)?,
                }
                Ok(tally)
            })
            .try_reduce(empty, |one, other| Ok(one.merged(other)))?;
        Ok(Self { board, settings, opponent, openings, tally })
    }

    pub fn first_player(&self) -> Colour {
        State::new(self.board).position().turn.to_move
    }

    /// The stronger agent's share of the decided games against weaker ones.
    pub fn skill(&self) -> Option<Share> {
        (self.tally.skill.games() > 0).then(|| self.tally.skill.share(Colour::new(0)))
    }

    /// The cells on which no marble ever stood.
    pub fn unused_cells(&self) -> Vec<Cell> {
        let is_unused =
            |cell: &Cell| self.tally.arrivals[cell.index()] == 0 && self.board.design().start[cell.index()].is_none();
        self.board.grid().cells().filter(is_unused).collect()
    }

    /// The first moves that were played, best first by what is sure of the first player's share.
    pub fn ranked_openings(&self) -> Vec<(&NamedMove, &Results)> {
        let mut played: Vec<_> =
            self.openings.iter().zip(&self.tally.openings).filter(|(_, results)| results.games() > 0).collect();
        let seat = self.first_player();
        let sure = |results: &Results| results.of_all(results.wins[seat.index()]).interval()[0];
        played.sort_by(|a, b| sure(b.1).total_cmp(&sure(a.1)));
        played
    }
}

struct Table<'t, 'b> {
    start: &'t State<'b>,
    settings: &'t Settings,
    opponent: &'t Opponent,
    first_moves: &'t [Move],
    progress: &'t Progress,
}

/// A game as it went.
struct Record {
    moves: Vec<Move>,
    choices: u64,
    path: u64,
    finish: Finish,
}

impl Table<'_, '_> {
    fn games(&self, games: std::ops::Range<u64>, tally: &mut Tally) -> Result<(), TooManyMoves> {
        let (&Settings { seed, most_plies, ref agents, .. }, count) = (self.settings, games.end - games.start);
        let run = Run { dice: Dice::new(seed, games.start), games: games.clone(), most_plies };
        let fast = self.opponent.fast.as_ref().filter(|_| agents.iter().all(|&agent| agent == Agent::Random));
        if fast.and_then(|fast| fast.play_at_random(self.start, self.first_moves, run, tally)).is_none() {
            for number in games {
                let Some(record) = self.play(agents, Dice::new(seed, number))? else { break };
                let opening = self.first_moves.iter().position(|first| Some(first) == record.moves.first());
                tally.add_game(opening.unwrap_or(0), record.finish, record.moves.len() as u32, record.choices);
                tally.add_path(number, || record.path);
                let reached =
                    record.moves.iter().flat_map(|played| &played.motions).filter_map(|motion| motion.to.cell());
                reached.for_each(|cell| tally.arrivals[cell.index()] += 1);
            }
        }
        self.progress.advance(count);
        Ok(())
    }

    fn skill_game(&self, number: u64, tally: &mut Tally) -> Result<(), TooManyMoves> {
        let agents = &self.settings.agents;
        let stronger = (number % agents.len() as u64) as usize;
        let seated = |(seat, agent): (usize, &Agent)| agent.weaker().filter(|_| seat != stronger).unwrap_or(*agent);
        let agents: Vec<Agent> = agents.iter().enumerate().map(seated).collect();
        match self.play(&agents, Dice::new(self.settings.seed, !number))?.map(|record| record.finish) {
            Some(Finish::Won(seat, cell)) => {
                tally.skill.add(Finish::Won(Colour::new(usize::from(seat.index() != stronger)), cell))
            }
            Some(finish) => tally.skill.add(finish),
            None => {}
        }
        self.progress.advance(1);
        Ok(())
    }

    /// `None` if it was stopped.
    fn play(&self, agents: &[Agent], mut dice: Dice) -> Result<Option<Record>, TooManyMoves> {
        let (mut state, mut list, mut planned) = (self.start.clone(), MoveList::default(), Vec::new().into_iter());
        let (mut moves, mut choices, mut path) = (Vec::<Move>::new(), 0, 0);
        while let Some(seat) = state.to_move().filter(|_| moves.len() < self.settings.most_plies as usize) {
            if self.progress.is_stopped() {
                return Ok(None);
            }
            state.moves(&mut list)?;
            let agent = agents[seat.index()];
            if agent != Agent::Random && planned.len() == 0 {
                planned = self.opponent.choose(&state, agent, moves.len() < agents.len(), &mut dice)?.into_iter();
            }
            let Some(played) = planned.next().or_else(|| dice.pick(&list).cloned()) else { break };
            state.make(&played);
            (choices, path) = (choices + list.len() as u64, mix(path ^ state.position().hash()));
            moves.push(played);
        }
        let last_cell = moves.last().map_or(Cell::new(0), Move::focus);
        let finish = match state.ending() {
            Some(ending) => ending.winner.map_or(Finish::Drawn, |seat| Finish::Won(seat, last_cell)),
            None => Finish::Unfinished,
        };
        Ok(Some(Record { moves, choices, path, finish }))
    }
}
