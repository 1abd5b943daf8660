//! The figures by which playtests are compared.

use super::significance;
use crate::board::Colour;
use crate::playtest::share::FEWEST_GAMES;
use crate::playtest::{Playtest, Share};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Measure {
    /// The wins of the player who comes so many places after the board's first. That is not always
    /// who makes the first ply, since only some players may have marbles to set up.
    Wins(usize),
    Solved,
    Draws,
    Length,
    Skill,
}

/// A share, and the unfinished games that might have changed it.
#[derive(Clone, Copy)]
pub(super) struct Sample {
    pub shown: Share,
    least: Share,
    most: Share,
}

impl Sample {
    /// `of` leaves out the unfinished games.
    fn new(shown: Share, of: u64, unfinished: u64) -> Self {
        let least = Share { count: shown.count, of: of + unfinished };
        Self { shown, least, most: Share { count: shown.count + unfinished, ..least } }
    }
}

impl Measure {
    /// Those that both playtests have, and that mean the same in both.
    pub fn shared_by(a: &Playtest, b: &Playtest) -> Vec<Self> {
        let [players, others] = [a, b].map(|test| test.board.seats().len());
        match (players, others) {
            (1, 1) => vec![Self::Solved, Self::Length],
            (1, _) | (_, 1) => vec![Self::Length],
            _ if players != others => vec![Self::Draws, Self::Length],
            // Of two players, each one's share is what the other's leaves.
            (2, _) => vec![Self::Wins(0), Self::Draws, Self::Length, Self::Skill],
            _ => (0..players)
                .map(Self::Wins)
                .chain([Self::Draws, Self::Length, Self::Skill])
                .collect(),
        }
    }

    /// What programs and catalogues call it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Wins(_) => "fairness",
            Self::Solved => "solved",
            Self::Draws => "draws",
            Self::Length => "length",
            Self::Skill => "skill",
        }
    }

    /// `None` for the length, which is no share.
    pub fn sample(self, test: &Playtest) -> Option<Sample> {
        let results = test.tally.results();
        let ended = results.games() - results.unfinished;
        let skill = &test.tally.skill;
        Some(match self {
            Self::Wins(place) => {
                let seat = (test.board.first().index() + place) % test.board.seats().len();
                Sample::new(results.share(Colour::new(seat)), results.decided(), results.unfinished)
            }
            Self::Solved => {
                Sample::new(results.of_all(results.decided()), ended, results.unfinished)
            }
            Self::Draws => Sample::new(results.of_all(results.draws), ended, results.unfinished),
            Self::Skill => {
                Sample::new(skill.share(Colour::new(0)), skill.decided(), skill.unfinished)
            }
            Self::Length => return None,
        })
    }

    /// As the table shows it.
    pub fn value(self, test: &Playtest) -> f64 {
        self.sample(test).map_or_else(|| test.tally.mean_plies(), |sample| sample.shown.value())
    }

    /// The chance that luck alone sets the two so far apart, either way, however their unfinished
    /// games would have ended. `None` if one has too few games to be judged.
    pub fn chance(self, high: &Playtest, low: &Playtest) -> Option<f64> {
        let one_way = if let Some((high, low)) = self.sample(high).zip(self.sample(low)) {
            let are_telling = high.shown.is_telling() && low.shown.is_telling();
            are_telling.then(|| significance::of_higher_share(high.least, low.most))?
        } else {
            let are_telling =
                [high, low].iter().all(|test| test.tally.results().games() >= FEWEST_GAMES);
            let limit = high.settings.most_plies.min(low.settings.most_plies) as usize;
            let [high, low] = [high, low].map(|test| cut_off(&test.tally.lengths, limit));
            are_telling.then(|| significance::of_higher_ranks(&high, &low))?
        };
        Some(2.0 * one_way)
    }
}

/// Nobody knows how long a game that was cut off would have been, so all that reach a limit tie.
fn cut_off(lengths: &[u64], limit: usize) -> Vec<u64> {
    let (shorter, others) = lengths.split_at(limit.min(lengths.len()));
    shorter.iter().copied().chain([others.iter().sum()]).collect()
}
