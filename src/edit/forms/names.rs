//! The names of colours and regions: making one up, and changing one wherever it stands.

use crate::board::Board;
use crate::diagnostic::Span;
use crate::edit::document::Document;
use crate::edit::refusal::{EditRefusal, Edited};
use crate::messages::{Language, Message, messages};
use crate::syntax::{self, Kind, Meaning, Token};
use crate::text::fold;

messages! {
    /// Each is written into a source, so it must be one word.
    enum NewRegion {
        Home,
        Castle,
        Camp,
        Hill,
    }
}

pub(super) fn for_regions(language: Language) -> Vec<String> {
    let names = [NewRegion::Home, NewRegion::Castle, NewRegion::Camp, NewRegion::Hill];
    names.into_iter().map(|name| Message::from(name).word(language)).collect()
}

/// If so, `colour` with this name means the marbles, and no region.
pub(super) fn has_colour(board: &Board, name: &str) -> bool {
    board.design().colours.iter().any(|info| fold(&info.name) == fold(name))
}

/// What was typed as a name, with its words joined.
pub(super) fn checked(typed: &str) -> Result<String, EditRefusal> {
    let name = typed.split_whitespace().collect::<Vec<_>>().join("_");
    let statement = format!("players {name}");
    match syntax::tokens(&statement)[..] {
        [_, word] if word.text(&statement) == name => Ok(name),
        _ => Err(EditRefusal::BadName),
    }
}

/// A text from which a name's definition has been taken, unless something still needs the name.
pub(super) fn unless_used(text: String, meaning: Meaning, name: &str) -> Edited {
    let document = Document::new(&text);
    let Some(&mention) = document.mentions(meaning, name).first() else { return Ok(text) };
    let start = text[..mention.start].rfind(['\n', '\r']).map_or(0, |end| end + 1);
    let line = text[start..].split(['\n', '\r', '#']).next().unwrap_or_default().trim();
    Err(EditRefusal::InUse { name: Message::quoted(name), line: Message::quoted(line) })
}

impl Document<'_> {
    fn mentions(&self, meaning: Meaning, name: &str) -> Vec<Span> {
        // After `colour`, a name is a region's unless a colour has it.
        let is_tintable = meaning == Meaning::Region
            && !self.board().is_some_and(|board| has_colour(board, name));
        let says = |token: &Token, word: &str| fold(token.text(self.text)) == fold(word);
        let is_mention = |place: usize, token: &Token| {
            let follows =
                |word| self.tokens[..place].last().is_some_and(|before| says(before, word));
            let is_tinted = || is_tintable && (follows("colour") || follows("color"));
            says(token, name)
                && match token.kind {
                    Kind::Name(its) | Kind::Definition(its) => its == meaning || is_tinted(),
                    _ => false,
                }
        };
        let mentions =
            self.tokens.iter().enumerate().filter(|(place, token)| is_mention(*place, token));
        mentions.map(|(_, token)| token.span).collect()
    }

    pub(super) fn is_named(&self, meaning: Meaning, name: &str) -> bool {
        !self.mentions(meaning, name).is_empty()
    }

    pub(super) fn renamed(&self, meaning: Meaning, old: &str, new: &str) -> String {
        self.rewrite(self.mentions(meaning, old).into_iter().map(|span| (span, new)))
    }

    /// The first of some names that is free, with a number if all are taken.
    pub(super) fn unused_name(&self, meaning: Meaning, names: &[String]) -> String {
        let rounds = 2..self.tokens.len() + 3;
        let numbered =
            rounds.flat_map(|round| names.iter().map(move |name| format!("{name}_{round}")));
        let mut candidates = names.iter().cloned().chain(numbered);
        candidates.find(|name| !self.is_named(meaning, name)).unwrap_or_default()
    }
}
