//! Edits of a source that has variants.
//!
//! An edit is meant for the board itself, or for the last of the variants that are chosen. For a
//! variant, the choice is written out as a plain source, that is edited like any other, and the
//! topics on which it then differs are written back into the variant. So no form or brush need
//! know of variants.

mod block;
mod plain;
#[cfg(test)]
mod tests;
mod upkeep;

pub(super) use plain::bare;

use super::carry::LayoutChange;
use super::document::Document;
use super::forms::{Edit, GoalNews};
use super::losses::Loss;
use super::paint::{Brush, Stroke};
use super::refusal::{EditRefusal, Edited};
use crate::compile::Symmetry;
use crate::messages::Language;
use crate::variants::Family;

/// A source, and the variants of it that are chosen, in their order.
#[derive(Clone, Copy)]
pub(crate) struct Target<'t> {
    pub source: &'t str,
    pub chosen: &'t [String],
}

#[derive(Debug, Default)]
pub(crate) struct Revision {
    pub source: String,
    /// As they are called by now.
    pub chosen: Vec<String>,
    pub losses: Vec<Loss>,
    pub goal: Option<GoalNews>,
    /// The variants that could not follow a change to the board, and stay as they were.
    pub left_behind: Vec<String>,
    /// The id of the card that was added, if one was.
    pub card: Option<String>,
}

impl<'t> Target<'t> {
    /// For reading only: its statements are not in the order of its text. `None` if the source has
    /// no such variants.
    pub fn document(self) -> Option<Document<'t>> {
        if self.chosen.is_empty() {
            return Some(Document::new(self.source));
        }
        let family = Family::parse(self.source);
        let choice = family.choose(self.chosen).ok()?;
        let tokens = crate::syntax::tokens(self.source);
        Some(Document::compiled(
            self.source,
            family.statements(&choice),
            tokens,
            family.faults_of(&choice),
        ))
    }

    pub fn edited(
        self,
        edit: &Edit,
        symmetries: &[Symmetry],
        language: Language,
    ) -> Result<Revision, EditRefusal> {
        if edit.is_of_variants() {
            return Document::new(self.source).with_variants_edited(edit, self.chosen, language);
        }
        let mut card = None;
        let mut goal = None;
        let mut revision = self.revised(|document| {
            let edited = document.edited(edit, symmetries, language)?;
            if let Edit::Add { form, kind } = edit {
                let later = Document::new(&edited);
                card = later.newest_card(form, kind.as_deref());
                if edit.is_of_layout() {
                    goal = document.goal_news(&later);
                }
            }
            Ok((edited, LayoutChange::Outline))
        })?;
        if !edit.is_of_layout() {
            revision.losses.clear();
        }
        Ok(Revision { card, goal, ..revision })
    }

    pub fn painted(
        self,
        brush: Brush,
        stroke: &Stroke,
        symmetries: &[Symmetry],
    ) -> Result<Revision, EditRefusal> {
        let mut revision = self.revised(|document| {
            let painted = document.painted(brush, stroke, symmetries)?;
            Ok((painted, document.layout_change(brush, stroke, symmetries)))
        })?;
        // Whoever erases a groove, or cuts out a marble's cell, sees it go.
        match brush {
            Brush::Points => revision.losses.retain(|loss| *loss != Loss::Gaps),
            Brush::Gap(_) => {
                revision.losses.retain(|loss| matches!(loss, Loss::Lines | Loss::Labels))
            }
            Brush::Arrow(_) | Brush::Groove | Brush::Marble(_) | Brush::Line { .. } => {
                revision.losses.clear()
            }
        }
        Ok(revision)
    }

    /// After any change to the statements.
    pub fn rewritten(self, rewrite: impl FnOnce(&Document) -> String) -> Edited {
        Ok(self.revised(|document| Ok((rewrite(document), LayoutChange::Outline)))?.source)
    }

    fn revised(
        self,
        revise: impl FnOnce(&Document) -> Result<(String, LayoutChange), EditRefusal>,
    ) -> Result<Revision, EditRefusal> {
        let whole = self.document().ok_or(EditRefusal::Gone)?;
        let ((source, left_behind), losses) = if self.chosen.is_empty() {
            let (text, change) = revise(&whole)?;
            let later = Document::new(&text);
            (upkeep::with_variants_kept(&whole, &later, change)?, whole.losses(&later))
        } else {
            // Written out, a picture would lose the `#` that shows it to be misread.
            if !whole.misread.is_empty() {
                return Err(EditRefusal::Unready);
            }
            let text = plain::source(self.source, &whole.statements);
            let earlier = Document::new(&text);
            let (text, _) = revise(&earlier)?;
            let later = Document::new(&text);
            let source = block::written_back(self, &later)?;
            upkeep::check_alone(self, &source)?;
            ((source, Vec::new()), earlier.losses(&later))
        };
        Ok(Revision {
            source,
            chosen: self.chosen.to_vec(),
            losses,
            left_behind,
            ..Revision::default()
        })
    }
}
