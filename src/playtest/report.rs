//! A playtest as data, and as one HTML file that needs no other.

use serde_json::{Map, Value, json};

use super::balance::FEWEST_GAMES;
use super::{Agent, Playtest, Results, Share, plies};
use crate::board::Cell;
use crate::sheet::{self, Heat};
use crate::text;

/// A user's text, safe between tags and in quoted attributes.
fn escaped(words: &str) -> String {
    text::printable(words)
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
}

fn rounded(value: f64) -> f64 {
    (value * 1e4).round() / 1e4
}

/// A name, a caption, and the figure on each cell that has one.
pub(crate) type HeatMap = (&'static str, String, Vec<Heat>);

impl Playtest<'_> {
    fn by_seat<T: Into<Value>>(&self, values: impl IntoIterator<Item = T>) -> Map<String, Value> {
        self.board
            .player_names()
            .zip(values)
            .map(|(name, value)| (name.to_owned(), value.into()))
            .collect()
    }

    fn results_json(&self, results: &Results) -> Value {
        json!({ "games": results.games(), "wins": self.by_seat(results.wins), "draws": results.draws, "unfinished": results.unfinished })
    }

    pub fn to_json(&self) -> Value {
        let (tally, grid, results) = (&self.tally, self.board.grid(), self.tally.results());
        let agent = |(&agent, strength): (&Agent, &String)| match agent {
            Agent::Random => json!({ "agent": "random", "level": null, "strength": strength }),
            Agent::Computer(level) => {
                json!({ "agent": "mcts", "level": level.number(), "strength": strength })
            }
        };
        let opening = |(named, results): (&crate::engine::NamedMove, _)| {
            joined(json!({ "move": named.text }), self.results_json(results))
        };
        let ([shortest, median, longest], Results { wins: [won, lost, ..], draws, unfinished }) =
            (tally.length_spread(), tally.skill);
        let intervals =
            results.wins.map(|wins| results.of_all(wins).interval().map(rounded).to_vec());
        let skill = self.skill().map(|share| {
            json!({ "games": tally.skill.games(), "wins": won, "losses": lost, "draws": draws, "unfinished": unfinished, "interval": share.interval().map(rounded) })
        });
        let more = json!({
            "mean_plies": rounded(tally.mean_plies()),
            "mean_setup_plies": rounded(tally.mean_setup_plies()),
            "shortest": shortest,
            "median_plies": median,
            "longest": longest,
            "max_plies": self.settings.most_plies,
            "intervals": self.by_seat(intervals),
            "mean_branching": rounded(tally.mean_choices()),
            "unused_cells": self.unused_cells().into_iter().map(|cell| grid.name(cell).to_string()).collect::<Vec<_>>(),
            "distinct_games": tally.distinct().count,
            "compared_games": tally.distinct().of,
            "skill": skill,
            "openings": self.ranked_openings().into_iter().map(opening).collect::<Vec<_>>(),
            "agents": self.by_seat(self.settings.agents.iter().zip(&self.strengths).map(agent)),
            "seed": self.settings.seed,
            "puzzle": self.board.is_puzzle(),
            "verdict": self.verdict(),
        });
        joined(self.results_json(&results), more)
    }

    pub fn heat_maps(&self) -> [HeatMap; 3] {
        let (tally, grid, seat) = (&self.tally, self.board.grid(), self.first_player);
        let scaled = |counts: &[u64], of: u64| {
            let most = counts.iter().copied().max().unwrap_or(0).max(1);
            let heat = |(cell, &count): (Cell, &u64)| Heat {
                cell,
                warmth: count as f64 / most as f64,
                label: Share { count, of }.to_string().replace('%', ""),
            };
            grid.cells().zip(counts).filter(|(_, count)| **count > 0).map(heat).collect()
        };
        let mut by_cell = vec![Results::default(); grid.len()];
        self.ranked_openings()
            .into_iter()
            .for_each(|(named, results)| by_cell[named.played.focus().index()].merge(results));
        let worth = |(cell, results): (Cell, &Results)| {
            let share = results.of_all(results.wins[seat.index()]);
            if share.of >= FEWEST_GAMES {
                return Heat {
                    cell,
                    warmth: share.value(),
                    label: share.to_string().replace('%', ""),
                };
            }
            // One win in one game is no hundred per cent, and should not glow like it.
            let [low, high] = share.interval();
            Heat {
                cell,
                warmth: f64::midpoint(low, high),
                label: format!("{}/{}", share.count, share.of),
            }
        };
        let openings = grid
            .cells()
            .zip(&by_cell)
            .filter(|(_, results)| results.games() > 0)
            .map(worth)
            .collect();
        let results = tally.results();
        let (games, won) =
            if self.board.is_puzzle() { ("tries", "solutions") } else { ("games", "won games") };
        let used = format!("Marbles that came to each cell, for every 100 {games}");
        let decided = format!("Where the last move was, in per cent of the {won}");
        let opened = format!(
            "{} {}, in per cent of those opened there; counted where they are few",
            text::capitalise(games),
            self.first_players_wins()
        );
        [
            ("use", used, scaled(&tally.arrivals, results.games())),
            ("deciders", decided, scaled(&tally.deciders, results.decided())),
            ("openings", opened, openings),
        ]
    }

    pub fn to_html(&self) -> String {
        let title = escaped(self.board.title());
        let games = self.tally.results().games();
        let verdict: String = self
            .verdict()
            .iter()
            .map(|sentence| format!("<li>{}</li>", escaped(sentence)))
            .collect();
        format!(
            "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n<meta name=\"viewport\" content=\"width=device-width\">\n\
             <title>Playtest of {title}</title>\n<style>\n{}</style>\n<h1>{title}</h1>\n\
             <p class=\"faint\">A playtest of {}, with seed {}. Ranges are 95% confidence intervals.</p>\n\
             <ul class=\"verdict\">{verdict}</ul>\n{}</html>\n",
            include_str!("report.css"),
            self.games(games),
            self.settings.seed,
            if games > 0 { self.figures_html() } else { String::new() },
        )
    }

    fn figures_html(&self) -> String {
        let outcomes: String = self
            .outcomes()
            .iter()
            .map(|(label, share)| share_row(label, share.count, *share))
            .collect();
        let figure = |(label, figure): &(&str, String)| {
            format!("<tr><th>{label}</th><td>{}</td></tr>", escaped(figure))
        };
        let figures: String = self.figures().iter().map(figure).collect();
        let opening = |(named, results): (&crate::engine::NamedMove, &Results)| {
            share_row(
                &named.text,
                results.games(),
                results.of_all(results.wins[self.first_player.index()]),
            )
        };
        let openings: String = self.ranked_openings().into_iter().map(opening).collect();
        format!(
            "<h2>Results</h2>\n<table>{outcomes}</table>\n<table>{figures}</table>\n\
             <h2>On the board</h2>\n<div class=\"maps\">{}</div>\n<h2>Length</h2>\n{}\n\
             <h2>Openings</h2>\n<table><tr><th>move</th><th>played</th><th colspan=\"3\">{}</th></tr>{openings}</table>\n",
            self.maps_html(),
            self.lengths_html(),
            escaped(&self.first_players_wins()),
        )
    }

    /// Floors lie over one another, so each gets its own map.
    fn maps_html(&self) -> String {
        let (grid, mut html) = (self.board.grid(), String::new());
        for (_, caption, heat) in self.heat_maps() {
            for floor in heat.chunk_by(|a, b| grid.name(a.cell).floor == grid.name(b.cell).floor) {
                let place = if grid.floors() > 1 {
                    format!(" (floor {})", grid.name(floor[0].cell).floor)
                } else {
                    String::new()
                };
                let svg = sheet::heat_map(self.board, floor);
                html += &format!(
                    "<figure>{svg}<figcaption>{}{place}</figcaption></figure>\n",
                    escaped(&caption)
                );
            }
        }
        html
    }

    fn lengths_html(&self) -> String {
        let [shortest, _, longest] = self.tally.length_spread();
        let width = (longest - shortest) / 60 + 1;
        let bars: Vec<u64> = self
            .tally
            .lengths
            .get(shortest..)
            .unwrap_or_default()
            .chunks(width)
            .map(|bar| bar.iter().sum())
            .collect();
        let most = bars.iter().copied().max().unwrap_or(0).max(1);
        let bar = |(index, &games): (usize, &u64)| {
            let first = shortest + index * width;
            let last = longest.min(first + width - 1);
            let span =
                if first == last { plies(first) } else { format!("{first} to {last} plies") };
            format!(
                "<div style=\"--share:{}%\" title=\"{span}: {games}\"></div>",
                100 * games / most
            )
        };
        let bars: String = bars.iter().enumerate().map(bar).collect();
        let unfinished = self.tally.results().unfinished;
        let cut_off = if unfinished > 0 {
            format!(", with {unfinished} cut off there")
        } else {
            String::new()
        };
        format!(
            "<div class=\"lengths\">{bars}</div><div class=\"axis faint\"><span>{}</span><span>{}{cut_off}</span></div>",
            plies(shortest),
            plies(longest),
        )
    }
}

fn share_row(label: &str, count: u64, share: Share) -> String {
    let (percent, range) = (escaped(&share.to_string()), share.range());
    let bar = format!("<td class=\"bar\" style=\"--share:{:.1}%\"></td>", 100.0 * share.value());
    format!(
        "<tr><th>{}</th><td>{count}</td><td>{percent}</td>{bar}<td class=\"faint\">{range}</td></tr>\n",
        escaped(label)
    )
}

fn joined(mut first: Value, second: Value) -> Value {
    if let (Some(first), Value::Object(second)) = (first.as_object_mut(), second) {
        first.extend(second);
    }
    first
}
