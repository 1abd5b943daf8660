//! Whose turn it is, and what restricts that turn.

use super::moves::{self, Ban, Motion, Traces};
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
    pub quiet_plies: u32,
    /// For each player with a `fresh` rule, the marble that made their last move, if a jump.
    pub jumpers: [Option<Cell>; PLAYERS],
    pub ban: Option<Ban>,
    pub may_offer: bool,
    /// The offered marble, which must be taken now.
    pub offered: Option<Cell>,
}

impl TurnState {
    pub(super) fn new() -> Self {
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
        }
    }

    /// What it adds to a position's hash.
    #[inline(always)]
    pub(super) fn key(&self) -> u64 {
        let salted = |salt: u64, value: u64| mix(salt << 56 | value);
        let out = u64::from(self.out.bits());
        let offered = self.offered.map_or(0, |cell| cell.index() as u64 + 1);
        let flags = u64::from(self.in_setup) | u64::from(self.may_offer) << 1;
        let mut key =
            salted(1, self.to_move.index() as u64 | flags << 4 | out << 8 | offered << 16);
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

    /// Takes note of the restrictions that a move leaves. Who comes next is not yet decided.
    #[inline(always)]
    pub(super) fn remember(&mut self, board: &Board, motions: &[Motion], traces: &Traces) {
        if board.tables().has_fresh {
            for jumper in &mut self.jumpers {
                *jumper = jumper.and_then(|cell| moves::follow(motions, cell));
            }
            let is_watched = board.traits(self.to_move).has_fresh;
            self.jumpers[self.to_move.index()] = traces.landing.filter(|_| is_watched);
        }
        self.ban = traces.ban;
        self.may_offer = false;
        self.offered = traces.offered;
    }

    /// What those restrictions add to the key by which two moves are told apart.
    #[inline(always)]
    pub(super) fn restrictions_key(&self, board: &Board) -> u64 {
        let restricts = board.tables().has_fresh || self.ban.is_some() || self.offered.is_some();
        if restricts { self.key() } else { 0 }
    }
}
