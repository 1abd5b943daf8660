//! A position written out whole, for those who may not trust a hash.

use super::moves::Ban;
use super::state::State;
use super::turn_state::TurnState;
use crate::board::{Cell, Colour, Marbles, Piece};

/// Seven bits a byte, with the eighth set if more follow.
pub(crate) fn write_number(mut number: u64, bytes: &mut Vec<u8>) {
    while number >= 0x80 {
        bytes.push(number as u8 | 0x80);
        number >>= 7;
    }
    bytes.push(number as u8);
}

impl State<'_> {
    /// The pieces whose capture by a player some rule reads. Other captures have no key, and are no
    /// part of the position.
    pub(crate) fn counted_prey(&self, seat: Colour) -> impl Iterator<Item = Piece> {
        let keys = &self.board().tables().keys.taken[seat.index()];
        self.board().pieces().filter(|piece| keys[piece.index()] != 0)
    }

    /// Adds all that the rules can read between two turns of a game that goes on, except the number
    /// of moves and the earlier positions. No identity is the beginning of another.
    pub(crate) fn write_identity(&self, bytes: &mut Vec<u8>) {
        let board = self.board();
        let position = self.position();
        // Each field is named, so that a new one does not compile until it has been thought about.
        let TurnState {
            to_move,
            in_setup,
            out,
            jumpers,
            ban,
            may_offer,
            offered,
            is_first,
            swap,
            ending: _,
            midturn: _,
            plies: _,
            quiet_plies: _,
        } = position.turn;

        for piece in board.pieces() {
            let end = bytes.len() + board.grid().len().div_ceil(8);
            for word in position.words_of(Marbles::only(piece)) {
                bytes.extend_from_slice(&word.to_le_bytes());
            }
            bytes.truncate(end);
        }

        let mut write = |number: u64| write_number(number, bytes);
        let place = |cell: Option<Cell>| cell.map_or(0, |cell| cell.index() as u64 + 1);
        let flags = [in_setup, may_offer, is_first, ban.is_some()];
        write(flags.into_iter().fold(swap as u64, |all, flag| all << 1 | u64::from(flag)));
        write(u64::from(out.bits()) << 3 | to_move.index() as u64);
        write(place(offered));
        if let Some(Ban { line, forward, first, length, by }) = ban {
            let facts = [line, forward.into(), first.into(), length.into(), by.index() as u32];
            facts.into_iter().for_each(|fact| write(fact.into()));
        }
        for seat in board.seats() {
            write(place(jumpers[seat.index()]));
            if let Some(hand) = position.hand(board, seat) {
                write(hand);
            }
            for piece in self.counted_prey(seat) {
                write(position.taken_of(seat, Marbles::only(piece)));
            }
        }
    }
}
