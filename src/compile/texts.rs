//! The title and the description, in each language.

use super::outline::{Outline, Texts};
use crate::board::Translation;
use crate::messages::{Language, spaced};

/// The title, with the names of the variants that were chosen.
pub(super) fn title(written: &str, variant: &[String]) -> String {
    if variant.is_empty() {
        return written.to_owned();
    }
    let names: Vec<String> = variant.iter().map(|name| spaced(name)).collect();
    format!("{written} ({})", names.join(", "))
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

#[cfg(test)]
mod tests {
    #[test]
    fn an_underscore_in_a_variants_name_is_shown_as_a_space() {
        let chosen = ["no_diagonals", "quick"].map(str::to_owned);
        assert_eq!(super::title("my_game", &chosen), "my_game (no diagonals, quick)");
    }
}
