//! A game in progress, as the library's users see it: in names and move texts.

use std::fmt;

use super::count::{self, PlyCount};
use super::moves::NamedMove;
use super::state::State;
use super::ways::MoveList;
use crate::board::{Board, Colour};
use crate::diagnostic::Diagnostic;
use crate::messages::{Language, Message, messages};

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome<'b> {
    /// `None` for a draw or a failed puzzle.
    pub winner: Option<&'b str>,
}

/// A move that cannot be played, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct IllegalMove {
    /// The move as it was given.
    pub text: String,
    /// Its number in the game, from 1.
    pub number: usize,
    /// The rule that forbids it.
    pub cause: String,
    pub(crate) reason: Message,
}

messages! {
    enum Refused {
        Move { number: usize, text: Message, reason: Message },
    }
}

impl IllegalMove {
    /// The move, its number and the reason.
    pub(crate) fn to_message(&self) -> Message {
        let text = Message::quoted(&self.text);
        Refused::Move { number: self.number, text, reason: self.reason.clone() }.into()
    }
}

impl fmt::Display for IllegalMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.to_message().word(Language::English))
    }
}

impl std::error::Error for IllegalMove {}

/// A game on a board.
///
/// ```
/// let board = totike::compile("layout square 7 x 6\narrows south", "four").into_board()?;
/// let mut game = totike::Game::new(&board);
/// game.play("d6")?; // rolls down to d1
/// assert_eq!(game.history().collect::<Vec<_>>(), ["d1"]);
/// assert_eq!(game.to_move(), Some("dark"));
/// assert_eq!(game.legal_moves()?.len(), 7);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Game<'b> {
    state: State<'b>,
    played: Vec<NamedMove>,
    /// Kept so that reading a move need not allocate.
    scratch: MoveList,
}

impl<'b> Game<'b> {
    /// A game at its start.
    pub fn new(board: &'b Board) -> Self {
        Self { state: State::new(board), played: Vec::new(), scratch: MoveList::default() }
    }

    /// The board that it is played on.
    pub fn board(&self) -> &'b Board {
        self.state.board()
    }

    /// Whose turn it is, or `None` when the game is over.
    pub fn to_move(&self) -> Option<&'b str> {
        self.state.to_move().map(|seat| self.name(seat))
    }

    /// How the game ended, if it has.
    pub fn outcome(&self) -> Option<Outcome<'b>> {
        self.state
            .ending()
            .map(|ending| Outcome { winner: ending.winner.map(|seat| self.name(seat)) })
    }

    /// Each filled cell's name, with the colour on it.
    pub fn marbles(&self) -> impl Iterator<Item = (String, &'b str)> {
        let grid = self.board().grid();
        grid.cells().filter_map(|cell| {
            Some((grid.name(cell).to_string(), self.name(self.state.position().at(cell)?)))
        })
    }

    /// The name of each cell whose marble is of a kind, with that kind's.
    pub fn kinds(&self) -> impl Iterator<Item = (String, &'b str)> {
        let board = self.board();
        board.grid().cells().filter_map(move |cell| {
            let kind = self.state.position().piece(cell)?.kind()?;
            Some((board.grid().name(cell).to_string(), board.kind(kind).name.as_str()))
        })
    }

    /// Whether the two people have exchanged colours by `swap`. All names here go on meaning
    /// colours.
    pub fn is_swapped(&self) -> bool {
        self.state.position().turn.is_swapped()
    }

    /// The text of each legal move.
    ///
    /// # Errors
    /// `too-large` if there are more than a million.
    pub fn legal_moves(&self) -> Result<Vec<String>, Diagnostic> {
        Ok(self.state.named_moves()?.into_iter().map(|named| named.text).collect())
    }

    /// Plays a move.
    ///
    /// # Errors
    /// If it is illegal, which leaves the game as it was.
    pub fn play(&mut self, text: &str) -> Result<(), IllegalMove> {
        let illegal = |reason: Message| IllegalMove {
            text: text.to_owned(),
            number: self.played.len() + 1,
            cause: reason.word(Language::English),
            reason,
        };
        let named = self.state.read(text, &mut self.scratch).map_err(illegal)?;
        self.play_named(named);
        Ok(())
    }

    /// Takes back the last move and gives its text, if there was one.
    pub fn undo(&mut self) -> Option<String> {
        let named = self.played.pop()?;
        self.state.undo();
        Some(named.text)
    }

    /// The moves so far, each as [`legal_moves`](Self::legal_moves) wrote it.
    pub fn history(&self) -> impl ExactSizeIterator<Item = &str> {
        self.played.iter().map(|named| named.text.as_str())
    }

    /// Counts the move sequences, and if asked the distinct positions, at each ply from here.
    ///
    /// # Errors
    /// `too-large` for more than 4,096 plies, or a position with more than a million moves.
    pub fn count(&self, depth: usize, with_positions: bool) -> Result<Vec<PlyCount>, Diagnostic> {
        count::count(&self.state, depth, with_positions)
    }

    fn name(&self, colour: Colour) -> &'b str {
        self.board().colour_name(colour)
    }

    pub(crate) fn state(&self) -> &State<'b> {
        &self.state
    }

    /// Plays one of the state's own [`named_moves`](State::named_moves).
    pub(crate) fn play_named(&mut self, named: NamedMove) {
        self.state.make(&named.played);
        self.played.push(named);
    }

    pub(crate) fn moves(&self) -> &[NamedMove] {
        &self.played
    }
}
