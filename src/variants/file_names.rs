//! What the files of a choice are called, and the variants whose files would be another choice's.

use rustc_hash::FxHashSet;

use crate::diagnostic::{Code, Diagnostic};
use crate::messages::{Message, messages};
use crate::syntax::tree::Word;
use crate::text::fold;

messages! {
    enum SameFileName {
        Cause { choice: Message },
        Help,
    }
}

/// In bytes. No usual file system takes a longer name.
const LONGEST: usize = 255;

/// `abalone-quick-stride`
pub(crate) fn file_stem(name: &str, chosen: &[String]) -> String {
    chosen.iter().fold(name.to_owned(), |stem, variant| format!("{stem}-{variant}"))
}

/// A warning, if a variant's name is what some of the others make when they are chosen together.
pub(super) fn clash<'n>(name: &Word, all: impl Iterator<Item = &'n str>) -> Option<Diagnostic> {
    if name.value.len() > LONGEST || !name.value.contains('-') {
        return None;
    }
    let whole = fold(&name.value);
    let mut others: Vec<String> = all.filter(|other| other.len() <= LONGEST).map(fold).collect();
    others.retain(|other| *other != whole);
    let mut parts = Vec::new();
    if !spell(&whole, &others, &mut parts, &mut FxHashSet::default()) {
        return None;
    }
    let choice = Message::quoted(format!("--variant {}", parts.join(",")));
    let cause = SameFileName::Cause { choice };
    Some(Diagnostic::new(Code::SameFileName, cause, SameFileName::Help).at(name.span))
}

/// Adds to `parts` the names, none twice, that make `rest` when hyphens join them. Each place is
/// `tried` only once, which keeps the search short.
fn spell<'n>(
    rest: &str,
    names: &'n [String],
    parts: &mut Vec<&'n str>,
    tried: &mut FxHashSet<usize>,
) -> bool {
    if !tried.insert(rest.len()) {
        return false;
    }
    for name in names.iter().map(String::as_str) {
        let Some(after) = rest.strip_prefix(name).filter(|_| !parts.contains(&name)) else {
            continue;
        };
        parts.push(name);
        if after.is_empty()
            || after.strip_prefix('-').is_some_and(|rest| spell(rest, names, parts, tried))
        {
            return true;
        }
        parts.pop();
    }
    false
}
