//! What follows from a design. It is derived on load, so it can never be stale.

use rustc_hash::FxHashSet;

use super::{
    Cell, CellSet, Colour, Colours, Condition, Design, Direction, Directions, Grid, MoveKind,
    Player, Tiling, Traits,
};
use crate::limits::{COLOURS, PLAYERS};

#[derive(Clone, Debug)]
pub(crate) struct Tables {
    pub edge: CellSet,
    /// The cells that lie on no groove.
    pub flat: CellSet,
    /// For each cell, the cells that rest on it.
    pub carries: Vec<Vec<Cell>>,
    /// For each cell, the 2 x 2 blocks that hold it.
    pub blocks: Vec<Vec<[Cell; 4]>>,
    /// Each cell with a full ring of neighbours, and that ring, clockwise.
    pub rings: Vec<(Cell, Vec<Cell>)>,
    /// The last column and row by place on paper.
    pub last_rank: [u16; 2],
    /// For each player, the places of their distinct move rules in the order of [`MoveKind`].
    pub move_order: Vec<Vec<usize>>,
    pub keys: Keys,
    /// For each colour, its marbles in the start.
    pub start_counts: [usize; COLOURS],
    /// For each player.
    pub traits: Vec<Traits>,
    /// Whether any move can bring a marble onto the board.
    pub marbles_enter: bool,
    /// Whether any move can take a marble off the board.
    pub marbles_leave: bool,
    pub has_fresh: bool,
    pub has_no_undo: bool,
}

impl Tables {
    pub(super) fn new(design: &Design) -> Self {
        let (grid, players) = (&design.grid, &design.players);
        let colours = Colours::first(design.colours.len());
        let traits: Vec<Traits> =
            players.iter().map(|player| Traits::of(player, colours)).collect();
        let mut carries = vec![Vec::new(); grid.len()];
        for cell in grid.cells() {
            for below in grid.site(cell).rests_on.into_iter().flatten() {
                carries[below.index()].push(cell);
            }
        }
        let takes_back = traits.iter().any(|traits| traits.takes_back);
        let turns = players.iter().any(|player| player.has_move(MoveKind::Turn));
        let last_rank =
            |axis: usize| grid.sites().iter().map(|site| site.rank[axis]).max().unwrap_or(1);
        let in_kind_order = |player: &Player| {
            let mut seen = FxHashSet::default();
            let mut order: Vec<usize> = (0..player.moves.len())
                .filter(|&index| seen.insert(&player.moves[index]))
                .collect();
            order.sort_by_key(|&index| player.moves[index].kind());
            order
        };
        let mut start_counts = [0; COLOURS];
        design.start.iter().flatten().for_each(|colour| start_counts[colour.index()] += 1);
        Self {
            start_counts,
            edge: grid.edge(),
            flat: grid.all().difference(&design.grooves.iter().flatten().copied().collect()),
            carries,
            blocks: if takes_back { blocks(grid) } else { Vec::new() },
            rings: if turns { rings(grid) } else { Vec::new() },
            last_rank: [last_rank(0), last_rank(1)],
            move_order: players.iter().map(in_kind_order).collect(),
            keys: Keys::new(design),
            marbles_enter: traits.iter().any(|traits| traits.adds_marbles()),
            marbles_leave: traits.iter().any(|traits| traits.removes_marbles()),
            has_fresh: traits.iter().any(|traits| traits.has_fresh),
            has_no_undo: traits.iter().any(|traits| traits.has_no_undo),
            traits,
        }
    }

    /// A cell's row or column, counted from 1 at the side opposite to `side`.
    pub fn depth(&self, grid: &Grid, cell: Cell, side: Direction) -> u16 {
        let [column, row] = grid.site(cell).rank;
        match side {
            Direction::East => column,
            Direction::West => self.last_rank[0] - column + 1,
            Direction::South => self.last_rank[1] - row + 1,
            _ => row,
        }
    }
}

fn blocks(grid: &Grid) -> Vec<Vec<[Cell; 4]>> {
    let mut blocks = vec![Vec::new(); grid.len()];
    let block_from = |cell: Cell| {
        let next = |direction| grid.neighbour(cell, direction);
        Some([cell, next(Direction::East)?, next(Direction::North)?, next(Direction::Northeast)?])
    };
    for block in grid.cells().filter_map(block_from) {
        for cell in block {
            blocks[cell.index()].push(block);
        }
    }
    blocks
}

fn rings(grid: &Grid) -> Vec<(Cell, Vec<Cell>)> {
    if !matches!(grid.tiling(), Tiling::Square | Tiling::Hex) {
        return Vec::new();
    }
    let ring_around = |cell: Cell| {
        let ring = grid.tiling().any().iter().map(|heading| grid.neighbour(cell, heading?));
        Some((cell, ring.collect::<Option<_>>()?))
    };
    grid.cells().filter_map(ring_around).collect()
}

/// Scatters a number over 64 bits (the output stage of SplitMix64).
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
    fn new(design: &Design) -> Self {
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

    pub fn cell(cell: Cell, colour: Colour) -> u64 {
        mix((cell.index() * COLOURS + colour.index()) as u64)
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

/// Sets of cells are told apart by the sum of their keys, which slides along a line in one step.
pub(super) fn count_winning_lines(design: &Design) -> usize {
    let mut wanted: Vec<(u32, Directions)> = Vec::new();
    for condition in design.players.iter().flat_map(Player::conditions) {
        if let Condition::Line { length, along, .. } = *condition
            && length as usize <= design.grid.len()
        {
            match wanted.iter_mut().find(|(known, _)| *known == length) {
                Some((_, directions)) => *directions = directions.union(along),
                None => wanted.push((length, along)),
            }
        }
    }
    let key = |cell: &Cell| {
        u128::from(mix(cell.index() as u64)) << 64 | u128::from(mix(!(cell.index() as u64)))
    };
    let count = |(length, along): (u32, Directions)| {
        let length = length as usize;
        let mut sets = FxHashSet::default();
        for line in design.grid.lines().iter().filter(|line| line.runs_in(along)) {
            let Some(first) = line.cells.get(..length) else { continue };
            let mut sum = first.iter().map(key).fold(0, u128::wrapping_add);
            sets.insert(sum);
            let round = if line.closed { first } else { &[] };
            for (leaving, entering) in
                line.cells.iter().zip(line.cells[length..].iter().chain(round))
            {
                sum = sum.wrapping_sub(key(leaving)).wrapping_add(key(entering));
                sets.insert(sum);
            }
        }
        sets.len()
    };
    wanted.into_iter().map(count).sum()
}
