//! Grooves drawn cell to cell, along a region, or by tilting the board.

use std::collections::hash_map::Entry;
use std::sync::LazyLock;

use rustc_hash::{FxHashMap, FxHashSet};

use super::groove_set::GrooveSet;
use super::legs::{self, Leg};
use super::report::{Report, all_of};
use super::{Scope, directions};
use crate::board::{Cell, CellSet, Direction, Directions, Grid, Line, repeated_cell};
use crate::diagnostic::{Code, Diagnostic, Span};
use crate::geometry::{Point, SAME_POINT, Vec2, distance, unit};
use crate::syntax::everyday_direction;
use crate::syntax::tree::{CellRef, Region, Word};
use crate::text::{self, fold, quote};

pub(super) struct Grooves<'s> {
    scope: &'s Scope<'s>,
    pub set: GrooveSet<'s>,
    legs: FxHashMap<(Cell, Cell), Leg>,
    /// The stops of each `groove` statement that has been drawn.
    routes: FxHashSet<Vec<Cell>>,
    /// The regions in which each pattern was last drawn, and whether that made any groove.
    recent: FxHashMap<Pattern, Vec<(CellSet, bool)>>,
    /// The lines of each curve, by its folded name.
    curves: FxHashMap<String, Vec<usize>>,
}

/// What a `grooves` statement draws, wherever its region may be.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Pattern {
    Runs(Directions),
    Slope(Tilt, Lines),
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Tilt {
    Toward(Direction),
    Inward,
    Outward,
}

#[derive(Clone, PartialEq, Eq, Hash)]
enum Lines {
    Heading(Directions),
    Listed(Vec<usize>),
}

pub(super) fn roll_loop(grid: &Grid, cells: &[Cell], help: &str) -> Diagnostic {
    let names: Vec<_> = cells.iter().map(|&cell| grid.name(cell)).collect();
    let message = format!("a marble would roll round {} for ever", text::some_of(&names));
    Diagnostic::new(Code::RollLoop, message, help).on_cells(names)
}

impl<'s> Grooves<'s> {
    pub fn new(scope: &'s Scope<'s>) -> Self {
        let mut curves: FxHashMap<String, Vec<usize>> =
            scope.layout.curves.iter().map(|name| (fold(name), Vec::new())).collect();
        let mut first = 0;
        for family in scope.grid().lines().chunk_by(|a, b| a.name == b.name) {
            if let Some(lines) =
                family[0].name.as_deref().and_then(|name| curves.get_mut(&fold(name)))
            {
                lines.extend(first..first + family.len());
            }
            first += family.len();
        }
        let set = GrooveSet::new(scope.grid());
        Self {
            scope,
            set,
            legs: FxHashMap::default(),
            routes: FxHashSet::default(),
            recent: FxHashMap::default(),
            curves,
        }
    }

    /// `groove a1 to a4 to d4`
    pub fn through(&mut self, stops: &[CellRef], span: Span, report: &mut Report) -> Option<()> {
        let grid = self.scope.grid();
        let cells =
            all_of(stops.iter().map(|&stop| report.attempt(|| self.scope.areas().cell(stop))))?;
        if self.routes.contains(&cells) {
            return Some(());
        }
        let legs = cells.windows(2).zip(stops.windows(2)).map(|(pair, written)| {
            report.attempt(|| {
                self.leg(pair[0], pair[1])
                    .map_err(|fault| fault.at(written[0].span.to(written[1].span)))
            })
        });
        let legs = all_of(legs).filter(|_| !self.set.is_overfull())?;
        // One cell more than the board has is enough to show a loop.
        let onward = legs.into_iter().flat_map(|leg| leg.cells(grid)).take(grid.len());
        let groove: Vec<Cell> = [*cells.first()?].into_iter().chain(onward).collect();
        if !self.set.contains(&groove)
            && let Some(again) = repeated_cell(&groove)
        {
            let round = groove
                .iter()
                .copied()
                .skip_while(|&cell| cell != again)
                .skip(1)
                .take_while(|&cell| cell != again);
            let cells: Vec<Cell> = [again].into_iter().chain(round).collect();
            let help = format!(
                "This groove comes back to {}. End it sooner, or draw two grooves.",
                grid.name(again)
            );
            let message = format!(
                "this groove makes a loop through {}",
                text::some_of(cells.iter().map(|&cell| grid.name(cell)))
            );
            report.add(roll_loop(grid, &cells, &help).restated(Code::RollLoop, message).at(span));
            return None;
        }
        report.ok(self.set.add(&groove).map_err(|fault| fault.at(span)))?;
        self.routes.insert(cells);
        Some(())
    }

    fn leg(&mut self, from: Cell, to: Cell) -> Result<Leg, Diagnostic> {
        match self.legs.entry((from, to)) {
            Entry::Occupied(known) => Ok(*known.get()),
            Entry::Vacant(unknown) => Ok(*unknown.insert(legs::leg(self.scope.grid(), from, to)?)),
        }
    }

    /// `grooves east in rows 1 to 7`
    pub fn runs(
        &mut self,
        words: &[Word],
        region: Option<&Region>,
        span: Span,
        report: &mut Report,
    ) -> Option<()> {
        let tiling = self.scope.grid().tiling();
        let wanted = match words {
            [word] => report.ok(directions::group(word, tiling, &[])
                .map_err(|fault| directions::or_tilt(fault, word, tiling))),
            _ => directions::list(words, tiling, tiling.any(), report),
        };
        let cells = self.scope.regions.or_all(region, report)?;
        let pattern = Pattern::Runs(wanted.filter(|_| !self.set.is_overfull())?);
        report.ok(self.draw(pattern, &cells).map_err(|fault| fault.at(span))).map(drop)
    }

    /// `grooves outward along petals`
    pub fn slope(
        &mut self,
        slope: &Word,
        lines: &[Word],
        region: Option<&Region>,
        span: Span,
        report: &mut Report,
    ) -> Option<()> {
        let tilt = report.ok(Tilt::named(slope));
        let mut seen = FxHashSet::default();
        let words = lines.iter().filter(|word| seen.insert(&word.value));
        let lines = all_of(words.map(|word| report.attempt(|| self.lines_named(word))));
        let cells = self.scope.regions.or_all(region, report)?;
        let tilt = tilt.filter(|_| !self.set.is_overfull())?;
        let mut has_grooves = false;
        for lines in lines? {
            has_grooves |= report.ok(self
                .draw(Pattern::Slope(tilt, lines), &cells)
                .map_err(|fault| fault.at(span)))?;
        }
        if !has_grooves {
            let help = "Tilt the board another way, or along other lines.";
            report.add(
                Diagnostic::new(Code::NoEffect, "every step of these lines is level", help)
                    .at(span),
            );
        }
        Some(())
    }

    /// Draws a pattern in a region, and says whether it has any groove there. A line's grooves depend
    /// only on its own cells, so only the lines on which the region differs from an earlier one are drawn.
    fn draw(&mut self, pattern: Pattern, cells: &CellSet) -> Result<bool, Diagnostic> {
        const REMEMBERED: usize = 8;
        let grid = self.scope.grid();
        let recent = self.recent.entry(pattern.clone()).or_default();
        if let Some((_, has_grooves)) = recent.iter().find(|(earlier, _)| earlier == cells) {
            return Ok(*has_grooves);
        }
        let changes = recent.iter().map(|(earlier, had)| {
            (earlier.difference(cells).union(&cells.difference(earlier)), *had)
        });
        let (changed, had_grooves) = changes
            .chain([(cells.clone(), false)])
            .min_by_key(|(changed, _)| changed.len())
            .unwrap_or_default();
        let mut has_grooves = false;
        for line in pattern.lines_through(grid, &changed) {
            for groove in pattern.grooves_on(line, grid, cells)? {
                self.set.add(&groove)?;
                has_grooves = true;
            }
        }
        if let Pattern::Slope(tilt, lines) = &pattern
            && had_grooves
        {
            let descends = |from: Cell| {
                let links =
                    grid.links(from).iter().filter(|link| lines.include(grid, link.line as usize));
                links
                    .filter_map(|link| link.next)
                    .any(|to| cells.contains(to) && tilt.descends(grid, from, to))
            };
            has_grooves = has_grooves || cells.iter().any(descends);
        }
        recent.insert(0, (cells.clone(), has_grooves));
        recent.truncate(REMEMBERED);
        Ok(has_grooves)
    }

    fn lines_named(&self, word: &Word) -> Result<Lines, Diagnostic> {
        let curves = &self.scope.layout.curves;
        let folded = fold(&word.value);
        if let Some(lines) = self.curves.get(&folded) {
            return Ok(Lines::Listed(lines.clone()));
        }
        match directions::group(word, self.scope.grid().tiling(), &[]) {
            Ok(wanted) => Ok(Lines::Heading(wanted.both_ways())),
            Err(fault) if curves.is_empty() => Err(fault),
            Err(_) => {
                let help = format!(
                    "The curves are {}; `any` names them all.",
                    text::some_of(curves.iter().map(|name| quote(name)))
                );
                let message = format!("there is no curve called {}", quote(&word.value));
                let guess = text::nearest(&folded, curves);
                Err(Diagnostic::new(Code::UnknownName, message, help)
                    .at(word.span)
                    .suggesting(guess))
            }
        }
    }
}

impl Pattern {
    fn lines_through<'g>(
        &self,
        grid: &'g Grid,
        cells: &CellSet,
    ) -> impl Iterator<Item = &'g Line> + use<'g> {
        let is_wanted = |line: &usize| match self {
            Self::Runs(directions) => grid.lines()[*line].runs_in(*directions),
            Self::Slope(_, lines) => lines.include(grid, *line),
        };
        let links = cells.iter().flat_map(|cell| grid.links(cell).iter().step_by(2));
        let mut is_new = vec![true; grid.lines().len()];
        let lines =
            links.map(|link| link.line as usize).filter(|&line| std::mem::take(&mut is_new[line]));
        let mut lines: Vec<usize> = lines.filter(is_wanted).collect();
        lines.sort_unstable();
        lines.into_iter().map(|line| &grid.lines()[line])
    }

    fn grooves_on(
        &self,
        line: &Line,
        grid: &Grid,
        cells: &CellSet,
    ) -> Result<Vec<Vec<Cell>>, Diagnostic> {
        let mut grooves = Vec::new();
        match *self {
            Self::Runs(wanted) => {
                for run in line.runs(|cell| cells.contains(cell)) {
                    let backward = wanted
                        .contains(line.heading_when(false))
                        .then(|| run.iter().rev().copied().collect());
                    grooves.extend(wanted.contains(line.heading).then_some(run));
                    grooves.extend(backward);
                }
                if let Some(ring) = grooves
                    .first()
                    .filter(|run| line.closed && run.len() == line.cells.len() && run.len() > 1)
                {
                    let example = format!("`in all except {}`", grid.name(ring[0]));
                    let help = format!(
                        "Leave one of these cells out, as with {example}, so that the groove has an end."
                    );
                    return Err(roll_loop(grid, ring, &help));
                }
            }
            Self::Slope(tilt, _) => {
                let is_downhill = |&(from, to): &(Cell, Cell)| {
                    cells.contains(from) && cells.contains(to) && tilt.descends(grid, from, to)
                };
                let forward: Vec<(Cell, Cell)> = line.steps().collect();
                let backward = forward.iter().rev().map(|&(from, to)| (to, from)).collect();
                for mut steps in [forward, backward] {
                    let first_break = steps.iter().position(|step| !is_downhill(step));
                    steps.rotate_left(first_break.filter(|_| line.closed).unwrap_or(0));
                    for run in steps.split(|step| !is_downhill(step)).filter(|run| !run.is_empty())
                    {
                        grooves.push(
                            [run[0].0].into_iter().chain(run.iter().map(|step| step.1)).collect(),
                        );
                    }
                }
            }
        }
        Ok(grooves)
    }
}

impl Lines {
    fn include(&self, grid: &Grid, line: usize) -> bool {
        match self {
            Self::Heading(directions) => grid.lines()[line].runs_in(*directions),
            Self::Listed(lines) => lines.binary_search(&line).is_ok(),
        }
    }
}

impl Tilt {
    fn named(slope: &Word) -> Result<Self, Diagnostic> {
        let folded = fold(&slope.value);
        match (Direction::from_name(&folded), folded.as_str()) {
            (Some(direction), _) => Ok(Self::Toward(direction)),
            (None, "outward") => Ok(Self::Outward),
            (None, "inward") => Ok(Self::Inward),
            _ => {
                let slopes =
                    Direction::ALL.map(Direction::name).into_iter().chain(["inward", "outward"]);
                let everyday = everyday_direction(&folded)
                    .filter(|meant| Direction::from_name(meant).is_some());
                let help =
                    "A board tilts `inward`, `outward`, or to a compass direction like `south`.";
                let fault = Diagnostic::new(
                    Code::UnknownDirection,
                    format!("{} is not a slope", quote(&slope.value)),
                    help,
                );
                Err(fault
                    .at(slope.span)
                    .suggesting(everyday.or_else(|| text::nearest(&folded, slopes))))
            }
        }
    }

    fn descends(self, grid: &Grid, from: Cell, to: Cell) -> bool {
        static DOWNHILL: LazyLock<[Vec2; 8]> =
            LazyLock::new(|| Direction::ALL.map(|direction| unit(direction.angle())));
        let depth = |cell: Cell| match self {
            Self::Toward(direction) => grid.at(cell).to_vec2().dot(DOWNHILL[direction as usize]),
            Self::Inward => -distance(grid.at(cell), Point::ZERO),
            Self::Outward => distance(grid.at(cell), Point::ZERO),
        };
        depth(to) > depth(from) + SAME_POINT
    }
}
