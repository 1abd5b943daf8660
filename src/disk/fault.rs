//! Failures that the system does not word for us.

use std::{fmt, io};

use crate::messages::{Language, Message, messages};

messages! {
    /// Each is the reason in a sentence such as "cannot write FILE: REASON".
    pub(super) enum DiskFault {
        NotOrdinary,
        LeadsNowhere { target: String },
        ReadOnly,
        HalfWritten { reason: Message, copy: String },
    }
}

/// Carries a message through an [`io::Error`], so that it can be worded later.
#[derive(Debug)]
struct Unworded(Message);

impl fmt::Display for Unworded {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.word(Language::English))
    }
}

impl std::error::Error for Unworded {}

/// An error of our own, for [`reason`] to word.
pub(crate) fn failure(message: impl Into<Message>) -> io::Error {
    io::Error::other(Unworded(message.into()))
}

/// Why something failed: our own message, or else the system's words.
pub(crate) fn reason(error: &io::Error) -> Message {
    match error.get_ref().and_then(|inner| inner.downcast_ref()) {
        Some(Unworded(message)) => message.clone(),
        None => Message::verbatim(error),
    }
}
