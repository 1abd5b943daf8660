//! Rows, shapes and the smallest rings: sets of cells that a player wants to hold whole.
//!
//! Every one counts, by far the more the fuller it is. A marble changes only those that it is in,
//! so their sum is kept up as marbles come and go.

use super::MARBLE;
use super::aims::Wish;
use crate::board::{
    Board, Cell, Colour, Condition, Directions, Line, Marbles, MoveKind, MoveRule, Piece,
};
use crate::engine::{Motion, Spot, State, holds};
use crate::limits::PARTS;

/// Further figures are left out, so that the tables stay small on any board.
const MOST_CELLS: usize = 1 << 20;
/// What a figure is worth that the player to move can finish, and win by.
const AS_GOOD_AS_WON: i64 = 20 * MARBLE as i64;

/// All the figures of one condition.
pub(super) struct Figures {
    seat: Colour,
    marbles: Marbles,
    sign: i64,
    /// How many cells each has.
    sizes: Vec<u16>,
    /// For each cell, those that it is in.
    through: Vec<Vec<u32>>,
    /// By the number of missing marbles, what one is worth while it is open, and while another
    /// marble is in the way.
    worths: Vec<[i32; 2]>,
    /// Whether setting marbles on the missing cells of one wins.
    can_be_finished: bool,
}

impl Figures {
    pub fn new(
        board: &Board,
        seat: Colour,
        wish: Wish,
        figures: impl Iterator<Item = Vec<Cell>>,
    ) -> Self {
        let mut sizes = Vec::new();
        let mut through = vec![Vec::new(); board.grid().len()];
        let mut cells = 0;
        for figure in figures {
            cells += figure.len();
            if cells > MOST_CELLS {
                break;
            }
            for cell in &figure {
                through[cell.index()].push(sizes.len() as u32);
            }
            sizes.push(figure.len() as u16);
        }
        let size = sizes.iter().copied().max().unwrap_or(0).into();
        let at_once = board.player(seat).moves.iter().map(free_placements).max().unwrap_or(0);
        let is_exact = matches!(wish.condition, Condition::Line { exactly: true, .. });
        let can_be_finished = wish.is_enough
            && !is_exact
            && wish.marbles.contains(Piece::plain(seat))
            && board.tables().upstairs.is_empty();
        Self {
            seat,
            marbles: wish.marbles,
            sign: wish.sign.into(),
            sizes,
            through,
            worths: (0..=size).map(|missing| worth(board, size, missing, at_once.max(1))).collect(),
            can_be_finished,
        }
    }

    pub fn lines(board: &Board, seat: Colour, wish: Wish, length: u32, along: Directions) -> Self {
        let stretches = move |line: &Line, place: usize| {
            (0..length as usize).map(|step| line.ahead(place, true, step)).collect()
        };
        let has_room = |line: &&Line| line.runs_in(along) && line.cells.len() >= length as usize;
        let lines = board.grid().lines().iter().filter(has_room);
        let rows =
            lines.flat_map(|line| (0..line.cells.len()).filter_map(move |at| stretches(line, at)));
        Self::new(board, seat, wish, rows)
    }

    /// Each is the neighbours of one cell. A search finds the larger rings by itself.
    pub fn rings(board: &Board, seat: Colour, wish: Wish) -> Self {
        let grid = board.grid();
        let around = |cell| {
            let mut ring: Vec<Cell> =
                grid.links_in(cell, grid.any()).filter_map(|it| it.next).collect();
            ring.sort_unstable();
            ring.dedup();
            ring
        };
        let inner = grid.cells().filter(|&cell| !board.tables().edge.contains(cell));
        Self::new(board, seat, wish, inner.map(around))
    }

    /// In moves listed.
    pub fn cost(&self) -> usize {
        1 + self.through.iter().map(Vec::len).sum::<usize>() / self.through.len().max(1) / 3
    }
}

/// How many of the mover's marbles a statement sets down wherever they like.
fn free_placements(rule: &MoveRule) -> usize {
    let is_free = |part: &&MoveRule| {
        let asked = &part.requirements;
        let is_unbound = asked.from.is_none() && asked.beside.is_empty() && !asked.capturing;
        part.kind() == MoveKind::Place && part.uses_hand() && is_unbound
    };
    rule.parts().take_while(is_free).count()
}

/// Where marbles stay as they are set down, a blocked figure is dead, and an open one presses the
/// harder the fewer turns it lacks. Where they move, both change more gently.
fn worth(board: &Board, size: usize, missing: usize, at_once: usize) -> [i32; 2] {
    if board.seats().any(|seat| board.traits(seat).rearranges) {
        let held = (size - missing).min(40) as i32;
        return [2 * held.pow(3), held.pow(3)];
    }
    if missing == size {
        return [0, 0];
    }
    let pressing = 3 * MARBLE / 2 - 20 * missing.min(at_once) as i32;
    [(pressing >> (2 * missing.saturating_sub(at_once)).min(16)).max(1), 0]
}

#[derive(Clone, Copy)]
struct Filling {
    missing: u16,
    foreign: u16,
}

/// How far the figures have got in one position.
pub(super) struct Building<'f> {
    figures: &'f Figures,
    fillings: Vec<Filling>,
    total: i64,
    /// How many open figures lack no marble, one, and so on. The last counts all the rest.
    lacking: [i32; PARTS + 2],
}

impl<'f> Building<'f> {
    /// On an empty board.
    pub fn new(figures: &'f Figures) -> Self {
        let empty = |&size: &u16| Filling { missing: size, foreign: 0 };
        let fillings = figures.sizes.iter().map(empty).collect();
        let mut building = Self { figures, fillings, total: 0, lacking: [0; PARTS + 2] };
        for size in &figures.sizes {
            building.count(empty(size), 1);
        }
        building
    }

    pub fn seat(&self) -> Colour {
        self.figures.seat
    }

    pub fn follow(&mut self, motions: &[Motion]) {
        motions.iter().for_each(|motion| self.adjust(motion.from, motion.was, -1));
        motions.iter().for_each(|motion| self.adjust(motion.to, motion.becomes, 1));
    }

    pub fn retract(&mut self, motions: &[Motion]) {
        motions.iter().for_each(|motion| self.adjust(motion.to, motion.becomes, -1));
        motions.iter().for_each(|motion| self.adjust(motion.from, motion.was, 1));
    }

    /// Adds a marble to a spot (`change` 1) or takes it away (-1).
    #[inline(always)]
    fn adjust(&mut self, spot: Spot, piece: Piece, change: i16) {
        let Spot::Cell(cell) = spot else { return };
        let (own, other) =
            if self.figures.marbles.contains(piece) { (change, 0) } else { (0, change) };
        for &figure in &self.figures.through[cell.index()] {
            let before = self.fillings[figure as usize];
            let after = Filling {
                missing: before.missing.wrapping_add_signed(-own),
                foreign: before.foreign.wrapping_add_signed(other),
            };
            self.fillings[figure as usize] = after;
            self.count(before, -1);
            self.count(after, 1);
        }
    }

    #[inline(always)]
    fn count(&mut self, Filling { missing, foreign }: Filling, times: i32) {
        let missing = usize::from(missing);
        self.total += i64::from(times * self.figures.worths[missing][usize::from(foreign > 0)]);
        self.lacking[missing.min(PARTS + 1)] += if foreign == 0 { times } else { 0 };
    }

    pub fn worth(&self, state: &State) -> i64 {
        let winning = if self.is_about_to_win(state) { AS_GOOD_AS_WON } else { 0 };
        self.figures.sign * self.total + winning
    }

    fn is_about_to_win(&self, state: &State) -> bool {
        let Figures { seat, can_be_finished, .. } = *self.figures;
        let board = state.board();
        let position = state.position();
        if !can_be_finished || position.turn.to_move != seat || position.turn.in_setup {
            return false;
        }
        let Some(fewest) = (1..=PARTS).find(|&missing| self.lacking[missing] > 0) else {
            return false;
        };
        let can_finish = |rule: &MoveRule| {
            free_placements(rule) >= fewest + usize::from(state.is_mid_turn())
                && rule.requirements.when.iter().all(|it| holds(board, position, seat, it))
        };
        position.hand(board, seat).is_none_or(|hand| hand >= fewest as u64)
            && board.player(seat).moves.iter().any(can_finish)
    }
}
