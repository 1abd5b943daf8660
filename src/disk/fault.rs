//! Why reading or writing failed, as a message.

use std::{fmt, io};

use crate::messages::{Language, Message, messages};
use crate::text;

messages! {
    /// Each is the reason in a sentence such as "cannot write FILE: REASON".
    pub(super) enum DiskFault {
        NotOrdinary,
        LeadsNowhere { target: String },
        ReadOnly,
        HalfWritten { reason: Message, copy: String },
        /// The system's `words` are English, so another language chooses its own by the `kind`.
        System { kind: String, words: String },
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

/// Why something failed: our own message, or else the system's.
pub(crate) fn reason(error: &io::Error) -> Message {
    match error.get_ref().and_then(|inner| inner.downcast_ref()) {
        Some(Unworded(message)) => message.clone(),
        None => {
            let kind = format!("{:?}", error.kind());
            DiskFault::System { kind, words: text::printable(&error.to_string()) }.into()
        }
    }
}

#[cfg(test)]
mod tests {
    use std::io::ErrorKind;

    use super::*;

    fn in_both(error: &io::Error) -> [String; 2] {
        Language::ALL.map(|language| reason(error).word(language))
    }

    #[test]
    fn the_usual_failures_of_the_system_are_translated() {
        for kind in [
            ErrorKind::NotFound,
            ErrorKind::PermissionDenied,
            ErrorKind::AlreadyExists,
            ErrorKind::IsADirectory,
            ErrorKind::NotADirectory,
            ErrorKind::InvalidFilename,
            ErrorKind::ReadOnlyFilesystem,
            ErrorKind::StorageFull,
            ErrorKind::QuotaExceeded,
            ErrorKind::FileTooLarge,
            ErrorKind::AddrInUse,
        ] {
            let [english, hungarian] = in_both(&io::Error::new(kind, "its words"));
            assert_eq!(english, "its words");
            assert!(!hungarian.contains("its words"), "{kind:?}");
        }
    }

    #[test]
    fn a_rare_failure_keeps_the_words_of_the_system() {
        assert_eq!(in_both(&io::Error::other("its words")), ["its words"; 2]);
    }

    #[test]
    fn a_failure_of_ours_is_worded_when_it_is_shown() {
        let error = failure(DiskFault::ReadOnly);
        assert_eq!(in_both(&error), ["it is marked read-only", "írásvédett"]);
    }
}
