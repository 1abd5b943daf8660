//! Measures a candidate game, and says how far it is from a good one.

use super::invention::{GameFigures, SkillFigures};
use crate::board::{Board, Colour};
use crate::messages::{Argument, Message, messages};
use crate::playtest::{Agent, BySeat, Level, Playtest, Progress, Results, Settings, Share, Tally};

/// Random games are cheap, so there are so many for each of the computer's.
const RANDOM_GAMES_EACH: u64 = 20;

/// Games at one level, and some more of that level against the one below.
#[derive(Clone, Copy)]
pub(super) struct Trial {
    pub level: Level,
    pub games: u64,
    pub skill_games: u64,
}

pub(super) struct Measures {
    level: Level,
    seed: u64,
    results: Results,
    by_chance: Results,
    /// The level's share of the decided games against the one below.
    skill: Share,
    mean_plies: f64,
}

messages! {
    enum TrialFinding {
        Games { level: u8, games: u64, seed: u64, drawn: Share, plies: u64 },
        GamesWithUnfinished {
            level: u8,
            games: u64,
            seed: u64,
            drawn: Share,
            unfinished: Share,
            plies: u64,
        },
        NoneDecided,
        Wins { decided: u64, wins: Message },
        Player { name: Message, wins: Message },
        Players { others: Message, last: Message },
        NoSkillGameDecided,
        Skill { won: u64, decided: u64 },
    }

    enum TrialSummary {
        Games { games: u64, level: u8, draws: u64, moves: u64 },
        GamesWithUnfinished { games: u64, level: u8, draws: u64, unfinished: u64 },
        Skill { won: u64, decided: u64 },
    }
}

/// `None` if it was stopped, or the game cannot be played.
pub(super) fn play(board: &Board, settings: Settings, progress: &Progress) -> Option<Tally> {
    let test = Playtest::run(board, settings, &progress.part()).ok()?;
    if progress.is_stopped() { None } else { Some(test.tally) }
}

impl Trial {
    /// `None` if it was stopped, or the game cannot be played.
    pub fn run(self, board: &Board, seed: u64, progress: &Progress) -> Option<Measures> {
        let Self { level, games, skill_games } = self;
        let usual = Settings::new(board, &[Agent::Computer(level)], games, seed);
        let skilled = play(board, Settings { skill_games, ..usual }, progress)?;
        let at_random = Settings::new(board, &[Agent::Random], RANDOM_GAMES_EACH * games, seed);
        let by_chance = play(board, at_random, progress)?;
        Some(Measures {
            level,
            seed,
            results: skilled.results(),
            by_chance: by_chance.results(),
            skill: skilled.skill.share(Colour::new(0)),
            mean_plies: skilled.mean_plies(),
        })
    }
}

impl Measures {
    /// 0 for a game that is fair, decisive, not short and rewards skill; otherwise more.
    ///
    /// Each term is how far one measure falls short of what is good enough. The weights only steer
    /// the search, and put fairness in skilled play first.
    pub fn flaws(&self, board: &Board) -> f64 {
        let even = 1.0 / board.seats().len() as f64;
        let bias = |results: &Results| {
            board.seats().map(|seat| (results.share(seat).value() - even).abs()).fold(0.0, f64::max)
        };
        let excess = |value: f64, limit: f64| (value - limit).max(0.0);
        let undecided = 1.0 - self.results.of_all(self.results.decided()).value();
        let enough_plies = (0.55 * board.grid().len() as f64).min(30.0);
        bias(&self.results)
            + 0.5 * excess(bias(&self.by_chance), 0.05)
            + 0.6 * excess(undecided, 0.2)
            + 0.5 * excess(1.0, self.mean_plies / enough_plies)
            + 0.15 * excess(even + 0.15, self.skill.value())
    }

    pub fn findings(&self, board: &Board) -> Vec<Message> {
        [self.games(), self.wins(board), self.skill()].map(Message::from).into()
    }

    /// The findings for a child: no seed, and no word of the trade.
    pub fn summary(&self, board: &Board) -> Vec<Message> {
        let Results { draws, unfinished, .. } = self.results;
        let games = self.results.games();
        let level = self.level.number();
        let played = if unfinished == 0 {
            TrialSummary::Games { games, level, draws, moves: self.mean_plies.round() as u64 }
        } else {
            TrialSummary::GamesWithUnfinished { games, level, draws, unfinished }
        };
        let mut summary = vec![played.into(), self.wins(board).into()];
        if self.skill.of > 0 {
            let skill = TrialSummary::Skill { won: self.skill.count, decided: self.skill.of };
            summary.push(skill.into());
        }
        summary
    }

    fn games(&self) -> TrialFinding {
        let Self { seed, results, .. } = *self;
        let level = self.level.number();
        let games = results.games();
        let drawn = results.of_all(results.draws);
        let plies = self.mean_plies.round() as u64;
        if results.unfinished == 0 {
            return TrialFinding::Games { level, games, seed, drawn, plies };
        }
        let unfinished = results.of_all(results.unfinished);
        TrialFinding::GamesWithUnfinished { level, games, seed, drawn, unfinished, plies }
    }

    fn wins(&self, board: &Board) -> TrialFinding {
        /// From fewer games, a percentage would look surer than it is.
        const MANY: u64 = 100;
        let decided = self.results.decided();
        if decided == 0 {
            return TrialFinding::NoneDecided;
        }
        let player = |seat| {
            let share = self.results.share(seat);
            let wins =
                if decided >= MANY { share.into_message() } else { share.count.into_message() };
            Message::from(TrialFinding::Player { name: board.colour_word(seat), wins })
        };
        let joined = |others, last| TrialFinding::Players { others, last }.into();
        let wins = board.seats().map(player).reduce(joined).unwrap_or(Message::NONE);
        TrialFinding::Wins { decided, wins }
    }

    fn skill(&self) -> TrialFinding {
        match self.skill {
            Share { of: 0, .. } => TrialFinding::NoSkillGameDecided,
            Share { count, of } => TrialFinding::Skill { won: count, decided: of },
        }
    }

    pub fn figures(&self, board: &Board) -> GameFigures {
        let Self { seed, results, skill, mean_plies, .. } = *self;
        GameFigures {
            level: self.level.number(),
            seed,
            games: results.games(),
            wins: BySeat::new(board, |seat| results.wins[seat.index()]),
            draws: results.draws,
            unfinished: results.unfinished,
            mean_plies,
            skill: SkillFigures { wins: skill.count, losses: skill.of - skill.count },
        }
    }
}
