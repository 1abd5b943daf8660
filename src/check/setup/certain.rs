//! Conditions that hold when setup ends, whatever the players do.

#![deny(clippy::wildcard_enum_match_arm)]

use crate::board::{Board, Cell, CellSet, Colour, Colours, Condition, Direction, Piece};
use crate::check::start::outlasts_setup;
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
        let room: Vec<CellSet> = board.seats().map(|seat| room_of(board, seat)).collect();
        let least: Vec<u64> = board.seats().map(|seat| board.least_setup(seat)).collect();
        let mut marbles = board.design().start.clone();
        for seat in board.seats() {
            let own_room = &room[seat.index()];
            if least[seat.index()] == own_room.len() as u64 {
                own_room.iter().for_each(|cell| marbles[cell.index()] = Some(Piece::plain(seat)));
            }
        }
        Self { board, forced: State::after_setup(board, &marbles, board.first()), room, least }
    }

    /// Everywhere that a colour may be when play begins.
    fn cells_of(&self, colour: Colour) -> impl Iterator<Item = Cell> + '_ {
        let start = &self.board.design().start;
        let cells = self.board.grid().cells();
        let at_start =
            cells.filter(move |cell| start[cell.index()].map(Piece::colour) == Some(colour));
        at_start.chain(self.room.get(colour.index()).into_iter().flat_map(CellSet::iter))
    }

    fn sets_a_marble(&self, seat: Colour) -> bool {
        self.least[seat.index()] > 0
    }

    pub fn holds(&self, seat: Colour, condition: &Condition) -> bool {
        let board = self.board;
        let position = self.forced.position();
        match *condition {
            // More marbles cannot undo these.
            Condition::Surround(_) | Condition::Taken { .. } | Condition::HandEmpty => {
                holds(board, position, seat, condition)
            }
            Condition::Line { .. }
            | Condition::Fill(_)
            | Condition::Connect { .. }
            | Condition::Ring
            | Condition::Shape(_)
            | Condition::With(..) => {
                outlasts_setup(condition) && holds(board, position, seat, condition)
            }
            Condition::Reach(ref cells) => {
                let must_enter = self.sets_a_marble(seat)
                    && self.room[seat.index()].difference(cells).is_empty();
                must_enter || holds(board, position, seat, condition)
            }
            Condition::Fewer { count, marbles } => {
                let colours = marbles.colours();
                let most: Option<u64> = colours.iter().map(|colour| board.marbles_of(colour)).sum();
                most.is_some_and(|most| most < count.into())
            }
            Condition::Left { count, ref cells } => self.are_left(count, cells),
            Condition::Beyond { side, marbles } => self.is_beyond(seat, side, marbles.colours()),
            Condition::OneGroup { .. } | Condition::Not(_) => false,
            // The first move, after which goals are tested, undoes these.
            Condition::FirstMove | Condition::Stuck => false,
        }
    }

    /// Whether there will be exactly so many marbles, and none outside a region.
    fn are_left(&self, count: u32, region: &CellSet) -> bool {
        let board = self.board;
        let sets_all =
            |seat: Colour| self.least[seat.index()] == u64::from(board.player(seat).setup_count());
        let total = board.start_total() + self.least.iter().sum::<u64>();
        let mut possible_cells = board.colours().flat_map(|colour| self.cells_of(colour));
        board.seats().all(sets_all)
            && total == u64::from(count)
            && possible_cells.all(|cell| region.contains(cell))
    }

    /// Whether a player's worst setup is still further toward a side than the rivals' best.
    fn is_beyond(&self, seat: Colour, side: Direction, rivals: Colours) -> bool {
        let grid = self.board.grid();
        let depth = |cell: Cell| self.board.tables().depth(grid, cell, side);
        let is_own = |&cell: &Cell| self.forced.position().at(cell) == Some(seat);
        let mut own_worst = grid.cells().filter(is_own).map(depth).max();
        if self.sets_a_marble(seat) {
            own_worst = own_worst.max(self.room[seat.index()].iter().map(depth).min());
        }
        let rivals_best = rivals.iter().flat_map(|rival| self.cells_of(rival)).map(depth).max();
        own_worst > rivals_best
    }
}

/// The empty cells that a player may set a marble on.
fn room_of(board: &Board, seat: Colour) -> CellSet {
    let is_empty = |cell: &Cell| board.design().start[cell.index()].is_none();
    match &board.player(seat).setup {
        Some(setup) if setup.count > 0 => setup.cells.iter().filter(is_empty).collect(),
        Some(_) | None => CellSet::default(),
    }
}
