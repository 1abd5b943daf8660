//! Another layout, or another size, with as much of the game as still fits on it.

use super::cards::Card;
use super::catalogue::{layouts, settings};
use super::form::{Input, Role};
use super::phrase::{Phrase, Value};
use crate::board::{CellSet, Grid, Tiling};
use crate::diagnostic::Span;
use crate::edit::carry::{self, LayoutChange};
use crate::edit::document::Document;
use crate::edit::layers::shapes_layout;
use crate::edit::refusal::{EditRefusal, Edited};
use crate::edit::{gaps, places};
use crate::syntax::tree::{Statement, Topic};

fn is_layout(statement: &Statement) -> bool {
    matches!(statement, Statement::Layout(_))
}

impl Document<'_> {
    /// With the layout of a tile. Squares that are rolled up or laid flat keep their size.
    pub(super) fn with_shape(&self, layout: Phrase) -> Edited {
        let Some(wrap) = layouts::wrap_of(layout.form).and_then(settings::wrap) else {
            return Ok(Document::new(&self.with_layout(&layout)?).with_fitting_goal(layout.form));
        };
        let is_square =
            self.layout_card().is_some_and(|card| layouts::wrap_of(card.form).is_some());
        let text = if is_square { self.text.to_owned() } else { self.with_layout(&layout)? };
        let flat = Document::new(&text);
        flat.whole_board()?;
        let lines = wrap.spelled();
        let is_old = |old: &Statement| {
            matches!(old, Statement::Wrap(_))
                || (matches!(old, Statement::Floors(_)) && !lines.is_empty())
        };
        let wrapped = flat.replace(is_old, &lines, is_layout);
        Ok(carry::carried_over(&flat, &wrapped, LayoutChange::Outline))
    }

    fn layout_card(&self) -> Option<Card> {
        self.cards().into_iter().find(|card| card.form.role == Role::Layout)
    }

    pub(super) fn with_layout(&self, layout: &Phrase) -> Edited {
        let line = layout.spelled();
        if self.board().is_none() {
            return self.with_first_layout(&line);
        }
        let before = self.whole_board()?.grid().tiling();
        let relaid = |document: &Document| document.replace(is_layout, &line, |_| false);
        let Some(whole) = Document::new(&line).into_board() else {
            return self.accept(relaid(self));
        };
        let whole = whole.grid();
        let text = relaid(&Document::new(&self.with_shapes_drawn_for(whole.tiling())));

        let is_same_shape = self.layout_card().is_some_and(|card| card.form.key == layout.form.key);
        let changed = Document::new(&text);
        let text = if !is_same_shape {
            changed.with_whole_shape(self, whole)
        } else {
            self.with_gaps_kept(&changed)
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

    /// A resized text whose `remove` names only those of this board's gaps that it still has.
    pub(in crate::edit) fn with_gaps_kept(&self, resized: &Document) -> String {
        let removals = resized.spans(|statement| matches!(statement, Statement::Remove(_)));
        if removals.is_empty() {
            return resized.text.to_owned();
        }
        let grids = self.uncut_grid().zip(resized.uncut_grid());
        let moved = grids.filter(|(old, new)| places::is_renumbered(old, new));
        let is_wrong = |span: &Span| {
            resized.board().is_none()
                || resized.has_error_in(*span)
                || (moved.is_some() && resized.names_cells(*span))
        };
        let whole = resized.uncut_grid().filter(|_| removals.iter().any(is_wrong));
        let Some(whole) = whole else { return resized.text.to_owned() };
        let names = self.gaps().unwrap_or_default();
        let new_cell = |name| match moved {
            Some((old, new)) => places::counterpart(old, new, old.find(name)?),
            None => whole.find(name),
        };
        let kept: CellSet = names.into_iter().filter_map(|(name, _)| new_cell(name)).collect();
        resized.replace(|old| self.is_removal(old), &gaps::removal(whole, &kept), shapes_layout)
    }

    /// Without the gaps and the added lines of an earlier shape, or what only squares can have.
    fn with_whole_shape(&self, earlier: &Document, whole: &Grid) -> String {
        let is_old = |statement: &Statement| match statement {
            Statement::Floors(_) | Statement::Wrap(_) => whole.tiling() != Tiling::Square,
            Statement::Line(_) => true,
            _ => earlier.is_removal(statement),
        };
        self.replace(is_old, "", |_| false)
    }

    /// A `shape` is drawn in one way on squares, and in another on hexagons.
    fn with_shapes_drawn_for(&self, tiling: Tiling) -> String {
        let mut changes = Vec::new();
        for mut card in self.cards() {
            let before = card.spelled();
            for value in card.phrases.iter_mut().flat_map(|phrase| phrase.values.values_mut()) {
                if let Value::Shape(shape) = value {
                    *shape = shape.redrawn(tiling == Tiling::Hex);
                }
            }
            let after = card.spelled();
            changes
                .extend(card.spans.first().filter(|_| after != before).map(|&span| (span, after)));
        }
        changes.sort_unstable();
        self.rewrite(changes)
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
                    if matches!(field.input, Input::Directions(_)) {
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
