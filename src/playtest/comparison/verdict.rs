//! Which differences of a comparison are more than chance, in plain sentences.

use std::collections::BTreeSet;

use super::Comparison;
use super::measure::Measure;
use crate::messages::{Argument, Message, messages};
use crate::playtest::Played;
use crate::playtest::balance::MANY_UNFINISHED;

/// Where one measure would need more sentences, only its widest gap is told.
const MOST_SENTENCES: usize = 3;

messages! {
    enum ComparisonVerdict {
        Alone,
        TooFew { played: Played },
        Alike { played: Played },
        Unlike { measures: Message },
        Higher { measure: &'static str, place: usize, played: Played, higher: Message, lower: Message },
        ManyPairs { count: usize, pairs: usize },
        OthersLuck,
        OtherPlayers,
        Unfinished { rows: Message, played: Played },
        Stopped { played: Played },
    }

    enum ComparisonTerm {
        Measure { measure: &'static str },
        Row { name: String, figure: Message },
    }
}

impl Comparison<'_> {
    /// The first sentence answers the question, and the others give the particulars.
    pub fn verdict(&self) -> Vec<Message> {
        let played = self.played();
        let mut sentences = self.findings();
        let players: BTreeSet<usize> =
            self.rows.iter().map(|row| row.test.board.seats().len()).collect();
        if players.len() > 1 {
            sentences.push(ComparisonVerdict::OtherPlayers.into());
        }
        let mut cut_off = Vec::new();
        for row in &self.rows {
            let results = row.test.tally.results();
            if results.of_all(results.unfinished).value() >= MANY_UNFINISHED {
                cut_off.push(row.name.shown.as_str());
            }
        }
        if !cut_off.is_empty() {
            sentences.push(
                ComparisonVerdict::Unfinished { rows: Message::some_of(cut_off), played }.into(),
            );
        }
        if !self.is_whole() {
            sentences.push(ComparisonVerdict::Stopped { played }.into());
        }
        sentences
    }

    fn findings(&self) -> Vec<Message> {
        let played = self.played();
        let differences = &self.differences;
        if self.rows.len() < 2 {
            return vec![ComparisonVerdict::Alone.into()];
        }
        if differences.tried.is_empty() {
            return vec![ComparisonVerdict::TooFew { played }.into()];
        }
        let measures: BTreeSet<Measure> =
            differences.found.iter().map(|found| found.measure).collect();
        if measures.is_empty() {
            return vec![ComparisonVerdict::Alike { played }.into()];
        }
        let mut names: Vec<&str> = measures.iter().map(|measure| measure.name()).collect();
        names.dedup();
        let named =
            Message::all_of(names.into_iter().map(|measure| ComparisonTerm::Measure { measure }));
        let mut sentences = vec![ComparisonVerdict::Unlike { measures: named }.into()];
        sentences.extend(measures.into_iter().flat_map(|measure| self.particulars(measure)));
        if differences.found.len() < differences.tried.values().sum() {
            sentences.push(ComparisonVerdict::OthersLuck.into());
        }
        sentences
    }

    /// Rows that are above the very same others share a sentence.
    fn particulars(&self, measure: Measure) -> Vec<Message> {
        let value = |row: usize| measure.value(self.rows[row].test);
        let mut falling: Vec<usize> = (0..self.rows.len()).collect();
        falling.sort_by(|&a, &b| value(b).total_cmp(&value(a)));
        let pairs: BTreeSet<(usize, usize)> =
            self.differences.of(measure).map(|found| (found.higher, found.lower)).collect();

        let mut groups: Vec<(Vec<usize>, Vec<usize>)> = Vec::new();
        for &row in &falling {
            let below: Vec<usize> =
                falling.iter().copied().filter(|&other| pairs.contains(&(row, other))).collect();
            match groups.iter_mut().find(|(_, lower)| *lower == below) {
                Some((higher, _)) => higher.push(row),
                None if below.is_empty() => {}
                None => groups.push((vec![row], below)),
            }
        }
        if groups.len() <= MOST_SENTENCES {
            return groups
                .iter()
                .map(|(higher, lower)| self.higher(measure, higher, lower))
                .collect();
        }

        let gap = |&(higher, lower): &(usize, usize)| value(higher) - value(lower);
        let widest = pairs.iter().max_by(|a, b| gap(a).total_cmp(&gap(b)));
        let tried = self.differences.tried.get(&measure).copied().unwrap_or(0);
        let count = ComparisonVerdict::ManyPairs { count: pairs.len(), pairs: tried };
        Vec::from_iter(
            widest.map(|&(higher, lower)| self.higher(measure, &[higher], &[lower]).then(count)),
        )
    }

    fn higher(&self, measure: Measure, higher: &[usize], lower: &[usize]) -> Message {
        let with_figure = |&row: &usize| {
            let row = &self.rows[row];
            let figure = match measure.sample(row.test) {
                Some(sample) => sample.shown.into_message(),
                None => Message::decimal(row.test.tally.mean_plies(), 1),
            };
            ComparisonTerm::Row { name: row.name.shown.clone(), figure }
        };
        ComparisonVerdict::Higher {
            measure: measure.name(),
            place: if let Measure::Wins(place) = measure { place + 1 } else { 1 },
            played: self.played(),
            higher: Message::all_of(higher.iter().map(with_figure)),
            lower: Message::all_of(lower.iter().map(with_figure)),
        }
        .into()
    }
}
