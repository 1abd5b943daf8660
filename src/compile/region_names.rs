//! The `region` statements by name, and what a name that is none of them may have meant.

use std::collections::hash_map::Entry;

use rustc_hash::{FxHashMap, FxHashSet};

use super::colours::Palette;
use super::outline::Outline;
use super::repeats::{GivenTwice, said_twice};
use super::reporter::Reporter;
use crate::board::{Cell, CellName, Colour};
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

pub(super) type Definition<'s> = (&'s Word, &'s RegionBody);

pub(super) struct Definitions<'s> {
    /// The first common statement with each folded name.
    by_name: FxHashMap<String, Definition<'s>>,
    /// The same for the blocks of each player.
    own: Vec<FxHashMap<String, Definition<'s>>>,
    /// All the folded names, in the order of the source, the common ones first.
    names: Vec<String>,
    /// Those that may mean something else to each player.
    varying: FxHashSet<String>,
    /// Those of them that mean nothing without a player.
    personal: FxHashSet<String>,
    guesses_left: std::cell::Cell<usize>,
}

impl<'s> Definitions<'s> {
    pub fn new(outline: &Outline<'s>, palette: &Palette) -> Self {
        let mut by_name = FxHashMap::default();
        let mut names = Vec::new();
        let mut bytes = 0;
        for &(name, body) in &outline.regions {
            if let Entry::Vacant(unset) = by_name.entry(fold(&name.value)) {
                names.push(unset.key().clone());
                unset.insert((name, body));
            }
            bytes += size(name, body);
        }
        let mut own = vec![FxHashMap::default(); palette.players];
        let mut in_blocks = FxHashSet::default();
        for (player, name, body) in outline.own_regions() {
            let folded = fold(&name.value);
            if in_blocks.insert(folded.clone()) && !by_name.contains_key(&folded) {
                names.push(folded.clone());
            }
            if let Some(seat) = palette.seat(player) {
                own[seat.index()].entry(folded).or_insert((name, body));
            }
            bytes += size(name, body);
        }

        let with_rows = by_name.iter().filter(|(_, (_, body))| match body {
            RegionBody::Areas(region) => has_side_row(region),
            RegionBody::Picture(_) => false,
        });
        let with_rows = with_rows.map(|(name, _)| name);
        let only_in_blocks = in_blocks.iter().filter(|&name| !by_name.contains_key(name));
        let personal = with_users(with_rows.clone().chain(only_in_blocks), &by_name);
        let varying = with_users(with_rows.chain(&in_blocks), &by_name);
        let guesses_left = (GUESSING_BUDGET / (1 + bytes)).into();
        Self { by_name, own, names, varying, personal, guesses_left }
    }

    pub fn names(&self) -> &[String] {
        &self.names
    }

    /// The statement that says what a name means to a player, or to nobody in particular.
    pub fn get(&self, folded: &str, viewer: Option<Colour>) -> Option<Definition<'s>> {
        match viewer {
            Some(seat) => self.own(folded, seat).or_else(|| self.by_name.get(folded).copied()),
            None => self.by_name.get(folded).copied().filter(|_| !self.is_personal(folded)),
        }
    }

    pub fn own(&self, folded: &str, seat: Colour) -> Option<Definition<'s>> {
        self.own[seat.index()].get(folded).copied()
    }

    pub fn is_personal(&self, folded: &str) -> bool {
        self.personal.contains(folded)
    }

    pub fn varies(&self, folded: &str) -> bool {
        self.varying.contains(folded)
    }

    /// Whether a region may hold other cells for each player.
    pub fn region_varies(&self, region: &Region) -> bool {
        has_side_row(region)
            || (!self.varying.is_empty() && names_in(region).any(|name| self.varies(&name)))
    }

    /// The fault of an undefined name. `owner` is the region in whose definition it stands.
    pub fn unknown(&self, name: &str, owner: Option<&str>, layout: &Layout) -> Diagnostic {
        let cause = BadRegionName::Unknown { name: Message::quoted(name) };
        let cell = layout.grid.name(Cell::new(0));
        let help = BadRegionName::UnknownHelp { name: text::shorten(name, 40), cell };
        let guess = self.guess(&fold(name), owner, layout.extent);
        Diagnostic::new(Code::UnknownName, cause, help).suggesting(guess)
    }

    fn guess(&self, folded: &str, owner: Option<&str>, extent: CellName) -> Option<String> {
        let guesses_left = self.guesses_left.get();
        if guesses_left == 0 {
            return None;
        }
        self.guesses_left.set(guesses_left - 1);

        let mut names: Vec<&str> =
            self.names.iter().map(String::as_str).chain(["edge", "all"]).collect();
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
            "home" => Some("home row".to_owned()),
            "far" => Some("far row".to_owned()),
            "bottom" | "south" => Some("row 1".to_owned()),
            "top" | "north" => Some(format!("row {}", extent.row)),
            "west" => Some("column a".to_owned()),
            "east" => Some(format!("column {}", CellName::column_letters(extent.column))),
            _ => None,
        }
    }

    /// Whether one region is another, or is made from it.
    fn uses(&self, region: &str, part: &str) -> bool {
        let mut seen = FxHashSet::default();
        let mut open = vec![region.to_owned()];
        while let Some(name) = open.pop() {
            if seen.insert(name.clone())
                && let Some((_, RegionBody::Areas(region))) = self.by_name.get(&name)
            {
                open.extend(names_in(region));
            }
        }
        seen.contains(part)
    }
}

/// About how much of the source a definition takes, as far as a guess has to read it.
fn size(name: &Word, body: &RegionBody) -> usize {
    match body {
        RegionBody::Areas(region) => region.span.end - name.span.start,
        RegionBody::Picture(_) => name.value.len(),
    }
}

fn has_side_row(region: &Region) -> bool {
    region.value.iter().any(|(_, area)| matches!(area.value, Area::HomeRow | Area::FarRow))
}

/// Some names, and all the common regions that are made from them, however indirectly.
fn with_users<'n>(
    names: impl Iterator<Item = &'n String>,
    common: &'n FxHashMap<String, Definition>,
) -> FxHashSet<String> {
    let mut open: Vec<&String> = names.collect();
    let mut found = FxHashSet::default();
    if open.is_empty() {
        return found;
    }
    let mut users: FxHashMap<String, Vec<&String>> = FxHashMap::default();
    for (name, (_, body)) in common {
        if let RegionBody::Areas(region) = body {
            names_in(region).for_each(|part| users.entry(part).or_default().push(name));
        }
    }
    while let Some(name) = open.pop() {
        if found.insert(name.clone()) {
            open.extend(users.get(name).into_iter().flatten());
        }
    }
    found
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
    let common = outline.regions.iter().map(|&(name, _)| (None, name));
    let own = outline.own_regions().map(|(player, name, _)| (Some(fold(&player.value)), name));
    for (player, written) in common.chain(own) {
        let folded = fold(&written.value);
        let name = Message::quoted(&written.value);
        if looks_like_a_cell(&folded) {
            reporter.add(reserved(BadRegionName::LikeCell { name }).at(written.span));
        } else if KEYWORDS.contains(&folded.as_str()) {
            reporter.add(reserved(BadRegionName::LikeKeyword { name }).at(written.span));
        } else if !seen.insert((player, folded)) {
            reporter.add(said_twice(GivenTwice::Region { name }, written.span));
        }
    }
}

fn looks_like_a_cell(folded: &str) -> bool {
    let letters = folded.trim_end_matches(|c: char| c.is_ascii_digit());
    letters.len() < folded.len() && CellName::parse_column(letters).is_some()
}
