//! Whose turn it is, and what restricts that turn.

use super::moves::{Ban, Motion, Spot, Traces};
use crate::board::{Board, Cell, Colour, Colours, mix};
use crate::limits::PLAYERS;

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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Swap {
    Closed,
    Open,
    Played,
}

/// A turn of which some parts have been made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Midturn {
    /// Its statement's place among the player's move rules.
    pub rule: u32,
    /// The part that comes next.
    pub part: u8,
    /// Where the part before arrived.
    pub arrival: Option<Cell>,
    /// The marbles that `must take` has the rest of the turn capture.
    pub owed: u16,
    /// How many actions it has had.
    pub actions: u32,
}

/// The small part of a position, which is saved whole before each move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TurnState {
    pub to_move: Colour,
    pub ending: Option<Ending>,
    pub in_setup: bool,
    /// The players who have lost.
    pub out: Colours,
    /// Moves since setup ended.
    pub plies: u32,
    /// Moves since the last one that can never be undone; no earlier position can come again.
    /// Parts that are played one by one count as one each.
    pub quiet_plies: u32,
    /// For each player with a `fresh` rule, the marble that made their last move, if a jump.
    pub jumpers: [Option<Cell>; PLAYERS],
    pub ban: Option<Ban>,
    pub may_offer: bool,
    /// The offered marble, which must be taken now.
    pub offered: Option<Cell>,
    /// No move has been completed since setup, on a board whose rules ask.
    pub(super) is_first: bool,
    pub(super) swap: Swap,
    pub(super) midturn: Option<Midturn>,
}

impl TurnState {
    pub(super) fn new(board: &Board) -> Self {
        Self {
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
            is_first: board.tables().reads_first_move,
            swap: Swap::Closed,
            midturn: None,
        }
    }

    pub fn may_swap(&self) -> bool {
        self.swap == Swap::Open
    }

    pub fn is_swapped(&self) -> bool {
        self.swap == Swap::Played
    }

    /// Who holds a colour now, by the colour that they began with; and the other way round.
    #[inline(always)]
    pub fn person(&self, colour: Colour) -> Colour {
        Colour::new(colour.index() ^ usize::from(self.is_swapped()))
    }

    /// What it adds to a position's hash.
    #[inline(always)]
    pub(super) fn key(&self) -> u64 {
        let offered = self.offered.map_or(0, |cell| cell.index() as u64 + 1);
        let flags = u64::from(self.in_setup) | u64::from(self.may_offer) << 1;
        let opening = u64::from(self.is_first) | (self.swap as u64) << 1;
        let facts = self.seats() | flags << 4 | offered << 16;
        let mut key = salted(1, facts | opening << 32);
        if let Some(Midturn { rule, part, arrival, owed, actions: _ }) = self.midturn {
            let arrival = arrival.map_or(0, |cell| cell.index() as u64 + 1);
            let place = u64::from(rule) << 2 | u64::from(part);
            key = key.wrapping_add(salted(16, place << 29 | arrival << 16 | u64::from(owed)));
        }
        if let Some(ban) = self.ban {
            let place =
                u64::from(ban.first) | u64::from(ban.length) << 13 | u64::from(ban.line) << 26;
            let way = place << 1 | u64::from(ban.forward);
            key = key.wrapping_add(salted(2, way << 3 | ban.by.index() as u64));
        }
        for (seat, jumper) in self.jumpers.iter().enumerate() {
            if let Some(cell) = jumper {
                key = key.wrapping_add(salted(3 + seat as u64, cell.index() as u64));
            }
        }
        key
    }

    /// [`Self::key`] for less, once setup is over.
    #[inline(always)]
    pub(super) fn key_in_play(&self, board: &Board) -> u64 {
        if board.tables().remembers_turns { self.key() } else { salted(1, self.seats()) }
    }

    /// Who moves and who is out.
    #[inline(always)]
    fn seats(&self) -> u64 {
        self.to_move.index() as u64 | u64::from(self.out.bits()) << 8
    }

    /// Takes note of the restrictions that a move leaves. Who comes next is not yet decided.
    #[inline(always)]
    pub(super) fn remember(&mut self, board: &Board, motions: &[Motion], traces: &Traces) {
        if traces.swaps {
            self.swap = Swap::Played;
            return;
        }
        if board.tables().has_fresh {
            self.follow_jumpers(motions);
            let is_watched = board.traits(self.to_move).has_fresh;
            self.jumpers[self.to_move.index()] = traces.landing.filter(|_| is_watched);
        }
        if self.swap == Swap::Open {
            self.swap = Swap::Closed;
        }
        self.ban = traces.ban;
        self.may_offer = false;
        self.offered = traces.offered;
        self.midturn = None;
    }

    /// A marble that is flipped is replaced by a new one, which has never jumped.
    pub(super) fn follow_jumpers(&mut self, motions: &[Motion]) {
        for jumper in &mut self.jumpers {
            let Some(cell) = *jumper else { continue };
            if let Some(motion) = motions.iter().find(|motion| motion.from == Spot::Cell(cell)) {
                *jumper = motion.to.cell().filter(|_| !motion.is_flip());
            }
        }
    }

    /// What those restrictions add to the key by which two moves are told apart.
    #[inline(always)]
    pub(super) fn restrictions_key(&self, board: &Board) -> u64 {
        let restricts = board.tables().has_fresh || self.ban.is_some() || self.offered.is_some();
        if restricts { self.key() } else { 0 }
    }
}

#[inline(always)]
fn salted(salt: u64, value: u64) -> u64 {
    mix(salt << 56 | value)
}
