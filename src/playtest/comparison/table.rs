//! The table of a comparison, for the terminal, the report and the studio.

use std::cmp::Ordering;

use super::measure::Measure;
use super::{Comparison, Row};
use crate::messages::{Argument, Message, messages};
use crate::playtest::balance::Balance;
use crate::playtest::{Played, Playtest, Share};

messages! {
    enum ComparisonTable {
        Heading { column: &'static str, played: Played },
        Meaning { column: &'static str },
        Spread { shortest: usize, longest: usize },
        Marks { first: String },
    }

    enum FairnessWord {
        Fair,
        Edge { name: Message },
        OneSided { name: Message },
        Handicap { name: Message },
        Open,
    }
}

pub(crate) struct Table {
    pub columns: Vec<Heading>,
    /// Each row's name, and an entry for each column.
    pub rows: Vec<(String, Vec<Entry>)>,
    /// What the less plain columns and the marks mean.
    pub notes: Vec<Message>,
}

pub(crate) struct Heading {
    /// What programs call it.
    pub name: &'static str,
    pub label: Message,
}

pub(crate) struct Entry {
    pub figure: Message,
    /// Where the true figure may lie; for a length, where the games did.
    pub range: Option<Message>,
    /// `None` if it is no share, or one of too few games to be drawn.
    pub share: Option<Share>,
    /// Whether it is surely above the first row's, or below.
    pub side: Ordering,
}

#[derive(Clone, Copy)]
enum Column {
    Games,
    Fairness,
    Measured(Measure),
    Unfinished,
}

impl Column {
    fn name(self) -> &'static str {
        match self {
            Self::Games => "games",
            Self::Fairness => "fairness",
            Self::Measured(Measure::Wins(_)) => "first",
            Self::Measured(measure) => measure.name(),
            Self::Unfinished => "unfinished",
        }
    }

    fn suits(self, test: &Playtest) -> bool {
        match self {
            Self::Games | Self::Measured(Measure::Length) => true,
            Self::Measured(Measure::Solved) => test.board.is_puzzle(),
            Self::Fairness | Self::Measured(_) => !test.board.is_puzzle(),
            Self::Unfinished => test.tally.results().unfinished > 0,
        }
    }
}

impl Entry {
    fn plain(figure: impl Argument) -> Self {
        Self { figure: figure.into_message(), range: None, share: None, side: Ordering::Equal }
    }

    fn blank() -> Self {
        Self::plain("–")
    }

    fn of_share(share: Share) -> Self {
        if share.of == 0 {
            return Self::blank();
        }
        let telling = share.is_telling().then_some(share);
        Self { range: telling.map(Share::range), share: telling, ..Self::plain(share.figure()) }
    }

    fn of_length(test: &Playtest) -> Self {
        let [shortest, _, longest] = test.tally.length_spread();
        let spread = ComparisonTable::Spread { shortest, longest };
        let mean = Message::decimal(test.tally.mean_plies(), 1);
        Self { range: (shortest < longest).then(|| spread.into()), ..Self::plain(mean) }
    }

    pub fn mark(&self) -> &'static str {
        match self.side {
            Ordering::Greater => "▲",
            Ordering::Less => "▼",
            Ordering::Equal => "",
        }
    }
}

/// `None` for a puzzle, and for players of different strengths.
pub(super) fn balance(test: &Playtest) -> Option<Balance> {
    let is_judged = !test.board.is_puzzle() && test.is_even_match();
    is_judged.then(|| test.tally.results().balance(test.board.seats().len()))
}

fn fairness(test: &Playtest) -> Option<FairnessWord> {
    let name = |seat| test.board.colour_word(seat);
    Some(match balance(test)? {
        Balance::Fair => FairnessWord::Fair,
        Balance::Edge(seat) => FairnessWord::Edge { name: name(seat) },
        Balance::OneSided(seat) => FairnessWord::OneSided { name: name(seat) },
        Balance::Handicap(seat) => FairnessWord::Handicap { name: name(seat) },
        Balance::FewWinners | Balance::ManyUnfinished | Balance::Open => FairnessWord::Open,
    })
}

impl Comparison<'_> {
    /// Tries only if every row is a puzzle.
    pub fn played(&self) -> Played {
        let are_puzzles = self.rows.iter().all(|row| row.test.board.is_puzzle());
        if are_puzzles { Played::Tries } else { Played::Games }
    }

    pub fn table(&self) -> Table {
        use Measure::{Draws, Length, Skill, Solved, Wins};
        let measured = [Wins(0), Solved, Draws, Length, Skill].map(Column::Measured);
        let mut columns =
            [&[Column::Games, Column::Fairness], &measured[..], &[Column::Unfinished]].concat();
        columns.retain(|column| self.rows.iter().any(|row| column.suits(row.test)));

        let heading = |column: &Column| Heading {
            name: column.name(),
            label: ComparisonTable::Heading { column: column.name(), played: self.played() }.into(),
        };
        let row = |(place, row): (usize, &Row)| {
            let entries = columns.iter().map(|&column| self.entry(column, place));
            (row.name.shown.clone(), entries.collect())
        };
        let rows: Vec<(String, Vec<Entry>)> = self.rows.iter().enumerate().map(row).collect();

        let explained = columns
            .iter()
            .filter(|column| matches!(column, Column::Measured(Wins(_) | Length | Skill)));
        let mut notes: Vec<Message> = explained
            .map(|column| ComparisonTable::Meaning { column: column.name() }.into())
            .collect();
        if rows.iter().flat_map(|(_, entries)| entries).any(|entry| entry.side.is_ne()) {
            notes.push(ComparisonTable::Marks { first: rows[0].0.clone() }.into());
        }
        Table { columns: columns.iter().map(heading).collect(), rows, notes }
    }

    fn entry(&self, column: Column, row: usize) -> Entry {
        let test = self.rows[row].test;
        let results = test.tally.results();
        match column {
            Column::Games => Entry::plain(results.games()),
            Column::Unfinished => Entry::of_share(results.of_all(results.unfinished)),
            _ if results.games() == 0 || !column.suits(test) => Entry::blank(),
            Column::Fairness => fairness(test).map_or_else(Entry::blank, Entry::plain),
            Column::Measured(measure) => {
                let entry = match measure.sample(test) {
                    Some(sample) => Entry::of_share(sample.shown),
                    None => Entry::of_length(test),
                };
                Entry { side: self.differences.beside_the_first(measure, row), ..entry }
            }
        }
    }
}
