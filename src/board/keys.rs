//! The numbers that a position's hash is made of.

use super::{Cell, Colours, Condition, Design, Piece};
use crate::limits::{COLOURS, PLAYERS};

/// Scatters a number over 64 bits (the output stage of SplitMix64).
#[inline(always)]
pub(crate) fn mix(value: u64) -> u64 {
    let value = value.wrapping_add(1).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    let value = (value ^ value >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    let value = (value ^ value >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
    value ^ value >> 31
}

/// What a marble adds to a position's hash in each place where it can be.
///
/// Keys are added rather than exclusive-ored, so a hand or a heap of captures is its key times
/// its size. A place that no rule reads has the key 0, and so is no part of the position.
#[derive(Clone, Debug)]
pub(crate) struct Keys {
    pub hand: [u64; PLAYERS],
    pub taken: [[u64; COLOURS]; PLAYERS],
}

impl Keys {
    pub(super) fn new(design: &Design) -> Self {
        let mut keys = Self { hand: [0; PLAYERS], taken: [[0; COLOURS]; PLAYERS] };
        let mut unused = (1 << 32..).map(mix);
        for (seat, player) in design.players.iter().enumerate() {
            if player.supply.is_some() {
                keys.hand[seat] = unused.next().unwrap_or_default();
            }
            for colours in player.conditions().filter_map(captures_read_by) {
                let counter = unused.next().unwrap_or_default();
                for colour in colours.iter() {
                    let key = &mut keys.taken[seat][colour.index()];
                    *key = key.wrapping_add(counter);
                }
            }
        }
        keys
    }

    #[inline(always)]
    pub fn cell(cell: Cell, piece: Piece) -> u64 {
        mix((cell.index() * Piece::COUNT + piece.index()) as u64)
    }
}

/// The colours whose captures a condition adds up. All else that one can read is always hashed.
fn captures_read_by(condition: &Condition) -> Option<Colours> {
    match *condition {
        Condition::Taken { colours, count: _ } => Some(colours),
        Condition::Line { length: _, exactly: _, along: _ }
        | Condition::Fill(_)
        | Condition::Reach(_)
        | Condition::Surround(_)
        | Condition::Fewer { count: _, colours: _ }
        | Condition::Beyond { side: _, colours: _ }
        | Condition::Left { count: _, cells: _ }
        | Condition::Stuck => None,
    }
}
