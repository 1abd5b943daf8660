//! Looks a message up in a language's catalogue.

use std::sync::{Mutex, OnceLock, PoisonError};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use heck::ToKebabCase;
use rustc_hash::FxHashMap;

use super::Language;

/// An entry is parsed when it is first used. Parsing them all takes as long as drawing a sheet.
struct Catalogue {
    /// The source of each entry that is not yet in the bundle.
    unread: FxHashMap<&'static str, &'static str>,
    bundle: FluentBundle<FluentResource>,
}

impl Catalogue {
    fn new(language: Language) -> Self {
        let locale = language.code().parse().unwrap_or_default();
        let mut bundle = FluentBundle::new_concurrent(vec![locale]);
        // Terminals show the marks that isolate right-to-left text as boxes.
        bundle.set_use_isolating(false);
        for &(name, function) in language.functions() {
            let _ = bundle.add_function(name, function);
        }
        Self { unread: sources(language.catalogue()), bundle }
    }

    /// A test shows that no entry is unreadable or given twice.
    fn read(&mut self, id: &str) {
        if let Some(source) = self.unread.remove(id) {
            let resource = FluentResource::try_new(source.to_owned());
            self.bundle.add_resource_overriding(resource.unwrap_or_else(|(readable, _)| readable));
        }
    }
}

/// Cuts a catalogue into its entries. Only the first line of one begins with a letter: its id.
pub(super) fn sources(catalogue: &str) -> FxHashMap<&str, &str> {
    let line_starts = catalogue.rmatch_indices('\n').map(|(end, _)| end + 1).chain([0]);
    let mut before = catalogue;
    let mut entries = FxHashMap::default();
    for start in line_starts {
        let (earlier, entry) = before.split_at(start);
        if entry.starts_with(|first: char| first.is_ascii_alphabetic()) {
            let (id, _) = entry.split_once('=').unwrap_or_default();
            entries.insert(id.trim_end(), entry);
            before = earlier;
        }
    }
    entries
}

/// The entry for a variant, given as `FamilyVariant`; its bare id if there is none.
pub(super) fn format(language: Language, variant: &str, arguments: &FluentArgs) -> String {
    static ALL: [OnceLock<Mutex<Catalogue>>; Language::ALL.len()] = [const { OnceLock::new() }; _];
    let catalogue = ALL[language as usize].get_or_init(|| Mutex::new(Catalogue::new(language)));
    let mut catalogue = catalogue.lock().unwrap_or_else(PoisonError::into_inner);

    let id = variant.to_kebab_case();
    catalogue.read(&id);
    let bundle = &catalogue.bundle;
    let Some(pattern) = bundle.get_message(&id).and_then(|message| message.value()) else {
        return id;
    };
    let mut errors = Vec::new();
    let words = bundle.format_pattern(pattern, Some(arguments), &mut errors);
    debug_assert!(errors.is_empty(), "{id}: {errors:?}");
    words.into_owned()
}
