//! A position with the history that the repetition rule needs: what searches make moves on.

use super::ending;
use super::generate::{self, Census, MoveList, TooManyMoves};
use super::moves::{Move, Spot};
use super::position::{Ending, Position, Turn};
use crate::board::{Board, Colour, mix};

#[derive(Clone, Debug)]
pub(crate) struct State<'b> {
    board: &'b Board,
    position: Position,
    /// The turn and hash of each earlier position.
    history: Vec<(Turn, u64)>,
    /// How many of them count toward a repetition.
    counted: usize,
}

impl<'b> State<'b> {
    pub fn new(board: &'b Board) -> Self {
        let mut position = Position::new(board);
        ending::continue_setup(board, &mut position, None);
        Self { board, position, history: Vec::new(), counted: usize::MAX }
    }

    /// Any arrangement of marbles in mid-game, with the turn coming to one player.
    pub fn arranged(board: &'b Board, marbles: &[Option<Colour>], seat: Colour) -> Self {
        let mut position = Position::with_marbles(board, marbles);
        ending::begin_play(board, &mut position, seat);
        Self { board, position, history: Vec::new(), counted: usize::MAX }
    }

    /// A copy in which only the positions played so far count toward a repetition, so that what
    /// a position is worth does not depend on the way to it.
    pub fn forgetful(&self) -> Self {
        Self { counted: self.history.len(), ..self.clone() }
    }

    pub fn last_mover(&self) -> Option<Colour> {
        self.history.last().map(|(turn, _)| turn.to_move)
    }

    /// Whether this position has been on the board before.
    pub fn is_repeated(&self) -> bool {
        let hash = self.position.hash();
        self.history
            .iter()
            .rev()
            .take(self.position.turn.quiet_plies as usize)
            .any(|(_, earlier)| *earlier == hash)
    }

    /// The player to move; after the end, the one who would have been.
    pub fn next_seat(&self) -> Colour {
        let after_last =
            self.last_mover().map_or(0, |last| (last.index() + 1) % self.board.seats().len());
        self.to_move().unwrap_or(Colour::new(after_last))
    }

    pub fn board(&self) -> &'b Board {
        self.board
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn ending(&self) -> Option<Ending> {
        self.position.turn.ending
    }

    pub fn to_move(&self) -> Option<Colour> {
        self.ending().is_none().then_some(self.position.turn.to_move)
    }

    /// Fills the list with the legal moves, one for each position that can result.
    pub fn moves(&self, list: &mut MoveList) -> Result<(), TooManyMoves> {
        generate::fill(self.board, &self.position, list)
    }

    /// Whether [`Self::moves`] would succeed, found with little memory and a limited amount of work.
    pub fn census(&self, motions: &mut usize) -> Census {
        generate::census(self.board, &self.position, motions)
    }

    /// Makes one of the moves that [`Self::moves`] gave for this position.
    pub fn make(&mut self, played: &Move) {
        let (board, position) = (self.board, &mut self.position);
        let before = position.turn;
        self.history.push((before, position.hash()));
        position.apply(board, before.to_move, &played.motions);
        if before.in_setup {
            return ending::continue_setup(board, position, Some(before.to_move));
        }
        position.turn = before.after(board, played);
        position.turn.plies = before.plies.saturating_add(1);
        position.turn.quiet_plies =
            if is_irreversible(board, played) { 0 } else { before.quiet_plies + 1 };
        ending::judge(board, position, played, |position| {
            let oldest = self.history.len().saturating_sub(position.turn.quiet_plies as usize);
            let mut earlier = self.history.iter().take(self.counted).skip(oldest).peekable();
            earlier.peek().is_some() && {
                let hash = position.hash();
                earlier.filter(|(_, other)| *other == hash).nth(1).is_some()
            }
        });
    }

    /// Takes back the last move, which must be the one given.
    pub fn unmake(&mut self, played: &Move) {
        if let Some((turn, _)) = self.history.pop() {
            self.position.revert(self.board, turn.to_move, &played.motions);
            self.position.turn = turn;
        }
    }

    /// A hash that two states share just if the same games can follow: it covers the earlier
    /// positions that could still come again, and the move count if a rule reads it.
    pub fn future_hash(&self) -> u64 {
        let turn = &self.position.turn;
        let remembered = if self.counted == usize::MAX { turn.quiet_plies as usize } else { 0 };
        let earlier = self.history.iter().rev().take(remembered).map(|(_, hash)| mix(*hash));
        let clock = self.board.design().draw_after.map_or(0, |_| mix(!u64::from(turn.plies)));
        earlier.fold(self.position.hash().wrapping_add(clock), u64::wrapping_add)
    }
}

/// Whether a move changes a count that no move can change back.
fn is_irreversible(board: &Board, played: &Move) -> bool {
    let tables = board.tables();
    played.motions.iter().any(|motion| match (motion.from, motion.to) {
        (Spot::Cell(_), Spot::Cell(_)) => false,
        (Spot::Cell(_), _) => !tables.marbles_enter,
        _ => !tables.marbles_leave,
    })
}
