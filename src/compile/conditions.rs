//! The conditions of `win` and `lose`, as they read for one player.

use super::directions;
use super::numbers::{Counted, at_least};
use super::reporter::Reporter;
use super::scope::Scope;
use crate::board::{Colour, Colours, Condition};
use crate::syntax::tree::{Condition as Written, Word};

pub(super) fn condition(
    written: &Written,
    seat: Colour,
    scope: &Scope,
    reporter: &mut Reporter,
) -> Option<Condition> {
    let Scope { regions, palette, .. } = scope;
    let mut colours_or = |name: &Option<Word>, default: Colours| match name {
        Some(name) => palette.set(name, seat, reporter),
        None => Some(default),
    };
    Some(match written {
        Written::Line { length, exactly, along } => {
            let grid = scope.grid();
            let along = directions::list(along, grid, grid.any(), reporter);
            let length = reporter.ok(at_least(1, *length, Counted::MarblesInLine));
            Condition::Line { length: length?, exactly: *exactly, along: along?.both_ways() }
        }
        Written::Fill(region) => Condition::Fill(regions.cells(region, reporter)?),
        Written::Reach(region) => Condition::Reach(regions.cells(region, reporter)?),
        Written::Surround(name) => Condition::Surround(palette.set(name, seat, reporter)?),
        Written::Taken { count, colour } => {
            let colours = colours_or(colour, palette.prey(seat))?;
            Condition::Taken { count: count.value, colours }
        }
        Written::Fewer { count, colour } => {
            let colours = colours_or(colour, Colours::only(seat))?;
            Condition::Fewer { count: count.value, colours }
        }
        Written::Beyond { side, colour } => {
            Condition::Beyond { side: *side, colours: palette.set(colour, seat, reporter)? }
        }
        Written::Left { count, region } => Condition::Left {
            count: count.value,
            cells: regions.or_all(region.as_ref(), reporter)?,
        },
        Written::Stuck => Condition::Stuck,
    })
}
