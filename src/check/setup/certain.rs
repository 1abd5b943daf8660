//! Conditions that hold when setup ends, whatever the players do.

#![deny(clippy::wildcard_enum_match_arm)]

use crate::board::{Board, Cell, CellSet, Colour, Condition};
use crate::engine::{State, holds};

pub(super) struct Certain<'c> {
    board: &'c Board,
    /// The start marbles, and those of players who must fill all their room.
    forced: State<'c>,
    /// For each player, the empty cells that they may set a marble on.
    room: Vec<CellSet>,
    /// For each player, how many they set down at least.
    least: Vec<u64>,
}

impl<'c> Certain<'c> {
    pub fn new(board: &'c Board) -> Self {
        let mut marbles = board.design().start.clone();
        let room_of = |seat: Colour| {
            let setups = board.player(seat).setup.iter().filter(|setup| setup.count > 0);
            setups
                .flat_map(|setup| setup.cells.iter())
                .filter(|cell| marbles[cell.index()].is_none())
                .collect()
        };
        let room: Vec<CellSet> = board.seats().map(room_of).collect();
        let least: Vec<u64> = board.seats().map(|seat| board.least_setup(seat)).collect();
        for seat in
            board.seats().filter(|seat| least[seat.index()] == room[seat.index()].len() as u64)
        {
            room[seat.index()].iter().for_each(|cell| marbles[cell.index()] = Some(seat));
        }
        Self { board, forced: State::arranged(board, &marbles, Colour::new(0)), room, least }
    }

    /// Everywhere that a colour may be when play begins.
    fn cells_of(&self, colour: Colour) -> impl Iterator<Item = Cell> + '_ {
        let start = self
            .board
            .grid()
            .cells()
            .filter(move |cell| self.board.design().start[cell.index()] == Some(colour));
        start.chain(self.room.get(colour.index()).into_iter().flat_map(CellSet::iter))
    }

    pub fn holds(&self, seat: Colour, condition: &Condition) -> bool {
        let board = self.board;
        let position = self.forced.position();
        let room = &self.room[seat.index()];
        let sets_one = self.least[seat.index()] > 0;
        match *condition {
            // More marbles cannot undo these.
            Condition::Line { exactly: false, length: _, along: _ }
            | Condition::Fill(_)
            | Condition::Surround(_)
            | Condition::Taken { count: _, colours: _ } => holds(board, position, seat, condition),
            Condition::Reach(ref cells) => {
                holds(board, position, seat, condition)
                    || (sets_one && room.difference(cells).is_empty())
            }
            Condition::Fewer { count, colours } => {
                let most: Option<u64> = colours.iter().map(|colour| board.marbles_of(colour)).sum();
                most.is_some_and(|most| most < count.into())
            }
            Condition::Left { count, ref cells } => {
                let all_fit = board.seats().all(|seat| {
                    self.least[seat.index()] == u64::from(board.player(seat).setup_count())
                });
                let at_start = board.start_total();
                all_fit
                    && at_start + self.least.iter().sum::<u64>() == u64::from(count)
                    && board
                        .colours()
                        .flat_map(|colour| self.cells_of(colour))
                        .all(|cell| cells.contains(cell))
            }
            Condition::Beyond { side, colours } => {
                let depth = |cell: Cell| board.tables().depth(board.grid(), cell, side);
                let placed = board
                    .grid()
                    .cells()
                    .filter(|&cell| position.at(cell) == Some(seat))
                    .map(depth)
                    .max();
                let to_come = room.iter().map(depth).min().filter(|_| sets_one);
                placed.max(to_come)
                    > colours.iter().flat_map(|colour| self.cells_of(colour)).map(depth).max()
            }
            Condition::Line { exactly: true, .. } | Condition::Stuck => false,
        }
    }
}
