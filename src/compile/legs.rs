//! The way along one line from a stop of a groove to the next.

use rustc_hash::FxHashSet;

use crate::board::{Cell, CellName, Grid, Link, repeated_cell};
use crate::diagnostic::{Code, Diagnostic};
use crate::limits;
use crate::messages::messages;

messages! {
    enum BadLeg {
        Standstill { cell: CellName },
        StandstillHelp,
        NoLine { from: CellName, to: CellName },
        NoLineHelp,
        NoLineHelpLike { from: CellName, stop: CellName, to: CellName },
        TwoLines { from: CellName, to: CellName },
        TwoLinesHelp,
        TwoLinesHelpLike { from: CellName, stop: CellName, to: CellName },
    }
}

#[derive(Clone, Copy)]
pub(super) struct Leg {
    link: Link,
    steps: usize,
}

impl Leg {
    /// Without the cell that it leaves.
    pub fn cells(self, grid: &Grid) -> impl Iterator<Item = Cell> {
        let line = grid.line(&self.link);
        let start = usize::from(self.link.place);
        (1..=self.steps).filter_map(move |steps| line.ahead(start, self.link.forward, steps))
    }
}

/// The shortest ways from one cell to another.
enum Shortest {
    NoWay,
    One(Leg),
    Tie(Leg, Leg),
}

pub(super) fn leg(grid: &Grid, start: Cell, end: Cell) -> Result<Leg, Diagnostic> {
    let from = grid.name(start);
    let to = grid.name(end);
    let (cause, help) = match shortest(grid, start, end) {
        Shortest::One(leg) => return Ok(leg),
        Shortest::NoWay if start == end => {
            (BadLeg::Standstill { cell: from }, BadLeg::StandstillHelp)
        }
        Shortest::NoWay => {
            let near_the_end: FxHashSet<Cell> = in_line_with(grid, end).collect();
            let corners = in_line_with(grid, start).filter(|cell| near_the_end.contains(cell));
            let help = match good_stop(grid, start, end, corners) {
                Some(stop) => BadLeg::NoLineHelpLike { from, stop, to },
                None => BadLeg::NoLineHelp,
            };
            (BadLeg::NoLine { from, to }, help)
        }
        Shortest::Tie(first, second) => {
            let pairs = first.cells(grid).zip(second.cells(grid));
            let only_on_first = pairs.filter(|(a, b)| a != b).map(|(cell, _)| cell);
            let help = match good_stop(grid, start, end, only_on_first) {
                Some(stop) => BadLeg::TwoLinesHelpLike { from, stop, to },
                None => BadLeg::TwoLinesHelp,
            };
            (BadLeg::TwoLines { from, to }, help)
        }
    };
    Err(Diagnostic::new(Code::GrooveOffLine, cause, help).on_cells([from, to]))
}

fn shortest(grid: &Grid, from: Cell, to: Cell) -> Shortest {
    let legs = all_legs(grid, from, to);
    let Some(&best) = legs.iter().min_by_key(|leg| leg.steps) else { return Shortest::NoWay };
    let is_rival = |leg: &Leg| leg.steps == best.steps && leg.cells(grid).ne(best.cells(grid));
    match legs.into_iter().find(is_rival) {
        Some(rival) => Shortest::Tie(best, rival),
        None => Shortest::One(best),
    }
}

fn all_legs(grid: &Grid, from: Cell, to: Cell) -> Vec<Leg> {
    // A cell's links are in the order of their lines, two for each.
    let links_on = |cell: Cell, line: u32| {
        let links = grid.links(cell);
        let first = links.partition_point(|link| link.line < line);
        links.get(first..first + 2).filter(|pair| pair[0].line == line)
    };
    let on_fewer_lines = if grid.links(from).len() <= grid.links(to).len() { from } else { to };
    let mut legs = Vec::new();
    for index in grid.links(on_fewer_lines).iter().step_by(2).map(|link| link.line) {
        let Some(exits) = links_on(from, index) else { continue };
        let Some(arrivals) = links_on(to, index) else { continue };
        for &link in exits {
            let line = grid.line(&link);
            let length = line.cells.len();
            let start = usize::from(link.place);
            let end = usize::from(arrivals[0].place);
            // Counted as if the line were closed. If it is not, `ahead` finds nothing there.
            let round = if link.forward { length + end - start } else { length + start - end };
            let steps = round % length;
            if steps > 0 && line.ahead(start, link.forward, steps) == Some(to) {
                legs.push(Leg { link, steps });
            }
        }
    }
    legs
}

fn in_line_with(grid: &Grid, cell: Cell) -> impl Iterator<Item = Cell> {
    grid.links(cell).iter().flat_map(|link| grid.ray(link)).take(limits::CELLS / 4)
}

/// One of the first few candidates that would mend the leg as a stop on the way.
fn good_stop(
    grid: &Grid,
    from: Cell,
    to: Cell,
    candidates: impl Iterator<Item = Cell>,
) -> Option<CellName> {
    const MOST_TRIED: usize = 8;
    let stop = candidates.take(MOST_TRIED).find(|&stop| is_clear_way(grid, [from, stop, to]))?;
    Some(grid.name(stop))
}

fn is_clear_way(grid: &Grid, stops: [Cell; 3]) -> bool {
    let mut cells = vec![stops[0]];
    for pair in stops.windows(2) {
        let Shortest::One(leg) = shortest(grid, pair[0], pair[1]) else { return false };
        cells.extend(leg.cells(grid));
    }
    repeated_cell(&cells).is_none()
}
