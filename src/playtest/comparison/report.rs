//! A comparison as one HTML file that needs no other.

use askama::Template;

use super::{Comparison, Row, Table};
use crate::messages::{Language, Message, messages};
use crate::sheet::Picture;
use crate::text;

messages! {
    enum ComparisonReport {
        Title,
        Introduction { seed: u64 },
        Each,
    }
}

/// The template escapes all that it is given but the pictures, which escape their own text.
#[derive(Template)]
#[template(path = "playtest/comparison/report.html")]
struct ReportPage<'r> {
    comparison: &'r Comparison<'r>,
    table: Table,
    language: Language,
}

impl Comparison<'_> {
    /// All its rows have the same.
    pub fn seed(&self) -> u64 {
        self.rows.first().map_or(0, |row| row.test.settings.seed)
    }

    pub fn to_html(&self, language: Language) -> String {
        ReportPage { comparison: self, table: self.table(), language }.to_string()
    }
}

impl ReportPage<'_> {
    fn word(&self, message: impl Into<Message>) -> String {
        text::printable(&message.into().word(self.language))
    }

    fn introduction(&self) -> ComparisonReport {
        ComparisonReport::Introduction { seed: self.comparison.seed() }
    }

    fn picture(&self, row: &Row) -> String {
        Picture::new(row.test.board, &row.test.board.design().start).svg
    }
}
