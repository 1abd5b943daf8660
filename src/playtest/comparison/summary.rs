//! A comparison for programs to read. docs/playtesting.md describes the fields.

use serde::Serialize;

use super::differences::Difference;
use super::measure::Measure;
use super::{Comparison, Row, table};
use crate::messages::Language;
use crate::playtest::Summary;
use crate::playtest::balance::Balance;

#[derive(Serialize)]
pub(crate) struct ComparisonSummary {
    rows: Vec<RowSummary>,
    differences: Vec<FoundDifference>,
    verdict: Vec<String>,
}

#[derive(Serialize)]
struct RowSummary {
    name: String,
    board: String,
    variants: Vec<String>,
    title: String,
    first: String,
    fairness: Option<&'static str>,
    #[serde(flatten)]
    summary: Summary,
}

#[derive(Serialize)]
struct FoundDifference {
    measure: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    place: Option<usize>,
    higher: String,
    lower: String,
    p: f64,
}

impl RowSummary {
    fn new(&Row { name, test }: &Row, language: Language) -> Self {
        let fairness = table::balance(test).map(|balance| match balance {
            Balance::Fair => "fair",
            Balance::Edge(_) => "edge",
            Balance::OneSided(_) => "one-sided",
            Balance::Handicap(_) => "handicap",
            Balance::FewWinners | Balance::ManyUnfinished | Balance::Open => "open",
        });
        Self {
            name: name.shown.clone(),
            board: name.board.clone(),
            variants: name.variants.clone(),
            title: test.board.title().to_owned(),
            first: test.board.colour_name(test.board.first()).to_owned(),
            fairness,
            summary: test.to_json(language),
        }
    }
}

impl Comparison<'_> {
    pub fn to_json(&self, language: Language) -> ComparisonSummary {
        let name = |row: usize| self.rows[row].name.shown.clone();
        let difference =
            |&Difference { measure, higher, lower, chance }: &Difference| FoundDifference {
                measure: measure.name(),
                place: if let Measure::Wins(place) = measure { Some(place + 1) } else { None },
                higher: name(higher),
                lower: name(lower),
                p: chance,
            };
        ComparisonSummary {
            rows: self.rows.iter().map(|row| RowSummary::new(row, language)).collect(),
            differences: self.differences.found.iter().map(difference).collect(),
            verdict: self.verdict().iter().map(|sentence| sentence.word(language)).collect(),
        }
    }
}
