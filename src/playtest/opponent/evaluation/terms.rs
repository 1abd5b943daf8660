//! The parts of an evaluation that are measured afresh in each position.

use super::connection::{self, Distances};
use super::{MARBLE, freedom};
use crate::board::{
    Board, Cell, CellSet, Colour, Colours, Direction, Directions, Marbles, Score, with_width,
};
use crate::engine::groups::neighbours;
use crate::engine::{Position, State, score};

/// More marbles than this in a hand would drown all other terms, and are no better.
const PLENTY: u64 = 5000;

pub(super) struct Term {
    pub measure: Measure,
    pub weight: i64,
}

/// A number that is read from one player's side.
pub(super) enum Measure {
    /// Such marbles on the board, in a limited hand, and still to be set up.
    Stock(Marbles),
    Hand,
    Taken(Marbles),
    /// How far the marbles on the board are from being so many.
    Surplus(u32),
    Score,
    /// How closely the player's marbles stand around one of these.
    Siege(Marbles),
    /// How many of these the player has still to get past.
    Ahead {
        side: Direction,
        marbles: Marbles,
    },
    /// [`connection::nearness`].
    Connection {
        marbles: Marbles,
        count: u32,
        regions: Vec<CellSet>,
        along: Directions,
    },
    /// [`connection::scatter`].
    Scatter {
        marbles: Marbles,
        along: Directions,
    },
    /// [`freedom::mobility`].
    Mobility,
    /// The empty cells beside the player's marbles.
    Exposure(Directions),
    /// [`freedom::elbowroom`].
    Elbowroom(Directions),
    /// [`freedom::breath`].
    Breath {
        marbles: Marbles,
        along: Directions,
    },
}

impl Measure {
    pub fn is_count(&self) -> bool {
        matches!(self, Self::Stock(_) | Self::Hand | Self::Taken(_))
    }

    /// In moves listed.
    pub fn cost(&self, board: &Board) -> usize {
        let words = board.tables().width as usize;
        let cells = board.grid().len();
        let scores_groups = |seat| {
            matches!(board.player(seat).score, Some(Score::LargestGroup { .. } | Score::Territory))
        };
        match self {
            Self::Stock(_) | Self::Hand | Self::Taken(_) | Self::Surplus(_) => 0,
            Self::Score if board.seats().any(scores_groups) => 10 * words,
            Self::Score => 1,
            Self::Siege(_) | Self::Ahead { .. } | Self::Elbowroom(_) => 1 + cells / 50,
            Self::Connection { regions, .. } => regions.len() * (4 + cells / 6),
            Self::Scatter { .. } | Self::Breath { .. } => 12 * words,
            Self::Mobility | Self::Exposure(_) => 2 * words,
        }
    }

    #[inline(never)]
    fn of_places(&self, state: &State, seat: Colour, distances: &mut Distances) -> i64 {
        let board = state.board();
        let position = state.position();
        match *self {
            Self::Stock(_) | Self::Hand | Self::Taken(_) => 0,
            Self::Surplus(count) => {
                let all: u32 = board.colours().map(|colour| position.on_board(colour)).sum();
                all.abs_diff(count).into()
            }
            Self::Score => score(board, position, seat) as i64,
            Self::Siege(marbles) => {
                let besieged = position.cells_with(marbles);
                besieged.map(|cell| siege(board, position, seat, cell)).max().unwrap_or(0)
            }
            Self::Ahead { side, marbles } => {
                let depth = |cell| board.tables().depth(board.grid(), cell, side);
                let foremost = position.cells_of(Colours::only(seat)).map(depth).max().unwrap_or(0);
                position.cells_with(marbles).filter(|&it| depth(it) >= foremost).count() as i64
            }
            Self::Connection { marbles, count, ref regions, along } => with_width!(board, N => {
                let ground = connection::Ground::<N>::new(board, position, marbles, along);
                connection::nearness(&ground, count, regions, distances)
            }),
            Self::Scatter { marbles, along } => {
                with_width!(board, N => connection::scatter::<N>(board, along, position.bits_of(marbles)))
            }
            Self::Mobility => {
                with_width!(board, N => freedom::mobility::<N>(board, position, seat))
            }
            Self::Exposure(along) => with_width!(board, N => {
                (neighbours::<N>(board, along, position.bits(seat)) & !position.filled()).count().into()
            }),
            Self::Elbowroom(ways) => freedom::elbowroom(board, position, seat, ways),
            Self::Breath { marbles, along } => {
                with_width!(board, N => freedom::breath::<N>(board, position, marbles, along))
            }
        }
    }
}

impl Term {
    #[inline(always)]
    pub fn worth(&self, state: &State, seat: Colour, distances: &mut Distances) -> i64 {
        let board = state.board();
        let position = state.position();
        let measured = match self.measure {
            Measure::Stock(marbles) => stock(board, position, marbles),
            Measure::Hand => hand(board, position, seat) as i64,
            Measure::Taken(marbles) => position.taken_of(seat, marbles) as i64,
            _ => self.measure.of_places(state, seat, distances),
        };
        self.weight * measured
    }
}

#[inline(always)]
fn hand(board: &Board, position: &Position, seat: Colour) -> u64 {
    position.hand(board, seat).unwrap_or(0).min(PLENTY)
}

#[inline(always)]
fn stock(board: &Board, position: &Position, marbles: Marbles) -> i64 {
    let holders = marbles.plain_colours().intersection(Colours::first(board.seats().len()));
    let waiting = |seat| hand(board, position, seat) + position.setup_left(seat).min(PLENTY);
    i64::from(position.count(marbles)) + holders.iter().map(waiting).sum::<u64>() as i64
}

fn siege(board: &Board, position: &Position, seat: Colour, cell: Cell) -> i64 {
    let grid = board.grid();
    let guards = grid.guards(cell).filter(|&guard| position.at(guard) == Some(seat));
    let own = position.cells_of(Colours::only(seat));
    let distances: i64 = own.map(|own| freedom::apart(grid, own, cell)).sum();
    i64::from(MARBLE / 6) * guards.count() as i64 - distances
}
