//! The title and the description, in each language.

use super::outline::{Outline, Texts};
use crate::board::Translation;
use crate::messages::Language;

/// The title, with the names of the variants that were chosen.
pub(super) fn title(written: &str, variant: &[String]) -> String {
    if variant.is_empty() {
        return written.to_owned();
    }
    format!("{written} ({})", variant.join(", "))
}

pub(super) fn about(texts: &Texts) -> Vec<String> {
    texts.about.iter().map(|about| about.value.to_owned()).collect()
}

pub(super) fn translations(outline: &Outline, variant: &[String]) -> Vec<Translation> {
    let translation = |(language, texts): &(Language, Texts)| Translation {
        language: *language,
        title: texts.title.map(|written| title(written.value, variant)),
        about: about(texts),
    };
    outline.translations.iter().map(translation).collect()
}
