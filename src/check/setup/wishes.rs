//! Where marbles should be set down so that a condition holds.
//!
//! These are only guesses. The engine tests each, so a bad one costs time and nothing else.

#![deny(clippy::wildcard_enum_match_arm)]

use rustc_hash::FxHashMap;

use crate::board::{Board, Cell, Colour, Colours, Condition, Direction, Directions, Piece};

/// Whose marble should go on each of some cells.
pub(super) type Wish = FxHashMap<Cell, Colour>;

const MOST_WISHES: usize = 4;

/// None at all if setup cannot bring the condition about.
pub(super) fn toward(board: &Board, seat: Colour, condition: &Condition) -> Vec<Wish> {
    let wisher = Wisher { board, seat };
    match *condition {
        Condition::Line { length, along, exactly: _ } => wisher.lines(length as usize, along),
        Condition::Fill(ref cells) => {
            wisher.owning(&Vec::from_iter(cells.iter())).into_iter().collect()
        }
        Condition::Reach(ref cells) => {
            cells.iter().filter_map(|cell| wisher.owning(&[cell])).take(MOST_WISHES).collect()
        }
        Condition::Surround(victims) => {
            let inner = board.grid().cells().filter(|&cell| !board.tables().edge.contains(cell));
            let wishes = inner.filter_map(|centre| wisher.surrounding(centre, victims.colours()));
            wishes.take(MOST_WISHES).collect()
        }
        Condition::Beyond { side, marbles: _ } => wisher.furthest(side).into_iter().collect(),
        Condition::Shape(ref pattern) => {
            let placements = pattern.placements(board.grid());
            placements.filter_map(|cells| wisher.owning(&cells)).take(MOST_WISHES).collect()
        }
        Condition::With(marbles, ref inner) if marbles.contains(Piece::plain(seat)) => {
            toward(board, seat, inner)
        }
        // Any setup may do.
        Condition::Taken { count: 0, marbles: _ }
        | Condition::Fewer { .. }
        | Condition::Left { .. }
        | Condition::Connect { .. }
        | Condition::OneGroup { .. }
        | Condition::Ring
        | Condition::HandEmpty
        | Condition::With(..)
        | Condition::Not(_) => vec![Wish::default()],
        Condition::Taken { .. } | Condition::FirstMove | Condition::Stuck => Vec::new(),
    }
}

struct Wisher<'w> {
    board: &'w Board,
    seat: Colour,
}

impl Wisher<'_> {
    fn start_marble(&self, cell: Cell) -> Option<Colour> {
        self.board.design().start[cell.index()].map(Piece::colour)
    }

    /// Whether a colour can be on a cell when setup ends.
    fn can_hold(&self, colour: Colour, cell: Cell) -> bool {
        if let Some(there) = self.start_marble(cell) {
            return there == colour;
        }
        let Some(player) = self.board.design().players.get(colour.index()) else { return false };
        player.setup.as_ref().is_some_and(|setup| setup.cells.contains(cell))
    }

    /// The wish to hold all these cells, if the player has the marbles and may put them there.
    fn owning(&self, cells: &[Cell]) -> Option<Wish> {
        let to_set = cells.iter().filter(|&&cell| self.start_marble(cell).is_none()).count();
        let has_enough = to_set <= self.board.player(self.seat).setup_count() as usize;
        if !has_enough || !cells.iter().all(|&cell| self.can_hold(self.seat, cell)) {
            return None;
        }
        Some(cells.iter().map(|&cell| (cell, self.seat)).collect())
    }

    fn lines(&self, length: usize, along: Directions) -> Vec<Wish> {
        let lines = self.board.grid().lines().iter().filter(|line| line.runs_in(along));
        let stretches: Vec<Vec<Cell>> =
            lines.flat_map(|line| line.runs(|cell| self.can_hold(self.seat, cell))).collect();
        let windows = stretches.iter().flat_map(|stretch| stretch.windows(length));
        windows.filter_map(|cells| self.owning(cells)).take(MOST_WISHES).collect()
    }

    fn surrounding(&self, centre: Cell, victims: Colours) -> Option<Wish> {
        let victim = victims.iter().find(|&colour| self.can_hold(colour, centre))?;
        let guards: Vec<Cell> = self.board.grid().guards(centre).collect();
        let mut wish = self.owning(&guards)?;
        // Where all can see the prize from the start, denying it is what setup is for.
        let rivals = self.board.enemies(self.seat);
        let can_be_denied = |&guard: &Cell| rivals.iter().any(|rival| self.can_hold(rival, guard));
        if self.start_marble(centre).is_some() && guards.iter().any(can_be_denied) {
            return None;
        }
        wish.insert(centre, victim);
        Some(wish)
    }

    fn furthest(&self, side: Direction) -> Option<Wish> {
        let grid = self.board.grid();
        let possible = grid.cells().filter(|&cell| self.owning(&[cell]).is_some());
        let furthest = possible.max_by_key(|&cell| self.board.tables().depth(grid, cell, side))?;
        self.owning(&[furthest])
    }
}
