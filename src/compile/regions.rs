//! Regions, as sets of cells.

use std::cell::RefCell;
use std::collections::hash_map::Entry;

use rustc_hash::{FxHashMap, FxHashSet};

use super::areas::Areas;
use super::hash_gaps::Filling;
use super::outline::Outline;
use super::picture;
use super::repeats::{GivenTwice, said_twice};
use super::report::{Report, all_of};
use crate::board::{Cell, CellName, CellSet, NamedRegion};
use crate::diagnostic::{Code, Diagnostic, Span};
use crate::layout::Layout;
use crate::messages::Message;
use crate::syntax::tree::{Area, Region, RegionBody, Sign, Topic, Word};
use crate::text::{self, fold, quote};

const REGION_WORDS: [&str; 8] =
    ["edge", "all", "row", "rows", "column", "columns", "floor", "except"];
/// How many bytes of definitions may be searched, in all, for what misspelt names were meant to be.
const GUESSING_BUDGET: usize = 1 << 21;

pub(super) struct Regions<'s> {
    layout: &'s Layout,
    pub areas: Areas<'s>,
    /// By folded name.
    definitions: FxHashMap<String, (&'s Word, &'s RegionBody)>,
    /// By folded name; `None` for a region with a mistake in it.
    named: FxHashMap<String, Option<CellSet>>,
    /// By where they are written, since a common rule asks for its region once for each player.
    unnamed: RefCell<FxHashMap<Span, Option<CellSet>>>,
    guesses_left: std::cell::Cell<usize>,
}

/// Carries out the `remove` statements. Also gives the regions that they use, as read on the uncut layout.
pub(super) fn cut<'s>(
    outline: &Outline<'s>,
    uncut: &'s Layout,
    report: &mut Report,
) -> (Layout, Regions<'s>) {
    report.topic = Topic::Layout;
    let mut regions = Regions::undefined(outline, uncut);
    let wanted = outline.removals.iter().flat_map(|region| names_in(region));
    regions.define(wanted.collect(), None, report);
    let removals = outline.removals.iter().filter_map(|region| regions.cells(region, report));
    let mut layout = uncut.cut(&removals.fold(CellSet::default(), |all, cells| all.union(&cells)));
    if layout.grid.len() == 0 {
        let fault =
            Diagnostic::new(Code::BadLayout, "no cell is left after this", "Remove fewer cells.");
        report.add(fault.at(outline.removals.last().map(|region| region.span)));
        layout = uncut.cut(&CellSet::default());
    }
    (layout, regions)
}

fn names_in(region: &Region) -> impl Iterator<Item = String> {
    region.value.iter().filter_map(|(_, area)| match &area.value {
        Area::Named(name) => Some(fold(name)),
        _ => None,
    })
}

impl<'s> Regions<'s> {
    fn undefined(outline: &Outline<'s>, layout: &'s Layout) -> Self {
        let size = |(name, body): &(&Word, &RegionBody)| match body {
            RegionBody::Areas(region) => region.span.end - name.span.start,
            RegionBody::Picture(_) => name.value.len(),
        };
        Self {
            layout,
            areas: Areas::new(layout),
            definitions: outline
                .regions
                .iter()
                .rev()
                .map(|&(name, body)| (fold(&name.value), (name, body)))
                .collect(),
            named: FxHashMap::default(),
            unnamed: RefCell::default(),
            guesses_left: (GUESSING_BUDGET / (1 + outline.regions.iter().map(size).sum::<usize>()))
                .into(),
        }
    }

    pub fn new(
        outline: &Outline<'s>,
        layout: &'s Layout,
        removals: &Regions,
        report: &mut Report,
    ) -> Self {
        // A mistake inside one region must not hide a wrong name elsewhere, as a region that
        // could not be read at all does.
        report.topic = Topic::Text;
        let mut seen = FxHashSet::default();
        for (name, _) in &outline.regions {
            let folded = fold(&name.value);
            let like_cell = folded.trim_end_matches(|c: char| c.is_ascii_digit());
            let is_cell =
                like_cell.len() < folded.len() && CellName::parse_column(like_cell).is_some();
            if is_cell || REGION_WORDS.contains(&folded.as_str()) {
                let what = if is_cell { "a cell" } else { "a word that regions are written with" };
                let message = format!("{} would be taken for {what}", quote(&name.value));
                report.add(
                    Diagnostic::new(
                        Code::ReservedName,
                        message,
                        "Choose another name, like `castle`.",
                    )
                    .at(name.span),
                );
            } else if !seen.insert(folded) {
                report.add(said_twice(
                    GivenTwice::Region { name: Message::quoted(&name.value) },
                    name.span,
                ));
            }
        }
        let mut regions = Self::undefined(outline, layout);
        regions.define(
            outline.regions.iter().map(|(name, _)| fold(&name.value)).collect(),
            Some(removals),
            report,
        );
        regions
    }

    /// Works out the wanted regions and those that they use, in any order and without recursion.
    fn define(&mut self, wanted: Vec<String>, removals: Option<&Regions>, report: &mut Report) {
        let mut open = FxHashSet::default();
        let mut stack: Vec<(String, bool)> =
            wanted.into_iter().rev().map(|name| (name, false)).collect();
        while let Some((name, parts_are_known)) = stack.pop() {
            let Some(&(written, body)) = self.definitions.get(&name) else { continue };
            if parts_are_known {
                let cells = self.body(&name, body, removals, report);
                self.named.entry(name).or_insert(cells);
            } else if open.insert(name.clone()) {
                stack.push((name, true));
                if let RegionBody::Areas(region) = body {
                    stack.extend(names_in(region).map(|part| (part, false)));
                }
            } else if let Entry::Vacant(unfinished) = self.named.entry(name) {
                let message = format!("the region {} is made from itself", quote(&written.value));
                let help = "Follow the names in it, and write out cells in place of one of them.";
                report.add(Diagnostic::new(Code::RegionLoop, message, help).at(written.span));
                unfinished.insert(None);
            }
        }
    }

    fn body(
        &self,
        name: &str,
        body: &RegionBody,
        removals: Option<&Regions>,
        report: &mut Report,
    ) -> Option<CellSet> {
        let uncut =
            removals.and_then(|removals| Some((removals.named.get(name)?, &removals.layout.grid)));
        match (body, uncut) {
            _ if report.is_full() => None,
            (_, Some((None, _))) => None,
            (RegionBody::Areas(region), _) => {
                self.combine(region, uncut.is_some(), Some(name), report)
            }
            (RegionBody::Picture(_), Some((Some(cells), grid))) => Some(
                cells.iter().filter_map(|cell| self.layout.grid.find(grid.name(cell))).collect(),
            ),
            (RegionBody::Picture(written), None) => {
                let inside =
                    Filling { symbol: "o", meaning: "a cell inside the region".to_owned() };
                let marks =
                    picture::read(written, &self.layout.grid, "o.", &[inside], report, |symbol| {
                        let help =
                            "Write `o` for a cell inside the region, and `.` for one outside.";
                        match symbol.value.as_str() {
                            "o" => Ok(Some(symbol.span)),
                            "." => Ok(None),
                            _ => Err(picture::unknown_symbol(symbol, help)),
                        }
                    })?;
                let has_dots = marks.iter().any(|(_, place)| place.is_none());
                let (cells, places): (Vec<Cell>, Vec<Span>) =
                    marks.into_iter().filter_map(|(cell, place)| Some((cell, place?))).unzip();
                if !has_dots {
                    picture::warn_of_holes(written, &places, "inside the region", report);
                }
                Some(cells.into_iter().collect())
            }
        }
    }

    /// The regions that the sheet shows.
    pub fn named(&self, outline: &Outline) -> Vec<NamedRegion> {
        let region = |name: &Word| {
            let cells = self.named.get(&fold(&name.value))?.clone()?;
            (!cells.is_empty()).then(|| NamedRegion { name: name.value.clone(), cells })
        };
        outline.regions.iter().filter_map(|(name, _)| region(name)).collect()
    }

    /// What [`cells`](Self::cells) has found so far, by where it is written.
    pub fn found(&self) -> FxHashMap<Span, Option<CellSet>> {
        self.unnamed.borrow().clone()
    }

    pub fn cells(&self, region: &Region, report: &mut Report) -> Option<CellSet> {
        let mut unnamed = self.unnamed.borrow_mut();
        let Some(cells) =
            unnamed.entry(region.span).or_insert_with(|| self.combine(region, false, None, report))
        else {
            report.give_up();
            return None;
        };
        if cells.is_empty() {
            let help = "`+` joins and `except` subtracts, from left to right. Check that something is left.";
            report.add(
                Diagnostic::new(Code::EmptyRegion, "this region has no cells", help)
                    .at(region.span),
            );
        }
        Some(cells.clone())
    }

    /// The cells of a region that may be left out to mean all of them.
    pub fn or_all(&self, region: Option<&Region>, report: &mut Report) -> Option<CellSet> {
        region.map_or_else(|| Some(self.areas.all()), |region| self.cells(region, report))
    }

    /// `owner` is the named region that this one defines.
    fn combine(
        &self,
        region: &Region,
        may_name_gaps: bool,
        owner: Option<&str>,
        report: &mut Report,
    ) -> Option<CellSet> {
        let mut sum = CellSet::default();
        let parts = region.value.iter().map(|(sign, area)| {
            let cells = match &area.value {
                Area::Named(name) => self.lookup(name, area.span, owner, report)?,
                Area::Cell(name)
                    if (may_name_gaps || *sign == Sign::Except)
                        && self.layout.gaps.contains(name) =>
                {
                    CellSet::default()
                }
                _ => report.attempt(|| self.areas.area(area))?,
            };
            sum = match sign {
                Sign::Plus if sum.is_empty() => cells,
                Sign::Plus => sum.union(&cells),
                Sign::Except => sum.difference(&cells),
            };
            Some(())
        });
        all_of(parts).map(|_| sum)
    }

    fn lookup(
        &self,
        name: &str,
        span: Span,
        owner: Option<&str>,
        report: &mut Report,
    ) -> Option<CellSet> {
        let known = self.named.get(&fold(name));
        if let Some(Some(cells)) = known {
            return Some(cells.clone());
        } else if known.is_some() || report.is_full() || report.doubts.has(Topic::Regions) {
            report.give_up();
            return None;
        }
        let cell = self.layout.grid.name(Cell::new(0));
        let help =
            format!("Name a region first, like `region {} = {cell}`.", text::shorten(name, 40));
        let fault = Diagnostic::new(
            Code::UnknownName,
            format!("there is no region called {}", quote(name)),
            help,
        );
        report.add(fault.at(span).suggesting(self.guess(&fold(name), owner)));
        None
    }

    fn guess(&self, name: &str, owner: Option<&str>) -> Option<String> {
        self.guesses_left.set(self.guesses_left.get().checked_sub(1)?);
        let mut names: Vec<&str> =
            self.definitions.keys().map(String::as_str).chain(["edge", "all"]).collect();
        names.sort_unstable();
        let nearest = text::nearest(name, names)
            .filter(|&nearest| !owner.is_some_and(|owner| self.uses(nearest, owner)));
        nearest.map(str::to_owned).or_else(|| match name {
            "border" | "rim" | "outside" => Some("edge".to_owned()),
            "everywhere" | "anywhere" | "board" => Some("all".to_owned()),
            "bottom" => Some("row 1".to_owned()),
            "top" => Some(format!("row {}", self.layout.extent.row)),
            _ => None,
        })
    }

    /// Whether one region is another, or is made from it.
    fn uses(&self, region: &str, part: &str) -> bool {
        let mut seen = FxHashSet::default();
        let mut open = vec![region.to_owned()];
        while let Some(name) = open.pop() {
            if seen.insert(name.clone())
                && let Some((_, RegionBody::Areas(region))) = self.definitions.get(&name)
            {
                open.extend(names_in(region));
            }
        }
        seen.contains(part)
    }
}
