//! The conditions of `win` and `lose`, and scores, each read from one player's side.

use super::moves::Motion;
use super::position::Position;
use crate::board::{
    Board, Cell, CellSet, Colour, Colours, Condition, Directions, Facts, Goal, Line,
};

/// Whether a player meets a goal after a move; `stuck` is not tested then.
/// `changes`, if given, are all that has happened since the goal was found not met.
#[inline(always)]
pub(super) fn is_met_after(
    board: &Board,
    position: &Position,
    seat: Colour,
    goal: &Goal,
    changes: Option<&[Motion]>,
) -> bool {
    if let (&[Condition::Line { length, exactly, along }], Some(motions)) = (&goal[..], changes) {
        return Row { position, seat, length: length as usize, exactly, along }
            .is_made_by(board, motions);
    }
    for condition in goal {
        if !holds(board, position, seat, condition) {
            return false;
        }
    }
    true
}

/// Whether a player who cannot move meets a goal that asks for that.
pub(super) fn is_met_when_stuck(
    board: &Board,
    position: &Position,
    seat: Colour,
    goal: &Goal,
) -> bool {
    let is_true = |condition: &Condition| {
        *condition == Condition::Stuck || holds(board, position, seat, condition)
    };
    goal.contains(&Condition::Stuck) && goal.iter().all(is_true)
}

/// Whether a condition holds. `stuck` depends on whose turn it is, and here never does.
#[inline(always)]
pub(crate) fn holds(
    board: &Board,
    position: &Position,
    seat: Colour,
    condition: &Condition,
) -> bool {
    let own = || position.words(seat).iter().enumerate();
    match *condition {
        Condition::Line { length, exactly, along } => {
            Row { position, seat, length: length as usize, exactly, along }.exists(board)
        }
        Condition::Fill(ref cells) => own().all(|(index, word)| cells.word(index) & !word == 0),
        Condition::Reach(ref cells) => own().any(|(index, word)| cells.word(index) & word != 0),
        Condition::Surround(colours) => {
            position.cells_of(colours).any(|cell| is_surrounded(board, position, seat, cell))
        }
        Condition::Taken { count, colours } => {
            let taken = colours.iter().map(|colour| u64::from(position.taken(seat, colour)));
            taken.sum::<u64>() >= count.into()
        }
        Condition::Fewer { count, colours } => {
            marbles_in_play(board, position, colours).is_some_and(|all| all < count.into())
        }
        Condition::Beyond { side, colours } => {
            let depth = |cell| board.tables().depth(board.grid(), cell, side);
            let foremost = |colours| position.cells_of(colours).map(depth).max();
            foremost(Colours::only(seat)) > foremost(colours)
        }
        Condition::Left { count, ref cells } => are_left(board, position, count, cells),
        Condition::Stuck => false,
    }
}

/// All that [`holds`] looks at for a player, on a board with `all` these colours.
pub(super) fn facts_read(condition: &Condition, seat: Colour, all: Colours) -> Facts {
    let own = Colours::only(seat);
    let places = |places| Facts { places, counts: Colours::NONE };
    match *condition {
        Condition::Line { .. } | Condition::Fill(_) | Condition::Reach(_) => places(own),
        Condition::Surround(colours) | Condition::Beyond { colours, .. } => {
            places(own.union(colours))
        }
        Condition::Taken { colours, .. } | Condition::Fewer { colours, .. } => {
            Facts { places: Colours::NONE, counts: colours }
        }
        Condition::Left { .. } => places(all),
        Condition::Stuck => Facts::default(),
    }
}

pub(super) fn is_surrounded(board: &Board, position: &Position, seat: Colour, cell: Cell) -> bool {
    let mut guards = board.grid().guards(cell).peekable();
    !board.tables().edge.contains(cell)
        && guards.peek().is_some()
        && guards.all(|guard| position.at(guard) == Some(seat))
}

/// The marbles of some colours on the board and in hand, or `None` if a hand has no end.
pub(crate) fn marbles_in_play(board: &Board, position: &Position, colours: Colours) -> Option<u64> {
    colours.iter().map(|colour| marbles_owned(board, position, colour)).sum()
}

fn marbles_owned(board: &Board, position: &Position, colour: Colour) -> Option<u64> {
    let on_board = u64::from(position.on_board(colour));
    if colour.index() >= board.seats().len() {
        return Some(on_board);
    }
    match position.hand(board, colour) {
        Some(hand) => Some(on_board + hand),
        None if board.traits(colour).uses_hand => None,
        None => Some(on_board),
    }
}

fn are_left(board: &Board, position: &Position, count: u32, cells: &CellSet) -> bool {
    let on_board: u32 = board.colours().map(|colour| position.on_board(colour)).sum();
    let in_region = board.colours().map(|colour| position.count_in(colour, cells));
    on_board == count && in_region.sum::<usize>() == count as usize
}

/// A `line` condition.
struct Row<'r> {
    position: &'r Position,
    seat: Colour,
    length: usize,
    exactly: bool,
    along: Directions,
}

impl Row<'_> {
    fn is_own(&self, cell: Cell) -> bool {
        self.position.at(cell) == Some(self.seat)
    }

    fn fits(&self, run: usize) -> bool {
        run == self.length || (run > self.length && !self.exactly)
    }

    fn exists(&self, board: &Board) -> bool {
        self.position.on_board(self.seat) as usize >= self.length
            && board.grid().lines().iter().any(|line| self.lies_on(line))
    }

    fn lies_on(&self, line: &Line) -> bool {
        if line.cells.len() < self.length || !line.runs_in(self.along) {
            return false;
        }
        // A closed line is read from a gap, so that no run is cut in two.
        let first_gap = || line.cells.iter().position(|&cell| !self.is_own(cell)).unwrap_or(0);
        let (before, after) = line.cells.split_at(if line.closed { first_gap() } else { 0 });
        let mut run = 0;
        let mut is_found = false;
        for &cell in after.iter().chain(before) {
            let continues = self.is_own(cell);
            is_found |= (run == self.length) & !(self.exactly & continues);
            run = if continues { run + 1 } else { 0 };
        }
        is_found || run == self.length
    }

    fn is_made_by(&self, board: &Board, motions: &[Motion]) -> bool {
        let is_made_at = |cell: Option<Cell>| cell.is_some_and(|cell| self.is_at(board, cell));
        motions.iter().any(|motion| {
            let arrives = motion.becomes.colour() == self.seat;
            // Taking a marble away can leave a line of exactly the right length.
            let shortens = self.exactly && motion.was.colour() == self.seat;
            (arrives && is_made_at(motion.to.cell()))
                || (shortens && is_made_at(motion.from.cell()))
        })
    }

    /// Whether there is such a row through a cell, or, if that is not the player's, next to it.
    fn is_at(&self, board: &Board, cell: Cell) -> bool {
        let grid = board.grid();
        let along = self.along.both_ways();
        let is_own = self.is_own(cell);
        grid.links(cell).as_chunks::<2>().0.iter().any(|[forward, backward]| {
            if !along.contains(forward.heading) {
                return false;
            }
            let run = |link| grid.ray(link).take_while(|&cell| self.is_own(cell)).count();
            let ahead = run(forward);
            let behind = run(backward);
            if is_own {
                self.fits((behind + 1 + ahead).min(grid.line(forward).cells.len()))
            } else {
                self.fits(ahead) || self.fits(behind)
            }
        })
    }
}

/// 0 for a player without a `score` rule.
#[inline]
pub(crate) fn score(board: &Board, position: &Position, seat: Colour) -> usize {
    let Some(rule) = &board.player(seat).score else { return 0 };
    let Some(side) = rule.furthest else { return position.count_in(seat, &rule.cells) };
    let counted = position.cells_of(Colours::only(seat)).filter(|&cell| rule.cells.contains(cell));
    counted.map(|cell| board.tables().depth(board.grid(), cell, side).into()).max().unwrap_or(0)
}
