//! Regions, as sets of cells.

use std::cell::{OnceCell, RefCell};
use std::collections::hash_map::Entry;

use rustc_hash::{FxHashMap, FxHashSet};

use super::areas::Areas;
use super::hash_gaps::{Substitute, SymbolFor};
use super::holes::Holes;
use super::outline::Outline;
use super::picture;
use super::region_names::{Definitions, check_names, names_in};
use super::reporter::Reporter;
use super::sides::{Sides, outermost};
use super::tints::Tints;
use crate::board::{CellSet, Colour, Grid, NamedRegion};
use crate::diagnostic::{Code, Diagnostic, Span};
use crate::layout::Layout;
use crate::messages::{Message, messages};
use crate::syntax::tree::{Area, Picture, Region, RegionBody, Sign, Spanned, Topic, Word};
use crate::text::{self, fold};

messages! {
    enum BadRegion {
        AllRemoved,
        AllRemovedHelp,
        Loop { name: Message },
        LoopHelp,
        Empty,
        EmptyHelp,
        SymbolHelp,
        Nobodys { name: Message },
        NobodysHelp,
        NotTheirs { name: Message, player: Message },
        NotTheirsHelp { name: String, player: String },
    }
}

/// The player to whom a region means something; `None` if it is the same for all.
type Viewer = Option<Colour>;

pub(super) struct Regions<'s> {
    layout: &'s Layout,
    pub areas: Areas<'s>,
    definitions: &'s Definitions<'s>,
    sides: &'s Sides,
    /// By folded name; `None` for a region with a mistake in it.
    named: FxHashMap<(String, Viewer), Option<CellSet>>,
    /// By where they are written, since a common rule asks for its region once for each player.
    unnamed: RefCell<FxHashMap<(Span, Viewer), Option<CellSet>>>,
    /// The cells that lie furthest toward each side.
    outermost: [OnceCell<CellSet>; 8],
}

/// Where a region is written, as far as that changes how it is read.
#[derive(Clone, Copy, Default)]
struct Context<'n> {
    viewer: Viewer,
    /// The folded name of the region that it defines.
    owner: Option<&'n str>,
    /// Whether `remove` uses it, so that its cells may have become gaps.
    is_removed: bool,
}

/// A step of the walk through the regions that other regions are made from.
enum Visit {
    Enter(String),
    /// The region's parts have all been visited.
    Leave(String),
}

/// Carries out the `remove` statements. Also gives the regions that they use, as they are on the
/// uncut layout.
pub(super) fn cut<'s>(
    outline: &Outline<'s>,
    uncut: &'s Layout,
    definitions: &'s Definitions<'s>,
    sides: &'s Sides,
    reporter: &mut Reporter,
) -> (Layout, Regions<'s>) {
    reporter.topic = Topic::Layout;
    let mut regions = Regions::undefined(uncut, definitions, sides);
    let wanted = outline.removals.iter().flat_map(|region| names_in(region));
    regions.define(wanted.collect(), None, None, reporter);
    let removals = outline.removals.iter().filter_map(|region| regions.cells(region, reporter));
    let removed = removals.fold(CellSet::default(), |all, cells| all.union(&cells));
    let layout = uncut.cut(&removed);
    if layout.grid.len() > 0 {
        return (layout, regions);
    }
    let fault = Diagnostic::new(Code::BadLayout, BadRegion::AllRemoved, BadRegion::AllRemovedHelp);
    reporter.add(fault.at(outline.removals.last().map(|region| region.span)));
    (uncut.cut(&CellSet::default()), regions)
}

impl<'s> Regions<'s> {
    fn undefined(layout: &'s Layout, definitions: &'s Definitions<'s>, sides: &'s Sides) -> Self {
        Self {
            layout,
            areas: Areas::new(layout),
            definitions,
            sides,
            named: FxHashMap::default(),
            unnamed: RefCell::default(),
            outermost: Default::default(),
        }
    }

    /// `removals` are the regions that [`cut`] gave.
    pub fn new(
        outline: &Outline<'s>,
        layout: &'s Layout,
        removals: &Regions<'s>,
        reporter: &mut Reporter,
    ) -> Self {
        // A mistake inside one region must not hide a wrong name elsewhere, as a region that
        // could not be read at all does.
        reporter.topic = Topic::Text;
        check_names(outline, reporter);
        let mut regions = Self::undefined(layout, removals.definitions, removals.sides);
        let names = removals.definitions.names();
        regions.define(names.to_vec(), None, Some(removals), reporter);
        for seat in removals.sides.seats() {
            let varying = names.iter().filter(|name| removals.definitions.varies(name));
            regions.define(varying.cloned().collect(), Some(seat), Some(removals), reporter);
        }
        regions
    }

    /// Works out the wanted regions and those that they use, each after its parts.
    ///
    /// The walk is depth first, with a stack of its own, because a chain of regions may be as long
    /// as the source. A region that is entered again before it has been left is made from itself.
    fn define(
        &mut self,
        wanted: Vec<String>,
        viewer: Viewer,
        removals: Option<&Regions>,
        reporter: &mut Reporter,
    ) {
        let mut entered = FxHashSet::default();
        let mut stack: Vec<Visit> = wanted.into_iter().rev().map(Visit::Enter).collect();
        while let Some(visit) = stack.pop() {
            let (Visit::Enter(name) | Visit::Leave(name)) = &visit;
            let Some((written, body)) = self.definitions.get(name, viewer) else { continue };
            // What is the same for all has been worked out before any player's turn comes.
            if viewer.is_some() && !self.definitions.varies(name) {
                continue;
            }
            match visit {
                Visit::Enter(name) if entered.insert(name.clone()) => {
                    stack.push(Visit::Leave(name));
                    if let RegionBody::Areas(region) = body {
                        stack.extend(names_in(region).map(Visit::Enter));
                    }
                }
                Visit::Enter(name) => {
                    if let Entry::Vacant(unfinished) = self.named.entry((name, viewer)) {
                        reporter.add(made_from_itself(written));
                        unfinished.insert(None);
                    }
                }
                Visit::Leave(name) => {
                    let cells = self.body(&name, body, viewer, removals, reporter);
                    self.named.entry((name, viewer)).or_insert(cells);
                }
            }
        }
    }

    fn body(
        &self,
        name: &str,
        body: &RegionBody,
        viewer: Viewer,
        removals: Option<&Regions>,
        reporter: &mut Reporter,
    ) -> Option<CellSet> {
        if reporter.is_full() {
            return None;
        }
        let grid = &self.layout.grid;
        let context = Context { viewer, owner: Some(name), is_removed: false };
        let is_common = viewer.is_none_or(|seat| self.definitions.own(name, seat).is_none());
        if let Some(removals) = removals.filter(|_| is_common)
            && let Some(before_the_cut) = removals.named.get(&(name.to_owned(), None))
        {
            // If it was wrong there, that has been reported.
            let cells = before_the_cut.as_ref()?;
            return match body {
                RegionBody::Areas(region) => {
                    self.combine(region, Context { is_removed: true, ..context }, reporter)
                }
                // It was drawn over the uncut layout, and would not fit this one.
                RegionBody::Picture(_) => {
                    let names = cells.iter().map(|cell| removals.layout.grid.name(cell));
                    Some(names.filter_map(|name| grid.find(name)).collect())
                }
            };
        }
        match body {
            RegionBody::Areas(region) => self.combine(region, context, reporter),
            RegionBody::Picture(written) => drawn_region(written, grid, reporter),
        }
    }

    /// Whether some `region` statement gives this name.
    pub fn is_named(&self, name: &str) -> bool {
        let folded = fold(name);
        self.definitions.get(&folded, None).is_some() || self.definitions.varies(&folded)
    }

    /// The regions that the sheet shows, or those that mean something else to a player.
    pub fn named(&self, viewer: Viewer, tints: &Tints) -> Vec<NamedRegion> {
        let cells_of = |name: &String, viewer| self.named.get(&(name.clone(), viewer))?.as_ref();
        let region = |folded: &String| {
            let cells = cells_of(folded, viewer).filter(|cells| !cells.is_empty())?;
            let (name, _) = self.definitions.get(folded, viewer)?;
            let is_news = viewer.is_none() || cells_of(folded, None) != Some(cells);
            let tint = tints.of(name);
            is_news.then(|| NamedRegion { name: name.value.clone(), cells: cells.clone(), tint })
        };
        self.definitions.names().iter().filter_map(region).collect()
    }

    /// What [`seen_by`](Self::seen_by) has found so far, for all players together, by where it is
    /// written.
    pub fn found(&self) -> FxHashMap<Span, Option<CellSet>> {
        let mut found: FxHashMap<Span, Option<CellSet>> = FxHashMap::default();
        for (&(span, _), cells) in self.unnamed.borrow().iter() {
            let add = |all: &mut Option<CellSet>| {
                *all = all.as_ref().zip(cells.as_ref()).map(|(all, cells)| all.union(cells));
            };
            found.entry(span).and_modify(add).or_insert_with(|| cells.clone());
        }
        found
    }

    /// The cells of a region outside the rules, which must be the same for all players.
    pub fn cells(&self, region: &Region, reporter: &mut Reporter) -> Option<CellSet> {
        self.seen_by(None, region, reporter)
    }

    pub fn seen_by(
        &self,
        viewer: Viewer,
        region: &Region,
        reporter: &mut Reporter,
    ) -> Option<CellSet> {
        let viewer = viewer.filter(|_| self.definitions.region_varies(region));
        let context = Context { viewer, ..Context::default() };
        let mut unnamed = self.unnamed.borrow_mut();
        let known = unnamed.entry((region.span, viewer));
        let cells = known.or_insert_with(|| self.combine(region, context, reporter));
        match cells {
            None => reporter.give_up(),
            Some(cells) if cells.is_empty() => {
                let fault =
                    Diagnostic::new(Code::EmptyRegion, BadRegion::Empty, BadRegion::EmptyHelp);
                reporter.add(fault.at(region.span));
            }
            Some(_) => {}
        }
        cells.clone()
    }

    /// The cells of a region that may be left out to mean all of them.
    pub fn or_all(&self, region: Option<&Region>, reporter: &mut Reporter) -> Option<CellSet> {
        match region {
            Some(region) => self.cells(region, reporter),
            None => Some(self.areas.all()),
        }
    }

    /// Joins and subtracts from left to right, and goes on past a wrong part to report the others.
    fn combine(
        &self,
        region: &Region,
        context: Context,
        reporter: &mut Reporter,
    ) -> Option<CellSet> {
        let mut sum = CellSet::default();
        let mut is_sound = true;
        for (sign, area) in &region.value {
            let may_be_gap = context.is_removed || *sign == Sign::Except;
            let part = match &area.value {
                Area::Named(name) => self.look_up(name, area.span, context, reporter),
                Area::HomeRow | Area::FarRow => self.side_row(area, context.viewer, reporter),
                Area::Cell(name) if may_be_gap && self.layout.is_gap(*name) => continue,
                _ => reporter.attempt(|| self.areas.area(area)),
            };
            let Some(part) = part else {
                is_sound = false;
                continue;
            };
            sum = match sign {
                // Shares the part's memory.
                Sign::Plus if sum.is_empty() => part,
                Sign::Plus => sum.union(&part),
                Sign::Except => sum.difference(&part),
            };
        }
        is_sound.then_some(sum)
    }

    fn look_up(
        &self,
        name: &str,
        span: Span,
        context: Context,
        reporter: &mut Reporter,
    ) -> Option<CellSet> {
        let folded = fold(name);
        let is_personal = self.definitions.is_personal(&folded);
        let viewer = context.viewer.filter(|_| self.definitions.varies(&folded));
        let known = self.named.get(&(folded, viewer));
        if let Some(Some(cells)) = known {
            return Some(cells.clone());
        }
        if known.is_some() || reporter.is_full() || reporter.doubts.has(Topic::Regions) {
            reporter.give_up();
            return None;
        }
        match viewer {
            Some(_) if self.sides.in_doubt => reporter.give_up(),
            Some(seat) => reporter.add(not_theirs(name, self.sides.name(seat)).at(span)),
            None if is_personal => reporter.add(belongs_to_nobody(name).at(span)),
            None => {
                reporter.add(self.definitions.unknown(name, context.owner, self.layout).at(span))
            }
        }
        None
    }

    /// `home row` or `far row`.
    fn side_row(
        &self,
        row: &Spanned<Area>,
        viewer: Viewer,
        reporter: &mut Reporter,
    ) -> Option<CellSet> {
        let is_far = matches!(row.value, Area::FarRow);
        let name = if is_far { "far row" } else { "home row" };
        let Some(seat) = viewer else {
            reporter.add(belongs_to_nobody(name).at(row.span));
            return None;
        };
        let facing = self.sides.facing(seat, name, row.span, reporter)?;
        let side = if is_far { facing } else { facing.opposite() };
        let cells =
            self.outermost[side as usize].get_or_init(|| outermost(&self.layout.grid, side));
        Some(cells.clone())
    }
}

fn belongs_to_nobody(name: &str) -> Diagnostic {
    let cause = BadRegion::Nobodys { name: Message::quoted(name) };
    Diagnostic::new(Code::BadOption, cause, BadRegion::NobodysHelp)
}

fn not_theirs(name: &str, player: &str) -> Diagnostic {
    let cause =
        BadRegion::NotTheirs { name: Message::quoted(name), player: Message::quoted(player) };
    let help = BadRegion::NotTheirsHelp {
        name: text::shorten(name, 40),
        player: text::shorten(player, 40),
    };
    Diagnostic::new(Code::UnknownName, cause, help)
}

fn made_from_itself(name: &Word) -> Diagnostic {
    let cause = BadRegion::Loop { name: Message::quoted(&name.value) };
    Diagnostic::new(Code::RegionLoop, cause, BadRegion::LoopHelp).at(name.span)
}

/// `region castle { … }`
fn drawn_region(written: &Picture, grid: &Grid, reporter: &mut Reporter) -> Option<CellSet> {
    let place_if_inside = |symbol: &Word| match symbol.value.as_str() {
        "o" => Ok(Some(symbol.span)),
        "." => Ok(None),
        _ => Err(picture::unknown_symbol(symbol, BadRegion::SymbolHelp)),
    };
    let substitutes = [Substitute { symbol: "o", meaning: SymbolFor::Inside }];
    let marks = picture::read(written, grid, "o.", &substitutes, reporter, place_if_inside)?;
    let places: Vec<Span> = marks.iter().filter_map(|&(_, place)| place).collect();
    let has_dots = places.len() < marks.len();
    if !has_dots && let Some(holes) = Holes::find(written, &places) {
        reporter.add(holes.read_as_region());
    }
    Some(marks.iter().filter(|(_, place)| place.is_some()).map(|&(cell, _)| cell).collect())
}
