//! Grooves drawn cell to cell, along a region, or by tilting the board.

use std::iter::once;

use rustc_hash::{FxHashMap, FxHashSet};

use super::groove_pattern::{ChosenLines, GroovePattern};
use super::groove_set::GrooveSet;
use super::legs::{self, Leg};
use super::reporter::{Reporter, all_of};
use super::scope::Scope;
use super::tilt::Tilt;
use super::{directions, loops};
use crate::board::{Cell, CellSet, repeated_cell};
use crate::diagnostic::{Code, Diagnostic, Span};
use crate::layout::Layout;
use crate::messages::{Message, messages};
use crate::syntax::tree::{CellRef, Region, Topic, Word};
use crate::text::{self, fold};

messages! {
    enum BadSlope {
        Level,
        LevelHelp,
        NoCurve { name: Message },
        NoCurveHelp { curves: Message },
    }
}

pub(super) struct Grooves<'s> {
    scope: &'s Scope<'s>,
    pub set: GrooveSet<'s>,
    legs: FxHashMap<(Cell, Cell), Leg>,
    /// The stops of each `groove` statement that has been drawn.
    routes: FxHashSet<Vec<Cell>>,
    /// Where each pattern was drawn, the latest first.
    recent: FxHashMap<GroovePattern, Vec<DrawnRegion>>,
    /// The lines of each curve, by its folded name.
    curves: FxHashMap<String, Vec<usize>>,
}

struct DrawnRegion {
    cells: CellSet,
    has_grooves: bool,
}

impl<'s> Grooves<'s> {
    pub fn new(scope: &'s Scope<'s>) -> Self {
        Self {
            scope,
            set: GrooveSet::new(scope.grid()),
            legs: FxHashMap::default(),
            routes: FxHashSet::default(),
            recent: FxHashMap::default(),
            curves: lines_by_curve(scope.layout),
        }
    }

    /// `groove a1 to a4 to d4`
    pub fn through(&mut self, stops: &[CellRef], span: Span, reporter: &mut Reporter) {
        let areas = self.scope.areas();
        let cells = stops.iter().map(|&stop| reporter.attempt(|| areas.cell(stop)));
        let Some(route) = all_of(cells) else { return };
        if self.routes.contains(&route) {
            return;
        }
        // It may be meant to follow a `line` that has a mistake.
        if reporter.doubts.has(Topic::Layout) {
            return reporter.give_up();
        }
        let legs = route.windows(2).zip(stops.windows(2)).map(|(ends, written)| {
            let span = written[0].span.to(written[1].span);
            reporter.attempt(|| self.leg(ends[0], ends[1]).map_err(|fault| fault.at(span)))
        });
        let Some(legs) = all_of(legs) else { return };
        let Some(&first) = route.first() else { return };
        if self.set.is_overfull() {
            return;
        }
        match self.follow(first, &legs) {
            Ok(()) => drop(self.routes.insert(route)),
            Err(fault) => reporter.add(fault.at(span)),
        }
    }

    fn leg(&mut self, from: Cell, to: Cell) -> Result<Leg, Diagnostic> {
        if let Some(&known) = self.legs.get(&(from, to)) {
            return Ok(known);
        }
        let leg = legs::leg(self.scope.grid(), from, to)?;
        self.legs.insert((from, to), leg);
        Ok(leg)
    }

    fn follow(&mut self, first: Cell, legs: &[Leg]) -> Result<(), Diagnostic> {
        let grid = self.scope.grid();
        // One cell more than the board has is enough to show a loop.
        let onward = legs.iter().flat_map(|leg| leg.cells(grid)).take(grid.len());
        let groove: Vec<Cell> = once(first).chain(onward).collect();
        if !self.set.contains(&groove)
            && let Some(again) = repeated_cell(&groove)
        {
            return Err(loops::of_groove(grid, &groove, again));
        }
        self.set.add(&groove)
    }

    /// `grooves east in rows 1 to 7`
    pub fn runs(
        &mut self,
        words: &[Word],
        region: Option<&Region>,
        span: Span,
        reporter: &mut Reporter,
    ) {
        let grid = self.scope.grid();
        let wanted = if let [word] = words {
            let group = directions::group(word, grid);
            reporter.ok(group.map_err(|fault| directions::or_tilt(fault, word, grid.tiling())))
        } else {
            directions::list(words, grid, grid.any(), reporter)
        };
        let cells = self.scope.regions.or_all(region, reporter);
        let (Some(wanted), Some(cells)) = (wanted, cells) else { return };
        if self.set.is_overfull() {
            return;
        }
        if let Err(fault) = self.draw(GroovePattern::Runs(wanted), &cells) {
            reporter.add(fault.at(span));
        }
    }

    /// `grooves outward along petals`
    pub fn slope(
        &mut self,
        tilt: &Word,
        along: &[Word],
        region: Option<&Region>,
        span: Span,
        reporter: &mut Reporter,
    ) {
        let tilt = reporter.ok(Tilt::named(tilt));
        let mut seen = FxHashSet::default();
        let distinct = along.iter().filter(|word| seen.insert(&word.value));
        let along = all_of(distinct.map(|word| reporter.attempt(|| self.lines_named(word))));
        let cells = self.scope.regions.or_all(region, reporter);
        let (Some(tilt), Some(along), Some(cells)) = (tilt, along, cells) else { return };
        if self.set.is_overfull() {
            return;
        }
        let mut has_grooves = false;
        for lines in along {
            match self.draw(GroovePattern::Slope(tilt, lines), &cells) {
                Ok(has_some) => has_grooves |= has_some,
                Err(fault) => return reporter.add(fault.at(span)),
            }
        }
        if !has_grooves {
            let warning = Diagnostic::new(Code::NoEffect, BadSlope::Level, BadSlope::LevelHelp);
            reporter.add(warning.at(span));
        }
    }

    /// Draws a pattern in a region, and says whether it has any groove there.
    ///
    /// A source may draw one pattern in thousands of large regions that hardly differ. A line's
    /// grooves depend only on which of its own cells are in the region, and none is ever taken
    /// away. So it is enough to draw the lines on which the region differs from the most similar
    /// of the last few.
    fn draw(&mut self, pattern: GroovePattern, cells: &CellSet) -> Result<bool, Diagnostic> {
        const REMEMBERED: usize = 8;
        let grid = self.scope.grid();
        let recent = self.recent.entry(pattern.clone()).or_default();
        if let Some(same) = recent.iter().find(|earlier| earlier.cells == *cells) {
            return Ok(same.has_grooves);
        }
        let changes = recent.iter().map(|earlier| {
            let changed = earlier.cells.difference(cells).union(&cells.difference(&earlier.cells));
            (changed, earlier.has_grooves)
        });
        let from_scratch = (cells.clone(), false);
        let (changed, had_grooves) = changes
            .chain([from_scratch])
            .min_by_key(|(changed, _)| changed.len())
            .unwrap_or_default();

        let mut has_grooves = false;
        for line in pattern.lines_through(grid, &changed) {
            for groove in pattern.grooves_on(line, grid, cells)? {
                self.set.add(&groove)?;
                has_grooves = true;
            }
        }
        if had_grooves && !has_grooves {
            // They may all lie on the lines that were skipped.
            has_grooves = pattern.descends_in(grid, cells);
        }
        recent.insert(0, DrawnRegion { cells: cells.clone(), has_grooves });
        recent.truncate(REMEMBERED);
        Ok(has_grooves)
    }

    /// A curve, or else a direction.
    fn lines_named(&self, word: &Word) -> Result<ChosenLines, Diagnostic> {
        let folded = fold(&word.value);
        if let Some(lines) = self.curves.get(&folded) {
            return Ok(ChosenLines::Listed(lines.clone()));
        }
        let curves = &self.scope.layout.curves;
        match directions::group(word, self.scope.grid()) {
            Ok(wanted) => Ok(ChosenLines::Heading(wanted.both_ways())),
            Err(fault) if curves.is_empty() => Err(fault),
            Err(_) => {
                let cause = BadSlope::NoCurve { name: Message::quoted(&word.value) };
                let names = Message::some_among(curves.iter().map(Message::quoted), curves.len());
                let help = BadSlope::NoCurveHelp { curves: names };
                let guess = text::nearest(&folded, curves);
                Err(Diagnostic::new(Code::UnknownName, cause, help).at(word.span).suggesting(guess))
            }
        }
    }
}

fn lines_by_curve(layout: &Layout) -> FxHashMap<String, Vec<usize>> {
    let mut curves: FxHashMap<String, Vec<usize>> =
        layout.curves.iter().map(|name| (fold(name), Vec::new())).collect();
    let mut first = 0;
    // A name may be long, so it is folded once for all the lines that share it.
    for family in layout.grid.lines().chunk_by(|a, b| a.name == b.name) {
        if let Some(name) = &family[0].name
            && let Some(lines) = curves.get_mut(&fold(name))
        {
            lines.extend(first..first + family.len());
        }
        first += family.len();
    }
    curves
}
