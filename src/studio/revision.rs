//! A source after a form or a brush has changed it.

use serde::Serialize;

use super::refusal::{Answer, Refusal};
use super::request::Translations;
use crate::edit::{EditRefusal, Revision};
use crate::messages::{Message, messages};

messages! {
    enum StudioRevision {
        Lost { losses: Message },
        LeftBehind { names: Message, count: usize },
    }
}

#[derive(Serialize)]
pub(super) struct Revised {
    source: String,
    /// The choice, which follows a variant that is added, renamed or removed.
    variants: Vec<String>,
    /// The id of the card that was added, if one was.
    card: Option<String>,
    /// What a new layout had no room for, what became of the goal, and which variants could not follow.
    lost: Option<Translations>,
}

pub(super) fn answer(revision: Result<Revision, EditRefusal>) -> Answer<Revised> {
    let Revision { source, chosen, losses, goal, left_behind, card } =
        revision.map_err(Refusal::unfit)?;
    let mut sentences: Vec<Message> = Vec::new();
    if !losses.is_empty() {
        sentences.push(StudioRevision::Lost { losses: Message::all_of(losses) }.into());
    }
    sentences.extend(goal.map(Message::from));
    if !left_behind.is_empty() {
        let count = left_behind.len();
        sentences
            .push(StudioRevision::LeftBehind { names: Message::all_of(left_behind), count }.into());
    }
    let lost = sentences.into_iter().reduce(Message::then).map(Translations::of);
    Ok(Revised { source, variants: chosen, card, lost })
}
