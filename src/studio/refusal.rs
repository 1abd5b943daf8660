//! Why a request was not done.

use crate::messages::{Message, messages};
use crate::{Diagnostic, Language, text};

messages! {
    enum Studio {
        Bug,
        NoThread { cause: Message },
    }
}

/// The kinds of refusal, numbered as HTTP does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Status {
    Forbidden = 403,
    NotFound = 404,
    Conflict = 409,
    Unfit = 422,
    Failed = 500,
}

#[derive(Clone, Debug)]
pub(super) struct Refusal {
    pub status: Status,
    message: Message,
}

pub(super) type Answer<T> = Result<T, Refusal>;

impl Refusal {
    pub fn new(status: Status, message: impl Into<Message>) -> Self {
        Self { status, message: message.into() }
    }

    /// The request was understood, but asks for what cannot be done.
    pub fn unfit(message: impl Into<Message>) -> Self {
        Self::new(Status::Unfit, message)
    }

    pub fn bug() -> Self {
        Self::new(Status::Failed, Studio::Bug)
    }

    pub fn no_thread(cause: impl ToString) -> Self {
        Self::new(Status::Failed, Studio::NoThread { cause: Message::verbatim(cause) })
    }

    /// As a whole sentence, even if the message is a clause.
    pub fn word(&self, language: Language) -> String {
        let mut sentence = text::capitalise(&self.message.word(language));
        if !sentence.ends_with(['.', '?', '!', '…']) {
            sentence.push('.');
        }
        sentence
    }
}

impl<T: Into<Diagnostic>> From<T> for Refusal {
    fn from(fault: T) -> Self {
        Self::unfit(fault.into().to_message())
    }
}
