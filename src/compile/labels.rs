//! `label` statements.

use super::outline::Outline;
use super::regions::Regions;
use super::reporter::Reporter;
use super::source_map::SourceMap;
use crate::board::{CellSet, Label};
use crate::diagnostic::{Code, Diagnostic};
use crate::limits;
use crate::messages::messages;
use crate::syntax::tree::{Topic, Word};

messages! {
    enum BadLabel {
        Long { characters: usize, limit: usize },
        LongHelp,
        TooMany { limit: usize },
        TooManyHelp,
    }
}

/// A later label replaces an earlier one on the same cell, and a blank one only clears it.
pub(super) fn labels(
    outline: &Outline,
    regions: &Regions,
    spans: &mut SourceMap,
    reporter: &mut Reporter,
) -> Vec<Label> {
    reporter.topic = Topic::Text;
    if let Some((_, extra)) = outline.labels.get(limits::LABELS) {
        let cause = BadLabel::TooMany { limit: limits::LABELS };
        reporter.add(Diagnostic::new(Code::TooLarge, cause, BadLabel::TooManyHelp).at(extra.span));
        return Vec::new();
    }
    let mut sound = Vec::new();
    for &(region, text) in &outline.labels {
        let cells = regions.cells(region, reporter);
        if let (Some(cells), Some(())) = (cells, reporter.ok(check_length(text))) {
            sound.push((text, cells));
        }
    }
    let mut labels = Vec::new();
    let mut taken = CellSet::default();
    for (text, wanted) in sound.into_iter().rev() {
        let cells = wanted.difference(&taken);
        taken = taken.union(&wanted);
        if !cells.is_empty() && !text.value.trim().is_empty() {
            labels.push(Label { text: text.value.clone(), cells });
            spans.labels.push(text.span);
        }
    }
    labels.reverse();
    spans.labels.reverse();
    labels
}

fn check_length(text: &Word) -> Result<(), Diagnostic> {
    let characters = text.value.chars().count();
    if characters <= limits::LABEL_CHARACTERS {
        return Ok(());
    }
    let cause = BadLabel::Long { characters, limit: limits::LABEL_CHARACTERS };
    Err(Diagnostic::new(Code::TooLarge, cause, BadLabel::LongHelp).at(text.span))
}
