//! A playtest as one HTML file that needs no other.

#[cfg(test)]
mod tests;

use askama::Template;

use super::{Playtest, Share};
use crate::messages::{Language, Message, messages};
use crate::text;

/// The lengths of the games are gathered into at most so many bars.
const MOST_BARS: usize = 60;

messages! {
    enum ReportWords {
        Title { title: String },
        Introduction { games: Message, seed: u64 },
        Results,
        OnTheBoard,
        Length,
        Openings,
        Move,
        Played,
        Fraction { count: u64, of: u64 },
        OnFloor { caption: Message, floor: u16 },
        Plies { plies: usize },
        PliesWithCutOff { plies: usize, unfinished: u64 },
        Bar { plies: usize, games: u64 },
        WideBar { first: usize, last: usize, games: u64 },
    }
}

/// The template escapes all that it is given but the pictures, which escape their own text.
#[derive(Template)]
#[template(path = "playtest/report/report.html")]
struct ReportPage<'r> {
    test: &'r Playtest<'r>,
    language: Language,
}

struct ShareRow {
    label: Message,
    count: u64,
    share: Share,
}

impl ShareRow {
    fn fraction(&self) -> ReportWords {
        ReportWords::Fraction { count: self.share.count, of: self.share.of }
    }
}

struct CaptionedMap {
    svg: String,
    caption: Message,
}

struct LengthBar {
    /// In per cent of the tallest.
    height: u64,
    title: ReportWords,
}

impl Playtest<'_> {
    pub fn to_html(&self, language: Language) -> String {
        ReportPage { test: self, language }.to_string()
    }
}

impl ReportPage<'_> {
    fn word(&self, message: impl Into<Message>) -> String {
        text::printable(&message.into().word(self.language))
    }

    fn board_title(&self) -> String {
        text::printable(self.test.board.title())
    }

    fn title(&self) -> ReportWords {
        ReportWords::Title { title: self.board_title() }
    }

    fn games(&self) -> u64 {
        self.test.tally.results().games()
    }

    fn introduction(&self) -> ReportWords {
        let games = self.test.games(self.games());
        ReportWords::Introduction { games, seed: self.test.settings.seed }
    }

    fn outcomes(&self) -> Vec<ShareRow> {
        let row = |(label, share): (Message, Share)| ShareRow { label, count: share.count, share };
        self.test.outcomes().into_iter().map(row).collect()
    }

    fn openings(&self) -> Vec<ShareRow> {
        let rows = self.test.ranked_openings().into_iter().map(|(named, results)| ShareRow {
            label: Message::verbatim(&named.text),
            count: results.games(),
            share: results.won_by(self.test.first_player),
        });
        rows.collect()
    }

    fn maps(&self) -> Vec<CaptionedMap> {
        let mut maps = Vec::new();
        for map in self.test.heat_maps() {
            for picture in map.pictures(self.test.board) {
                let caption = map.caption.clone();
                let caption = match picture.floor {
                    Some(floor) => ReportWords::OnFloor { caption, floor }.into(),
                    None => caption,
                };
                maps.push(CaptionedMap { svg: picture.svg, caption });
            }
        }
        maps
    }

    fn length_bars(&self) -> Vec<LengthBar> {
        let [shortest, _, longest] = self.test.tally.length_spread();
        let width = (longest - shortest) / MOST_BARS + 1;
        let lengths = self.test.tally.lengths.get(shortest..=longest).unwrap_or_default();
        let counts: Vec<u64> = lengths.chunks(width).map(|bar| bar.iter().sum()).collect();
        let most = counts.iter().copied().max().unwrap_or(0).max(1);
        let bar = |(first, games): (usize, u64)| {
            let last = longest.min(first + width - 1);
            let title = if first == last {
                ReportWords::Bar { plies: first, games }
            } else {
                ReportWords::WideBar { first, last, games }
            };
            LengthBar { height: 100 * games / most, title }
        };
        (shortest..).step_by(width).zip(counts).map(bar).collect()
    }

    /// The labels at the two ends of the bars.
    fn length_axis(&self) -> [ReportWords; 2] {
        let [shortest, _, longest] = self.test.tally.length_spread();
        let end = match self.test.tally.results().unfinished {
            0 => ReportWords::Plies { plies: longest },
            unfinished => ReportWords::PliesWithCutOff { plies: longest, unfinished },
        };
        [ReportWords::Plies { plies: shortest }, end]
    }
}
