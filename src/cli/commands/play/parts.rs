//! A turn that is typed part by part.

use crate::cli::failure::{Failure, Outcome};
use crate::engine::Draft;
use crate::messages::Language;
use crate::{Game, IllegalMove};

const JOINT: &str = "-then-";

/// The parts that have been typed of a turn that is not over. The game knows nothing of them.
#[derive(Default)]
pub(super) struct Begun(Vec<String>);

/// What becomes of a turn that could end where it is, and could also go on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum IfOptional {
    End,
    /// The player is there to say whether it goes on.
    Ask,
    /// The player has said `then`.
    GoOn,
}

/// The moves and parts of a line. A `then` after one says that its turn goes on, and `last` stands
/// for that at the end of the line.
pub(super) fn entries<'l>(words: &[&'l str], last: IfOptional) -> Vec<(&'l str, IfOptional)> {
    let mut entries: Vec<(&str, IfOptional)> = Vec::new();
    for (place, &word) in (1..).zip(words) {
        let usual = if place == words.len() { last } else { IfOptional::End };
        match (word.rsplit_once('-'), entries.last_mut()) {
            (Some((part, end)), _) if is_then(end) => entries.push((part, IfOptional::GoOn)),
            (None, Some((_, before))) if is_then(word) => *before = IfOptional::GoOn,
            _ => entries.push((word, usual)),
        }
    }
    entries
}

fn is_then(word: &str) -> bool {
    word.eq_ignore_ascii_case("then")
}

/// Whether a first part, which cannot end its turn, has the name of a legal move.
fn is_hidden_by_move(game: &Game, part: &str) -> bool {
    let goes_on = Draft::resume(game.state(), part).is_ok_and(|draft| !draft.is_whole());
    goes_on && game.clone().play(part).is_ok()
}

impl Begun {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn text(&self) -> String {
        self.0.join(JOINT)
    }

    /// The turn so far, if one has been begun.
    pub fn draft<'b>(&self, game: &Game<'b>) -> Option<Draft<'b>> {
        if self.is_empty() {
            return None;
        }
        Draft::resume(game.state(), &self.text()).ok()
    }

    /// What can be typed next. Where turns have parts, that is one part, and not every whole turn.
    pub fn choices(&self, game: &Game) -> Outcome<Vec<String>> {
        let draft = self.draft(game).unwrap_or_else(|| Draft::new(game.state()));
        let options = draft.options().map_err(Failure::past_limit)?;
        let mut texts: Vec<String> = options.into_iter().map(|option| option.text).collect();
        if self.is_empty() && game.board().has_parts() && texts.iter().any(|it| it.contains('/')) {
            for text in texts.iter_mut().filter(|text| is_hidden_by_move(game, text)) {
                text.push_str("-then");
            }
        }
        Ok(texts)
    }

    /// Takes the next parts, or a whole move. The game changes only if that ends the turn.
    pub fn enter(
        &mut self,
        game: &mut Game,
        text: &str,
        if_optional: IfOptional,
    ) -> Result<(), IllegalMove> {
        if !game.board().has_parts() {
            return game.play(text);
        }
        let joined: String = self.0.iter().flat_map(|part| [part, JOINT]).chain([text]).collect();
        let draft = Draft::resume(game.state(), &joined);
        // A legal move may have the name of a part that does something else. The move comes first.
        let is_whole_first = match if_optional {
            IfOptional::End => true,
            IfOptional::Ask => !draft.as_ref().is_ok_and(Draft::is_whole),
            IfOptional::GoOn => false,
        };
        if self.is_empty() && is_whole_first && game.play(text).is_ok() {
            return Ok(());
        }
        match draft {
            Ok(draft) => {
                let waits = if_optional != IfOptional::End || !self.is_empty();
                self.0 = draft.parts().iter().map(|part| part.text.clone()).collect();
                if !(waits && draft.can_go_on()) {
                    self.finish(game);
                }
                Ok(())
            }
            Err(_) if self.is_empty() => game.play(text),
            // A whole turn, such as a hint gives, takes the place of the one that was begun.
            Err(_) if text.contains(JOINT) && game.play(text).is_ok() => {
                self.0.clear();
                Ok(())
            }
            Err(reason) => Err(IllegalMove {
                text: joined,
                number: game.history().len() + 1,
                cause: reason.word(Language::English),
                reason,
            }),
        }
    }

    /// Plays the turn, and says so, if it may end here.
    pub fn finish(&mut self, game: &mut Game) -> bool {
        let Some(whole) = self.draft(game).and_then(|draft| draft.finish()) else { return false };
        game.play_named(whole);
        self.0.clear();
        true
    }

    /// Takes back at most so many parts, and gives them, the latest first.
    pub fn undo(&mut self, count: usize) -> Vec<String> {
        std::iter::from_fn(|| self.0.pop()).take(count).collect()
    }
}
