//! The conditions of `win`, `lose` and `when`, each read from one player's side.

pub(super) mod row;
mod score;

pub(crate) use score::score;
pub(super) use score::scoring_cells;

use super::groups::{groups, ringed};
use super::moves::Motion;
use super::position::Position;
use crate::board::{
    Bits, Board, Cell, CellSet, Colour, Colours, Condition, Directions, Facts, Goal, Marbles,
    Pattern, Piece, with_width,
};
use row::Row;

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
    match (&goal[..], changes) {
        (&[Condition::Line { length, exactly, along }], Some(motions)) => {
            let counts = |piece: Piece| piece.colour() == seat;
            Row { position, counts, length: length as usize, exactly, along }
                .is_made_by(board, motions)
        }
        ([Condition::Connect { count, regions, along }], Some(motions)) => {
            let span = Span { board, count: *count, regions, along: *along };
            with_width!(board, N => span.is_made_by::<N>(position, seat, motions))
        }
        ([only], _) => holds(board, position, seat, only),
        _ => all_hold(board, position, seat, goal),
    }
}

#[inline(never)]
fn all_hold(board: &Board, position: &Position, seat: Colour, goal: &Goal) -> bool {
    goal.iter().all(|condition| holds(board, position, seat, condition))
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
        Condition::Fill(ref cells) => own().all(|(index, word)| cells.word(index) & !word == 0),
        Condition::Reach(ref cells) => own().any(|(index, word)| cells.word(index) & word != 0),
        Condition::Taken { count, marbles } => position.taken_of(seat, marbles) >= count.into(),
        Condition::Fewer { count, marbles } => {
            marbles_in_play(board, position, marbles).is_some_and(|all| all < count.into())
        }
        Condition::HandEmpty => !position.has_marble_in_hand(board, seat),
        _ => holds_for(board, position, seat, Marbles::of_colour(seat), condition),
    }
}

/// [`holds`], with some marbles in place of the player's own.
fn holds_for(
    board: &Board,
    position: &Position,
    seat: Colour,
    own: Marbles,
    condition: &Condition,
) -> bool {
    let words = || position.words_of(own).enumerate();
    match *condition {
        Condition::Line { length, exactly, along } => {
            let counts = |piece| own.contains(piece);
            position.count(own) >= length
                && Row { position, counts, length: length as usize, exactly, along }.exists(board)
        }
        Condition::Fill(ref cells) => words().all(|(index, word)| cells.word(index) & !word == 0),
        Condition::Reach(ref cells) => words().any(|(index, word)| cells.word(index) & word != 0),
        Condition::Surround(marbles) => {
            position.cells_with(marbles).any(|cell| is_surrounded(board, position, seat, cell))
        }
        Condition::Taken { .. } | Condition::Fewer { .. } | Condition::HandEmpty => {
            holds(board, position, seat, condition)
        }
        Condition::Beyond { side, marbles } => {
            let depth = |cell| board.tables().depth(board.grid(), cell, side);
            let foremost = |marbles| position.cells_with(marbles).map(depth).max();
            foremost(own) > foremost(marbles)
        }
        Condition::Left { count, ref cells } => are_left(board, position, count, cells),
        Condition::Stuck => false,
        Condition::Connect { count, ref regions, along } => {
            let span = Span { board, count, regions, along };
            with_width!(board, N => span.find::<N>(!Bits::NONE, position.bits_of(own)).is_some())
        }
        Condition::OneGroup { along } => with_width!(board, N => {
            let marbles = position.bits_of::<N>(own);
            groups(board, along, marbles, marbles).next() == Some(marbles)
        }),
        Condition::Ring => {
            with_width!(board, N => !ringed::<N>(board, position.bits_of(own)).is_empty())
        }
        Condition::Shape(ref pattern) => find_shape(board, position, own, pattern).is_some(),
        Condition::FirstMove => position.turn.is_first,
        Condition::With(marbles, ref inner) => holds_for(board, position, seat, marbles, inner),
        Condition::Not(ref inner) => !holds_for(board, position, seat, own, inner),
    }
}

/// All that [`holds`] looks at for a player, on a board with `all` these colours.
pub(super) fn facts_read(condition: &Condition, seat: Colour, all: Colours) -> Facts {
    let own = Colours::only(seat);
    let places = |places| Facts { places, counts: Colours::NONE };
    let counts = |counts| Facts { places: Colours::NONE, counts };
    match *condition {
        Condition::Line { .. } | Condition::Fill(_) | Condition::Reach(_) => places(own),
        Condition::Connect { .. } | Condition::OneGroup { .. } => places(own),
        Condition::Ring | Condition::Shape(_) => places(own),
        Condition::Surround(marbles) | Condition::Beyond { marbles, .. } => {
            places(own.union(marbles.colours()))
        }
        Condition::Taken { marbles, .. } | Condition::Fewer { marbles, .. } => {
            counts(marbles.colours())
        }
        Condition::HandEmpty => counts(own),
        Condition::Left { .. } => places(all),
        Condition::Stuck | Condition::FirstMove => Facts::default(),
        Condition::With(marbles, _) => places(marbles.colours()),
        Condition::Not(ref inner) => facts_read(inner, seat, all),
    }
}

pub(super) fn is_surrounded(board: &Board, position: &Position, seat: Colour, cell: Cell) -> bool {
    let mut guards = board.grid().guards(cell).peekable();
    !board.tables().edge.contains(cell)
        && guards.peek().is_some()
        && guards.all(|guard| position.at(guard) == Some(seat))
}

/// Such marbles on the board and in hand, or `None` if a hand has no end.
#[inline(always)]
pub(crate) fn marbles_in_play(board: &Board, position: &Position, marbles: Marbles) -> Option<u64> {
    let holders = marbles.plain_colours().intersection(Colours::first(board.seats().len()));
    let in_hand =
        |seat| position.hand(board, seat).or((!board.traits(seat).fills_from_hand).then_some(0));
    let in_hands: Option<u64> = holders.iter().map(in_hand).sum();
    Some(in_hands? + u64::from(position.count(marbles)))
}

fn are_left(board: &Board, position: &Position, count: u32, cells: &CellSet) -> bool {
    let on_board: u32 = board.colours().map(|colour| position.on_board(colour)).sum();
    let in_region = board.colours().map(|colour| position.count_in(colour, cells));
    on_board == count && in_region.sum::<usize>() == count as usize
}

/// The cells of a shape that some marbles make.
pub(super) fn find_shape<'p>(
    board: &'p Board,
    position: &Position,
    marbles: Marbles,
    pattern: &'p Pattern,
) -> Option<impl Iterator<Item = Cell> + use<'p>> {
    let is_held = |cell: Option<Cell>| cell.is_some_and(|cell| marbles.holds(position.piece(cell)));
    let anchors = position.cells_with(marbles);
    let mut images = anchors.flat_map(|anchor| pattern.placed_at(board.grid(), anchor));
    images.find(|cells| cells.clone().skip(1).all(is_held)).map(Iterator::flatten)
}

/// A `connect` condition.
pub(super) struct Span<'s> {
    pub board: &'s Board,
    pub count: u32,
    pub regions: &'s [CellSet],
    pub along: Directions,
}

impl Span<'_> {
    #[inline(always)]
    fn is_touched_by<const N: usize>(&self, cells: Bits<N>) -> bool {
        let touched = self.regions.iter().filter(|region| cells.meets(region.bits()));
        touched.count() >= self.count as usize
    }

    /// A group of `marbles` that meets it, and has a cell among `seeds`.
    #[inline(always)]
    pub fn find<const N: usize>(&self, seeds: Bits<N>, marbles: Bits<N>) -> Option<Bits<N>> {
        if !self.is_touched_by(marbles) {
            return None;
        }
        groups(self.board, self.along, seeds, marbles).find(|&group| self.is_touched_by(group))
    }

    /// Only a group that has gained a marble can have come to meet it.
    fn is_made_by<const N: usize>(
        &self,
        position: &Position,
        seat: Colour,
        motions: &[Motion],
    ) -> bool {
        let arrivals = motions.iter().filter_map(|motion| motion.to.cell());
        self.find::<N>(arrivals.map(Cell::index).collect(), position.bits(seat)).is_some()
    }
}
