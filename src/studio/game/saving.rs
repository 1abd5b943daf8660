//! Games to and from the file that `totike play` saves.

use serde::{Deserialize, Serialize};

use super::Asked;
use crate::gallery;
use crate::messages::{Message, messages};
use crate::saved::SavedGame;
use crate::studio::refusal::{Answer, Refusal};
use crate::studio::request::{Media, Reply, Text};
use crate::studio::stamp;

messages! {
    enum OpeningGame {
        NoGame,
        OtherRules { title: Message },
    }
}

pub(in crate::studio) fn save(asked: &Asked) -> Answer<Reply> {
    let board = asked.text.board()?;
    Ok(Reply::new(Media::Json, SavedGame::of(&asked.game(&board)?).to_text()))
}

#[derive(Deserialize)]
pub(in crate::studio) struct Opening {
    /// The board that is open.
    #[serde(flatten)]
    text: Text,
    /// The contents of the file.
    game: String,
}

#[derive(Serialize)]
pub(in crate::studio) struct Opened {
    moves: Vec<String>,
    rules_stamp: String,
    /// Those to choose for it.
    variants: Vec<String>,
    /// The gallery's board to open for it, if the open one has other rules.
    board: Option<Source>,
}

#[derive(Serialize)]
struct Source {
    name: &'static str,
    source: &'static str,
}

/// A saved game holds its board only as a board file, which the editor cannot show. So it needs a
/// source with the same rules: the open one, or else the gallery's of that title.
pub(in crate::studio) fn open(opening: &Opening) -> Answer<Opened> {
    if !crate::saved::is_saved_game(&opening.game) {
        return Err(Refusal::unfit(OpeningGame::NoGame));
    }
    let saved = SavedGame::read(&opening.game).map_err(Refusal::unfit)?;
    let board = saved.compilation().into_board()?;
    let game = saved.replay(&board).map_err(|illegal| Refusal::unfit(illegal.to_message()))?;
    let moves = game.history().map(str::to_owned).collect();
    let rules = stamp::of_rules(&board);
    let opened = |source: &str, variants: &[String]| {
        let found = crate::compile_variant(source, "", variants).into_board().ok()?;
        (stamp::of_rules(&found) == rules)
            .then(|| (stamp::of_choice(&found), found.variant().to_vec()))
    };
    // A game of a released board that is now a variant names none, but may be of the chosen one.
    let choices = [board.variant(), &opening.text.variants];
    if let Some((rules_stamp, variants)) =
        choices.iter().find_map(|choice| opened(&opening.text.source, choice))
    {
        return Ok(Opened { moves, rules_stamp, variants, board: None });
    }
    let title = match board.title().rsplit_once(" (") {
        Some((written, _)) if !board.variant().is_empty() => written,
        _ => board.title(),
    };
    for entry in gallery::entries().iter().filter(|entry| entry.source.contains(title)) {
        if let Some((rules_stamp, variants)) = opened(entry.source, board.variant()) {
            let board = Some(Source { name: entry.name, source: entry.source });
            return Ok(Opened { moves, rules_stamp, variants, board });
        }
    }
    Err(Refusal::unfit(OpeningGame::OtherRules { title: Message::verbatim(board.title()) }))
}
