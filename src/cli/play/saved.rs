//! A saved game: the moves, with the whole board file, so that later edits to the board
//! cannot spoil it.

use std::path::Path;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::cli::files::{self, Input};
use crate::cli::{Outcome, Status, output};
use crate::{Board, Game, syntax};

const FORMAT: &str = "totike-game";
const VERSION: u64 = 1;

#[derive(Deserialize)]
struct Header {
    format: String,
    version: u64,
}

#[derive(Serialize, Deserialize)]
struct SavedGame {
    format: String,
    version: u64,
    moves: Vec<String>,
    board: Value,
}

/// Also true of a damaged one, so that it is called a damaged game and not a bad board.
pub(super) fn is_saved_game(bytes: &[u8]) -> bool {
    let text = syntax::decode(bytes).0;
    let opening: String = text.chars().filter(|c| !c.is_whitespace()).take(40).collect();
    opening.starts_with(&format!(r#"{{"format":"{FORMAT}""#))
        || serde_json::from_str::<Header>(&text).is_ok_and(|header| header.format == FORMAT)
}

/// The board, and the moves as a list.
pub(super) fn read(input: &Input) -> Result<(Board, String), Status> {
    let refuse = |cause: String| output::rejected(format!("{} cannot be resumed: {cause}", input.label));
    let damaged = |error| {
        refuse(format!("it is damaged, or not a saved game ({})", crate::text::shorten(&format!("{error}"), 200)))
    };
    let text = syntax::decode(&input.bytes).0;
    match serde_json::from_str::<Header>(&text).map_err(damaged)? {
        header if header.format != FORMAT => return Err(refuse("it is not a saved game".to_owned())),
        header if header.version > VERSION => {
            return Err(refuse("it was saved by a newer totike; install that one".to_owned()));
        }
        _ => {}
    }
    let saved: SavedGame = serde_json::from_str(&text).map_err(damaged)?;
    Ok((files::sound_board(crate::load(&saved.board.to_string()), &input.label)?, saved.moves.join(" ")))
}

pub(super) fn write(game: &Game, path: &Path) -> Outcome {
    let saved = serde_json::from_str(&game.board().to_json()).and_then(|board| {
        let moves = game.history().map(str::to_owned).collect();
        serde_json::to_string(&SavedGame { format: FORMAT.to_owned(), version: VERSION, moves, board })
    });
    files::write_all(&[(path.to_owned(), (saved.map_err(output::unusable)? + "\n").into_bytes())])
}
