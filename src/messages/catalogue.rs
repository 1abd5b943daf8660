//! Looks a message up in a language's catalogue.

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use heck::ToKebabCase;

use super::Language;

type Bundle = FluentBundle<FluentResource>;

/// Read on first use, so that a run which says nothing pays nothing.
fn bundle(language: Language) -> &'static Bundle {
    static BUNDLES: [OnceLock<Bundle>; Language::ALL.len()] = [const { OnceLock::new() }; _];
    BUNDLES[language as usize].get_or_init(|| load(language))
}

/// A test shows that nothing is skipped as unreadable or given twice.
fn load(language: Language) -> Bundle {
    let mut bundle = Bundle::new_concurrent(vec![language.code().parse().unwrap_or_default()]);
    // Terminals show the marks that isolate right-to-left text as boxes.
    bundle.set_use_isolating(false);
    for &(name, function) in language.functions() {
        let _ = bundle.add_function(name, function);
    }
    let resource = FluentResource::try_new(language.catalogue().to_owned());
    bundle.add_resource_overriding(resource.unwrap_or_else(|(readable, _)| readable));
    bundle
}

/// The entry for a variant, given as `FamilyVariant`; its bare id if there is none.
pub(super) fn format(language: Language, variant: &str, arguments: &FluentArgs) -> String {
    let id = variant.to_kebab_case();
    let bundle = bundle(language);
    let Some(pattern) = bundle.get_message(&id).and_then(|message| message.value()) else {
        return id;
    };
    let mut errors = Vec::new();
    let words = bundle.format_pattern(pattern, Some(arguments), &mut errors);
    debug_assert!(errors.is_empty(), "{id}: {errors:?}");
    words.into_owned()
}
