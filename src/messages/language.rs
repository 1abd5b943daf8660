//! The languages, each with its catalogue and the little grammar that a catalogue cannot hold.

use fluent_bundle::{FluentArgs, FluentValue};
use unic_langid::LanguageIdentifier;

use super::hungarian;

/// A language for rules and messages.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Language {
    /// English.
    #[default]
    English,
    /// Hungarian, in the words of László Nagy's own rules.
    Hungarian,
}

/// A function that a catalogue calls by name, such as `ARTICLE($cell)`.
pub(super) type Function = for<'a> fn(&[FluentValue<'a>], &FluentArgs) -> FluentValue<'a>;

/// The text of one language's files.
macro_rules! catalogue {
    ($code:literal) => {
        include_str!(concat!(env!("OUT_DIR"), "/", $code, ".ftl"))
    };
}

impl Language {
    pub(crate) const ALL: [Self; 2] = [Self::English, Self::Hungarian];

    /// The language of a tag such as `hu` or `hu-HU`; English for one that is not spoken here.
    pub(crate) fn from_code(tag: &str) -> Self {
        let wanted = tag.parse::<LanguageIdentifier>().unwrap_or_default().language;
        Self::ALL.into_iter().find(|known| wanted == known.code()).unwrap_or_default()
    }

    /// The two-letter code.
    pub(crate) fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Hungarian => "hu",
        }
    }

    /// The Fluent source of every message.
    pub(crate) fn catalogue(self) -> &'static str {
        match self {
            Self::English => catalogue!("en"),
            Self::Hungarian => catalogue!("hu"),
        }
    }

    pub(super) fn functions(self) -> &'static [(&'static str, Function)] {
        match self {
            Self::English => &[],
            Self::Hungarian => &[("ARTICLE", hungarian::article)],
        }
    }

    /// What a board's colour or region is called, given all the names of its sort.
    pub(crate) fn name<'n>(self, name: &str, all: impl Iterator<Item = &'n str>) -> String {
        match self {
            Self::English => spaced(name),
            Self::Hungarian => spaced(&super::hungarian_names::translated(name, all)),
        }
    }
}

/// A name cannot hold a space, so an underscore between its words stands for one.
pub(crate) fn spaced(name: &str) -> String {
    let is_words = name.split('_').all(|word| !word.is_empty());
    if is_words { name.replace('_', " ") } else { name.to_owned() }
}
