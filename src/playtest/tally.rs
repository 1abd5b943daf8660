//! The counts from which every figure of a playtest comes. Its size does not depend on the games.

use std::collections::BTreeMap;

use rustc_hash::FxHashSet;

use super::Share;
use crate::board::{Cell, Colour};
use crate::limits::PLAYERS;

/// So many games are compared, to see that they differ.
pub(super) const COMPARED: u64 = 1000;

#[derive(Clone, Copy)]
pub(super) enum Finish {
    /// By the person who began with a colour, with the cell of the last move, if there was one.
    Won(Colour, Option<Cell>),
    Drawn,
    Unfinished,
}

/// How some games ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Results {
    pub wins: [u64; PLAYERS],
    pub draws: u64,
    pub unfinished: u64,
}

impl Results {
    #[inline(always)]
    pub(super) fn add(&mut self, finish: Finish) {
        match finish {
            Finish::Won(seat, _) => self.wins[seat.index()] += 1,
            Finish::Drawn => self.draws += 1,
            Finish::Unfinished => self.unfinished += 1,
        }
    }

    pub fn merge(&mut self, other: &Self) {
        add_each(&mut self.wins, &other.wins);
        self.draws += other.draws;
        self.unfinished += other.unfinished;
    }

    pub fn decided(&self) -> u64 {
        self.wins.iter().sum()
    }

    pub fn games(&self) -> u64 {
        self.decided() + self.draws + self.unfinished
    }

    /// A player's share of the decided games.
    pub fn share(&self, seat: Colour) -> Share {
        Share { count: self.wins[seat.index()], of: self.decided() }
    }

    pub fn of_all(&self, count: u64) -> Share {
        Share { count, of: self.games() }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Tally {
    /// For each first move that was played, by its place among the start's moves.
    pub openings: BTreeMap<usize, Results>,
    /// How many games had each length. Setup is no part of it.
    pub lengths: Vec<u64>,
    pub setup_plies: u64,
    /// The games in which the players exchanged colours.
    pub swaps: u64,
    /// The legal moves of every turn after setup, added up.
    pub choices: u64,
    /// For each cell, how often a marble came to it, and how often the last move of a won game was
    /// there.
    pub arrivals: Vec<u64>,
    pub deciders: Vec<u64>,
    /// A hash of the moves of each compared game.
    pub paths: FxHashSet<u64>,
    compared: u64,
    /// The games of a stronger agent against weaker ones: its wins come first, and theirs second.
    pub skill: Results,
}

fn add_each(sums: &mut [u64], more: &[u64]) {
    sums.iter_mut().zip(more).for_each(|(sum, more)| *sum += more);
}

impl Tally {
    pub(super) fn new(cells: usize) -> Self {
        Self {
            openings: BTreeMap::new(),
            lengths: Vec::new(),
            setup_plies: 0,
            swaps: 0,
            choices: 0,
            arrivals: vec![0; cells],
            deciders: vec![0; cells],
            paths: FxHashSet::default(),
            compared: 0,
            skill: Results::default(),
        }
    }

    /// Its result is counted apart, under its opening.
    #[inline(always)]
    pub(super) fn add_game(&mut self, finish: Finish, plies: u32, choices: u64) {
        if let Finish::Won(_, Some(cell)) = finish {
            self.deciders[cell.index()] += 1;
        }
        if self.lengths.len() <= plies as usize {
            self.lengths.resize(plies as usize + 1, 0);
        }
        self.lengths[plies as usize] += 1;
        self.choices += choices;
    }

    #[inline(always)]
    pub(super) fn add_path(&mut self, game: u64, hash: impl FnOnce() -> u64) {
        if game < COMPARED {
            self.paths.insert(hash());
            self.compared += 1;
        }
    }

    pub(super) fn merge(&mut self, other: Self) {
        for (opening, results) in &other.openings {
            self.openings.entry(*opening).or_default().merge(results);
        }
        self.lengths.resize(self.lengths.len().max(other.lengths.len()), 0);
        add_each(&mut self.lengths, &other.lengths);
        add_each(&mut self.arrivals, &other.arrivals);
        add_each(&mut self.deciders, &other.deciders);
        self.setup_plies += other.setup_plies;
        self.swaps += other.swaps;
        self.choices += other.choices;
        self.compared += other.compared;
        self.paths.extend(other.paths);
        self.skill.merge(&other.skill);
    }

    pub fn results(&self) -> Results {
        let mut all = Results::default();
        self.openings.values().for_each(|opening| all.merge(opening));
        all
    }

    fn plies(&self) -> u64 {
        (0..).zip(&self.lengths).map(|(plies, games)| plies * games).sum()
    }

    pub fn mean_plies(&self) -> f64 {
        self.plies() as f64 / self.results().games().max(1) as f64
    }

    pub fn mean_setup_plies(&self) -> f64 {
        self.setup_plies as f64 / self.results().games().max(1) as f64
    }

    pub fn mean_choices(&self) -> f64 {
        self.choices as f64 / self.plies().max(1) as f64
    }

    /// The shortest, the median and the longest game.
    pub fn length_spread(&self) -> [usize; 3] {
        let games = self.results().games();
        [1, games.div_ceil(2), games].map(|rank| {
            let mut so_far = self
                .lengths
                .iter()
                .scan(0, |sum, games| Some(*sum + games).inspect(|&next| *sum = next));
            so_far.position(|sum| sum >= rank).unwrap_or(0)
        })
    }

    /// How many of the compared games are unlike all the others before them.
    pub fn distinct(&self) -> Share {
        Share { count: self.paths.len() as u64, of: self.compared }
    }
}
