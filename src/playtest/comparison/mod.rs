//! Several playtests side by side: one table, and which of its differences are more than chance.

mod differences;
mod measure;
mod report;
mod series;
mod significance;
mod summary;
mod table;
#[cfg(test)]
mod tests;
mod verdict;

use differences::Differences;
pub(crate) use series::{Entrant, Series};
pub(crate) use summary::ComparisonSummary;
pub(crate) use table::{Entry, Table};

use super::Playtest;
use crate::messages::spaced;

/// What a row is known by.
#[derive(Clone, Debug, Default)]
pub(crate) struct RowName {
    /// In the table and the sentences. No two rows share it.
    pub shown: String,
    /// The file or the gallery's board.
    pub board: String,
    pub variants: Vec<String>,
}

impl RowName {
    /// For boards and their choices. The first board's variants go by their own names alone.
    pub fn of_all(choices: impl IntoIterator<Item = (String, Vec<String>)>) -> Vec<Self> {
        let mut names: Vec<Self> = Vec::new();
        for (board, variants) in choices {
            let is_of_first = names
                .first()
                .is_some_and(|first| first.board == board && first.variants.is_empty());
            let words: Vec<String> = variants.iter().map(|name| spaced(name)).collect();
            let plain = match (words.join("+"), is_of_first) {
                (choice, _) if choice.is_empty() => board.clone(),
                (choice, true) => choice,
                (choice, false) => format!("{board}+{choice}"),
            };
            let mut shown = plain.clone();
            for number in 2.. {
                if names.iter().all(|name| name.shown != shown) {
                    break;
                }
                shown = format!("{plain} #{number}");
            }
            names.push(Self { shown, board, variants });
        }
        names
    }
}

pub(crate) struct Row<'r> {
    pub name: &'r RowName,
    pub test: &'r Playtest<'r>,
}

pub(crate) struct Comparison<'r> {
    pub rows: Vec<Row<'r>>,
    differences: Differences,
}

impl<'r> Comparison<'r> {
    pub fn new(rows: Vec<Row<'r>>) -> Self {
        Self { differences: Differences::among(&rows), rows }
    }

    /// For games that are still being played. Whoever looks again and again will see a difference
    /// in the end, so none is looked for.
    pub fn unjudged(rows: Vec<Row<'r>>) -> Self {
        Self { differences: Differences::default(), rows }
    }

    /// Of all the rows together, without the games for skill.
    pub fn games(&self) -> u64 {
        self.rows.iter().map(|row| row.test.tally.results().games()).sum()
    }

    /// Whether every game that was asked for has been played.
    pub fn is_whole(&self) -> bool {
        self.rows.iter().all(|row| row.test.is_whole())
    }
}
