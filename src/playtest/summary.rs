//! A playtest for programs to read. docs/commands.md describes the fields.

use serde::{Serialize, Serializer};

use super::{Agent, Playtest, Results, Share};
use crate::board::{Board, Colour};
use crate::messages::{Language, Message};

/// Something for each player: an object by their names, in turn order.
#[derive(Clone)]
pub(crate) struct BySeat<T>(Vec<(String, T)>);

impl<T> BySeat<T> {
    pub fn new(board: &Board, value: impl Fn(Colour) -> T) -> Self {
        Self(board.seats().map(|seat| (board.colour_name(seat).to_owned(), value(seat))).collect())
    }
}

impl<T: Serialize> Serialize for BySeat<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(name, value)| (name, value)))
    }
}

#[derive(Serialize)]
pub(crate) struct Summary {
    #[serde(flatten)]
    counts: Counts,
    #[serde(skip_serializing_if = "Option::is_none")]
    swaps: Option<u64>,
    mean_plies: f64,
    mean_setup_plies: f64,
    shortest: usize,
    median_plies: usize,
    longest: usize,
    max_plies: u32,
    intervals: BySeat<[f64; 2]>,
    mean_branching: f64,
    unused_cells: Vec<String>,
    distinct_games: u64,
    compared_games: u64,
    skill: Option<Skill>,
    openings: Vec<Opening>,
    agents: BySeat<SeatedAgent>,
    seed: u64,
    puzzle: bool,
    verdict: Vec<String>,
}

#[derive(Serialize)]
struct Counts {
    games: u64,
    wins: BySeat<u64>,
    draws: u64,
    unfinished: u64,
}

#[derive(Serialize)]
struct Skill {
    games: u64,
    wins: u64,
    losses: u64,
    draws: u64,
    unfinished: u64,
    interval: [f64; 2],
}

#[derive(Serialize)]
struct Opening {
    #[serde(rename = "move")]
    first_move: String,
    #[serde(flatten)]
    counts: Counts,
}

#[derive(Serialize)]
struct SeatedAgent {
    agent: &'static str,
    level: Option<u8>,
    strength: String,
}

fn rounded(value: f64) -> f64 {
    (value * 1e4).round() / 1e4
}

fn interval(share: Share) -> [f64; 2] {
    let interval = share.interval();
    [rounded(interval.low), rounded(interval.high)]
}

impl Counts {
    fn new(board: &Board, results: &Results) -> Self {
        Self {
            games: results.games(),
            wins: BySeat::new(board, |seat| results.wins[seat.index()]),
            draws: results.draws,
            unfinished: results.unfinished,
        }
    }
}

impl Skill {
    fn new(results: &Results, share: Share) -> Self {
        let Results { wins: [wins, losses, ..], draws, unfinished } = *results;
        Self { games: results.games(), wins, losses, draws, unfinished, interval: interval(share) }
    }
}

impl SeatedAgent {
    fn new(agent: Agent, strength: &Message, language: Language) -> Self {
        let strength = strength.word(language);
        match agent {
            Agent::Random => Self { agent: "random", level: None, strength },
            Agent::Computer(level) => Self { agent: "mcts", level: Some(level.number()), strength },
        }
    }
}

impl Playtest<'_> {
    /// Only `verdict` and each agent's `strength` depend on the language.
    pub fn to_json(&self, language: Language) -> Summary {
        let Self { board, settings, tally, strengths, .. } = self;
        let results = tally.results();
        let [shortest, median_plies, longest] = tally.length_spread();
        let unused_cells = self.unused_cells().into_iter().map(|cell| board.grid().name(cell));
        let openings = self.ranked_openings().into_iter().map(|(named, results)| Opening {
            first_move: named.text.clone(),
            counts: Counts::new(board, results),
        });
        let agent = |seat: Colour| {
            SeatedAgent::new(settings.agents[seat.index()], &strengths[seat.index()], language)
        };
        Summary {
            counts: Counts::new(board, &results),
            swaps: board.design().swap.then_some(tally.swaps),
            mean_plies: rounded(tally.mean_plies()),
            mean_setup_plies: rounded(tally.mean_setup_plies()),
            shortest,
            median_plies,
            longest,
            max_plies: settings.most_plies,
            intervals: BySeat::new(board, |seat| interval(results.won_by(seat))),
            mean_branching: rounded(tally.mean_choices()),
            unused_cells: unused_cells.map(|name| name.to_string()).collect(),
            distinct_games: tally.distinct().count,
            compared_games: tally.distinct().of,
            skill: self.skill().map(|share| Skill::new(&tally.skill, share)),
            openings: openings.collect(),
            agents: BySeat::new(board, agent),
            seed: settings.seed,
            puzzle: board.is_puzzle(),
            verdict: self.verdict().iter().map(|sentence| sentence.word(language)).collect(),
        }
    }
}
