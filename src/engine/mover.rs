//! A position from the side of one player: the questions that rules ask of it.

use super::position::Position;
use crate::board::{Bearing, Bits, Board, Cell, Colour, Directions, MoveRule, Piece, Pieces};

#[derive(Clone, Copy)]
pub(super) struct Mover<'m> {
    pub board: &'m Board,
    pub position: &'m Position,
    pub seat: Colour,
}

impl<'m> Mover<'m> {
    #[inline(always)]
    pub fn new(board: &'m Board, position: &'m Position) -> Self {
        Self { board, position, seat: position.turn.to_move }
    }

    pub fn owns(&self, cell: Cell) -> bool {
        self.position.at(cell) == Some(self.seat)
    }

    /// What the player sets down from the hand.
    pub fn plain_piece(&self) -> Piece {
        Piece::plain(self.seat)
    }

    /// The piece on a cell from which a listed action begins.
    #[inline(always)]
    pub fn piece(&self, cell: Cell) -> Piece {
        self.position.piece(cell).unwrap_or(self.plain_piece())
    }

    #[inline(always)]
    pub fn has_marble_in_hand(&self) -> bool {
        self.position.has_marble_in_hand(self.board, self.seat)
    }

    #[inline(always)]
    pub fn own<const N: usize>(&self) -> Bits<N> {
        self.position.bits(self.seat)
    }

    #[inline(always)]
    pub fn empty<const N: usize>(&self) -> Bits<N> {
        self.board.tables().all.bits() & !self.position.filled()
    }

    /// The empty cells on which a marble would not fall.
    #[inline(always)]
    pub fn open<const N: usize>(&self) -> Bits<N> {
        let empty = self.empty();
        empty & !self.board.tables().above.of(empty)
    }

    /// The cells on which another marble rests.
    #[inline(always)]
    pub fn covered<const N: usize>(&self) -> Bits<N> {
        self.board.tables().below.of(self.position.filled())
    }

    /// Those of some cells at which a rule lets a move begin.
    #[inline(always)]
    pub fn beginnings<const N: usize>(&self, rule: &MoveRule, cells: Bits<N>) -> Bits<N> {
        match &rule.requirements.from {
            Some(region) => cells & region.bits(),
            None => cells,
        }
    }

    /// The marbles on the board that a rule may move.
    #[inline(always)]
    pub fn movable<const N: usize>(&self, rule: &MoveRule) -> Bits<N> {
        let pieces = match rule.pieces {
            Pieces::Own => self.own(),
        };
        self.beginnings(rule, pieces)
    }

    /// The player's count, and the highest count of any other player.
    #[inline(always)]
    pub fn strengths(&self, count: impl Fn(Colour) -> usize) -> (usize, usize) {
        let rival = self.board.enemies(self.seat).iter().map(&count).fold(0, usize::max);
        (count(self.seat), rival)
    }
}

#[inline(always)]
pub(super) fn bearings(board: &Board, directions: Directions) -> impl Iterator<Item = &Bearing> {
    board.tables().bearings.iter().filter(move |bearing| directions.contains(bearing.heading))
}
