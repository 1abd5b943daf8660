//! The `region` statements by name, and what a name that is none of them may have meant.

use rustc_hash::{FxHashMap, FxHashSet};

use super::outline::Outline;
use super::repeats::{GivenTwice, said_twice};
use super::reporter::Reporter;
use crate::board::{Cell, CellName};
use crate::diagnostic::{Code, Diagnostic};
use crate::layout::Layout;
use crate::messages::{Message, messages};
use crate::syntax::tree::{Area, Region, RegionBody, Word};
use crate::text::{self, fold};

messages! {
    enum BadRegionName {
        LikeCell { name: Message },
        LikeKeyword { name: Message },
        ReservedHelp,
        Unknown { name: Message },
        UnknownHelp { name: String, cell: CellName },
    }
}

const KEYWORDS: [&str; 8] = ["edge", "all", "row", "rows", "column", "columns", "floor", "except"];
/// How many bytes of definitions may be searched, in all, for what misspelt names were meant to be.
const GUESSING_BUDGET: usize = 1 << 21;

pub(super) struct Definitions<'s> {
    /// The first statement with each folded name.
    by_name: FxHashMap<String, (&'s Word, &'s RegionBody)>,
    guesses_left: std::cell::Cell<usize>,
}

impl<'s> Definitions<'s> {
    pub fn new(outline: &Outline<'s>) -> Self {
        let mut by_name = FxHashMap::default();
        let mut bytes = 0;
        for &(name, body) in &outline.regions {
            by_name.entry(fold(&name.value)).or_insert((name, body));
            bytes += match body {
                RegionBody::Areas(region) => region.span.end - name.span.start,
                RegionBody::Picture(_) => name.value.len(),
            };
        }
        Self { by_name, guesses_left: (GUESSING_BUDGET / (1 + bytes)).into() }
    }

    pub fn get(&self, folded: &str) -> Option<(&'s Word, &'s RegionBody)> {
        self.by_name.get(folded).copied()
    }

    /// The fault of an undefined name. `owner` is the region in whose definition it stands.
    pub fn unknown(&self, name: &str, owner: Option<&str>, layout: &Layout) -> Diagnostic {
        let cause = BadRegionName::Unknown { name: Message::quoted(name) };
        let cell = layout.grid.name(Cell::new(0));
        let help = BadRegionName::UnknownHelp { name: text::shorten(name, 40), cell };
        let guess = self.guess(&fold(name), owner, layout.extent.row);
        Diagnostic::new(Code::UnknownName, cause, help).suggesting(guess)
    }

    fn guess(&self, folded: &str, owner: Option<&str>, top_row: u16) -> Option<String> {
        let guesses_left = self.guesses_left.get();
        if guesses_left == 0 {
            return None;
        }
        self.guesses_left.set(guesses_left - 1);

        let mut names: Vec<&str> =
            self.by_name.keys().map(String::as_str).chain(["edge", "all"]).collect();
        names.sort_unstable();
        let would_loop = |name: &str| owner.is_some_and(|owner| self.uses(name, owner));
        if let Some(nearest) = text::nearest(folded, names)
            && !would_loop(nearest)
        {
            return Some(nearest.to_owned());
        }
        match folded {
            "border" | "rim" | "outside" => Some("edge".to_owned()),
            "everywhere" | "anywhere" | "board" => Some("all".to_owned()),
            "bottom" => Some("row 1".to_owned()),
            "top" => Some(format!("row {top_row}")),
            _ => None,
        }
    }

    /// Whether one region is another, or is made from it.
    fn uses(&self, region: &str, part: &str) -> bool {
        let mut seen = FxHashSet::default();
        let mut open = vec![region.to_owned()];
        while let Some(name) = open.pop() {
            if seen.insert(name.clone())
                && let Some((_, RegionBody::Areas(region))) = self.get(&name)
            {
                open.extend(names_in(region));
            }
        }
        seen.contains(part)
    }
}

/// The folded names of the regions that a region is made from.
pub(super) fn names_in(region: &Region) -> impl Iterator<Item = String> {
    region.value.iter().filter_map(|(_, area)| match &area.value {
        Area::Named(name) => Some(fold(name)),
        _ => None,
    })
}

/// Reports the names that no region may have, and those that two have.
pub(super) fn check_names(outline: &Outline, reporter: &mut Reporter) {
    let reserved = |cause| Diagnostic::new(Code::ReservedName, cause, BadRegionName::ReservedHelp);
    let mut seen = FxHashSet::default();
    for (written, _) in &outline.regions {
        let folded = fold(&written.value);
        let name = Message::quoted(&written.value);
        if looks_like_a_cell(&folded) {
            reporter.add(reserved(BadRegionName::LikeCell { name }).at(written.span));
        } else if KEYWORDS.contains(&folded.as_str()) {
            reporter.add(reserved(BadRegionName::LikeKeyword { name }).at(written.span));
        } else if !seen.insert(folded) {
            reporter.add(said_twice(GivenTwice::Region { name }, written.span));
        }
    }
}

fn looks_like_a_cell(folded: &str) -> bool {
    let letters = folded.trim_end_matches(|c: char| c.is_ascii_digit());
    letters.len() < folded.len() && CellName::parse_column(letters).is_some()
}
