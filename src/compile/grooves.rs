//! Grooves drawn cell to cell, along a region, or by tilting the board.

use rustc_hash::FxHashSet;

use super::image::Transform;
use super::report::{Report, all_of};
use super::{Scope, directions};
use crate::board::{Cell, Direction, Grid, Line, repeated_cell};
use crate::diagnostic::{Code, Diagnostic, Span};
use crate::geometry::{Point, SAME_POINT, distance, unit};
use crate::limits;
use crate::syntax::tree::{CellRef, Region, Word};
use crate::text::{self, fold, quote};

pub(super) struct Grooves<'s> {
    scope: &'s Scope<'s>,
    all: FxHashSet<Vec<Cell>>,
    steps: usize,
}

pub(super) fn roll_loop(grid: &Grid, cells: &[Cell], help: &str) -> Diagnostic {
    let names: Vec<_> = cells.iter().map(|&cell| grid.name(cell)).collect();
    let message = format!("a marble would roll round {} for ever", text::some_of(&names));
    Diagnostic::new(Code::RollLoop, message, help).on_cells(names)
}

impl<'s> Grooves<'s> {
    pub fn new(scope: &'s Scope<'s>) -> Self {
        Self { scope, all: FxHashSet::default(), steps: 0 }
    }

    /// In an order that does not depend on how they were drawn.
    pub fn finish(self) -> Vec<Vec<Cell>> {
        let mut grooves: Vec<Vec<Cell>> = self.all.into_iter().collect();
        grooves.sort_unstable();
        grooves
    }

    pub fn add(&mut self, groove: Vec<Cell>) -> Result<(), Diagnostic> {
        if self.all.contains(&groove) {
            return Ok(());
        }
        self.steps += groove.len().saturating_sub(1);
        if self.steps > limits::GROOVE_STEPS {
            let message = format!("the grooves have more than {} steps in all", limits::GROOVE_STEPS);
            return Err(Diagnostic::new(Code::TooLarge, message, "That is the limit; draw fewer or shorter ones."));
        }
        self.all.insert(groove);
        Ok(())
    }

    fn add_all(&mut self, grooves: Vec<Vec<Cell>>, span: Span, report: &mut Report) -> Option<()> {
        report.ok(grooves.into_iter().try_for_each(|groove| self.add(groove)).map_err(|fault| fault.at(span)))
    }

    /// `groove a1 to a4 to d4`
    pub fn through(&mut self, stops: &[CellRef], span: Span, report: &mut Report) -> Option<()> {
        let grid = self.scope.grid();
        let cells = all_of(stops.iter().map(|&stop| report.ok(self.scope.regions.cell(stop))))?;
        let mut groove = vec![*cells.first()?];
        let mut is_whole = true;
        for (pair, written) in cells.windows(2).zip(stops.windows(2)) {
            let leg = leg(grid, pair[0], pair[1]).map_err(|fault| fault.at(written[0].span.to(written[1].span)));
            match report.ok(leg) {
                Some(leg) if groove.len() <= grid.len() => groove.extend(leg),
                Some(_) => {}
                None => is_whole = false,
            }
        }
        is_whole.then_some(())?;
        if let Some(again) = repeated_cell(&groove) {
            let round =
                groove.iter().copied().skip_while(|&cell| cell != again).skip(1).take_while(|&cell| cell != again);
            let cells: Vec<Cell> = [again].into_iter().chain(round).collect();
            let help = format!("This groove comes back to {}. End it sooner, or draw two grooves.", grid.name(again));
            let message = format!(
                "this groove makes a loop through {}",
                text::some_of(cells.iter().map(|&cell| grid.name(cell)))
            );
            report.add(roll_loop(grid, &cells, &help).restated(Code::RollLoop, message).at(span));
            return None;
        }
        self.add_all(vec![groove], span, report)
    }

    /// `grooves east in rows 1 to 7`
    pub fn runs(&mut self, words: &[Word], region: Option<&Region>, span: Span, report: &mut Report) -> Option<()> {
        let grid = self.scope.grid();
        let wanted = directions::list(words, grid.tiling(), grid.tiling().any(), report);
        let (cells, wanted) = (self.scope.regions.or_all(region, report)?, wanted?);
        let mut grooves = Vec::new();
        for (line, forward) in grid.lines().iter().flat_map(|line| [(line, true), (line, false)]) {
            if !wanted.contains(line.heading_when(forward)) {
                continue;
            }
            for mut run in line.runs(|cell| cells.contains(cell)) {
                if !forward {
                    run.reverse();
                }
                if line.closed && run.len() == line.cells.len() && run.len() > 1 {
                    let help = "Leave one of these cells out with `except`, so that the groove has an end.";
                    report.add(roll_loop(grid, &run, help).at(span));
                    return None;
                }
                grooves.push(run);
            }
        }
        self.add_all(grooves, span, report)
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
        let grid = self.scope.grid();
        let depth = report.ok(depth_under(slope));
        let lines = all_of(lines.iter().map(|word| report.ok(self.lines_named(word))));
        let (cells, depth, lines) = (self.scope.regions.or_all(region, report)?, depth?, lines?);
        let is_downhill = |&(from, to): &(Cell, Cell)| {
            cells.contains(from) && cells.contains(to) && depth(grid.at(to)) > depth(grid.at(from)) + SAME_POINT
        };
        let mut grooves = Vec::new();
        for line in lines.into_iter().flatten() {
            let forward: Vec<(Cell, Cell)> = line.steps().collect();
            let backward = forward.iter().rev().map(|&(from, to)| (to, from)).collect();
            for mut steps in [forward, backward] {
                let first_break = steps.iter().position(|step| !is_downhill(step));
                steps.rotate_left(first_break.filter(|_| line.closed).unwrap_or(0));
                for run in steps.split(|step| !is_downhill(step)).filter(|run| !run.is_empty()) {
                    grooves.push([run[0].0].into_iter().chain(run.iter().map(|step| step.1)).collect());
                }
            }
        }
        if grooves.is_empty() {
            let help = "Tilt the board another way, or along other lines.";
            report.add(Diagnostic::new(Code::NoEffect, "every step of these lines is level", help).at(span));
        }
        self.add_all(grooves, span, report)
    }

    fn lines_named(&self, word: &Word) -> Result<Vec<&'s Line>, Diagnostic> {
        let (lines, curves) = (self.scope.grid().lines().iter(), &self.scope.layout.curves);
        let folded = fold(&word.value);
        if curves.iter().any(|name| fold(name) == folded) {
            return Ok(lines.filter(|line| line.name.as_ref().is_some_and(|name| fold(name) == folded)).collect());
        }
        match directions::group(word, self.scope.grid().tiling(), &[]) {
            Ok(wanted) => Ok(lines.filter(|line| line.runs_in(wanted)).collect()),
            Err(fault) if curves.is_empty() => Err(fault),
            Err(_) => {
                let help = format!(
                    "The curves are {}; `any` names them all.",
                    text::some_of(curves.iter().map(|name| quote(name)))
                );
                let fault = Diagnostic::new(
                    Code::UnknownName,
                    format!("there is no curve called {}", quote(&word.value)),
                    help,
                );
                Err(fault.at(word.span).suggesting(text::nearest(&folded, curves)))
            }
        }
    }

    /// Says whether there was anything to make images of.
    pub fn add_images(&mut self, transforms: &[Transform]) -> Result<bool, Diagnostic> {
        let grid = self.scope.grid();
        let mut originals: Vec<Vec<Cell>> = self.all.iter().cloned().collect();
        originals.sort_unstable();
        let mut drawn = false;
        for transform in transforms {
            let pieces = originals.iter().flat_map(|groove| groove.split(|&cell| !transform.covers(cell)));
            for piece in pieces.filter(|piece| !piece.is_empty()) {
                let image: Vec<Cell> =
                    piece.iter().map(|&cell| transform.cell(cell, "groove")).collect::<Result<_, _>>()?;
                if let Some(step) = image.windows(2).find(|step| !grid.are_neighbours(step[0], step[1])) {
                    let (from, to) = (grid.name(step[0]), grid.name(step[1]));
                    let message =
                        format!("the image of a groove would run from {from} to {to}, where there is no line");
                    return Err(Diagnostic::new(Code::ImageOffBoard, message, "Draw the other grooves one by one.")
                        .on_cells([from, to]));
                }
                self.add(image)?;
                drawn = true;
            }
        }
        Ok(drawn)
    }
}

/// How far down a point lies when the paper is tilted that way.
fn depth_under(slope: &Word) -> Result<impl Fn(Point) -> f64 + use<>, Diagnostic> {
    let folded = fold(&slope.value);
    let (compass, outward) = match (Direction::from_name(&folded), folded.as_str()) {
        (Some(direction), _) => (unit(direction.angle()), 0.0),
        (None, "outward") => (Default::default(), 1.0),
        (None, "inward") => (Default::default(), -1.0),
        _ => {
            let slopes = Direction::ALL.map(Direction::name).into_iter().chain(["inward", "outward"]);
            let help = "A board tilts `inward`, `outward`, or to a compass direction like `south`.";
            let fault =
                Diagnostic::new(Code::UnknownDirection, format!("{} is not a slope", quote(&slope.value)), help);
            return Err(fault.at(slope.span).suggesting(text::nearest(&folded, slopes)));
        }
    };
    Ok(move |at: Point| at.to_vec2().dot(compass) + outward * distance(at, Point::ZERO))
}

/// The cells after `from` on the one shortest way along a line to `to`.
fn leg(grid: &Grid, from: Cell, to: Cell) -> Result<Vec<Cell>, Diagnostic> {
    let way = |link| Some(grid.ray(link).take(grid.ray(link).position(|cell| cell == to)? + 1).collect());
    let mut ways: Vec<Vec<Cell>> = grid.links(from).iter().filter_map(way).collect();
    ways.sort_by(|a, b| (a.len(), a).cmp(&(b.len(), b)));
    ways.dedup();
    let (start, end) = (grid.name(from), grid.name(to));
    let (message, help) = match ways.as_slice() {
        [] => (
            format!("no line runs from {start} to {end}"),
            "Each leg of a groove follows one unbroken line. Add the cells where it turns, like `a1 to a4 to d4`."
                .to_owned(),
        ),
        [first, second, ..] if first.len() == second.len() => (
            format!("two equally short lines run from {start} to {end}"),
            format!("Add a cell between them to choose one, like `{start} to {} to {end}`.", grid.name(first[0])),
        ),
        [shortest, ..] => return Ok(shortest.clone()),
    };
    Err(Diagnostic::new(Code::GrooveOffLine, message, help).on_cells([start, end]))
}
