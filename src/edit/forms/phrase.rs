//! A form that has been filled in, and the words that it stands for.

use std::collections::BTreeMap;

use super::form::{COUNTED, Field, Form, Input, Role};
use super::shape::Shape;
use crate::board::CellSet;
use crate::edit::document::Document;
use crate::edit::spelling;
use crate::edit::variants::bare;
use crate::syntax::tree::{Number, Region, Word};

/// What a field holds. A field that is left out holds nothing.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Value {
    On,
    Number(f64),
    Word(String),
    Words(Vec<String>),
    Shape(Shape),
    /// It stays as it was written until it is changed itself.
    Region {
        written: String,
        cells: CellSet,
    },
}

#[derive(Clone, Debug)]
pub(crate) struct Phrase {
    pub form: &'static Form,
    pub(super) values: BTreeMap<&'static str, Value>,
}

impl Phrase {
    pub(super) fn blank(form: &'static Form) -> Self {
        Self { form, values: BTreeMap::new() }
    }

    pub(super) fn with(mut self, key: &'static str, value: impl Into<Option<Value>>) -> Self {
        match value.into() {
            Some(value) => self.values.insert(key, value),
            None => self.values.remove(key),
        };
        self
    }

    /// `None` if it has no such field, or has filled it. One of the two values would be lost, so
    /// such a statement is left to the text.
    pub(super) fn with_new(self, key: &'static str, value: Option<Value>) -> Option<Self> {
        (self.form.field(key).is_some() && !self.has(key)).then(|| self.with(key, value))
    }

    pub fn has(&self, key: &str) -> bool {
        self.values.contains_key(key)
    }

    pub fn number(&self, key: &str) -> Option<f64> {
        let Value::Number(number) = self.values.get(key)? else { return None };
        Some(*number)
    }

    /// A word, a text, or a region as it is written.
    pub fn word(&self, key: &str) -> Option<&str> {
        match self.values.get(key)? {
            Value::Word(word) | Value::Region { written: word, .. } => Some(word),
            Value::On | Value::Number(_) | Value::Words(_) | Value::Shape(_) => None,
        }
    }

    pub(super) fn words(&self, key: &str) -> &[String] {
        match self.values.get(key) {
            Some(Value::Words(words)) => words,
            _ => &[],
        }
    }

    pub fn cells(&self, key: &str) -> CellSet {
        match self.values.get(key) {
            Some(Value::Region { cells, .. }) => cells.clone(),
            _ => CellSet::default(),
        }
    }

    pub fn shape(&self, key: &str) -> Option<&Shape> {
        let Value::Shape(shape) = self.values.get(key)? else { return None };
        Some(shape)
    }

    pub(super) fn has_partner_of(&self, field: &Field) -> bool {
        field.partner.is_none_or(|partner| match partner.word {
            Some(word) => self.word(partner.key) == Some(word),
            None => self.has(partner.key),
        })
    }

    /// The fields that mean something now, each just after the one that it depends on.
    pub fn fields(&self) -> Vec<&'static Field> {
        let all = &self.form.fields;
        let mut fields: Vec<&Field> =
            all.iter().filter(|field| self.has(field.key) || self.has_partner_of(field)).collect();
        fields.sort_by_key(|field| {
            // An item of a list is where it belongs already.
            let partner = field.partner.filter(|_| !field.is_listed);
            let leader = partner.map_or(field.key, |partner| partner.key);
            (all.iter().position(|other| other.key == leader), partner.is_some())
        });
        fields
    }

    /// In the language's words; nothing for a setting that is left out.
    pub(super) fn spelled(&self) -> String {
        let spell = |field: &Field| {
            let value = self.values.get(field.key);
            value.map(|value| spelled(field, value)).unwrap_or_default() + field.sequel
        };
        let body: String = self.form.fields.iter().map(spell).collect();
        let head = &self.form.head;
        let negation = if self.has("not") { "not " } else { "" };
        match self.form.role {
            Role::Setting if body.is_empty() => body,
            Role::Setting => format!("{head}{}", body.trim_start_matches([',', '\n'])),
            _ => format!("{negation}{head}{body}"),
        }
    }
}

fn spelled(field: &Field, value: &Value) -> String {
    let fill = |words: &str| field.pattern.replace("{}", words);
    match (value, &field.input) {
        (Value::On, _) => field.pattern.to_owned(),
        (Value::Number(number), _) => fill(&((number * 1e4).round() / 1e4).to_string()),
        (Value::Word(word), Input::Choice(_)) if word == COUNTED => String::new(),
        (Value::Shape(shape), _) => fill(&shape.spelled()),
        (Value::Word(text), Input::Line | Input::Paragraph) => fill(&spelling::quoted(text)),
        (Value::Word(word) | Value::Region { written: word, .. }, _) => fill(word),
        (Value::Words(words), Input::Directions(_)) => fill(&words.join(" ")),
        (Value::Words(words), _) => words.iter().map(|word| fill(word)).collect(),
    }
}

impl Value {
    pub fn switch(is_on: bool) -> Option<Self> {
        is_on.then_some(Self::On)
    }

    pub fn count(number: &Number) -> Self {
        Self::Number(number.value.into())
    }

    /// The `M` of `N to M`. The tree repeats `N` where there is none.
    pub fn upper_bound(least: &Number, most: &Number) -> Option<Self> {
        (most.span != least.span).then(|| Self::count(most))
    }

    pub fn word(word: impl Into<String>) -> Self {
        Self::Word(word.into())
    }

    pub fn words(words: impl IntoIterator<Item = impl Into<String>>) -> Option<Self> {
        let words: Vec<String> = words.into_iter().map(Into::into).collect();
        (!words.is_empty()).then_some(Self::Words(words))
    }

    pub fn directions(words: &[Word]) -> Option<Self> {
        Self::words(words.iter().map(|word| &word.value))
    }

    pub fn region(region: &Region, document: &Document) -> Self {
        let draft = document.draft.as_ref();
        let cells = draft.and_then(|draft| draft.spans.regions.get(&region.span)?.clone());
        let written = bare(document.text, region.span).trim().to_owned();
        Self::Region { written, cells: cells.unwrap_or_default() }
    }

    pub fn inside(region: Option<&Region>, document: &Document) -> Option<Self> {
        region.map(|region| Self::region(region, document))
    }
}
