//! The variants themselves as cards: adding, naming, describing and removing them.

use super::cards::{self, Card};
use super::catalogue;
use super::change::Change;
use super::edit::Edit;
use super::names;
use super::phrase::Value;
use crate::diagnostic::Span;
use crate::edit::document::Document;
use crate::edit::refusal::{EditRefusal, Edited};
use crate::edit::spelling;
use crate::edit::variants::{Revision, bare};
use crate::limits;
use crate::messages::{Language, Message, messages};
use crate::syntax::Meaning;
use crate::syntax::tree::{self, Spanned, Statement, Subject, Variant};
use crate::text::fold;

const FORM: &str = "variant";

messages! {
    /// It is written into a source, so it must be one word.
    enum NewVariant {
        Name,
    }
}

/// A line of a variant that describes it, with the field that shows it.
fn description(change: &tree::Change) -> Option<(&'static str, &str)> {
    let (tree::Change::Replace(statement) | tree::Change::Also(statement)) = change else {
        return None;
    };
    match &statement.value {
        Statement::About(text) => Some(("about", text)),
        Statement::AboutIn(Language::Hungarian, text) => Some(("about hu", text)),
        _ => None,
    }
}

/// Its lines, but for those that describe it.
fn changes(variant: &Variant) -> impl Iterator<Item = Span> {
    variant
        .changes
        .iter()
        .filter(|change| description(&change.value).is_none())
        .map(|change| change.span)
}

impl Edit {
    pub(in crate::edit) fn is_of_variants(&self) -> bool {
        self.form_or_card().starts_with(FORM)
    }
}

impl Document<'_> {
    /// Each with what the variant changes, line by line.
    pub fn variant_cards(&self) -> Vec<(Card, Vec<String>)> {
        let card = |variant: Spanned<&Variant>| {
            let mut phrase =
                catalogue::blank(FORM)?.with("name", Value::word(&variant.value.name.value));
            for (key, text) in
                variant.value.changes.iter().filter_map(|change| description(&change.value))
            {
                let joined =
                    phrase.word(key).map_or(text.to_owned(), |before| format!("{before} {text}"));
                phrase = phrase.with(key, Value::Word(joined));
            }
            Some(Card::new(phrase).at(variant.span))
        };
        let lines = |variant: Spanned<&Variant>| {
            changes(variant.value).map(|span| bare(self.text, span)).collect()
        };
        let cards = cards::numbered(self.variants().filter_map(card).collect());
        cards.into_iter().zip(self.variants().map(lines)).collect()
    }

    /// A new variant is chosen alone, so that the next edits go into it.
    pub(in crate::edit) fn with_variants_edited(
        &self,
        edit: &Edit,
        chosen: &[String],
        language: Language,
    ) -> Result<Revision, EditRefusal> {
        let cards = self.variant_cards();
        let revision = |source, chosen| Revision { source, chosen, ..Revision::default() };
        if let Edit::Add { .. } = edit {
            if cards.len() >= limits::VARIANTS {
                return Err(EditRefusal::TooManyVariants { limit: limits::VARIANTS });
            }
            let name = self
                .unused_name(Meaning::Variant, &[Message::from(NewVariant::Name).word(language)]);
            let source = format!("{}\n\nvariant {name} {{\n}}\n", self.text.trim_end());
            return Ok(Revision {
                card: Some(format!("{FORM}-{}", cards.len())),
                ..revision(source, vec![name])
            });
        }

        let mut known = cards.iter().zip(self.variants());
        let (_, variant) =
            known.find(|((card, _), _)| card.id == edit.form_or_card()).ok_or(EditRefusal::Gone)?;
        let old = &variant.value.name;
        let is_it = |name: &String| fold(name) == fold(&old.value);
        let mut chosen = chosen.to_vec();
        let source = match edit {
            Edit::Remove { .. } => {
                chosen.retain(|name| !is_it(name));
                self.without_block(variant.span)
            }
            Edit::Revert { line, .. } => {
                self.rewrite([(changes(variant.value).nth(*line).ok_or(EditRefusal::Gone)?, "")])
            }
            Edit::Set { field, change: Change::Word(typed), .. } if field == "name" => {
                let new = names::checked(typed)?;
                if !is_it(&new) && self.variant(&new).is_some() {
                    return Err(EditRefusal::VariantTaken { name: Message::quoted(&new) });
                }
                chosen.iter_mut().filter(|name| is_it(name)).for_each(|name| name.clone_from(&new));
                self.rewrite([(old.span, new)])
            }
            Edit::Set { field, change: Change::Word(typed), .. } => {
                self.described(&old.value, field, typed)?
            }
            _ => return Err(EditRefusal::Gone),
        };
        Ok(revision(source, chosen))
    }

    /// The comments in it are about it, and go with it.
    fn without_block(&self, block: Span) -> String {
        let emptied =
            format!("{}variant gone {{}}{}", &self.text[..block.start], &self.text[block.end..]);
        let rest = Span::new(block.start, emptied.len() - (self.text.len() - block.end));
        Document::new(&emptied).rewrite([(rest, "")])
    }

    fn described(&self, name: &str, field: &str, typed: &str) -> Edited {
        let language = match field {
            "about" => Language::English,
            "about hu" => Language::Hungarian,
            _ => return Err(EditRefusal::Gone),
        };
        let text = typed.split_whitespace().collect::<Vec<_>>().join(" ");
        let line = (!text.is_empty()).then(|| format!("{field} {}", spelling::quoted(&text)));
        Ok(self.with_topics(name, vec![(Subject::About(language.code()), Vec::from_iter(line))]))
    }
}
