//! What follows from a design. It is derived on load, so it can never be stale.

use super::neighbours::Neighbours;
use super::shift::{Bearing, Shift, Squares};
use super::ties::Ties;
use super::{
    Agenda, Cell, CellSet, Condition, Design, Direction, Feature, FewRows, Grid, Hop, Keys,
    MoveKind, Player, Traits,
};
use crate::limits::COLOURS;

/// How many words the engine's sets of cells have. Its code is compiled once for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Width {
    One = 1,
    Two = 2,
    Eight = 8,
    Full = 64,
}

impl Width {
    fn of(cells: usize) -> Self {
        let narrower = [Self::One, Self::Two, Self::Eight];
        narrower.into_iter().find(|&width| cells <= 64 * width as usize).unwrap_or(Self::Full)
    }
}

/// Evaluates an expression with a constant that is the board's [`Width`].
macro_rules! with_width {
    ($board:expr, $words:ident => $work:expr) => {
        match $board.tables().width {
            $crate::board::Width::One => {
                const $words: usize = 1;
                $work
            }
            $crate::board::Width::Two => {
                const $words: usize = 2;
                $work
            }
            $crate::board::Width::Eight => {
                const $words: usize = 8;
                $work
            }
            $crate::board::Width::Full => {
                const $words: usize = 64;
                $work
            }
        }
    };
}
pub(crate) use with_width;

#[derive(Clone, Debug)]
pub(crate) struct Tables {
    pub width: Width,
    /// [`Grid::is_simple`].
    pub is_simple: bool,
    /// The cells of the upper floors.
    pub upstairs: CellSet,
    pub all: CellSet,
    pub edge: CellSet,
    /// The cells that lie on no groove.
    pub flat: CellSet,
    /// The cells at which a groove ends.
    pub groove_ends: CellSet,
    /// From each cell of a groove to the one above it.
    pub up_groove: Shift,
    pub bearings: Vec<Bearing>,
    pub neighbours: Neighbours,
    /// [`Hop::all`], on a board with jumps.
    pub hops: Vec<Vec<Hop>>,
    /// For each cell, the cells that rest on it.
    pub carries: Vec<Vec<Cell>>,
    /// From each cell to those that rest on it.
    pub above: Ties,
    /// From each cell to those that it rests on.
    pub below: Ties,
    /// For each floor, the place of its first cell in cell order; then the number of cells.
    pub floor_starts: Vec<usize>,
    /// For each cell, the 2 x 2 blocks that hold it.
    pub blocks: Vec<Vec<[Cell; 4]>>,
    /// The same blocks, for sets of cells.
    pub squares: Squares,
    pub few_rows: Option<FewRows>,
    /// For each cell its neighbours, clockwise, or none if they are not a full ring.
    pub rings: Vec<Vec<Cell>>,
    /// For each place in a ring, from the cells that have it to their rings' centres.
    pub ring_to_centre: Vec<Shift>,
    /// The last column and row by place on paper.
    pub last_rank: [u16; 2],
    pub keys: Keys,
    /// For each colour, its marbles in the start.
    pub start_counts: [usize; COLOURS],
    /// For each player.
    pub agendas: Vec<Agenda>,
    /// For each player.
    pub traits: Vec<Traits>,
    /// Whether any move can bring a marble onto the board.
    pub marbles_enter: bool,
    /// Whether any move can take a marble off the board.
    pub marbles_leave: bool,
    pub has_fresh: bool,
    pub has_no_undo: bool,
    pub has_parts: bool,
    /// Whether any arrival can change more than its movement does, without a further choice.
    pub settles: bool,
    /// Whether a rule tells the first move from later ones.
    pub reads_first_move: bool,
    /// Whether, after setup, a position can remember more of the turn than who moves and who is out.
    pub remembers_turns: bool,
}

impl Tables {
    pub(super) fn new(
        design: &Design,
        traits: Vec<Traits>,
        agendas: Vec<Agenda>,
        is_simple: bool,
    ) -> Self {
        let grid = &design.grid;
        let width = Width::of(grid.len());
        let supports = || {
            let under = |cell| grid.site(cell).rests_on.into_iter().flatten();
            grid.cells().flat_map(move |upper| under(upper).map(move |lower| (lower, upper)))
        };
        let takes_back = traits.iter().any(|traits| traits.uses(Feature::TakeBack));
        let blocks = if takes_back { blocks(grid) } else { Vec::new() };
        let corners = blocks.iter().flat_map(|&block| block.map(|corner| (corner, block)));
        let turns = design.players.iter().any(|player| player.has_move(MoveKind::Turn));
        let rings = if turns { rings(grid) } else { Vec::new() };
        let has_jumps = design.players.iter().any(|player| player.has_move(MoveKind::Jump));
        let mut conditions = design.players.iter().flat_map(Player::bare_conditions);
        let reads_first_move = design.swap || conditions.any(|it| *it == Condition::FirstMove);
        let remembers = |traits: &Traits| {
            traits.has_fresh || traits.has_no_undo || traits.offers || traits.uses(Feature::Parts)
        };
        let last_rank =
            |axis: usize| grid.sites().iter().map(|site| site.rank[axis]).max().unwrap_or(1);
        let floor_start =
            |floor: u16| grid.sites().partition_point(|site| site.name.floor <= floor);
        let groove_steps = design.grooves.iter().flat_map(|groove| groove.windows(2));
        let mut start_counts = [0; COLOURS];
        for piece in design.start.iter().flatten() {
            start_counts[piece.colour().index()] += 1;
        }
        Self {
            width,
            is_simple,
            upstairs: grid.all().difference(&grid.ground().collect()),
            all: grid.all(),
            edge: grid.edge(),
            flat: grid.all().difference(&design.grooves.iter().flatten().copied().collect()),
            groove_ends: design
                .grooves
                .iter()
                .filter_map(|groove| groove.last().copied())
                .collect(),
            up_groove: Shift::new(width, groove_steps.map(|step| (step[1], step[0]))),
            bearings: Bearing::all(grid, width),
            neighbours: Neighbours::new(design),
            hops: if has_jumps { Hop::all(grid) } else { Vec::new() },
            carries: by_cell(grid, supports()),
            above: supports().collect(),
            below: supports().map(|(lower, upper)| (upper, lower)).collect(),
            floor_starts: (0..=grid.floors()).map(floor_start).collect(),
            blocks: by_cell(grid, corners),
            squares: Squares::new(width, &blocks),
            few_rows: FewRows::new(design),
            ring_to_centre: ring_to_centre(grid, width, &rings),
            keys: Keys::new(design, &rings),
            rings,
            last_rank: [last_rank(0), last_rank(1)],
            start_counts,
            marbles_enter: traits.iter().any(|traits| traits.adds_marbles()),
            marbles_leave: traits.iter().any(|traits| traits.removes_marbles()),
            has_fresh: traits.iter().any(|traits| traits.has_fresh),
            has_no_undo: traits.iter().any(|traits| traits.has_no_undo),
            has_parts: traits.iter().any(|traits| traits.uses(Feature::Parts)),
            settles: traits.iter().any(|traits| traits.settles),
            reads_first_move,
            remembers_turns: reads_first_move || traits.iter().any(remembers),
            agendas,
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

/// For each cell, the values that are paired with it.
fn by_cell<T: Clone>(grid: &Grid, pairs: impl Iterator<Item = (Cell, T)>) -> Vec<Vec<T>> {
    let mut lists = vec![Vec::new(); grid.len()];
    for (cell, value) in pairs {
        lists[cell.index()].push(value);
    }
    lists
}

/// A block never reaches round the back of a wrapped board.
fn blocks(grid: &Grid) -> Vec<[Cell; 4]> {
    let block_from = |cell: Cell| {
        let next = |direction| {
            let next = grid.neighbour(cell, direction);
            next.filter(|&next| !grid.crosses_seam(cell, next, Some(direction)))
        };
        Some([cell, next(Direction::East)?, next(Direction::North)?, next(Direction::Northeast)?])
    };
    grid.cells().filter_map(block_from).collect()
}

fn rings(grid: &Grid) -> Vec<Vec<Cell>> {
    let ring_around = |cell: Cell| {
        let ring = grid.tiling().any().iter().map(|heading| grid.neighbour(cell, heading?));
        ring.collect::<Option<_>>().unwrap_or_default()
    };
    grid.cells().map(ring_around).collect()
}

fn ring_to_centre(grid: &Grid, width: Width, rings: &[Vec<Cell>]) -> Vec<Shift> {
    let from_place = |place: usize| {
        let pair = |(centre, ring): (Cell, &Vec<Cell>)| Some((*ring.get(place)?, centre));
        Shift::new(width, grid.cells().zip(rings).filter_map(pair))
    };
    (0..rings.iter().map(Vec::len).max().unwrap_or(0)).map(from_place).collect()
}
