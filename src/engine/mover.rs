//! A position from the side of one player: the questions that rules ask of it.

use super::moves::{Motion, Spot};
use super::position::Position;
use crate::board::{
    Bearing, Bits, Board, Cell, Colour, Directions, Marbles, MoveRule, Piece, Pieces,
};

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
        self.position.piece(cell).unwrap_or_else(|| self.plain_piece())
    }

    #[inline(always)]
    pub fn has_marble_in_hand(&self) -> bool {
        self.position.has_marble_in_hand(self.board, self.seat)
    }

    /// Whether there is a marble for a rule to set down.
    #[inline(always)]
    pub fn can_set_down(&self, rule: &MoveRule) -> bool {
        rule.neutral.is_some() || self.has_marble_in_hand()
    }

    #[inline(always)]
    pub fn setting_down(&self, rule: &MoveRule, cell: Cell) -> Motion {
        match rule.neutral {
            Some(colour) => Motion::new(Spot::Box, Spot::Cell(cell), Piece::plain(colour)),
            None => Motion::new(Spot::Hand, Spot::Cell(cell), self.plain_piece()),
        }
    }

    /// Adds the motions of a marble that goes to a cell, and takes what stands there.
    #[inline(always)]
    pub fn add_landing(&self, from: Cell, to: Cell, motions: &mut Vec<Motion>) {
        motions.push(Motion::between(from, to, self.piece(from)));
        if let Some(victim) = self.position.piece(to) {
            motions.push(Motion::new(Spot::Cell(to), Spot::Taken, victim));
        }
    }

    /// Where the part before this one arrived.
    #[inline(always)]
    pub fn last_arrival(&self) -> Option<Cell> {
        self.position.turn.midturn?.arrival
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

    /// Those of some cells at which a rule lets a move end.
    #[inline(always)]
    pub fn endings<const N: usize>(&self, rule: &MoveRule, cells: Bits<N>) -> Bits<N> {
        match &rule.requirements.to {
            Some(region) => cells & region.bits(),
            None => cells,
        }
    }

    /// Those of some cells that have the neighbours which a rule asks for.
    #[inline(always)]
    pub fn accompanied<const N: usize>(&self, rule: &MoveRule, mut cells: Bits<N>) -> Bits<N> {
        for beside in &rule.requirements.beside {
            cells = cells & self.beside(beside.marbles, beside.along);
        }
        cells
    }

    /// The cells from which one step in some direction leads to such a marble.
    pub fn beside<const N: usize>(&self, marbles: Marbles, along: Directions) -> Bits<N> {
        let marbles = self.position.bits_of(marbles);
        bearings(self.board, along).fold(Bits::NONE, |all, way| all | way.before.of(marbles))
    }

    /// The marbles on the board with which a rule lets a move begin.
    #[inline(always)]
    pub fn movable<const N: usize>(&self, rule: &MoveRule) -> Bits<N> {
        let pieces = match rule.pieces {
            Pieces::Own if !self.board.has_kinds() => self.own(),
            Pieces::Own | Pieces::Kind(_) | Pieces::With(_) => {
                self.position.bits_of(rule.movers(self.seat))
            }
            Pieces::Same => {
                self.position.filled() & self.last_arrival().map_or(Bits::NONE, Bits::only)
            }
        };
        self.accompanied(rule, self.beginnings(rule, pieces))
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
    board.tables().bearings.iter().filter(move |bearing| directions.meets(bearing.way))
}
