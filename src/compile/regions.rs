//! Regions, as sets of cells.

use std::collections::hash_map::Entry;

use rustc_hash::{FxHashMap, FxHashSet};

use super::outline::{Outline, said_twice};
use super::picture;
use super::report::{Report, all_of};
use crate::board::{Cell, CellName, CellSet, NamedRegion};
use crate::diagnostic::{Code, Diagnostic, Span};
use crate::layout::Layout;
use crate::syntax::tree::{Area, CellRef, Region, RegionBody, Sign, Spanned, Topic, Word};
use crate::text::{self, fold, quote};

const REGION_WORDS: [&str; 8] = ["edge", "all", "row", "rows", "column", "columns", "floor", "except"];

/// The regions that `remove` statements use, by folded name, as read on the uncut layout.
pub(super) type Removed = FxHashMap<String, Option<Vec<CellName>>>;

pub(super) struct Regions<'s> {
    layout: &'s Layout,
    /// By folded name; `None` for a region with a mistake in it.
    named: FxHashMap<String, Option<CellSet>>,
}

/// Carries out the `remove` statements.
pub(super) fn cut(outline: &Outline, uncut: &Layout, report: &mut Report) -> (Layout, Removed) {
    report.topic = Topic::Layout;
    let mut regions = Regions { layout: uncut, named: FxHashMap::default() };
    let wanted = outline.removals.iter().flat_map(|region| names_in(region));
    regions.define(outline, wanted.collect(), &Removed::default(), report);
    let removals = outline.removals.iter().filter_map(|region| regions.cells(region, report));
    let mut layout = uncut.cut(&removals.fold(CellSet::default(), |all, cells| all.union(&cells)));
    if layout.grid.len() == 0 {
        let fault = Diagnostic::new(Code::BadLayout, "no cell is left after this", "Remove fewer cells.");
        report.add(fault.at(outline.removals.last().map(|region| region.span)));
        layout = uncut.cut(&CellSet::default());
    }
    let names = |cells: CellSet| cells.iter().map(|cell| uncut.grid.name(cell)).collect();
    (layout, regions.named.into_iter().map(|(name, cells)| (name, cells.map(names))).collect())
}

fn names_in(region: &Region) -> impl Iterator<Item = String> {
    region.value.iter().filter_map(|(_, area)| match &area.value {
        Area::Named(name) => Some(fold(name)),
        _ => None,
    })
}

impl<'s> Regions<'s> {
    pub fn new(outline: &Outline, layout: &'s Layout, removed: &Removed, report: &mut Report) -> Self {
        // A mistake inside one region must not hide a wrong name elsewhere, as a region that
        // could not be read at all does.
        report.topic = Topic::Text;
        let mut seen = FxHashSet::default();
        for (name, _) in &outline.regions {
            let folded = fold(&name.value);
            let like_cell = folded.trim_end_matches(|c: char| c.is_ascii_digit());
            let is_cell = like_cell.len() < folded.len() && CellName::parse_column(like_cell).is_some();
            if is_cell || REGION_WORDS.contains(&folded.as_str()) {
                let what = if is_cell { "a cell" } else { "a word that regions are written with" };
                let message = format!("{} would be taken for {what}", quote(&name.value));
                report.add(
                    Diagnostic::new(Code::ReservedName, message, "Choose another name, like `castle`.").at(name.span),
                );
            } else if !seen.insert(folded) {
                report.add(said_twice(&format!("the region {}", quote(&name.value)), name.span));
            }
        }
        let mut regions = Self { layout, named: FxHashMap::default() };
        regions.define(outline, outline.regions.iter().map(|(name, _)| fold(&name.value)).collect(), removed, report);
        regions
    }

    /// Works out the wanted regions and those that they use, in any order and without recursion.
    fn define(&mut self, outline: &Outline, wanted: Vec<String>, removed: &Removed, report: &mut Report) {
        let definitions: FxHashMap<String, (&Word, &RegionBody)> =
            outline.regions.iter().rev().map(|&(name, body)| (fold(&name.value), (name, body))).collect();
        let mut open = FxHashSet::default();
        let mut stack: Vec<(String, bool)> = wanted.into_iter().rev().map(|name| (name, false)).collect();
        while let Some((name, parts_are_known)) = stack.pop() {
            let Some(&(written, body)) = definitions.get(&name) else { continue };
            if parts_are_known {
                let cells = self.body(body, removed.get(&name), &definitions, report);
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
        body: &RegionBody,
        uncut: Option<&Option<Vec<CellName>>>,
        definitions: &FxHashMap<String, (&Word, &RegionBody)>,
        report: &mut Report,
    ) -> Option<CellSet> {
        match (body, uncut) {
            (_, Some(None)) => None,
            (RegionBody::Areas(region), _) => {
                self.combine(region, uncut.is_some(), &|| definitions.keys().collect(), report)
            }
            (RegionBody::Picture(_), Some(Some(names))) => {
                Some(names.iter().filter_map(|&name| self.layout.grid.find(name)).collect())
            }
            (RegionBody::Picture(written), None) => {
                let marks = picture::read(written, &self.layout.grid, "o.", report, |symbol| {
                    let help = "Write `o` for a cell inside the region, and `.` for one outside.";
                    match symbol.value.as_str() {
                        "o" => Ok(Some(symbol.span)),
                        "." => Ok(None),
                        _ => Err(picture::unknown_symbol(symbol, help)),
                    }
                })?;
                let (cells, places): (Vec<Cell>, Vec<Span>) =
                    marks.into_iter().filter_map(|(cell, place)| Some((cell, place?))).unzip();
                picture::warn_of_holes(written, &places, "inside the region", report);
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

    pub fn cells(&self, region: &Region, report: &mut Report) -> Option<CellSet> {
        let cells = self.combine(region, false, &|| self.named.keys().collect(), report)?;
        if cells.is_empty() {
            let help = "`+` joins and `except` subtracts, from left to right. Check that something is left.";
            report.add(Diagnostic::new(Code::EmptyRegion, "this region has no cells", help).at(region.span));
        }
        Some(cells)
    }

    /// The cells of a region that may be left out to mean all of them.
    pub fn or_all(&self, region: Option<&Region>, report: &mut Report) -> Option<CellSet> {
        region.map_or_else(|| Some(self.layout.grid.all()), |region| self.cells(region, report))
    }

    fn combine<'n>(
        &self,
        region: &Region,
        may_name_gaps: bool,
        known: &dyn Fn() -> Vec<&'n String>,
        report: &mut Report,
    ) -> Option<CellSet> {
        let mut sum = CellSet::default();
        let parts = region.value.iter().map(|(sign, area)| {
            let cells = match &area.value {
                Area::Named(name) => self.lookup(name, area.span, known, report)?,
                Area::Cell(name) if (may_name_gaps || *sign == Sign::Except) && self.layout.gaps.contains(name) => {
                    CellSet::default()
                }
                _ => report.ok(self.area(area))?,
            };
            sum = if *sign == Sign::Plus { sum.union(&cells) } else { sum.difference(&cells) };
            Some(())
        });
        all_of(parts).map(|_| sum)
    }

    fn lookup<'n>(
        &self,
        name: &str,
        span: Span,
        known: &dyn Fn() -> Vec<&'n String>,
        report: &mut Report,
    ) -> Option<CellSet> {
        /// Beyond this many mistakes, searching every name for each would take too long.
        const MOST_GUESSES: usize = 100;
        if let Some(cells) = self.named.get(&fold(name)) {
            return cells.clone().or_else(|| {
                report.give_up();
                None
            });
        }
        let mut names: Vec<&str> = REGION_WORDS.to_vec();
        if report.diagnostics.len() < MOST_GUESSES {
            names.extend(known().into_iter().map(String::as_str));
            names.sort_unstable();
        }
        let guess = text::nearest(name, names);
        let help = format!("Name a region first, like `region {} = a1:d4`.", text::shorten(name, 40));
        let fault = Diagnostic::new(Code::UnknownName, format!("there is no region called {}", quote(name)), help);
        report.add_unless(Topic::Regions, fault.at(span).suggesting(guess));
        None
    }

    fn area(&self, area: &Spanned<Area>) -> Result<CellSet, Diagnostic> {
        let grid = &self.layout.grid;
        let those = |test: &dyn Fn(CellName) -> bool| grid.cells().filter(|&cell| test(grid.name(cell))).collect();
        let between = |value: u16, a: u32, b: u32| (a.min(b)..=a.max(b)).contains(&value.into());
        Ok(match area.value {
            Area::Cell(name) => [self.cell(Spanned::new(name, area.span))?].into_iter().collect(),
            Area::Range(first, second) => self.range([first, second])?,
            Area::Rows(first, last) => {
                self.within("row", first)?;
                self.within("row", last)?;
                those(&|name| between(name.row, first.value, last.value))
            }
            Area::Columns(first, last) => {
                self.within("column", first)?;
                self.within("column", last)?;
                those(&|name| between(name.column, first.value, last.value))
            }
            Area::Floor(floor) => {
                self.within("floor", floor)?;
                those(&|name| u32::from(name.floor) == floor.value)
            }
            Area::Edge => grid.edge(),
            Area::All | Area::Named(_) => grid.all(),
        })
    }

    /// The corners need not be cells: they only name two columns and two rows.
    pub fn range(&self, corners: [CellRef; 2]) -> Result<CellSet, Diagnostic> {
        for Spanned { value: name, span } in corners {
            for (kind, value) in [("column", name.column), ("row", name.row), ("floor", name.floor)] {
                self.within(kind, Spanned::new(value.into(), span))?;
            }
        }
        let [a, b] = corners.map(|corner| corner.value);
        let between = |value: u16, a: u16, b: u16| (a.min(b)..=a.max(b)).contains(&value);
        let holds = |name: CellName| {
            between(name.column, a.column, b.column)
                && between(name.row, a.row, b.row)
                && (a.floor.max(b.floor) == 1 || between(name.floor, a.floor, b.floor))
        };
        Ok(self.layout.grid.cells().filter(|&cell| holds(self.layout.grid.name(cell))).collect())
    }

    fn within(&self, kind: &str, Spanned { value, span }: Spanned<u32>) -> Result<(), Diagnostic> {
        let extent = self.layout.extent;
        let (first, last) = match kind {
            "column" => (0, extent.column),
            "row" => (1, extent.row),
            _ => (1, extent.floor),
        };
        if (first..=last.into()).contains(&value) {
            return Ok(());
        }
        let show = |value: u32| match kind {
            "column" => CellName::column_letters(value as u16),
            _ => value.to_string(),
        };
        let help = match show(last.into()) {
            only if first == u32::from(last) => format!("This board has only {kind} {only}."),
            last => format!("This board's {kind}s go from {} to {last}.", show(first)),
        };
        Err(Diagnostic::new(Code::UnknownCell, format!("there is no {kind} {}", show(value)), help).at(span))
    }

    pub fn cell(&self, Spanned { value: name, span }: CellRef) -> Result<Cell, Diagnostic> {
        let grid = &self.layout.grid;
        grid.find(name).ok_or_else(|| {
            let gap = |other: &CellName| {
                let apart = [
                    other.column.abs_diff(name.column),
                    other.row.abs_diff(name.row),
                    other.floor.abs_diff(name.floor),
                ];
                apart.map(u32::from).iter().sum::<u32>()
            };
            let nearest = grid.sites().iter().map(|site| site.name).min_by_key(gap).filter(|other| gap(other) <= 2);
            let extent = self.layout.extent;
            let help = if self.layout.gaps.contains(&name) {
                "There is a gap in that place.".to_owned()
            } else {
                let last = CellName::column_letters(extent.column);
                format!("This board's columns go from a to {last}, and its rows from 1 to {}.", extent.row)
            };
            Diagnostic::new(Code::UnknownCell, format!("there is no cell {name}"), help)
                .at(span)
                .suggesting(nearest.map(|name| name.to_string()))
        })
    }
}
