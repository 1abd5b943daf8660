//! The ways of making a move by hand, as the page is told them.

use serde::Serialize;

use super::names;
use crate::board::Piece;
use crate::engine::{Gesture, Manner, Pick, Prompt, Travel};
use crate::messages::Message;
use crate::{Board, Language};

#[derive(Serialize)]
pub(super) struct ShownManner {
    caption: String,
    travels: Vec<ShownTravel>,
    gestures: Vec<ShownGesture>,
}

#[derive(Clone, Serialize)]
pub(super) struct ShownTravel {
    #[serde(flatten)]
    was: ShownPiece,
    /// Only if it is flipped or promoted.
    #[serde(skip_serializing_if = "Option::is_none")]
    becomes: Option<ShownPiece>,
    path: Vec<String>,
    enters: bool,
    leaves: bool,
    hops: bool,
}

#[derive(Clone, Serialize)]
struct ShownPiece {
    colour: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    kind: Option<String>,
}

#[derive(Serialize)]
struct ShownGesture {
    picks: Vec<ShownPick>,
    is_fallback: bool,
}

#[derive(Serialize)]
struct ShownPick {
    /// A place in the position's `prompts`.
    prompt: usize,
    needed: Vec<String>,
    optional: Vec<String>,
    is_ordered: bool,
    /// Whether the move's first marble has been set down by now, so that it should be seen.
    follows_travel: bool,
}

impl ShownTravel {
    pub fn new(board: &Board, travel: &Travel) -> Self {
        let Travel { was, becomes, ref path, enters, leaves, hops } = *travel;
        let shown = |piece: Piece| ShownPiece {
            colour: piece.colour().index(),
            kind: piece.kind().map(|kind| board.kind(kind).name.clone()),
        };
        let becomes = (becomes != was).then(|| shown(becomes));
        Self { was: shown(was), becomes, path: names(board, path), enters, leaves, hops }
    }
}

/// Shows manners, and gathers their prompts so that each is sent only once.
pub(super) struct Presenter<'b> {
    board: &'b Board,
    language: Language,
    prompts: Vec<Prompt>,
}

impl<'b> Presenter<'b> {
    pub fn new(board: &'b Board, language: Language) -> Self {
        Self { board, language, prompts: Vec::new() }
    }

    pub fn manner(&mut self, manner: &Manner) -> ShownManner {
        let travels = manner.travels.iter().map(|travel| ShownTravel::new(self.board, travel));
        ShownManner {
            caption: manner.caption.word(self.language),
            travels: travels.collect(),
            gestures: manner.gestures.iter().map(|gesture| self.gesture(gesture)).collect(),
        }
    }

    pub fn into_prompts(self) -> Vec<String> {
        self.prompts.into_iter().map(|prompt| Message::from(prompt).word(self.language)).collect()
    }

    fn gesture(&mut self, gesture: &Gesture) -> ShownGesture {
        let picks = gesture.picks.iter().map(|pick| self.pick(pick)).collect();
        ShownGesture { picks, is_fallback: gesture.is_fallback }
    }

    fn pick(&mut self, pick: &Pick) -> ShownPick {
        let known = self.prompts.iter().position(|&prompt| prompt == pick.prompt);
        let prompt = known.unwrap_or(self.prompts.len());
        if known.is_none() {
            self.prompts.push(pick.prompt);
        }
        ShownPick {
            prompt,
            needed: names(self.board, &pick.needed),
            optional: names(self.board, &pick.optional),
            is_ordered: pick.is_ordered,
            follows_travel: matches!(pick.prompt, Prompt::TakeOne | Prompt::TakeBack),
        }
    }
}
