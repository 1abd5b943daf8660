//! Every form, each beside the code that reads it from the syntax tree.
//!
//! The readers match the tree exhaustively, so a new statement, option or condition cannot be added
//! to the language without a field here. The studio's page needs no change for it.

pub(super) mod effects;
pub(super) mod goals;
pub(super) mod layouts;
pub(super) mod moves;
pub(super) mod settings;
mod tilings;

use std::sync::LazyLock;

use super::form::{Field, Form, Input, Ways};
use super::phrase::Phrase;
use crate::messages::{Message, messages};

messages! {
    /// Words that several forms share.
    enum FormCommon {
        Where,
        Anywhere,
        NoLimit,
        Along,
        Ways,
        UpTo,
        NoMore,
    }
}

pub(super) fn forms() -> &'static [Form] {
    static FORMS: LazyLock<Vec<Form>> = LazyLock::new(|| {
        let groups =
            [layouts::forms(), moves::forms(), effects::forms(), goals::forms(), settings::forms()];
        groups.into_iter().flatten().collect()
    });
    &FORMS
}

/// The forms that a designer can add.
pub(crate) fn offers() -> impl Iterator<Item = &'static Form> {
    forms().iter().filter(|form| form.is_offered)
}

/// Whether one click on a tile writes this very statement.
pub(in crate::edit) fn is_on_a_tile(statement: &str) -> bool {
    offers().any(|form| form.head == statement)
}

pub(super) fn form(key: &str) -> Option<&'static Form> {
    forms().iter().find(|form| form.key == key)
}

pub(super) fn blank(key: &str) -> Option<Phrase> {
    form(key).map(Phrase::blank)
}

/// The number that follows a statement's first words.
fn count(label: impl Into<Message>, least: u32, usual: u32, most: u32) -> Field {
    Field::new("count", " {}", label, Input::count(least, usual, most))
}

/// `in REGION`.
fn inside() -> Field {
    Field::new("in", " in {}", FormCommon::Where, Input::Region).or(FormCommon::Anywhere)
}

/// `along DIRS`.
fn along(ways: Ways) -> Field {
    let label = if ways == Ways::Steps { FormCommon::Ways } else { FormCommon::Along };
    Field::new("along", " along {}", label, Input::Directions(ways))
}

/// The `M` of `N to M`.
fn upper_bound(lower: &'static str) -> Field {
    let field = Field::new("most", " to {}", FormCommon::UpTo, Input::count(1, 2, 99));
    field.or(FormCommon::NoMore).needing(lower)
}
