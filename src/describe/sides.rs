//! The words that mean something else to each player: "forward", "far row", "your area".
//!
//! A side is spoken of only where that lets a rule be told once for all the players.

use super::course::Heading;
use super::marks::cells_in_rules;
use crate::board::{
    Board, CellSet, Colour, Direction, Directions, Effect, MoveRule, Movement, Player,
};

#[derive(Default)]
pub(super) struct Sides {
    /// The sets of headings that every player has a rule with.
    headings: Vec<Vec<Heading>>,
    /// Likewise the rows, each with its cells by seat.
    rows: Vec<(Row, Vec<CellSet>)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Row {
    Home,
    Far,
}

impl Sides {
    pub fn of(board: &Board) -> Self {
        let players = &board.design().players;
        let facings: Option<Vec<Direction>> = players.iter().map(|it| it.facing).collect();
        let Some(facings) = facings.filter(|all| all.iter().any(|&it| it != all[0])) else {
            return Self::default();
        };
        Self { headings: shared_headings(board, &facings), rows: shared_rows(board, &facings) }
    }

    pub fn has_headings(&self) -> bool {
        !self.headings.is_empty()
    }

    /// The way that each player faces, in turn order, if a rule is told from their sides.
    pub fn facings(&self, board: &Board) -> Vec<Direction> {
        let is_told = self.has_headings() || !self.rows.is_empty();
        board
            .design()
            .players
            .iter()
            .filter_map(|player| player.facing.filter(|_| is_told))
            .collect()
    }

    pub fn rows(&self) -> &[(Row, Vec<CellSet>)] {
        &self.rows
    }

    /// The words for some directions of a player's, if they are told from that player's side.
    pub fn headings(&self, board: &Board, seat: Colour, ways: Directions) -> Option<Vec<Heading>> {
        let headings = Heading::making_up(board.grid().tiling(), board.player(seat).facing?, ways);
        headings.filter(|headings| self.headings.contains(headings))
    }

    pub fn row(&self, seat: Colour, cells: &CellSet) -> Option<Row> {
        self.rows.iter().find(|(_, by_seat)| by_seat[seat.index()] == *cells).map(|(row, _)| *row)
    }
}

/// [`Sides::facings`], for the key.
pub(crate) fn facings(board: &Board) -> Vec<Direction> {
    Sides::of(board).facings(board)
}

fn shared_headings(board: &Board, facings: &[Direction]) -> Vec<Vec<Heading>> {
    let of_player = |(player, &facing): (&Player, &Direction)| {
        let mut found: Vec<(Vec<Heading>, Directions)> = Vec::new();
        for ways in directions_in_rules(player) {
            if !found.iter().any(|(_, known)| *known == ways) {
                let headings = Heading::making_up(board.grid().tiling(), facing, ways);
                found.extend(headings.map(|headings| (headings, ways)));
            }
        }
        found
    };
    let all: Vec<_> = board.design().players.iter().zip(facings).map(of_player).collect();
    let is_mirrored = |(headings, ways): &&(Vec<Heading>, Directions)| {
        let alike = all.iter().filter_map(|own| own.iter().find(|it| it.0 == *headings));
        alike.clone().count() == all.len() && alike.clone().any(|it| it.1 != *ways)
    };
    all[0].iter().filter(is_mirrored).map(|(headings, _)| headings.clone()).collect()
}

fn shared_rows(board: &Board, facings: &[Direction]) -> Vec<(Row, Vec<CellSet>)> {
    let by_seat = |row| {
        let side = |&facing: &Direction| if row == Row::Far { facing } else { facing.opposite() };
        (row, facings.iter().map(|facing| furthest(board, side(facing))).collect::<Vec<_>>())
    };
    let is_read = |(player, row): (&Player, &CellSet)| {
        let rest = board.grid().all().difference(row);
        cells_in_rules(board, player).any(|cells| cells == row || *cells == rest)
    };
    let rows = [Row::Home, Row::Far].into_iter().map(by_seat);
    rows.filter(|(_, cells)| board.design().players.iter().zip(cells).all(is_read)).collect()
}

/// The cells that lie furthest toward a side of the paper.
fn furthest(board: &Board, side: Direction) -> CellSet {
    let grid = board.grid();
    let depth = |cell| board.tables().depth(grid, cell, side);
    let deepest = grid.cells().map(depth).max();
    grid.cells().filter(|&cell| Some(depth(cell)) == deepest).collect()
}

/// The directions of a player's rules in which a line is followed one way at a time.
pub(super) fn directions_in_rules(player: &Player) -> impl Iterator<Item = Directions> {
    let beside = player.parts().flat_map(|rule| &rule.requirements.beside).map(|it| it.along);
    let in_effects = player.effects.iter().filter_map(|effect| match effect {
        Effect::Capture(capture) => Some(capture.along),
        Effect::TakeOne(_) | Effect::TakeBack(_) => None,
    });
    player.parts().map(travelled).chain(beside).chain(in_effects).filter(|ways| !ways.is_empty())
}

/// The directions in which a part of a move goes along the lines.
pub(crate) fn travelled(rule: &MoveRule) -> Directions {
    match &rule.movement {
        Movement::Step(step) => step.directions,
        Movement::Spread(spread) => spread.directions,
        Movement::Jump(jump) => jump.directions,
        Movement::Run(run) => run.directions,
        Movement::Sidestep(sidestep) => sidestep.directions,
        Movement::Fly(fly) => fly.walk.map_or(Directions::NONE, |walk| walk.directions),
        Movement::Roll(_) | Movement::Place(_) | Movement::Lift(_) | Movement::Turn(_) => {
            Directions::NONE
        }
    }
}
