//! A turn of several parts, which the page makes and shows one part at a time.

use serde::Serialize;

use super::manners::ShownTravel;
use crate::Board;
use crate::engine::{Draft, Manner, Move, NamedMove, State};
use crate::messages::Message;
use crate::studio::refusal::{Answer, Refusal};
use crate::studio::request::Translations;

/// What is done in one part. A move that has no more is one, too.
#[derive(Clone, Serialize)]
pub(in crate::studio) struct Part {
    text: String,
    captions: Translations,
    travels: Vec<ShownTravel>,
}

impl Part {
    fn new(board: &Board, text: String, manner: Option<&Manner>) -> Self {
        let caption = manner.map_or(Message::NONE, |manner| manner.caption.clone());
        let travels = manner.iter().flat_map(|manner| &manner.travels);
        Self {
            text,
            captions: Translations::of(caption),
            travels: travels.map(|travel| ShownTravel::new(board, travel)).collect(),
        }
    }

    /// Those of a move, or of the rest of a turn.
    pub fn all_of(state: &State, played: &Move) -> Vec<Self> {
        let board = state.board();
        let stages = state.stages(played).into_iter();
        stages
            .map(|stage| {
                Self::new(board, stage.played.name.text(board.grid()), stage.manner.as_ref())
            })
            .collect()
    }
}

/// The turn of the player to move, as far as it has been made.
#[derive(Clone)]
pub(in crate::studio) struct Turn<'b> {
    pub start: State<'b>,
    pub draft: Draft<'b>,
    pub made: Vec<Part>,
}

impl<'b> Turn<'b> {
    pub fn after(start: &State<'b>, parts: &[String]) -> Answer<Self> {
        let mut draft = Draft::new(start);
        let mut made = Vec::new();
        for text in parts {
            let option = draft.read(text).map_err(Refusal::unfit)?;
            let manners = draft.manners(std::slice::from_ref(&option), usize::MAX)?;
            made.push(Part::new(
                start.board(),
                option.text.clone(),
                manners.iter().flatten().next(),
            ));
            draft.add(&option);
        }
        Ok(Self { start: start.clone(), draft, made })
    }

    pub fn is_begun(&self) -> bool {
        !self.made.is_empty()
    }

    /// What can be done next: a whole move, unless the board has turns in parts.
    pub fn options(&self) -> Answer<Vec<NamedMove>> {
        Ok(if self.goes_by_parts() { self.draft.options()? } else { self.start.named_moves()? })
    }

    pub fn goes_by_parts(&self) -> bool {
        self.start.board().has_parts() || self.is_begun()
    }

    /// The states to which one of the options may lead.
    pub fn states_after(&self, option: &NamedMove) -> Vec<State<'b>> {
        if !self.goes_by_parts() {
            let mut next = self.start.clone();
            next.make(&option.played);
            return vec![next];
        }
        let mut draft = self.draft.clone();
        draft.add(option);
        draft.branches().to_vec()
    }

    /// The option with which a whole turn begins.
    pub fn first_part(&self, whole: &NamedMove) -> Option<NamedMove> {
        if !self.goes_by_parts() {
            return Some(whole.clone());
        }
        self.continued(&self.start, &whole.played)?.parts().first().cloned()
    }

    /// The draft after the `rest` of the turn, which was found in one of its branches.
    pub fn continued(&self, branch: &State, rest: &Move) -> Option<Draft<'b>> {
        let mut draft = self.draft.clone();
        for stage in branch.stages(rest) {
            let is_it = |option: &NamedMove| option.played.motions == stage.played.motions;
            let listed = draft.options().ok()?.into_iter().find(is_it);
            let text = stage.played.name.text(self.start.board().grid());
            draft.add(&listed.or_else(|| draft.read(&text).ok())?);
        }
        Some(draft)
    }
}
