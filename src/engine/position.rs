//! Where the marbles are, whose turn it is, and what restricts that turn.

use super::moves::{Ban, Motion, Move, Spot};
use crate::board::{Board, Cell, Colour, Colours, Keys, mix};
use crate::limits::{COLOURS, PLAYERS};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ending {
    pub winner: Option<Colour>,
    pub cause: Cause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    /// The winner met a `win` goal.
    Win,
    /// Everybody else met a `lose` goal.
    Loss,
    NoMoves,
    Repetition,
    MoveLimit,
}

/// The small part of a position, which is saved whole before each move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Turn {
    pub to_move: Colour,
    pub ending: Option<Ending>,
    pub in_setup: bool,
    /// The players who have lost.
    pub out: Colours,
    /// Moves since setup ended.
    pub plies: u32,
    /// Moves since the last one that can never be undone; no earlier position can come again.
    pub quiet_plies: u32,
    /// For each player with a `fresh` rule, the marble that made their last move, if a jump.
    pub jumpers: [Option<Cell>; PLAYERS],
    pub ban: Option<Ban>,
    pub may_offer: bool,
    /// The offered marble, which must be taken now.
    pub offered: Option<Cell>,
}

impl Turn {
    /// What the turn adds to a position's hash.
    pub(super) fn key(&self) -> u64 {
        let salted = |salt: u64, value: u64| mix(salt << 56 | value);
        let out = self.out.iter().fold(0, |bits, seat| bits | 1 << seat.index());
        let offered = self.offered.map_or(0, |cell| cell.index() as u64 + 1);
        let flags = u64::from(self.in_setup) | u64::from(self.may_offer) << 1;
        let mut key =
            salted(1, self.to_move.index() as u64 | flags << 4 | out << 8 | offered << 16);
        if let Some(ban) = self.ban {
            let place =
                u64::from(ban.first) | u64::from(ban.length) << 13 | u64::from(ban.line) << 26;
            key = key.wrapping_add(salted(
                2,
                (place << 1 | u64::from(ban.forward)) << 3 | ban.by.index() as u64,
            ));
        }
        for (seat, jumper) in self.jumpers.iter().enumerate() {
            if let Some(cell) = jumper {
                key = key.wrapping_add(salted(3 + seat as u64, cell.index() as u64));
            }
        }
        key
    }

    /// The restrictions that a move leaves behind it. Whose turn comes next is not yet decided.
    pub(super) fn after(mut self, board: &Board, played: &Move) -> Self {
        if board.tables().has_fresh {
            for jumper in &mut self.jumpers {
                *jumper = jumper.and_then(|cell| played.follow(cell));
            }
            let is_watched = board.player(self.to_move).jumps().any(|jump| jump.fresh);
            self.jumpers[self.to_move.index()] = played.landing().filter(|_| is_watched);
        }
        Self { ban: played.ban, may_offer: false, offered: played.offer(), ..self }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Position {
    marbles: Vec<Option<Colour>>,
    on_board: [u32; COLOURS],
    /// How many marbles of each colour are on the board when its setup is complete.
    after_setup: [u64; PLAYERS],
    /// Marbles that each hand has given, less those that it got back.
    spent: [i64; PLAYERS],
    taken: [[u32; COLOURS]; PLAYERS],
    marbles_key: u64,
    /// The key of the hands and the captures.
    stock_key: u64,
    pub turn: Turn,
}

impl Position {
    /// The start marbles, before it is known who can move.
    pub fn new(board: &Board) -> Self {
        Self::with_marbles(board, &board.design().start)
    }

    pub(super) fn with_marbles(board: &Board, marbles: &[Option<Colour>]) -> Self {
        let mut position = Self {
            marbles: vec![None; board.grid().len()],
            on_board: [0; COLOURS],
            after_setup: [0; PLAYERS],
            spent: [0; PLAYERS],
            taken: [[0; COLOURS]; PLAYERS],
            marbles_key: 0,
            stock_key: 0,
            turn: Turn {
                to_move: Colour::new(0),
                ending: None,
                in_setup: true,
                out: Colours::NONE,
                plies: 0,
                quiet_plies: 0,
                jumpers: [None; PLAYERS],
                ban: None,
                may_offer: false,
                offered: None,
            },
        };
        for (cell, marble) in board.grid().cells().zip(marbles) {
            if let Some(colour) = *marble {
                position.adjust(board, colour, Spot::Cell(cell), colour, 1);
            }
        }
        for seat in board.seats() {
            position.after_setup[seat.index()] =
                u64::from(position.on_board(seat)) + u64::from(board.player(seat).setup_count());
        }
        position
    }

    pub fn marbles(&self) -> &[Option<Colour>] {
        &self.marbles
    }

    pub fn at(&self, cell: Cell) -> Option<Colour> {
        self.marbles[cell.index()]
    }

    pub fn is_empty(&self, cell: Cell) -> bool {
        self.at(cell).is_none()
    }

    pub fn cells_of(&self, colours: Colours) -> impl Iterator<Item = Cell> + '_ {
        let filled =
            self.marbles.iter().enumerate().filter(move |(_, marble)| colours.holds(**marble));
        filled.map(|(index, _)| Cell::new(index))
    }

    pub fn on_board(&self, colour: Colour) -> u32 {
        self.on_board[colour.index()]
    }

    /// `None` if it is unlimited.
    pub fn hand(&self, board: &Board, seat: Colour) -> Option<u64> {
        board
            .player(seat)
            .supply
            .map(|supply| u64::from(supply).saturating_add_signed(-self.spent[seat.index()]))
    }

    pub fn has_marble_in_hand(&self, board: &Board, seat: Colour) -> bool {
        self.hand(board, seat) != Some(0)
    }

    pub fn setup_left(&self, seat: Colour) -> u64 {
        let left = self.after_setup[seat.index()].saturating_sub(self.on_board(seat).into());
        if self.turn.in_setup { left } else { 0 }
    }

    pub fn taken(&self, seat: Colour, colour: Colour) -> u32 {
        self.taken[seat.index()][colour.index()]
    }

    pub fn is_supported(&self, board: &Board, cell: Cell) -> bool {
        board
            .grid()
            .site(cell)
            .rests_on
            .is_none_or(|below| below.iter().all(|&cell| !self.is_empty(cell)))
    }

    pub fn is_free(&self, board: &Board, cell: Cell) -> bool {
        board.tables().carries[cell.index()].iter().all(|&above| self.is_empty(above))
    }

    /// A hash of the marbles on the board alone, as a move would leave them.
    pub fn arrangement_after(&self, played: &Move) -> u64 {
        let key = |spot: Spot, colour| spot.cell().map_or(0, |cell| Keys::cell(cell, colour));
        let change = |motion: &Motion| {
            key(motion.to, motion.colour).wrapping_sub(key(motion.from, motion.colour))
        };
        played.motions.iter().map(change).fold(self.marbles_key, u64::wrapping_add)
    }

    /// A hash of all that makes a position for the repetition rule.
    pub fn hash(&self) -> u64 {
        self.marbles_key.wrapping_add(self.stock_key).wrapping_add(self.turn.key())
    }

    /// A number that two moves share just if they lead to the same position.
    pub(super) fn effect(&self, board: &Board, played: &Move) -> u64 {
        let key = |spot, colour| spot_key(board, self.turn.to_move, spot, colour);
        let change = |motion: &Motion| {
            key(motion.to, motion.colour).wrapping_sub(key(motion.from, motion.colour))
        };
        let marbles =
            played.motions.iter().map(change).fold(u64::from(played.again), u64::wrapping_add);
        let restricts =
            board.tables().has_fresh || played.ban.is_some() || played.offer().is_some();
        if restricts { marbles.wrapping_add(self.turn.after(board, played).key()) } else { marbles }
    }

    pub(super) fn apply(&mut self, board: &Board, mover: Colour, motions: &[Motion]) {
        for motion in motions {
            self.adjust(board, mover, motion.from, motion.colour, -1);
        }
        for motion in motions {
            self.adjust(board, mover, motion.to, motion.colour, 1);
        }
    }

    pub(super) fn revert(&mut self, board: &Board, mover: Colour, motions: &[Motion]) {
        for motion in motions {
            self.adjust(board, mover, motion.to, motion.colour, -1);
        }
        for motion in motions {
            self.adjust(board, mover, motion.from, motion.colour, 1);
        }
    }

    /// Adds a marble to a spot (`change` 1) or takes it away (-1).
    #[inline]
    fn adjust(&mut self, board: &Board, mover: Colour, spot: Spot, colour: Colour, change: i32) {
        let key = spot_key(board, mover, spot, colour).wrapping_mul(i64::from(change) as u64);
        let sum = match spot {
            Spot::Cell(cell) => {
                self.marbles[cell.index()] = (change > 0).then_some(colour);
                self.on_board[colour.index()] = self.on_board(colour).wrapping_add_signed(change);
                &mut self.marbles_key
            }
            Spot::Hand => {
                self.spent[colour.index()] -= i64::from(change);
                &mut self.stock_key
            }
            Spot::Taken => {
                self.taken[mover.index()][colour.index()] =
                    self.taken(mover, colour).wrapping_add_signed(change);
                &mut self.stock_key
            }
            Spot::Box => return,
        };
        *sum = sum.wrapping_add(key);
    }

    /// The hash worked out from nothing, to test the incremental one against.
    #[cfg(test)]
    pub(super) fn full_hash(&self, board: &Board) -> u64 {
        let keys = &board.tables().keys;
        let cells = board.grid().cells().filter_map(|cell| Some(Keys::cell(cell, self.at(cell)?)));
        let hands = board
            .seats()
            .map(|seat| keys.hand[seat.index()].wrapping_mul(-self.spent[seat.index()] as u64));
        let taken = board.seats().flat_map(|seat| {
            board.colours().map(move |colour| {
                keys.taken[seat.index()][colour.index()]
                    .wrapping_mul(self.taken(seat, colour).into())
            })
        });
        cells.chain(hands).chain(taken).fold(self.turn.key(), u64::wrapping_add)
    }

    /// The marbles that have left a hand for good, whether or not it is limited.
    #[cfg(test)]
    pub(super) fn spent(&self, seat: Colour) -> i64 {
        self.spent[seat.index()]
    }
}

#[inline]
fn spot_key(board: &Board, mover: Colour, spot: Spot, colour: Colour) -> u64 {
    match spot {
        Spot::Cell(cell) => Keys::cell(cell, colour),
        Spot::Hand => board.tables().keys.hand[colour.index()],
        Spot::Taken => board.tables().keys.taken[mover.index()][colour.index()],
        Spot::Box => 0,
    }
}
