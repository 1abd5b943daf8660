//! A playtest in a few plain sentences. Each says only what its confidence interval supports.

use super::{Agent, Playtest, Results, Share};
use crate::board::Colour;
use crate::text::{self, counted};

/// A share within so much of an even one is fair.
const FAIR_WITHIN: f64 = 0.1;
/// Fewer games say too little of an opening.
const OPENING_GAMES: u64 = 20;

impl Playtest<'_> {
    /// Who played, and how well.
    pub fn players_in_words(&self) -> String {
        let describe = |&agent: &Agent| self.opponent.describe(agent);
        if self.is_even_match() {
            return self.settings.agents.first().map_or(String::new(), describe);
        }
        let seated = self.board.player_names().zip(&self.settings.agents);
        text::join(seated.map(|(name, agent)| format!("{name}: {}", describe(agent))), "and")
    }

    fn is_even_match(&self) -> bool {
        self.settings.agents.windows(2).all(|pair| pair[0] == pair[1])
    }

    pub fn verdict(&self) -> Vec<String> {
        let results = self.tally.results();
        if results.games() == 0 {
            return vec!["No game was played to its end.".to_owned()];
        }
        let outcome = match self.board.is_puzzle() {
            true => vec![Some(format!("The puzzle was solved in {} of the tries.", results.of_all(results.decided())))],
            false => {
                vec![self.fairness(&results), self.endings(&results), self.skill_in_words(), self.openings_in_words()]
            }
        };
        let unused = self.unused_cells().into_iter().map(|cell| self.board.grid().name(cell)).collect::<Vec<_>>();
        let unused = (!unused.is_empty()).then(|| format!("No marble ever stood on {}.", text::some_of(unused)));
        let distinct = self.tally.distinct();
        let alike = (distinct.value() < 0.5).then(|| {
            format!(
                "Only {} of {} games differed, so the intervals say little beyond these lines of play.",
                distinct.count, distinct.of
            )
        });
        outcome.into_iter().chain([unused, alike]).flatten().collect()
    }

    fn fairness(&self, results: &Results) -> Option<String> {
        let leader = self.board.seats().max_by_key(|seat| (results.wins[seat.index()], std::cmp::Reverse(*seat)))?;
        let (share, even) = (results.share(leader), 1.0 / self.board.seats().len() as f64);
        let figure = format!("{} won {share} of the decided games ({})", self.board.colour_name(leader), share.range());
        let is_near = |seat: Colour| results.share(seat).interval().iter().all(|end| (end - even).abs() <= FAIR_WITHIN);
        Some(match share.interval()[0] - even {
            _ if share.of == 0 => "Nobody won a game, so nothing can be said of fairness.".to_owned(),
            _ if !self.is_even_match() => format!("With unequal players, {figure}."),
            _ if self.board.seats().all(is_near) => format!("The game is fair at this strength: {figure}."),
            lead if lead > FAIR_WITHIN => format!("The game is one-sided at this strength: {figure}."),
            lead if lead > 0.0 => format!("One side has an edge: {figure}."),
            _ => format!("More games are needed to tell whether it is fair: {figure}."),
        })
    }

    fn endings(&self, results: &Results) -> Option<String> {
        let (draws, unfinished) = (results.of_all(results.draws), results.of_all(results.unfinished));
        let each = (self.tally.mean_plies() / self.board.seats().len() as f64).round();
        let length = format!("{} for each player", counted(each, "move"));
        Some(match () {
            () if unfinished.value() >= 0.1 => {
                format!(
                    "It may drag: {unfinished} of the games were still going after {} plies.",
                    self.settings.most_plies
                )
            }
            () if draws.value() >= 0.3 => {
                format!("Draws are common, at {draws} of the games, which last about {length}.")
            }
            () if each < 6.0 => format!("Games are very short: about {length}."),
            () => format!("Most games have a winner, after about {length}."),
        })
    }

    fn skill_in_words(&self) -> Option<String> {
        let (share, even) = (self.skill().filter(|share| share.of > 0)?, 1.0 / self.board.seats().len() as f64);
        let name = |agent| match agent {
            Agent::Computer(level) => format!("level {level}"),
            Agent::Random => "random play".to_owned(),
        };
        let stronger = *self.settings.agents.first()?;
        let figure = format!(
            "{} won {share} of its decided games against {} ({})",
            name(stronger),
            name(stronger.weaker()?),
            share.range()
        );
        let lead = if share.interval()[0] > even { "Skill matters" } else { "Skill did not clearly show" };
        Some(format!("{lead}: {figure}."))
    }

    fn openings_in_words(&self) -> Option<String> {
        let (ranked, seat) = (self.ranked_openings(), self.first_player());
        let known: Vec<(&str, Share)> = (ranked.iter().filter(|(_, results)| results.games() >= OPENING_GAMES))
            .map(|(named, results)| (named.text.as_str(), results.of_all(results.wins[seat.index()])))
            .collect();
        let (best, high) = *known.first()?;
        let (worst, low) = *known.iter().min_by(|a, b| a.1.interval()[1].total_cmp(&b.1.interval()[1]))?;
        let name = self.board.colour_name(seat);
        (high.interval()[0] > low.interval()[1]).then(|| {
            format!("The first move matters: {name} won {high} of the games after {best}, but {low} after {worst}.")
        })
    }

    /// The figures beside the results, each with its label.
    pub fn figures(&self) -> Vec<(&'static str, String)> {
        let ([shortest, median, longest], distinct) = (self.tally.length_spread(), self.tally.distinct());
        let mut figures = vec![
            ("players", self.players_in_words()),
            (
                "length",
                format!(
                    "{:.1} plies on average; median {median}, from {shortest} to {longest}",
                    self.tally.mean_plies()
                ),
            ),
            ("choice", format!("{:.1} moves a turn", self.tally.mean_choices())),
            ("unused", counted(self.unused_cells().len(), "cell")),
            ("variety", format!("{} different games among the first {}", distinct.count, distinct.of)),
        ];
        let Results { wins: [won, lost, ..], draws, unfinished } = self.tally.skill;
        let skill = format!("against the level below: {won} won, {lost} lost, {draws} drawn, {unfinished} unfinished");
        figures.extend(self.skill().map(|_| ("skill", skill)));
        figures
    }

    /// Each way that a game can end, with its share of all games.
    pub fn outcomes(&self) -> Vec<(String, Share)> {
        let (results, is_puzzle) = (self.tally.results(), self.board.is_puzzle());
        let wins = self
            .board
            .player_names()
            .map(|name| if is_puzzle { "solved".to_owned() } else { format!("won by {name}") });
        let others = [(if is_puzzle { "failed" } else { "drawn" }, results.draws), ("unfinished", results.unfinished)];
        let all = wins.zip(results.wins).chain(others.map(|(label, count)| (label.to_owned(), count)));
        all.map(|(label, count)| (label, results.of_all(count))).collect()
    }
}
