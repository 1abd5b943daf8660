//! Another layout, or another size, with as much of the game as still fits on it.

use super::form::{Input, Role};
use super::phrase::Phrase;
use crate::board::{CellSet, Grid, Tiling};
use crate::edit::carry::{self, LayoutChange};
use crate::edit::document::Document;
use crate::edit::gaps;
use crate::edit::layers::shapes_layout;
use crate::edit::refusal::{EditRefusal, Edited};
use crate::syntax::tree::{Statement, Topic};

fn is_layout(statement: &Statement) -> bool {
    matches!(statement, Statement::Layout(_))
}

impl Document<'_> {
    pub(super) fn with_layout(&self, layout: &Phrase) -> Edited {
        let line = layout.spelled();
        if self.board().is_none() {
            return self.with_first_layout(&line);
        }
        let before = self.whole_board()?.grid().tiling();
        let text = self.replace(is_layout, &line, |_| false);
        let Some(whole) = Document::new(&line).into_board() else { return self.accept(text) };
        let whole = whole.grid();

        let old = self.cards().into_iter().find(|card| card.form.role == Role::Layout);
        let is_same_shape = old.is_some_and(|card| card.form.key == layout.form.key);
        let changed = Document::new(&text);
        let text = if !is_same_shape {
            changed.with_whole_shape(self, whole)
        } else if changed.board().is_none() {
            changed.replace(|old| self.is_removal(old), &self.gaps_on(whole), shapes_layout)
        } else {
            text.clone()
        };
        let text = carry::carried_over(self, &text, LayoutChange::Outline);
        if whole.tiling() == before {
            return Ok(text);
        }
        Ok(Document::new(&text).without_lost_directions())
    }

    /// In place of one that makes no board, if there is such a one and it can be read.
    fn with_first_layout(&self, line: &str) -> Edited {
        if !self.spans(|old| matches!(old, Statement::Broken(Topic::Layout))).is_empty() {
            return Err(EditRefusal::Unready);
        }
        if self.spans(is_layout).is_empty() {
            return Ok(self.with_statement(line));
        }
        Ok(self.replace(is_layout, line, |_| false))
    }

    /// Without the gaps of an earlier shape, or floors that the new one cannot have.
    fn with_whole_shape(&self, earlier: &Document, whole: &Grid) -> String {
        let is_old = |statement: &Statement| match statement {
            Statement::Floors(_) => whole.tiling() != Tiling::Square,
            _ => earlier.is_removal(statement),
        };
        self.replace(is_old, "", |_| false)
    }

    /// A `remove` for those of this board's gaps that another grid has too.
    fn gaps_on(&self, whole: &Grid) -> String {
        let names = self.gaps().unwrap_or_default();
        let kept: CellSet = names.into_iter().filter_map(|(name, _)| whole.find(name)).collect();
        gaps::removal(whole, &kept)
    }

    /// A rule that names directions of another layout goes back to the usual ones.
    fn without_lost_directions(&self) -> String {
        let mut changes = Vec::new();
        for mut card in self.cards() {
            let Some(&span) = card.spans.first().filter(|span| self.has_error_in(**span)) else {
                continue;
            };
            for phrase in &mut card.phrases {
                for field in &phrase.form.fields {
                    if matches!(field.input, Input::Directions { .. }) {
                        phrase.values.remove(field.key);
                    }
                }
            }
            if matches!(card.form.role, Role::Rule | Role::Condition) {
                changes.push((span, card.spelled()));
            }
        }
        changes.sort_unstable();
        self.rewrite(changes)
    }
}
