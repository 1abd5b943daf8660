//! The words that can be typed at the prompt. Those of English are understood in every language.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::messages::{Language, Message, messages};
use crate::text;

messages! {
    #[derive(Copy)]
    pub(super) enum PlayKeyword {
        Moves,
        Done,
        Hint,
        Computer,
        Level,
        Undo,
        Rules,
        History,
        Save,
        Quit,
        Help,
    }
}

impl PlayKeyword {
    const ALL: [Self; 11] = [
        Self::Moves,
        Self::Done,
        Self::Hint,
        Self::Computer,
        Self::Level,
        Self::Undo,
        Self::Rules,
        Self::History,
        Self::Save,
        Self::Quit,
        Self::Help,
    ];

    pub fn read(typed: &str, language: Language) -> Option<Self> {
        match text::fold(typed).as_str() {
            "q" | "exit" => Some(Self::Quit),
            "u" => Some(Self::Undo),
            "?" => Some(Self::Help),
            _ => Self::ALL.into_iter().find(|&keyword| spells(typed, keyword, language)),
        }
    }

    /// The one that was probably meant.
    pub fn nearest(typed: &str, language: Language) -> Option<String> {
        let words = |language| Self::ALL.map(|keyword| Message::from(keyword).word(language));
        text::nearest(typed, [words(language), words(Language::English)].concat())
    }
}

/// Whether a typed word is this one, in the language or in English. Not every keyboard has the
/// accents, so they may be left out.
pub(super) fn spells(typed: &str, word: impl Into<Message>, language: Language) -> bool {
    let bare = |word: &str| -> String {
        text::fold(word).nfd().filter(|&letter| !is_combining_mark(letter)).collect()
    };
    let word = word.into();
    [language, Language::English].iter().any(|&tongue| bare(&word.word(tongue)) == bare(typed))
}
