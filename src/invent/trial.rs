//! Measures a candidate game, and says how far it is from a good one.

use serde_json::{Value, json};

use crate::board::Board;
use crate::playtest::{Agent, Level, Playtest, Progress, Results, Settings, Share, plies};
use crate::text::counted;

/// Games at one level, and some more of that level against the one below.
#[derive(Clone, Copy)]
pub(super) struct Trial {
    pub level: Level,
    pub games: u64,
    pub skill_games: u64,
}

#[derive(Clone)]
pub(super) struct Measures {
    trial: Trial,
    seed: u64,
    results: Results,
    by_chance: Results,
    skill: Share,
    mean_plies: f64,
}

impl Trial {
    /// `None` if it was stopped, or the game cannot be played.
    pub fn run(self, board: &Board, seed: u64, progress: &Progress) -> Option<Measures> {
        let play = |agent, games, skill_games| {
            let settings = Settings { skill_games, ..Settings::new(board, &[agent], games, seed) };
            Playtest::run(board, settings, &progress.part()).ok().filter(|_| !progress.is_stopped())
        };
        let skilled = play(Agent::Computer(self.level), self.games, self.skill_games)?;
        Some(Measures {
            trial: self,
            seed,
            results: skilled.tally.results(),
            by_chance: play(Agent::Random, 20 * self.games, 0)?.tally.results(),
            skill: skilled.skill()?,
            mean_plies: skilled.tally.mean_plies(),
        })
    }
}

impl Measures {
    /// 0 for a game that is fair, decisive, not short and rewards skill; otherwise more.
    pub fn flaws(&self, board: &Board) -> f64 {
        let even = 1.0 / board.seats().len() as f64;
        let bias = |results: &Results| {
            board.seats().map(|seat| (results.share(seat).value() - even).abs()).fold(0.0, f64::max)
        };
        let beyond = |value: f64, limit: f64| (value - limit).max(0.0);
        let undecided = 1.0 - self.results.of_all(self.results.decided()).value();
        let enough_plies = (0.55 * board.grid().len() as f64).min(30.0);
        bias(&self.results)
            + 0.5 * beyond(bias(&self.by_chance), 0.05)
            + 0.6 * beyond(undecided, 0.2)
            + 0.5 * beyond(1.0, self.mean_plies / enough_plies)
            + 0.15 * beyond(even + 0.15, self.skill.value())
    }

    pub fn findings(&self, board: &Board) -> Vec<String> {
        let results = &self.results;
        let Trial { level, games, .. } = self.trial;
        let mut endings = format!("{} drawn", results.of_all(results.draws));
        let mut length = format!("{} on average", plies(self.mean_plies.round()));
        if results.unfinished > 0 {
            endings += &format!(", {} unfinished", results.of_all(results.unfinished));
            length = format!("at least {length}");
        }
        vec![
            format!("Level {level}, {games} games, seed {}: {endings}, {length}.", self.seed),
            self.wins_in_words(board),
            match self.skill {
                Share { of: 0, .. } => "No game against the level below was decided.".to_owned(),
                Share { count, of } => {
                    format!(
                        "Against the level below it won {count} of {}.",
                        counted(of, "decided game")
                    )
                }
            },
        ]
    }

    fn wins_in_words(&self, board: &Board) -> String {
        /// From fewer games, a percentage would look surer than it is.
        const MANY: u64 = 100;
        let decided = self.results.decided();
        if decided == 0 {
            return "No game was decided.".to_owned();
        }
        let wins = |seat| {
            let share = self.results.share(seat);
            let figure = if decided >= MANY { share.to_string() } else { share.count.to_string() };
            format!("{} {figure}", board.colour_name(seat))
        };
        let wins: Vec<String> = board.seats().map(wins).collect();
        format!("Of the {}: {}.", counted(decided, "decided game"), wins.join(", "))
    }

    pub fn to_json(&self, board: &Board) -> Value {
        let wins: serde_json::Map<_, _> = board
            .player_names()
            .map(str::to_owned)
            .zip(self.results.wins.map(Value::from))
            .collect();
        json!({
            "level": self.trial.level.number(),
            "seed": self.seed,
            "games": self.results.games(),
            "wins": wins,
            "draws": self.results.draws,
            "unfinished": self.results.unfinished,
            "mean_plies": self.mean_plies,
            "skill": { "wins": self.skill.count, "losses": self.skill.of - self.skill.count },
        })
    }
}
