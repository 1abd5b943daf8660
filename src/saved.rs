//! A saved game, to and from text. It holds the whole board file beside the moves, so that later
//! edits to the board cannot spoil it.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::messages::messages;
use crate::{Board, Compilation, Game, IllegalMove, source, text};

const FORMAT: &str = "totike-game";
/// Version 2 added `variants`. A game without any is still written as version 1.
const NEWEST_VERSION: u64 = 2;

messages! {
    /// Why a text cannot be resumed.
    pub(crate) enum SavedFault {
        Damaged { detail: String, line: usize, column: usize },
        OtherFormat,
        Newer,
    }
}

impl From<serde_json::Error> for SavedFault {
    fn from(error: serde_json::Error) -> Self {
        let detail = text::shorten(&error.to_string(), 200);
        Self::Damaged { detail, line: error.line(), column: error.column() }
    }
}

/// Read first, so that a newer game is not called damaged for the fields that it lacks.
#[derive(Deserialize)]
struct Header {
    format: String,
    version: u64,
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct SavedGame {
    format: String,
    version: u64,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    variants: Vec<String>,
    pub moves: Vec<String>,
    board: Value,
}

impl SavedGame {
    pub fn of(game: &Game) -> Self {
        let variants = game.board().variant().to_vec();
        Self {
            format: FORMAT.to_owned(),
            version: if variants.is_empty() { 1 } else { NEWEST_VERSION },
            variants,
            moves: game.history().map(str::to_owned).collect(),
            // A board file is always JSON.
            board: serde_json::from_str(&game.board().to_json()).unwrap_or_default(),
        }
    }

    /// One line of JSON.
    pub fn to_text(&self) -> String {
        // Strings and a JSON value cannot fail to be written.
        serde_json::to_string(self).unwrap_or_default() + "\n"
    }

    /// Only the envelope is checked here: [`compilation`](Self::compilation) checks the board, and
    /// [`replay`](Self::replay) the moves.
    pub fn read(text: &str) -> Result<Self, SavedFault> {
        let header: Header = serde_json::from_str(text)?;
        if header.format != FORMAT {
            return Err(SavedFault::OtherFormat);
        }
        if header.version > NEWEST_VERSION {
            return Err(SavedFault::Newer);
        }
        Ok(serde_json::from_str(text)?)
    }

    /// The board that the game was played on.
    pub fn compilation(&self) -> Compilation {
        source::load_variant(&self.board.to_string(), &self.variants)
    }

    /// The game after all the saved moves.
    pub fn replay<'b>(&self, board: &'b Board) -> Result<Game<'b>, IllegalMove> {
        let mut game = Game::new(board);
        for text in self.moves.iter().flat_map(|entry| move_words(entry)) {
            game.play(text)?;
        }
        Ok(game)
    }

    /// Whether this game has the board and all the moves of another.
    #[cfg(any(feature = "cli", test))]
    pub fn goes_on_from(&self, earlier: &Self) -> bool {
        self.board == earlier.board && self.moves.starts_with(&earlier.moves)
    }
}

/// Spaces or commas separate the moves of a list.
pub(crate) fn move_words(list: &str) -> impl Iterator<Item = &str> {
    list.split(|c: char| c.is_whitespace() || c == ',').filter(|word| !word.is_empty())
}

/// Also true of a damaged one, so that it is called a damaged game and not a bad board.
pub(crate) fn is_saved_game(text: &str) -> bool {
    has_format(text, FORMAT)
}

/// Whether some JSON names this `format`, even if it is damaged further on.
pub(crate) fn has_format(text: &str, format: &str) -> bool {
    #[derive(Deserialize)]
    struct Named {
        format: String,
    }
    let opening: String = text.chars().filter(|c| !c.is_whitespace()).take(40).collect();
    opening.starts_with(&format!(r#"{{"format":"{format}""#))
        || serde_json::from_str::<Named>(text).is_ok_and(|named| named.format == format)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn saved(source: &str, moves: &str) -> SavedGame {
        let board = crate::compile(source, "test").into_board().unwrap();
        let mut game = Game::new(&board);
        move_words(moves).for_each(|text| game.play(text).unwrap());
        SavedGame::of(&game)
    }

    const FOUR: &str = "layout square 7 x 6\narrows south";

    #[test]
    fn a_game_comes_back_whole() {
        let text = saved(FOUR, "d6 d6 a1").to_text();
        let opening = r#"{"format":"totike-game","version":1,"moves":["d1","d2","a1"],"board":{"#;
        assert!(text.starts_with(opening), "{text}");
        let again = SavedGame::read(&text).unwrap();
        let board = again.compilation().into_board().unwrap();
        let game = again.replay(&board).unwrap();
        assert_eq!(game.history().collect::<Vec<_>>(), ["d1", "d2", "a1"]);
        assert_eq!(game.to_move(), Some("dark"));
    }

    #[test]
    fn the_variants_outlast_saving_and_resuming() {
        let source = format!("{FOUR}\nvariant long {{ win when line 5 }}");
        let board = crate::compile_variant(&source, "test", &["LONG"]).into_board().unwrap();
        let text = SavedGame::of(&Game::new(&board)).to_text();
        assert!(text.starts_with(r#"{"format":"totike-game","version":2,"variants":["long"],"#));
        let again = SavedGame::read(&text).unwrap().compilation().into_board().unwrap();
        assert_eq!(SavedGame::of(&Game::new(&again)).to_text(), text);
    }

    #[test]
    fn each_fault_is_told_apart() {
        let text = saved(FOUR, "d1").to_text();
        let fault = |text: &str| SavedGame::read(text).unwrap_err();
        assert!(is_saved_game(&text[..60]));
        assert!(matches!(fault(&text[..60]), SavedFault::Damaged { line: 1, column: 60, .. }));
        assert_eq!(fault(r#"{"format":"totike-game","version":3}"#), SavedFault::Newer);
        assert_eq!(fault(r#"{"format":"totike-board","version":1}"#), SavedFault::OtherFormat);

        let cheated = SavedGame::read(&text.replacen(r#"["d1"]"#, r#"["d1","z9"]"#, 1)).unwrap();
        let board = cheated.compilation().into_board().unwrap();
        assert_eq!(cheated.replay(&board).err().map(|illegal| illegal.number), Some(2));
    }

    #[test]
    fn a_game_goes_on_only_from_its_own_beginning() {
        let game = saved(FOUR, "d1 e1");
        assert!(game.goes_on_from(&saved(FOUR, "d1")));
        assert!(!game.goes_on_from(&saved(FOUR, "e1")));
        assert!(!game.goes_on_from(&saved("layout square 7 x 7\narrows south", "d1")));
    }
}
