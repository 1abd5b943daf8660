//! The numbers that a position's hash is made of.

use super::{Cell, Colour, Colours, Condition, Design, Marbles, Piece, Score};
use crate::limits::PLAYERS;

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
    /// For each player, by piece.
    pub taken: [[u64; Piece::COUNT]; PLAYERS],
}

impl Keys {
    pub(super) fn new(design: &Design, rings: &[Vec<Cell>]) -> Self {
        let cells = design.grid.len();
        let on_cells = (0..(cells * design.piece_rows()) as u64).map(mix).collect();
        let mut keys = Self {
            on_cells,
            cells,
            round: Vec::new(),
            hand: [0; PLAYERS],
            taken: [[0; Piece::COUNT]; PLAYERS],
        };
        keys.round = rings.iter().map(|ring| keys.rows_of(ring, design.piece_rows())).collect();
        let mut unused = (1 << 32..).map(mix);
        for (seat, player) in design.players.iter().enumerate() {
            if player.supply.is_some() {
                keys.hand[seat] = unused.next().unwrap_or_default();
            }
            let enemies = Colours::first(design.players.len()).without(Colour::new(seat));
            let scored = (player.score == Some(Score::Taken)).then_some(Marbles::of(enemies));
            for marbles in player.bare_conditions().filter_map(captures_read_by).chain(scored) {
                let counter = unused.next().unwrap_or_default();
                for piece in marbles.indices() {
                    let key = &mut keys.taken[seat][piece];
                    *key = key.wrapping_add(counter);
                }
            }
        }
        keys
    }

    fn rows_of(&self, ring: &[Cell], pieces: usize) -> Vec<[u64; 2 * RING]> {
        if ring.is_empty() {
            return Vec::new();
        }
        let row = |piece: usize| {
            let keys = &self.on_cells[piece * self.cells..];
            std::array::from_fn(|place| keys[ring[place % ring.len()].index()])
        };
        [[0; 2 * RING]].into_iter().chain((0..pieces).map(row)).collect()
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

/// The marbles whose captures a condition adds up. All else that one can read is always hashed,
/// but for `first move`, which has [`Tables::reads_first_move`](super::Tables::reads_first_move).
fn captures_read_by(condition: &Condition) -> Option<Marbles> {
    match condition {
        Condition::Taken { marbles, count: _ } => Some(*marbles),
        Condition::With(_, inner) | Condition::Not(inner) => captures_read_by(inner),
        Condition::Line { .. }
        | Condition::Fill(_)
        | Condition::Reach(_)
        | Condition::Surround(_)
        | Condition::Fewer { .. }
        | Condition::Beyond { .. }
        | Condition::Left { .. }
        | Condition::Stuck
        | Condition::Connect { .. }
        | Condition::OneGroup { .. }
        | Condition::Ring
        | Condition::Shape(_)
        | Condition::HandEmpty
        | Condition::FirstMove => None,
    }
}
