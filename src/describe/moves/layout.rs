//! Chooses the sentences on what the cells are, and on how the lines run between them.

use crate::board::{Board, Condition, Effect, Figure, Grid, Player, Score, Tiling};
use crate::describe::clause::{Clause, Ground, those};
use crate::describe::lines::{self, Route};
use crate::describe::marks::shapes;
use crate::describe::sides::directions_in_rules;

pub(super) fn clauses(board: &Board) -> Vec<Clause> {
    let grid = board.grid();
    let print = &board.design().print;
    let mut clauses = those([(print.points || grid.tiling() == Tiling::Points, Ground::Dots)]);
    if reads_lines(board) {
        clauses.extend(own_lines(board).into_iter().map(Clause::from));
        let added = grid.lines().iter().filter(|line| line.added);
        let routes: Vec<Route> = added.map(|line| Route::of(grid, line)).collect();
        let count = routes.len();
        let routes = if print.names { routes } else { Vec::new() };
        clauses.extend(those([(count > 0, Ground::AddedLines { count, routes })]));
    }
    let mut take_backs = board.design().players.iter().flat_map(Player::take_backs);
    let makes_squares = take_backs.any(|rule| rule.after == Figure::Square);
    clauses.extend(those([
        (grid.wrap().is_any(), Ground::SidesMeet(grid.wrap())),
        (grid.wrap().is_any() && makes_squares, Ground::SquaresStayInFront),
        (grid.wrap().is_any() && !shapes(board).is_empty(), Ground::ShapesStayInFront),
    ]));
    clauses
}

fn reads_lines(board: &Board) -> bool {
    let counts_along = |condition: &Condition| {
        matches!(
            condition,
            Condition::Line { .. }
                | Condition::Surround(_)
                | Condition::Connect { .. }
                | Condition::OneGroup { .. }
                | Condition::Ring
        )
    };
    let follows_lines = |player: &Player| {
        player.bare_conditions().any(counts_along)
            || directions_in_rules(player).next().is_some()
            || player.effects.iter().any(|effect| matches!(effect, Effect::TakeOne(_)))
            || player.take_backs().iter().any(|rule| rule.after != Figure::Square)
            || matches!(player.score, Some(Score::LargestGroup { .. } | Score::Territory))
    };
    board.seats().any(|seat| board.traits(seat).rearranges || follows_lines(board.player(seat)))
}

fn own_lines(board: &Board) -> Option<Ground> {
    match board.grid().tiling() {
        Tiling::Points => Some(Ground::Joins { has_added: board.grid().has_added_lines() }),
        Tiling::Tiles if board.design().print.points => Some(Ground::Patterns),
        Tiling::Tiles => Some(across_tiles(board.grid())),
        Tiling::Square | Tiling::Hex | Tiling::Triangles | Tiling::Rings => None,
        Tiling::Arcs | Tiling::Free => None,
    }
}

/// Tells the single lines that the drawing leaves unclear, if any rule follows a line.
pub(super) fn routes(board: &Board) -> Option<Ground> {
    let grid = board.grid();
    let routes = if reads_lines(board) { lines::unclear_routes(board) } else { Vec::new() };
    if routes.is_empty() {
        return None;
    }
    if !board.design().print.names {
        return Some(Ground::Patterns);
    }
    let own = grid.lines().iter().filter(|line| !line.added).count();
    let has_others = routes.len() < own && grid.tiling() == Tiling::Free;
    Some(Ground::Routes { routes, has_others })
}

fn across_tiles(grid: &Grid) -> Ground {
    let has = |rest: usize| grid.sites().iter().any(|site| site.corners.len() % 2 == rest);
    Ground::AcrossTiles { has_even: has(0), has_odd: has(1) }
}
