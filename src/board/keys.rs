//! The numbers that a position's hash is made of.

use super::{Cell, Colour, Colours, Condition, Design, Piece};
use crate::limits::{COLOURS, PLAYERS};

/// The most cells that the ring round a cell has.
pub(crate) const RING: usize = 8;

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
    /// Piece by piece, one for each cell.
    on_cells: Vec<u64>,
    cells: usize,
    /// [`Self::round`] for each cell, on a board whose rings turn.
    round: Vec<Vec<[u64; 2 * RING]>>,
    pub hand: [u64; PLAYERS],
    pub taken: [[u64; COLOURS]; PLAYERS],
}

impl Keys {
    pub(super) fn new(design: &Design, rings: &[Vec<Cell>]) -> Self {
        let cells = design.grid.len();
        let on_cells = (0..(cells * design.colours.len()) as u64).map(mix).collect();
        let mut keys = Self {
            on_cells,
            cells,
            round: Vec::new(),
            hand: [0; PLAYERS],
            taken: [[0; COLOURS]; PLAYERS],
        };
        keys.round = rings.iter().map(|ring| keys.rows_of(ring, design.colours.len())).collect();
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

    fn rows_of(&self, ring: &[Cell], colours: usize) -> Vec<[u64; 2 * RING]> {
        if ring.is_empty() {
            return Vec::new();
        }
        let row = |piece| std::array::from_fn(|place| self.cell(ring[place % ring.len()], piece));
        let pieces = (0..colours).map(|colour| Piece::plain(Colour::new(colour)));
        [[0; 2 * RING]].into_iter().chain(pieces.map(row)).collect()
    }

    /// The keys of the ring round a cell, twice round or more: a row for no marble, and then one
    /// for each piece. So the keys that a marble passes as the ring turns lie side by side.
    #[inline(always)]
    pub fn round(&self, centre: Cell) -> &[[u64; 2 * RING]] {
        &self.round[centre.index()]
    }

    #[inline(always)]
    pub fn cell(&self, cell: Cell, piece: Piece) -> u64 {
        self.on_cells[piece.index() * self.cells + cell.index()]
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
