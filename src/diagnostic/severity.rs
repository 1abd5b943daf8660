//! How much a mistake matters.

use std::fmt;

use crate::messages::{Message, messages};

/// Whether a mistake stops the board from being built.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Severity {
    /// The board cannot be used.
    Error,
    /// The board works, but probably not as its designer meant.
    Warning,
    /// Nothing is wrong, but the designer may like to know.
    Note,
}

messages! {
    enum SeverityLabel {
        Error,
        Warning,
        Note,
    }
}

/// The word for people.
impl From<Severity> for Message {
    fn from(severity: Severity) -> Self {
        Self::from(match severity {
            Severity::Error => SeverityLabel::Error,
            Severity::Warning => SeverityLabel::Warning,
            Severity::Note => SeverityLabel::Note,
        })
    }
}

/// The name for programs, which is the same in every language.
impl fmt::Display for Severity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Error => "error",
            Self::Warning => "warning",
            Self::Note => "note",
        })
    }
}
