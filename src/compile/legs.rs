//! The way along one line from a stop of a groove to the next.

use rustc_hash::FxHashSet;

use crate::board::{Cell, Grid, Link, repeated_cell};
use crate::diagnostic::{Code, Diagnostic};
use crate::limits;

/// How many cells are tried as a stop to suggest.
const MOST_TRIED: usize = 8;

#[derive(Clone, Copy)]
pub(super) struct Leg {
    link: Link,
    steps: usize,
}

impl Leg {
    /// Without the cell that it leaves.
    pub fn cells(self, grid: &Grid) -> impl Iterator<Item = Cell> {
        let line = grid.line(&self.link);
        (1..=self.steps).filter_map(move |steps| {
            line.ahead(usize::from(self.link.place), self.link.forward, steps)
        })
    }
}

/// The shortest way, and a second one if another is as short.
fn shortest(grid: &Grid, from: Cell, to: Cell) -> Option<(Leg, Option<Leg>)> {
    // A cell's links are in the order of their lines, two for each.
    let on_line = |cell: Cell, line: u32| {
        let links = grid.links(cell);
        let first = links.partition_point(|link| link.line < line);
        links.get(first..first + 2).filter(|pair| pair[0].line == line)
    };
    let fewer = if grid.links(from).len() <= grid.links(to).len() { from } else { to };
    let mut legs = Vec::new();
    for line in grid.links(fewer).iter().step_by(2).map(|link| link.line) {
        let (Some(exits), Some(arrivals)) = (on_line(from, line), on_line(to, line)) else {
            continue;
        };
        for &link in exits {
            let (length, start, end) = (
                grid.line(&link).cells.len(),
                usize::from(link.place),
                usize::from(arrivals[0].place),
            );
            let steps =
                if link.forward { length + end - start } else { length + start - end } % length;
            if steps > 0 && grid.line(&link).ahead(start, link.forward, steps) == Some(to) {
                legs.push(Leg { link, steps });
            }
        }
    }
    let best = *legs.iter().min_by_key(|leg| leg.steps)?;
    Some((
        best,
        legs.into_iter()
            .find(|leg| leg.steps == best.steps && leg.cells(grid).ne(best.cells(grid))),
    ))
}

pub(super) fn leg(grid: &Grid, from: Cell, to: Cell) -> Result<Leg, Diagnostic> {
    let (start, end) = (grid.name(from), grid.name(to));
    let like = |stops: &mut dyn Iterator<Item = Cell>| {
        let stop = stops.take(MOST_TRIED).find(|&stop| is_clear_way(grid, [from, stop, to]));
        stop.map_or(String::new(), |stop| {
            format!(", like `{start} to {} to {end}`", grid.name(stop))
        })
    };
    let (message, help) = match shortest(grid, from, to) {
        Some((leg, None)) => return Ok(leg),
        None if from == to => {
            (format!("this leg ends where it begins, on {start}"), "Name another cell.".to_owned())
        }
        None => {
            let in_line = |cell| {
                grid.links(cell).iter().flat_map(|link| grid.ray(link)).take(limits::CELLS / 4)
            };
            let near_the_end: FxHashSet<Cell> = in_line(to).collect();
            let example = like(&mut in_line(from).filter(|cell| near_the_end.contains(cell)));
            let help = format!(
                "Each leg of a groove follows one unbroken line. Add the cells where it turns{example}."
            );
            (format!("no line runs from {start} to {end}"), help)
        }
        Some((first, Some(second))) => {
            let mut forks = first
                .cells(grid)
                .zip(second.cells(grid))
                .filter(|(a, b)| a != b)
                .map(|(cell, _)| cell);
            let help = format!("Add a cell between them to choose one{}.", like(&mut forks));
            (format!("two equally short lines run from {start} to {end}"), help)
        }
    };
    Err(Diagnostic::new(Code::GrooveOffLine, message, help).on_cells([start, end]))
}

fn is_clear_way(grid: &Grid, stops: [Cell; 3]) -> bool {
    let mut cells = vec![stops[0]];
    for pair in stops.windows(2) {
        let Some((leg, None)) = shortest(grid, pair[0], pair[1]) else { return false };
        cells.extend(leg.cells(grid));
    }
    repeated_cell(&cells).is_none()
}
