//! The `colour` statements that name a region.

use rustc_hash::FxHashMap;

use super::colours::Palette;
use super::outline::Outline;
use super::paints::written_paint;
use super::repeats::{GivenTwice, said_twice};
use super::reporter::Reporter;
use crate::board::Tint;
use crate::diagnostic::{Code, Diagnostic};
use crate::messages::{Message, messages};
use crate::syntax::tree::{Topic, Word};
use crate::text::{self, fold};

messages! {
    enum NothingToPaint {
        Name { name: Message },
        Help { choices: Message },
    }
}

/// For each region's folded name, what has been chosen for it.
pub(super) struct Tints(FxHashMap<String, Option<Tint>>);

impl Tints {
    /// Also reports the names that are neither a colour's nor a region's.
    pub fn new(outline: &Outline, palette: &Palette, reporter: &mut Reporter) -> Self {
        /// A help that lists more is of no use.
        const REGIONS_OFFERED: usize = 12;
        reporter.topic = Topic::Text;
        let common = outline.regions.iter().map(|&(name, _)| name);
        let names = common.chain(outline.own_regions().map(|(_, name, _)| name));
        let mut tints = FxHashMap::default();
        let distinct = names.filter(|name| tints.insert(fold(&name.value), None).is_none());
        let regions: Vec<&str> = distinct.map(|name| name.value.as_str()).collect();
        let colours = palette.colours.iter().map(|colour| colour.name.as_str());
        let offered: Vec<&str> = colours.chain(regions.into_iter().take(REGIONS_OFFERED)).collect();
        for (name, css) in outline.paints.iter().filter(|(name, _)| palette.named(name).is_none()) {
            let tint = reporter.attempt(|| written_tint(css));
            match tints.get_mut(&fold(&name.value)) {
                Some(Some(_)) => {
                    let what = GivenTwice::Paint { name: Message::quoted(&name.value) };
                    reporter.add(said_twice(what, name.span));
                }
                Some(unset) => *unset = tint,
                None if reporter.is_full() || reporter.doubts.has(Topic::Regions) => {}
                None => reporter.add_unless(Topic::Colours, unknown(name, &offered)),
            }
        }
        Self(tints)
    }

    pub fn of(&self, region: &Word) -> Tint {
        self.0.get(&fold(&region.value)).copied().flatten().unwrap_or(Tint::Automatic)
    }
}

fn written_tint(css: &Word) -> Result<Tint, Diagnostic> {
    if fold(css.value.trim()) == "none" {
        return Ok(Tint::Unmarked);
    }
    written_paint(css).map(Tint::Paint)
}

fn unknown(name: &Word, choices: &[&str]) -> Diagnostic {
    let cause = NothingToPaint::Name { name: Message::quoted(&name.value) };
    let help =
        NothingToPaint::Help { choices: Message::one_of(choices.iter().map(Message::quoted)) };
    let guess = text::nearest(&name.value, choices);
    Diagnostic::new(Code::UnknownName, cause, help).at(name.span).suggesting(guess)
}
