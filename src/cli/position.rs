//! A position's legal moves, for programs and for people, as `moves` and `play` give them.

use serde::Serialize;
use serde_json::{Map, Value};

use super::console::{Console, wrap};
use super::failure::{Failure, Outcome};
use crate::Game;
use crate::messages::messages;

messages! {
    enum LegalMoves {
        Lead { count: usize },
    }
}

#[derive(Serialize)]
pub(super) struct PositionRecord<'b> {
    to_move: Option<&'b str>,
    outcome: Option<OutcomeRecord<'b>>,
    marbles: Map<String, Value>,
    moves: Vec<MoveRecord>,
}

#[derive(Serialize)]
struct OutcomeRecord<'b> {
    winner: Option<&'b str>,
}

#[derive(Serialize)]
struct MoveRecord {
    #[serde(rename = "move")]
    text: String,
    marbles: Map<String, Value>,
}

impl<'b> PositionRecord<'b> {
    /// Tries each move, and leaves the game as it was.
    pub fn of(game: &mut Game<'b>) -> Outcome<Self> {
        let mut moves = Vec::new();
        for named in game.state().named_moves().map_err(Failure::past_limit)? {
            let text = named.text.clone();
            game.play_named(named);
            moves.push(MoveRecord { text, marbles: marbles(game) });
            game.undo();
        }
        Ok(Self {
            to_move: game.to_move(),
            outcome: game.outcome().map(|outcome| OutcomeRecord { winner: outcome.winner }),
            marbles: marbles(game),
            moves,
        })
    }
}

fn marbles(game: &Game) -> Map<String, Value> {
    game.marbles().map(|(cell, colour)| (cell, colour.into())).collect()
}

/// "7 moves: a1 b1 …"
pub(super) fn legal_moves(console: Console, game: &Game) -> Outcome<String> {
    let moves = game.legal_moves().map_err(Failure::past_limit)?;
    let lead = console.word(LegalMoves::Lead { count: moves.len() });
    Ok(wrap([lead].into_iter().chain(moves), "  "))
}
