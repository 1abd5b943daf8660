//! A position's legal moves, for programs and for people, as `moves` and `play` give them.

use std::ops::Not;

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};
use serde_json::{Map, Value};

use super::console::{Console, wrap};
use super::failure::{Failure, Outcome};
use crate::Game;
use crate::board::{Board, Cell, Piece};
use crate::engine::State;
use crate::messages::messages;

messages! {
    pub(super) enum LegalMoves {
        Lead { count: usize },
        FirstParts { count: usize },
        NextParts { count: usize },
    }
}

#[derive(Serialize)]
pub(super) struct PositionRecord<'b> {
    to_move: Option<&'b str>,
    outcome: Option<OutcomeRecord<'b>>,
    #[serde(skip_serializing_if = "Not::not")]
    swapped: bool,
    #[serde(flatten)]
    pieces: Pieces<'b>,
    moves: Vec<MoveRecord<'b>>,
}

#[derive(Serialize)]
struct OutcomeRecord<'b> {
    winner: Option<&'b str>,
}

#[derive(Serialize)]
struct MoveRecord<'b> {
    #[serde(rename = "move")]
    text: String,
    #[serde(flatten)]
    pieces: Pieces<'b>,
}

impl<'b> PositionRecord<'b> {
    /// Tries each move, and leaves the game as it was.
    pub fn of(game: &mut Game<'b>) -> Outcome<Self> {
        let mut moves = Vec::new();
        for named in game.state().named_moves().map_err(Failure::past_limit)? {
            let text = named.text.clone();
            game.play_named(named);
            moves.push(MoveRecord { text, pieces: Pieces::of(game.state()) });
            game.undo();
        }
        Ok(Self {
            to_move: game.to_move(),
            outcome: game.outcome().map(|outcome| OutcomeRecord { winner: outcome.winner }),
            swapped: game.is_swapped(),
            pieces: Pieces::of(game.state()),
            moves,
        })
    }
}

/// The fields `marbles` and, on a board with kinds, `kinds`. The names are made only as they are
/// written, since there is one of these for each of very many moves.
pub(super) struct Pieces<'b> {
    board: &'b Board,
    on_cells: Vec<Option<Piece>>,
}

impl<'b> Pieces<'b> {
    pub fn of(state: &State<'b>) -> Self {
        Self { board: state.board(), on_cells: state.position().pieces().to_vec() }
    }

    fn by_cell(&self, name_of: impl Fn(Piece) -> Option<&'b str>) -> Map<String, Value> {
        let grid = self.board.grid();
        let entry = |cell: Cell| {
            let name = name_of(self.on_cells[cell.index()]?)?;
            Some((grid.name(cell).to_string(), name.into()))
        };
        grid.cells().filter_map(entry).collect()
    }
}

impl Serialize for Pieces<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let board = self.board;
        let mut fields = serializer.serialize_map(None)?;
        let colours = self.by_cell(|piece| Some(board.colour_name(piece.colour())));
        fields.serialize_entry("marbles", &colours)?;
        if board.has_kinds() {
            let kinds = self.by_cell(|piece| Some(board.kind(piece.kind()?).name.as_str()));
            fields.serialize_entry("kinds", &kinds)?;
        }
        fields.end()
    }
}

/// "7 moves: a1 b1 …"
pub(super) fn legal_moves(console: Console, game: &Game) -> Outcome<String> {
    let moves = game.legal_moves().map_err(Failure::past_limit)?;
    Ok(listing(console, LegalMoves::Lead { count: moves.len() }, moves))
}

pub(super) fn listing(console: Console, lead: LegalMoves, moves: Vec<String>) -> String {
    wrap([console.word(lead)].into_iter().chain(moves), "  ")
}
