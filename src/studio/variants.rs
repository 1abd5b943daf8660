//! Each variant of a source alone: too slow for every key, so the page asks when it has time.

use serde::Serialize;

use super::compiled::{self, Mistake};
use super::request::{Context, Text};
use super::stamp;
use crate::Diagnostic;

#[derive(Serialize)]
pub(super) struct Survey {
    /// The board itself, and then each variant.
    choices: Vec<Surveyed>,
    /// Those that the board itself does not have.
    diagnostics: Vec<Mistake>,
}

#[derive(Serialize)]
struct Surveyed {
    variants: Vec<String>,
    /// Changes with the rules and the players' names; `None` while it has an error.
    stamp: Option<String>,
}

pub(super) fn survey(text: &Text, context: &Context) -> Survey {
    let own = crate::compile(&text.source, &text.name);
    let mut choices =
        vec![Surveyed { variants: Vec::new(), stamp: own.board().map(stamp::of_results) }];
    let mut found: Vec<Diagnostic> = Vec::new();
    for variant in own.variants() {
        let variants = vec![variant.name().to_owned()];
        let compilation = crate::compile_variant(&text.source, &text.name, &variants);
        found.extend(
            compilation.diagnostics().iter().filter(|fault| fault.variant().is_some()).cloned(),
        );
        choices.push(Surveyed { variants, stamp: compilation.board().map(stamp::of_results) });
    }
    Survey { choices, diagnostics: compiled::mistakes(&found, &text.source, context.language) }
}
