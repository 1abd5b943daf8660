//! How a command fails. A failure is passed up unworded, to whoever can go on after it.

use std::io;

use crate::messages::{Message, messages};
use crate::{Diagnostic, disk};

messages! {
    enum CommandFault {
        PastLimit { cause: Message, code: &'static str, cure: Message },
        UnreadableInput { reason: Message },
    }
}

/// The exit code. Of several, the greatest counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Status {
    Done,
    /// The board has errors, or a move is illegal.
    Rejected,
    /// Wrong usage, or a path that cannot be read or written.
    Unusable,
}

#[derive(Clone, Debug)]
pub(super) struct Failure {
    pub status: Status,
    /// `None` once the user has been told.
    pub message: Option<Message>,
}

pub(super) type Outcome<T = ()> = Result<T, Failure>;

impl Failure {
    pub fn rejected(message: impl Into<Message>) -> Self {
        Self { status: Status::Rejected, message: Some(message.into()) }
    }

    pub fn unusable(message: impl Into<Message>) -> Self {
        Self { status: Status::Unusable, message: Some(message.into()) }
    }

    /// One that the user has already been told of.
    pub fn reported(status: Status) -> Self {
        Self { status, message: None }
    }

    /// A game has more moves, or a count more plies, than can be handled.
    pub fn past_limit(fault: impl Into<Diagnostic>) -> Self {
        let fault = fault.into();
        Self::rejected(CommandFault::PastLimit {
            cause: fault.cause().clone(),
            code: fault.code().name(),
            cure: fault.cure().clone(),
        })
    }

    pub fn unreadable_input(error: io::Error) -> Self {
        Self::unusable(CommandFault::UnreadableInput { reason: disk::reason(&error) })
    }

    /// The system has refused something, such as a thread, in its own words.
    pub fn of_system(error: impl std::error::Error) -> Self {
        Self::unusable(Message::verbatim(error))
    }
}
