//! A playtest in a few plain sentences. Each says only what its confidence interval supports,
//! however the unfinished games would have ended.

use super::balance::{Balance, FEWEST_GAMES};
use super::figures::plies;
use super::{Agent, Playtest, Results, Settings, Share};
use crate::board::Colour;
use crate::text::{self, counted};

impl Playtest<'_> {
    pub fn verdict(&self) -> Vec<String> {
        let results = self.tally.results();
        let findings = if results.games() == 0 {
            vec![Some(format!(
                "No {} was played to its end, so there is nothing to judge by.",
                self.noun()
            ))]
        } else if results.games() < FEWEST_GAMES {
            let verb = if results.games() == 1 { "is" } else { "are" };
            vec![Some(format!(
                "{} {verb} too few to judge by: {}.",
                self.games(results.games()),
                self.counts()
            ))]
        } else if self.board.is_puzzle() {
            vec![Some(self.solutions(&results)), self.unused(&results), self.sameness()]
        } else {
            vec![
                Some(self.fairness(&results)),
                self.cut_off(&results),
                self.endings(&results),
                self.length(&results),
                self.skill_in_words(),
                self.openings_in_words(),
                self.unused(&results),
                self.sameness(),
            ]
        };
        findings.into_iter().chain([self.stopped(&results)]).flatten().collect()
    }

    /// "2 won by red, 1 drawn and 3 unfinished".
    fn counts(&self) -> String {
        let outcomes = self.outcomes().into_iter().filter(|(_, share)| share.count > 0);
        text::join(outcomes.map(|(label, share)| format!("{} {label}", share.count)), "and")
    }

    fn stopped(&self, results: &Results) -> Option<String> {
        let played = results.games();
        (played < self.settings.games).then(|| {
            format!(
                "The playtest was stopped after {played} of {}.",
                self.games(self.settings.games)
            )
        })
    }

    fn solutions(&self, results: &Results) -> String {
        let solved = results.of_all(results.decided());
        let tries = self.games(results.games());
        if results.unfinished > 0 {
            format!(
                "Of {tries}, {} solved the puzzle, {} failed, and {} cut off after {} and might still have solved it.",
                solved.count,
                results.draws,
                if results.unfinished == 1 {
                    "1 was".to_owned()
                } else {
                    format!("{} were", results.unfinished)
                },
                counted(self.settings.most_plies, "move"),
            )
        } else if solved.count == 0 {
            format!(
                "None of the {tries} solved the puzzle, which does not show that it has no solution."
            )
        } else {
            format!("The puzzle was solved in {solved} of the tries ({}).", solved.range())
        }
    }

    /// For three or more, who do not each expect half.
    fn even_share(&self) -> String {
        let players = self.board.seats().len() as u64;
        if players > 2 {
            format!(", where {} is an even share", Share { count: 1, of: players })
        } else {
            String::new()
        }
    }

    fn fairness(&self, results: &Results) -> String {
        let players = self.board.seats().len();
        let figure = |seat: Colour| {
            let share = results.share(seat);
            let games =
                if share.of == results.games() { "games" } else { "games that had a winner" };
            let name = self.board.colour_name(seat);
            format!(
                "{name} won {share} of the {} {games} ({}){}",
                share.of,
                share.range(),
                self.even_share()
            )
        };
        let leader = results.leader(players);
        if !self.is_even_match() {
            return format!(
                "The players were unequal, so this says nothing of the board's balance: {}.",
                self.counts()
            );
        }
        match results.balance(players) {
            Balance::OneSided(seat) => {
                format!("The game is one-sided at this strength: {}.", figure(seat))
            }
            Balance::Fair => format!("The game is fair at this strength: {}.", figure(leader)),
            Balance::Edge(seat) => format!("One side has an edge: {}.", figure(seat)),
            Balance::Handicap(seat) => format!("One side is at a disadvantage: {}.", figure(seat)),
            Balance::Open => {
                format!("More games are needed to judge the balance: {}.", figure(leader))
            }
            Balance::FewWinners | Balance::ManyUnfinished if results.decided() == 0 => {
                "Nobody won a game, so nothing can be said of the balance.".to_owned()
            }
            Balance::FewWinners => {
                format!("Too few games had a winner to judge the balance: {}.", self.counts())
            }
            Balance::ManyUnfinished => {
                format!("Too many games were unfinished to judge the balance: {}.", self.counts())
            }
        }
    }

    fn cut_off(&self, results: &Results) -> Option<String> {
        const MANY: f64 = 0.1;
        let unfinished = results.of_all(results.unfinished);
        let limit = self.settings.most_plies;
        // A limit below the usual one says more of whoever set it than of the game.
        if unfinished.is_surely_above(MANY)
            && limit >= Settings::usual_plies(self.board, &self.settings.agents)
        {
            return Some(format!(
                "It may drag: {unfinished} of the games were still going after {}.",
                plies(limit)
            ));
        }
        (unfinished.value() >= MANY).then(|| {
            format!(
                "The limit of {} cut off {unfinished} of the games before their end.",
                plies(limit)
            )
        })
    }

    fn endings(&self, results: &Results) -> Option<String> {
        let draws = results.of_all(results.draws);
        let decided = results.of_all(results.decided());
        let (finding, share) = if draws.is_surely_above(0.5) {
            ("Most games are drawn", draws)
        } else if draws.is_surely_above(0.25) {
            ("Draws are common", draws)
        } else if decided.is_surely_above(0.5) {
            ("Most games have a winner", decided)
        } else {
            return None;
        };
        Some(format!("{finding}: {share} of these ({}).", share.range()))
    }

    /// By the median, which the games that were cut off do not change while they are the fewer.
    fn length(&self, results: &Results) -> Option<String> {
        const SHORT_MOVES_EACH: usize = 5;
        let is_usual_within = |plies: usize| {
            let counted: u64 = self.tally.lengths.iter().take(plies + 1).sum();
            let cut_off =
                if plies >= self.settings.most_plies as usize { results.unfinished } else { 0 };
            results.of_all(counted - cut_off).is_surely_above(0.5)
        };
        let [_, median, longest] = self.tally.length_spread();
        let setup = if self.tally.setup_plies > 0 { " after the setup" } else { "" };
        let typical = format!("{} in all{setup}", counted(median, "move"));
        if is_usual_within(SHORT_MOVES_EACH * self.board.seats().len()) {
            return Some(format!("Games are very short: typically {typical}."));
        }
        is_usual_within(longest).then(|| format!("A typical game had {typical}."))
    }

    fn skill_in_words(&self) -> Option<String> {
        let skill = Some(self.tally.skill).filter(|skill| skill.games() >= FEWEST_GAMES)?;
        let name = |agent| match agent {
            Agent::Computer(level) => format!("level {level}"),
            Agent::Random => "random play".to_owned(),
        };
        let stronger = *self.settings.agents.first()?;
        let [won, lost, ..] = skill.wins;
        let figure = format!(
            "{} won {won} and lost {lost} of {} games against {}{}",
            name(stronger),
            skill.games(),
            name(stronger.weaker()?),
            self.even_share()
        );
        let even = 1.0 / self.board.seats().len() as f64;
        let is_clear = !skill.has_few_winners() && skill.bounds(Colour::new(0), 1)[0] > even;
        Some(format!(
            "{}: {figure}.",
            if is_clear { "Skill matters" } else { "Skill did not clearly show" }
        ))
    }

    fn openings_in_words(&self) -> Option<String> {
        /// Fewer games say too little of an opening.
        const FEWEST_EACH: u64 = 20;
        let seat = self.first_player.index();
        let mut known = self.ranked_openings();
        known.retain(|(_, results)| results.games() >= FEWEST_EACH);
        let at_least =
            |results: &Results| results.of_all(results.wins[seat]).interval_among(known.len())[0];
        let at_most = |results: &Results| {
            results.of_all(results.wins[seat] + results.unfinished).interval_among(known.len())[1]
        };
        let (best, high) = known.iter().max_by(|a, b| at_least(a.1).total_cmp(&at_least(b.1)))?;
        let (worst, low) = known.iter().min_by(|a, b| at_most(a.1).total_cmp(&at_most(b.1)))?;
        (at_least(high) > at_most(low)).then(|| {
            format!(
                "The first {} matters: {} won {} of the games after {}, but {} after {}.",
                if self.tally.setup_plies > 0 { "marble of the setup" } else { "move" },
                self.board.colour_name(self.first_player),
                high.of_all(high.wins[seat]),
                best.text,
                low.of_all(low.wins[seat]),
                worst.text,
            )
        })
    }

    /// Only where so many marbles moved, in games that mostly ran their course, that chance is not the cause.
    fn unused(&self, results: &Results) -> Option<String> {
        const FEWEST_ENDED: u64 = 50;
        const ARRIVALS_A_CELL: u64 = 20;
        let grid = self.board.grid();
        let ended = results.games() - results.unfinished;
        let is_telling = ended >= FEWEST_ENDED.max(results.unfinished)
            && self.tally.arrivals.iter().sum::<u64>() >= ARRIVALS_A_CELL * grid.len() as u64;
        let unused = self.unused_cells();
        (is_telling && !unused.is_empty()).then(|| {
            let names = text::some_of(unused.into_iter().map(|cell| grid.name(cell)));
            format!("In these {}, no marble stood on {names}.", self.games(results.games()))
        })
    }

    fn sameness(&self) -> Option<String> {
        let distinct = self.tally.distinct();
        (distinct.value() < 0.5).then(|| {
            let lines = counted(distinct.count, "line");
            format!(
                "{} followed only {lines} of play, so the figures say little of any other.",
                self.games(distinct.of)
            )
        })
    }
}
