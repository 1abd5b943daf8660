//! A playtest's figures with their labels, for the terminal and the report.

use std::fmt::Display;

use super::{Playtest, Results, Share};
use crate::text::{self, counted};

/// "1 ply", "2 plies".
pub(crate) fn plies(count: impl Display) -> String {
    let count = count.to_string();
    format!("{count} {}", if count == "1" { "ply" } else { "plies" })
}

impl Playtest<'_> {
    pub(super) fn noun(&self) -> &'static str {
        if self.board.is_puzzle() { "try" } else { "game" }
    }

    /// "1 game", or of a puzzle "20 tries".
    pub fn games(&self, count: u64) -> String {
        if self.board.is_puzzle() && count != 1 {
            format!("{count} tries")
        } else {
            counted(count, self.noun())
        }
    }

    /// What the first player's wins are called.
    pub fn first_players_wins(&self) -> String {
        self.outcomes().swap_remove(self.first_player.index()).0
    }

    /// Who played, and how well.
    fn players_in_words(&self) -> String {
        if self.is_even_match() {
            return self.strengths.first().cloned().unwrap_or_default();
        }
        let seated = self.board.player_names().zip(&self.strengths);
        text::join(seated.map(|(name, strength)| format!("{name}: {strength}")), "and")
    }

    pub(super) fn is_even_match(&self) -> bool {
        self.settings.agents.windows(2).all(|pair| pair[0] == pair[1])
    }

    fn length_in_words(&self) -> String {
        let results = self.tally.results();
        let [shortest, median, longest] = self.tally.length_spread();
        let length = if shortest == longest {
            plies(longest)
        } else {
            format!(
                "{:.1} plies on average; median {median}, from {shortest} to {longest}",
                self.tally.mean_plies()
            )
        };
        if results.unfinished == 0 {
            return length;
        }
        format!(
            "{length}; the {} that did not end would have been longer",
            self.games(results.unfinished)
        )
    }

    /// The figures beside the results, each with its label.
    pub fn figures(&self) -> Vec<(&'static str, String)> {
        let tally = &self.tally;
        let games = tally.results().games();
        let mut figures = vec![("players", self.players_in_words())];
        if tally.setup_plies > 0 {
            let mean = (10.0 * tally.mean_setup_plies()).round() / 10.0;
            figures.push((
                "setup",
                format!("{}, not counted in the length or the choice", plies(mean)),
            ));
        }
        figures.push(("length", self.length_in_words()));
        figures.push(("choice", format!("{:.1} moves a turn", tally.mean_choices())));
        figures.push((
            "unused",
            format!("{} in {}", counted(self.unused_cells().len(), "cell"), self.games(games)),
        ));
        if let Share { count, of: of @ 2.. } = tally.distinct() {
            let part = if of < games { " that were compared" } else { "" };
            figures.push((
                "variety",
                format!("{} of play in {}{part}", counted(count, "line"), self.games(of)),
            ));
        }
        if tally.skill.games() > 0 {
            let Results { wins: [won, lost, ..], draws, unfinished } = tally.skill;
            let counts = format!("{won} won, {lost} lost, {draws} drawn, {unfinished} unfinished");
            figures.push(("skill", format!("against the level below: {counts}")));
        }
        figures
    }

    /// Each way that a game can end, with its share of all games. The players' wins come first.
    pub fn outcomes(&self) -> Vec<(String, Share)> {
        let results = self.tally.results();
        let is_puzzle = self.board.is_puzzle();
        let win = |name| if is_puzzle { "solved".to_owned() } else { format!("won by {name}") };
        let wins = self.board.player_names().map(win).zip(results.wins);
        let others = [
            (if is_puzzle { "failed" } else { "drawn" }, results.draws),
            ("unfinished", results.unfinished),
        ];
        let all = wins.chain(others.map(|(label, count)| (label.to_owned(), count)));
        all.map(|(label, count)| (label, results.of_all(count))).collect()
    }
}
