//! Chooses the sentences on a jump.

use super::context::Context;
use crate::board::{Cell, Directions, Grid, Jump, Link, MoveRule};
use crate::describe::clause::{Clause, Course, Play, Turning, Whose, those};

pub(super) fn clauses(context: &Context, rule: &MoveRule, jump: &Jump) -> Vec<Clause> {
    let Context { board, seat, .. } = *context;
    let Jump { directions, over, chain, longest, fresh, offer } = *jump;
    let compulsory = rule.is_compulsory();
    let course = Course::of(board, directions);
    let turning = turning(board.grid(), directions, &course);
    let offers = offer && context.has_taker_for_offers;
    let has_alternative = context.has_several_compulsory_jumps;
    those([
        (true, Play::Jump(course)),
        (board.colours().len() > 1, Play::JumpOver(Whose::of(board, seat, over))),
        (chain, Play::Chain(turning)),
        (chain && longest, Play::Longest),
        (fresh, Play::Fresh),
        (compulsory && !has_alternative, Play::Compulsory { unless_offering: offers }),
        (compulsory && has_alternative, Play::OneOfCompulsory),
        (offers, Play::Offer),
    ])
}

fn turning(grid: &Grid, directions: Directions, course: &Course) -> Turning {
    if !can_turn(grid, directions) {
        return Turning::Never;
    }
    match course {
        Course::Any | Course::Orthogonal | Course::Diagonal => Turning::Freely,
        Course::Lines(_) | Course::Ways(_) | Course::OrAdded(_) => Turning::AsListed,
    }
}

/// Whether a jump can follow another on a different line. Straight back, nothing is left to jump.
fn can_turn(grid: &Grid, directions: Directions) -> bool {
    let jumps = |cell: Cell| grid.links_in(cell, directions).filter(|link| link.beyond.is_some());
    let turns_after = |first: &Link| {
        let mut seconds = first.beyond.into_iter().flat_map(jumps);
        seconds.any(|second| second.line != first.line && second.next != first.next)
    };
    grid.cells().flat_map(jumps).any(turns_after)
}
