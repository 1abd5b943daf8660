//! Games to and from the file that `totike play` saves.

use serde::{Deserialize, Serialize};

use super::Asked;
use crate::messages::{Message, messages};
use crate::saved::SavedGame;
use crate::studio::refusal::{Answer, Refusal};
use crate::studio::request::{Media, Reply, Text};
use crate::studio::stamp;
use crate::{Board, gallery};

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
    let mut opened = Opened {
        moves: game.history().map(str::to_owned).collect(),
        rules_stamp: stamp::of_rules(&board),
        board: None,
    };
    if stamp::of_rules(&opening.text.board()?) != opened.rules_stamp {
        let other_rules = OpeningGame::OtherRules { title: Message::verbatim(board.title()) };
        opened.board = Some(in_gallery(&board).ok_or_else(|| Refusal::unfit(other_rules))?);
    }
    Ok(opened)
}

fn in_gallery(wanted: &Board) -> Option<Source> {
    let rules = stamp::of_rules(wanted);
    let namesakes = gallery::entries().iter().filter(|entry| entry.source.contains(wanted.title()));
    let mut sources = namesakes.map(|entry| Source { name: entry.name, source: entry.source });
    sources.find(|Source { name, source }| {
        crate::compile(source, name).board().is_some_and(|board| stamp::of_rules(board) == rules)
    })
}
